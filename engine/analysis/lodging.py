"""Measures lodging from height profiles, which are a plot's height quantiles.

A stem that leans by an angle retains the cosine of that angle as a fraction of its height.
Profiles are compared by quantile and not by pixel, so a small shift between two DSMs is not
mistaken for height loss.
"""

import datetime
from collections.abc import Iterator

import numpy as np

from ..core import Message, Season, compute_nan_quantile, divide_or_nan, format_truncated_list
from ..extraction import PROFILE_QUANTILES
from .step_result import StepResult

LODGING_GRADES = np.array([1, 3, 5, 7])
BASIS_HEIGHT_LOSS, BASIS_WITHIN_PLOT_CONTRAST = "height_loss", "within_plot_contrast"
#: The midpoints between the grades' lean angles of 0°, 30°, 45° and 60°, as fractions of 90°.
_GRADE_THRESHOLDS = np.array([15, 37.5, 52.5]) / 90
#: Crop that retains a smaller fraction of its height counts as lodged.
_LODGED_HEIGHT_RATIO = 0.9
_MIN_CROP_HEIGHT_M, _MAX_BARE_SOIL_HEIGHT_M = 0.25, 0.05
#: A DSM's vertical noise is the larger of this minimum and this fraction of its pixel size.
_MIN_DSM_NOISE_M, _DSM_NOISE_PER_PIXEL_SIZE = 0.02, 0.2
#: The largest trial-wide height loss that is not attributed to lodging.
_MAX_SHRINKAGE = 0.2
#: The relative height variation within a standing plot, from differences between its plants.
_WITHIN_PLOT_HEIGHT_TOLERANCE = 0.15
#: The fraction of its height that a lodged crop can regain per day.
_MAX_DAILY_RECOVERY = 0.05
_MIN_COMPARISON_PLOTS = 8
#: Below this coverage, the fraction of alley in a plot's valid pixels varies between flights.
_MIN_VALID_FRACTION = 0.8
_P90_INDEX = int(np.searchsorted(PROFILE_QUANTILES, 0.9))


def compute_lodging_grade(score: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(score), np.nan, LODGING_GRADES[np.digitize(score, _GRADE_THRESHOLDS)])


def assess_lodging(
    season: Season,
    groups: list[np.ndarray],
    is_faded: np.ndarray,
    harvest_date: datetime.date | None,
) -> StepResult:
    """Score lodging by date, and summarise each plot by its worst date before harvest.

    Args:
        season: Provides the height profiles, if the study has DSMs.
        groups: The plot indices of each group.
        is_faded: Shape (dates, plots). A faded crop has stopped growing, whatever the cause.
        harvest_date: If None, the harvest is detected from the heights.
    """
    harvest_day = harvest_date.toordinal() if harvest_date and season.has_dates else None
    score, lodged_fraction = np.full((2, *season.shape), np.nan)
    is_from_contrast, is_harvested, is_unreliable = np.zeros((3, *season.shape), bool)
    if harvest_day is not None:
        is_harvested[season.days > harvest_day] = True
    date_columns, date_flags = {}, {}
    if has_dsm := "height_profile" in season.columns:
        is_usable = (season["height_valid_fraction"] >= _MIN_VALID_FRACTION) & ~is_harvested
        noise = np.fmax(_MIN_DSM_NOISE_M, _DSM_NOISE_PER_PIXEL_SIZE * season["dsm_pixel_m"])
        green_cover = season["green_cover"]
        for group in groups:
            cells = np.s_[:, group]
            profile = np.where(is_usable[cells][..., None], season["height_profile"][cells], np.nan)
            has_dips = _detect_height_dips(profile[..., _P90_INDEX], season.days)
            is_unreliable[cells] = has_dips[:, None]
            profile[is_unreliable[cells]] = np.nan
            if harvest_day is None:
                is_harvested[cells] = _detect_harvest(profile[..., _P90_INDEX], green_cover[cells])
                profile[is_harvested[cells]] = np.nan
            score[cells], lodged_fraction[cells], is_from_contrast[cells] = _score_group(
                profile, season["canopy_profile"][cells], noise[cells], is_faded[cells]
            )
        date_flags["height_unknown"] = season["height_valid_fraction"] < _MIN_VALID_FRACTION
        date_columns = {
            "lodging_score": score,
            "lodging_grade": compute_lodging_grade(score),
            "lodged_fraction": lodged_fraction,
        }
    date_flags |= {
        "harvested": is_harvested,
        "dsm_unreliable": is_unreliable,
        "lodging_from_one_dsm": is_from_contrast,
    }

    # Of equal scores, the latest date is selected.
    date_indices = len(score) - 1 - np.nan_to_num(score, nan=-1)[::-1].argmax(axis=0)
    worst_cells = date_indices, np.arange(season.plot_count)
    dates, is_unscored = np.array(season.dates, object), np.isnan(score[worst_cells])
    basis = np.where(is_from_contrast[worst_cells], BASIS_WITHIN_PLOT_CONTRAST, BASIS_HEIGHT_LOSS)
    plot_columns = {
        "lodging_score": score[worst_cells],
        "lodging_grade": compute_lodging_grade(score[worst_cells]),
        "lodging_basis": np.where(is_unscored, "", basis),
        "lodging_date": np.where(is_unscored, "", dates[date_indices]),
    }
    plot_flags = {
        "lodging_not_measurable" if has_dsm else "lodging_needs_dsm": is_unscored,
        "lodging_from_one_dsm": is_from_contrast[worst_cells] & ~is_unscored,
    }
    has_detected_harvest = is_harvested.any(axis=1) & (harvest_day is None)
    warnings = _build_warnings(dates[is_unreliable.any(axis=1)], dates[has_detected_harvest])
    return StepResult(date_columns, date_flags, plot_columns, plot_flags, warnings)


