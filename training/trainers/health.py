"""Trains the health network."""

from collections.abc import Sequence
from functools import partial

import torch.nn.functional as F
from torch import Tensor

from ...engine.core import Symptom
from ..datasets.mixture import MixedDataset
from ..datasets.samples import IGNORE_LABEL, move_batch
from ..devices import get_training_device
from ..models.fusion import FusionNet, HealthOutput
from .loop import TrainingRun, run_training_loop


def compute_dice_loss(probabilities: Tensor, targets: Tensor) -> Tensor:
    """Return the soft Dice loss, averaged over classes.

    Both arguments have shape (batch, classes, rows, columns), and are 0 where unlabelled.
    """
    overlap, total = (
        (probabilities * targets).sum((0, 2, 3)),
        (probabilities**2 + targets).sum((0, 2, 3)),
    )
    return 1 - ((2 * overlap + 1) / (total + 1)).mean()


def compute_health_losses(output: HealthOutput, batch: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
    """Return the class loss (cross-entropy plus Dice) and the index loss (squared error)."""
    labeled_mask = (batch["plant"] != IGNORE_LABEL).float()
    plant = batch["plant"] * labeled_mask
    # Upweight brown canopy: it resembles soil, and missing it would hide the sickest plants.
    is_brown = (batch["symptom"] == Symptom.MANY_LESIONS - 1) | (
        batch["symptom"] == Symptom.SENESCENT - 1
    )
    weights = batch["weight"][:, None, None] * labeled_mask + 0.4 * is_brown
    class_loss = 1.5 * F.binary_cross_entropy_with_logits(output.plant, plant, weights)
    class_loss += compute_dice_loss(
        (output.plant.sigmoid() * labeled_mask)[:, None], plant[:, None]
    )

    # Symptoms are spatially smooth, so subsampling by 2 loses no training signal.
    logits, symptom = output.symptom[..., ::2, ::2], batch["symptom"][..., ::2, ::2].long()
    has_symptom_label = symptom != IGNORE_LABEL
    entropy = F.cross_entropy(logits, symptom, ignore_index=IGNORE_LABEL, reduction="sum")
    targets = (
        F.one_hot(symptom * has_symptom_label, logits.shape[1]).movedim(-1, 1)
        * has_symptom_label[:, None]
    )
    class_loss += entropy / has_symptom_label.sum().clamp(min=1)
    class_loss += 0.3 * compute_dice_loss(logits.softmax(1) * has_symptom_label[:, None], targets)

    error = (output.health_index - batch["index"].nan_to_num()) * batch["index"].isfinite()
    return class_loss, 8 * (error**2).mean()


def compute_batch_losses(
    model: FusionNet, sensors_and_batch: tuple[Sequence[str], dict[str, Tensor]]
) -> tuple[Tensor, Tensor]:
    """Return `compute_health_losses` of a batch of `MixedDataset`, with a gate penalty.

    The penalty is the gate's weight on a faulty sensor, and is added to the class loss.
    """
    sensors, batch = sensors_and_batch[0], move_batch(sensors_and_batch[1], get_training_device())
    output = model({sensor: batch[sensor] for sensor in sensors})
    class_loss, index_loss = compute_health_losses(output, batch)
    if len(sensors) > 1:
        class_loss = class_loss + 0.5 * (output.gate.mean((2, 3)) * batch["faulty"]).sum(1).mean()
    return class_loss, index_loss


def train_health(model: FusionNet, dataset: MixedDataset, run: TrainingRun) -> None:
    """Train all layers of `model`, with sensors dropped and degraded at random."""
    run_training_loop(
        model,
        partial(compute_batch_losses, model),
        run,
        learning_rate=5e-3,
        draw_batch=dataset.draw_batch,
    )
