"""Reads and writes a network's weights in a model file."""

import zipfile
from pathlib import Path

import safetensors.torch
from torch import nn

from ..engine.inference import WEIGHTS_FILE


def pack_weights(network: nn.Module) -> bytes:
    """Serialise the state of `network` in the safetensors format."""
    state = network.state_dict()
    return safetensors.torch.save({name: state[name].contiguous().clone() for name in state})


def load_weights(network: nn.Module, model_path: Path) -> None:
    """Load the weights of the model file at `model_path` into `network`."""
    with zipfile.ZipFile(model_path) as archive:
        network.load_state_dict(safetensors.torch.load(archive.read(WEIGHTS_FILE)))
