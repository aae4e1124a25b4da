import json
import zipfile

import pytest

from plotsight.engine.core.errors import ModelError
from plotsight.engine.inference.model_files import (
    BUNDLED_MODELS_DIRECTORY,
    WEIGHTS_FILE,
    read_model,
    select_models,
    write_model,
)
from plotsight.engine.pipeline.job import Job
from tests.errors import raises_code


@pytest.fixture
def copy_yield_model(tmp_path):
    def write(**changes):
        model, path = read_model(BUNDLED_MODELS_DIRECTORY / "yield.zip"), tmp_path / "mine.zip"
        write_model(path, model.model_card | changes, {"yield.onnx": model.graphs["yield"]})
        return path

    return write


def test_a_given_model_replaces_only_its_task(copy_yield_model):
    models = select_models([copy_yield_model()])
    assert (models["yield"].path.name, models["health"].path.parent) == (
        "mine.zip",
        BUNDLED_MODELS_DIRECTORY,
    )


@pytest.mark.parametrize(
    ("changes", "code", "parameters"),
    [
        ({"format_version": 99}, "model_version_unsupported", {"version": 99}),
        ({"feature_version": 0}, "model_version_unsupported", {"key": "feature_version"}),
        ({"health_model": "another"}, "pinned_model_mismatch", {"identity": "another"}),
        ({"task": "weeds"}, "model_task_unsupported", {"task": "weeds"}),
    ],
)
def test_an_incompatible_model_raises(copy_yield_model, changes, code, parameters):
    path = copy_yield_model(**changes)
    with raises_code(code, ModelError, path=str(path), **parameters):
        select_models([path])


def test_incompatible_graphs_and_invalid_model_cards_raise(site, tmp_path):
    path, study = (
        tmp_path / "odd.zip",
        site.write_study({"multispectral": site.write_leaf_raster()}),
    )
    write_model(
        path,
        {"task": "yield"},
        {"yield.onnx": read_model(BUNDLED_MODELS_DIRECTORY / "health.zip").graphs["rgb"]},
    )
    with raises_code("model_graph_invalid", ModelError, path=str(path), graph="yield"):
        Job.from_file(study, model_paths=[path]).load_inputs()
    write_model(path, {"task": "health", "coarsest_pixel_m": "x"}, {})
    with raises_code(
        "model_card_field_invalid", ModelError, path=str(path), key="coarsest_pixel_m"
    ):
        read_model(path)


def test_a_pickle_is_never_run(tmp_path):
    path, marker_path = tmp_path / "model.zip", tmp_path / "ran"
    payload = f"cos\nmkdir\n(V{marker_path}\ntR.".encode()
    for write, code in (
        (path.write_bytes, "model_unreadable"),
        (
            lambda data: write_model(path, {"task": "yield"}, {"yield.onnx": data}),
            "model_graph_invalid",
        ),
    ):
        write(payload)
        with raises_code(code, ModelError, path=str(path)):
            read_model(path).load_network("yield", "cpu")
    assert not marker_path.exists()


def test_damaged_files_raise(tmp_path):
    path = tmp_path / "bad.zip"
    path.write_bytes((BUNDLED_MODELS_DIRECTORY / "yield.zip").read_bytes()[:5000])
    with raises_code("model_unreadable", ModelError, path=str(path)):
        read_model(path)
    write_model(path, {"task": "yield"}, {"yield.onnx": b"not a graph"})
    with raises_code("model_graph_invalid", ModelError, path=str(path)):
        read_model(path).load_network("yield", "cpu")


@pytest.mark.parametrize("task", ["health", "yield"])
def test_bundled_files_hold_no_pickle_and_no_source_paths(task):
    with zipfile.ZipFile(BUNDLED_MODELS_DIRECTORY / f"{task}.zip") as archive:
        assert {name.split(".")[-1] for name in archive.namelist()} == {
            "json",
            "onnx",
            "safetensors",
        }
        assert not any(b'.py"' in archive.read(name) for name in archive.namelist())
        assert json.loads(archive.read("card.json"))["trained_on"]


def test_a_new_export_keeps_the_identity_and_changes_the_fingerprint(tmp_path):
    model, path = read_model(BUNDLED_MODELS_DIRECTORY / "health.zip"), tmp_path / "other.zip"
    weights = zipfile.ZipFile(model.path).read(WEIGHTS_FILE)
    write_model(
        path, model.model_card, {"rgb.onnx": model.graphs["spectral"], WEIGHTS_FILE: weights}
    )
    assert read_model(path).identity == model.identity
    assert read_model(path).fingerprint != model.fingerprint
    write_model(
        path, model.model_card, {"rgb.onnx": model.graphs["rgb"], WEIGHTS_FILE: weights[:-1]}
    )
    assert read_model(path).identity != model.identity
