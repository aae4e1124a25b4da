"""The files that ``plotsight report`` writes for trials."""

import base64
import io
import json
import re
import shutil
from contextlib import redirect_stdout

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pytest

from plotsight.__main__ import main
from plotsight.engine.pipeline.job import Job
from tests.table_trials import TableTrial

_TRUE_GENOTYPE_VALUES = np.random.default_rng(9).normal(size=200)


def build_breeding_trial(directory, seed=0, entries=range(40), replicate_count=2):
    """Simulate a trial of genotypes L0, L1 and so on, with a linear yield trend along the field."""
    rng = np.random.default_rng(seed)
    order = np.concatenate([rng.permutation(entries) for _ in range(replicate_count)])
    trial = TableTrial(directory, seed, count=len(order))
    slope, noise = 0.3 * (trial.field_book["range"] - 10), rng.normal(size=(2, len(order)))
    trial.field_book = trial.field_book.drop(columns=["grain", "lean"]).assign(
        line=[f"L{entry}" for entry in order],
        Yield=6 + 0.5 * _TRUE_GENOTYPE_VALUES[order] + slope + 0.2 * noise[0],
        Lodging=order % 3 + 1,
        Maturity=100 + order % 7 + 0.3 * noise[1],
    )
    trial.study_config["field_book"]["genotype"] = "line"
    return trial


def run_trial(trial, use_networks=False):
    Job.from_file(trial.write_study(), use_networks=use_networks).run(trial.directory / "out")
    return trial.directory / "out"


def run_report_command(directory, *arguments):
    """Return the exit status and the JSON events."""
    options = "--out", directory / "report.html", "--progress", "json"
    with redirect_stdout(io.StringIO()) as stdout:
        exit_status = main(["report", *map(str, (*arguments, *options))])
    return exit_status, [json.loads(line) for line in stdout.getvalue().splitlines()]


class Report:
    """Runs the report command, and reads the files that it writes."""

    def __init__(self, directory, *arguments):
        self.page_path = directory / "report.html"
        exit_status, events = run_report_command(directory, *arguments)
        assert exit_status == 0
        self.warnings = {event["code"]: event for event in events if event["event"] == "warning"}
        self.html = self.page_path.read_text(encoding="utf-8")
        self.text = " ".join(re.sub(r"<[^>]*>", "", self.html).split())
        self.sheets = pd.read_excel(directory / "report.xlsx", None, engine="calamine")
        self.observations = pd.read_csv(
            directory / "report_brapi.csv", dtype={"observationUnitDbId": str}
        )


def get_error_code(directory, *arguments):
    exit_status, events = run_report_command(directory, *arguments)
    assert exit_status == 1
    return events[-1]["code"]


def correlate_with_truth(sheet):
    return sheet.iloc[:, 2].corr(
        pd.Series(_TRUE_GENOTYPE_VALUES[sheet["Genotype"].str[1:].astype(int)])
    )


@pytest.fixture(scope="module")
def north_results(tmp_path_factory):
    return run_trial(
        build_breeding_trial(tmp_path_factory.mktemp("trials") / "north"), use_networks=True
    )


@pytest.fixture(scope="module")
def imagery_report(trial_out, tmp_path_factory):
    return Report(tmp_path_factory.mktemp("report"), trial_out)


def test_the_page_is_self_contained_and_shows_maps_curves_and_plots(imagery_report, trial):
    html = imagery_report.html
    assert all(
        url.startswith(("data:", "#")) for url in re.findall(r'(?:src|href)="([^"]*)"', html)
    )
    svg_by_title = {
        title: base64.b64decode(content).decode()
        for content, title in re.findall(r'svg\+xml;base64,([^"]*)" alt="([^"]*)"', html)
    }
    assert {"Yield index", "Health index", "NDRE", "Height (m)"} <= svg_by_title.keys()
    assert all(text in svg_by_title["Lodging grade"] for text in (">5 m<", ">N<", ">7 Severe<"))
    poorest_plot_id = trial.plots.nsmallest(1, "yield_index")["plot_id"].item()
    assert re.search(rf'image/webp;base64,[^"]+" alt="Plot {poorest_plot_id}: −', html)
    assert "visible symptoms, not a diagnosis" in imagery_report.text


