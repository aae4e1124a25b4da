"""Reads a study's weather table, and reduces each variable to one number."""

import datetime

import numpy as np
import pandas as pd

from ..core import TableError
from .study import WeatherSpec
from .tables import find_column, has_column, read_filtered_table
from .trait_table import normalize_trait_name
from .value_parsing import (
    build_invalid_number_error,
    find_invalid_numbers,
    parse_dates,
    parse_numbers,
)

#: Weather is averaged from this many days earlier, since it shaped the crop of the first flight.
_DAYS_BEFORE_FIRST_FLIGHT = 30
#: Dates in several columns, as NASA POWER and many stations write them.
_DATE_COLUMN_FORMATS = {
    ("year", "doy"): "%Y %j",
    ("year", "mo", "dy"): "%Y %m %d",
    ("year", "month", "day"): "%Y %m %d",
}


def read_weather(spec: WeatherSpec, flight_days: np.ndarray | None) -> dict[str, float]:
    """Return a single row's values, or the means of daily rows up to the last of `flight_days`."""
    table = _read_variables(spec)
    if len(table) > 1 and flight_days is not None:
        season_days = np.arange(flight_days[0] - _DAYS_BEFORE_FIRST_FLIGHT, flight_days[-1] + 1)
        table = table[table.index.isin(season_days)]
        if len(table) < len(season_days) / 2:
            raise TableError(
                "weather_days_missing",
                "{path}: covers {day_count} of the {expected_count} days from a month before the "
                "first flight to the last flight. Add the missing days.",
                path=spec.path,
                day_count=len(table),
                expected_count=len(season_days),
            )
    return table.mean().dropna().to_dict()


def describe_weather(spec: WeatherSpec) -> dict[str, str]:
    """Summarize each variable, for ``plotsight inspect``."""
    return {
        str(name): f"mean {values.mean():.4g}, total {values.sum():.6g}, "
        f"{values.isna().sum()} of {len(values)} rows missing"
        for name, values in _read_variables(spec).items()
    }


def _read_variables(spec: WeatherSpec) -> pd.DataFrame:
    """Read the numeric columns, indexed by date ordinal."""
    table, columns = read_filtered_table(spec, None), {}
    days = _parse_days(table, spec) if len(table) > 1 else [0]
    if len(set(days)) < len(days):
        raise TableError(
            "weather_duplicate_dates",
            "{path}: has several rows for one date. Keep one row for each day.",
            path=spec.path,
        )
    date_columns = {
        normalize_trait_name(spec.date),
        *(name for names in _DATE_COLUMN_FORMATS for name in names),
    }
    for label, cells in table.items():
        numbers, name = parse_numbers(cells), normalize_trait_name(str(label))
        if numbers.isna().all() or name in date_columns:
            continue
        if len(invalid_cells := find_invalid_numbers(cells, numbers)):
            raise build_invalid_number_error(spec.path, invalid_cells)
        columns[name] = numbers.where(numbers > -99).to_numpy()  # -99 and -999 mean missing
    if not columns:
        raise TableError(
            "weather_without_numbers",
            "{path}: has no numeric column. Add the weather variables.",
            path=spec.path,
        )
    return pd.DataFrame(columns, days)


def _parse_days(table: pd.DataFrame, spec: WeatherSpec) -> list[int]:
    path = spec.path
    if has_column(table.columns, spec.date):
        return [
            date.toordinal()
            for date in parse_dates(table[find_column(table, spec.date, path)], path)
        ]
    for names, date_format in _DATE_COLUMN_FORMATS.items():
        if all(has_column(table.columns, name) for name in names):
            texts = table[[find_column(table, name, path) for name in names]].agg(" ".join, axis=1)
            try:
                return [datetime.datetime.strptime(text, date_format).toordinal() for text in texts]
            except ValueError as error:
                raise TableError(
                    "weather_invalid_date",
                    "{path}: a row has an invalid date ({detail}). Correct it.",
                    path=path,
                    detail=error,
                ) from error
    raise TableError(
        "weather_date_column_missing",
        "{path}: has several rows and no column {column}. Under [weather], set date to the column "
        'of dates, or select the row of this season with where = {{ COLUMN = "VALUE" }}.',
        path=path,
        column=spec.date,
    )
