"""Predicts a yield index with a fitted model, and yield wherever its level can be calibrated."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...core import Columns, Message, ModelError
from ...inference import FeatureConfig, FitMetadata
from ...inputs import WarningCallback, read_numeric_column, read_yields
from ..step_result import StepResult
from ..yield_index import MIN_YIELD_INDEX_PLOTS, standardize_yield_index
from .alignment import AlignedTrial
from .ensemble import EnsemblePredictor, find_training_plots
from .features import build_weather_input, build_yield_features
from .lodging_prediction import BASIS_MODEL, BASIS_OUT_OF_FOLD
from .timeline import TimelineMapping
from .trial import Trial

BASIS_LOCAL_YIELDS, BASIS_SEASONS = "local_yields", "seasons"
INTERVAL_CONFIDENCE = 0.9
#: Yield levels that differ by more than this factor indicate different units, not seasons.
UNIT_MISMATCH_FACTOR = 5
#: The interval's half-width for an unobserved plot, in standard deviations of yield.
_PRIOR_HALF_WIDTH = 1.645
_MIN_YIELD_COVERAGE = 0.15
#: A group needs this many training plots to take its yield level from them.
_MIN_TRAINING_PLOTS = 3
#: The minimum correlation between the current and the stored predictions for training plots.
_MIN_UNCHANGED_CORRELATION = 0.9


def compute_conformal_half_width(residuals: np.ndarray) -> float:
    """Return the bound on a new plot's absolute error, with `INTERVAL_CONFIDENCE` coverage."""
    rank = int(np.ceil((len(residuals) + 1) * INTERVAL_CONFIDENCE))
    return float(np.sort(abs(residuals))[min(rank, len(residuals)) - 1])


def build_lodging_input(
    trial: Trial, feature_config: FeatureConfig, has_lodging_model: bool, warn: WarningCallback
) -> np.ndarray:
    """Return measured lodging, a lodging model's score, or else the worst height-based score."""
    if feature_config.lodging_column:
        return read_numeric_column(trial.ground_truth, feature_config.lodging_column, warn)
    if has_lodging_model:
        return trial.plot_columns["lodging_score"]
    return np.fmax.reduce(trial.season["lodging_score"])


def align_observed_groups(
    trial: Trial, mapping: TimelineMapping, feature_config: FeatureConfig
) -> list[AlignedTrial]:
    """Align each group, without the plots that no flight observed."""

    def align_plots(plot_indices: np.ndarray) -> AlignedTrial:
        return AlignedTrial(trial, plot_indices, mapping, feature_config, exclude_harvested=True)

    return [align_plots(g[align_plots(g).ever_observed_mask]) for g in trial.plots.groups]


@dataclass
class _YieldEstimate:
    """One group's yields, with one element for each plot."""

    value: np.ndarray
    half_width: np.ndarray
    basis: np.ndarray

    @classmethod
    def from_predictions(cls, value: np.ndarray, half_width: float, basis: str) -> Self:
        return cls(value, np.full(len(value), half_width), np.full(len(value), basis, object))