def test_the_workbook_and_the_observations_match_the_results(imagery_report, trial):
    plots, observations = imagery_report.sheets["Plots"], imagery_report.observations
    assert plots["yield_index"].tolist() == pytest.approx(trial.plots["yield_index"].tolist())
    ndvi_rows = observations[observations["observationVariableName"] == "ndvi_mean"]
    assert ndvi_rows["value"].tolist() == pytest.approx(
        trial.traits.sort_values(["date", "plot_id"])["ndvi_mean"].tolist()
    )
    assert pd.to_datetime(observations["observationTimeStamp"], format="ISO8601").notna().all()
    key = ["studyDbId", "observationUnitDbId", "observationVariableDbId", "observationTimeStamp"]
    assert not observations.duplicated(key).any()
    assert "yield_pred" not in set(observations["observationVariableName"])


def test_missing_imagery_and_maps_omit_only_their_figures(trial_out, tmp_path):
    results_copy = shutil.copytree(
        trial_out, tmp_path / "out", ignore=shutil.ignore_patterns("*.tif")
    )
    run_record = json.loads((results_copy / "run.json").read_text())
    for flight in run_record["inputs"]["flights"]:
        flight["rgb"]["path"] = [str(tmp_path / "gone.tif")]
    (results_copy / "run.json").write_text(json.dumps(run_record))
    report = Report(tmp_path, results_copy)
    assert "image/webp" not in report.html
    assert {"report_plot_images_omitted", "report_health_map_unreadable"} <= report.warnings.keys()
    assert "gone.tif" in report.text
    assert "Most lodged plots" in report.text
    assert str(tmp_path) not in report.html


def test_directories_are_stripped_from_warnings_stored_without_codes(north_results, tmp_path):
    results_copy = shutil.copytree(north_results, tmp_path / "out")
    run_record = json.loads((results_copy / "run.json").read_text())
    del run_record["warning_details"]
    run_record["warnings"] = [r"C:\Users\name\book.csv: has blanks."]
    (results_copy / "run.json").write_text(json.dumps(run_record))
    assert Report(tmp_path, results_copy).sheets["Warnings"]["Warning"].tolist() == [
        "book.csv: has blanks."
    ]


def test_a_single_rgb_flight_without_models_has_a_report(trial_study, tmp_path):
    rgb = sorted(trial_study.parent.glob("rgb_*.tif"))[1]
    study_config = {
        "plots": {"path": str(trial_study.parent / "plots.gpkg")},
        "flights": [{"date": rgb.stem[-10:], "rgb": str(rgb)}],
    }
    (tmp_path / "study.json").write_text(json.dumps(study_config))
    Job.from_file(tmp_path / "study.json", use_networks=False).run(tmp_path / "out")
    report = Report(tmp_path, tmp_path / "out")
    assert "Poorest plots" in report.text
    assert "No model was used" in report.text
    assert "lodged" not in report.text
    assert "Lodged" not in report.sheets["Sites"]


def test_a_trait_table_with_day_numbers_and_no_positions_has_a_report(tmp_path):
    trial = build_breeding_trial(tmp_path)
    trial.traits["date"] = pd.factorize(trial.traits["date"])[0] * 15 + 25
    del trial.study_config["sowing_date"], trial.study_config["field_book"]["row"]
    report = Report(tmp_path, run_trial(trial), "--trait", "NDVI@55")
    assert "there are no maps" in report.text
    assert "Not corrected for a smooth field trend" in report.text
    assert "NDVI, day 55" in report.sheets
    assert "ndvi_mean_day_55" in set(report.observations["observationVariableName"])
    assert report.observations["observationTimeStamp"].isna().all()


