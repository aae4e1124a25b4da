"""Batching and augmentation that simulated and real health samples share."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

#: The label of a pixel whose target is unknown.
IGNORE_LABEL = 255
Sample = dict[str, np.ndarray]


def stack_samples(samples: Sequence[Sample]) -> dict[str, Tensor]:
    """Stack `samples` along a new batch axis."""
    return {key: torch.from_numpy(np.stack([s[key] for s in samples])) for key in samples[0]}


def move_batch(batch: dict[str, Tensor], device: torch.device) -> dict[str, Tensor]:
    """Move `batch` to `device`, with images in the channels-last layout, which is fastest."""
    moved = {key: values.to(device, non_blocking=True) for key, values in batch.items()}
    return {
        key: values.contiguous(memory_format=torch.channels_last) if values.dim() == 4 else values
        for key, values in moved.items()
    }


def collate_samples(samples: Sequence[Sample], device: torch.device) -> dict[str, Tensor]:
    """Stack `samples` and move them to `device`."""
    return move_batch(stack_samples(samples), device)


def draw_log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def draw_seam_gain(rng: np.random.Generator, size: int) -> np.ndarray:
    """Draw a gain image that sometimes has a step, as at a mosaic seam or a cloud shadow."""
    step = rng.normal(0, 0.3) if rng.random() < 0.1 else 0
    return np.exp(step * draw_half_plane(rng, size), dtype=np.float32)


def draw_white_balance_gains(rng: np.random.Generator) -> np.ndarray:
    """Draw red, green and blue gains, which vary mostly along the color temperature axis."""
    return np.exp(rng.normal(0.04, 0.09) * np.array([1, 0, -2]) + rng.normal(0, 0.03, 3))


def draw_half_plane(rng: np.random.Generator, size: int) -> np.ndarray:
    """Draw a mask of one side of a random line, which is often axis-aligned like a border."""
    rows, columns = np.ogrid[-0.5 : 0.5 : size * 1j, -0.5 : 0.5 : size * 1j]
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.6 else rng.integers(4) * np.pi / 2
    return columns * np.cos(angle) + rows * np.sin(angle) > rng.uniform(-0.2, 0.4)


def mask_image_edge(rng: np.random.Generator, sample: Sample, leading_sensor: str) -> None:
    """Blank a random half plane of the leading sensor's image and of the targets, in place."""
    outside = draw_half_plane(rng, sample["plant"].shape[-1])
    sample[leading_sensor][:, outside] = 0
    sample["plant"][outside] = sample["symptom"][outside] = IGNORE_LABEL
    sample["index"][outside] = np.nan