def predict_yield(ensemble: EnsemblePredictor, trial: Trial) -> StepResult:
    """Return each plot's yield index, and its yield with an interval if its group has a level.

    The level comes from the group's training plots, its measured yields or the training seasons,
    in that order of preference.
    """
    fit, plot_count = ensemble.fit_metadata, len(trial.plots.ids)
    mapping = ensemble.map_trial_to_timeline(trial)
    warnings: list[Message] = []
    has_lodging_model = bool(ensemble.model.model_card.get("lodging_model"))
    lodging = build_lodging_input(trial, fit.feature_config, has_lodging_model, warnings.append)
    weather = build_weather_input(trial, mapping, fit.feature_config)
    training_indices, stored_columns = find_training_plots(trial, mapping)
    measured = _read_local_yields(fit, trial, mapping, warnings.append)
    yield_index, value, half_width = np.full((3, plot_count), np.nan)
    basis = np.full(plot_count, "", object)
    is_in_small_group, is_out_of_distribution = np.zeros((2, plot_count), bool)

    for alignment in align_observed_groups(trial, mapping, fit.feature_config):
        group = alignment.plot_indices
        if len(group) < MIN_YIELD_INDEX_PLOTS:
            is_in_small_group[group] = True
            continue
        inputs = build_yield_features(alignment, lodging, weather).build_network_inputs()
        prediction = ensemble(inputs, mapping)
        coverage = ensemble.compute_coverage(alignment)
        is_out_of_distribution[group] = ensemble.detect_out_of_distribution(alignment)
        missed_date_count = (~alignment.observed_mask).sum(axis=1)
        is_reported = (coverage >= _MIN_YIELD_COVERAGE) | (missed_date_count <= 1)
        is_reported |= np.isin(group, training_indices)
        _, training_rows, stored_rows = np.intersect1d(group, training_indices, return_indices=True)
        prior, estimate = fit.season_yield_prior, None
        if len(training_rows) >= _MIN_TRAINING_PLOTS:
            stored = {name: values[stored_rows] for name, values in stored_columns.items()}
            estimate = _estimate_for_training_study(
                ensemble, prediction, coverage, training_rows, stored
            )
            # A training plot's index must be out of fold too.
            prediction = estimate.value / stored["spread"].mean()
        elif (is_reported & ~np.isnan(measured[group])).sum() >= MIN_YIELD_INDEX_PLOTS:
            local_yields = np.where(is_reported, measured[group], np.nan)
            estimate = _calibrate_to_local_yields(prediction, local_yields)
        elif prior and trial.study.crop and is_out_of_distribution[group].mean() < 0.5:
            estimate = _YieldEstimate.from_predictions(
                prior.mean + prior.standard_deviation * prediction, prior.half_width, BASIS_SEASONS
            )
        reported_indices = group[is_reported]
        if estimate:
            value[reported_indices] = estimate.value[is_reported]
            basis[reported_indices] = estimate.basis[is_reported]
            half_width[reported_indices] = estimate.half_width[is_reported]
        if is_reported.any():
            yield_index[reported_indices] = standardize_yield_index(prediction[is_reported])

    has_index = ~np.isnan(yield_index)
    is_uncalibrated = has_index & np.isnan(value)
    is_out_of_distribution &= has_index
    local_predictions = value[basis == BASIS_LOCAL_YIELDS]
    warnings += _build_calibration_warnings(fit, trial, is_uncalibrated.sum(), local_predictions)
    # A yield is never negative, but a target that is a deviation from a trial's mean may be.
    floor = 0 if fit.min_target_value >= 0 else -np.inf
    return StepResult(
        plot_columns={
            "yield_index": yield_index,
            "yield_pred": value.clip(floor),
            "yield_low": (value - half_width).clip(floor),
            "yield_high": (value + half_width).clip(floor),
            "yield_basis": basis,
        },
        plot_flags={
            "yield_too_few_plots": is_in_small_group,
            "yield_not_seen": ~has_index & ~is_in_small_group,
            "yield_not_calibrated": is_uncalibrated,
            "yield_imagery_unlike": is_out_of_distribution,
            "yield_model_weak": np.full(plot_count, fit.is_weak),
        },
        warnings=warnings + ensemble.build_warnings(is_out_of_distribution),
    )


def _read_local_yields(
    fit: FitMetadata, trial: Trial, mapping: TimelineMapping, warn: WarningCallback
) -> np.ndarray:
    """Return the study's measured yields; NaN if a reused plot layer holds another season's."""
    no_yields = np.full(len(trial.plots.ids), np.nan)
    if not trial.ground_truth.has_column(fit.target):
        return no_yields
    yields = read_yields(trial.ground_truth, fit.target, warn)
    yield_by_id = {k: v for k, v in zip(trial.plots.ids, yields, strict=True) if not np.isnan(v)}
    for study in fit.studies:
        is_copy = [
            np.isclose(yield_by_id[plot_id], stored_yield)
            for plot_id, stored_yield in zip(study.plot_ids, study.ground_truth, strict=True)
            if plot_id in yield_by_id
        ]
        if study is not mapping.training_study and sum(is_copy) > max(2, len(is_copy) / 2):
            warn(
                Message(
                    "yields_from_other_season",
                    "{path}: column {column} holds the yields of {training_study}, which had other "
                    "imagery, so it is not used. Replace them with this season's yields.",
                    path=trial.ground_truth.source_path,
                    column=fit.target,
                    training_study=study.name,
                )
            )
            return no_yields
    return yields


