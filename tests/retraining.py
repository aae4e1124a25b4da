"""Simulates a later release whose bundled health network has other weights."""

import shutil

import numpy as np
import onnx
from onnx import numpy_helper

from plotsight.engine.inference.health_inputs import HALF_PRECISION_SUFFIX
from plotsight.engine.inference.model_files import (
    BUNDLED_MODELS_DIRECTORY,
    WEIGHTS_FILE,
    read_model,
    write_model,
)


def perturb_weights(graph):
    model, rng = onnx.load_from_string(graph), np.random.default_rng(0)
    for tensor in model.graph.initializer:
        if len(tensor.dims) == 4 and tensor.data_type == onnx.TensorProto.FLOAT:
            values = numpy_helper.to_array(tensor) * rng.normal(1, 0.3, tensor.dims)
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float32), tensor.name))
    return model.SerializeToString()


def replace_bundled_health(directory, monkeypatch):
    bundled_directory = directory / "bundled"
    health = read_model(BUNDLED_MODELS_DIRECTORY / "health.zip")
    bundled_directory.mkdir()
    shutil.copy(BUNDLED_MODELS_DIRECTORY / "yield.zip", bundled_directory)
    files = {
        f"{name}.onnx": perturb_weights(graph)
        for name, graph in health.graphs.items()
        if not name.endswith(HALF_PRECISION_SUFFIX)
    }
    write_model(
        bundled_directory / "health.zip", health.model_card, files | {WEIGHTS_FILE: b"retrained"}
    )
    monkeypatch.setattr(
        "plotsight.engine.inference.model_files.BUNDLED_MODELS_DIRECTORY", bundled_directory
    )
