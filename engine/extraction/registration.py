"""Detects a flight that is misregistered against the plot outlines.

The first Fourier harmonic of the plant mask is taken along each side of a plot. Its phase is 0 if
the bare alleys lie at the plot's border, and grows as they move inside.
"""

import numpy as np

from ..core import divide_or_nan

HARMONIC_BIN_COUNT = 16
_FOURIER_BASIS = np.exp(
    2j * np.pi * ((np.arange(HARMONIC_BIN_COUNT) + 0.5) / HARMONIC_BIN_COUNT - 0.5)
)
#: A bare strip of a tenth of the plot gives this amplitude.
_MIN_AMPLITUDE = 0.1
#: As a fraction of the plot's side.
_MAX_OFFSET_FRACTION = 0.13
_MIN_PLOT_COUNT = 8


def compute_harmonics(canopy_sums: np.ndarray) -> np.ndarray:
    """Return the harmonics as (plots, side, real or imaginary), less the outline's own.

    `canopy_sums` are the `PlotProfiles.sums` of the plant mask, in `HARMONIC_BIN_COUNT` bins.
    """
    sums = np.moveaxis(canopy_sums.astype(float), 2, 0)
    (area, canopy), (outline_harmonic, harmonic) = sums.sum(axis=-1), sums @ _FOURIER_BASIS
    harmonic = harmonic - np.nan_to_num(divide_or_nan(canopy, area)) * outline_harmonic
    return divide_or_nan(np.stack([harmonic.real, harmonic.imag], axis=-1), area[..., None])


def estimate_flight_offsets(harmonics: np.ndarray, green_cover: np.ndarray) -> np.ndarray:
    """Return each date's crop offset as a fraction of a side, or 0 if it is insignificant.

    Args:
        harmonics: The result of `compute_harmonics` for each date.
        green_cover: Each date's median green cover.
    """
    medians = np.zeros((len(harmonics), 2), complex)
    for date_index, date_harmonics in enumerate(harmonics):
        if (
            len(valid_harmonics := date_harmonics[~np.isnan(date_harmonics).any(axis=(1, 2))])
            >= _MIN_PLOT_COUNT
        ):
            medians[date_index] = np.median(valid_harmonics, axis=0) @ (1, 1j)
    is_significant, offset = abs(medians) > _MIN_AMPLITUDE, abs(np.angle(medians)) / (2 * np.pi)
    # A bare strip down the middle is the gap between two rows, unless the canopy had closed.
    had_closed = np.logical_or.accumulate((green_cover > 0.8) & ~is_significant[:, 1])
    is_significant[:, 1] &= (offset[:, 1] < 0.5 - _MAX_OFFSET_FRACTION) | (
        had_closed & (green_cover > 0.5)
    )
    return np.where(is_significant & (offset > _MAX_OFFSET_FRACTION), offset, 0).max(axis=1)
