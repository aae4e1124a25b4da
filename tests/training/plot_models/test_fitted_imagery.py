"""The methods that use plot images, on simulated trials."""

import json
import tomllib

import pandas as pd
import pytest

from plotsight.__main__ import main
from plotsight.engine.core.errors import ModelError
from plotsight.engine.inference.model_files import read_model
from plotsight.engine.pipeline.job import Job
from plotsight.engine.simulation.trial import write_simulated_trial
from tests.errors import raises_code
from tests.retraining import replace_bundled_health
from tests.sites import RunOutputs

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = write_simulated_trial(tmp_path_factory.mktemp("trial"), seed=3).parent
    field_book = pd.read_csv(directory / "field_book.csv")
    field_book["severity"] = field_book.planted.map(
        {"mild disease": 3, "severe disease": 5}
    ).fillna(1)
    field_book["lean"] = field_book.planted.str.extract(r"lodged (\d)")[0].fillna("1")
    field_book.to_csv(directory / "field_book.csv", index=False)
    return directory


def write_study(directory, *roles):
    study_config = tomllib.loads((directory / "study.toml").read_text())
    study_config["flights"] = [
        {k: f[k] for k in ("date", *roles)} for f in study_config["flights"][2:4]
    ]
    path = directory / f"{'-'.join(roles)}.json"
    path.write_text(json.dumps(study_config, default=str))
    return path


def train_model(task, path, target, *options):
    output_path = path.with_name(f"{task}-{target}-{options[1]}.zip")
    assert (
        main(["train", task, str(path), "--target", target, "--out", str(output_path), *options])
        == 0
    )
    return output_path


def run_pipeline(path, *models):
    Job.from_file(path, model_paths=models).run(path.parent / "out")
    return RunOutputs.from_directory(path.parent / "out")


@pytest.fixture(scope="module")
def lodging_model(directory):
    return train_model(
        "lodging",
        write_study(directory, "rgb", "multispectral", "dsm"),
        "lean",
        "--method",
        "auto",
        "--effort",
        "0.3",
    )


def test_heights_predict_lodging_and_a_missing_sensor_is_reported(directory, lodging_model):
    plots = run_pipeline(write_study(directory, "rgb", "multispectral", "dsm"), lodging_model).plots
    assert plots.lodging_score.corr(plots.lean) > 0.8
    assert (plots.lodging_grade[plots.planted == "short"] == 1).all()
    with raises_code("model_sensors_missing", ModelError, sensors="rgb, dsm"):
        run_pipeline(write_study(directory, "multispectral"), lodging_model)


def test_predictions_do_not_depend_on_the_bundled_health_network(
    directory, lodging_model, tmp_path, monkeypatch
):
    # Other dates make it another study, so that no prediction is a stored one.
    path = write_study(directory, "rgb", "multispectral", "dsm")
    path.write_text(path.read_text().replace('"2026-', '"2025-'))
    expected = run_pipeline(path, lodging_model)
    assert set(expected.plots.lodging_basis) == {"model"}
    replace_bundled_health(tmp_path, monkeypatch)
    monkeypatch.setattr(
        "plotsight.engine.inference.model_files.LEGACY_HEALTH_MODEL_PATH", tmp_path / "absent.zip"
    )
    results = run_pipeline(path, lodging_model)
    pd.testing.assert_series_equal(results.plots.lodging_score, expected.plots.lodging_score)
    assert not results.traits.canopy_cover.equals(expected.traits.canopy_cover)


def test_training_plots_with_changed_ids_are_rejected(directory, lodging_model):
    study_config = json.loads(write_study(directory, "rgb", "multispectral", "dsm").read_text())
    study_config = {"plots": {"path": "plots.gpkg"}, "flights": study_config["flights"]}
    (directory / "numbered.json").write_text(json.dumps(study_config))
    with raises_code("training_plot_ids_changed", ModelError):
        run_pipeline(directory / "numbered.json", lodging_model)


def test_resnet_features_predict_grades_without_a_dsm(directory):
    # The simulator's lodging shows in heights alone, so disease stands in for it.
    path = write_study(directory, "rgb", "multispectral")
    model = train_model("lodging", path, "severity", "--method", "resnet-svm")
    assert read_model(model).model_card["validation"]["auc"] > 0.9
    assert read_model(model).graphs.keys() == {"resnet-svm", "encoder"}
    training_sensor_results = run_pipeline(path, model)
    assert all(flight["from_cache"] for flight in training_sensor_results.run_record["flights"])
    extra_sensor_results = run_pipeline(
        write_study(directory, "rgb", "multispectral", "hyperspectral"), model
    )
    pd.testing.assert_series_equal(
        extra_sensor_results.plots.lodging_score, training_sensor_results.plots.lodging_score
    )


def test_middle_fusion_uses_predicted_lodging_and_requires_its_model(directory, lodging_model):
    path = write_study(directory, "rgb", "multispectral", "dsm")
    options = "--method", "resnet-mf", "--model", str(lodging_model)
    model = train_model("yield", path, "true_yield_t_ha", *options)
    plots = run_pipeline(path, model, lodging_model).plots
    assert plots.yield_pred.corr(plots.true_yield_t_ha) > 0.7
    with raises_code("pinned_model_missing", ModelError, task="lodging"):
        run_pipeline(path, model)


def test_early_fusion_gains_from_measured_lodging(directory):
    def compute_r2(*options):
        model = train_model(
            "yield",
            write_study(directory, "rgb"),
            "true_yield_t_ha",
            "--method",
            "resnet-ef",
            *options,
        )
        return read_model(model).model_card["validation"]["r2"]

    assert compute_r2("--lodging", "lean") > compute_r2() + 0.05


def test_a_model_from_a_table_of_bands_runs_on_imagery(directory):
    path = write_study(directory, "multispectral")
    band_means = run_pipeline(path).traits.filter(
        regex="^(plot_id|date|(blue|green|red|red_edge|nir)_mean)$"
    )
    band_means.to_csv(directory / "bands.csv", index=False)
    field_book = {"path": "field_book.csv", "id": "plot"}
    table = directory / "table.json"
    table.write_text(
        json.dumps(
            {"trait_table": {"path": "bands.csv", "id": "plot_id"}, "field_book": field_book}
        )
    )
    model = train_model("yield", table, "true_yield_t_ha", "--method", "line")
    pd.testing.assert_series_equal(
        run_pipeline(path, model).plots.yield_pred, run_pipeline(table, model).plots.yield_pred
    )
