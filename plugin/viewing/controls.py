"""Controls and helpers that the map tools share."""

from __future__ import annotations

import base64
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from qgis.core import QgsGeometry, QgsLayerTreeLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtGui import QColor, QPixmap
from qgis.PyQt.QtWidgets import QPushButton, QToolButton

from .. import tr
from ..layers.layer_files import get_layer_path
from ..widgets.controls import create_icon_button

#: Contrasts with crops, soil and all colors of the result layers.
HIGHLIGHT_COLOR = "#ff00c8"


def create_arrow_button(step: int, tooltip: str, on_step: Callable[[int], None]) -> QToolButton:
    icon = "/mActionArrowLeft.svg" if step < 0 else "/mActionArrowRight.svg"
    return create_icon_button(icon, tooltip, lambda: on_step(step))


def decode_pixmap(response: dict[str, Any]) -> QPixmap:
    """Decode the worker's PNG. The pixmap is null if the flight does not cover the plot."""
    pixmap = QPixmap()
    pixmap.loadFromData(base64.b64decode(response["png"]), "PNG")
    return pixmap


def describe_image_kind(response: dict[str, Any]) -> str:
    """Return a label for the image's rendering; empty for true color."""
    labels = {
        "infrared": tr("false colour"),
        "grey": tr("grey"),
        "thermal": tr("thermal"),
        "dsm": tr("height"),
    }
    return labels.get(response["kind"], "")


def iter_layer_nodes(directory: Path) -> Iterator[tuple[str, QgsLayerTreeLayer]]:
    """Yield the file name and tree node of each project layer whose file is in `directory`."""
    nodes = QgsProject.instance().layerTreeRoot().findLayers()
    node_paths = (
        (get_layer_path(node.layer()), node) for node in nodes if node.layer() is not None
    )
    return ((path.name, node) for path, node in node_paths if path and path.parent == directory)


def get_result_plots_layer(run_directory: Path) -> QgsVectorLayer:
    """Return the run's plots, reusing an unfiltered project layer, since opening one is slow.

    Do not keep a reference: Windows locks the file while it is open.
    """
    for name, node in iter_layer_nodes(run_directory):
        layer = node.layer()
        if name == "plots.gpkg" and layer.isValid() and not layer.subsetString():
            return layer
    layer_options = QgsVectorLayer.LayerOptions(False)
    return QgsVectorLayer(
        f"{run_directory / 'plots.gpkg'}|layername=plots", "", "ogr", layer_options
    )


def create_map_tool_button(tool: QgsMapTool, text: str, tooltip: str) -> QPushButton:
    """Create a button that is checked exactly while `tool` is the canvas's active tool."""
    canvas, button = tool.canvas(), QPushButton(text)
    button.setToolTip(tooltip)
    button.setCheckable(True)
    button.clicked.connect(
        lambda is_checked: canvas.setMapTool(tool) if is_checked else canvas.unsetMapTool(tool)
    )
    tool.activated.connect(lambda: button.setChecked(True))
    tool.deactivated.connect(lambda: button.setChecked(False))
    return button


class MapOverlay:
    """Named geometries that are drawn over the map until they are cleared."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._canvas = canvas
        self.rubber_bands: dict[str, QgsRubberBand] = {}

    def draw_geometry(
        self,
        name: str,
        geometry: QgsGeometry,
        crs: Any,
        width: int = 1,
        fill_alpha: int = 0,
        is_white: bool = False,
    ) -> None:
        if name not in self.rubber_bands:
            self.rubber_bands[name] = QgsRubberBand(self._canvas, geometry.type())
        rubber_band = self.rubber_bands[name]
        color = QColor("white" if is_white else HIGHLIGHT_COLOR)
        rubber_band.setStrokeColor(color)
        color.setAlpha(fill_alpha)
        rubber_band.setFillColor(color)
        rubber_band.setWidth(width)
        rubber_band.setIconSize(11)
        rubber_band.setToGeometry(geometry, crs)

    def clear(self, *names: str) -> None:
        for name in names or list(self.rubber_bands):
            if name in self.rubber_bands:
                self._canvas.scene().removeItem(self.rubber_bands.pop(name))
