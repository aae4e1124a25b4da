"""Selects a model's inputs: the dates, traits and images that all of its studies have."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ...engine.analysis import (
    TimelineMapping,
    Trial,
    find_phenology_landmarks,
    find_preharvest_date_indices,
    map_flights_to_timeline,
    read_study_weather,
    select_integrated_trait,
)
from ...engine.core import (
    VEGETATION_INDICES,
    Message,
    StudyError,
    TableError,
    format_truncated_list,
    parse_band,
)
from ...engine.extraction import MAX_CHIP_SHAPES
from ...engine.inference import FeatureConfig, Timeline
from ...engine.inputs import WarningCallback, has_column
from .fit_request import FitRequest

#: Lodging shows in the last flights, and yield forms over the later part of the season.
_MAX_IMAGE_DATES = {"lodging": 6, "yield": 5}
_LEAKAGE_CORRELATION_THRESHOLD = 0.99


def build_feature_config(
    trials: list[Trial], targets: list[np.ndarray], request: FitRequest, warn: WarningCallback
) -> tuple[FeatureConfig, list[TimelineMapping]]:
    """Select the features that all `trials` share.

    Args:
        trials: the training studies.
        targets: for each trial, the ground truth of its plots, to detect target leakage.
        request: the task, the target column and the requested dates.
        warn: receives warnings about excluded data.

    Returns:
        The configuration, and for each trial the mapping of its flights to the model's timeline.
    """
    reference_trial = max(trials, key=lambda trial: np.ptp(trial.season.days))
    timeline, timeline_mappings = _build_timeline(trials, reference_trial, request.dates)
    usable = [
        _select_usable_traits(trial, trial_targets, timeline_mapping, request, warn)
        for trial, trial_targets, timeline_mapping in zip(
            trials, targets, timeline_mappings, strict=True
        )
    ]
    # Prefer a trait table's names: they also resolve to traits from imagery.
    candidates = min(usable, key=lambda names: not all(n.startswith("table:") for n in names))
    columns = [
        {t.find_trait_column(name) for name in names}
        for t, names in zip(trials, usable, strict=True)
    ]
    traits = [
        name
        for name in candidates
        if all(t.find_trait_column(name) in names for t, names in zip(trials, columns, strict=True))
    ]
    sensors = [
        s for s in reference_trial.study.sensors if all(s in t.study.sensors for t in trials)
    ]
    if not any(":" in name or name.startswith("height_") for name in traits):
        raise StudyError(
            "studies_share_no_trait",
            "{paths}: no trait was measured in all of these studies. Give studies with "
            "the same sensor, on dates that show the crop.",
            paths=format_truncated_list(t.path for t in trials),
        )
    if unshared_sensors := sorted(
        {s for t in trials for s in t.study.sensors} - {*sensors, "table"}
    ):
        warn(
            Message(
                "training_sensors_excluded",
                "Not every study has {sensors}, so the model does not use that data.",
                sensors=format_truncated_list(unshared_sensors),
            )
        )
    image_sensors = [
        sensor
        for sensor in MAX_CHIP_SHAPES
        if all(
            any(sensor in t.chip_paths.get(day, {}) for day in t.season.days[p.date_indices])
            for t, p in zip(trials, timeline_mappings, strict=True)
        )
    ]
    date_count, max_date_count = len(timeline.days), _MAX_IMAGE_DATES[request.task]
    first_index = (
        max(date_count - max_date_count, 0)
        if request.task == "lodging"
        else min(date_count // 3, max(date_count - max_date_count, 0))
    )
    image_date_indices = sorted(
        set(np.linspace(first_index, date_count - 1, max_date_count).round().astype(int).tolist())
    )
    feature_config = FeatureConfig(
        timeline=timeline,
        sensors=sensors,
        traits=traits,
        image_sensors=image_sensors,
        image_date_indices=image_date_indices if image_sensors else [],
    )
    if request.task == "yield":
        greenness_index = select_integrated_trait(reference_trial.season)
        has_greenness = any(name.endswith(f":{greenness_index}") for name in traits)
        weather = _compute_weather_statistics(trials, timeline_mappings, warn)
        additions = {
            "greenness_trait": greenness_index if has_greenness else None,
            "weather_statistics": weather,
        }
        feature_config = feature_config.model_copy(
            update=additions | {"lodging_column": request.lodging_column}
        )
    return feature_config, timeline_mappings


def _build_timeline(
    trials: list[Trial], reference_trial: Trial, requested_dates: Sequence[datetime.date]
) -> tuple[Timeline, list[TimelineMapping]]:
    """Use the reference trial's flight days that more than half of the trials cover."""
    requested_days = [date.toordinal() for date in requested_dates]
    if missing_dates := [
        d for d in requested_dates if not any(d.toordinal() in t.season.days for t in trials)
    ]:
        raise StudyError(
            "training_date_without_flight",
            "{path}: has no flight on {date}. Correct --date.",
            path=reference_trial.path,
            date=missing_dates[0],
        )

    def get_date_mask(trial: Trial, date_indices: np.ndarray) -> np.ndarray:
        date_mask = np.isin(trial.season.days[date_indices], requested_days) | (not requested_days)
        if not date_mask.any():
            raise StudyError(
                "training_no_preharvest_flight",
                "{path}: has no usable flight before harvest. Check the dates.",
                path=trial.path,
            )
        return date_mask

    date_indices = find_preharvest_date_indices(reference_trial)
    reference_days = reference_trial.season.days[date_indices]
    timeline = Timeline(
        days=reference_days.tolist() or [0],
        is_dated=reference_trial.season.has_dates,
        landmarks=find_phenology_landmarks(reference_trial),
    )
    timeline_mappings = []
    for trial in trials:
        mapping = (
            TimelineMapping(date_indices, reference_days.astype(float))
            if trial is reference_trial
            else map_flights_to_timeline(trial, timeline, reference_trial.path)
        )
        date_mask = get_date_mask(trial, mapping.date_indices)
        timeline_mappings.append(
            replace(
                mapping,
                date_indices=mapping.date_indices[date_mask],
                timeline_days=mapping.timeline_days[date_mask],
            )
        )
    reference_days = reference_days[get_date_mask(reference_trial, date_indices)]
    is_covered = np.array(
        [
            timeline_mapping.covers_days(reference_days.tolist())
            for timeline_mapping in timeline_mappings
        ]
    )
    shared_days = reference_days[is_covered_by_majority := is_covered.mean(axis=0) > 0.5]
    if not is_covered[:, is_covered_by_majority].any(axis=1).all():
        raise StudyError(
            "studies_share_no_growth_stage",
            "{paths}: the studies were flown at different growth stages. Check their "
            "sowing dates, or fit a model for each.",
            paths=format_truncated_list(t.path for t in trials),
        )
    return timeline.model_copy(update={"days": shared_days.tolist()}), timeline_mappings


