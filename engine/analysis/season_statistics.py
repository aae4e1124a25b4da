"""Reduces a trait of shape (dates, plots) to one value for each plot."""

import numpy as np

from ..core import compute_nan_quantile

#: A plot that is missing for a larger fraction of the season has no mean.
_MAX_MISSING_FRACTION = 0.25
#: Fractions of a plot's peak greenness. The lowest that nearly all plots reach marks senescence.
_SENESCENCE_THRESHOLDS, _MIN_SENESCED_FRACTION = (0.5, 0.6, 0.7, 0.8), 0.95


def compute_season_mean(values: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Return the time-weighted mean. Gaps are imputed by the plot's mean offset from the rest."""
    values, days = _drop_sparse_dates(values, days)
    if not len(days):
        return np.full(values.shape[1], np.nan)
    spans = np.diff(np.r_[days[0], (days[1:] + days[:-1]) / 2, days[-1]]) if len(days) > 1 else 1.0
    weights = np.atleast_1d(spans / np.sum(spans))
    date_means, observed_fraction = np.nanmean(values, axis=1), weights @ ~np.isnan(values)
    offsets = (
        weights @ np.nan_to_num(values - date_means[:, None]) / np.maximum(observed_fraction, 1e-9)
    )
    return np.where(
        observed_fraction >= 1 - _MAX_MISSING_FRACTION, weights @ date_means + offsets, np.nan
    )


def compute_season_peak(values: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Return the maximum; NaN for a plot that is missing on the date of the highest median."""
    values, days = _drop_sparse_dates(values, days)
    if not len(days):
        return np.full(values.shape[1], np.nan)
    return np.where(
        np.isnan(values[compute_nan_quantile(values).argmax()]), np.nan, np.fmax.reduce(values)
    )


def compute_senescence_delay(greenness: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Return each plot's day of senescence minus the mean day. `greenness` is 0 on bare soil.

    A plot that is still above the threshold at the last flight gets the day of that flight.
    """
    greenness, days = _drop_sparse_dates(greenness, days)
    delay = np.full(greenness.shape[1], np.nan)
    if len(days) < 2:
        return delay
    peak_index = compute_nan_quantile(greenness).argmax()
    is_usable = (
        (greenness[peak_index] > 0.25 * compute_nan_quantile(greenness)[peak_index])
        & ~np.isnan(greenness[-1])
        & (greenness[peak_index] > 0)
    )
    relative, days = (
        np.fmin.accumulate(greenness[peak_index:, is_usable] / greenness[peak_index, is_usable]),
        days[peak_index:],
    )
    for threshold in _SENESCENCE_THRESHOLDS if is_usable.any() else ():
        if np.mean(relative[-1] <= threshold) >= _MIN_SENESCED_FRACTION:
            is_observed = ~np.isnan(greenness[peak_index:, is_usable])
            crossings = np.array(
                [
                    np.interp(-threshold, -curve[mask], days[mask])
                    for curve, mask in zip(relative.T, is_observed.T, strict=True)
                ]
            )
            delay[is_usable] = crossings - crossings.mean()
            break
    return delay


def _drop_sparse_dates(values: np.ndarray, days: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Keep the dates that have at least half as many values as the most complete date."""
    counts = (~np.isnan(values)).sum(axis=1)
    is_kept = counts >= max(counts.max() / 2, 1)
    return values[is_kept], days[is_kept]
