"""Runs callbacks on the GUI thread once QGIS has loaded an algorithm's output."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
)


class _CallbackPostProcessor(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, callback: Callable[[QgsMapLayer], object]) -> None:
        super().__init__()
        self._callback = callback

    def postProcessLayer(self, layer: QgsMapLayer, *_: object) -> None:
        self._callback(layer)


#: QGIS owns only the C++ objects, so the Python wrappers need a reference.
_post_processors: list[_CallbackPostProcessor] = []


def register_post_processor(
    context: QgsProcessingContext, output: str, callback: Callable[[QgsMapLayer], object]
) -> None:
    if context.willLoadLayerOnCompletion(output):
        _post_processors.append(_CallbackPostProcessor(callback))
        context.layerToLoadOnCompletionDetails(output).setPostProcessor(_post_processors[-1])


def load_table(
    context: QgsProcessingContext, table_path: Path, title: str, on_loaded: Callable[[], object]
) -> None:
    """Load `table_path` when the algorithm, batch or model ends, and then call `on_loaded`."""
    hint = QgsProcessingUtils.LayerHint.Vector
    details = QgsProcessingContext.LayerDetails(title, context.project(), "", hint)
    details.forceName = True
    context.addLayerToLoadOnCompletion(str(table_path), details)
    register_post_processor(context, str(table_path), lambda _: on_loaded())
