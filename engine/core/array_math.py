"""Division, quantiles and comparison of arrays in which NaN marks a missing value."""

import numpy as np

#: Measurements are the same if their mean difference is below this many standard deviations.
_FINGERPRINT_TOLERANCE = 0.1
#: Redrawn outlines or a reprocessed mosaic keep this correlation; another season does not.
_MIN_SIMILAR_CORRELATION = 0.95


def compare_measurements(current: np.ndarray, stored: np.ndarray) -> tuple[bool, bool]:
    """Return whether two measurements of the same plots are equal, and whether they correlate."""
    is_valid = ~np.isnan(current + stored)
    current, stored = current[is_valid], stored[is_valid]
    if len(current) < 10 or not current.std() * stored.std():
        return bool(stored.any()) and np.allclose(current, stored, 1e-5, 0), False
    is_same = abs(current - stored).mean() < _FINGERPRINT_TOLERANCE * stored.std()
    return is_same, np.corrcoef(current, stored)[0, 1] > _MIN_SIMILAR_CORRELATION


def divide_or_nan(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """Divide elementwise, with NaN where `denominator` is not positive."""
    return np.divide(
        numerator, denominator, out=np.full(numerator.shape, np.nan), where=denominator > 1e-9
    )


def compute_nan_quantile(values: np.ndarray, quantile: float = 0.5) -> np.ndarray:
    """Compute a quantile over the last axis, ignoring NaN. An all-NaN slice gives NaN silently."""
    is_all_nan = np.isnan(values).all(axis=-1, keepdims=True)
    return np.where(
        is_all_nan[..., 0],
        np.nan,
        np.nanquantile(np.where(is_all_nan, 0, values), quantile, axis=-1),
    )


def compute_row_quantiles(values: np.ndarray, quantiles: np.ndarray) -> np.ndarray:
    """Compute each row's nearest-rank quantiles without NaN. `nanquantile` loops in Python."""
    last_index = np.maximum((~np.isnan(values)).sum(axis=1, keepdims=True) - 1, 0)
    return np.take_along_axis(
        np.sort(values, axis=1), np.rint(last_index * quantiles).astype(int), axis=1
    )
