"""Loads a run's results for the trial report: name, sites, genotypes, geometry and traits."""

import datetime
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
import pandas as pd
import shapely

from ...core import PlotSightError, format_cell, list_traits
from ...inputs import has_column
from ...results import Results, load_stored_plots
from ..common.run_results import (
    MIN_OBSERVED_FRACTION,
    disambiguate_study_names,
    translate_read_errors,
)
from .field_layout import build_field_layout, compute_rotation_angle, rotate_points

_RESULT_COLUMNS = {trait.name for trait in list_traits("plot")}
_NON_TRAIT_COLUMNS = ("plot_id", "date", "day", "stage", "flags")


class StudyResults:
    """One run's results. `genotype_column` overrides the column that its study names."""

    def __init__(self, directory: Path, genotype_column: str | None = None) -> None:
        self.results = results = Results(directory)
        with translate_read_errors(directory):
            self.plots, self.traits = load_stored_plots(results), results.traits
            self.inputs: dict[str, Any] = results.run_record["inputs"]
            # PureWindowsPath accepts both separators, and results may come from another system. A
            # study without a file is named after the results directory.
            study_path = PureWindowsPath(
                results.run_record["study"] or directory.resolve() / "study"
            )
        self.name = study_path.parent.name if study_path.stem == "study" else study_path.stem
        self.plot_table = self.plots.attributes
        self.crop = format_cell(self.inputs.get("crop", "")).casefold()

        self._field_book_config = self.inputs.get("field_book", {})
        input_path = self._field_book_config.get("path") or self.inputs.get("plots", {}).get("path")
        #: The input file that warnings name, in which the user can correct a value.
        self.source_path = Path(input_path or self.plots.source_path)
        genotype_column = genotype_column or self._field_book_config.get("genotype")
        #: Each plot's genotype, or "".
        self.genotypes = (
            self._get_text_column(genotype_column)
            if genotype_column
            else pd.Series("", self.plot_table.index)
        )
        self.user_columns = [
            name
            for name in self.plot_table
            if name not in {"plot_id", "flags", "geometry", *_RESULT_COLUMNS}
        ]
        self.trait_names = [name for name in self.traits if name not in _NON_TRAIT_COLUMNS]
        self.has_geometry = self.plots.geometry is not None
        self.is_dated = "day" not in self.traits
        time_column = self.traits["date" if self.is_dated else "day"]
        self._date_indices, time_points = pd.factorize(time_column, sort=True)
        #: ISO dates, or day numbers as "day 40".
        self.dates = [text if self.is_dated else f"day {text}" for text in time_points]
        self.days = np.array(
            [
                datetime.date.fromisoformat(point).toordinal() if self.is_dated else point
                for point in time_points
            ]
        )
        self._plot_indices = pd.Index(self.plots.ids).get_indexer(self.traits["plot_id"])
        if (self._plot_indices < 0).any():
            raise PlotSightError(
                "report_results_plots_mismatch",
                "{directory}: plots.gpkg and traits.csv no longer contain the same plots. Run the "
                "study again.",
                directory=directory,
            )

    def get_trait_matrix(self, name: str) -> np.ndarray:
        """Return the column `name` of traits.csv, with shape (dates, plots)."""
        return self._pivot_column(self.traits[name].to_numpy())

    def _pivot_column(self, column: np.ndarray) -> np.ndarray:
        values = np.full(
            (len(self.days), len(self.plot_table)), np.nan, np.result_type(column, float)
        )
        values[self._date_indices, self._plot_indices] = column
        return values

    def get_valid_trait_matrix(self, name: str) -> np.ndarray:
        """Return `get_trait_matrix`, with NaN after harvest and below `MIN_OBSERVED_FRACTION`."""
        return np.where(self._valid_mask, self.get_trait_matrix(name), np.nan)

    def get_result_column(self, name: str) -> np.ndarray:
        """Return a numeric column of the plot table; all NaN if the run has no such column."""
        column = (
            self.plot_table[name]
            if name in self.plot_table
            else pd.Series(np.nan, self.plot_table.index)
        )
        return column.to_numpy(float, na_value=np.nan)

    def get_result_dates(self, name: str, default: str) -> np.ndarray:
        """Return a date column of the plot table, with `default` in place of blanks."""
        texts = (
            self.plots.get_text_column(name, self.plots.source_path).to_numpy()
            if name in self.plot_table
            else ""
        )
        return np.where(texts == "", np.full(len(self.plot_table), default, object), texts)

    def has_result(self, name: str) -> bool:
        return not np.isnan(self.get_result_column(name)).all()

    @cached_property
    def flag_counts(self) -> Counter[str]:
        """The number of plots that have each flag, in the plot table or on any date."""
        flags = pd.concat([part[["plot_id", "flags"]] for part in (self.plot_table, self.traits)])
        flags = flags.dropna().drop_duplicates()
        pairs = flags.assign(flags=flags["flags"].str.split(";")).explode("flags").drop_duplicates()
        return Counter(flag for flag in pairs["flags"] if flag)

    @cached_property
    def rotation_angle(self) -> float:
        return compute_rotation_angle(self.plots.metric_outlines) if self.has_geometry else 0.0

    @cached_property
    def shapes(self) -> np.ndarray:
        """Outlines in metres, rotated by `rotation_angle`.

        Without outlines, unit squares by row and column; None for a plot without a position.
        """
        if self.has_geometry:
            return shapely.transform(
                self.plots.metric_outlines,
                lambda points: rotate_points(points, self.rotation_angle),
            )
        layout = self.sites[0].layout
        x, y = (layout[axis] - layout[axis].min() for axis in "xy")
        y = y + layout["field"] * (y.max() + 3)
        if y.max() > x.max():
            x, y = y, x
        return shapely.box(x, -y - 1, x + 1, -y)

    @cached_property
    def sites(self) -> list[Site]:
        group = self.inputs.get("plots", {}).get("group")
        labels = self._get_text_column(group) if group else pd.Series("", self.plot_table.index)
        keys = [
            key for key in ("row", "column", "replicate", "block") if key in self._field_book_config
        ]
        design_columns = {key: self._get_text_column(self._field_book_config[key]) for key in keys}
        shapes = self.shapes if self.has_geometry else np.full(len(self.plot_table), None)
        sites = []
        for plot_indices in self.plots.groups:
            site_columns = {
                key: texts.iloc[plot_indices].reset_index(drop=True)
                for key, texts in design_columns.items()
            }
            sites.append(
                Site(
                    self,
                    labels.iloc[plot_indices[0]],
                    plot_indices,
                    build_field_layout(site_columns, shapes[plot_indices]),
                )
            )
        return sites

    @cached_property
    def _valid_mask(self) -> np.ndarray:
        is_invalid = self.traits["flags"].str.contains("harvested") | (
            self.traits["valid_fraction"] < MIN_OBSERVED_FRACTION
        )
        return self._pivot_column(is_invalid.to_numpy(float)) == 0

    def _get_text_column(self, name: str) -> pd.Series:
        name = f"{name}_user" if has_column(self.plot_table, f"{name}_user") else name
        return self.plots.get_text_column(name, self.plots.source_path)


