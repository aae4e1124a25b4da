"""Edits a study's ``where``, the filter on the rows of a table or layer."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QVBoxLayout, QWidget

from ..widgets.controls import ColumnComboBox, create_row, make_combo_compact


class RowFilter(QWidget):
    """One column and value per row. An empty row is appended when all rows are filled."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.condition_rows: list[tuple[ColumnComboBox, QComboBox]] = []
        self._columns: dict[str, list[str]] = {}
        QVBoxLayout(self).setContentsMargins(0, 0, 0, 0)
        self._add_condition_row()

    def get_value(self) -> dict[str, str] | None:
        conditions = (
            (column_combo.get_value(), value_combo.currentText())
            for column_combo, value_combo in self.condition_rows
        )
        return {name: text for name, text in conditions if name} or None

    def set_value(self, where: dict[str, Any] | None) -> None:
        for column_combo, _ in self.condition_rows:
            column_combo.parent().hide()
            column_combo.parent().deleteLater()
        self.condition_rows = []
        for name, expected in (where or {}).items():
            column_combo, value_combo = self._add_condition_row()
            column_combo.set_value(name)
            is_number = isinstance(expected, float)
            value_combo.setEditText(
                str(expected).removesuffix(".0") if is_number else str(expected)
            )
        self._add_condition_row()

    def set_columns(self, columns: dict[str, list[str]]) -> None:
        """`columns` maps each column name to the values to offer."""
        self._columns = columns
        for column_combo, _ in self.condition_rows:
            column_combo.set_columns(columns)

    def _add_condition_row(self) -> tuple[ColumnComboBox, QComboBox]:
        column_combo = ColumnComboBox(
            self.tr("To keep one trial of several, the column that names it.")
        )
        value_combo = make_combo_compact(QComboBox(), self.tr("Only rows with this value count."))
        value_combo.setEditable(True)
        column_combo.set_columns(self._columns)
        column_combo.currentIndexChanged.connect(self._populate_values)
        value_combo.activated.connect(self.changed)
        value_combo.lineEdit().textEdited.connect(self.changed)
        self.condition_rows.append((column_combo, value_combo))
        self.layout().addWidget(create_row(column_combo, value_combo))
        return column_combo, value_combo

    def _populate_values(self) -> None:
        for column_combo, value_combo in self.condition_rows:
            if column_combo is self.sender():
                value_combo.clear()
                value_combo.addItems(self._columns.get(column_combo.currentText(), []))
        if all(column_combo.get_value() for column_combo, _ in self.condition_rows):
            self._add_condition_row()
        self.changed.emit()
