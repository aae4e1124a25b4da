"""Loads the labelled plots of one or more studies, with their features."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
import shapely

from ...engine.analysis import (
    ENCODER_GRAPH,
    MIN_YIELD_INDEX_PLOTS,
    UNIT_MISMATCH_FACTOR,
    AlignedTrial,
    ModelFeatures,
    TimelineMapping,
    Trial,
    align_observed_groups,
    build_lodging_features,
    build_lodging_input,
    build_weather_input,
    build_yield_features,
)
from ...engine.core import (
    Message,
    ModelError,
    Progress,
    StudyError,
    SubtaskProgress,
    TableError,
    format_truncated_list,
)
from ...engine.extraction import FlightCache
from ...engine.inference import BUNDLED_MODELS_DIRECTORY, FeatureConfig, Model, read_model
from ...engine.inputs import WarningCallback, read_numeric_column, read_yields, warn_excluded_values
from ...engine.pipeline import Job, configure_raster_io
from ..folds import assign_spatial_folds, assign_strip_folds
from .feature_config import build_feature_config
from .fit_request import FitRequest
from .grade_scales import LodgingScale

EXTRACTION_PROGRESS_END = 0.4


@dataclass(frozen=True)
class PlotGroup:
    """Plots that are modelled together: a study for lodging, or one of its groups for yield."""

    alignment: AlignedTrial
    features: ModelFeatures
    #: The indices into `alignment.plot_indices` that have ground truth, and its values.
    labeled_rows: np.ndarray
    targets: np.ndarray

    @property
    def plot_indices(self) -> np.ndarray:
        return self.alignment.plot_indices[self.labeled_rows]


@dataclass(frozen=True)
class PlotDataset:
    """The training data. Its arrays have one row per labelled plot, ordered by group."""

    request: FitRequest
    feature_config: FeatureConfig
    groups: list[PlotGroup]
    #: The models that produced the features, by task.
    models: dict[str, Model]
    scale: LodgingScale | None = None

    @cached_property
    def targets(self) -> np.ndarray:
        return np.concatenate([group.targets for group in self.groups])

    @cached_property
    def group_indices(self) -> np.ndarray:
        return np.repeat(
            np.arange(len(self.groups)), [len(group.labeled_rows) for group in self.groups]
        )

    @cached_property
    def grades(self) -> np.ndarray:
        assert self.scale
        return self.scale.to_grades(self.targets)

    @property
    def trials(self) -> list[Trial]:
        return list({id(g.alignment.trial): g.alignment.trial for g in self.groups}.values())

    def assign_folds(self, training_mask: np.ndarray | None = None) -> np.ndarray:
        """Return each plot's fold index, or -1 outside `training_mask` (by default all plots)."""
        training_mask = np.ones(len(self.targets), bool) if training_mask is None else training_mask
        layout = np.concatenate(
            [g.alignment.trial.plots.layout[g.plot_indices] for g in self.groups]
        )
        folds = np.full(len(training_mask), -1)
        if self.scale:
            # Lodging is patchy, so one strip could hold all lodged plots. Use stratified blocks.
            centers, order = shapely.centroid(layout), np.arange(len(training_mask))
            x, y = (
                (order, 0)
                if shapely.is_missing(centers).any()
                else (shapely.get_x(centers), shapely.get_y(centers))
            )
            is_lodged = self.grades > self.grades[training_mask].min()
            units = {"site": self.group_indices, "unit": order, "x": x, "y": y, "label": is_lodged}
            folds[training_mask] = assign_spatial_folds(
                pd.DataFrame(units)[training_mask], self.request.seed
            )
            return folds
        for group_index, group in enumerate(self.groups):
            in_group = (self.group_indices == group_index) & training_mask
            traits = group.features.temporal_features["traits"][
                group.labeled_rows[training_mask[self.group_indices == group_index]]
            ]
            folds[in_group] = assign_strip_folds(layout[in_group], traits)
        return folds