@dataclass(frozen=True, eq=False)
class Site:
    """One group of a study, whose plots are comparable with each other."""

    study: StudyResults
    group: str
    #: The plots' indices in the study, and their `build_field_layout` table.
    plot_indices: np.ndarray
    layout: pd.DataFrame

    @property
    def name(self) -> str:
        return f"{self.study.name}, {self.group}" if self.group else self.study.name


def load_study_results(directories: list[Path], genotype_column: str | None) -> list[StudyResults]:
    """Load the runs, make their names unique, and unify the letter case of genotype names."""
    studies = [StudyResults(directory, genotype_column) for directory in directories]
    for first, second in combinations(studies, 2):
        if _is_same_trial(first, second):
            raise PlotSightError(
                "report_results_duplicated",
                "{directory}: has the same plots and season as {other_directory}, so they would "
                "count twice. Give only one of them.",
                directory=second.results.directory,
                other_directory=first.results.directory,
            )
    names = disambiguate_study_names([study.name for study in studies], directories)
    for study, name in zip(studies, names, strict=True):
        study.name = name
    spellings: dict[str, str] = {}
    for study in studies:
        study.genotypes = study.genotypes.map(
            lambda genotype: spellings.setdefault(genotype.casefold(), genotype)
        )
    return studies


def _is_same_trial(first: StudyResults, second: StudyResults) -> bool:
    if first.plots.ids != second.plots.ids or not set(first.dates) & set(second.dates):
        return False
    if first.has_geometry and second.has_geometry:
        return bool(shapely.equals_exact(first.plots.outlines, second.plots.outlines).all())
    return first.inputs.get("trait_table") == second.inputs.get("trait_table")
