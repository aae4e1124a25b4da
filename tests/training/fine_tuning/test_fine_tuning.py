"""`plotsight train health`, on simulated trials."""

import json
import shutil
import tomllib
import zipfile

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import rasterio
import torch
from PIL import Image

from plotsight.__main__ import main
from plotsight.engine.core.errors import ModelError
from plotsight.engine.core.progress import Progress
from plotsight.engine.inference.model_files import HELD_OUT_FILE, read_model
from plotsight.engine.pipeline.job import Job
from plotsight.engine.simulation.trial import write_simulated_trial
from plotsight.training.datasets.samples import IGNORE_LABEL
from plotsight.training.fine_tuning.chips import CORE_SLICE
from plotsight.training.fine_tuning.fitting import fine_tune_network
from plotsight.training.fine_tuning.training_data import FineTuningRequest, load_fine_tuning_dataset
from plotsight.training.folds import assign_spatial_folds
from plotsight.training.trainers.loop import TrainingRun
from tests.errors import collect_codes, raises_code, read_event_messages
from tests.sites import RunOutputs

pytestmark = pytest.mark.slow

DATE = "2026-06-29"
USER_CLASS_NAMES = {
    "severe disease": "=Rust",
    "mild disease": "=Rust",
    "nutrient deficiency": "Pale",
}


class SimulatedTrial:
    def __init__(self, directory, seed):
        self.directory = directory
        self.study_config = tomllib.loads(write_simulated_trial(directory, seed).read_text())
        field_book = pd.read_csv(directory / "field_book.csv")
        self.labels = field_book["notes"] = field_book.planted.map(USER_CLASS_NAMES).fillna(
            "healthy"
        )
        field_book["severity"] = field_book.planted.map(
            {"mild disease": 3, "severe disease": 7}
        ).fillna(1)
        field_book.to_csv(directory / "field_book.csv", index=False)
        self.plots = gpd.read_file(directory / "plots.gpkg").assign(kind=self.labels)
        self.truth_path = directory / f"true_health_{DATE}.tif"

    def write_study(self, *sensors, flights=(2,)):
        selected_flights = [
            {
                k: v
                for k, v in self.study_config["flights"][n].items()
                if k in ("date", "stage", *sensors)
            }
            for n in flights
        ]
        path = self.directory / "part.json"
        path.write_text(json.dumps(self.study_config | {"flights": selected_flights}, default=str))
        return path

    def run_pipeline(self, study, *models):
        Job.from_file(study, model_paths=models).run(self.directory / "out")
        return RunOutputs.from_directory(self.directory / "out")

    def read_class_map(self, date=DATE):
        with rasterio.open(self.directory / "out" / f"health_class_{date}.tif") as dataset:
            return dataset.read(1), dataset.tags()


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return SimulatedTrial(tmp_path_factory.mktemp("trial"), 21)


def run_train_command(study, output_path, *options):
    arguments = ["train", "health", study, "--out", output_path, *options]
    return main(list(map(str, arguments)))


@pytest.fixture(scope="module")
def plot_score_model(trial):
    study, output_path = (
        trial.write_study("multispectral", flights=(1, 2)),
        trial.directory / "models" / "own.zip",
    )
    assert run_train_command(study, output_path, "--target", "Notes", "--effort", 0.1) == 0
    return output_path


def test_the_card_holds_the_held_out_scores(plot_score_model):
    model = read_model(plot_score_model)
    scores = model.model_card["validation"]
    assert (scores["folds"], np.sum(scores["confusion"])) == (5, 50)
    assert scores["macro_f1"] > 0.8
    assert list(map(str, model.fine_tuning.dates)) == [DATE]
    assert list(plot_score_model.parent.iterdir()) == [plot_score_model]


def test_scored_plots_get_their_out_of_fold_prediction(trial, tmp_path):
    field_book = pd.read_csv(trial.directory / "field_book.csv")
    field_book["shuffled"] = np.random.default_rng(0).permutation(np.arange(50) % 3 * 2.0 + 1)
    field_book.loc[45:, "shuffled"] = np.nan
    field_book.to_csv(trial.directory / "field_book.csv", index=False)
    study, model = trial.write_study("multispectral"), tmp_path / "shuffled.zip"
    assert run_train_command(study, model, "--target", "shuffled", "--effort", 0.1) == 0
    results = trial.run_pipeline(study, model)
    plots, validation = results.plots, read_model(model).model_card["validation"]
    assert plots.health_basis.tolist() == ["out_of_fold"] * 45 + ["model"] * 5
    assert results.traits.health_basis.equals(plots.health_basis)
    assert plots.health_score.corr(plots.shuffled) == pytest.approx(validation["score_r"], abs=1e-3)
    assert validation["score_r"] < 0.3
    assert plots["flags"].str.contains("health_model_weak").all()
    assert '"101"' not in zipfile.Path(model, HELD_OUT_FILE).read_text()


