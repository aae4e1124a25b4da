"""The optimisation loop that all networks share."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..datasets.parallel import draw_in_parallel
from ..devices import get_training_device
from .task_weights import TaskWeights

_CHECKPOINT_INTERVAL_SECONDS = 60


@dataclass(frozen=True)
class TrainingRun:
    """One stage of training."""

    seed: int
    step_count: int
    #: Written every minute and at the end. Training resumes from it if it exists.
    checkpoint_path: Path | None = None
    #: Receives the completed fraction of the steps.
    report_progress: Callable[[float], None] = lambda _: None


def run_training_loop(
    model: nn.Module,
    compute_losses: Callable[[Any], Sequence[Tensor]],
    run: TrainingRun,
    learning_rate: float,
    freeze_statistics: bool = False,
    draw_batch: Callable[[np.random.Generator], Any] | None = None,
) -> None:
    """Train with Muon and AdamW on a one-cycle schedule; leave `model` on the CPU in eval mode.

    Args:
        model: the network, on any device.
        compute_losses: maps a step's batch to the tasks' losses, which `TaskWeights` combines.
            Without `draw_batch`, it receives the step's random generator instead.
        run: seed, step count and checkpoint.
        learning_rate: the peak learning rate.
        freeze_statistics: keep the batch normalisation statistics, for unrepresentative batches.
        draw_batch: draws a step's batch, in worker processes if there are spare cores.
    """
    model.to(get_training_device()).train()
    for layer in model.modules() if freeze_statistics else ():
        if isinstance(layer, nn.BatchNorm2d | nn.BatchNorm3d):
            layer.eval()
    # Muon takes only matrices, so it gets flat views that share the kernels' memory.
    kernels = [p for p in model.parameters() if p.dim() > 1 and min(len(p), p[0].numel()) >= 8]
    views = [nn.Parameter(kernel.data.flatten(1)) for kernel in kernels]
    other_parameters = [p for p in model.parameters() if all(p is not kernel for kernel in kernels)]
    optimizers = [
        torch.optim.Muon(views, learning_rate, weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(other_parameters, learning_rate, weight_decay=0, fused=True),
    ]
    task_weights = TaskWeights(period=max(1, run.step_count // 40))
    stateful_objects: list[Any] = [model, task_weights, *optimizers]

    last_save_time = time.monotonic()
    steps = range(_load_checkpoint(run.checkpoint_path, stateful_objects), run.step_count)
    # Seeded by the step, so that a resumed run draws the batches that it would have drawn.
    seeds = [(run.seed, run.step_count, step) for step in steps]
    batches = (
        draw_in_parallel(draw_batch, seeds) if draw_batch else map(np.random.default_rng, seeds)
    )
    for step, seed, batch in zip(steps, seeds, batches, strict=True):
        torch.manual_seed(np.random.SeedSequence(seed).generate_state(1)[0])
        loss = task_weights.combine_losses(compute_losses(batch))
        model.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        for view, kernel in zip(views, kernels, strict=True):
            view.grad = None if kernel.grad is None else kernel.grad.flatten(1)
        for optimizer in optimizers:
            rate_factor = np.interp(step / run.step_count, (0, 0.06, 1), (0.04, 1, 0))
            optimizer.param_groups[0]["lr"] = learning_rate * float(rate_factor)
            optimizer.step()
        completed_steps = step + 1
        if run.checkpoint_path and (
            completed_steps == run.step_count
            or time.monotonic() - last_save_time > _CHECKPOINT_INTERVAL_SECONDS
        ):
            _save_checkpoint(run.checkpoint_path, completed_steps, stateful_objects)
            last_save_time = time.monotonic()
        run.report_progress(completed_steps / run.step_count)
    model.cpu().eval()


def _save_checkpoint(path: Path, completed_steps: int, stateful_objects: list[Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_path = path.with_suffix(".part")
    torch.save(
        {
            "done": completed_steps,
            "parts": [stateful.state_dict() for stateful in stateful_objects],
        },
        temporary_path,
    )
    temporary_path.replace(path)


def _load_checkpoint(path: Path | None, stateful_objects: list[Any]) -> int:
    if path is None or not path.exists():
        return 0
    checkpoint = torch.load(path, "cpu", weights_only=True)
    for stateful, state in zip(stateful_objects, checkpoint["parts"], strict=True):
        stateful.load_state_dict(state)
    return checkpoint["done"]
