"""Labels and tables on a layout. A `LayoutRect` is left, top, width and height in millimeters."""

from __future__ import annotations

import re
from typing import TypeVar

from qgis.core import (
    QgsExpression,
    QgsLayoutFrame,
    QgsLayoutItem,
    QgsLayoutItemAttributeTable,
    QgsLayoutItemLabel,
    QgsLayoutTable,
    QgsLayoutTableColumn,
    QgsPrintLayout,
    QgsTextFormat,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF
from qgis.PyQt.QtGui import QColor, QFont

LayoutRect = tuple[float, float, float, float]
#: A heading, an expression and a relative width.
TableColumn = tuple[str, str, float]
LayoutItemT = TypeVar("LayoutItemT", bound=QgsLayoutItem)
_CELL_MARGIN = 0.6


def quote_expression_string(text: str) -> str:
    """Quote `text` for an expression, splitting any "%]", which would end a label's expression."""
    return " || ".join(map(QgsExpression.quotedString, re.split(r"(?<=%)(?=\])", text)))


def create_text_format(font_size: float, bold: bool = False) -> QgsTextFormat:
    font = QFont()
    font.setPointSizeF(font_size)
    font.setBold(bold)
    return QgsTextFormat.fromQFont(font)


def add_layout_item(item: LayoutItemT, rect: LayoutRect) -> LayoutItemT:
    item.layout().addLayoutItem(item)
    item.attemptSetSceneRect(QRectF(*rect))
    return item


def add_label(
    layout: QgsPrintLayout, expression: str, rect: LayoutRect, font_size: float, bold: bool = False
) -> None:
    label = QgsLayoutItemLabel(layout)
    label.setText(f"[% {expression} %]")
    label.setFont(create_text_format(font_size, bold).toQFont())
    add_layout_item(label, rect)


def add_table(
    layout: QgsPrintLayout,
    layer: QgsVectorLayer,
    columns: list[TableColumn],
    filter_expression: str,
    sort_expression: str,
    max_row_count: int,
    rect: LayoutRect,
) -> None:
    table = QgsLayoutItemAttributeTable(layout)
    layout.addMultiFrame(table)
    table.setMaximumNumberOfFeatures(max_row_count)
    table.setVectorLayer(layer)
    available_width = rect[2] - 2.5 * _CELL_MARGIN * len(columns)
    scale = available_width / sum(width for *_, width in columns)
    table.setColumns(
        [_create_table_column(heading, value, scale * width) for heading, value, width in columns]
    )
    table.setSortColumns([_create_table_column("", sort_expression, 0)])
    table.setFilterFeatures(True)
    table.setFeatureFilter(filter_expression)
    table.setHeaderTextFormat(create_text_format(7, bold=True))
    table.setContentTextFormat(create_text_format(7))
    table.setCellMargin(_CELL_MARGIN)
    table.setVerticalGrid(False)
    table.setGridStrokeWidth(0.1)
    table.setGridColor(QColor("#bbbbbb"))
    table.setWrapBehavior(QgsLayoutTable.WrapBehavior.WrapText)
    table.setEmptyTableBehavior(QgsLayoutTable.EmptyTableMode.ShowMessage)
    table.setEmptyTableMessage("–")
    frame = QgsLayoutFrame(layout, table)
    frame.attemptSetSceneRect(QRectF(*rect))
    table.addFrame(frame)


def _create_table_column(heading: str, expression: str, width: float) -> QgsLayoutTableColumn:
    column = QgsLayoutTableColumn(heading)
    column.setAttribute(expression)
    column.setWidth(width)
    return column
