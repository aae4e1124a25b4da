"""Writes a report's tables as an Excel workbook."""

import re
from collections.abc import Iterable
from math import isfinite
from pathlib import Path
from typing import Any

import xlsxwriter
from xlsxwriter.worksheet import Worksheet

from ...core import format_cell
from .tables import ReportTable

WORKBOOK_SUFFIX = ".xlsx"
_MAX_ROWS, _MAX_COLUMNS, _MAX_SHEET_NAME_LENGTH = 1_048_575, 16_384, 31
_MAX_COLUMN_WIDTH = 60
_HEADING_FORMAT = {
    "bold": True,
    "bg_color": "#e8f0f8",
    "bottom": 1,
    "text_wrap": True,
    "valign": "top",
}


def write_workbook(tables: Iterable[ReportTable], path: Path) -> None:
    """Write one sheet per table, with the headings in the first row, and a Contents sheet last.

    Numbers keep full precision, and text is never interpreted as a formula, a number or a link.
    """
    options = {"constant_memory": True, "tmpdir": str(path.parent)}
    with path.open("wb") as file, xlsxwriter.Workbook(file, options) as workbook:
        used_names, contents = {"history", "contents"}, [("Sheet", "Table", "Note")]
        for table in tables:
            if len(table.rows) > _MAX_ROWS or table.rows.shape[1] > _MAX_COLUMNS:
                contents.append(("", table.title, "Left out: it is larger than a sheet can be."))
            else:
                sheet = workbook.add_worksheet(_build_unique_sheet_name(table.title, used_names))
                _write_sheet(workbook, sheet, table)
                contents.append((sheet.name, table.title, table.note))
        sheet = workbook.add_worksheet("Contents")
        for column, width in enumerate((32, 45, 100)):
            sheet.set_column(column, column, width)
        heading_format, wrapped_format = map(
            workbook.add_format, (_HEADING_FORMAT, {"text_wrap": True, "valign": "top"})
        )
        for row, texts in enumerate(contents):
            for column, text in enumerate(texts):
                sheet.write_string(row, column, text, wrapped_format if row else heading_format)


def _write_sheet(workbook: xlsxwriter.Workbook, sheet: Worksheet, table: ReportTable) -> None:
    rows, heading_format, columns = table.rows, workbook.add_format(_HEADING_FORMAT), []
    for column, name in enumerate(rows.columns):
        values: list[Any]
        if table.is_numeric(name):
            values = [
                number if isfinite(number) else "" for number in rows[name].to_numpy(float).tolist()
            ]
            cell_format = workbook.add_format(
                {"num_format": _convert_to_excel_format(table.get_number_format(name))}
            )
            width = 9
        else:
            values = [format_cell(value) for value in rows[name].tolist()]
            cell_format, width = None, max(map(len, values), default=0)
        max_word_length = max(map(len, name.split()), default=0)
        sheet.set_column(
            column, column, min(max(width, max_word_length + 2) + 2, _MAX_COLUMN_WIDTH), cell_format
        )
        sheet.write_string(0, column, name, heading_format)
        columns.append(values)
    for row, cells in enumerate(zip(*columns, strict=True), 1):
        for column, cell in enumerate(cells):
            if isinstance(cell, float):
                sheet.write_number(row, column, cell)
            elif cell:
                sheet.write_string(row, column, cell)
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, len(rows), len(columns) - 1)


def _convert_to_excel_format(format_spec: str) -> str:
    if not (match := re.search(r"\.(\d)([f%])$", format_spec)):
        return "General"
    excel_format = ("#,##0." if "," in format_spec else "0.") + "0" * int(match[1])
    return excel_format.removesuffix(".") + match[2].removesuffix("f")


def _build_unique_sheet_name(title: str, used_names: set[str]) -> str:
    """Return a valid sheet name for `title`, and add it to the case-folded `used_names`."""
    base_name = " ".join(re.sub(r"[\[\]:*?/\\'\x00-\x1f]", " ", title).split()) or "Table"
    name, number = base_name[:_MAX_SHEET_NAME_LENGTH], 1
    while name.casefold() in used_names:
        number += 1
        name = f"{base_name[: _MAX_SHEET_NAME_LENGTH - len(str(number)) - 1]} {number}"
    used_names.add(name.casefold())
    return name
