"""Creates zones within whole fields, and shows their areas and scouting points."""

from __future__ import annotations

from pathlib import Path

from qgis.core import Qgis, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import (
    QFormLayout,
    QProgressBar,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from .. import tr
from ..client.engine_process import EngineProcess
from ..client.messages import strip_directory_prefix
from ..core.run_record import list_flights_with_maps, read_run
from ..layers.layer_files import find_unused_path
from ..widgets import message_bar
from ..widgets.controls import create_button, create_combo_box, create_label, create_row
from .layer_styles import get_zone_level_styles, style_points, style_zones

#: The zone layer's attribute table has all rows.
_MAX_LISTED_ZONES = 300


class ZonesPanel(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.iface = iface
        self._run_directory: Path | None = None
        self.engine = EngineProcess(self)
        self.date_combo = create_combo_box(
            {}, tr("By default, each field's last clear flight before ripening.")
        )
        self.max_zones_spin = QSpinBox()
        self.max_zones_spin.setRange(2, 5)
        self.max_zones_spin.setValue(3)
        self.max_zones_spin.setToolTip(
            tr("A field gets fewer zones where they would hardly differ.")
        )
        self.create_button = create_button(
            tr("Make zones"), tr("Divide each field by its health index."), self._start_zoning
        )
        self.cancel_button = create_button(
            tr("Cancel"), tr("Stop making zones."), self.engine.cancel
        )
        self.progress_bar = QProgressBar()
        self.status_label = create_label()
        self.table = QTreeWidget()
        self.table.setHeaderLabels([tr("Field"), tr("Zone"), "ha", tr("Share"), tr("Index")])
        self.table.setRootIsDecorated(False)
        self.table.setToolTip(tr("The same table is in zones.csv, beside the layers."))
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow(tr("Flight"), self.date_combo)
        layout.addRow(tr("Zones, at most"), self.max_zones_spin)
        for widget in (
            create_row(self.create_button, self.progress_bar, self.cancel_button),
            self.status_label,
            self.table,
        ):
            layout.addRow(widget)

        self.engine.progressed.connect(
            lambda fraction, _: self.progress_bar.setValue(round(100 * fraction))
        )
        self.engine.warned.connect(self._append_status)
        self.engine.succeeded.connect(self._load_zones)
        self.engine.failed.connect(self._show_error)
        self.engine.cancelled.connect(lambda: self._set_busy(False))
        self.set_results(None)

    def set_results(self, run_directory: Path | None) -> None:
        self.engine.cancel()
        try:
            flights = list_flights_with_maps(read_run(Path(run_directory))) if run_directory else []
        except (OSError, ValueError):
            flights = []
        dates = [flight["date"] for flight in flights]
        self._run_directory = Path(run_directory) if run_directory and dates else None
        self.date_combo.clear()
        self.date_combo.addItem(tr("Last before ripening"), "")
        for date in dates:
            self.date_combo.addItem(date, date)
        self.table.hide()
        self.status_label.setText(
            tr("For whole fields: where the crop is weaker, and where to look.")
            if dates
            else tr("Run a study with colour or spectral imagery first.")
        )
        self._set_busy(self.engine.is_running())

    def shut_down(self) -> None:
        self.engine.shut_down()

    def _start_zoning(self) -> None:
        if self._run_directory is None:
            return
        output_directory = find_unused_path(self._run_directory, "zones")
        arguments = [
            "zones",
            str(self._run_directory),
            f"--out={output_directory}",
            f"--most={self.max_zones_spin.value()}",
        ]
        if date := self.date_combo.currentData():
            arguments.append(f"--date={date}")
        self.status_label.clear()
        self.progress_bar.setValue(0)
        self._set_busy(True)
        self.engine.start(arguments, self._run_directory)

    def _load_zones(self, directory: str) -> None:
        self._set_busy(False)
        if Path(directory).parent != (self._run_directory and self._run_directory.resolve()):
            return  # the current run changed while the command ran
        zones, points = (
            QgsVectorLayer(str(Path(directory) / f"{name}.gpkg"), title, "ogr")
            for name, title in (
                ("zones", tr("Zones (within each field)")),
                ("scouting_points", tr("Points to scout")),
            )
        )
        style_zones(zones)
        style_points(points)
        dates = sorted(filter(None, zones.uniqueValues(zones.fields().indexOf("date"))))
        title = tr("PlotSight zones: {}").format(", ".join(dates))
        group = QgsProject.instance().layerTreeRoot().insertGroup(0, title)
        for layer in (points, zones):
            QgsProject.instance().addMapLayer(layer, False)
            group.addLayer(layer)
        for is_expanded in (False, True):  # the Layers panel updates only on a change
            group.setExpanded(is_expanded)
        self._populate_table(zones)
        self._append_status(
            tr("Saved in {}, with the points as GPX for a phone.").format(directory)
        )

    def _populate_table(self, zones: QgsVectorLayer) -> None:
        self.table.clear()
        levels = get_zone_level_styles()
        for _, zone in zip(range(_MAX_LISTED_ZONES), zones.getFeatures()):
            health_index = zone["health_index"]
            cells = [f"{zone['hectares']:.3f}", f"{zone['share']:.0%}"]
            cells.append(f"{health_index:.2f}" if isinstance(health_index, float) else "")
            QTreeWidgetItem(self.table, [zone["plot_id"], levels[zone["level"]][0], *cells])
        if zones.featureCount() > _MAX_LISTED_ZONES:
            QTreeWidgetItem(self.table, ["…"])
        for column in range(self.table.columnCount()):
            self.table.resizeColumnToContents(column)
        self.table.show()

    def _append_status(self, text: str) -> None:
        self.status_label.setText(f"{self.status_label.text()}\n{text}".strip())

    def _show_error(self, message: str) -> None:
        self._set_busy(False)
        message_bar.show_message(
            self.iface, strip_directory_prefix(message), Qgis.MessageLevel.Critical
        )

    def _set_busy(self, is_busy: bool) -> None:
        self.create_button.setEnabled(self._run_directory is not None and not is_busy)
        self.progress_bar.setVisible(is_busy)
        self.cancel_button.setVisible(is_busy)
