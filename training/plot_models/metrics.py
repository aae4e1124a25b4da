"""Metrics of the out-of-fold predictions, for the model card and the validation page."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn import metrics

from ...engine.analysis import compute_hash_order
from ...engine.core import Message
from .cross_fitting import CrossValidationData
from .nested_cv import NestedCVResult
from .training_data import PlotDataset

Metrics = dict[str, Any]
_MIN_RANDOM_PLOTS = 8


def compute_validation_metrics(
    dataset: PlotDataset, cv_data: CrossValidationData, validation: NestedCVResult
) -> Metrics:
    """Return out-of-fold metrics as JSON values, with None for those that are undefined."""
    compute_task_metrics = _compute_lodging_metrics if dataset.scale else _compute_yield_metrics
    summary, metrics_by_method = compute_task_metrics(dataset, cv_data, validation)
    weights = dict(zip(cv_data.methods, validation.stacking_model.weights, strict=True))
    table = {
        name: method_metrics | {"weight": weights.get(name)}
        for name, method_metrics in metrics_by_method.items()
    }
    counts = {"plots": len(dataset.targets), "folds": len(set(validation.folds))}
    return _to_json_value(counts | summary | {"methods": table})


def _compute_yield_metrics(
    dataset: PlotDataset, cv_data: CrossValidationData, validation: NestedCVResult
) -> tuple[Metrics, Metrics]:
    targets, out_of_fold = dataset.targets, validation.out_of_fold
    # Subtract the group means, so that differences between groups do not inflate R².
    group_means = cv_data.compute_group_statistics(np.ones(len(targets), bool))[0]

    def compute_error_metrics(predicted: np.ndarray) -> Metrics:
        return {
            "r2": metrics.r2_score(targets - group_means, predicted - group_means),
            "rmse": metrics.root_mean_squared_error(targets, predicted),
        }

    baseline = np.empty(len(targets))
    for fold in np.unique(validation.folds):
        in_fold = validation.folds == fold
        baseline[in_fold] = cv_data.compute_group_statistics(~in_fold)[0][in_fold]
    metrics_by_method = dict(
        zip(
            cv_data.methods,
            map(compute_error_metrics, validation.method_predictions.T),
            strict=True,
        )
    )
    return compute_error_metrics(out_of_fold["yield_pred"]) | {
        "interval_coverage": np.mean(
            abs(targets - out_of_fold["yield_pred"]) <= out_of_fold["half_width"]
        ),
        "interval_half_width": out_of_fold["half_width"].mean(),
    }, metrics_by_method | {"the group's mean": compute_error_metrics(baseline)}


def _compute_lodging_metrics(
    dataset: PlotDataset, cv_data: CrossValidationData, validation: NestedCVResult
) -> tuple[Metrics, Metrics]:
    grades, out_of_fold = dataset.grades, validation.out_of_fold
    unique_grades, predicted_grades = np.unique(grades), out_of_fold["lodging_grade"]
    auc_threshold = select_auc_threshold(grades)

    def compute_ranking_metrics(score: np.ndarray) -> Metrics:
        is_valid = ~np.isnan(score)
        lodged = grades[is_valid] > auc_threshold
        return {
            "auc": metrics.roc_auc_score(lodged, score[is_valid]) if len(set(lodged)) > 1 else None,
            "rank_r": pd.DataFrame([dataset.targets, score]).T.corr("spearman").iloc[0, 1],
        }

    metrics_by_method = dict(
        zip(
            cv_data.methods,
            map(compute_ranking_metrics, validation.method_predictions.T),
            strict=True,
        )
    )
    height_scores = np.concatenate(
        [
            np.fmax.reduce(g.alignment.trial.season["lodging_score"])[g.plot_indices]
            for g in dataset.groups
        ]
    )
    if not np.isnan(height_scores).all():
        metrics_by_method["height loss, with no scores"] = compute_ranking_metrics(height_scores)
    grade_errors = abs(
        np.searchsorted(unique_grades, predicted_grades) - np.searchsorted(unique_grades, grades)
    )
    summary = compute_ranking_metrics(out_of_fold["lodging_score"]) | {
        "accuracy": np.mean(grade_errors == 0),
        "accuracy_of_commonest_grade": np.unique(grades, return_counts=True)[1].max() / len(grades),
        "within_one_grade": np.mean(grade_errors <= 1),
        "macro_f1": metrics.f1_score(
            grades, predicted_grades, labels=unique_grades, average="macro", zero_division=0
        ),
        "mean_confidence": out_of_fold["lodging_confidence"].mean(),
        "auc_above_grade": int(auc_threshold),
        "grades": unique_grades.astype(int).tolist(),
        "confusion": metrics.confusion_matrix(
            grades, predicted_grades, labels=unique_grades
        ).tolist(),
    }
    random_mask = _get_random_sample_mask(dataset)
    plot_count = sum(len(g.alignment.plot_indices) for g in dataset.groups)
    if random_mask.sum() >= _MIN_RANDOM_PLOTS and len(random_mask) < plot_count / 2:
        summary |= {
            "random_plots": int(random_mask.sum()),
            "random_accuracy": np.mean(grade_errors[random_mask] == 0),
        }
    return summary, metrics_by_method


def select_auc_threshold(grades: np.ndarray) -> float:
    """Return the lowest grade with enough plots on both sides for an AUC, or else the closest."""
    unique_grades, counts = np.unique(grades, return_counts=True)
    minority_counts = np.minimum(counts.cumsum(), len(grades) - counts.cumsum())
    return unique_grades[np.minimum(minority_counts, max(5, len(grades) / 20)).argmax()]


def _get_random_sample_mask(dataset: PlotDataset) -> np.ndarray:
    """Mark the scored prefix of the suggestions' random order, which is an unbiased sample."""
    random_mask = []
    for group in dataset.groups:
        order = compute_hash_order(group.alignment.trial.plots.ids)
        order = order[group.alignment.ever_observed_mask[order]]
        is_scored_prefix = np.logical_and.accumulate(np.isin(order, group.plot_indices))
        random_mask.append(np.isin(group.plot_indices, order[is_scored_prefix]))
    return np.concatenate(random_mask)


