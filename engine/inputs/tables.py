"""Reads users' tables, as CSV in any dialect or as Excel workbooks."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from python_calamine import CalamineError

from ...plot_ids import map_ids_to_plot_indices
from ..core import Message, TableError, format_cell, format_truncated_list
from .study import TableSpec

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", *_WORKBOOK_SUFFIXES)
_HEADER_SEARCH_ROWS = 50
_MAX_TABLE_BYTES = 2**30


def _normalize_column_name(name: str) -> str:
    return re.sub(r"[\s_]+", "", format_cell(name)).casefold()


def has_column(columns: Iterable[str], name: str) -> bool:
    return _normalize_column_name(name) in map(_normalize_column_name, columns)


def find_column(columns: Iterable[str], name: str, source: object) -> str:
    """Return the column `name`, ignoring case, spaces and underscores. Errors name `source`."""
    names = list(columns)
    matches = (
        [name]
        if name in names
        else [
            column
            for column in names
            if _normalize_column_name(column) == _normalize_column_name(name)
        ]
    )
    if len(matches) != 1:
        raise _build_missing_column_error(source, name, names)
    return matches[0]


def _build_missing_column_error(path: object, column: str, columns: list[str]) -> TableError:
    return TableError(
        "table_column_missing",
        "{path}: has no column {column}. Name one of {columns}.",
        path=path,
        column=column,
        columns=format_truncated_list(columns, 30),
    )


def read_filtered_table(spec: TableSpec, id_column: str | None) -> pd.DataFrame:
    """Read the table of `spec`, and keep the rows that its `where` selects."""
    assert spec.path
    table = read_table(spec.path, id_column, spec.sheet)
    return table[compute_row_mask(table, spec.where, spec.path)]


def compute_row_mask(
    table: pd.DataFrame, where: Mapping[str, object] | None, source: Path
) -> np.ndarray:
    """Return which rows have every column value in `where`. Raise if there are none."""
    is_selected = np.ones(len(table), bool)
    for name, expected_value in (where or {}).items():
        cells = table[find_column(table, name, source)].astype(object).map(format_cell).astype(str)
        matches = match_plot_ids([format_cell(expected_value)], cells) == 0
        matches |= (cells.str.casefold() == format_cell(expected_value).casefold()).to_numpy()
        if not (is_selected & matches).any():
            raise TableError(
                "row_filter_matches_nothing",
                "{path}: has no row where {column} is {value}. Under where, give one of {values}.",
                path=source,
                column=name,
                value=format_cell(expected_value),
                values=format_truncated_list(cells[is_selected].unique()),
            )
        is_selected &= matches
    return is_selected


def suggest_row_filter(table: pd.DataFrame, keys: list[str]) -> Message:
    """Suggest a `where` filter, if one column distinguishes the rows with duplicate `keys`."""
    for name in table.nunique().sort_values(kind="stable").index.difference(keys, sort=False):
        if 2 * table[name].nunique() <= len(table) and not table.duplicated([*keys, name]).any():
            example = f'{{ "{name}" = "{format_cell(table[name].iloc[0])}" }}'
            return Message(
                "suggest_row_filter",
                "To select one trial, add where = {example} to this file's section of the study.",
                example=example,
            )
    return Message(
        "suggest_removing_duplicate_rows", "Remove the duplicate rows, or choose another id column."
    )


def read_table(path: Path, id_column: str | None, sheet: str | None = None) -> pd.DataFrame:
    """Read all cells as text, indexed by line number.

    The header is the first row that contains `id_column`. If that is None, it is the first row with
    the most non-empty cells. `sheet` selects a workbook's sheet.
    """
    sheets = _read_sheets(path, sheet)
    if not any(any(row) for rows in sheets for row in rows):
        raise TableError("empty_table", "{path}: is empty. Save the table again.", path=path)
    widest_row = max(
        (row for rows in sheets for row in rows[:_HEADER_SEARCH_ROWS]),
        key=lambda row_cells: sum(map(bool, row_cells)),
        default=[],
    )
    id_column = id_column or max(widest_row, key=len, default="")
    headers = [(rows, _find_header_row(rows, id_column)) for rows in sheets]
    matches = [(rows, header_index) for rows, header_index in headers if header_index is not None]
    if not matches:
        raise _build_missing_column_error(path, id_column, widest_row)
    if len(matches) > 1:
        raise TableError(
            "table_sheet_ambiguous",
            "{path}: several sheets have a column {column}. Set sheet in the study to one of them.",
            path=path,
            column=id_column,
        )
    rows, header_index = matches[0]
    header = rows[header_index]
    column_count = max(map(len, rows))
    cells = [row + [""] * (column_count - len(row)) for row in rows[header_index + 1 :]]
    table = pd.DataFrame(
        cells, range(header_index + 2, len(rows) + 1), range(column_count), dtype=str
    )
    is_filled = table != ""
    if len(overlong_lines := table.index[is_filled.iloc[:, len(header) :].any(axis=1)]):
        raise TableError(
            "table_row_too_long",
            "{path}: line {line_number} has more cells than the header. Put quotes around cells "
            "that contain the delimiter.",
            path=path,
            line_number=overlong_lines[0],
        )
    column_indices = [i for i, name in enumerate(header) if name or is_filled[i].any()]
    names = [header[i] or f"column_{i + 1}" for i in column_indices]
    if duplicate_names := [name for name, count in Counter(names).items() if count > 1]:
        raise TableError(
            "table_duplicate_column",
            "{path}: two columns are named {column}. Rename one.",
            path=path,
            column=duplicate_names[0],
        )
    table = table.loc[is_filled.any(axis=1), column_indices].set_axis(names, axis=1)
    if table.empty:
        raise TableError(
            "table_without_rows", "{path}: has a header but no data rows. Add the rows.", path=path
        )
    return table[(table != names).any(axis=1)]


def _read_sheets(path: Path, sheet: str | None) -> list[list[list[str]]]:
    sheets: Sequence[Sequence[Sequence[object]]]
    import clevercsv  # slow to import, and many studies have no table

    if path.stat().st_size > _MAX_TABLE_BYTES:
        raise TableError(
            "table_too_large",
            "{path}: is larger than 1 GiB, the limit for a table. Split the study.",
            path=path,
        )
    try:
        if path.suffix.lower() in _WORKBOOK_SUFFIXES:
            workbook = pd.read_excel(
                path, None, header=None, dtype=object, na_filter=False, engine="calamine"
            )
            if sheet and not has_column(workbook, sheet):
                raise TableError(
                    "table_sheet_missing",
                    "{path}: has no sheet {sheet}. Name one of {sheets}.",
                    path=path,
                    sheet=sheet,
                    sheets=format_truncated_list(workbook),
                )
            names = [find_column(workbook, sheet, path)] if sheet else workbook
            sheets = [workbook[name].to_numpy().tolist() for name in names]
        else:
            sheets = [clevercsv.read_table(str(path), num_chars=20_000)]
    except (
        OSError,
        ValueError,
        CalamineError,
        clevercsv.Error,
        clevercsv.exceptions.NoDetectionResult,
    ) as error:
        raise TableError(
            "table_unreadable",
            "{path}: cannot be read as a table. Save it as UTF-8 CSV or Excel.",
            path=path,
        ) from error
    return [[[format_cell(cell) for cell in row] for row in rows] for rows in sheets]


def _find_header_row(rows: list[list[str]], id_column: str) -> int | None:
    for row_index, row in enumerate(rows[:_HEADER_SEARCH_ROWS]):
        if has_column(row, id_column):
            return row_index
    return None


def match_plot_ids(plot_ids: Sequence[str], table_ids: pd.Series) -> np.ndarray:
    """Return the index in `plot_ids` of each row's plot, or -1 without a match."""
    return table_ids.map(map_ids_to_plot_indices(plot_ids, table_ids.unique())).to_numpy(int)