def _build_calibration_warnings(
    fit: FitMetadata, trial: Trial, uncalibrated_count: int, local_predictions: np.ndarray
) -> list[Message]:
    """`local_predictions` are those that were calibrated to this study's measured yields."""
    warnings = []
    if uncalibrated_count:
        warnings.append(
            Message(
                "yield_level_unknown",
                "{study}: {plot_count} plots get a yield index but no yield, because the yield "
                "level does not transfer to another site, season or group. For yields, fill in the "
                "column {column} for {min_plot_count} or more plots of each group.",
                study=trial.label,
                plot_count=uncalibrated_count,
                column=fit.target,
                min_plot_count=MIN_YIELD_INDEX_PLOTS,
            )
        )
    medians = [np.median(study.fitted_values) for study in fit.studies]
    low, high = min(medians) / UNIT_MISMATCH_FACTOR, max(medians) * UNIT_MISMATCH_FACTOR
    is_comparable = local_predictions.size and fit.min_target_value > 0
    if is_comparable and not low < np.median(local_predictions) < high:
        warnings.append(
            Message(
                "local_yield_unit_mismatch",
                "{path}: column {column} seems to be in another unit than the model's. The "
                "predictions are in the unit of that column, regardless of their label.",
                path=trial.ground_truth.source_path,
                column=fit.target,
            )
        )
    return warnings


def _estimate_for_training_study(
    ensemble: EnsemblePredictor,
    prediction: np.ndarray,
    coverage: np.ndarray,
    training_rows: np.ndarray,
    stored: Columns,
) -> _YieldEstimate:
    """Scale `prediction` by the training plots, so that adding or removing plots keeps the level.

    `training_rows` index `prediction`, and `stored` holds the model's columns for those plots.
    """
    fitted, current, std = stored["fitted"], prediction[training_rows], stored["spread"].mean()
    line = np.polynomial.Polynomial([fitted.mean() - std * current.mean(), std])
    if current.std() > 1e-6:
        line = np.polynomial.Polynomial.fit(current, fitted, 1)
    max_variance = (1 - _MIN_UNCHANGED_CORRELATION**2) * fitted.var() + (1e-3 * std) ** 2
    if np.var(line(current) - fitted) > max_variance:
        raise ModelError(
            "training_study_changed",
            "{model}: this study's plots, groups or field notes have changed since the model was "
            "fitted on it. Fit the model again.",
            model=ensemble.model.path,
        )
    observed_width = ensemble.fit_metadata.half_width
    unobserved_width = max(observed_width, _PRIOR_HALF_WIDTH)
    width = np.sqrt(coverage * observed_width**2 + (1 - coverage).clip(0) * unobserved_width**2)
    basis = np.full(len(prediction), BASIS_MODEL, object)
    estimate = _YieldEstimate(line(prediction), std * width, basis)
    estimate.value[training_rows] = stored["yield_pred"]
    estimate.half_width[training_rows] = stored["half_width"]
    estimate.basis[training_rows] = BASIS_OUT_OF_FOLD
    return estimate


def _calibrate_to_local_yields(prediction: np.ndarray, measured: np.ndarray) -> _YieldEstimate:
    """Regress `measured` on `prediction`. A measured plot gets its leave-one-out estimate."""
    is_measured = ~np.isnan(measured)
    centered = prediction - prediction[is_measured].mean()
    design = np.column_stack([np.ones(len(prediction)), centered])
    pseudoinverse = np.linalg.pinv(design[is_measured], rcond=1e-6)
    value = design @ pseudoinverse @ measured[is_measured]
    leverage = np.einsum("pc,cp->p", design[is_measured], pseudoinverse)
    residuals = (measured - value)[is_measured] / np.maximum(1 - leverage, 1e-3)
    estimate = _YieldEstimate.from_predictions(
        value, compute_conformal_half_width(residuals), BASIS_LOCAL_YIELDS
    )
    estimate.value[is_measured] = measured[is_measured] - residuals
    return estimate
