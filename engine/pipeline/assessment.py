"""Calls the analysis steps, and merges their results into immutable tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
import shapely

from ..analysis import (
    FADING_FLAG,
    FLIGHT_FAULT_FLAGS,
    GrowthStages,
    StepResult,
    assess_health,
    assess_lodging,
    check_fine_tuned_model,
    check_flights,
    compute_class_fractions,
    compute_fine_tuned_mask,
    compute_user_class_fractions,
    determine_growth_stages,
    find_coarse_dates,
    mask_coarse_flight_stages,
    predict_plot_classes,
)
from ..core import Columns, Message, Season, freeze_columns, get_flag, get_trait
from ..extraction import PROFILES_COLUMN, ProcessedFlight, exclude_alleys
from ..imagery import TRAIT_ROLES
from ..inference import Model
from ..inputs import Plots, Study

#: A plot gets each of these flags if any of its dates has it.
_PROPAGATED_FLAGS = (
    "no_data",
    "partial_data",
    "smaller_than_a_pixel",
    "unknown_scale",
    *FLIGHT_FAULT_FLAGS,
    "too_coarse_for_symptoms",
    "stage_unknown",
    FADING_FLAG,
    "health_not_calibrated",
    "height_unknown",
    "dsm_unreliable",
    "harvested",
)


@dataclass(frozen=True)
class SeasonAssessment:
    """The merged results of analysis steps. Columns and flags are written in order of merging."""

    flights: list[ProcessedFlight]
    season: Season
    stages: GrowthStages
    #: Shape (dates, plots): where a fine-tuned model's classes replace the built-in ones.
    fine_tuned_mask: np.ndarray
    #: By day, the plot outlines without their alleys; see `exclude_alleys`.
    crop_outlines: Mapping[int, np.ndarray] = field(default_factory=dict)
    plot_columns: Mapping[str, np.ndarray] = field(default_factory=dict)
    plot_flags: Mapping[str, np.ndarray] = field(default_factory=dict)
    warnings: tuple[Message, ...] = ()

    def merge(self, result: StepResult) -> Self:
        """Return an assessment that includes `result`. An undeclared name in it raises."""
        for name in result.plot_columns:
            get_trait(name)
        for name in result.plot_flags:
            get_flag(name)
        return replace(
            self,
            season=self.season.merge(result.date_columns, result.date_flags),
            plot_columns=freeze_columns({**self.plot_columns, **result.plot_columns}),
            plot_flags=freeze_columns({**self.plot_flags, **result.plot_flags}),
            warnings=(*self.warnings, *result.warnings),
        )

    def replace_lodging(self, result: StepResult) -> Self:
        """Replace the plots' height-based lodging, so that no column mixes two scales."""
        flags = {k: v for k, v in self.plot_flags.items() if not k.startswith("lodging_")}
        return replace(self, plot_flags=flags).merge(result)

    def collect_plot_flags(self) -> Columns:
        """Return all flags of ``plots.csv``."""
        propagated = {name: self.season.get_flag(name).any(axis=0) for name in _PROPAGATED_FLAGS}
        is_traits_only = np.full(self.season.plot_count, "yield_index" not in self.plot_columns)
        return {**propagated, **self.plot_flags, "traits_only": is_traits_only}


def build_season(
    flights: list[ProcessedFlight],
    table_columns_by_day: dict[int, Columns],
    plot_count: int,
    has_dates: bool,
) -> Season:
    """Join the flights and the trait table, and flag missing data."""
    columns_by_day = {
        flight.day: {k: v for k, v in flight.traits.columns.items() if k != PROFILES_COLUMN}
        for flight in flights
    }
    for day, columns in table_columns_by_day.items():
        columns_by_day.setdefault(day, {}).update({f"table:{k}": v for k, v in columns.items()})
    season = Season.from_daily_columns(columns_by_day, plot_count, has_dates)
    coverage = [
        season[f"{prefix}valid_fraction"] for prefix in ("", *(f"{role}_" for role in TRAIT_ROLES))
    ]
    is_unobserved = np.fmax.reduce(coverage) == 0
    flags = {
        "no_data": is_unobserved,
        "partial_data": (np.fmin.reduce(coverage) < 0.95) & ~is_unobserved,
    }
    for flight in flights:
        pixel_count = shapely.area(flight.outlines)
        flight_flags = {
            **dict.fromkeys(sorted(flight.flags), True),
            "smaller_than_a_pixel": (pixel_count > 0) & (pixel_count < 1),
            "no_colour_or_nir_imagery": not flight.is_segmented,
        }
        for name, mask in flight_flags.items():
            flags.setdefault(name, np.zeros(season.shape, bool))[season.days == flight.day] = mask
    return season.merge(flags=flags)


def assess_model_inputs(
    study: Study,
    plots: Plots,
    flights: list[ProcessedFlight],
    season: Season,
    health_model: Model | None,
) -> SeasonAssessment:
    """Compute what lodging and yield models read: stages, height-based lodging, class fractions.

    Args:
        study: Provides the dates and the stated stages.
        plots: Provides the groups.
        flights: The flights that `season` was built from.
        season: The result of `build_season`.
        health_model: The model that segmented `flights`, or None in a traits-only run.
    """
    stages = determine_growth_stages(study, season, plots)
    lodging = assess_lodging(
        season, plots.groups, stages.apparent == "ripening", study.harvest_date
    )
    assessment = (
        SeasonAssessment(flights, season, stages, np.zeros(season.shape, bool))
        .merge(check_flights(season))
        .merge(StepResult(date_flags={FADING_FLAG: stages.unexplained_fading}))
        .merge(lodging)
    )
    if health_model is None:
        return assessment
    max_pixel_size_m = health_model.model_card.get("coarsest_pixel_m", np.inf)
    is_coarse = find_coarse_dates(season, flights, max_pixel_size_m)
    stages, mask = mask_coarse_flight_stages(stages, is_coarse), assessment.fine_tuned_mask
    if health_model.fine_tuning:
        mask = compute_fine_tuned_mask(health_model.fine_tuning, season, stages.apparent, flights)
    return replace(assessment, stages=stages, fine_tuned_mask=mask).merge(
        StepResult(
            date_columns=compute_class_fractions(season, stages.apparent),
            date_flags={"too_coarse_for_symptoms": is_coarse & ~mask},
        )
    )


def assess_reported_health(
    assessment: SeasonAssessment, plots: Plots, model: Model
) -> SeasonAssessment:
    """Return `assessment` with the health columns of the result tables.

    They differ from the model inputs of the same names: alleys are excluded, the reported stages
    apply, and a fine-tuned `model` replaces the built-in classes.
    """
    flights, mask = assessment.flights, assessment.fine_tuned_mask
    columns, crop_outlines = exclude_alleys(assessment.season, flights, plots.groups)
    assessment = replace(assessment, crop_outlines=crop_outlines).merge(StepResult(columns))
    assessment = assessment.merge(
        assess_health(assessment.season, assessment.stages, plots.groups, flights)
    )
    if not (fine_tuning := model.fine_tuning):
        return assessment
    season = assessment.season
    assessment = assessment.merge(compute_user_class_fractions(fine_tuning, season, mask))
    if fine_tuning.label_type == "plots":
        assessment = assessment.merge(
            predict_plot_classes(fine_tuning, season, mask, model.held_out, plots.ids)
        )
    return assessment.merge(check_fine_tuned_model(model, season, mask, flights))