def load_plot_dataset(request: FitRequest, progress: Progress) -> PlotDataset:
    """Extract the features of the studies of `request`, and join their ground truth.

    Raises:
        PlotSightError: if the studies are incompatible or have too little ground truth.
    """
    paths, warn = [path.resolve() for path in request.study_paths], progress.warning
    if len(set(paths)) < len(paths):
        raise StudyError(
            "training_study_repeated",
            "{paths}: a study is given twice. Give each study once.",
            paths=format_truncated_list(request.study_paths),
        )
    scale = LodgingScale.parse(request.scale) if request.scale else None
    cache, progress_fraction = FlightCache(), EXTRACTION_PROGRESS_END / len(paths)
    jobs = [
        Job.from_file(path, model_paths=request.model_paths, device=request.device)
        for path in paths
    ]
    for job_index, job in enumerate(jobs):
        job.progress = SubtaskProgress(progress, progress_fraction * job_index, progress_fraction)
        job.load_inputs()
    models = jobs[0].models.by_task
    if (model := models.get(request.task)) and model.path in request.model_paths:
        raise ModelError(
            "input_model_has_same_task",
            "{path}: is itself a model from 'train {task}', so it cannot be an input. "
            "Remove it from --model.",
            path=model.path,
            task=request.task,
        )
    for job in jobs:
        for column in filter(None, (request.target_column, request.lodging_column)):
            # fail on a mistyped column before the slow extraction
            job.ground_truth.get_text_column(column)
    with configure_raster_io():
        trials = [job.build_trial(cache) for job in jobs]
    cache.evict_old_entries()

    if request.task == "yield":
        targets = [read_yields(trial.ground_truth, request.target_column, warn) for trial in trials]
    else:
        scale, targets = _read_scores(trials, request, scale, warn)
    for trial, trial_targets in zip(trials, targets, strict=True):
        if np.isnan(trial_targets).all():
            raise TableError(
                "target_column_empty",
                "{path}: column {column} has no value to train on. Fill it in, or leave this "
                "study out.",
                path=trial.ground_truth.source_path,
                column=request.target_column,
            )
    medians = [np.nanmedian(values) for values in targets]
    if scale is None and max(medians) > UNIT_MISMATCH_FACTOR * min(medians) > 0:
        warn(
            Message(
                "study_yield_units_differ",
                "The studies' median yields are {medians}, so their units or crops seem to "
                "differ. Each study keeps its own unit.",
                medians=format_truncated_list(f"{median:.3g}" for median in medians),
            )
        )
    progress.update(EXTRACTION_PROGRESS_END, Message("building_features", "Building features"))
    feature_config, timeline_mappings = build_feature_config(trials, targets, request, warn)
    if feature_config.image_sensors and request.task == "lodging":
        models = models | {
            "encoder": read_model(BUNDLED_MODELS_DIRECTORY / "encoder.zip", ["encoder"])
        }
    dataset = PlotDataset(request, feature_config, [], models, scale)
    build_groups = _build_yield_groups if request.task == "yield" else _build_lodging_groups
    parts = zip(trials, timeline_mappings, targets, strict=True)
    dataset = replace(
        dataset, groups=[g for part in parts for g in build_groups(dataset, *part, warn)]
    )
    _check_sample_size(dataset, trials)
    return dataset


def _read_scores(
    trials: list[Trial], request: FitRequest, scale: LodgingScale | None, warn: WarningCallback
) -> tuple[LodgingScale, list[np.ndarray]]:
    targets = [
        read_numeric_column(trial.ground_truth, request.target_column, warn) for trial in trials
    ]
    if scale is None:
        scale = LodgingScale.from_scores(np.concatenate(targets))
        study_scales = [
            LodgingScale.from_scores(scores) for scores in targets if (scores > 1).any()
        ]
        if len({study_scale.high == 100 for study_scale in study_scales}) > 1:
            raise TableError(
                "lodging_scales_differ",
                "{paths}: column {column} seems to be on several scales ({scales}). Convert "
                "the scores, or name one scale with --scale.",
                paths=format_truncated_list(t.ground_truth.source_path for t in trials),
                column=request.target_column,
                scales=format_truncated_list(study_scales),
            )
    for trial, scores in zip(trials, targets, strict=True):
        if (scores % 1 > 0).any() and not (scores > 1).any() and scale.low == 0:
            raise TableError(
                "lodging_scores_are_fractions",
                "{path}: column {column} holds values from 0 to 1. Write them as percent, from 0 "
                "to 100.",
                path=trial.ground_truth.source_path,
                column=request.target_column,
            )
        is_outside_scale = ~np.isnan(scores) & ~scale.contains(scores)
        reason = (
            Message("values_outside_scale", "are outside the scale {scale}", scale=scale)
            if request.scale
            else Message(
                "values_outside_inferred_scale",
                "are outside the scale {scale} (name another with --scale)",
                scale=scale,
            )
        )
        warn_excluded_values(
            trial.ground_truth, request.target_column, is_outside_scale, scores, reason, warn
        )
        scores[is_outside_scale] = np.nan
    return scale, targets


