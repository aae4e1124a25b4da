"""Exports networks to ONNX, and verifies each graph against torch at other input sizes."""

import copy
import logging
import multiprocessing
import warnings
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.export import Dim
from torch.export._patches import register_gru_while_loop_decomposition

from ..engine.analysis import FLIGHT_FEATURE_COUNT, NODE_TRAIT_NOISE_FLOORS, SHARED_INPUTS
from ..engine.core import NETWORK_WAVELENGTHS_NM, ModelError
from ..engine.inference import (
    ATTENTION_WINDOW_SIZE,
    AUXILIARY_SENSOR_STRIDE,
    SPECTRUM_INPUT,
    OnnxNetwork,
)
from .models.classes import UserClassNet
from .models.fusion import FusionNet
from .models.resnet import ChipEncoder
from .models.stgcn import STGCN

_CHANNELS = {"rgb": 3, "spectral": len(NETWORK_WAVELENGTHS_NM), "thermal": 2}
TensorInputs = dict[str, Tensor]


class HealthGraph(nn.Module):
    """Wraps `FusionNet` with the engine's outputs: symptom classes, health index and gate."""

    def __init__(self, network: FusionNet) -> None:
        super().__init__()
        self.network = network

    def forward(
        self,
        rgb: Tensor | None = None,
        spectral: Tensor | None = None,
        thermal: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor]:
        if rgb is not None and rgb.dtype == torch.uint8:
            rgb = rgb.float() / 255
        images = {"rgb": rgb, "spectral": spectral, "thermal": thermal}
        output = self.network({name: image for name, image in images.items() if image is not None})
        symptoms = (output.symptom.argmax(1) + 1).to(torch.uint8) * (output.plant > 0)
        return symptoms, output.health_index.clamp(0, 1).to(output.gate.dtype), output.gate


def build_dummy_health_inputs(
    sensors: Sequence[str],
    batch_size: int,
    row_count: int,
    column_count: int,
    band_count: int = 0,
    half: bool = False,
) -> TensorInputs:
    """Return random inputs for a health graph.

    Args:
        sensors: the input names, the leading sensor first.
        batch_size: number of images.
        row_count: image height, in attention windows.
        column_count: image width, in attention windows.
        band_count: number of channels of the `SPECTRUM_INPUT`.
        half: whether the graph is in half precision, and so takes RGB as uint8.
    """
    channels = _CHANNELS | {SPECTRUM_INPUT: band_count}
    images = {
        name: torch.rand(
            batch_size, channels[name], row_count * window_size, column_count * window_size
        )
        for name, window_size in _get_window_sizes(sensors).items()
    }
    return images | {"rgb": (255 * images["rgb"]).byte()} if half and "rgb" in images else images


def build_dummy_yield_inputs(
    date_count: int, plot_count: int, extra_edge_count: int
) -> TensorInputs:
    """Return random inputs, with a self-loop for each plot and `extra_edge_count` more edges."""
    edges = torch.cat(
        [torch.arange(plot_count).repeat(2, 1), torch.randint(plot_count, (2, extra_edge_count))], 1
    )
    return {
        "traits": 3 * torch.randn(date_count, plot_count, len(NODE_TRAIT_NOISE_FLOORS)),
        "flights": 0.05
        + torch.rand(date_count, FLIGHT_FEATURE_COUNT + len(NODE_TRAIT_NOISE_FLOORS)),
        "edges": edges,
        "edge_features": torch.rand(edges.shape[1], 2),
    }


def export_health(network: FusionNet, sensors: Sequence[str], half: bool = False) -> bytes:
    """Export the ONNX graph for `sensors`, the leading one first.

    With `half`, the graph computes in half precision and takes RGB as uint8.
    """
    graph = HealthGraph(copy.deepcopy(network).half() if half else network)
    return _export_tiled(graph, sensors, ["symptoms", "health_index", "gate"], half=half)


def export_user_classifier(network: UserClassNet, inputs: Sequence[str]) -> bytes:
    """Export the ONNX graph that maps `inputs` to the logits of a user's classes."""
    return _export_tiled(network, inputs, ["scores"], network.band_count)


def _export_tiled(
    graph: nn.Module,
    inputs: Sequence[str],
    output_names: list[str],
    band_count: int = 0,
    half: bool = False,
) -> bytes:
    axes = {
        name: {0: ("batch", 1), 2: ("rows", window_size), 3: ("columns", window_size)}
        for name, window_size in _get_window_sizes(inputs).items()
    }
    example, *check_inputs = (
        build_dummy_health_inputs(inputs, *size, band_count, half)
        for size in ((2, 2, 3), (1, 1, 1), (3, 4, 2))
    )
    return _export_and_verify(graph.eval(), example, axes, output_names, check_inputs)


