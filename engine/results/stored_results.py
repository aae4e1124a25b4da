"""Reads the output directory of a finished run."""

from functools import cached_property
from pathlib import Path
from typing import Any

import geopandas as gpd
import pandas as pd
from pyogrio.errors import DataLayerError, DataSourceError

from ..core import PlotSightError, TableError, deserialize_message
from ..io import escape_formula, read_run_record

RESULTS_FORMAT_VERSION = 1


class Results:
    """The results of one run. Get it from `run_study` or `load_results`.

    The constructor reads only ``run.json``, and each table is read on first access.

    Attributes:
        directory: The run's output directory, which also contains its maps.
        run_record: The contents of ``run.json``.
    """

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        try:
            self.run_record: dict[str, Any] = read_run_record(directory)
            version = int(self.run_record["format_version"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise PlotSightError(
                "run_record_unreadable",
                "{directory}: has no readable run.json. Give a directory that plotsight run wrote.",
                directory=directory,
            ) from error
        if version > RESULTS_FORMAT_VERSION:
            raise PlotSightError(
                "results_format_too_new",
                "{directory}: is from a later PlotSight (format {version}). Upgrade to read it.",
                directory=directory,
                version=version,
            )

    def __repr__(self) -> str:
        return f"Results({str(self.directory)!r})"

    def load_tables(self) -> None:
        """Read `plots` and `traits` now, before another run can replace their files."""
        try:
            _ = self.plots, self.traits
        except (OSError, KeyError, ValueError, DataSourceError, DataLayerError) as error:
            raise TableError(
                "result_tables_unreadable",
                "{directory}: plots.gpkg or traits.csv is missing or corrupt. Run the study again.",
                directory=self.directory,
            ) from error

    @property
    def warnings(self) -> list[str]:
        """The run's warnings. Each is a `Message`, unless it was stored without a code."""
        if "warning_details" in self.run_record:
            return list(map(deserialize_message, self.run_record["warning_details"]))
        return list(self.run_record["warnings"])

    @cached_property
    def plots(self) -> gpd.GeoDataFrame:
        """One row per plot. It is a plain DataFrame if the study had no plot layer."""
        return gpd.read_file(self.directory / "plots.gpkg", layer="plots")

    @cached_property
    def traits(self) -> pd.DataFrame:
        """One row per plot and date. `plot_id` is as in `plots`, without CSV formula escaping."""
        texts = dict.fromkeys(("plot_id", "date", "stage", "flags"), str)
        table = pd.read_csv(
            self.directory / "traits.csv", dtype=texts, keep_default_na=False, na_values=[""]
        )
        ids = {escape_formula(name): name for name in self.plots["plot_id"]}
        return table.assign(plot_id=table["plot_id"].map(ids), flags=table["flags"].fillna(""))
