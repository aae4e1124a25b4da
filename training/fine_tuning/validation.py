"""Cross-validation metrics of a fine-tuned model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ...engine.analysis import compute_expected_score
from ...engine.core import Message, divide_or_nan, join_messages
from ...engine.inference import FineTuningMetadata
from ..models.classes import UserClassNet
from .chips import LabeledChips
from .prediction import predict_units


@dataclass(frozen=True)
class OutOfFoldPredictions:
    """Out-of-fold predictions."""

    #: Labelled class by predicted class, in plots or in pixels.
    confusion_matrix: np.ndarray
    #: Each unit's mean logits.
    logits: np.ndarray

    @classmethod
    def from_folds(
        cls,
        chips: LabeledChips,
        folds: np.ndarray,
        metadata: FineTuningMetadata,
        fit_without_fold: Callable[[int], UserClassNet],
    ) -> OutOfFoldPredictions:
        """Predict each fold with the model that `fit_without_fold` returns for it."""
        class_count = len(metadata.classes)
        pixel_confusion, logits = (
            np.zeros((class_count, class_count)),
            np.zeros((len(folds), class_count)),
        )
        for fold in np.unique(folds):
            in_fold = folds == fold
            counts, mean_logits = predict_units(fit_without_fold(int(fold)), chips, in_fold)
            pixel_confusion, logits[in_fold] = pixel_confusion + counts, mean_logits[in_fold]
        if metadata.label_type != "plots":
            return cls(pixel_confusion, logits)
        plot_confusion, has_logits = np.zeros((class_count, class_count)), ~np.isnan(logits[:, 0])
        np.add.at(
            plot_confusion, (chips.units.label[has_logits], logits[has_logits].argmax(axis=1)), 1
        )
        return cls(plot_confusion, logits)

    def compute_metrics(
        self, metadata: FineTuningMetadata, scores: np.ndarray | None
    ) -> dict[str, Any]:
        """Return the card's metrics. `scores` are the units' scores, if the classes are grades."""
        true_positives, labeled_counts, predicted_counts = (
            np.diag(self.confusion_matrix),
            *(self.confusion_matrix.sum(axis) for axis in (1, 0)),
        )
        per_class = {
            "count": labeled_counts.round(),
            "precision": divide_or_nan(true_positives, predicted_counts),
            "recall": divide_or_nan(true_positives, labeled_counts),
            "f1": divide_or_nan(2 * true_positives, labeled_counts + predicted_counts),
            "iou": divide_or_nan(
                true_positives, labeled_counts + predicted_counts - true_positives
            ),
        }
        is_present = labeled_counts > 0
        metrics = {
            "macro_f1": per_class["f1"][is_present].mean(),
            "macro_f1_by_chance": 1 / is_present.sum(),
            "mean_iou": per_class["iou"][is_present].mean(),
            "accuracy": true_positives.sum() / labeled_counts.sum(),
        }
        if scores is not None:
            predicted = pd.Series(compute_expected_score(metadata, self.logits))
            metrics["score_r"] = predicted.corr(pd.Series(scores))
            metrics["score_mean_absolute_error"] = (predicted - scores).abs().mean()
        table = pd.DataFrame(per_class, [item.label for item in metadata.classes])
        return {
            "counted_in": "plots" if metadata.label_type == "plots" else "pixels",
            **_to_json_dict(pd.Series(metrics)),
            "classes": {label: _to_json_dict(row) for label, row in table.iterrows()},
            "confusion": self.confusion_matrix.round().astype(int).tolist(),
        }


def _to_json_dict(metrics: pd.Series) -> dict[str, float | None]:
    return {
        name: None if np.isnan(value) else round(float(value), 4) for name, value in metrics.items()
    }


def format_validation_report(summary: dict[str, Any]) -> str:
    """Format the card's validation `summary` as a table of classes and overall metrics."""
    table = pd.DataFrame(summary["classes"], dtype=float).T.astype({"count": int})
    column_names = {"count": summary["counted_in"], "f1": "F1", "iou": "IoU"}
    lines = [
        Message(
            "fine_tuning_scores_heading",
            "Held-out scores, from {fold_count} folds of neighbouring labels:",
            fold_count=summary["folds"],
        ),
        table.rename(columns=column_names).to_string(float_format="{:.2f}".format, na_rep="-"),
        Message(
            "fine_tuning_scores",
            "Macro F1 {macro_f1:.2f} (guessing gives {chance_f1:.2f}), mean IoU "
            "{mean_iou:.2f}, accuracy {accuracy:.2f}",
            macro_f1=summary["macro_f1"],
            chance_f1=summary["macro_f1_by_chance"],
            mean_iou=summary["mean_iou"],
            accuracy=summary["accuracy"],
        ),
    ]
    if summary.get("score_r") is not None:
        lines.append(
            Message(
                "fine_tuning_score_error",
                "Score: r {correlation:.2f}, mean absolute error {error:.3g}",
                correlation=summary["score_r"],
                error=summary["score_mean_absolute_error"],
            )
        )
    return join_messages("\n", lines)
