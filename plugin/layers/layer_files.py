"""Converts between the project's layers and the files that the engine reads."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsMapLayerProxyModel,
    QgsProject,
    QgsProviderRegistry,
    QgsVectorFileWriter,
    QgsVectorFileWriterTask,
    QgsVectorLayer,
)
from qgis.gui import QgsMapLayerComboBox

from .. import InputError, tr
from ..widgets.controls import make_combo_compact
from .result_layers import RESULTS_PROPERTY


def find_unused_path(directory: Path, stem: str, suffix: str = "") -> Path:
    """Append a counter to `stem` if needed, since an existing file may be open or edited."""
    stems = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(path for name in stems if not (path := directory / (name + suffix)).exists())


def _decode_source_uri(layer: QgsMapLayer) -> dict[str, Any]:
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())


def get_layer_path(layer: QgsMapLayer) -> Path | None:
    path = (
        _decode_source_uri(layer).get("path") if layer.providerType() in ("gdal", "ogr") else None
    )
    return Path(path).resolve() if path and Path(path).is_file() else None


def has_crs_override(layer: QgsMapLayer) -> bool:
    """Whether the layer's CRS differs from its file's. The engine reads only the file's."""
    return layer.crs().isValid() and layer.crs() != layer.dataProvider().crs()


def list_input_layers() -> list[QgsMapLayer]:
    layers = QgsProject.instance().mapLayers().values()
    return [
        layer for layer in layers if layer.isValid() and not layer.customProperty(RESULTS_PROPERTY)
    ]


def get_layer_file_config(layer: QgsVectorLayer) -> dict[str, Any] | None:
    """Return the study's `path` and `layer`, or None if the layer differs from its file."""
    path, source = get_layer_path(layer), _decode_source_uri(layer)
    differs_from_file = (
        layer.subsetString()
        or layer.isModified()
        or source.get("layerId")
        or layer.fields().names() != layer.dataProvider().fields().names()
        or has_crs_override(layer)
    )
    return (
        None
        if differs_from_file or not path
        else {"path": str(path), "layer": source.get("layerName")}
    )


def open_polygon_layer(path: Path, layer_name: str | None) -> QgsVectorLayer:
    """Return the project's layer for this file and `layer_name`, or else a new layer."""
    for layer in list_input_layers():
        config = isinstance(layer, QgsVectorLayer) and get_layer_file_config(layer)
        if config and config["path"] == str(path.resolve()) and config["layer"] == layer_name:
            return layer
    source = f"{path}|layername={layer_name}" if layer_name else str(path)
    layer = QgsVectorLayer(source, layer_name or path.stem, "ogr")
    if not layer.isValid() or not layer.isSpatial():
        raise InputError(tr("{} holds no outlines. Choose a file of polygons.").format(path.name))
    if not layer_name and layer.dataProvider().subLayerCount() > 1:
        polygon_sublayers = [text for text in layer.dataProvider().subLayers() if "Polygon" in text]
        if len(polygon_sublayers) > 1:
            message = tr("{} has several layers. Add the right one with Layer > Add Layer.")
            raise InputError(message.format(path.name))
    return layer


def create_copy_task(
    layer: QgsVectorLayer, path: Path, selected_only: bool = False
) -> QgsVectorFileWriterTask:
    """Create a task that writes `layer` to a GeoPackage, with its filter and unsaved edits."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName, options.fileEncoding = "GPKG", "plots", "UTF-8"
    # A user's "fid" column may have duplicates, so it must not become the primary key.
    options.layerOptions = ["FID=plotsight_row"]
    options.onlySelectedFeatures = selected_only
    return QgsVectorFileWriterTask(layer, str(path), options)


class PolygonLayerComboBox(QgsMapLayerComboBox):
    """Excludes result layers, and clears the selection when the selected layer is removed."""

    def __init__(self, tooltip: str) -> None:
        super().__init__()
        make_combo_compact(self, tooltip)
        self.setFilters(QgsMapLayerProxyModel.Filter.PolygonLayer)
        self.setAllowEmptyLayer(True)
        self._exclude_result_layers()
        self.setCurrentIndex(0)
        QgsProject.instance().layersAdded.connect(self._exclude_result_layers)
        self.model().rowsAboutToBeRemoved.connect(self._clear_removed_selection)

    def _exclude_result_layers(self) -> None:
        layers = QgsProject.instance().mapLayers().values()
        self.setExceptedLayerList(
            [layer for layer in layers if layer.customProperty(RESULTS_PROPERTY)]
        )

    def _clear_removed_selection(self, _: object, first_row: int, last_row: int) -> None:
        if first_row <= self.currentIndex() <= last_row:
            self.setCurrentIndex(0)
