"""The result tables: ``plots.gpkg``, ``plots.csv`` and ``traits.csv``."""

from collections.abc import Mapping
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd

from ..core import (
    Columns,
    Level,
    Season,
    UndeclaredNameError,
    get_flag,
    list_required_columns,
    list_traits,
)
from ..inputs import Plots
from ..io import write_csv, write_geopackage

TABLE_FILES = ("plots.gpkg", "plots.csv", "traits.csv")
PLOT_COLUMNS = tuple(list_required_columns("plot"))


def _join_flags(flags: Mapping[str, np.ndarray], level: Level, row_count: int) -> np.ndarray:
    """Return each row's flag names, separated by semicolons."""
    if undeclared := [name for name in flags if level not in get_flag(name).levels]:
        raise UndeclaredNameError(f"Flags {undeclared} are not declared for level {level!r}.")
    joined = np.full(row_count, "", object)
    for name, mask in flags.items():
        joined[mask.ravel()] += f";{name}"
    return np.array([text[1:] for text in joined], object)


def write_plots(directory: Path, plots: Plots, results: Columns, flags: Columns) -> None:
    """Write plots.csv and plots.gpkg. Those of `PLOT_COLUMNS` that `results` lacks are empty."""
    if undeclared := results.keys() - {trait.name for trait in list_traits("plot")}:
        raise UndeclaredNameError(f"Columns {undeclared} are not declared for level 'plot'.")
    result_table = pd.DataFrame(dict.fromkeys(PLOT_COLUMNS, np.nan) | results).round(6)
    result_table["lodging_grade"] = result_table["lodging_grade"].astype("Int32")
    result_table["flags"] = _join_flags(flags, "plot", len(result_table))
    ids = pd.DataFrame({"plot_id": plots.ids})
    table = pd.concat([ids, _rename_user_columns(plots, list(result_table)), result_table], axis=1)
    write_csv(table, directory / "plots.csv")
    if plots.geometry is not None:
        table = gpd.GeoDataFrame(table, geometry=plots.geometry)
    write_geopackage(table, directory / "plots.gpkg")


def write_traits(directory: Path, plots: Plots, season: Season, stages: np.ndarray) -> None:
    """Write traits.csv. `stages` are the growth stages as (dates, plots)."""
    plot_count = season.plot_count
    columns: dict[str, np.ndarray] = {
        "plot_id": np.tile(np.array(plots.ids, object), len(season.days)),
        "date": np.repeat(np.array(season.dates, object), plot_count),
    }
    if not season.has_dates:
        columns["day"] = np.repeat(season.days, plot_count)
    columns["stage"] = stages.ravel()
    names = dict.fromkeys([*list_required_columns("plot_date"), *season.columns])
    columns |= {name: season[name].ravel() for name in names if season[name].ndim == 2}
    columns["flags"] = _join_flags(season.flags, "plot_date", len(columns["date"]))
    float32_columns = {
        name: values.astype(np.float32)
        for name, values in columns.items()
        if values.dtype.kind == "f"
    }
    table = pd.DataFrame(columns | float32_columns, copy=False)
    write_csv(
        table.assign(lodging_grade=table.lodging_grade.astype("Int32")), directory / "traits.csv"
    )


def _rename_user_columns(plots: Plots, result_names: list[str]) -> pd.DataFrame:
    """Return the user's columns, with the suffix ``_user`` where a name is taken.

    GeoPackage column names are case-insensitive, and some are reserved.
    """
    used_names = {"plot_id", "fid", "geom", "geometry", *result_names}
    columns = {}
    for label, values in plots.attributes.items():
        name = str(label)
        if name == "plot_id" and values.astype(str).tolist() == plots.ids:
            continue
        while name.casefold() in used_names:
            name += "_user"
        used_names.add(name.casefold())
        columns[name] = values
    return pd.DataFrame(columns, index=plots.attributes.index)
