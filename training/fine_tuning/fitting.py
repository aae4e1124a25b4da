"""Fine-tunes the network for a user's classes on labelled chips."""

from dataclasses import replace

import numpy as np
import torch
import torch.nn.functional as F
from scipy.special import softmax
from torch import Tensor

from ...engine.extraction import HALO_PIXELS
from ...engine.inference import (
    ATTENTION_WINDOW_SIZE,
    AUXILIARY_SENSOR_STRIDE,
    BUNDLED_MODELS_DIRECTORY,
    SPECTRUM_INPUT,
    FineTuningMetadata,
)
from ..datasets.samples import IGNORE_LABEL, Sample, collate_samples
from ..devices import get_training_device
from ..models.classes import SpectrumHead, UserClassNet
from ..trainers.health import compute_dice_loss
from ..trainers.loop import TrainingRun, run_training_loop
from ..weights import load_weights
from .chips import CORE_SLICE, LabeledChips
from .prediction import predict_units

_CROPS_PER_BATCH, _CELLS_PER_BATCH = 16, 256
_MAX_SPECTRUM_STEPS, _BIAS_CHIP_COUNT = 2500, 600
_CELL_CENTER_SLICE = np.s_[
    ...,
    AUXILIARY_SENSOR_STRIDE // 2 :: AUXILIARY_SENSOR_STRIDE,
    AUXILIARY_SENSOR_STRIDE // 2 :: AUXILIARY_SENSOR_STRIDE,
]


def fine_tune_network(
    chips: LabeledChips, training_mask: np.ndarray, metadata: FineTuningMetadata, run: TrainingRun
) -> UserClassNet:
    """Fine-tune the bundled network.

    Args:
        chips: the labelled imagery.
        training_mask: for each unit, whether it is in the training set.
        metadata: the classes and the kind of labels.
        run: seed, length and checkpoint.
    """
    torch.manual_seed(run.seed)
    # Plot scores are too few to fit one head on the other's residuals, so the heads are averaged.
    has_plot_labels = metadata.label_type == "plots"
    model = UserClassNet(
        len(metadata.classes), len(metadata.wavelengths_nm), average_heads=has_plot_labels
    )
    load_weights(model.trunk, BUNDLED_MODELS_DIRECTORY / "health.zip")
    labels = np.where(
        np.append(training_mask, False)[chips.unit_indices], chips.labels, np.uint8(IGNORE_LABEL)
    )
    targets = _build_soft_targets(metadata).to(get_training_device())
    if model.spectrum:
        spectrum_run = TrainingRun(run.seed, min(_MAX_SPECTRUM_STEPS, 10 * run.step_count))
        _fit_spectrum_head(
            model.spectrum, chips.inputs[SPECTRUM_INPUT], labels, targets, spectrum_run
        )
    sampler = _PatchSampler(replace(chips, labels=labels), len(targets))

    def compute_losses(rng: np.random.Generator) -> list[Tensor]:
        batch = collate_samples(
            [sampler.draw_sample(rng) for _ in range(_CROPS_PER_BATCH)], get_training_device()
        )
        logits = model(
            **{
                name: batch[name]
                for name in chips.inputs
                if not (has_plot_labels and name == SPECTRUM_INPUT)
            }
        )
        labeled_mask = batch["labels"] != IGNORE_LABEL
        soft_labels = (
            targets[batch["labels"].long() * labeled_mask] * labeled_mask[..., None]
        ).movedim(-1, 1)
        loss = -(soft_labels * logits.log_softmax(1)).sum() / labeled_mask.sum()
        if not has_plot_labels:
            return [
                loss + compute_dice_loss(logits.softmax(1) * labeled_mask[:, None], soft_labels)
            ]
        # A score describes the whole plot, of which only a part may show symptoms.
        pixel_weights = (batch["unit_mask"] / batch["unit_mask"].sum((1, 2), keepdim=True))[:, None]
        return [
            loss
            + F.cross_entropy(
                (logits * pixel_weights).sum((2, 3)), (soft_labels * pixel_weights).sum((2, 3))
            )
        ]

    run_training_loop(model, compute_losses, run, learning_rate=1e-3 if has_plot_labels else 3e-3)
    if has_plot_labels:
        bias = _fit_class_bias(model, chips, training_mask, run.seed)
        model.bias.copy_(torch.from_numpy(bias)[:, None, None])
    return model


def _fit_class_bias(
    model: UserClassNet, chips: LabeledChips, training_mask: np.ndarray, seed: int
) -> np.ndarray:
    """Fit logit offsets so that predicted class counts match those of the training plots.

    Without them, an uncertain model assigns too many plots to the most frequent class.
    """
    sampled_mask = np.random.default_rng(seed).random(len(training_mask)) < _BIAS_CHIP_COUNT / len(
        chips.labels
    )
    _, logits = predict_units(model, chips, training_mask & sampled_mask)
    has_logits = ~np.isnan(logits[:, 0])
    logits, bias = logits[has_logits], np.zeros(logits.shape[1])
    labeled_counts = np.bincount(chips.units.label[has_logits], minlength=len(bias))
    for _ in range(200):
        predicted_counts = softmax(5 * (logits + bias), axis=1).sum(axis=0)
        bias += 0.1 * np.log((labeled_counts + 1) / (predicted_counts + 1))
    return bias