def _to_json_value(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _to_json_value(item) for name, item in value.items()}
    if isinstance(value, float | np.floating):
        return float(f"{value:.5g}") if np.isfinite(value) else None
    return value


def format_metrics_summary(summary: Metrics, unit: str | None) -> list[str]:
    """Return the main metrics of `summary` as sentences, with errors in `unit`."""
    lines: list[str] = [
        Message(
            "validation_plot_count",
            "{plot_count} plots, held out in {fold_count} folds of neighbours.",
            plot_count=summary["plots"],
            fold_count=summary["folds"],
        )
    ]
    if "r2" in summary:
        unit = f" {unit}" if unit else ""
        return [
            *lines,
            Message(
                "validation_yield_error",
                "R² {r2:.2f}, root mean square error {rmse:.3g}{unit}.",
                r2=summary["r2"],
                rmse=summary["rmse"],
                unit=unit,
            ),
            Message(
                "validation_yield_intervals",
                "The 90% intervals are ±{half_width:.3g}{unit}, and held {coverage:.0%} of "
                "the yields.",
                half_width=summary["interval_half_width"],
                unit=unit,
                coverage=summary["interval_coverage"],
            ),
        ]
    lines += [
        Message(
            "validation_grade_accuracy",
            "The grade was right for {accuracy:.0%}, and within one grade for "
            "{within_one_grade:.0%}. Always giving the commonest is right for "
            "{baseline_accuracy:.0%}.",
            accuracy=summary["accuracy"],
            within_one_grade=summary["within_one_grade"],
            baseline_accuracy=summary["accuracy_of_commonest_grade"],
        ),
        Message(
            "validation_grade_auc",
            "The score separates plots above grade {grade} with an AUC of {auc:.2f}; "
            "guessing gives 0.5.",
            grade=summary["auc_above_grade"],
            auc=summary["auc"],
        ),
    ]
    if "random_plots" in summary:
        lines.append(
            Message(
                "validation_random_plots",
                "Of {plot_count} plots drawn at random, {accuracy:.0%} were right.",
                plot_count=summary["random_plots"],
                accuracy=summary["random_accuracy"],
            )
        )
    return lines


def is_weak_model(summary: Metrics) -> bool:
    """Return whether the validation metrics are hardly better than guessing."""
    return summary["r2"] < 0.1 if "r2" in summary else summary["auc"] < 0.65