def _select_usable_traits(
    trial: Trial,
    targets: np.ndarray,
    timeline_mapping: TimelineMapping,
    request: FitRequest,
    warn: WarningCallback,
) -> list[str]:
    """List the measured traits, except table columns with design or harvest data."""
    plot_indices, field_book = np.arange(len(trial.plots.ids)), trial.study.field_book
    ground_truth_columns = [
        request.target_column,
        request.lodging_column,
        field_book.row,
        field_book.column,
        field_book.block,
    ]
    ground_truth_columns += [
        field_book.replicate,
        field_book.genotype,
        *trial.plots.attributes.columns,
    ]
    usable, excluded, unchecked = [], [], []
    for name in trial.feature_traits:
        values = trial.get_trait_values(name, plot_indices)
        if np.isnan(values[timeline_mapping.date_indices]).all():
            continue
        role, _, column_name = name.rpartition(":")
        stem = column_name.removesuffix("_mean")
        if role == "table" and has_column([request.target_column], stem.removeprefix("table_")):
            continue
        if role == "table" and not (
            stem in VEGETATION_INDICES or parse_band(stem) or stem.startswith("fod_")
        ):
            low, high = np.fmin.reduce(values), np.fmax.reduce(values)
            has_repeated_values = (~np.isnan(values)).sum(axis=0) > 1
            correlations = pd.DataFrame({"trait": high, "target": targets}).corr("spearman")
            if (
                has_column(
                    map(str, filter(None, ground_truth_columns)), column_name.removeprefix("table_")
                )
                or (has_repeated_values.any() and (low == high)[has_repeated_values].all())
                or abs(correlations.iloc[0, 1]) > _LEAKAGE_CORRELATION_THRESHOLD
            ):
                excluded.append(column_name)
                continue
            unchecked += [column_name] * (not has_repeated_values.any())
        usable.append(name)
    source_path = (
        trial.ground_truth.trait_table.spec.path if trial.ground_truth.trait_table else trial.path
    )
    if not usable:
        raise TableError(
            "training_traits_missing",
            "{path}: has no trait to train on. Add bands or indices.",
            path=source_path,
        )
    if excluded:
        warn(
            Message(
                "ground_truth_columns_excluded",
                "{path}: these columns are field notes, not image traits, and are excluded "
                "from training: {columns}.",
                path=source_path,
                columns=format_truncated_list(excluded),
            )
        )
    if unchecked:
        warn(
            Message(
                "table_columns_assumed_traits",
                "{path}: these columns are used as traits: {columns}. Remove any that were "
                "measured at harvest.",
                path=source_path,
                columns=format_truncated_list(unchecked),
            )
        )
    return usable


def _compute_weather_statistics(
    trials: list[Trial], timeline_mappings: list[TimelineMapping], warn: WarningCallback
) -> dict[str, tuple[float, float]]:
    """Return mean and standard deviation of the variables that all trials have and that vary."""
    table = pd.DataFrame(map(read_study_weather, trials, timeline_mappings, strict=True)).dropna(
        axis=1
    )
    table = table.loc[:, table.nunique() > 1]
    if table.empty and any(trial.study.weather for trial in trials):
        warn(
            Message(
                "training_weather_unused",
                "Weather is not used: it requires several studies with the same weather columns.",
            )
        )
    return {str(name): (column.mean(), column.std()) for name, column in table.items()}