@pytest.mark.parametrize("change", ["ids", "outlines", "subset"])
def test_scored_plots_are_recognised_after_a_change(trial, plot_score_model, change):
    changed = {
        "ids": trial.plots.assign(plot=trial.plots["plot"].to_numpy()[::-1]),
        "outlines": trial.plots.assign(geometry=trial.plots.buffer(-0.03)),
        "subset": trial.plots[:4],
    }[change]
    study = trial.write_study("multispectral")
    expected = trial.run_pipeline(study, plot_score_model).plots
    assert not expected["flags"].str.contains("health_model_weak|in_sample").any()
    changed.to_file(trial.directory / "changed.geojson")
    study_config = json.loads(study.read_text()) | {
        "plots": {"path": "changed.geojson", "id": "plot"}
    }
    study.write_text(json.dumps(study_config | {"field_book": {}}))
    plots = trial.run_pipeline(study, plot_score_model).plots
    assert set(plots.health_basis) == {"out_of_fold"}
    assert plots.health_pred.equals(expected.health_pred[: len(plots)])


def test_the_model_generalizes_to_another_flight(trial, plot_score_model):
    results = trial.run_pipeline(trial.write_study("multispectral", flights=(3,)), plot_score_model)
    assert (results.plots.health_pred.str.lstrip("'") == trial.labels).mean() > 0.9
    assert set(results.plots.health_basis) == {"model"}
    assert "'=Rust" in set(results.plots.health_pred)
    traits, (classes, tags) = results.traits, trial.read_class_map("2026-07-09")
    assert traits.share_severe.isna().all()
    np.testing.assert_allclose(
        traits.share_healthy + traits.share_rust + traits.share_pale, 1, 1e-5
    )
    assert set(np.unique(classes)) == {0, 1, 7, 8, 255}
    assert (tags["class_7"], tags["class_8"]) == ("=Rust", "Pale")
    assert [item["value"] for item in results.run_record["flights"][0]["legend"]] == [0, 1, 7, 8]


def test_a_ripe_crop_is_not_given_the_classes_of_a_green_one(trial, plot_score_model):
    study = trial.write_study("multispectral", flights=(2, 4))
    results = trial.run_pipeline(study, plot_score_model)
    ripe = results.traits.query("stage == 'ripening'")
    assert len(ripe) == 50
    assert ripe[["share_rust", "health_pred"]].isna().all(axis=None)
    assert ripe.share_ripening.mean() > 0.8
    assert ripe["flags"].str.contains("health_not_calibrated").all()
    assert not {7, 8} & set(np.unique(trial.read_class_map("2026-07-30")[0]))
    assert set(results.plots.health_pred_date) == {DATE}

    baseline = trial.run_pipeline(study)
    unchanged_columns = ["health_index", "relative_vigour", "yield_index"]
    assert results.plots[unchanged_columns].equals(baseline.plots[unchanged_columns])


def test_incompatible_imagery_is_rejected_or_skipped(trial, plot_score_model):
    with raises_code("health_model_fits_no_flight", ModelError) as raised:
        trial.run_pipeline(trial.write_study("rgb"), plot_score_model)
    parameters = raised.value.message.parameters
    assert parameters["model"].endswith("own.zip")
    assert parameters["reason"].parameters == {"sensor": "spectral"}
    study = json.loads(trial.write_study("multispectral", "rgb", flights=(1, 2)).read_text())
    del study["flights"][1]["rgb"], study["flights"][0]["multispectral"]
    (trial.directory / "part.json").write_text(json.dumps(study))
    results = trial.run_pipeline(trial.directory / "part.json", plot_score_model)
    assert [flight["calibrated"] for flight in results.run_record["flights"]] == [False, True]
    assert [
        warning["parameters"]["date"]
        for warning in results.run_record["warning_details"]
        if warning["code"] == "fine_tuned_model_skipped_flight"
    ] == ["2026-06-20"]


