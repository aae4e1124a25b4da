"""Resamples a trial's traits and images to the dates of a model's timeline."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ...core import ModelError, compute_row_quantiles
from ...inference import FeatureConfig
from ..yield_inputs import interpolate_missing_dates
from .timeline import TimelineMapping
from .trial import Trial

#: A flight is too sparse for z-scores if it has fewer plots than this and than half of all plots.
_MIN_OBSERVED_PLOTS = 10


def compute_winsorized_mean_and_std(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return outlier-robust statistics of each row, as (rows, 1). NaNs are ignored."""
    low, high = compute_row_quantiles(values, np.array([0.02, 0.98])).T[..., None]
    winsorized = values.clip(low, high)
    # The floor preserves a trait that is nonzero in only a few plots, such as rare lodging.
    std = np.maximum(
        np.nanstd(winsorized, 1, keepdims=True), np.nanstd(values, 1, keepdims=True) / 4
    )
    mean = np.nanmean(winsorized, 1, keepdims=True)
    return mean, np.where(std > 1e-6 * abs(mean) + 1e-12, std, 1)


@dataclass(frozen=True)
class AlignedTrial:
    """The plots `plot_indices` of `trial`, on the timeline of `feature_config`."""

    trial: Trial
    plot_indices: np.ndarray
    timeline_mapping: TimelineMapping
    feature_config: FeatureConfig
    #: Masks single plots that are flagged as harvested. False for lodging: they may be lodged.
    exclude_harvested: bool

    @property
    def days(self) -> np.ndarray:
        return np.array(self.feature_config.timeline.days, float)

    def select_flight_values(self, values: np.ndarray) -> np.ndarray:
        """Return the rows of `values`, of shape (season dates, plots), of the mapped flights."""
        if self.exclude_harvested:
            is_harvested = self.trial.season.get_flag("harvested")[:, self.plot_indices]
            values = np.where(is_harvested, np.nan, values)
        return values[self.timeline_mapping.date_indices]

    def interpolate_to_timeline(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return `values` at the timeline's dates: in their own unit, and as per-flight z-scores.

        A plot's missing z-score is interpolated from its earlier and later ones.
        """
        values = self.select_flight_values(values)
        min_plot_count = min(_MIN_OBSERVED_PLOTS, len(self.plot_indices) / 2)
        is_usable = (~np.isnan(values)).sum(axis=1) >= min_plot_count
        if not is_usable.any():
            shape = len(self.days), len(self.plot_indices)
            return np.full(shape, np.nan), np.zeros(shape)
        flight_days = self.timeline_mapping.timeline_days[is_usable]
        mean, std = compute_winsorized_mean_and_std(values[is_usable])
        z_scores = (values[is_usable] - mean) / std
        z_scores = interpolate_missing_dates(z_scores[None], flight_days)[0]
        weights = np.column_stack(
            [np.interp(self.days, flight_days, one_hot) for one_hot in np.eye(len(flight_days))]
        )
        return weights @ (mean + std * z_scores), weights @ z_scores

    def interpolate_trait(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self.interpolate_to_timeline(self.trial.get_trait_values(name, self.plot_indices))

    @cached_property
    def observed_mask(self) -> np.ndarray:
        """Shape (plots, timeline dates): whether the nearest flight observed the plot."""
        mapping = self.timeline_mapping
        trait_counts = sum(
            ~np.isnan(self.select_flight_values(self.trial.get_trait_values(n, self.plot_indices)))
            for n in self.feature_config.traits
            if not n.endswith("_canopy")
        )
        is_observed = np.asarray(trait_counts) > np.max(trait_counts, axis=1, keepdims=True) / 2
        nearest = abs(mapping.timeline_days - self.days[:, None]).argmin(axis=1)
        return is_observed[nearest].T & mapping.covers_days(self.feature_config.timeline.days)

    @property
    def ever_observed_mask(self) -> np.ndarray:
        return np.asarray(self.observed_mask.any(axis=1))

    def read_image_features(
        self, sensor: str, read_features: Callable[[Path, np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """Return features, as (plots, image dates, ...), of the chips nearest to each image date.

        Args:
            sensor: Selects the chip files.
            read_features: Takes a chip file and plot indices. A plot for which it returns NaN gets
                the mean of the other plots.
        """
        trial, mapping = self.trial, self.timeline_mapping
        paths = {
            timeline_day: trial.chip_paths[day][sensor]
            for day, timeline_day in zip(
                trial.season.days[mapping.date_indices], mapping.timeline_days, strict=True
            )
            if sensor in trial.chip_paths.get(day, {})
        }
        if not paths:
            raise ModelError(
                "model_imagery_missing",
                "{study}: has no {sensor} imagery that shows the crop, and the model needs it. "
                "Add that imagery, or fit a model on this study.",
                study=trial.label,
                sensor=sensor,
            )
        chip_days = np.array(list(paths))
        image_days = self.days[self.feature_config.image_date_indices, None]
        nearest_days = chip_days[abs(chip_days - image_days).argmin(axis=1)]
        features_by_day = {
            day: read_features(paths[day], self.plot_indices) for day in set(nearest_days)
        }
        for features in features_by_day.values():
            is_missing = np.isnan(features.reshape(len(features), -1)).any(axis=1)
            features[is_missing] = 0 if is_missing.all() else features[~is_missing].mean(axis=0)
        return np.stack([features_by_day[day] for day in nearest_days], axis=1)