def _build_soft_targets(metadata: FineTuningMetadata) -> Tensor:
    """Return each label's target distribution. Plot scores are often off by one grade."""
    grades = torch.arange(len(metadata.classes))
    if metadata.label_type != "plots":
        return torch.eye(len(grades))
    distance = (grades[:, None] - grades).abs().float()
    if metadata.classes[0].score is None:
        return (-3.0 * (distance > 0)).softmax(1)
    return (-2.5 * distance**2).softmax(1)


def _compute_class_probabilities(counts: np.ndarray) -> np.ndarray:
    """Oversample rare classes, but only by the square root, to limit false positives."""
    weights = np.sqrt(counts)
    return weights / weights.sum()


def _fit_spectrum_head(
    head: SpectrumHead,
    spectrum: np.ndarray,
    labels: np.ndarray,
    targets: Tensor,
    run: TrainingRun,
) -> None:
    cell_labels, margin = (
        labels[CORE_SLICE][_CELL_CENTER_SLICE],
        HALO_PIXELS // AUXILIARY_SENSOR_STRIDE,
    )
    spectra = np.moveaxis(spectrum[..., margin:-margin, margin:-margin], 1, -1)[
        cell_labels != IGNORE_LABEL
    ]
    features = head.compute_features(torch.from_numpy(spectra).float())
    classes = cell_labels[cell_labels != IGNORE_LABEL]
    if len(classes) < 2:  # the labels are all smaller than a cell
        return
    head.fit_whitening(features)
    counts = np.bincount(classes)
    cumulative_weights = np.cumsum(_compute_class_probabilities(counts)[classes] / counts[classes])

    def compute_losses(rng: np.random.Generator) -> list[Tensor]:
        indices = np.searchsorted(
            cumulative_weights, cumulative_weights[-1] * rng.random(_CELLS_PER_BATCH)
        )
        logits = head(features[indices].to(targets))
        return [F.cross_entropy(logits, targets[classes[indices].astype(int)])]

    run_training_loop(head, compute_losses, run, learning_rate=3e-3)
    head.requires_grad_(False)


class _PatchSampler:
    """Draws crops around labelled pixels, with random rotation, flip and exposure."""

    def __init__(self, chips: LabeledChips, class_count: int) -> None:
        self.chips = chips
        cores = chips.labels[CORE_SLICE].reshape(len(chips.labels), -1)
        areas = np.array(
            [np.bincount(core, minlength=class_count)[:class_count] for core in cores]
        ).T
        self.class_probabilities = _compute_class_probabilities(areas @ chips.sampling_weights)
        self.chip_probabilities = areas / np.maximum(areas.sum(axis=1, keepdims=True), 1)

    def draw_sample(self, rng: np.random.Generator) -> Sample:
        """Return one crop's inputs, its `labels`, and the `unit_mask` of the drawn pixel's unit."""
        chips = self.chips
        label = rng.choice(len(self.class_probabilities), p=self.class_probabilities)
        chip_index = rng.choice(len(chips.labels), p=self.chip_probabilities[label])
        pixels = np.argwhere(chips.labels[chip_index][CORE_SLICE] == label)
        center = pixels[rng.choice(len(pixels))] + HALO_PIXELS
        corner = (center - ATTENTION_WINDOW_SIZE // 2 + rng.integers(-12, 13, 2)).clip(
            0, ATTENTION_WINDOW_SIZE
        ) // AUXILIARY_SENSOR_STRIDE
        rotation_count, flip_step = int(rng.integers(4)), rng.choice([1, -1])

        def crop_image(image: np.ndarray) -> np.ndarray:
            size = image.shape[-1] // 2
            top, left = corner * size * AUXILIARY_SENSOR_STRIDE // ATTENTION_WINDOW_SIZE
            window = image[..., top : top + size, left : left + size]
            return np.rot90(window, rotation_count, (-2, -1))[..., ::flip_step]

        sample = {
            name: crop_image(images[chip_index]).astype(np.float32)
            for name, images in chips.inputs.items()
        }
        for name in sorted(sample.keys() & {"rgb", "spectral"}):
            gains = rng.normal(0, 0.08) + rng.normal(0, 0.015, (len(sample[name]), 1, 1))
            sample[name] *= np.exp(gains)
        units = chips.unit_indices[chip_index]
        return sample | {
            "labels": crop_image(chips.labels[chip_index]),
            "unit_mask": crop_image(units) == units[*center],
        }
