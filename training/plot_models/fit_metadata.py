"""Builds a fitted model's metadata: ``fit.json`` for the engine and the model card for users."""

import datetime
from typing import Any

import numpy as np
from scipy import stats

from ...engine.analysis import GREENNESS_RANGES, INTERVAL_CONFIDENCE, UNIT_MISMATCH_FACTOR, Trial
from ...engine.inference import FitMetadata, SeasonYieldPrior, TrainingStudyRecord
from .nested_cv import NestedCVResult
from .training_data import PlotDataset

_MIN_SEASONS = 3
#: Ridge regression overfits to single flights, so it does not transfer to another season.
_TRANSFER_METHODS = ("line", "forest", "stgcn")
#: Expected shift of an index between seasons and cameras, as a fraction of its range from soil to
#: canopy.
_GREENNESS_TOLERANCE = 0.15
_CLAIMS = {
    "lodging": "Grades in the user's scale, validated within the studies of the fit only.",
    "yield": "Yield with 90% intervals in the studies of the fit. Elsewhere an index, until local "
    "yields or several seasons anchor its level.",
}


def format_day(day: int, is_dated: bool) -> str:
    """Format `day` as an ISO date if it is a date ordinal, or else as a day number."""
    return datetime.date.fromordinal(day).isoformat() if is_dated else f"day {day}"


def build_fit_metadata(
    dataset: PlotDataset,
    validation: NestedCVResult,
    weights: dict[str, float],
    date_weights: np.ndarray,
    is_weak: bool,
) -> FitMetadata:
    """Build the contents of ``fit.json``.

    Args:
        dataset: the training data.
        validation: the result of `run_nested_cv`.
        weights: the ensemble weight of each exported method.
        date_weights: the importance of each date of the timeline.
        is_weak: whether validation was hardly better than guessing.
    """
    stacking_model = validation.stacking_model
    transfer_methods = [n for n in validation.graphs if n in _TRANSFER_METHODS]
    crops = {(trial.study.crop or "").strip().casefold() for trial in dataset.trials}
    crop = (crops.pop() or None) if len(crops) == 1 else None
    return FitMetadata(
        target=dataset.request.target_column,
        min_target_value=dataset.targets.min(),
        crop=crop,
        feature_config=dataset.feature_config,
        weights=weights,
        offset=stacking_model.offset,
        transfer_weights={name: 1 / len(transfer_methods) for name in transfer_methods},
        date_weights=date_weights.tolist(),
        training_ranges=_compute_training_ranges(dataset),
        studies=[_build_study_record(dataset, validation, trial) for trial in dataset.trials],
        is_weak=is_weak,
        grade_mapping=stacking_model.grading,
        half_width=stacking_model.half_width,
        season_yield_prior=_estimate_season_yield_prior(dataset)
        if crop and not dataset.scale
        else None,
    )


def build_model_card(
    dataset: PlotDataset, fit: FitMetadata, metrics: dict[str, Any]
) -> dict[str, Any]:
    """Build the contents of ``card.json``, with `metrics` as its validation."""
    request, models = dataset.request, dataset.models
    has_masks = any(sensor != "table" for sensor in fit.feature_config.sensors)
    uses_lodging = request.task == "yield" and not request.lodging_column and "lodging" in models
    target = {"column": request.target_column, "unit": request.unit}
    if fit.grade_mapping:
        target |= {"scale": str(dataset.scale)}
    return {
        "task": request.task,
        "method": request.method,
        "claim": _CLAIMS[request.task],
        "target": target,
        "crop": fit.crop,
        "sensors": fit.feature_config.sensors,
        "weather": list(fit.feature_config.weather_statistics),
        "studies": [
            {
                "name": study.name,
                "plots": len(study.plot_ids),
                "dates": [format_day(day, study.is_dated) for day in study.days],
            }
            for study in fit.studies
        ],
        "trained_on": [
            *(study.name for study in fit.studies),
            *(models["encoder"].model_card["trained_on"] if "encoder" in models else []),
        ],
        "health_model": models["health"].identity if has_masks else None,
        "lodging_model": models["lodging"].identity if uses_lodging else None,
        "validation": metrics,
        "seed": request.seed,
    }


