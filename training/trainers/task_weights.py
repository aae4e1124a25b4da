"""Weights for several losses, which favour the task that improves most slowly."""

from collections.abc import Sequence

import torch
from torch import Tensor

_TEMPERATURE = 0.5


class TaskWeights:
    """Dynamic weight averaging: a softmax over each loss's ratio between the last two periods."""

    def __init__(self, period: int) -> None:
        """`period` is the number of steps over which a loss is averaged, since batches vary."""
        self.period = period
        self._history: list[list[float]] = []

    def compute_weights(self, task_count: int) -> Tensor:
        """Return weights that sum to 1. They are equal until two periods have passed."""
        if len(self._history) < 2 * self.period:
            return torch.full((task_count,), 1 / task_count)
        earlier, recent = torch.tensor(self._history).view(2, self.period, task_count).mean(1)
        loss_ratios = ((recent + 1e-8) / (earlier + 1e-8)).clamp(0.5, 1.5)
        return (loss_ratios / _TEMPERATURE).softmax(0)

    def combine_losses(self, losses: Sequence[Tensor]) -> Tensor:
        """Record one step's `losses`, and return their weighted sum on the scale of a plain sum."""
        stacked = torch.stack(list(losses))
        total = len(losses) * self.compute_weights(len(losses)).to(stacked) @ stacked
        self._history = [*self._history, stacked.tolist()][-2 * self.period :]
        return total

    def state_dict(self) -> dict[str, list[list[float]]]:
        return {"history": self._history}

    def load_state_dict(self, state: dict[str, list[list[float]]]) -> None:
        self._history = state["history"]