def test_yield_is_ranked_by_default_and_predictions_are_marked(north_results, tmp_path):
    report = Report(tmp_path, north_results)
    measured, predicted = report.sheets["Yield"], report.sheets["Yield index"]
    assert measured["Rank"].tolist() == list(range(1, 41))
    assert correlate_with_truth(measured) > 0.9
    entry_numbers = measured["Genotype"].str[1:].astype(int)
    assert measured["Lodging"].tolist() == pytest.approx((entry_numbers % 3 + 1).tolist(), abs=0.01)
    assert measured["Maturity"].corr(entry_numbers % 7) > 0.98
    assert measured[["SE", "Adjusted", "Adjusted SE"]].gt(0).all(axis=None)
    assert f"{measured['Genotype'][0]}, {measured['Genotype'][1]} and" in report.text
    assert "Estimate (measured)" in measured
    assert "Estimate (measured)" not in predicted
    notes = report.sheets["Contents"].set_index("Sheet")["Note"]
    assert "rests on predictions" in notes["Yield index"]
    assert "predictions" not in notes["Yield"]
    assert report.text.count("rests on predictions") == 1


def test_low_trait_ranks_in_ascending_order(north_results, tmp_path):
    sheet = Report(tmp_path, north_results, "--low-trait", "maturity").sheets["Maturity"]
    assert sheet["Estimate (measured)"].is_monotonic_increasing
    assert sheet["Rank"][0] == 1


def test_sites_are_pooled_case_insensitively_except_on_a_relative_index(north_results, tmp_path):
    south = build_breeding_trial(tmp_path / "south", 1, range(20, 60))
    south.field_book["line"] = south.field_book["line"].str.lower()
    south.field_book["Yield"] = south.field_book["Yield"] + 3
    report = Report(tmp_path, north_results, run_trial(south, use_networks=True))
    assert report.sheets["Yield"]["Sites"].value_counts().to_dict() == {1: 40, 2: 20}
    assert correlate_with_truth(report.sheets["Yield"]) > 0.85
    assert {"Yield index north", "Yield index south"} <= report.sheets.keys()
    assert "its values are relative to each" in report.text
    index, measured = (
        report.sheets[name].set_index("Genotype") for name in ("Yield index south", "Yield")
    )
    correlation = index["Estimate (predicted)"].corr(measured["At south"])
    assert f"correlate at {correlation:.2f} with Yield".replace("-", "−") in report.text


@pytest.mark.parametrize(
    ("modify_trial", "reason"),
    [
        (lambda trial: trial.study_config.update(crop="barley"), "do not state the same crop"),
        (
            lambda trial: trial.field_book.update(trial.field_book["Yield"] * 15),
            "as with other units",
        ),
        (
            lambda trial: trial.field_book.update(
                trial.field_book["line"].str.replace(r"L(\d\d|[3-9])", r"M\1", regex=True)
            ),
            "share under 8 genotypes",
        ),
    ],
)
def test_incomparable_sites_are_ranked_separately(north_results, tmp_path, modify_trial, reason):
    modify_trial(south := build_breeding_trial(tmp_path / "south", 1))
    report = Report(tmp_path, north_results, run_trial(south), "--trait", "Yield")
    assert len(report.sheets["Yield north"]) == len(report.sheets["Yield south"]) == 40
    assert reason in report.text
    assert "Across" not in report.text


def test_an_unreplicated_trial_has_no_standard_errors(tmp_path):
    report = Report(
        tmp_path, run_trial(build_breeding_trial(tmp_path, entries=range(80), replicate_count=1))
    )
    assert not {"SE", "Adjusted SE"} & set(report.sheets["Yield"])
    assert report.sheets["Reliability"][["H²", "SED"]].isna().all(axis=None)
    assert "no standard errors and no heritability" in report.text


def test_invalid_values_dates_and_unsafe_names_in_a_field_book_are_handled(tmp_path):
    trial = build_breeding_trial(tmp_path)
    field_book, unsafe_name = trial.field_book, '=1+1 <img src="x"> $a$ 小麦'
    best_genotype = f"L{_TRUE_GENOTYPE_VALUES[:40].argmax()}"
    field_book["line"] = field_book["line"].replace(best_genotype, unsafe_name)
    field_book["Maturity"] = pd.Timestamp("2024-04-01") + pd.to_timedelta(
        field_book["Maturity"].round(), "D"
    )
    other_rows = field_book.index[field_book["line"] != unsafe_name]
    field_book["Yield"] = field_book["Yield"].astype(object)
    field_book.loc[other_rows[:2], "Yield"], field_book.loc[other_rows[2], "Lodging"] = (
        ("lost", -9),
        105,
    )
    report = Report(tmp_path, run_trial(trial), "--title", "<script>")
    sheet = report.sheets["Yield"]
    assert sheet["Plots"].sum() == 78
    assert sheet["Maturity (day of the year)"].between(191, 199).all()
    assert report.warnings["values_excluded"]["parameters"]["column"] == "Yield"
    assert "105" in report.warnings["ranking_outliers_kept"]["message"]
    assert "book.csv" in report.text
    assert str(tmp_path) not in report.html
    assert '<img src="x"' not in report.html
    assert "<script>" not in report.html
    cells = openpyxl.load_workbook(tmp_path / "report.xlsx")["Yield"]["B"]
    assert [cell.data_type for cell in cells if cell.value == unsafe_name] == ["s"]
    assert f"'{unsafe_name}" in set(report.observations["germplasmName"])


