import onnx
import pytest
import torch

from plotsight.engine.core.errors import ModelError
from plotsight.engine.inference.health_inputs import (
    HALF_PRECISION_SUFFIX,
    SENSOR_SETS,
    get_graph_name,
)
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY, read_model
from plotsight.training.export import (
    HealthGraph,
    build_dummy_health_inputs,
    build_dummy_yield_inputs,
    export_health,
    verify_onnx_export,
)
from plotsight.training.models.fusion import FusionNet
from plotsight.training.models.stgcn import STGCN
from plotsight.training.weights import load_weights
from tests.errors import raises_code


@pytest.fixture(autouse=True)
def _seed_torch():
    torch.manual_seed(0)


def load_bundled_model(task, network):
    load_weights(network, BUNDLED_MODELS_DIRECTORY / f"{task}.zip")
    return read_model(BUNDLED_MODELS_DIRECTORY / f"{task}.zip").graphs, network.eval()


@pytest.mark.parametrize("sensors", SENSOR_SETS, ids=get_graph_name)
@pytest.mark.parametrize("size", [(1, 1, 1), (1, 9, 5), (3, 2, 4)], ids=str)
def test_bundled_health_graphs_agree_with_their_weights(sensors, size):
    graphs, network = load_bundled_model("health", FusionNet())
    verify_onnx_export(
        graphs[get_graph_name(sensors)],
        HealthGraph(network),
        build_dummy_health_inputs(sensors, *size),
    )


@pytest.mark.parametrize("sensors", SENSOR_SETS, ids=get_graph_name)
def test_half_precision_graphs_agree_with_the_full_weights(sensors):
    graphs, network = load_bundled_model("health", FusionNet())
    example = build_dummy_health_inputs(sensors, 2, 2, 3, half=True)
    verify_onnx_export(
        graphs[get_graph_name(sensors) + HALF_PRECISION_SUFFIX], HealthGraph(network), example
    )


@pytest.mark.parametrize(
    "size", [(1, 1, 0), (2, 40, 0), (15, 220, 1500), (31, 1000, 9000)], ids=str
)
def test_the_bundled_yield_graph_agrees_with_its_weights(size):
    graphs, network = load_bundled_model("yield", STGCN())
    verify_onnx_export(graphs["yield"], network, build_dummy_yield_inputs(*size))


def test_verification_detects_different_weights():
    graphs, _ = load_bundled_model("yield", STGCN())
    with raises_code("onnx_export_mismatch", ModelError, model="STGCN"):
        verify_onnx_export(graphs["yield"], STGCN().eval(), build_dummy_yield_inputs(3, 20, 50))


def test_the_gru_is_exported_with_torchs_reset_order():
    nodes = onnx.load_from_string(
        read_model(BUNDLED_MODELS_DIRECTORY / "yield.zip").graphs["yield"]
    ).graph.node
    (gru,) = (node for node in nodes if node.op_type == "GRU")
    assert {a.name: a.i for a in gru.attribute}["linear_before_reset"] == 1


@pytest.mark.slow
def test_a_fresh_health_export_agrees_at_another_size():
    sensors, network = ("rgb", "spectral"), FusionNet().eval()
    graph = export_health(network, sensors)
    verify_onnx_export(graph, HealthGraph(network), build_dummy_health_inputs(sensors, 1, 5, 1))
