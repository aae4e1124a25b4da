"""Builds the yield network's inputs for one group of plots, for both training and prediction."""

import numpy as np
import pandas as pd

from ..core import Season, compute_nan_quantile, divide_or_nan
from .plot_graph import build_plot_edges

#: The network's node traits, each with the smallest between-plot deviation that exceeds noise.
NODE_TRAIT_NOISE_FLOORS = {
    "ndre_mean": 0.005,
    "ndvi_mean": 0.008,
    "gndvi_mean": 0.006,
    "ngrdi_mean": 0.005,
    "exg_mean": 0.008,
    "health_index_mean": 0.012,
    "canopy_cover": 0.05,
    "share_mild": 0.2,
    "share_severe": 0.2,
    "share_nutrient": 0.2,
    "share_ripening": 0.2,
    "share_unknown": 0.2,
    "height_p90": 0.04,
    "temperature_mean": 0.5,
    "lodging_score": 0.2,
}
FLIGHT_FEATURE_COUNT = 6
YIELD_INPUT_NAMES = ("traits", "flights", "edges", "edge_features")
#: In order of preference; the red edge does not saturate in a closed canopy.
_INTEGRATED_TRAIT_PRIORITY = ("ndre_mean", "ndvi_mean", "gndvi_mean", "ngrdi_mean", "exg_mean")
_MIN_CROP_GREENNESS = 0.12


def has_green_crop(greenness: np.ndarray) -> bool:
    """Whether any date of a group's `greenness` has enough green crop to predict yield from."""
    return bool((compute_nan_quantile(greenness, 0.75) > _MIN_CROP_GREENNESS).any())


def build_yield_network_inputs(
    season: Season, plot_indices: np.ndarray, greenness: np.ndarray, layout: np.ndarray
) -> dict[str, np.ndarray]:
    """Return the network's inputs for `plot_indices`. `greenness` and `layout` cover all plots.

    Traits are centred on each flight's median, so that offsets from the crop, the camera or a
    flight's calibration cancel.
    """
    date_indices = np.flatnonzero((~np.isnan(greenness[:, plot_indices])).sum(axis=1) >= 2)
    days, greenness = (
        season.days[date_indices].astype(float),
        greenness[np.ix_(date_indices, plot_indices)],
    )
    values = np.array(
        [
            season.get_trait_with_fallback(name)[np.ix_(date_indices, plot_indices)]
            for name in NODE_TRAIT_NOISE_FLOORS
        ]
    )
    values[:, np.isnan(greenness)] = np.nan
    contrast = values - compute_nan_quantile(values)[..., None]
    rms = np.sqrt(divide_or_nan(np.nansum(contrast**2, axis=2), (~np.isnan(contrast)).sum(axis=2)))
    scale = np.fmax(np.fmax.reduce(rms, axis=1), list(NODE_TRAIT_NOISE_FLOORS.values()))
    is_present = ~np.isnan(rms)
    traits = (
        interpolate_missing_dates(contrast / scale[:, None, None], days) * is_present[..., None]
    )
    edges, edge_features = build_plot_edges(layout[plot_indices])
    return {
        "traits": traits.clip(-6, 6).transpose(1, 2, 0).astype(np.float32, order="C"),
        "flights": np.hstack(
            [_compute_flight_features(days, compute_nan_quantile(greenness)), is_present.T],
            dtype=np.float32,
        ),
        "edges": edges,
        "edge_features": edge_features,
    }


def select_integrated_trait(season: Season) -> str | None:
    """Return the preferred index among those with at least half the dates of the most complete."""
    date_counts = {
        n: (~np.isnan(season.get_trait_with_fallback(n))).any(axis=1).sum()
        for n in _INTEGRATED_TRAIT_PRIORITY
    }
    max_count = max(date_counts.values())
    return next((name for name in date_counts if 2 * date_counts[name] >= max_count > 0), None)


def compute_integral_contributions(name: str, values: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Return each date's term of the time integral, whose standard deviation over plots is 1.

    `values` are the trait `name` as (dates, plots), and may contain NaN.
    """
    contrast = interpolate_missing_dates(
        (values - compute_nan_quantile(values)[:, None])[None], days
    )[0]
    spans = np.trapezoid(np.eye(len(days)), days) if np.ptp(days) else np.ones(len(days))
    contributions = (contrast - contrast.mean(axis=1, keepdims=True)) * (spans / spans.sum())[
        :, None
    ]
    return contributions / max(contributions.sum(axis=0).std(), NODE_TRAIT_NOISE_FLOORS[name] / 2)


def interpolate_missing_dates(traits: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Return centred `traits`, of shape (traits, dates, plots), with no NaN.

    A plot's missing values are interpolated over `days`; a trait with no values becomes 0.
    """
    traits = traits.copy(order="K")
    for trait in traits:
        is_missing = np.isnan(trait)
        has_gaps = (is_missing & ~is_missing.all(axis=1, keepdims=True)).any(axis=0)
        if has_gaps.any():
            frame = pd.DataFrame(trait[:, has_gaps], index=days)
            trait[:, has_gaps] = frame.interpolate("index", limit_direction="both")
    return np.nan_to_num(traits)


def _compute_flight_features(days: np.ndarray, greenness: np.ndarray) -> np.ndarray:
    """Describe each flight's phenology. Column 0 is the fraction of the season that it covers."""
    intervals = np.diff(days, prepend=days[0] - 10, append=days[-1] + 10).clip(max=30)
    spans = intervals[:-1] + intervals[1:]
    greenness = greenness.clip(0, 1.5)
    from_peak = np.tanh((days - days[greenness.argmax()]) / 40)
    change = np.diff(greenness, prepend=greenness[0]) * 10 / np.maximum(intervals[:-1], 3)
    relative = greenness / max(greenness.max(), _MIN_CROP_GREENNESS)
    return np.column_stack(
        [spans / spans.sum(), intervals[:-1] / 30, greenness, relative, from_peak, change]
    )