def _build_warnings(unreliable_dates: np.ndarray, harvested_dates: np.ndarray) -> list[Message]:
    warnings = []
    if len(unreliable_dates):
        warnings.append(
            Message(
                "dsm_heights_unreliable",
                "The DSMs of these flights are excluded from lodging: {dates}. Many plots lose "
                "height in them and regain it faster than a crop can, so their heights are wrong.",
                dates=format_truncated_list(unreliable_dates),
            )
        )
    if len(harvested_dates):
        warnings.append(
            Message(
                "harvest_detected",
                "Some plots appear to be harvested from {date}. If they are lodged instead, set "
                "harvest_date in the study.",
                date=harvested_dates[0],
            )
        )
    return warnings


def _detect_harvest(p90: np.ndarray, green_cover: np.ndarray) -> np.ndarray:
    """Stubble is not green, and is lower than any lodged crop or low over most of the trial."""
    max_height = np.fmax.accumulate(p90)
    is_candidate = (max_height >= _MIN_CROP_HEIGHT_M) & ~(green_cover > 0.25)
    retention = np.where(is_candidate, divide_or_nan(p90, max_height), np.nan)
    is_low = retention < 0.3
    is_widespread = is_low.sum(axis=1) >= np.maximum((~np.isnan(p90)).sum(axis=1) / 2, 1)
    return np.logical_or.accumulate((retention < 0.12) | (is_low & is_widespread[:, None]))


def _detect_height_dips(p90: np.ndarray, days: np.ndarray) -> np.ndarray:
    """Mask the dates on which over a tenth of the plots lose height and regain it too fast.

    Photogrammetry fails to match a crop that moves in the wind, and reconstructs the surface near
    the ground.
    """
    lower_bound = np.full(p90.shape, np.nan)
    for index in reversed(range(len(days) - 1)):
        recovery = _MAX_DAILY_RECOVERY * (days[index + 1 :] - days[index])
        lower_bound[index] = np.fmax.reduce(p90[index + 1 :] * (1 - recovery[:, None]))
    expected = np.minimum(lower_bound, np.fmax.accumulate(p90))
    is_dip = (expected >= _MIN_CROP_HEIGHT_M) & (p90 < _LODGED_HEIGHT_RATIO * expected)
    return is_dip.sum(axis=1) > 0.1 * (~np.isnan(p90)).sum(axis=1)


