"""Nested cross-validation: ensemble weights, grades and intervals never use their own fold."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.optimize import minimize, nnls
from scipy.special import logit

from ...engine.analysis import compute_conformal_half_width
from ...engine.core import Columns
from ...engine.inference import GradeMapping
from .cross_fitting import CrossValidationData, fit_splits
from .training_data import PlotDataset

#: Penalty on unequal weights, in equivalent plots. The methods are highly correlated, so few labels
#: cannot rank them. Errors within a fold are correlated, so part of the penalty grows with the plot
#: count.
_UNIFORM_PENALTY, _UNIFORM_PENALTY_PER_PLOT = 5, 0.05
#: Penalty on the weights' sum differing from 1, in equivalent plots: each method has already shrunk
#: its own output.
_WEIGHT_SUM_PENALTY = 20


@dataclass(frozen=True)
class StackingModel:
    """Combines the methods' predictions into results; fitted on out-of-fold predictions."""

    weights: np.ndarray
    offset: float
    group_mean: np.ndarray
    group_std: np.ndarray
    half_width: float
    grading: GradeMapping | None

    @classmethod
    def fit(
        cls,
        dataset: PlotDataset,
        cv_data: CrossValidationData,
        out_of_fold: np.ndarray,
        training_mask: np.ndarray,
    ) -> StackingModel:
        """Fit on the `training_mask` rows of `out_of_fold`, which has shape (plots, methods)."""
        means, deviation = cv_data.compute_group_statistics(training_mask)
        outputs = ((out_of_fold - means[:, None]) / deviation[:, None])[training_mask]
        target = ((cv_data.targets - means) / deviation)[training_mask]
        weights, offset = _fit_ensemble_weights(outputs, target)
        latent = offset + outputs @ weights
        grading = (
            _fit_ordinal_logistic(
                latent, dataset.grades[training_mask], dataset.targets[training_mask]
            )
            if dataset.scale
            else None
        )
        return cls(
            weights,
            offset,
            means,
            deviation,
            compute_conformal_half_width(target - latent),
            grading,
        )

    def combine_predictions(self, predictions: np.ndarray) -> Columns:
        """Convert `predictions` of shape (plots, methods) to result columns."""
        outputs = (predictions - self.group_mean[:, None]) / self.group_std[:, None]
        latent = self.offset + outputs @ self.weights
        if self.grading:
            return self.grading(latent)
        value = self.group_mean + self.group_std * latent
        half_width = self.group_std * self.half_width
        return {"yield_pred": value, "half_width": half_width, "spread": self.group_std}


@dataclass(frozen=True)
class NestedCVResult:
    """The out-of-fold predictions and the final model of `run_nested_cv`."""

    folds: np.ndarray
    #: Each method's predictions, and the combined results, from fits without the plot's fold.
    method_predictions: np.ndarray
    out_of_fold: Columns
    #: These three come from the fit on all plots.
    stacking_model: StackingModel
    in_sample: Columns
    graphs: dict[str, bytes]


def run_nested_cv(
    dataset: PlotDataset,
    cv_data: CrossValidationData,
    folds: np.ndarray,
    report_progress: Callable[[float], None] = lambda _: None,
    export: bool = True,
) -> NestedCVResult:
    """Fit on all plots, without each fold, and without each pair of folds.

    A fit without two folds is an inner split for both of them.

    Args:
        dataset: the labelled plots.
        cv_data: their inputs and the methods.
        folds: each plot's fold index.
        report_progress: receives the completed fraction of the fits.
        export: whether to export the fit on all plots to ONNX.
    """
    fold_ids = np.unique(folds).tolist()
    omitted_folds = [(), *combinations(fold_ids, 1), *combinations(fold_ids, 2)]
    results = fit_splits(
        cv_data, [~np.isin(folds, omitted) for omitted in omitted_folds], report_progress, export
    )
    predictions_by_omitted = {
        frozenset(omitted): result.predictions
        for omitted, result in zip(omitted_folds, results, strict=True)
    }

    def gather_out_of_fold(*outer_folds: int) -> np.ndarray:
        return np.array(
            [
                predictions_by_omitted[frozenset((*outer_folds, plot_fold))][row]
                for row, plot_fold in enumerate(folds)
            ]
        )

    method_predictions = gather_out_of_fold()
    out_of_fold: Columns = {}
    for fold in fold_ids:
        inner_model = StackingModel.fit(dataset, cv_data, gather_out_of_fold(fold), folds != fold)
        for name, values in inner_model.combine_predictions(method_predictions).items():
            out_of_fold.setdefault(name, np.empty(len(folds)))[folds == fold] = values[
                folds == fold
            ]
    final_model = StackingModel.fit(dataset, cv_data, method_predictions, np.ones(len(folds), bool))
    return NestedCVResult(
        folds,
        method_predictions,
        out_of_fold,
        final_model,
        final_model.combine_predictions(results[0].predictions),
        results[0].graphs,
    )


def _fit_ensemble_weights(outputs: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, float]:
    """Return weights and offset by non-negative least squares. A single method gets 1 and 0."""
    method_count, center = outputs.shape[1], outputs.mean(axis=0)
    if method_count == 1:
        return np.ones(1), 0.0
    uniform_penalty, sum_penalty = np.sqrt(
        [_UNIFORM_PENALTY + _UNIFORM_PENALTY_PER_PLOT * len(target), _WEIGHT_SUM_PENALTY]
    ) * (target.std() or 1)
    design = np.vstack(
        [
            outputs - center,
            uniform_penalty * np.eye(method_count),
            np.full(method_count, sum_penalty),
        ]
    )
    weights = nnls(
        design,
        np.r_[
            target - target.mean(),
            np.full(method_count, uniform_penalty / method_count),
            sum_penalty,
        ],
    )[0]
    return weights, float(target.mean() - center @ weights)


def _fit_ordinal_logistic(
    latent: np.ndarray, grades: np.ndarray, scores: np.ndarray
) -> GradeMapping:
    """Fit grade probabilities by ordinal logistic regression, which removes SMOTE's bias.

    The threshold between two grades is the mean of 0.5 and the higher grades' prior. So rare grades
    are still predicted, and an uninformative model predicts none of them.
    """
    unique_grades, grade_indices, counts = np.unique(
        grades, return_inverse=True, return_counts=True
    )
    exceedance_priors = 1 - np.cumsum(counts)[:-1] / len(grades)
    center, deviation = latent.mean(), latent.std() or 1
    signs = np.where(grade_indices[:, None] > np.arange(len(exceedance_priors)), -1, 1)

    def compute_loss(parameters: np.ndarray) -> float:
        logits = parameters[0] * (latent[:, None] - center) / deviation - parameters[1:]
        # The L2 penalty bounds the slope if a few plots are perfectly separable.
        return np.logaddexp(0, signs * logits).sum() + parameters[0] ** 2 / 8

    bounds = [(1e-3, None), *[(None, None)] * len(exceedance_priors)]
    parameters = minimize(compute_loss, np.r_[1, np.zeros(len(exceedance_priors))], bounds=bounds).x
    slope = parameters[0] / deviation
    thresholds = np.maximum.accumulate(parameters[1:] + slope * center)
    cut_points = np.maximum.accumulate((thresholds + logit((exceedance_priors + 0.5) / 2)) / slope)
    return GradeMapping(
        grades=unique_grades.astype(int).tolist(),
        grade_means=(np.bincount(grade_indices, scores) / counts).tolist(),
        cut_points=cut_points.tolist(),
        slope=slope,
        thresholds=thresholds.tolist(),
    )