def export_yield(network: STGCN) -> bytes:
    """Export the ONNX graph, for any number of flights, plots and edges."""
    dates, plots, edges = ("dates", 1), ("plots", 1), ("links", 1)
    axes = {
        "traits": {0: dates, 1: plots},
        "flights": {0: dates},
        "edges": {1: edges},
        "edge_features": {0: edges},
    }
    check_inputs = [build_dummy_yield_inputs(*size) for size in ((1, 2, 0), (17, 300, 2500))]
    example = build_dummy_yield_inputs(5, 11, 30)
    return _export_and_verify(
        network.eval(), example, axes, ["yield_index"], check_inputs, has_dynamic_time_axis=True
    )


def export_encoder(network: ChipEncoder) -> bytes:
    """Export the ONNX graph, for any number of images of any size."""
    axes = {"pictures": {0: ("plots", 1), 2: ("rows", 1), 3: ("columns", 1)}}
    example, *check_inputs = (
        {"pictures": torch.rand(size)} for size in ((3, 3, 30, 20), (1, 3, 2, 2), (5, 3, 96, 48))
    )
    return _export_and_verify(network.eval(), example, axes, ["features"], check_inputs)


def export_fitted_network(
    network: nn.Module, example: TensorInputs, check_input: TensorInputs
) -> bytes:
    """Export a fitted yield network for any number of plots and edges.

    It is traced on `example`, and verified on `check_input`, which has another size.
    """
    axes = {name: {0: ("plots", 1)} for name in example if name not in SHARED_INPUTS}
    links = {"edges": {1: ("links", 1)}, "edge_features": {0: ("links", 1)}}
    axes = {name: (axes | links).get(name, {}) for name in example}
    return _export_and_verify(network.eval(), example, axes, ["yield"], [check_input])


def verify_onnx_export(graph: bytes, module: nn.Module, inputs: TensorInputs) -> None:
    """Compare a graph with its torch module.

    Raises:
        ModelError: if a value differs, or more class labels than ties between logits explain.
    """
    actual_outputs = OnnxNetwork(graph, "cpu")(
        {name: tensor.numpy() for name, tensor in inputs.items()}
    )
    with torch.no_grad():
        expected = module(**inputs)
    is_half_precision = any(output.dtype == np.float16 for output in actual_outputs)
    tolerance, max_tie_fraction = (0.02, 0.01) if is_half_precision else (1e-3, 0.001)
    for actual, expected_output in zip(
        actual_outputs, expected if isinstance(expected, tuple) else [expected], strict=True
    ):
        max_mismatch_fraction = max_tie_fraction if actual.dtype == np.uint8 else 0
        if (
            actual.shape != expected_output.shape
            or (~np.isclose(actual, expected_output.numpy(), tolerance, tolerance)).mean()
            > max_mismatch_fraction
        ):
            raise ModelError(
                "onnx_export_mismatch",
                "The ONNX export of {model} disagrees with {library}. Install the versions in"
                " constraints.txt and train again.",
                model=type(module).__name__,
                library="torch",
            )


def _get_window_sizes(sensors: Sequence[str]) -> dict[str, int]:
    return {
        sensor: ATTENTION_WINDOW_SIZE
        if sensor == sensors[0]
        else ATTENTION_WINDOW_SIZE // AUXILIARY_SENSOR_STRIDE
        for sensor in sensors
    }


def _export_and_verify(
    module: nn.Module,
    example: TensorInputs,
    axes: dict[str, Any],
    output_names: list[str],
    check_inputs: list[TensorInputs],
    has_dynamic_time_axis: bool = False,
) -> bytes:
    arguments = module, example, axes, output_names, has_dynamic_time_axis
    if has_dynamic_time_axis:
        # An earlier export in the same process can freeze a GRU's time axis.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            graph = process.submit(_trace_to_onnx, *arguments).result()
    else:
        graph = _trace_to_onnx(*arguments)
    for inputs in check_inputs:
        verify_onnx_export(graph, module, inputs)
    return graph


def _trace_to_onnx(
    module: nn.Module,
    example: TensorInputs,
    axes: dict[str, Any],
    output_names: list[str],
    has_dynamic_time_axis: bool,
) -> bytes:
    dims = {name: Dim(name) for spec in axes.values() for name, _ in spec.values()}
    shapes = {
        key: {
            axis: dims[name] if step == 1 else step * dims[name]
            for axis, (name, step) in spec.items()
        }
        for key, spec in axes.items()
    }
    # Torch applies this only while capturing; its next stage then fixes the number of flights.
    decomposition = (
        register_gru_while_loop_decomposition() if has_dynamic_time_axis else nullcontext()
    )
    logging.disable(logging.WARNING)
    with decomposition, warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module,
            kwargs=example,
            input_names=list(example),
            output_names=output_names,
            dynamic_shapes=shapes,
            dynamo=True,
            opset_version=18,
            verbose=False,
        )
    model = cast(torch.onnx.ONNXProgram, program).model_proto
    # The exporter records each node's stack trace, which contains local file paths.
    for part in (
        model.graph,
        *model.graph.node,
        *model.graph.value_info,
        *model.graph.input,
        *model.graph.output,
        *model.graph.initializer,
    ):
        del part.metadata_props[:]
    return model.SerializeToString()
