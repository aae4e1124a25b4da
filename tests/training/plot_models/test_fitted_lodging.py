"""`plotsight train lodging` and `plotsight suggest`, on synthetic tables."""

import numpy as np
import pandas as pd
import pytest

from plotsight.__main__ import main
from plotsight.engine.core.errors import TableError
from plotsight.engine.inference.model_files import read_model
from plotsight.training.plot_models.grade_scales import LodgingScale
from plotsight.training.plot_models.metrics import select_auc_threshold
from plotsight.training.plot_models.ordinal_classifiers import oversample_classes
from tests.errors import raises_code, read_event_messages
from tests.table_trials import TableTrial


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    trial = TableTrial(tmp_path_factory.mktemp("fit"))
    trial.subsample_ground_truth(60)
    return trial.train_model("lodging", "--effort", "0.3")


def test_unscored_plots_are_graded_in_the_users_scale(model, tmp_path):
    trial = TableTrial(tmp_path)
    is_scored = trial.subsample_ground_truth(60)
    plots, card = trial.run_pipeline(model).plots, read_model(model).model_card
    assert card["validation"]["plots"] == 60
    assert set(plots.lodging_grade) == {1, 3, 5}
    assert (plots.lodging_grade == trial.lodging_scores)[~is_scored].mean() > 0.9
    assert (plots.lodging_grade == trial.lodging_scores)[is_scored].mean() == pytest.approx(
        card["validation"]["accuracy"], abs=1e-4
    )
    assert plots.lodging_basis.tolist() == np.where(is_scored, "out_of_fold", "model").tolist()
    assert plots.lodging_confidence.between(0, 1).all()
    assert plots[~is_scored].sort_values("lodging_score").lodging_grade.is_monotonic_increasing
    assert not plots["flags"].str.contains("lodging").any()
    assert "Confusion matrix" in model.with_suffix(".html").read_text()


def test_a_uniformly_upright_or_lodged_field_gets_that_grade(model, tmp_path):
    trial = TableTrial(tmp_path, seed=4, year=2025)
    all_traits = trial.traits
    for grade in (1, 5):
        trial.traits = all_traits[np.tile(trial.lodging_scores == grade, 6)]
        plots = trial.run_pipeline(model).plots
        assert (plots.lodging_grade == grade).mean() > 0.85
        assert plots["flags"].str.contains("lodging_not_validated").all()
        assert plots.lodging_confidence.isna().all()


def test_out_of_distribution_and_unobserved_plots_are_flagged(model, tmp_path):
    trial = TableTrial(tmp_path, seed=4, year=2025)
    trial.traits.loc[3 * 120 :: 120, "red":] = np.nan
    trial.traits.loc[1::120, "red":] *= 2
    plots = trial.run_pipeline(model).plots
    assert np.isnan(plots.lodging_grade[0])
    assert "lodging_not_seen" in plots["flags"][0]
    assert np.flatnonzero(plots["flags"].str.contains("lodging_imagery_unlike")).tolist() == [1]


@pytest.mark.parametrize("method", ["all-rf", "indices-svm"])
def test_rare_grades_are_kept_and_invalid_scores_are_excluded(tmp_path, method, capsys):
    trial = TableTrial(tmp_path)
    trial.field_book["lean"] = ["7", "5", "5", "105", "lost", "", *["1"] * 114]
    card = read_model(
        trial.train_model("lodging", "--method", method, "--effort", "0.1", "--progress", "json")
    ).model_card
    assert (card["validation"]["plots"], card["validation"]["grades"]) == (117, [1, 5, 7])
    excluded = [
        warning.parameters["values"].parameters
        for warning in read_event_messages(capsys, "warning")
        if warning.code == "values_excluded"
    ]
    assert {"value": "105", "plot_id": "104"} in excluded
    assert {"value": "'lost'", "plot_id": "105"} in excluded


def test_lodging_confined_to_one_range_is_learned(tmp_path):
    trial = TableTrial(tmp_path)
    lodged_indices = np.flatnonzero(trial.lodging_scores == 5)[:12]
    kept = np.r_[lodged_indices, np.flatnonzero(trial.lodging_scores == 1)]
    trial.traits = trial.traits[np.tile(np.isin(range(120), kept), 6)]
    trial.field_book = trial.field_book.iloc[kept].assign(
        row=np.arange(len(kept)) % 12, range=np.arange(len(kept)) // 12
    )
    plots = trial.run_pipeline(trial.train_model("lodging", "--effort", "0.1")).plots
    assert (plots.lodging_grade == plots.lean).all()


