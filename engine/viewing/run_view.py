"""Queries on the plots of one finished run, with results as JSON values."""

import base64
import math
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..analysis import find_preharvest_date_indices, suggest_plots
from ..core import compute_nan_quantile, format_cell
from ..inputs import has_column
from ..results import Results
from .plot_images import PlotImageRenderer, encode_png
from .stored_trial import load_stored_trial

_CURVE_QUANTILES = (0.1, 0.5, 0.9)
#: These columns describe data quality, or are derived from another trait.
_UNCHARTED_SUFFIXES = ("valid_fraction", "dsm_pixel_m", "relative_vigour", "lodging_grade")
_MIN_PEER_PLOTS = 3
#: As many as ``plotsight suggest`` lists, so that the same fraction of them is random.
_SUGGESTION_COUNT = 20


class RunView:
    def __init__(self, directory: Path) -> None:
        self._results = Results(directory)
        self._renderer = PlotImageRenderer(self._results)
        self._plots = self._renderer.plots
        self._trial = load_stored_trial(self._results, self._plots)
        self._plot_indices = {name: plot_index for plot_index, name in enumerate(self._plots.ids)}

    def close(self) -> None:
        self._renderer.close()

    def get_overview(self) -> dict[str, Any]:
        """The plot ids, the flight dates, those before harvest, and the trait names."""
        season, flight_dates = self._trial.season, self._renderer.dates
        preharvest_dates = {
            season.dates[date] for date in find_preharvest_date_indices(self._trial)
        }
        columns = self._trial.trait_columns.values()
        return {
            "ids": self._plots.ids,
            "dates": flight_dates,
            "standing": [date for date in flight_dates if date in preharvest_dates],
            "traits": [name for name in columns if not name.endswith(_UNCHARTED_SUFFIXES)],
        }

    def get_plot_details(self, plot_id: str) -> dict[str, Any]:
        """The plot's row of ``plots.csv`` as text, and its yield index's rank in its group."""
        plot_index, table = self._plot_indices[plot_id], self._plots.attributes
        row = table.iloc[plot_index].drop("geometry", errors="ignore")
        group_values = table["yield_index"].iloc[self._find_group(plot_index)].dropna()
        has_yield_index = pd.notna(row["yield_index"])
        genotype_column = self._results.run_record["inputs"].get("field_book", {}).get("genotype")
        genotype = ""
        if genotype_column and has_column(table, genotype_column):
            genotypes = self._plots.get_text_column(genotype_column, self._plots.source_path)
            genotype = genotypes[plot_index]
        rank = int((group_values > row["yield_index"]).sum()) + 1 if has_yield_index else None
        return {
            "columns": {name: format_cell(value) for name, value in row.items()},
            "genotype": genotype,
            "rank": [rank, len(group_values)] if rank else None,
        }

    def get_trait_curve(self, plot_id: str, trait: str) -> dict[str, Any]:
        """The plot's value by date, with its group's median and 10th and 90th percentiles."""
        plot_index, season = self._plot_indices[plot_id], self._trial.season
        trait = season.qualified_names.get(trait, trait)
        group_values = self._trial.get_trait_values(trait, self._find_group(plot_index))
        has_enough_plots = (~np.isnan(group_values)).sum(axis=1) >= _MIN_PEER_PLOTS
        low, median, high = (
            np.where(has_enough_plots, compute_nan_quantile(group_values, quantile), np.nan)
            for quantile in _CURVE_QUANTILES
        )
        plot_values = self._trial.get_trait_values(trait, np.array([plot_index]))[:, 0]
        curves = {"own": plot_values, "low": low, "median": median, "high": high}
        time_axis = {"days": season.days.tolist(), "dates": season.dates}
        # JSON has no NaN.
        return time_axis | {
            name: [None if math.isnan(value) else value for value in values.tolist()]
            for name, values in curves.items()
        }

    def render_plot_image(self, plot_id: str, date: str, **options: Any) -> dict[str, Any]:
        """A base64 PNG, empty if the flight missed the plot. See `render_image` for `options`."""
        image = self._renderer.render_image(plot_id, date, **options)
        content = base64.b64encode(encode_png(image)).decode() if image else ""
        return {"png": content, "kind": self._renderer.get_image_kind(date)}

    def suggest_plot_ids(self, scored_ids: list[str], skipped_ids: list[str]) -> list[str]:
        """The plots to score next. Only ids: a reason or a grade would bias the scorer."""
        if not self._trial.feature_traits or not len(find_preharvest_date_indices(self._trial)):
            return []
        confidence = self._plots.attributes["lodging_confidence"].to_numpy(float, na_value=np.nan)
        is_scored, excluded_ids = pd.Index(self._plots.ids).isin(scored_ids), set(skipped_ids)
        count = _SUGGESTION_COUNT + len(excluded_ids)
        ids = suggest_plots(self._trial, is_scored, 1 - confidence, count)["plot_id"]
        return [name for name in ids if name not in excluded_ids]

    def _find_group(self, plot_index: int) -> np.ndarray:
        return next(group for group in self._plots.groups if plot_index in group)
