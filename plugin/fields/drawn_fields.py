"""Draws whole fields on the map. Each polygon is saved to a file when it is closed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from .. import InputError, tr
from ..viewing.controls import create_map_tool_button
from ..widgets.controls import create_button, create_label, create_row
from .corner_tool import CornerTool


class FieldDrawingForm(QWidget):
    #: Emitted with the new layer when the first field is saved.
    layer_created = pyqtSignal(QgsVectorLayer)

    def __init__(self, canvas: QgsMapCanvas, allocate_path: Callable[[], Path]) -> None:
        super().__init__()
        self._allocate_path, self._layer_id = allocate_path, ""
        self.tool = CornerTool(canvas)
        self.draw_button = create_map_tool_button(
            self.tool, tr("Draw fields"), tr("Click each field's corners on the map.")
        )
        self.remove_button = create_button(
            tr("Remove last"), tr("Delete the field that was drawn last."), self._remove_last_field
        )
        self.name_edit = QLineEdit()
        self.name_edit.setPlaceholderText(tr("Name of the next field (optional)"))
        self.name_edit.setToolTip(tr("Without a name, fields are numbered."))
        self._help_text = tr(
            "Click a field's corners, and right-click to close it. Backspace undoes."
        )
        self.status_label = create_label(self._help_text)
        layout = QVBoxLayout(self)
        layout.addWidget(create_row(self.draw_button, self.remove_button))
        layout.addWidget(self.name_edit)
        layout.addWidget(self.status_label)
        layout.addStretch()
        self.tool.polygon_closed.connect(self._finish_polygon)

    def _get_layer(self) -> QgsVectorLayer | None:
        return QgsProject.instance().mapLayer(self._layer_id)

    def _finish_polygon(self) -> None:
        try:
            self._add_field()
        except (InputError, OSError) as error:
            self.status_label.setText(str(error))
        else:
            self.name_edit.clear()
            self.tool.clear()
            self.status_label.setText(self._help_text)

    def _add_field(self) -> None:
        geometry = QgsGeometry.fromPolygonXY([self.tool.corners])
        if len(self.tool.corners) < 3 or not geometry.isGeosValid():
            raise InputError(
                tr("A field needs three or more corners, and sides that do not cross.")
            )
        layer = self._get_layer()
        names = (
            {feature["plot_id"] for feature in layer.getFeatures()} if layer is not None else set()
        )
        numbers = (str(number) for number in range(1, len(names) + 2))
        name = self.name_edit.text().strip() or next(
            number for number in numbers if number not in names
        )
        if name in names:
            raise InputError(tr("Another field is called {}. Give this one its own.").format(name))
        is_first = layer is None
        layer = self._create_layer() if layer is None else layer
        geometry.transform(
            QgsCoordinateTransform(self.tool.crs, layer.crs(), QgsProject.instance())
        )
        feature = QgsFeature(layer.fields())
        feature.setGeometry(geometry)
        feature["plot_id"] = name
        if not layer.dataProvider().addFeatures([feature])[0]:
            raise InputError(
                tr("{}: cannot be written. Choose another folder.").format(layer.source())
            )
        layer.updateExtents()
        layer.triggerRepaint()
        if is_first:
            self._layer_id = layer.id()
            self.layer_created.emit(layer)

    def _create_layer(self) -> QgsVectorLayer:
        path = self._allocate_path()
        template_layer = QgsVectorLayer("Polygon?field=plot_id:string", "", "memory")
        template_layer.setCrs(self.tool.crs)
        options = QgsVectorFileWriter.SaveVectorOptions()
        context = template_layer.transformContext()
        options.driverName = "GPKG"
        if QgsVectorFileWriter.writeAsVectorFormatV3(template_layer, str(path), context, options)[
            0
        ]:
            raise InputError(tr("{}: cannot be written. Choose another folder.").format(path))
        return QgsVectorLayer(str(path), path.stem, "ogr")

    def _remove_last_field(self) -> None:
        layer = self._get_layer()
        if layer is not None and (ids := layer.allFeatureIds()):
            layer.dataProvider().deleteFeatures([max(ids)])
            layer.updateExtents()
            layer.triggerRepaint()