def test_an_uninformative_model_predicts_upright_and_is_flagged(tmp_path):
    trial = TableTrial(tmp_path)
    trial.field_book["lean"] = np.random.default_rng(0).choice([1, 3, 5], 120, p=(0.8, 0.15, 0.05))
    plots = trial.run_pipeline(trial.train_model("lodging", "--effort", "0.1")).plots
    assert (plots.lodging_grade == 1).mean() > 0.9
    assert plots["flags"].str.contains("lodging_model_weak").all()


def test_smote_adds_only_points_between_plots_of_one_grade():
    classes = np.array([0] * 30 + [1] * 2 + [2])
    features = 10.0 * classes[:, None] + np.random.default_rng(0).random((33, 4))
    oversampled, oversampled_classes = oversample_classes(features, classes, 0)
    assert np.bincount(oversampled_classes).tolist() == [30, 20, 1]
    assert (oversampled // 10 == oversampled_classes[:, None]).all()


@pytest.mark.parametrize(
    ("counts", "scale"),
    [
        ({1: 50, 3: 20, 5: 5, 7: 1}, "1/3/5/7"),
        ({1: 50, 1.5: 4, 2: 20, 4: 2}, "1-5"),
        ({0: 5, 1: 500, 2: 400, 3: 90, 6: 1, 13: 1, 105: 1}, "1-5"),
        ({1: 20, 2: 6, 3: 2, 13: 1, 15: 1}, "1-5"),
        ({1: 200, 2: 30, 3: 10, 9: 1}, "1-9"),
        ({0: 60, 1: 20, 4: 5, 8: 2}, "0-9"),
        ({0: 150, 2: 16, 5: 9, 10: 2, 30: 9, 80: 2}, "percent"),
    ],
)
def test_the_scale_is_inferred_from_the_scores(counts, scale):
    assert str(LodgingScale.from_scores(np.repeat(list(counts), list(counts.values())))) == scale
    assert str(LodgingScale.parse(scale)) == scale


def test_many_percentages_make_few_ordered_grades():
    scores = np.arange(101.0)
    grades = LodgingScale.parse("percent").to_grades(scores)
    assert len(set(grades)) == 8
    assert (np.diff(grades) >= 0).all()
    assert (grades[0], abs(grades - scores).max()) == (0, 10)
    with raises_code("lodging_scale_invalid", TableError, scale="9-1"):
        LodgingScale.parse("9-1")


def test_suggestions_are_unscored_and_find_rare_lodging(model, tmp_path):
    trial, output_path = TableTrial(tmp_path, seed=4, year=2025), tmp_path / "next.csv"
    rare = np.flatnonzero(trial.lodging_scores == 5)[:2]
    trial.traits = trial.traits[np.tile((trial.lodging_scores == 1) | np.isin(range(120), rare), 6)]

    def run_suggest_command(*options):
        assert main(["suggest", str(trial.write_study()), "--out", str(output_path), *options]) == 0
        return pd.read_csv(output_path)

    first = run_suggest_command("--count", "12")
    assert first.reason.value_counts().to_dict() == {"informative": 9, "random": 3}
    assert set(rare + 101) & set(first.plot_id)
    trial.field_book["lean"] = trial.field_book.lean.where(
        trial.field_book["plot"].isin(first.plot_id)
    )
    second = run_suggest_command("--model", str(model))
    assert second.plot_id.nunique() == 20
    assert not set(second.plot_id) & set(first.plot_id)
    second.assign(lean=3).to_csv(output_path, index=False)
    assert main(["suggest", str(trial.write_study()), "--out", str(output_path)]) == 1
    assert "lean" in output_path.read_text()


@pytest.mark.parametrize(
    ("counts", "expected_threshold"),
    [((1, 30, 27, 2), 1), ((50, 6, 4), 0), ((2, 1, 57), 1), ((58, 1, 1), 0)],
)
def test_the_auc_threshold_has_enough_plots_on_both_sides(counts, expected_threshold):
    assert select_auc_threshold(np.repeat(np.arange(len(counts)), counts)) == expected_threshold