def _score_group(
    profile: np.ndarray, canopy_profile: np.ndarray, noise: np.ndarray, is_faded: np.ndarray
) -> tuple[np.ndarray, ...]:
    """Return score, lodged fraction and whether both come from contrast, each as (dates, plots)."""
    p90 = profile[..., _P90_INDEX]
    score, fraction, reference_p90 = np.full((3, *p90.shape), np.nan)
    for index, reference in enumerate(_iter_reference_profiles(profile, is_faded)):
        reference_p90[index] = reference[:, _P90_INDEX]
        score[index], fraction[index] = _compute_lodging_scores(
            _compute_height_retention(profile[index] + noise[index, :, None], reference)
        )
    was_compared = np.logical_or.accumulate(~np.isnan(score[::-1]))[::-1]

    # A reference that the crop has outgrown cannot show height loss. If the crop grows further, it
    # was standing; at its maximum height, only the contrast within the plot can show lodging.
    is_outgrown = (p90 >= _MAX_BARE_SOIL_HEIGHT_M) & ~(
        reference_p90 >= np.maximum(0.8 * p90, _MIN_CROP_HEIGHT_M)
    )
    is_tallest = is_outgrown & (p90 >= np.fmax.accumulate(p90[::-1])[::-1])
    contrast_score, contrast_fraction = _compute_lodging_scores(
        np.array(list(map(_compute_within_plot_contrast, canopy_profile, noise, strict=True)))
    )
    is_from_contrast = is_tallest & (contrast_score >= np.nan_to_num(score))
    is_from_contrast &= ~was_compared | (compute_lodging_grade(contrast_score) > 1)
    score[is_from_contrast] = contrast_score[is_from_contrast]
    fraction[is_from_contrast] = contrast_fraction[is_from_contrast]
    # Standing seedlings do not score a plot whose grown crop could never be measured.
    is_upright = (
        is_outgrown & np.isnan(score) & (~is_tallest | was_compared) & ~np.isnan(score).all(axis=0)
    )
    score[is_upright] = fraction[is_upright] = 0
    return score, fraction, is_from_contrast


def _iter_reference_profiles(profile: np.ndarray, is_faded: np.ndarray) -> Iterator[np.ndarray]:
    """Yield, for each date, each plot's profile from its tallest earlier flight.

    A faded crop no longer grows, so its later flights are candidates too.
    """
    height = np.nan_to_num(_compute_upper_mean_height(profile), nan=-np.inf)
    date_indices, plot_indices = np.arange(len(profile))[:, None], np.arange(profile.shape[1])
    for index in range(len(profile)):
        is_candidate = (date_indices < index) | (is_faded[index] & (date_indices > index))
        tallest_cells = np.where(is_candidate, height, -np.inf).argmax(axis=0), plot_indices
        yield np.where(is_candidate[tallest_cells][:, None], profile[tallest_cells], np.nan)


def _compute_upper_mean_height(profile: np.ndarray) -> np.ndarray:
    """Return the mean of the upper half of the quantiles, which is robust to a few tall weeds."""
    return profile[..., len(PROFILE_QUANTILES) // 2 :].mean(axis=-1)


def _compute_height_retention(profile: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Return `profile` over `reference` by quantile; NaN for the quantiles that were not crop."""
    p90 = reference[:, _P90_INDEX, None]
    is_crop = (reference > 0.5 * p90) & (p90 >= _MIN_CROP_HEIGHT_M)
    retention = np.where(is_crop, divide_or_nan(profile, reference), np.nan)
    # Ripening, wind and DSM quality lower all plots together. The least affected plots measure it.
    plot_retention = compute_nan_quantile(retention)
    if (~np.isnan(plot_retention)).sum() >= _MIN_COMPARISON_PLOTS:
        retention /= np.clip(compute_nan_quantile(plot_retention, 0.8), 1 - _MAX_SHRINKAGE, 1)
    return retention


def _compute_within_plot_contrast(canopy_profile: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """Estimate retention relative to the plot's own p90, so that a short genotype is not lodged."""
    p90 = canopy_profile[:, _P90_INDEX, None]
    relative = divide_or_nan(
        canopy_profile + noise[:, None], np.where(p90 >= _MIN_CROP_HEIGHT_M, p90, np.nan)
    )
    # A standing canopy has low edges too. With too few plots to estimate its profile, a tolerant
    # default applies.
    standing = np.interp(PROFILE_QUANTILES, (0, 0.1, 0.3, 0.9), (0, 0.35, 0.7, 1))
    if (~np.isnan(relative[:, 0])).sum() >= _MIN_COMPARISON_PLOTS:
        standing = compute_nan_quantile(relative.T, 0.6)
    expected = np.where(standing > 0.5, standing * (1 - _WITHIN_PLOT_HEIGHT_TOLERANCE), np.nan)
    return relative / expected


def _compute_lodging_scores(retention: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the crop's mean lean as a fraction of 90°, and its lodged fraction."""
    retention = retention.clip(0, 1)
    # The arccosine is steep near 1, where it would amplify noise, so a cubic replaces it there.
    damped = np.arccos(_LODGED_HEIGHT_RATIO) * ((1 - retention) / (1 - _LODGED_HEIGHT_RATIO)) ** 3
    is_lodged = retention < _LODGED_HEIGHT_RATIO
    lean = np.where(is_lodged, np.arccos(retention), damped) / (np.pi / 2)
    quantile_count = (~np.isnan(retention)).sum(axis=-1)
    return (
        divide_or_nan(np.nansum(lean, axis=-1), quantile_count),
        divide_or_nan(is_lodged.sum(axis=-1), quantile_count),
    )
