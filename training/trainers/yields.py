"""Trains the yield network."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from ..datasets.seasons import draw_example
from ..devices import get_training_device
from ..models.stgcn import STGCN
from .loop import TrainingRun, run_training_loop

_TRIALS_PER_BATCH = 4


def to_device_tensors(arrays: dict[str, np.ndarray]) -> dict[str, Tensor]:
    """Convert `arrays` to tensors on the training device."""
    return {
        name: torch.from_numpy(array).to(get_training_device()) for name, array in arrays.items()
    }


def compute_yield_loss(model: STGCN, inputs: dict[str, Tensor], target: np.ndarray) -> Tensor:
    """Return the mean squared error of yield relative to the trial's mean."""
    predicted = model(**inputs)
    return F.mse_loss(predicted - predicted.mean(), torch.from_numpy(target).to(predicted))


def train_yield(model: STGCN, run: TrainingRun) -> None:
    """Train a network on simulated trials."""
    rng = np.random.default_rng(run.seed)
    trials = [draw_example(rng) for _ in range(run.step_count)]

    def compute_losses(rng: np.random.Generator) -> list[Tensor]:
        batch = [trials[index] for index in rng.integers(run.step_count, size=_TRIALS_PER_BATCH)]
        return [
            torch.stack(
                [compute_yield_loss(model, to_device_tensors(x), y) for x, y in batch]
            ).mean()
        ]

    run_training_loop(model, compute_losses, run, learning_rate=4e-3)
