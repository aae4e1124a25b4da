"""Report tables and their number formats, shared by the page and the workbook."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ...core import format_cell

_MAX_DECIMALS = 6


@dataclass(frozen=True)
class ReportTable:
    """A table whose column names are its headings.

    A missing value is a dash on the page, and an empty cell in the workbook.
    """

    title: str
    rows: pd.DataFrame
    #: Format specs by numeric column, such as ",.1f"; the default is `select_number_format`.
    formats: Mapping[str, str] = field(default_factory=dict)
    note: str = ""

    def is_numeric(self, column: str) -> bool:
        return self.rows[column].dtype.kind in "iuf"

    def get_number_format(self, column: str) -> str:
        return self.formats.get(column) or select_number_format(self.rows[column].to_numpy(float))

    def format_rows(self, max_rows: int | None = None) -> Iterator[tuple[str, ...]]:
        """Return the cells of the first `max_rows` rows as text."""
        columns = []
        for name, values in self.rows.iloc[:max_rows].items():
            if self.is_numeric(str(name)):
                format_spec = self.get_number_format(str(name))
                columns.append([format_number(value, format_spec) for value in values])
            else:
                columns.append([format_cell(value) for value in values])
        return zip(*columns, strict=True)


def select_number_format(values: np.ndarray) -> str:
    """Return a format spec with about three significant digits, or no decimals for integers."""
    magnitudes = abs(values[np.isfinite(values)])
    if not (magnitudes % 1).any():
        return ".0f"
    upper_decile = np.quantile(magnitudes[magnitudes > 0], 0.9)
    return f",.{int(np.clip(2 - np.floor(np.log10(upper_decile)), 0, _MAX_DECIMALS))}f"


def format_number(value: float | None, format_spec: str = ".2f") -> str:
    """Format `value` with a typographic minus, no sign on zero, and a dash if it is missing."""
    if value is None or pd.isna(value):
        return "–"
    text = format(value, format_spec)
    return text.replace("-", "−") if text.strip("+-0.,%") else text.lstrip("+-")