def test_a_mask_trains_background_and_classes(trial, tmp_path, capsys):
    names, model = "0=soil,1=crop,2=sick,3=sick,4=sick", tmp_path / "mask.zip"
    study = trial.write_study("rgb")
    options = "--labels", trial.truth_path, "--classes", names, "--effort", 0.04
    assert run_train_command(study, model, *options, "--progress", "json") == 0
    (report,) = read_event_messages(capsys, "report")
    assert "fine_tuning_scores" in collect_codes(report)
    other = trial.run_pipeline(trial.write_study("rgb", flights=(3,)), model)
    with rasterio.open(trial.directory / "true_health_2026-07-09.tif") as dataset:
        truth = np.array([0, 7, 8, 8, 8, 8, 8])[dataset.read(1)]
    predicted = trial.read_class_map("2026-07-09")[0]
    assert (predicted == truth)[predicted != 255].mean() > 0.9
    assert other.traits.share_sick[trial.labels != "healthy"].mean() > 0.7
    assert "health_pred" not in other.plots
    assert other.traits["flags"].str.contains("health_flight_not_validated").all()

    # The model was not trained on a ripe crop, and may classify one as soil.
    season = trial.write_study("rgb", flights=(2, 4))
    fine_tuned, baseline = (
        trial.run_pipeline(season, *models).traits.canopy_cover for models in ([model], [])
    )
    assert fine_tuned[50:].equals(baseline[50:])
    assert not fine_tuned[:50].equals(baseline[:50])


def test_polygons_in_another_crs_label_only_their_plants(trial, tmp_path):
    path = tmp_path / "drawn.geojson"
    trial.plots.assign(geometry=trial.plots.buffer(0.15)).to_crs(4326).to_file(path)
    dataset = load_fine_tuning_dataset(
        FineTuningRequest([trial.write_study("rgb")], "kind", [path]), Progress()
    )
    chips, metadata = dataset.chips, dataset.fine_tuning
    assert (metadata.label_type, metadata.classifies_background) == ("polygons", False)
    assert chips.plant_mask[chips.labels != IGNORE_LABEL].all()
    areas = np.bincount(chips.labels[CORE_SLICE].ravel())[:3] * 0.04**2
    np.testing.assert_allclose(areas, 4.5 * np.array([6, 41, 3]), rtol=0.15)


def test_a_mask_without_georeferencing_gives_the_same_labels(trial, tmp_path):
    with rasterio.open(trial.truth_path) as dataset:
        Image.fromarray(dataset.read(1)).convert("RGBA").save(tmp_path / "painted.png")
    georeferenced, painted = (
        load_fine_tuning_dataset(
            FineTuningRequest([trial.write_study("rgb")], label_paths=[path]), Progress()
        ).chips
        for path in (trial.truth_path, tmp_path / "painted.png")
    )
    assert np.array_equal(georeferenced.labels, painted.labels)
    with rasterio.open(trial.truth_path) as dataset:
        counts = np.bincount(dataset.read(1).ravel())
    assert np.bincount(georeferenced.labels[CORE_SLICE].ravel())[:5].tolist() == counts.tolist()


def test_sampling_weights_recover_the_class_areas_of_a_large_mask(trial, monkeypatch):
    monkeypatch.setattr("plotsight.training.fine_tuning.chips._MAX_CHIPS", 70)
    chips = load_fine_tuning_dataset(
        FineTuningRequest([trial.write_study("rgb")], label_paths=[trial.truth_path]), Progress()
    ).chips
    areas = np.array(
        [np.bincount(core.ravel(), minlength=5)[:5] for core in chips.labels[CORE_SLICE]]
    )
    with rasterio.open(trial.truth_path) as dataset:
        counts = np.bincount(dataset.read(1).ravel())
    assert len(areas) == 70
    np.testing.assert_allclose(chips.sampling_weights @ areas, counts, rtol=0.3)


