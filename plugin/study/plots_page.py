"""The dock's page of plot outlines and the field book."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QFileDialog, QFormLayout, QVBoxLayout, QWidget

from .. import InputError
from ..client.discovery import DiscoveryClient
from ..fields.panel import FieldsPanel
from ..layers import styles
from ..layers.layer_files import PolygonLayerComboBox, open_polygon_layer
from ..layers.result_layers import zoom_to_layer
from ..widgets import message_bar
from ..widgets.controls import (
    ColumnComboBox,
    create_icon_button,
    create_row,
    create_section,
    set_row_visible,
)
from .field_book_form import ID_COLUMN_NAMES, FieldBookForm
from .row_filter import RowFilter


class PlotsPage(QWidget):
    changed = pyqtSignal()

    def __init__(self, iface: QgisInterface, discovery_client: DiscoveryClient) -> None:
        super().__init__()
        self.iface = iface
        self._current_layer: QgsVectorLayer | None = None
        self.layer_combo = PolygonLayerComboBox(
            self.tr("The outlines of plots or fields. Its filter and unsaved edits count.")
        )
        self.open_button = create_icon_button(
            "/mActionFileOpen.svg", self.tr("Open a file of outlines"), self._choose_file
        )
        self.selected_only_checkbox = QCheckBox(self.tr("Only the selected plots"))
        self.selected_only_checkbox.setToolTip(
            self.tr("Analyse just the plots that are selected on the map.")
        )
        self.id_combo = ColumnComboBox(
            self.tr("A unique name for each plot. Without one, they are numbered.")
        )
        self.group_combo = ColumnComboBox(
            self.tr("A trial or crop. Plots are compared only within a group.")
        )
        self.row_filter, self.field_book_form = RowFilter(), FieldBookForm(discovery_client)
        self.fields_panel = FieldsPanel(iface)
        self._form = QFormLayout()
        self._form.addRow(self.tr("Outlines"), create_row(self.layer_combo, self.open_button))
        self._form.addRow("", self.selected_only_checkbox)
        self._form.addRow(self.tr("Plot id"), self.id_combo)
        self._form.addRow(self.tr("Group"), self.group_combo)
        self._form.addRow(self.tr("Only rows"), self.row_filter)
        self.draw_section = create_section(
            self.tr("No outlines yet? Draw them"), self.fields_panel, False
        )
        self.field_book_section = create_section(
            self.tr("Field book (optional)"), self.field_book_form, True
        )
        layout = QVBoxLayout(self)
        layout.addLayout(self._form)
        layout.addWidget(self.draw_section)
        layout.addWidget(self.field_book_section)
        layout.addStretch()

        self.fields_panel.plots_created.connect(self.layer_combo.setLayer)
        self.fields_panel.engine.succeeded.connect(self._collapse_draw_section)
        self.layer_combo.layerChanged.connect(self._handle_layer_changed)
        self.field_book_form.columns_changed.connect(
            lambda: self.group_combo.set_columns(self.field_book_form.get_columns())
        )
        for signal in (
            self.selected_only_checkbox.clicked,
            self.id_combo.activated,
            self.group_combo.activated,
        ):
            signal.connect(self.changed)
        self.row_filter.changed.connect(self.changed)
        self.field_book_form.changed.connect(self.changed)
        self._set_row_filter(None)

    def get_config(self) -> dict[str, Any]:
        return {
            "id": self.id_combo.get_value(),
            "group": self.group_combo.get_value(),
            "where": self.row_filter.get_value(),
        }

    def load_config(
        self, layer: QgsVectorLayer | None, config: dict[str, Any], selected_only: bool
    ) -> None:
        self.layer_combo.setLayer(layer)
        self.selected_only_checkbox.setChecked(selected_only)
        self.id_combo.set_value(config.get("id"))
        self.group_combo.set_value(config.get("group"))
        self._set_row_filter(config.get("where"))

    def open_file(self, path: Path, layer_name: str | None = None) -> QgsVectorLayer:
        layer, project = open_polygon_layer(path, layer_name), QgsProject.instance()
        if project.mapLayer(layer.id()) is None:
            styles.style_input_outlines(layer)
            project.addMapLayer(layer, False)
            project.layerTreeRoot().insertLayer(0, layer)
            zoom_to_layer(self.iface.mapCanvas(), layer)
        self.layer_combo.setLayer(layer)
        if self.layer_combo.currentLayer() is not layer:
            message = self.tr("{} holds no polygons. Choose a file of plot outlines.")
            raise InputError(message.format(path.name))
        return layer

    def _collapse_draw_section(self) -> None:
        self.draw_section.setCollapsed(True)

    def _choose_file(self) -> None:
        file_filter = self.tr("Outlines") + " (*.gpkg *.shp *.geojson *.json *.kml *.fgb *.zip)"
        if path := QFileDialog.getOpenFileName(self, self.tr("Plot outlines"), "", file_filter)[0]:
            try:
                self.open_file(Path(path))
            except InputError as error:
                message_bar.show_message(self.iface, str(error), Qgis.MessageLevel.Critical)

    def _handle_layer_changed(self, layer: QgsVectorLayer | None) -> None:
        if layer is self._current_layer:
            return
        self._current_layer = layer
        if layer is not None:
            layer.updatedFields.connect(self._populate_columns)
        self._set_row_filter(None)
        self._populate_columns(select_defaults=True)
        self.group_combo.select_default_column([])
        self.changed.emit()

    def _populate_columns(self, select_defaults: bool = False) -> None:
        layer = self.layer_combo.currentLayer()
        names = layer.fields().names() if layer is not None else []
        self.id_combo.set_columns(names)
        self.row_filter.set_columns({name: [] for name in names})
        if select_defaults:
            self.id_combo.select_default_column(ID_COLUMN_NAMES)
        self.field_book_form.set_layer_columns(names, self.id_combo.get_value(), select_defaults)

    def _set_row_filter(self, where: dict[str, Any] | None) -> None:
        """Show the filter only if a study file set one; QGIS's layer filter does the same."""
        self.row_filter.set_value(where)
        set_row_visible(self._form, self.row_filter, bool(where))
