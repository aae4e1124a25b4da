"""Writes large CSV files quickly, with text escaped against formula injection."""

import re
from itertools import groupby
from pathlib import Path

import numpy as np
import orjson
import pandas as pd

from ..core import format_cell

_FORMULA_PATTERN = re.compile(r"^(?=[=+\-@\t\r])(?![+-]?\d*\.?\d*$)")
_NEEDS_QUOTES_PATTERN = re.compile(r'[",\r\n]')
_CELLS_PER_CHUNK = 2**20


def write_csv(table: pd.DataFrame, path: Path) -> None:
    """Write `table` as UTF-8 without its index. Text cells pass through `escape_formula`."""
    column_groups = [
        (dtype, [column_index for column_index, _ in columns])
        for dtype, columns in groupby(enumerate(table.dtypes), lambda item: str(item[1]))
    ]
    rows_per_chunk = _CELLS_PER_CHUNK // table.shape[1] + 1
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(map(_format_csv_field, table.columns)) + "\n")
        for start in range(0, len(table), rows_per_chunk):
            rows, parts = table.iloc[start : start + rows_per_chunk], []
            for dtype, column_indices in column_groups:
                if dtype in ("float32", "float64"):
                    parts.append(_format_numeric_rows(rows.iloc[:, column_indices].to_numpy()))
                else:
                    parts += [
                        _format_text_column(rows.iloc[:, column_index])
                        for column_index in column_indices
                    ]
            file.writelines(",".join(cells) + "\n" for cells in zip(*parts, strict=True))


def _format_numeric_rows(values: np.ndarray) -> list[str]:
    """Format each row of a float matrix as comma-separated cells, with NaN as an empty cell.

    `DataFrame.to_csv` is about 9 times slower, which matters at 100,000 plots × 10 dates, and it
    formats small numbers differently (3.2e-05 for 0.000032). A JSON array of numbers needs no
    quoting, so its rows are valid CSV.
    """
    text = orjson.dumps(np.ascontiguousarray(values), option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return text[2:-2].replace("null", "").split("],[")


def _format_text_column(column: pd.Series) -> list[str]:
    if pd.api.types.infer_dtype(column) == "mixed":  # such as lists, which are unhashable
        column = column.map(str, na_action="ignore")
    codes, unique_values = column.factorize()
    return np.array([*map(_format_csv_field, unique_values), ""], object)[codes].tolist()


def escape_formula(text: str) -> str:
    """Prefix an apostrophe to text that a spreadsheet would evaluate as a formula."""
    return _FORMULA_PATTERN.sub("'", text)


def _format_csv_field(value: object) -> str:
    text = escape_formula(value) if isinstance(value, str) else format_cell(value)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES_PATTERN.search(text) else text