def test_held_out_labels_do_not_affect_the_weights(trial):
    study = trial.write_study("multispectral", flights=(1, 2))
    dates = [flight["date"] for flight in trial.study_config["flights"][1:3]]
    dataset = load_fine_tuning_dataset(
        FineTuningRequest([study], "severity", dates=dates), Progress()
    )
    chips, folds = dataset.chips, assign_spatial_folds(dataset.chips.units, 0)
    assert pd.Series(folds).groupby(chips.units.unit).nunique().tolist() == [1] * 50
    assert sorted(set(dataset.scores)) == [1, 3, 7]

    def train_weights():
        model = fine_tune_network(chips, folds != 0, dataset.fine_tuning, TrainingRun(0, 3))
        return torch.cat([value.flatten() for value in model.state_dict().values()])

    before = train_weights()
    chips.labels[np.isin(chips.unit_indices, np.flatnonzero(folds == 0))] = 2
    chips.units.loc[folds == 0, "label"] = 2
    assert torch.equal(train_weights(), before)
    chips.labels[np.isin(chips.unit_indices, np.flatnonzero(folds == 1))] = 2
    assert not torch.equal(train_weights(), before)


@pytest.mark.parametrize(
    ("sensor", "options", "code"),
    [
        ("rgb", ["--target", "rust"], "table_column_missing"),
        ("rgb", [], "training_target_missing"),
        ("rgb", ["--target", "notes", "--date", "2026-01-01"], "training_imagery_missing_on_dates"),
        ("thermal", ["--target", "notes"], "training_imagery_missing"),
        ("rgb", ["--labels", "absent.gpkg"], "labels_file_not_found"),
        ("rgb", ["--labels", "plots.gpkg"], "labels_target_missing"),
        ("rgb", ["--labels", f"rgb_{DATE}.tif"], "mask_is_color"),
        ("rgb", ["--labels", f"dsm_{DATE}.tif"], "mask_too_many_values"),
        ("rgb", ["--labels", "two.gpkg", "--target", "kind"], "too_few_labeled_regions"),
        ("rgb", ["--labels", "far.gpkg", "--target", "kind"], "labels_outside_imagery"),
    ],
)
def test_invalid_input_gives_one_error(trial, sensor, options, code, capsys, monkeypatch):
    monkeypatch.chdir(trial.directory)
    trial.plots.drop_duplicates("kind").to_file("two.gpkg")
    trial.plots.assign(geometry=trial.plots.translate(900)).to_file("far.gpkg")
    assert (
        run_train_command(trial.write_study(sensor), "bad.zip", *options, "--progress", "json") == 1
    )
    assert [error.code for error in read_event_messages(capsys, "error")] == [code]
    assert not (trial.directory / "bad.zip").exists()


def test_another_file_is_not_overwritten(trial):
    field_book = trial.directory / "field_book.csv"
    before = field_book.read_bytes()
    assert run_train_command(trial.write_study("rgb"), field_book, "--target", "notes") == 1
    assert field_book.read_bytes() == before


def test_a_repeated_study_is_rejected(trial):
    with raises_code("training_study_repeated"):
        load_fine_tuning_dataset(
            FineTuningRequest([trial.write_study("rgb")] * 2, "notes"), Progress()
        )


def test_grades_from_two_studies_give_a_score_in_a_third(trial, tmp_path):
    second, third = (SimulatedTrial(tmp_path / str(seed), seed) for seed in (22, 23))
    studies, model = (
        [study_trial.write_study("rgb") for study_trial in (trial, second)],
        tmp_path / "grades.zip",
    )
    options = ["--target", "severity", "--effort", "0.15", "--out", model]
    assert main(list(map(str, ["train", "health", *studies, *options]))) == 0
    scores = read_model(model).model_card["validation"]
    assert (np.sum(scores["confusion"]), scores["score_r"] > 0.8) == (100, True)
    plots = third.run_pipeline(third.write_study("rgb"), model).plots
    assert plots.health_score.corr(plots.severity) > 0.8
    assert plots.health_score.between(1, 7).all()
    # Its ids, outlines and date are those of the fit, and only its imagery differs.
    assert set(plots.health_basis) == {"model"}
    assert set(second.run_pipeline(second.write_study("rgb"), model).plots.health_basis) == {
        "out_of_fold"
    }


def test_masks_with_conflicting_class_names_are_rejected(trial, tmp_path):
    studies = [shutil.copy(trial.write_study("rgb"), trial.directory / f"{n}.json") for n in "ab"]
    masks = [shutil.copy(trial.truth_path, tmp_path / f"{name}.tif") for name in ("rust", "weed")]
    for path in masks:
        with rasterio.open(path, "r+") as dataset:
            dataset.update_tags(class_2=path.stem)
    with raises_code(
        "mask_class_conflict", path=str(masks[1]), value="2", name="weed", earlier_name="rust"
    ):
        load_fine_tuning_dataset(FineTuningRequest(studies, label_paths=masks), Progress())
