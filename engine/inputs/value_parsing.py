"""Parses numbers and dates in table cells, and rejects ambiguous formats."""

import datetime
import re
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

from ..core import TableError

_MISSING_VALUE_TOKENS = [
    "",
    "na",
    "n/a",
    "nan",
    "null",
    "none",
    "-",
    "–",
    ".",
    "#n/a",
    "#div/0!",
    "#value!",
]


def parse_numbers(cells: pd.Series) -> pd.Series:
    """Parse cells with a decimal point or comma. Blanks and text give NaN."""
    numbers = pd.to_numeric(cells, errors="coerce").astype(float)
    if (is_unparsed := numbers.isna() & (cells != "")).any():
        numbers[is_unparsed] = _parse_localized_numbers(cells[is_unparsed]).to_numpy()
    return numbers.where(np.isfinite(numbers))


def _parse_localized_numbers(cells: pd.Series) -> pd.Series:
    text = cells.str.normalize("NFKC").str.replace("−", "-")
    # Thousands are grouped by spaces, or by the mark that is not the decimal one.
    is_grouped = text.str.fullmatch(
        r"[+-]?\d{1,3}(( \d{3})+([.,]\d+)?|(,\d{3})+\.\d+|(\.\d{3})+,\d+)"
    )
    text = text.mask(is_grouped, text.str.replace(r" |[.,](?=.*[.,])", "", regex=True))
    return pd.to_numeric(text.str.replace(",", "."), errors="coerce").astype(float)


def find_invalid_numbers(cells: pd.Series, numbers: pd.Series) -> pd.Series:
    """Return the non-blank cells that are text or ambiguous. `numbers` is from `parse_numbers`."""
    is_invalid = numbers.isna()
    is_invalid[is_invalid] = (
        ~cells[is_invalid].str.casefold().isin(_MISSING_VALUE_TOKENS).to_numpy()
    )
    if "," not in cells.str.cat():
        return cells[is_invalid]
    # 1,234 is ambiguous, unless other cells show that the comma is the decimal separator. Then
    # 1.234 is ambiguous instead.
    is_grouped = cells.str.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}")
    if (cells.str.contains(r",\d+$") & numbers.notna() & ~is_grouped).any():
        is_grouped = cells.str.fullmatch(r"[+-]?[1-9]\d{0,2}\.\d{3}")
    is_invalid |= is_grouped
    return cells[is_invalid]


def build_invalid_number_error(path: Path, invalid_cells: pd.Series) -> TableError:
    """Name the first of `invalid_cells`, which `find_invalid_numbers` returned."""
    return TableError(
        "table_invalid_number",
        "{path}: in column {column}, '{value}' is not a number, or has an ambiguous separator. "
        "Correct it, or leave the cell blank.",
        path=path,
        column=invalid_cells.name,
        value=invalid_cells.iloc[0],
    )


def convert_if_numeric(cells: pd.Series) -> pd.Series:
    """Convert a column to numbers, unless it has text, ambiguous numbers or codes such as 007."""
    numbers = parse_numbers(cells)
    is_code = cells.str.fullmatch(r"0\d+|\d+[eE]\d+|\d{16,}|\+\d+").any()
    if is_code or numbers.isna().all() or len(find_invalid_numbers(cells, numbers)):
        return cells
    return (
        numbers.astype("Int64")
        if (numbers.dropna() % 1 == 0).all() and numbers.abs().max() < 1e15
        else numbers
    )


def parse_dates(cells: pd.Series, source: Path) -> list[datetime.date]:
    """Parse a column with one day-month order. Raise if both orders fit and give other dates."""
    texts = pd.Series(cells.unique())
    interpretations = set()
    for day_first in (False, True):
        parsed = [_parse_date(text, day_first) for text in texts]
        if None not in parsed:
            interpretations.add(tuple(parsed))
    if len(interpretations) != 1:
        invalid_texts = [
            text for text in texts if not (_parse_date(text, True) or _parse_date(text, False))
        ]
        if not invalid_texts:
            raise TableError(
                "table_ambiguous_date",
                "{path}: in column {column}, {value} could have the day or the month first. Use "
                "the format 2021-07-20.",
                path=source,
                column=cells.name,
                value=texts[0],
            )
        if not invalid_texts[0]:
            raise TableError(
                "table_blank_date",
                "{path}: column {column} has a blank cell. Give each row a date in the format "
                "2021-07-20.",
                path=source,
                column=cells.name,
            )
        raise TableError(
            "table_invalid_date",
            "{path}: in column {column}, '{value}' is not a date. Use the format 2021-07-20.",
            path=source,
            column=cells.name,
            value=invalid_texts[0],
        )
    return cells.map(dict(zip(texts, interpretations.pop(), strict=True))).tolist()


def _parse_date(text: str, day_first: bool) -> datetime.date | None:
    if re.fullmatch(r"[345]\d{4}", text):  # a spreadsheet's serial number, 1982 to 2064
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(text))
    day_month_match = re.match(r"(\d{1,2})[/.-]\s*\d{1,2}[/.-]\s*\d{2}", text)
    has_year = day_month_match or re.search(r"\d{4}|[A-Za-z]{3}\W+\d{2}$", text)
    with warnings.catch_warnings(action="ignore"):
        timestamp = pd.to_datetime(
            text, dayfirst=day_first and bool(day_month_match), errors="coerce"
        )
    if not has_year or pd.isna(timestamp):
        return None
    # pandas ignores dayfirst when only the other order gives a valid date.
    if day_month_match and int(day_month_match[1]) != (
        timestamp.day if day_first else timestamp.month
    ):
        return None
    return timestamp.date()
