"""`plotsight train yield` and its models in a run, on synthetic tables."""

import json
import zipfile

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import r2_score

from plotsight.__main__ import main
from plotsight.engine.core.errors import ModelError
from plotsight.engine.core.progress import Progress
from plotsight.engine.inference.model_files import read_model
from plotsight.training.plot_models.cross_fitting import CrossValidationData
from plotsight.training.plot_models.fit_request import FitRequest
from plotsight.training.plot_models.nested_cv import run_nested_cv
from plotsight.training.plot_models.training_data import load_plot_dataset
from tests.errors import raises_code, read_event_messages
from tests.sites import SiteBuilder
from tests.table_trials import FLIGHT_DAYS, TableTrial

YIELD_COLUMNS = ["yield_pred", "yield_low", "yield_high"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    trial = TableTrial(tmp_path_factory.mktemp("fit"))
    trial.subsample_ground_truth(60)
    return trial.train_model("yield", "--unit", "t/ha <b>$x$", "--effort", "0.5")


@pytest.fixture
def training_trial(tmp_path):
    """The study of the fit, in another directory."""
    trial = TableTrial(tmp_path)
    trial.has_yield = trial.subsample_ground_truth(60)
    return trial


@pytest.fixture
def later_trial(tmp_path):
    """The same ids in another year, with other flights and no yields."""
    trial = TableTrial(tmp_path, seed=7, year=2025, days=(30, 52, 68, 83, 101), level=9)
    trial.field_book = trial.field_book.drop(columns="grain")
    return trial


def compute_coverage(plots, truth):
    return ((plots.yield_low <= truth) & (truth <= plots.yield_high)).mean()


def test_unharvested_plots_get_a_yield_and_an_interval(model, training_trial):
    plots = training_trial.run_pipeline(model).plots
    unharvested, truth = (
        plots[~training_trial.has_yield],
        training_trial.yields[~training_trial.has_yield],
    )
    assert (
        r2_score(truth, unharvested.yield_pred)
        > r2_score(truth, training_trial.noiseless_yields[~training_trial.has_yield]) - 0.06
    )
    assert compute_coverage(unharvested, truth) > 0.8
    assert (unharvested.yield_high - unharvested.yield_low).max() < 2.2 * truth.std()
    assert (
        plots.yield_basis.tolist()
        == np.where(training_trial.has_yield, "out_of_fold", "model").tolist()
    )
    assert plots.yield_index.corr(plots.yield_pred) == pytest.approx(1)


def test_training_plots_reproduce_the_cards_validation(model, training_trial):
    plots = training_trial.run_pipeline(model).plots[training_trial.has_yield]
    validation = read_model(model).model_card["validation"]
    assert r2_score(plots.grain, plots.yield_pred) == pytest.approx(validation["r2"], abs=1e-4)
    assert validation["r2"] > max(m["r2"] for m in validation["methods"].values()) - 0.05


def test_a_folds_targets_do_not_affect_its_out_of_fold_predictions(training_trial):
    def cross_validate():
        dataset = load_plot_dataset(
            FitRequest("yield", [training_trial.write_study()], "grain", step_multiplier=0.1),
            Progress(),
        )
        cv_data = CrossValidationData.from_dataset(dataset, ["line", "ridge", "forest", "stgcn"])
        result = run_nested_cv(dataset, cv_data, dataset.assign_folds(), export=False)
        return (
            dataset.groups[0].plot_indices[result.folds == 0],
            result.folds == 0,
            result.out_of_fold,
        )

    plots, in_fold, before = cross_validate()
    training_trial.field_book.loc[plots, "grain"] = (
        training_trial.field_book.grain[plots].to_numpy()[::-1] + 1
    )
    after = cross_validate()[2]
    for name in before:
        np.testing.assert_allclose(after[name][in_fold], before[name][in_fold], rtol=1e-6)
    assert abs(after["yield_pred"] - before["yield_pred"])[~in_fold].mean() > 0.05


def test_the_model_file_and_the_page_describe_the_fit(model):
    with zipfile.ZipFile(model) as archive:
        assert {name.rpartition(".")[2] for name in archive.namelist()} == {"json", "onnx"}
    card = read_model(model).model_card
    assert (card["format_version"], card["sensors"]) == (3, ["table"])
    assert card["target"] == {"column": "grain", "unit": "t/ha <b>$x$"}
    assert card["studies"][0]["dates"][0] == "2024-04-26"
    page = model.with_suffix(".html").read_text()
    assert "t/ha &lt;b&gt;" in page
    assert "<b>" not in page
    assert page.count("data:image/svg") == 3


def test_a_later_flight_or_fewer_plots_change_little(model, training_trial, tmp_path):
    baseline = training_trial.run_pipeline(model).plots
    extra = training_trial.traits[
        training_trial.traits.date == training_trial.traits.date.max()
    ].assign(date="2024-07-30")
    training_trial.traits = pd.concat([training_trial.traits, extra])
    pd.testing.assert_frame_equal(
        training_trial.run_pipeline(model).plots[YIELD_COLUMNS], baseline[YIELD_COLUMNS]
    )
    best = baseline.plot_id[baseline.yield_pred > baseline.yield_pred.quantile(0.4)].astype(int)
    training_trial.traits = training_trial.traits[training_trial.traits["plot"].isin(best)]
    merged = training_trial.run_pipeline(model).plots.merge(baseline, on="plot_id")
    assert (merged.yield_pred_x - merged.yield_pred_y).abs().mean() < 0.08


def test_a_plot_that_a_flight_missed_gets_a_wider_interval(model, training_trial):
    baseline, (missed, absent, *_) = (
        training_trial.run_pipeline(model).plots,
        np.flatnonzero(~training_trial.has_yield),
    )
    training_trial.traits.loc[missed + 2 * 120, "red":] = np.nan
    training_trial.traits.loc[absent::120, "red":] = np.nan
    plots = training_trial.run_pipeline(model).plots
    assert plots.yield_pred[missed] == pytest.approx(baseline.yield_pred[missed], abs=0.15)
    assert np.ptp(plots.loc[missed, YIELD_COLUMNS]) > 1.05 * np.ptp(
        baseline.loc[missed, YIELD_COLUMNS]
    )
    assert np.isnan(plots.yield_pred[absent])
    assert "yield_not_seen" in plots["flags"][absent]


def test_another_season_gets_an_index_only(model, later_trial):
    results = later_trial.run_pipeline(model)
    assert results.plots[YIELD_COLUMNS].isna().all(axis=None)
    assert np.corrcoef(results.plots.yield_index, later_trial.yields)[0, 1] > 0.85
    assert results.plots["flags"].str.contains("yield_not_calibrated").all()
    assert not results.plots["flags"].str.contains("unlike").any()
    assert results.run_record["warning_details"][0]["code"] == "yield_level_unknown"


def test_the_same_dates_and_ids_are_not_the_same_study(model, tmp_path):
    other_trial = TableTrial(tmp_path, seed=20)
    other_trial.field_book = other_trial.field_book.drop(columns="grain")
    assert other_trial.run_pipeline(model).plots.yield_pred.isna().all()


def test_local_yields_calibrate_another_season(model, later_trial):
    later_trial.field_book["grain"] = later_trial.yields
    has_yield = later_trial.subsample_ground_truth(25)
    plots = later_trial.run_pipeline(model).plots
    assert set(plots.yield_basis) == {"local_yields"}
    assert r2_score(later_trial.yields[~has_yield], plots.yield_pred[~has_yield]) > 0.7
    assert compute_coverage(plots[~has_yield], later_trial.yields[~has_yield]) > 0.8
    first = has_yield.argmax()
    later_trial.field_book.loc[first, "grain"] += 1
    assert later_trial.run_pipeline(model).plots.yield_pred[first] == pytest.approx(
        plots.yield_pred[first]
    )


def test_yields_copied_from_the_training_season_are_ignored(model, training_trial, later_trial):
    later_trial.field_book["grain"] = training_trial.yields
    results = later_trial.run_pipeline(model)
    assert results.plots.yield_pred.isna().all()
    assert results.run_record["warning_details"][0]["code"] == "yields_from_other_season"


def test_out_of_distribution_plots_and_crops_are_flagged(model, later_trial):
    later_trial.traits.loc[::120, "red":] = [0.13, 0.10, 0.08, 0.15, 0.17]
    flagged = later_trial.run_pipeline(model).plots["flags"].str.contains("yield_imagery_unlike")
    assert np.flatnonzero(flagged).tolist() == [0]
    later_trial.study_config["crop"] = "soybean"
    assert later_trial.run_pipeline(model).plots["flags"].str.contains("yield_imagery_unlike").all()


def test_missing_model_inputs_are_reported(model, training_trial, tmp_path):
    with raises_code("model_needs_later_flight", ModelError):
        TableTrial(tmp_path / "early", seed=3, year=2025, days=FLIGHT_DAYS[:2]).run_pipeline(model)
    all_traits = training_trial.traits
    training_trial.traits = all_traits.drop(columns="red_edge")
    with raises_code("model_traits_missing", ModelError):
        training_trial.run_pipeline(model)
    training_trial.traits = all_traits.assign(
        **{band: 1.2 * all_traits[band] for band in all_traits.columns[2:]}
    )
    with raises_code("training_imagery_changed", ModelError):
        training_trial.run_pipeline(model)
    training_trial.traits = all_traits[:-120]
    with raises_code("training_flights_missing", ModelError, flight_count=1):
        training_trial.run_pipeline(model)


def test_several_seasons_calibrate_the_mean_and_enable_weather(later_trial, tmp_path):
    seasons = [
        TableTrial(tmp_path / str(n), n, 2020 + n, np.add(FLIGHT_DAYS, 2 * n).tolist(), 8 + n / 2)
        for n in (1, 2, 3)
    ]
    for rain, trial in enumerate([*seasons, later_trial]):
        (trial.directory / "weather.csv").write_text(f"Rain,Site\n{100 + rain % 3},north\n")
        trial.study_config["weather"] = {"path": "weather.csv"}
    model = seasons[0].train_model(
        "yield", "--method", "stgcn", "--effort", "0.3", others=seasons[1:]
    )
    assert read_model(model).model_card["weather"] == ["rain"]
    season_plots = seasons[2].run_pipeline(model).plots
    assert (season_plots.yield_pred - season_plots.grain).abs().mean() < 0.3
    plots = later_trial.run_pipeline(model).plots
    assert set(plots.yield_basis) == {"seasons"}
    assert compute_coverage(plots, later_trial.yields) > 0.9
    (later_trial.directory / "weather.csv").write_text("Rain\n102\n")
    assert not np.allclose(
        later_trial.run_pipeline(model).plots.yield_pred, plots.yield_pred, atol=1e-4
    )
    del later_trial.study_config["crop"]
    assert later_trial.run_pipeline(model).plots.yield_pred.isna().all()
    del later_trial.study_config["weather"]
    with raises_code("model_weather_missing", ModelError, columns="rain"):
        later_trial.run_pipeline(model)


def test_yields_in_the_trait_table_are_excluded_from_training(tmp_path, capsys):
    trial = TableTrial(tmp_path)
    shuffled = np.tile(np.random.default_rng(0).permutation(trial.yields), len(FLIGHT_DAYS))
    trial.traits = trial.traits.assign(Grain=shuffled, biomass=shuffled + trial.traits["plot"] % 2)
    del trial.study_config["field_book"]
    model = trial.train_model("yield", "--method", "ridge", "--progress", "json")
    assert read_model(model).model_card["validation"]["r2"] < 0.05
    warnings = {
        warning.code: warning.parameters for warning in read_event_messages(capsys, "warning")
    }
    assert warnings["ground_truth_columns_excluded"]["columns"].endswith("biomass")
    assert "plot_model_weak" in warnings


def test_each_group_has_its_own_mean(tmp_path):
    site, trial = SiteBuilder(tmp_path), TableTrial(tmp_path)
    crop = np.repeat(["oats", "potato", "unharvested"], 40)
    site.write_plots([(n, 0, n + 1, 3) for n in range(120)], id=trial.field_book["plot"], crop=crop)
    trial.study_config["plots"] = {"path": "plots.gpkg", "id": "id", "group": "crop"}
    trial.study_config["field_book"]["id"] = "plot"
    trial.field_book["grain"] *= np.repeat([1, 8, np.nan], 40)
    model = trial.train_model("yield", "--method", "line")
    plots = trial.run_pipeline(model).plots
    assert (plots.yield_pred / plots.grain)[:80].between(0.8, 1.25).all()
    assert plots.yield_pred[80:].isna().all()
    assert plots.yield_index.notna().all()
    assert 0.6 < read_model(model).model_card["validation"]["r2"] < 0.92


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--target", "grian"], "table_column_missing"),
        (["--method", "resnet-mf"], "method_input_missing"),
        (["--date", "2024-01-01"], "training_date_without_flight"),
        (["--out", "book.csv"], "output_not_fitted_model"),
        (["--out", "notes.zip"], "output_not_validation_page"),
        (["--target", "few"], "too_few_yields"),
    ],
)
def test_invalid_requests_give_one_error(training_trial, options, code, capsys, monkeypatch):
    monkeypatch.chdir(training_trial.directory)
    training_trial.field_book["few"] = training_trial.field_book.grain[:12]
    (training_trial.directory / "notes.html").write_text("mine")
    command = [
        "train",
        "yield",
        str(training_trial.write_study()),
        "--target",
        "grain",
        "--out",
        "m.zip",
    ]
    assert main([*command, *options, "--progress", "json"]) == 1
    assert [error.code for error in read_event_messages(capsys, "error")] == [code]
    assert not list(training_trial.directory.glob("*.zip"))


def test_a_corrupt_fit_file_is_rejected(model, tmp_path):
    with zipfile.ZipFile(model) as source, zipfile.ZipFile(tmp_path / "m.zip", "w") as copy:
        copy.writestr("card.json", source.read("card.json"))
        fit = json.loads(source.read("fit.json")) | {"date_weights": []}
        copy.writestr("fit.json", json.dumps(fit))
    with raises_code("model_fit_file_invalid", ModelError):
        read_model(tmp_path / "m.zip")
