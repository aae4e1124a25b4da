"""Pivots the Field Book app's long export, which has one row per observation, to wide tables."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from ..core import Message, TableError, format_truncated_list
from .tables import find_column, has_column
from .value_parsing import parse_dates

TIME_COLUMN = "timestamp"
_OBSERVATION_COLUMNS = ("trait", "value", TIME_COLUMN, "person", "location", "number")


def is_long_format(columns: Iterable[str]) -> bool:
    names = list(columns)
    return has_column(names, "trait") and has_column(names, "value")


def pivot_by_plot(
    table: pd.DataFrame, id_column: str, path: Path
) -> tuple[pd.DataFrame, list[Message]]:
    """Return a table with one row per plot, and warnings that name `path`.

    A trait's column has each plot's last value. A repeated trait also gets a column per date.
    """
    rows = _extract_observations(table, id_column, TIME_COLUMN, path)
    last_values = rows.pivot_table("value", "id", "trait", "last", sort=False)
    repeated = rows[rows.trait.isin(rows.trait[rows.duplicated(["id", "trait"])])]
    occurrence = repeated.groupby(["id", "trait", "date"]).cumcount() + 1
    suffix = ("_" + occurrence.astype(str)).where((occurrence > 1) | (repeated.date == ""), "")
    names = repeated.trait + ("_" + repeated.date).where(repeated.date != "", "") + suffix
    values_by_date = repeated.assign(trait=names).pivot(index="id", columns="trait", values="value")
    # Field Book writes design columns first. A later column is kept if it is constant per plot.
    leading_columns = table.columns[: table.columns.get_loc(find_column(table, "trait", path))]
    constant_columns = table.columns[
        table.groupby(table[id_column]).nunique().max().reindex(table.columns) <= 1
    ]
    design_columns = [
        name
        for name in table
        if (name in leading_columns or name in constant_columns)
        and not has_column(_OBSERVATION_COLUMNS, name)
    ]
    design = table[list(dict.fromkeys([id_column, *design_columns]))].drop_duplicates()
    wide = design.drop(
        columns=last_values.columns.intersection(design.columns).difference([id_column])
    )
    wide = wide.join(last_values, id_column).join(values_by_date, id_column).fillna("")
    warning = Message(
        "repeated_observations",
        "{path}: some plots have several values of {traits}. Under that name is each plot's last; "
        "all are kept in {columns}.",
        path=path,
        traits=format_truncated_list(repeated.trait.unique()),
        columns=format_truncated_list(values_by_date.columns),
    )
    return wide, [warning] * (len(repeated) > 0)


def pivot_by_plot_and_date(
    table: pd.DataFrame, id_column: str, date_column: str, path: Path
) -> pd.DataFrame:
    """Return a table with one row per plot and date, with the dates in `date_column`."""
    source_date_column = date_column if has_column(table.columns, date_column) else TIME_COLUMN
    find_column(table, source_date_column, path)
    rows = _extract_observations(table, id_column, source_date_column, path, keep_day_numbers=True)
    if len(duplicates := rows[rows.duplicated(["id", "date", "trait"])]):
        raise TableError(
            "duplicate_observations",
            "{path}: plots {plot_ids} have several values of {trait} on one date. Keep one.",
            path=path,
            plot_ids=format_truncated_list(duplicates.id.unique()),
            trait=duplicates.trait.iloc[0],
        )
    wide = rows.pivot(index=["id", "date"], columns="trait", values="value").fillna("")
    return wide.reset_index(names=[id_column, date_column]).rename_axis(columns=None)


def _extract_observations(
    table: pd.DataFrame,
    id_column: str,
    time_column: str,
    path: Path,
    keep_day_numbers: bool = False,
) -> pd.DataFrame:
    """Return the columns trait, value, id and date, sorted by date and then in file order."""
    rows = pd.DataFrame(
        {name: table[find_column(table, name, path)] for name in ("trait", "value")}
    )
    rows = rows.assign(id=table[id_column], date="")[rows.trait != ""]
    normalized_traits = rows.trait.str.normalize("NFKC").str.casefold().str.rstrip(".")
    rows["trait"] = rows.trait.groupby(normalized_traits).transform("first")
    if has_column(table.columns, time_column):
        cells = table[find_column(table, time_column, path)][rows.index]
        has_day_numbers = keep_day_numbers and cells.str.fullmatch(r"\d{1,3}").all()
        # Strip the time of day, so that only a few distinct values need parsing.
        days = cells.str.replace(r"[ T]\d\d?:\d\d.*", "", regex=True)
        rows["date"] = (
            cells if has_day_numbers else [day.isoformat() for day in parse_dates(days, path)]
        )
    return rows.sort_values("date", kind="stable")
