"""Steps through the dates of a run's health maps."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsLayerTreeLayer, QgsSingleSymbolRenderer
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QVBoxLayout, QWidget

from .. import tr
from ..core.declarations import get_map_labels
from ..core.run_record import list_flights_with_maps
from ..widgets.controls import create_combo_box, create_label, create_row
from .controls import create_arrow_button, iter_layer_nodes


class DateStepper(QWidget):
    #: Emitted with the date of the visible map; empty if none is visible.
    date_changed = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self._run_directory = Path()
        self._flights: list[dict[str, Any]] = []
        #: The ids of the filled layers that were hidden because they would cover the health map.
        self._hidden_layer_ids: list[str] = []
        self.map_kind_combo = create_combo_box(
            {"": tr("No health map"), **get_map_labels()}, tr("Which map to show.")
        )
        self.date_combo = create_combo_box(
            {}, tr("The flight to show. The up and down keys step too.")
        )
        self.date_combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.error_label = create_label(tr("This map is no longer in the project."))
        self.error_label.hide()
        self.previous_button = create_arrow_button(-1, tr("Earlier flight"), self._step_date)
        self.next_button = create_arrow_button(1, tr("Later flight"), self._step_date)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        controls_row = create_row(
            self.map_kind_combo, self.previous_button, self.date_combo, self.next_button
        )
        controls_row.layout().setStretch(0, 1)
        layout.addWidget(controls_row)
        layout.addWidget(self.error_label)
        self.date_combo.activated.connect(self._select_date_index)
        self.map_kind_combo.currentIndexChanged.connect(self._update_layer_visibility)

    def set_run(self, run_directory: Path, run: dict[str, Any]) -> None:
        self._flights, self._hidden_layer_ids = [], []
        self.map_kind_combo.setCurrentIndex(0)
        flights = list_flights_with_maps(run)
        self.date_combo.clear()
        self.date_combo.addItems([flight["date"] for flight in flights])
        self.date_combo.setCurrentIndex(len(flights) - 1)
        self.error_label.hide()
        self._run_directory, self._flights = run_directory, flights
        self.setHidden(not flights)

    def show_map(self) -> None:
        self._select_date_index(self.date_combo.currentIndex())

    def show_date(self, date: str) -> None:
        for index, flight in enumerate(self._flights):
            if flight["date"] == date:
                self._select_date_index(index)

    def _step_date(self, step: int) -> None:
        self._select_date_index(self.date_combo.currentIndex() + step)

    def _select_date_index(self, index: int) -> None:
        if self._flights:
            self.date_combo.setCurrentIndex(min(max(index, 0), len(self._flights) - 1))
            self.map_kind_combo.setCurrentIndex(self.map_kind_combo.currentIndex() or 1)
            self._update_layer_visibility()

    def _update_layer_visibility(self) -> None:
        if not self._flights:
            return
        flight = self._flights[self.date_combo.currentIndex()]
        kind = self.map_kind_combo.currentData()
        directories = self._run_directory, *self._run_directory.glob("zones*")
        nodes = [node for directory in directories for node in iter_layer_nodes(directory)]
        map_file_name = flight.get(kind)
        for name, node in nodes:
            if name.startswith(tuple(get_map_labels())) and name != map_file_name:
                node.setItemVisibilityChecked(False)
                node.setExpanded(False)
            elif name in ("plots.gpkg", "zones.gpkg"):
                self._update_covering_layer(node, bool(kind))
        map_nodes = [node for name, node in nodes if name == map_file_name][:1]
        for node in map_nodes:
            node.setItemVisibilityCheckedParentRecursive(True)
            node.parent().setExpanded(True)
            node.setExpanded(True)  # for its legend
        self.error_label.setVisible(bool(kind) and not map_nodes)
        self.date_changed.emit(flight["date"] if map_nodes else "")

    def _update_covering_layer(self, node: QgsLayerTreeLayer, is_map_shown: bool) -> None:
        is_filled = not isinstance(node.layer().renderer(), QgsSingleSymbolRenderer)
        if is_map_shown and is_filled and node.itemVisibilityChecked():
            self._hidden_layer_ids.append(node.layerId())
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)
        elif not is_map_shown and node.layerId() in self._hidden_layer_ids:
            self._hidden_layer_ids.remove(node.layerId())
            node.setItemVisibilityChecked(True)
            node.setExpanded(True)
