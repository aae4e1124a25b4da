"""The field book, and the columns that describe the trial's design."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QLineEdit, QWidget

from ..client.discovery import DiscoveryClient
from ..client.engine_locator import get_engine_command
from ..widgets.controls import ColumnComboBox, create_file_widget, set_row_visible
from .row_filter import RowFilter

ID_COLUMN_NAMES = ("plot_id", "plot", "plot_name", "plot_no", "field_id", "id")
_GENOTYPE_COLUMN_NAMES = (
    "genotype",
    "germplasmName",
    "variety",
    "cultivar",
    "line",
    "hybrid",
    "entry",
)
_DEBOUNCE_MS = 400


class FieldBookForm(QWidget):
    changed = pyqtSignal()
    columns_changed = pyqtSignal()

    def __init__(self, discovery_client: DiscoveryClient) -> None:
        super().__init__()
        self._discovery_client = discovery_client
        self._layer_columns: list[str] = []
        self._book_columns: list[str] = []
        self._plot_id_column = ""
        self.file_widget = create_file_widget(
            self.tr("Tables") + " (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.xlsb *.ods)",
            self.tr("None: use the layer's columns"),
            self.tr("A CSV or Excel file with a row for each plot: lines, scores, yields."),
        )
        self.sheet_edit = QLineEdit()
        self.sheet_edit.setToolTip(self.tr("Needed only if several sheets have the id column."))
        self.id_combo = ColumnComboBox(
            self.tr("The book's column with the same ids as the plot layer.")
        )
        self.row_filter = RowFilter()
        self.design_combos = {
            "genotype": ColumnComboBox(self.tr("The line or variety. The report ranks them.")),
            "row": ColumnComboBox(self.tr("With the column, a plot's place in the trial.")),
            "column": ColumnComboBox(self.tr("With the row, a plot's place in the trial.")),
            "replicate": ColumnComboBox(self.tr("The replicate of the trial's design.")),
            "block": ColumnComboBox(self.tr("The block of the trial's design.")),
        }
        self._form = QFormLayout(self)
        for label, widget in (
            (self.tr("File"), self.file_widget),
            (self.tr("Sheet"), self.sheet_edit),
            (self.tr("Plot id"), self.id_combo),
            (self.tr("Only rows"), self.row_filter),
            (self.tr("Genotype"), self.design_combos["genotype"]),
            (self.tr("Row"), self.design_combos["row"]),
            (self.tr("Column"), self.design_combos["column"]),
            (self.tr("Replicate"), self.design_combos["replicate"]),
            (self.tr("Block"), self.design_combos["block"]),
        ):
            self._form.addRow(label, widget)
        self.debounce_timer = QTimer(self)
        self.debounce_timer.setSingleShot(True)
        self.debounce_timer.timeout.connect(partial(self.read_columns, True))
        self.file_widget.fileChanged.connect(self._handle_file_changed)
        self.sheet_edit.textEdited.connect(lambda: self.debounce_timer.start(_DEBOUNCE_MS))
        self.id_combo.activated.connect(lambda: self.read_columns())
        for signal in (
            self.row_filter.changed,
            *(combo.activated for combo in self.design_combos.values()),
        ):
            signal.connect(self.changed)
        self._update_row_visibility()

    def get_columns(self) -> list[str]:
        """Return the plots' column names after the field book is joined."""
        return list(dict.fromkeys([*self._book_columns, *self._layer_columns]))

    def get_config(self) -> dict[str, Any]:
        design = {key: combo.get_value() for key, combo in self.design_combos.items()}
        if not self.file_widget.filePath():
            return design
        file_config = {
            "path": self.file_widget.filePath(),
            "sheet": self.sheet_edit.text().strip() or None,
        }
        return (
            file_config
            | {"id": self.id_combo.get_value(), "where": self.row_filter.get_value()}
            | design
        )

    def load_config(self, config: dict[str, Any]) -> None:
        self.file_widget.setFilePath(config.get("path", ""))
        self.debounce_timer.stop()
        self.sheet_edit.setText(config.get("sheet", ""))
        self.row_filter.set_value(config.get("where"))
        for key, combo in {"id": self.id_combo, **self.design_combos}.items():
            combo.set_value(config.get(key))
        self.read_columns()

    def set_layer_columns(
        self, columns: list[str], plot_id_column: str | None, select_defaults: bool
    ) -> None:
        self._layer_columns, self._plot_id_column = columns, plot_id_column or ""
        self._populate_design_combos(select_defaults)

    def read_columns(self, select_defaults: bool = False) -> None:
        """Request the field book's columns. `select_defaults` is for a newly chosen file."""
        config = self.get_config()
        self._update_row_visibility()
        if Path(config.get("path", "")).is_file() and get_engine_command():
            request = {"about": "table", **config}
            self._discovery_client.send_request(
                request, partial(self._set_book_columns, config["path"], select_defaults)
            )
        else:
            self._set_book_columns(self.file_widget.filePath(), select_defaults, {})

    def _handle_file_changed(self) -> None:
        self.sheet_edit.clear()
        self.id_combo.set_value(None)
        self.row_filter.set_value(None)
        self.debounce_timer.start(_DEBOUNCE_MS)

    def _set_book_columns(
        self, path: str, select_defaults: bool, columns: dict[str, list[str]]
    ) -> None:
        if path != self.file_widget.filePath():
            return
        self._book_columns = list(columns)
        self.id_combo.set_columns(columns)
        self.row_filter.set_columns(columns)
        self._populate_design_combos(select_defaults)
        if select_defaults:
            previous_id = self.id_combo.get_value()
            self.id_combo.select_default_column([self._plot_id_column, *ID_COLUMN_NAMES])
            # A long-format export lists its traits only once the id column is known.
            if self.id_combo.get_value() != previous_id:
                self.read_columns()
            self.changed.emit()

    def _populate_design_combos(self, select_defaults: bool) -> None:
        combos = self.design_combos
        for combo in combos.values():
            combo.set_columns(self.get_columns())
        if select_defaults:
            combos["row"].select_default_column(["row", "range"])
            range_fallback = ["range"] * (combos["row"].currentText().lower() != "range")
            combos["column"].select_default_column(["column", "col", *range_fallback])
            # Without rows and columns, "name" is more likely the field's name than a genotype.
            is_trial = bool(combos["row"].get_value() and combos["column"].get_value())
            combos["genotype"].select_default_column(
                [*_GENOTYPE_COLUMN_NAMES, *["name"] * is_trial]
            )
            combos["replicate"].select_default_column(["replicate", "replication", "rep"])
            combos["block"].select_default_column(["block"])
        self.columns_changed.emit()

    def _update_row_visibility(self) -> None:
        path = self.file_widget.filePath().lower()
        is_workbook = bool(path) and not path.endswith((".csv", ".tsv", ".txt"))
        for widget, is_visible in (
            (self.sheet_edit, is_workbook),
            (self.id_combo, path),
            (self.row_filter, path),
        ):
            set_row_visible(self._form, widget, bool(is_visible))
