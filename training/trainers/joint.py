"""Fine-tunes the health and yield networks as one, from pixels to yield."""

from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn

from ...engine.analysis import NODE_TRAIT_NOISE_FLOORS
from ...engine.core import HealthClass, Symptom, build_class_lookup
from ...engine.simulation import TrialLayout, render_scene
from ..datasets.canopies import SCENE_SIZE
from ..datasets.mixture import MixedDataset
from ..datasets.samples import collate_samples
from ..datasets.seasons import draw_example, simulate_season
from ..devices import get_training_device
from ..models.fusion import FusionNet, HealthOutput
from ..models.stgcn import STGCN
from .health import compute_batch_losses
from .loop import TrainingRun, run_training_loop
from .yields import compute_yield_loss, to_device_tensors

_FLIGHT_COUNT, _MAX_BATCH_SIZE = 3, 16
#: Trials without images for each rendered one, so that long seasons stay in the training data.
_TABULAR_TRIALS_PER_STEP = 3


def train_jointly(
    health_network: FusionNet, yield_network: STGCN, dataset: MixedDataset, run: TrainingRun
) -> None:
    """Train on the class, index and yield losses together, weighted by `TaskWeights`."""
    dataset = replace(
        dataset, include_second_pass=True, batch_size=min(dataset.batch_size, _MAX_BATCH_SIZE)
    )

    def compute_losses(rng: np.random.Generator) -> list[Tensor]:
        tabular_examples = [draw_example(rng) for _ in range(_TABULAR_TRIALS_PER_STEP)]
        yield_losses = [
            compute_yield_loss(yield_network, to_device_tensors(inputs), target)
            for inputs, target in tabular_examples
        ]
        yield_losses.append(compute_end_to_end_loss(health_network, yield_network, dataset, rng))
        return [
            *compute_batch_losses(health_network, dataset.draw_batch(rng)),
            torch.stack(yield_losses).mean(),
        ]

    run_training_loop(
        nn.ModuleList([health_network, yield_network]),
        compute_losses,
        run,
        learning_rate=2.5e-4,
        freeze_statistics=True,
    )


def compute_end_to_end_loss(
    health_network: FusionNet, yield_network: STGCN, dataset: MixedDataset, rng: np.random.Generator
) -> Tensor:
    """Return the yield loss on a small rendered trial whose traits `health_network` measures."""
    layout = TrialLayout(6, 3, rng.uniform(1.2, 2), rng.uniform(2, 4))
    trial = simulate_season(rng, layout, _FLIGHT_COUNT)
    pixel_size_m = (
        max(layout.column_count * layout.pitch[0], layout.range_count * layout.pitch[1])
        / SCENE_SIZE
    )
    along, across = (np.mgrid[:SCENE_SIZE, :SCENE_SIZE] + 0.5) * pixel_size_m
    sensor = "spectral" if "ndvi_mean" in trial.season.columns else "rgb"
    scenes = [
        render_scene(rng, layout, trial.crop.compute_canopy(t), (across, along), pixel_size_m)
        for t in trial.times
    ]
    images = [
        dataset.canopies.capture_scene(rng, scene, trial.spectra, (sensor,)) for scene in scenes
    ]
    output = health_network({sensor: collate_samples(images, get_training_device())[sensor]})

    plot_indices, *relative_position = layout.locate_points(across, along)
    inside = (abs(np.array(relative_position) - 0.5) < 0.5).all(axis=0)
    plot_weights = torch.from_numpy(
        (plot_indices[..., None] == np.arange(layout.plot_count)) & inside[..., None]
    )
    columns = _compute_soft_health_traits(
        output, (plot_weights / plot_weights.sum((0, 1))).to(output.plant), trial.times
    )
    season = trial.season.merge({k: v.numpy(force=True) for k, v in columns.items()})
    arrays, target = replace(trial, season=season).build_example()
    inputs = to_device_tensors(arrays)
    # Straight-through estimator: the engine scales the traits in NumPy, so add a zero that carries
    # the gradient.
    for name, values in columns.items():
        scale = values.detach().std(1).max().clamp(min=NODE_TRAIT_NOISE_FLOORS[name])
        inputs["traits"][..., list(NODE_TRAIT_NOISE_FLOORS).index(name)] += (
            values - values.detach()
        ) / scale
    return compute_yield_loss(yield_network, inputs, target)


def _compute_soft_health_traits(
    output: HealthOutput, plot_weights: Tensor, times: np.ndarray
) -> dict[str, Tensor]:
    """Compute differentiable health traits as (dates, plots), from class probabilities."""
    plant = output.plant.sigmoid()[:, None]
    pixels = torch.cat([output.health_index[:, None], plant, plant * output.symptom.softmax(1)], 1)
    means = torch.einsum("dchw,hwp->cdp", pixels, plot_weights)
    index, cover, symptoms = means[0], means[1], means[2:]
    stages = np.array(["green", "unknown", "ripening"])[np.searchsorted((0.65, 0.78), times)]
    classes = np.array([build_class_lookup(stage)[1 : len(Symptom)] for stage in stages]).T[
        ..., None
    ]
    columns = {"health_index_mean": index, "canopy_cover": cover}
    for health_class in list(HealthClass)[2:]:
        area = (symptoms * torch.from_numpy(classes == health_class).to(symptoms)).sum(0)
        columns[f"share_{health_class.name.lower()}"] = area / (cover + 0.01)
    return columns
