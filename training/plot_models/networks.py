"""Neural networks for yield, trained in few steps so that each fold can afford its own."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...engine.analysis import extract_subgraph
from ...engine.core import Columns
from ...engine.inference import BUNDLED_MODELS_DIRECTORY
from ..export import export_fitted_network
from ..models.stgcn import STGCN, FittedSTGCN
from ..models.yield_resnets import EarlyFusion, MiddleFusion
from ..weights import load_weights
from .training_split import TrainingSplit

_BATCH_SIZE = 48
_BASE_STEP_COUNT = 60
#: L2-SP penalty on the distance from the initial weights, in equivalent plots.
_L2_SP_PENALTY = 10


@dataclass(frozen=True)
class NetworkModel:
    """An `EnsembleMember` that wraps a torch module."""

    network: nn.Module

    def to_tensors(self, inputs: Columns | TrainingSplit) -> dict[str, Tensor]:
        """Return the `inputs` that the parameters of the network's ``forward`` name, as tensors."""
        names = inspect.signature(self.network.forward).parameters
        return {name: torch.tensor(inputs[name]) for name in names if name != "count"}

    def predict(self, inputs: Columns) -> np.ndarray:
        with torch.no_grad():
            return self.network.eval()(**self.to_tensors(inputs)).numpy()

    def export_onnx(self, inputs: Columns) -> bytes:
        example, check_inputs = (
            self.to_tensors(extract_subgraph(inputs, np.arange(n))) for n in (7, 10)
        )
        return export_fitted_network(self.network, example, check_inputs)


def fit_stgcn(split: TrainingSplit) -> NetworkModel:
    """Fine-tune the bundled ST-GCN, on a batch of plots and their neighbours at each step."""
    torch.manual_seed(split.request.seed)
    backbone = STGCN()
    load_weights(backbone, BUNDLED_MODELS_DIRECTORY / "yield.zip")
    network = FittedSTGCN(backbone, len(split.inputs[0]["weather"]))
    model, plot_counts = NetworkModel(network), np.array([len(rows) for rows in split.rows])
    groups = [
        {n: v.numpy() for n, v in model.to_tensors(group_inputs).items()}
        for group_inputs in split.inputs
    ]
    targets = np.split(split.target, np.cumsum(plot_counts)[:-1])
    # Initialise from the data: yield can fall with greenness, as under a late drought.
    slope = np.mean(split["prior"][:, 0] * split.target)
    network.direct.weight.data = torch.tensor([[slope / 2, 2 * slope / 3, 0]], dtype=torch.float32)
    network.direct.bias.data.zero_()

    def predict_batch(rng: np.random.Generator) -> tuple[Tensor, np.ndarray]:
        group = rng.choice(len(plot_counts), p=plot_counts / plot_counts.sum())
        batch_rows = rng.permutation(plot_counts[group])[:_BATCH_SIZE]
        inputs = model.to_tensors(extract_subgraph(groups[group], split.rows[group][batch_rows]))
        return network(**inputs, count=len(batch_rows)), targets[group][batch_rows]

    _train_network(network, predict_batch, split, learning_rate=5e-3)
    return model


def fit_fusion_resnet(split: TrainingSplit, use_middle_fusion: bool) -> NetworkModel:
    """Train ResNet-MF if `use_middle_fusion`, or else ResNet-EF."""
    torch.manual_seed(split.request.seed)
    band_channels, texture_channels = (
        int(np.prod(split[f"{n}_maps"].shape[1:3])) for n in ("bands", "texture")
    )
    model = NetworkModel(
        (MiddleFusion if use_middle_fusion else EarlyFusion)((band_channels, texture_channels))
    )
    inputs = model.to_tensors(split)

    def predict_batch(rng: np.random.Generator) -> tuple[Tensor, np.ndarray]:
        batch_rows = rng.permutation(len(split.target))[:_BATCH_SIZE]
        return model.network(*(array[batch_rows] for array in inputs.values())), split.target[
            batch_rows
        ]

    _train_network(model.network, predict_batch, split, learning_rate=1e-2)
    return model


def _train_network(
    network: nn.Module,
    predict_batch: Callable[[np.random.Generator], tuple[Tensor, np.ndarray]],
    split: TrainingSplit,
    learning_rate: float,
) -> None:
    """Minimise squared error plus an L2-SP penalty that decreases with the plot count."""
    plot_count, rng = len(split.target), np.random.default_rng(split.request.seed)
    step_count = max(
        3, round(_BASE_STEP_COUNT * split.request.step_multiplier * np.clip(plot_count / 200, 1, 3))
    )
    weights = list(network.parameters())
    initial_weights = nn.utils.parameters_to_vector(weights).detach()
    optimizer = torch.optim.Adam(weights, learning_rate, fused=True)
    network.train()
    for step in range(step_count):
        predicted, target = predict_batch(rng)
        squared_distance = (nn.utils.parameters_to_vector(weights) - initial_weights).square().sum()
        loss = (
            F.mse_loss(predicted, torch.tensor(target).float())
            + _L2_SP_PENALTY / plot_count * squared_distance
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.param_groups[0]["lr"] = learning_rate * (1 - step / step_count)
        optimizer.step()
