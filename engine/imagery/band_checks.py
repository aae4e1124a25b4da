"""Checks a layer's band order and band alignment against its pixel values."""

import numpy as np
from scipy import fft, ndimage

from ..core import Message

BandArrays = dict[str, np.ndarray]
#: A rule applies only if at least this fraction of the pixels meets its condition.
_MIN_PIXEL_FRACTION = 0.1
#: Water and shadow are darker than this, and the rules for leaves and soil do not apply to them.
_MIN_SUNLIT_REFLECTANCE = 0.15
#: In satellite imagery, haze can raise blue above red.
_MIN_SATELLITE_PIXEL_SIZE_M = 0.25
_MAX_SHIFT_PIXELS, _SHIFT_TOLERANCE_PIXELS = 8, 1.5


def detect_band_order_error(
    bands: BandArrays, is_reflectance: bool, pixel_size_m: float
) -> Message | None:
    """Return the reason why `bands` are implausible for a crop under their names, or None."""
    if not {"red", "nir"} <= bands.keys():
        return None
    stack, red, nir = np.array(list(bands.values())), bands["red"], bands["nir"]

    def compute_medians(mask: np.ndarray) -> dict[str, float] | None:
        is_common = mask.any() and mask.mean() >= _MIN_PIXEL_FRACTION
        return {name: np.median(band[mask]) for name, band in bands.items()} if is_common else None

    # Per-band gains could explain any other anomaly in uncalibrated values, but hardly this one.
    if compute_medians((red > 2 * nir) & (red > 2 * bands.get("green", np.inf))):
        return _describe_dark_nir("red")
    if not is_reflectance:
        return None
    if medians := compute_medians(
        (stack.max(axis=0) > 3 * stack.min(axis=0)) & (stack.max(axis=0) > _MIN_SUNLIT_REFLECTANCE)
    ):
        brightest = max(medians, key=medians.__getitem__)
        if medians["nir"] < 0.85 * medians[brightest]:
            return _describe_dark_nir(brightest)
    if "green" not in bands:
        return None
    medians = compute_medians(nir > 8 * np.minimum(red, bands["green"]))
    if medians and medians["red"] > 1.4 * medians["green"]:
        return Message("red_brighter_than_green", "dense leaves are brighter in red than in green")
    if "blue" in bands and pixel_size_m < _MIN_SATELLITE_PIXEL_SIZE_M:
        brighter = np.maximum(red, bands["blue"])
        medians = compute_medians(
            (nir > brighter) & (nir < 2.5 * brighter) & (nir > _MIN_SUNLIT_REFLECTANCE / 2)
        )
        if medians and medians["blue"] > 1.08 * medians["green"] > 1.08**2 * medians["red"]:
            return Message(
                "blue_and_red_swapped",
                "soil and straw are brighter in blue than in red, which suggests that these two "
                "are swapped",
            )
    return None


def _describe_dark_nir(band: str) -> Message:
    return Message("nir_darker_than_band", "plants are darker in nir than in {band}", band=band)


def estimate_band_shift(first: np.ndarray, second: np.ndarray) -> float:
    """Estimate the shift in pixels between two bands of shape (windows, rows, columns).

    Return 0 unless the shift is significant.
    """
    is_complete = ~np.isnan(first + second).any(axis=(1, 2))
    if not is_complete.any():
        return 0
    pair = np.array([first[is_complete], second[is_complete]], float)
    if shift := _find_correlation_shift(pair):
        return shift
    # Wide alleys correlate at any small shift, but their edges do not.
    return _find_correlation_shift(ndimage.gaussian_gradient_magnitude(pair, 1, axes=(2, 3)))


def _find_correlation_shift(pair: np.ndarray) -> float:
    pair = pair - pair.mean(axis=(2, 3), keepdims=True)
    if not (norm := np.sqrt((pair**2).sum(axis=(1, 2, 3)).prod())) > 1e-9:
        return 0
    spectra, shifts = fft.rfft2(pair), np.arange(-_MAX_SHIFT_PIXELS, _MAX_SHIFT_PIXELS + 1)
    correlation = (
        fft.irfft2((spectra[0] * spectra[1].conj()).sum(axis=0))[np.ix_(shifts, shifts)] / norm
    )
    # Red and NIR correlate negatively between leaves and soil, and positively between sun and
    # shadow.
    correlation *= -1 if -correlation.min() > 0.9 * correlation.max() else 1
    distance = np.hypot(shifts[:, None], shifts)
    # All shifts along a crop row correlate equally, so take the shortest.
    best_index = np.where(correlation >= 0.97 * correlation.max(), distance, np.inf).argmin()
    reference_correlations = (
        correlation[_MAX_SHIFT_PIXELS, _MAX_SHIFT_PIXELS],
        correlation.flat[-1 - best_index],
    )
    is_significant = correlation.flat[best_index] > max(0.5, max(reference_correlations) + 0.2)
    return (
        float(distance.flat[best_index])
        if is_significant and distance.flat[best_index] > _SHIFT_TOLERANCE_PIXELS
        else 0
    )
