"""Validates a model for a user's classes, fits it on all labels and writes its file."""

import hashlib
from pathlib import Path

import numpy as np

from ...engine.core import Message, ModelError, OutputError, Progress
from ...engine.inference import (
    BUNDLED_MODELS_DIRECTORY,
    CLASSES_GRAPH,
    HELD_OUT_FILE,
    SPECTRUM_INPUT,
    WEIGHTS_FILE,
    HeldOutFlight,
    HeldOutPredictions,
    is_validation_weak,
    read_model,
    write_model,
)
from ..checkpoints import TrainingStages
from ..export import export_user_classifier
from ..folds import assign_spatial_folds
from ..models.classes import UserClassNet
from ..weights import pack_weights
from .fitting import fine_tune_network
from .training_data import FineTuningDataset, FineTuningRequest, load_fine_tuning_dataset
from .validation import OutOfFoldPredictions, format_validation_report

#: A plot gives only one label, so the network overfits sooner on plots.
_STEPS_BY_LABEL_TYPE = {"plots": 300, "polygons": 600, "mask": 900}
#: A step with several sensors takes twice as long.
_MAX_MULTI_SENSOR_STEPS = 500
_FINAL_STAGE = "all labels"


class CrossValidationTrainer:
    """Trains one model without each fold and one on all labels, resuming from checkpoints."""

    def __init__(
        self,
        dataset: FineTuningDataset,
        folds: np.ndarray,
        request: FineTuningRequest,
        parent_directory: Path,
        progress: Progress,
    ) -> None:
        """Plan the training stages.

        Args:
            dataset: the labelled chips.
            folds: each unit's fold index.
            request: gives the seed and the step multiplier.
            parent_directory: where the checkpoint directory is created.
            progress: receives the progress of all stages.
        """
        self.dataset, self.folds = dataset, folds
        chips, metadata = dataset.chips, dataset.fine_tuning
        digest = hashlib.sha256(metadata.model_dump_json().encode())
        for array in (*chips.inputs.values(), chips.labels, chips.unit_indices, folds.copy()):
            digest.update(array.data)
        digest.update((BUNDLED_MODELS_DIRECTORY / "health.zip").read_bytes())
        base_step_count = _STEPS_BY_LABEL_TYPE[metadata.label_type]
        if len(set(metadata.inputs) - {SPECTRUM_INPUT}) > 1:
            base_step_count = min(base_step_count, _MAX_MULTI_SENSOR_STEPS)
        step_count = max(10, round(base_step_count * request.step_multiplier))
        stage_names = [*(f"fold {fold + 1}" for fold in np.unique(folds)), _FINAL_STAGE]
        step_counts = dict.fromkeys(stage_names, step_count)
        self.stages = TrainingStages(
            parent_directory, digest.digest(), request.seed, step_counts, progress
        )

    def cross_validate(self) -> OutOfFoldPredictions:
        """Predict each fold with a model that was trained without it."""

        def fit_without_fold(fold: int) -> UserClassNet:
            message = Message("training_fold", "Training fold {fold}", fold=fold + 1)
            return self._fit_stage(self.folds != fold, f"fold {fold + 1}", message)

        return OutOfFoldPredictions.from_folds(
            self.dataset.chips, self.folds, self.dataset.fine_tuning, fit_without_fold
        )

    def fit_final_model(self) -> UserClassNet:
        """Train on all labels."""
        message = Message("training_final_model", "Training on all labels")
        return self._fit_stage(np.ones(len(self.folds), bool), _FINAL_STAGE, message)

    def _fit_stage(self, training_mask: np.ndarray, stage: str, message: Message) -> UserClassNet:
        run = self.stages.create_run(stage, message)
        return fine_tune_network(self.dataset.chips, training_mask, self.dataset.fine_tuning, run)


def train_user_health(request: FineTuningRequest, output_path: Path, progress: Progress) -> None:
    """Cross-validate, fine-tune and write a health model.

    The file holds the bundled graphs, unchanged, and one graph for the user's classes.

    Args:
        request: the studies, their labels and the options.
        output_path: the model file.
        progress: receives progress, warnings and the validation report.
    """
    _check_replaceable(output_path)
    dataset = load_fine_tuning_dataset(request, progress)
    metadata = dataset.fine_tuning
    folds = assign_spatial_folds(dataset.chips.units, request.seed)
    trainer = CrossValidationTrainer(dataset, folds, request, output_path.parent, progress)
    out_of_fold = trainer.cross_validate()
    metrics = {"folds": len(set(folds))} | out_of_fold.compute_metrics(metadata, dataset.scores)
    network, bundled = (
        trainer.fit_final_model(),
        read_model(BUNDLED_MODELS_DIRECTORY / "health.zip"),
    )

    progress.update(1, Message("exporting_model", "Exporting the model"))
    graphs = bundled.graphs | {CLASSES_GRAPH: export_user_classifier(network, metadata.inputs)}
    has_plot_labels = "Plots were validated, and the pixels of its maps were not. "
    model_card = {
        "task": "health",
        "method": "fusion, fine-tuned",
        "claim": has_plot_labels * (metadata.label_type == "plots")
        + "Its classes are the user's own, and hold for imagery like that it was fitted on.",
        "trained_on": [
            *bundled.model_card["trained_on"],
            *(path.name for path in request.study_paths),
        ],
        "coarsest_pixel_m": bundled.model_card["coarsest_pixel_m"],
        "calibration": metadata.model_dump(mode="json"),
        "validation": metrics,
        "seed": request.seed,
    }
    files = {f"{name}.onnx": graph for name, graph in graphs.items()}
    if dataset.identities is not None:
        files[HELD_OUT_FILE] = _pack_held_out(dataset, out_of_fold.logits)
    write_model(output_path, model_card, files | {WEIGHTS_FILE: pack_weights(network)})
    trainer.stages.remove_checkpoints()
    progress.report(format_validation_report(metrics))
    if is_validation_weak(metrics):
        progress.warning(
            Message(
                "fine_tuned_model_weak",
                "{path}: the model is hardly better than guessing. Check the labels and their"
                " date, or add more labels.",
                path=output_path,
            )
        )


def _pack_held_out(dataset: FineTuningDataset, logits: np.ndarray) -> bytes:
    assert dataset.identities is not None
    units = dataset.chips.units.join(dataset.identities)
    # Sort by digest, because the plots' order would reveal their ids.
    units = (
        units[~np.isnan(logits[:, 0])].dropna(subset="fingerprint_value").sort_values("id_digest")
    )
    flights = [
        HeldOutFlight(
            date=rows.date.iloc[0],
            id_digests=rows.id_digest.tolist(),
            fingerprint_trait=rows.fingerprint_trait.iloc[0],
            fingerprint_values=rows.fingerprint_value.tolist(),
            logits=logits[rows.index].tolist(),
        )
        for _, rows in units.groupby(["site", "date"])
    ]
    return HeldOutPredictions(flights=flights).model_dump_json().encode()


def _check_replaceable(output_path: Path) -> None:
    try:
        is_replaceable = not output_path.exists() or read_model(output_path).fine_tuning is not None
    except ModelError:
        is_replaceable = False
    if not is_replaceable:
        raise OutputError(
            "output_not_fine_tuned_model",
            "{path}: exists and is not a fine-tuned health model. Choose another name.",
            path=output_path,
        )
    output_path.parent.mkdir(parents=True, exist_ok=True)
