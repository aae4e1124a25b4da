"""Flags the dates whose imagery is readable but shifted or implausibly calibrated."""

import numpy as np

from ..core import Message, Season, compute_nan_quantile, format_truncated_list
from ..extraction import estimate_flight_offsets
from .step_result import StepResult

#: A flight with one of these flags gives a plot's health only if no recent flight is fault-free.
FLIGHT_FAULT_FLAGS = "calibration_off", "bands_misaligned", "shifted_against_plots"
#: How much older than a faulty flight its substitute may be.
MAX_LOOKBACK_DAYS = 14
#: The range of green canopy's NIR reflectance under any correct calibration.
_MIN_NIR_REFLECTANCE, _MAX_NIR_REFLECTANCE = 0.1, 1.0
_MIN_GREEN_NDVI = 0.6


def check_flights(season: Season) -> StepResult:
    """Return ``shifted_against_plots`` and ``calibration_off``, with a warning for each."""
    dates = np.array(season.dates if season.has_dates else season.days)
    flags, warnings = {}, []
    if "canopy_waves" in season.columns:
        is_complete = season["valid_fraction"][..., None, None] > 0.95
        offsets = estimate_flight_offsets(
            np.where(is_complete, season["canopy_waves"], np.nan),
            compute_nan_quantile(season["green_cover"]),
        )
        flags["shifted_against_plots"] = offsets[:, None] > 0
        if offsets.any():
            warnings.append(
                Message(
                    "imagery_shifted_against_plots",
                    "On {dates}, the alleys run through the plot outlines, and the crop is up to "
                    "{offset_fraction:.0%} of a side off centre. Align the imagery and the plots, "
                    "or their traits will include soil and neighbouring plots.",
                    dates=format_truncated_list(dates[offsets > 0]),
                    offset_fraction=offsets.max(),
                )
            )
    if (is_miscalibrated := _detect_calibration_errors(season)).any():
        flags["calibration_off"] = is_miscalibrated[:, None]
        warnings.append(
            Message(
                "implausible_canopy_reflectance",
                "On {dates}, green plots have an implausible reflectance: NIR under {min_nir:g} or "
                "over {max_nir:g}, no red, or red edge under green. Check the calibration, and do "
                "not compare these dates with others.",
                dates=format_truncated_list(dates[is_miscalibrated]),
                min_nir=_MIN_NIR_REFLECTANCE,
                max_nir=_MAX_NIR_REFLECTANCE,
            )
        )
    return StepResult(date_flags=flags, warnings=warnings)


def _detect_calibration_errors(season: Season) -> np.ndarray:
    """Return, for each date, whether the median green plot has an impossible spectrum."""

    def get_canopy_values(name: str) -> np.ndarray:
        """Falls back to plot means, because a trait table has no canopy means."""
        canopy_mean = season.get_trait_with_fallback(f"{name}_canopy")
        plot_mean = season.get_trait_with_fallback(f"{name}_mean")
        return np.where(np.isnan(canopy_mean), plot_mean, canopy_mean)

    def compute_green_median(name: str) -> np.ndarray:
        return compute_nan_quantile(np.where(is_green, get_canopy_values(name), np.nan))

    # DVI exists only for reflectance. Sparse cover, such as seedlings or weeds, is uninformative.
    is_green = (get_canopy_values("ndvi") > _MIN_GREEN_NDVI) & ~np.isnan(get_canopy_values("dvi"))
    is_green &= ~(np.fmax(season["canopy_cover"], season["green_cover"]) < 0.2)
    nir = compute_green_median("nir")
    has_no_red = compute_green_median("ndvi") > 0.995
    has_low_edge = compute_green_median("ndre") > compute_green_median("gndvi")
    return (nir < _MIN_NIR_REFLECTANCE) | (nir > _MAX_NIR_REFLECTANCE) | has_no_red | has_low_edge
