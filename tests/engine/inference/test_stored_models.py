"""Models that release 0.2.0 fitted, after the bundled health network has been replaced."""

import json
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from plotsight.engine.core.errors import ModelError
from plotsight.engine.inference.model_files import (
    BUNDLED_MODELS_DIRECTORY,
    FIT_FILE,
    LEGACY_HEALTH_MODEL_PATH,
    read_model,
    write_model,
)
from plotsight.engine.pipeline.job import Job
from tests.errors import raises_code
from tests.retraining import replace_bundled_health
from tests.sites import RunOutputs

FIXTURES = Path(__file__).with_name("release_0_2")


def copy_model(name, directory, graphs=None, **card_changes):
    model = read_model(FIXTURES / name)
    files = {f"{key}.onnx": graph for key, graph in (model.graphs | (graphs or {})).items()}
    if model.fit:
        files[FIT_FILE] = zipfile.Path(model.path, FIT_FILE).read_bytes()
    write_model(directory / name, model.model_card | card_changes, files)
    return directory / name


def run_study(name, output_directory, *model_paths):
    Job.from_file(FIXTURES / name, model_paths=model_paths, device="cpu").run(output_directory)
    return RunOutputs.from_directory(output_directory)


def assert_predictions_match(results, name):
    expected = pd.read_csv(FIXTURES / f"expected_{name}.csv", dtype={"plot_id": str})
    pd.testing.assert_frame_equal(results.plots[expected.columns], expected, atol=2e-3)


@pytest.fixture(autouse=True)
def _retrained_health(tmp_path, monkeypatch):
    replace_bundled_health(tmp_path, monkeypatch)


def test_lodging_and_yield_predictions_are_unchanged(tmp_path):
    lodging = copy_model(
        "lodging.zip",
        tmp_path,
        read_model(BUNDLED_MODELS_DIRECTORY / "encoder.zip", ["encoder"]).graphs,
    )
    # A new export of the encoder would change the identity of the restored file.
    yields = copy_model("yield.zip", tmp_path, lodging_model=read_model(lodging).identity)
    results = run_study("study.json", tmp_path / "out", lodging, yields)
    assert_predictions_match(results, "lodging_yield")
    assert (results.plots.yield_basis == "model").sum() == 12


def test_only_the_fitted_model_uses_the_retained_network(tmp_path):
    results = run_study("study.json", tmp_path / "out", FIXTURES / "yield_stgcn.zip")
    assert_predictions_match(results, "yield_stgcn")
    current = run_study("study.json", tmp_path / "current")
    retained = run_study("study.json", tmp_path / "retained", LEGACY_HEALTH_MODEL_PATH)
    assert results.traits.equals(current.traits)
    assert (results.traits.health_index_mean - retained.traits.health_index_mean).abs().max() > 0.05


def test_fine_tuned_health_predictions_are_unchanged(tmp_path):
    model = copy_model("health.zip", tmp_path, read_model(LEGACY_HEALTH_MODEL_PATH).graphs)
    results = run_study("multispectral.json", tmp_path / "out", model)
    assert_predictions_match(results, "health")
    assert results.plots["flags"].str.contains("health_may_be_in_sample").all()


def test_a_model_fitted_on_other_health_weights_raises(tmp_path):
    model = copy_model("yield_stgcn.zip", tmp_path, health_model="0" * 16)
    with raises_code("pinned_model_mismatch", ModelError, task="health", identity="0" * 16):
        Job.from_file(FIXTURES / "study.json", model_paths=[model]).load_inputs()


@pytest.mark.parametrize(
    ("name", "expected_identity"),
    [
        ("health.zip", "a243c9f4d2a31981"),
        ("lodging.zip", "08a193122e659cf8"),
        ("yield.zip", "f81f3f959b7262d9"),
        ("yield_stgcn.zip", "5f78e6a05b40d40f"),
    ],
)
def test_identities_are_those_that_the_release_computed(name, expected_identity):
    """A stored model that pins another by its identity would otherwise be rejected."""
    assert read_model(FIXTURES / name).identity == expected_identity


@pytest.mark.parametrize("name", ["lodging.zip", "yield.zip", "yield_stgcn.zip"])
def test_fit_metadata_is_written_with_the_stored_keys(name):
    stored = json.loads(zipfile.Path(FIXTURES / name, FIT_FILE).read_bytes())
    assert json.loads(read_model(FIXTURES / name).fit.model_dump_json()) == stored
