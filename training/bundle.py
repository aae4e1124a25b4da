"""Trains the bundled models from a seed and writes their files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from huggingface_hub import hf_hub_download

from ..engine.analysis import ENCODER_GRAPH, NODE_TRAIT_NOISE_FLOORS
from ..engine.core import NETWORK_WAVELENGTHS_NM, Message, Progress
from ..engine.inference import (
    HALF_PRECISION_SUFFIX,
    SENSOR_SETS,
    WEIGHTS_FILE,
    get_graph_name,
    write_model,
)
from .checkpoints import TrainingStages
from .datasets.camera_curves import CameraCurves
from .datasets.canopies import PIXEL_RANGE_M, SimulatedCanopies
from .datasets.mixture import MixedDataset
from .datasets.photographs import (
    ESCHIKON_CREDIT,
    RICE_CREDIT,
    VEGANN_CREDIT,
    PhotographSampler,
    read_closed_canopies,
    read_eschikon,
    read_vegann,
)
from .export import export_encoder, export_health, export_yield
from .models.fusion import FusionNet
from .models.resnet import ChipEncoder
from .models.stgcn import STGCN
from .trainers.health import train_health
from .trainers.joint import train_jointly
from .trainers.pretraining import pretrain_encoders
from .trainers.yields import train_yield
from .weights import pack_weights

_STEPS_BY_STAGE = {"pretraining": 1_500, "health": 60_000, "yield": 4_000, "joint": 2_000}
_STAGES_BY_TASK = {"health": ("pretraining", "health"), "yield": ("yield",)}
_MAX_SCENES = 6_000
#: In windows of 64 × 64 pixels.
_BATCH_SIZE = 16
_ENCODER_SOURCE = "timm/resnet18.a1_in1k"
_ENCODER_REVISION = "491b427b45c94c7fb0e78b5474cc919aff584bbf"  # pragma: allowlist secret


@dataclass(frozen=True)
class RealDataSources:
    """Public data for the health network; each part is optional."""

    vegann: Path | None = None
    plant_masks: Path | None = None
    closed_canopies: Path | None = None
    camera_curves: tuple[Path, ...] = ()

    def build_dataset(self, seed: int, step_count: int, batch_size: int) -> MixedDataset:
        """Build the training set, with one simulated scene per step up to `_MAX_SCENES`."""
        photographs = [
            *(read_vegann(self.vegann) if self.vegann else ()),
            *(read_eschikon(self.plant_masks) if self.plant_masks else ()),
            *(read_closed_canopies(self.closed_canopies) if self.closed_canopies else ()),
        ]
        curves = [CameraCurves.from_csv(path) for path in self.camera_curves]
        canopies = SimulatedCanopies(seed, min(step_count, _MAX_SCENES), curves)
        return MixedDataset(
            canopies, PhotographSampler(photographs) if photographs else None, batch_size
        )

    def list_credits(self) -> list[str]:
        """Return the attribution of each data source that is used."""
        curves = ", ".join(path.stem for path in self.camera_curves)
        credits = {
            VEGANN_CREDIT: self.vegann,
            ESCHIKON_CREDIT: self.plant_masks,
            RICE_CREDIT: self.closed_canopies,
            f"Measured camera curves: {curves}": curves,
        }
        return [credit for credit, used in credits.items() if used]


def train_bundled(
    output_directory: Path,
    seed: int,
    step_multiplier: float,
    real_data: RealDataSources,
    only_task: str | None,
    progress: Progress,
) -> None:
    """Train and write ``health.zip`` and ``yield.zip``, resuming from existing checkpoints.

    Args:
        output_directory: directory for the model files and the checkpoints.
        seed: seed of all randomness.
        step_multiplier: scales the default number of steps.
        real_data: real data for the health network.
        only_task: ``health_network`` or ``yield`` to train one model, without joint fine-tuning.
        progress: receives the progress of the stages.
    """
    stage_names = _STAGES_BY_TASK[only_task] if only_task else _STEPS_BY_STAGE
    step_counts = {
        name: max(20, round(_STEPS_BY_STAGE[name] * step_multiplier)) for name in stage_names
    }
    stages = TrainingStages(output_directory, repr(real_data).encode(), seed, step_counts, progress)
    torch.manual_seed(seed)
    health_network = FusionNet()
    if "health" in step_counts:
        dataset = real_data.build_dataset(seed, step_counts["health"], _BATCH_SIZE)
        pretrain_encoders(health_network, dataset, stages.create_run("pretraining"))
        train_health(health_network, dataset, stages.create_run("health"))
    torch.manual_seed(seed)
    yield_network = STGCN()
    if "yield" in step_counts:
        train_yield(yield_network, stages.create_run("yield"))
    if "joint" in step_counts:
        train_jointly(health_network, yield_network, dataset, stages.create_run("joint"))

    progress.update(1, Message("exporting_model", "Exporting the model"))
    training_record = {"seed": seed, "steps": step_counts}
    if "health" in step_counts:
        _write_health(output_directory / "health.zip", health_network, real_data, training_record)
    if "yield" in step_counts:
        _write_yield(output_directory / "yield.zip", yield_network, training_record)
    stages.remove_checkpoints()


def write_encoder(output_directory: Path) -> None:
    """Write ``encoder.zip``: the first stages of a pretrained ResNet18, unchanged."""
    network = ChipEncoder()
    weights_path = hf_hub_download(_ENCODER_SOURCE, "model.safetensors", revision=_ENCODER_REVISION)
    weights = safetensors.torch.load_file(weights_path)
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    model_card = {
        "task": "encoder",
        "method": "resnet18",
        "trained_on": [f"ImageNet-1k, as {_ENCODER_SOURCE} by Ross Wightman (Apache-2.0)"],
    }
    write_model(
        output_directory / "encoder.zip",
        model_card,
        {f"{ENCODER_GRAPH}.onnx": export_encoder(network)},
    )


def _write_health(
    path: Path, network: FusionNet, real_data: RealDataSources, training_record: dict[str, Any]
) -> None:
    model_card = {
        "task": "health",
        "method": "fusion",
        "claim": "Classes are visible symptoms, not a diagnosis. "
        "Disease and deficiency were learned from simulation alone.",
        "trained_on": [
            "Simulated canopies, with spectra from PROSPECT-D and 4SAIL",
            *real_data.list_credits(),
        ],
        "wavelengths_nm": NETWORK_WAVELENGTHS_NM,
        "coarsest_pixel_m": PIXEL_RANGE_M[1],
    }
    write_model(path, model_card | training_record, export_health_files(network))


def export_health_files(network: FusionNet) -> dict[str, bytes]:
    """Return, by file name, the weights and each sensor set's float32 and float16 graphs."""
    return {
        f"{get_graph_name(sensors)}{HALF_PRECISION_SUFFIX * half}.onnx": export_health(
            network, sensors, half
        )
        for sensors in SENSOR_SETS
        for half in (False, True)
    } | {WEIGHTS_FILE: pack_weights(network)}


def _write_yield(path: Path, network: STGCN, training_record: dict[str, Any]) -> None:
    model_card = {
        "task": "yield",
        "method": "stgcn",
        "claim": "A ranking of plots within one group, not a yield in any unit.",
        "trained_on": ["Simulated seasons, with spectra from PROSPECT-D and 4SAIL"],
        "traits": list(NODE_TRAIT_NOISE_FLOORS),
        # It was trained mostly on simulated class fractions, so it depends on no health model.
        "health_model": None,
    }
    files = {"yield.onnx": export_yield(network), WEIGHTS_FILE: pack_weights(network)}
    write_model(path, model_card | training_record, files)
