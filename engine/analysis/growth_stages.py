"""Classifies each date and plot as green, ripening or unknown, from the greenness time series."""

from dataclasses import dataclass, replace

import numpy as np

from ..core import Season, compute_nan_quantile, divide_or_nan
from ..extraction import ProcessedFlight
from ..inputs import Plots, Study
from .ripening import find_unexplained_fading, get_earliest_ripening_day

#: The flag of `GrowthStages.unexplained_fading`.
FADING_FLAG = "fading_cause_unknown"
#: The greenness traits in order of preference, with their values on soil and on full canopy.
GREENNESS_RANGES = {
    "ndvi_mean": (0.2, 0.9),
    "ndre_mean": (0.12, 0.55),
    "gndvi_mean": (0.3, 0.8),
    "exg_mean": (0.02, 0.4),
    "ngrdi_mean": (-0.06, 0.2),
}
#: No stage is inferred from a season whose greenness peaks below this.
MIN_PEAK_GREENNESS = 0.25
#: Flights closer than this cannot show that a crop has stayed green.
_MIN_GAP_DAYS = 5
_MIN_DAYS_TO_RIPENING = 50


@dataclass(frozen=True)
class GrowthStages:
    """Arrays of shape (dates, plots). A stage that the study states overrides both variants."""

    #: Any trial-wide fading is ``ripening``, whatever its cause. Lodging and all models read this,
    #: so changing it changes the inputs of stored models.
    apparent: np.ndarray
    #: Fading is ``ripening`` only where the study's dates support it, and otherwise ``unknown``.
    reported: np.ndarray
    unexplained_fading: np.ndarray
    #: Whether neither the study nor the time series gave any stage.
    is_undetermined: bool


def compute_greenness(season: Season) -> np.ndarray:
    """Return about 0 for soil and 1 for full canopy; NaN if a plot is unobserved or harvested."""
    greenness = np.full(season.shape, np.nan)
    for name, (soil_value, canopy_value) in GREENNESS_RANGES.items():
        scaled = (season.get_trait_with_fallback(name) - soil_value) / (canopy_value - soil_value)
        greenness = np.where(np.isnan(greenness), scaled, greenness)
    greenness[(season["valid_fraction"] < 0.5) | season.get_flag("harvested")] = np.nan
    return greenness


def infer_group_stages(days: np.ndarray, greenness: np.ndarray) -> np.ndarray:
    """Return each date's stage, from one group's `greenness` of shape (dates, plots).

    Ripening is irreversible, so a crop that is equally green later was still green. It is ripening
    once nearly all plots have faded together from the season's peak.
    """
    stages = np.full(len(days), "unknown", object)
    median = np.nan_to_num(compute_nan_quantile(greenness), nan=-1)
    peak_index = int(median.argmax())
    if median[peak_index] < MIN_PEAK_GREENNESS:
        return stages
    for index in np.flatnonzero(median >= 0):
        later_medians = median[days >= days[index] + _MIN_GAP_DAYS]
        if (later_medians >= max(0.98 * median[index], 0.9 * median[peak_index])).any():
            stages[: index + 1] = "green"
        elif index > peak_index and median[index] < 0.85 * median[peak_index]:
            ratios = divide_or_nan(greenness[index], greenness[peak_index])
            recovers = (later_medians > median[index] + 0.1).any()
            if compute_nan_quantile(ratios, 0.75) < 0.93 and not recovers:
                stages[index:] = "ripening"
                break
    return stages


def determine_growth_stages(study: Study, season: Season, plots: Plots) -> GrowthStages:
    apparent = np.empty(season.shape, object)
    # Without NIR, the network's estimate varies less between flights than a colour index does.
    health_index = season["health_index_mean"]
    greenness = np.where(np.isnan(health_index), compute_greenness(season), health_index)
    for group in plots.groups:
        apparent[:, group] = infer_group_stages(season.days, greenness[:, group])[:, None]
    earliest_day = get_earliest_ripening_day(study, plots.latitude) if season.has_dates else np.inf
    is_unexplained = find_unexplained_fading(season.days, apparent == "ripening", earliest_day)
    reported = np.where(is_unexplained, "unknown", apparent)
    if study.sowing_date:
        is_young = season.days - study.sowing_date.toordinal() < _MIN_DAYS_TO_RIPENING
        apparent[is_young[:, None] & (apparent == "ripening")] = "unknown"
    apparent = _apply_stated_stages(study, season.days, apparent)
    reported = _apply_stated_stages(study, season.days, reported)
    return GrowthStages(
        apparent,
        reported,
        unexplained_fading=is_unexplained & (reported == "unknown"),
        is_undetermined=bool((apparent == "unknown").all()),
    )


def _apply_stated_stages(study: Study, days: np.ndarray, inferred: np.ndarray) -> np.ndarray:
    """A stated ``green`` extends to earlier dates, and a stated ``ripening`` to later ones."""
    stages = inferred.copy()
    stated = {flight.date.toordinal(): flight.stage for flight in study.flights if flight.stage}
    for day, stage in stated.items():
        stages[days <= day if stage == "green" else days >= day] = stage
    for day, stage in stated.items():
        stages[days == day] = stage
    return stages


def find_coarse_dates(
    season: Season, flights: list[ProcessedFlight], max_pixel_size_m: float
) -> np.ndarray:
    """Return a mask of shape (dates, 1) of the segmented flights above `max_pixel_size_m`."""
    days = [f.day for f in flights if f.is_segmented and f.pixel_size_m > max_pixel_size_m]
    return np.isin(season.days, days)[:, None]


def mask_coarse_flight_stages(stages: GrowthStages, is_coarse: np.ndarray) -> GrowthStages:
    """Turn ``green`` into ``unknown`` where `is_coarse`, so that no disease is diagnosed there."""
    apparent, reported = (
        np.where(is_coarse & (values == "green"), "unknown", values)
        for values in (stages.apparent, stages.reported)
    )
    return replace(stages, apparent=apparent, reported=reported)
