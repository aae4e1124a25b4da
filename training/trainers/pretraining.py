"""SimCLR pretraining of the sensors' encoders, which uses no labels."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...engine.inference import ATTENTION_WINDOW_SIZE, AUXILIARY_SENSOR_STRIDE
from ..datasets.mixture import MixedDataset
from ..datasets.samples import move_batch, stack_samples
from ..devices import get_training_device
from ..models.encoders import ENCODER_CHANNELS
from ..models.fusion import FusionNet, preprocess_image
from .loop import TrainingRun, run_training_loop

_PATCHES_PER_BATCH, _PATCH_SIZE = 24, 96
_TEMPERATURE = 0.2
#: Spectral and thermal images come as supporting sensors, at the stride that their encoders take.
_SENSOR_SET_BY_ENCODER = {
    "rgb": ("rgb",),
    "spectral": ("rgb", "spectral"),
    "thermal": ("spectral", "thermal"),
}


def augment_image(rng: np.random.Generator, sensor: str, image: np.ndarray) -> np.ndarray:
    """Return a random crop, with flips and brightness (RGB), band gains, or a thermal offset."""
    size = (
        ATTENTION_WINDOW_SIZE
        if sensor == "rgb"
        else ATTENTION_WINDOW_SIZE // AUXILIARY_SENSOR_STRIDE
    )
    top, left = rng.integers(image.shape[-1] - size + 1, size=2)
    view = image[:, top : top + size, left : left + size].copy()
    if sensor == "rgb":
        view = view[:, :: rng.choice([1, -1]), :: rng.choice([1, -1])] * rng.uniform(0.6, 1.4)
    elif sensor == "spectral":
        view *= np.exp(rng.normal(0, 0.08, (len(view), 1, 1)) + rng.normal(0, 0.2))
    else:
        view[0] = (view[0] * rng.uniform(0.7, 1.3) + rng.normal(0, 0.4)) * view[1]
    return view.astype(np.float32)


def compute_contrastive_loss(embeddings: Tensor) -> Tensor:
    """Return the NT-Xent loss. Rows i and i + n/2 of `embeddings` are views of one patch."""
    normalized, count = F.normalize(embeddings), len(embeddings)
    is_diagonal = torch.eye(count, dtype=torch.bool, device=normalized.device)
    similarity = (normalized @ normalized.T / _TEMPERATURE).masked_fill(is_diagonal, -torch.inf)
    return F.cross_entropy(
        similarity, torch.arange(count, device=normalized.device).roll(count // 2)
    )


def pretrain_encoders(model: FusionNet, dataset: MixedDataset, run: TrainingRun) -> None:
    """Train each encoder to match two views of one patch among those of other patches."""
    width = ENCODER_CHANNELS[-1]
    projections = nn.ModuleDict(
        {
            sensor: nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 32))
            for sensor in _SENSOR_SET_BY_ENCODER
        }
    )

    def draw_views(rng: np.random.Generator) -> dict[str, Tensor]:
        sensor = list(_SENSOR_SET_BY_ENCODER)[rng.integers(len(_SENSOR_SET_BY_ENCODER))]
        images = [
            dataset.draw_sample(rng, _SENSOR_SET_BY_ENCODER[sensor], _PATCH_SIZE)[sensor]
            for _ in range(_PATCHES_PER_BATCH)
        ]
        return stack_samples([{sensor: augment_image(rng, sensor, image)} for image in images * 2])

    def compute_losses(batch: dict[str, Tensor]) -> list[Tensor]:
        ((sensor, views),) = move_batch(batch, get_training_device()).items()
        coarsest = model.encoders[sensor](preprocess_image(sensor, views))[-1]
        return [compute_contrastive_loss(projections[sensor](coarsest.mean((2, 3))))]

    networks = nn.ModuleList([model.encoders, projections])
    run_training_loop(networks, compute_losses, run, learning_rate=3e-3, draw_batch=draw_views)