def test_invalid_arguments_raise_coded_errors(north_results, tmp_path):
    for option, value, expected_code in (
        ("--trait", "protein", "ranking_trait_unknown"),
        ("--trait", "ndvi@1999-01-01", "ranking_trait_unknown"),
        ("--trait", "line", "column_not_numeric"),
        ("--genotype", "cultivar", "table_column_missing"),
        ("--regions", "districts.gpkg", "region_options_incomplete"),
    ):
        assert get_error_code(tmp_path, north_results, option, value) == expected_code
    assert get_error_code(tmp_path, tmp_path) == "run_record_unreadable"
    assert not list(tmp_path.iterdir())
    results_copy = shutil.copytree(north_results, tmp_path / "copy")
    assert get_error_code(tmp_path, north_results, results_copy) == "report_results_duplicated"
    (results_copy / "traits.csv").unlink()
    assert get_error_code(tmp_path, results_copy) == "report_results_corrupt"


def test_only_an_unedited_earlier_report_is_replaced(north_results, tmp_path):
    for name in ("report.html", "report.xlsx"):
        (tmp_path / name).write_text("mine")
        assert get_error_code(tmp_path, north_results) == "report_overwrites_other_file"
        assert (tmp_path / name).read_text() == "mine"
        (tmp_path / name).unlink()
    Report(tmp_path, north_results, "--trait", "Lodging")
    second = Report(tmp_path, north_results, "--trait", "Maturity")
    assert "Lodging" not in second.sheets
    workbook = openpyxl.load_workbook(tmp_path / "report.xlsx")
    workbook["Maturity"]["K2"] = "keep"
    workbook.save(tmp_path / "report.xlsx")
    assert get_error_code(tmp_path, north_results) == "report_overwrites_edited_file"
    assert second.page_path.read_text(encoding="utf-8") == second.html
    assert len(list(tmp_path.iterdir())) == 3


def test_groups_are_ranked_separately_with_positions_from_outlines(trial_study, tmp_path):
    plots = gpd.read_file(trial_study.parent / "plots.gpkg")[["geometry"]]
    indices = np.arange(len(plots))
    plots["Crop"], plots["Entry"] = np.where(indices < 20, "Oats", "Rye"), indices % 10
    plots["Yield"] = (
        _TRUE_GENOTYPE_VALUES[indices % 10]
        + 9
        + 0.2 * np.random.default_rng(0).normal(size=len(plots))
    )
    plots.to_crs(4326).to_file(tmp_path / "plots.gpkg")
    rgb = sorted(trial_study.parent.glob("rgb_*.tif"))[1]
    study_config = {
        "plots": {"path": "plots.gpkg", "group": "crop"},
        "flights": [{"date": rgb.stem[-10:], "rgb": str(rgb)}],
    }
    (tmp_path / "farm.json").write_text(json.dumps(study_config))
    Job.from_file(tmp_path / "farm.json", use_networks=False).run(tmp_path / "out")
    report = Report(tmp_path, tmp_path / "out", "--genotype", "entry", "--trait", "yield")
    assert report.sheets["Yield farm, Oats"]["Plots"].tolist() == [2] * 10
    assert report.sheets["Yield farm, Rye"]["Plots"].tolist() == [3] * 10
    assert report.sheets["Reliability"]["Corrected for"].tolist() == ["rows, columns, trend"] * 2
    assert "they are different groups" in report.text