def _get_trial_mask(dataset: PlotDataset, trial: Trial) -> np.ndarray:
    group_indices = [
        index for index, group in enumerate(dataset.groups) if group.alignment.trial is trial
    ]
    return np.isin(dataset.group_indices, group_indices)


def _build_study_record(
    dataset: PlotDataset, validation: NestedCVResult, trial: Trial
) -> TrainingStudyRecord:
    groups = [group for group in dataset.groups if group.alignment.trial is trial]
    plot_indices = np.concatenate([g.plot_indices for g in groups])
    timeline_mapping = groups[0].alignment.timeline_mapping
    trial_mask = _get_trial_mask(dataset, trial)
    traits = [n for n in dataset.feature_config.traits if ":" in n]

    def get_fingerprint_values(name: str) -> np.ndarray:
        return trial.get_trait_values(name, plot_indices)[timeline_mapping.date_indices]

    # Prefer a plot mean of a band or an index: it depends on no mask, and so on no device.
    name = max(
        traits or dataset.feature_config.traits,
        key=lambda name: (name.endswith("_mean"), np.isfinite(get_fingerprint_values(name)).sum()),
    )
    return TrainingStudyRecord(
        name=trial.name,
        is_dated=trial.season.has_dates,
        days=trial.season.days[timeline_mapping.date_indices].tolist(),
        timeline_days=timeline_mapping.timeline_days.tolist(),
        plot_ids=[trial.plots.ids[plot] for plot in plot_indices],
        ground_truth=dataset.targets[trial_mask].tolist(),
        fingerprint_trait=name,
        fingerprint_values=[
            [None if np.isnan(value) else value for value in row]
            for row in get_fingerprint_values(name)
        ],
        out_of_fold_columns={
            name: values[trial_mask].tolist() for name, values in validation.out_of_fold.items()
        },
        fitted_values=validation.in_sample["lodging_score" if dataset.scale else "yield_pred"][
            trial_mask
        ].tolist(),
    )


def _compute_training_ranges(dataset: PlotDataset) -> dict[str, tuple[list[float], list[float]]]:
    """Return each trait's range over the training plots, widened by half on each side.

    A yield model's inputs are contrasts between plots, so only its greenness traits get a range.
    """
    traits = dataset.feature_config.traits
    spans = {
        n: np.ptp(GREENNESS_RANGES[index_name])
        for n in traits
        if (index_name := n.rpartition(":")[2]) in GREENNESS_RANGES
    }
    spans = {} if dataset.scale else spans
    ranges = {}
    for name in spans or traits:
        values = np.hstack(
            [g.alignment.interpolate_trait(name)[0][:, g.labeled_rows] for g in dataset.groups]
        )
        low, high = np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1)
        margin = np.maximum((high - low) / 2, _GREENNESS_TOLERANCE * spans.get(name, 0))
        if not np.isnan(margin).any():
            ranges[name] = (low - margin).tolist(), (high + margin).tolist()
    return ranges


def _estimate_season_yield_prior(dataset: PlotDataset) -> SeasonYieldPrior | None:
    """Return Student's t prediction interval for a plot in a new season, from yields alone."""
    seasons: list[tuple[set[int], list[float]]] = []
    for trial in dataset.trials:
        days = set(trial.season.days.tolist())
        yields = dataset.targets[_get_trial_mask(dataset, trial)].tolist()
        # Trials that share at least half of their flight dates count as one season.
        matching_seasons = [
            season_yields
            for season_days, season_yields in seasons
            if trial.season.has_dates and 2 * len(season_days & days) >= len(days)
        ]
        if matching_seasons:
            matching_seasons[0] += yields
        else:
            seasons.append((days, yields))
    if (season_count := len(seasons)) < _MIN_SEASONS:
        return None
    season_means = [np.mean(season_yields) for _, season_yields in seasons]
    within_variance = np.mean([np.var(season_yields) for _, season_yields in seasons])
    if max(season_means) > UNIT_MISMATCH_FACTOR * min(season_means):
        return None
    between_variance = np.var(season_means, ddof=1) * (1 + 1 / season_count)
    t_quantile = stats.t.ppf((1 + INTERVAL_CONFIDENCE) / 2, season_count - 1)
    return SeasonYieldPrior(
        mean=np.mean(season_means),
        standard_deviation=np.sqrt(within_variance),
        half_width=t_quantile * np.sqrt(between_variance + within_variance),
    )
