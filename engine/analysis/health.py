"""Derives health class fractions from symptoms, and each plot's health index and vigour."""

import numpy as np

from ..core import (
    Columns,
    HealthClass,
    Message,
    Season,
    Symptom,
    build_class_lookup,
    compute_nan_quantile,
    divide_or_nan,
)
from ..extraction import ProcessedFlight
from .flight_checks import FLIGHT_FAULT_FLAGS, MAX_LOOKBACK_DAYS
from .growth_stages import GrowthStages
from .step_result import StepResult

#: The columns of the built-in plant classes, in the order of `HealthClass`.
CLASS_FRACTION_COLUMNS = tuple(f"share_{member.name.lower()}" for member in list(HealthClass)[1:])
MIN_GROUP_PLOT_COUNT = 3
#: A ratio to a lower median, which is close to that of soil, would be noise.
MIN_MEDIAN_HEALTH_INDEX = 0.1


def assess_health(
    season: Season, stages: GrowthStages, groups: list[np.ndarray], flights: list[ProcessedFlight]
) -> StepResult:
    """Compute class fractions and vigour by date, and summarise each plot by one date."""
    date_columns, date_flags = compute_class_fractions(season, stages.reported), {}
    if date_columns:
        date_flags["no_canopy"] = season["symptoms"][..., 1:].sum(axis=-1) < 1e-9
        is_discolored = date_columns["share_unknown"] > 0.05
        date_flags["stage_unknown"] = (stages.reported == "unknown") & is_discolored
    date_columns["relative_vigour"] = _compute_relative_vigor(season, groups)
    days_without_nir = [f.day for f in flights if f.is_segmented and not f.has_nir]
    is_estimated = np.isin(season.days, days_without_nir)
    date_flags["health_index_estimated"] = is_estimated[:, None]

    date_indices = choose_summary_dates(season, stages.reported, groups)
    summary_cells = date_indices, np.arange(season.plot_count)
    health_index = season["health_index_mean"][summary_cells]
    vigor = date_columns["relative_vigour"][summary_cells]
    is_known = ~np.isnan(health_index)
    is_unsegmented = bool(flights) and not any(flight.is_segmented for flight in flights)
    return StepResult(
        date_columns,
        date_flags,
        plot_columns={
            "health_index": health_index,
            "health_date": np.where(is_known, np.array(season.dates, object)[date_indices], ""),
            "relative_vigour": vigor,
        },
        plot_flags={
            "health_not_seen": ~is_known,
            "health_index_estimated": is_estimated[date_indices] & is_known,
            "vigour_not_comparable": is_known & np.isnan(vigor),
            "no_colour_or_nir_imagery": np.full(season.plot_count, is_unsegmented),
        },
        warnings=_build_stage_warnings(season, stages, flights, date_flags),
    )


def _build_stage_warnings(
    season: Season, stages: GrowthStages, flights: list[ProcessedFlight], date_flags: Columns
) -> list[Message]:
    is_faded = stages.unexplained_fading & ~np.isnan(season["health_index_mean"])
    if is_faded.any():
        return [
            Message(
                "fading_cause_unknown",
                "The crop loses greenness from {date}, and no sowing_date or harvest_date shows "
                "that it is old enough to ripen. The cause is reported as unknown, and health is "
                "that of the latest flight. If the crop is ripening, set those dates, or set that "
                "flight's stage to ripening.",
                date=season.dates[is_faded.any(axis=1).argmax()],
            )
        ]
    needs_stage = stages.is_undetermined and not any(f.has_user_classes for f in flights)
    if needs_stage and np.any(date_flags.get("stage_unknown", False)):
        return [
            Message(
                "growth_stage_unknown",
                "It cannot be determined whether the crop is ripening, so the cause of its yellow "
                "and brown parts is unknown. Set the flight's stage to green or ripening.",
            )
        ]
    return []


def _compute_relative_vigor(season: Season, groups: list[np.ndarray]) -> np.ndarray:
    """Divide the health index by the median of the plot's group in the same flight."""
    health_index = np.where(season["valid_fraction"] >= 0.5, season["health_index_mean"], np.nan)
    vigor = np.full(season.shape, np.nan)
    for group in groups:
        values = health_index[:, group]
        median, plot_count = compute_nan_quantile(values), (~np.isnan(values)).sum(axis=1)
        is_comparable = (plot_count >= MIN_GROUP_PLOT_COUNT) & (median >= MIN_MEDIAN_HEALTH_INDEX)
        vigor[:, group] = values / np.where(is_comparable, median, np.nan)[:, None]
    return vigor


def compute_class_fractions(season: Season, stages: np.ndarray) -> Columns:
    """Return each class's fraction of the canopy, or no columns if `season` has no symptoms.

    Args:
        season: Provides the area of each symptom.
        stages: Shape (dates, plots). The stage determines the class of each symptom.
    """
    if "symptoms" not in season.columns:
        return {}
    areas = np.zeros((*season.shape, len(HealthClass)))
    for stage in set(stages.flat):
        symptom_to_class = np.eye(len(HealthClass))[build_class_lookup(stage)[: len(Symptom)]]
        areas[stages == stage] = season["symptoms"][stages == stage] @ symptom_to_class
    fractions = divide_or_nan(areas, areas[..., 1:].sum(axis=-1, keepdims=True))
    return {name: fractions[..., value] for value, name in enumerate(CLASS_FRACTION_COLUMNS, 1)}


def choose_summary_dates(
    season: Season, stages: np.ndarray, groups: list[np.ndarray]
) -> np.ndarray:
    """Return each plot's date index for health: its group's last before ripening or harvest.

    A flight with one of `FLIGHT_FAULT_FLAGS` is replaced by a recent one without.
    """
    date_indices = np.zeros(season.plot_count, int)
    is_faulty = np.any([season.get_flag(name).any(axis=1) for name in FLIGHT_FAULT_FLAGS], axis=0)
    for group in groups:
        observed_fraction = (~np.isnan(season["health_index_mean"][:, group])).mean(axis=1)
        is_usable = observed_fraction >= observed_fraction.max() / 2
        is_standing = season.get_flag("harvested")[:, group].mean(axis=1) < 0.5
        candidates = np.flatnonzero(is_usable & is_standing & (stages[:, group[0]] != "ripening"))
        last_index = candidates[-1] if len(candidates) else is_usable.argmax()
        is_recent = season.days[candidates] >= season.days[last_index] - MAX_LOOKBACK_DAYS
        substitutes = candidates[is_recent & ~is_faulty[candidates]]
        date_indices[group] = max(substitutes, default=last_index)
    return date_indices