def _build_lodging_groups(
    dataset: PlotDataset,
    trial: Trial,
    timeline_mapping: TimelineMapping,
    scores: np.ndarray,
    warn: WarningCallback,
) -> list[PlotGroup]:
    alignment = AlignedTrial(
        trial, np.arange(len(scores)), timeline_mapping, dataset.feature_config, False
    )
    encoder = dataset.models.get("encoder")
    features = build_lodging_features(
        alignment, encoder.load_network(ENCODER_GRAPH, "cpu") if encoder else None
    )
    # Lodging appears late, so exclude plots that only the early flights cover.
    is_observed = alignment.observed_mask[:, len(alignment.days) // 2 :].any(axis=1)
    _warn_unobserved_plots(trial, np.flatnonzero(~is_observed & ~np.isnan(scores)), warn)
    rows = np.flatnonzero(is_observed & ~np.isnan(scores))
    return [PlotGroup(alignment, features, rows, scores[rows])] if len(rows) else []


def _build_yield_groups(
    dataset: PlotDataset,
    trial: Trial,
    timeline_mapping: TimelineMapping,
    yields: np.ndarray,
    warn: WarningCallback,
) -> list[PlotGroup]:
    feature_config, groups, excluded_count = dataset.feature_config, [], 0
    lodging = build_lodging_input(trial, feature_config, "lodging" in dataset.models, warn)
    weather = build_weather_input(trial, timeline_mapping, feature_config)
    alignments = align_observed_groups(trial, timeline_mapping, feature_config)
    for alignment in alignments:
        rows = np.flatnonzero(~np.isnan(yields[alignment.plot_indices]))
        targets = yields[alignment.plot_indices[rows]]
        if len(rows) >= MIN_YIELD_INDEX_PLOTS and np.ptp(targets):
            groups.append(
                PlotGroup(
                    alignment, build_yield_features(alignment, lodging, weather), rows, targets
                )
            )
        else:
            excluded_count += len(rows)
    observed_indices = np.concatenate([alignment.plot_indices for alignment in alignments])
    _warn_unobserved_plots(
        trial, np.setdiff1d(np.flatnonzero(~np.isnan(yields)), observed_indices), warn
    )
    if excluded_count:
        warn(
            Message(
                "yield_groups_too_small",
                "{path}: {yield_count} yields are excluded, because their groups have fewer "
                "than {min_count} yields, or only equal ones.",
                path=trial.path,
                yield_count=excluded_count,
                min_count=MIN_YIELD_INDEX_PLOTS,
            )
        )
    return groups


def _warn_unobserved_plots(trial: Trial, plot_indices: np.ndarray, warn: WarningCallback) -> None:
    if len(plot_indices):
        ids = format_truncated_list(trial.plots.ids[plot] for plot in plot_indices)
        warn(
            Message(
                "training_plots_unobserved",
                "{path}: the imagery does not cover these plots, so their ground truth is "
                "excluded: {plot_ids}.",
                path=trial.path,
                plot_ids=ids,
            )
        )


def _check_sample_size(dataset: PlotDataset, trials: list[Trial]) -> None:
    source_paths = format_truncated_list(trial.ground_truth.source_path for trial in trials)
    target = dataset.request.target_column
    if not dataset.groups or len(dataset.targets) < MIN_YIELD_INDEX_PLOTS:
        if dataset.request.task == "yield":
            raise TableError(
                "too_few_yields",
                "{paths}: training needs {column} for at least {min_count} plots of one group"
                " that the imagery covers, and the values must not all be equal. Add values.",
                paths=source_paths,
                column=target,
                min_count=MIN_YIELD_INDEX_PLOTS,
            )
        raise TableError(
            "too_few_lodging_scores",
            "{paths}: training needs {column} for at least {min_count} plots that the "
            "imagery covers, and the values must not all be equal. Add values.",
            paths=source_paths,
            column=target,
            min_count=MIN_YIELD_INDEX_PLOTS,
        )
    if dataset.scale and len(set(dataset.grades)) < 2:
        raise TableError(
            "single_lodging_grade",
            "{paths}: every value of {column} is {grade:g}. Score some plots of another grade.",
            paths=source_paths,
            column=target,
            grade=dataset.grades[0],
        )
