"""Tests the ground truth, weather and timeline inputs of fitted models."""

import datetime

import numpy as np
import pandas as pd
import pytest

from plotsight.engine.analysis.fitted.timeline import (
    find_phenology_landmarks,
    map_flights_to_timeline,
)
from plotsight.engine.analysis.fitted.yield_prediction import compute_conformal_half_width
from plotsight.engine.core.errors import ModelError, TableError
from plotsight.engine.extraction.flight_cache import FlightCache
from plotsight.engine.inference.fit_schema import Timeline
from plotsight.engine.inputs.ground_truth import GroundTruthTable, read_yields
from plotsight.engine.inputs.plots import Plots
from plotsight.engine.inputs.study import WeatherSpec
from plotsight.engine.inputs.weather import read_weather
from plotsight.engine.pipeline.job import Job
from tests.errors import raises_code
from tests.table_trials import TableTrial

TYPICAL_YIELDS = [f"{5 + n / 10:.1f}" for n in range(20)]


def find_excluded_yields(cells, tmp_path):
    ids, warnings = [f"p{n}" for n in range(len(cells))], []
    plots = Plots(tmp_path, ids, pd.DataFrame({"grain": cells}), groups=[np.arange(len(ids))])
    yields = read_yields(GroundTruthTable(tmp_path, plots, None), "Grain", warnings.append)
    return np.array(cells)[np.isnan(yields)].tolist(), " ".join(warnings)


@pytest.mark.parametrize("invalid_value", ["0", "-9", "-0.4", "61", "lost"])
def test_an_invalid_yield_is_reported_and_excluded(invalid_value, tmp_path):
    cells, warnings = find_excluded_yields([invalid_value, "", "NA", *TYPICAL_YIELDS], tmp_path)
    assert cells == [invalid_value, "", "NA"]
    assert "(plot p0)" in warnings


@pytest.mark.parametrize(
    "cells", [["0", "0.4", "1.5", "3", *TYPICAL_YIELDS], ["-1.2", "0", "0.4", "1"] * 4]
)
def test_failed_plots_and_deviations_are_yields(cells, tmp_path):
    assert find_excluded_yields(cells, tmp_path) == ([], "")


def test_ambiguous_numbers_are_rejected(tmp_path):
    with raises_code("ambiguous_number_separator", TableError, value="1,234"):
        find_excluded_yields(["850", "1,234", "990"], tmp_path)


def test_intervals_have_90_percent_coverage_with_few_plots():
    errors = np.random.default_rng(0).standard_t(3, (4000, 15))
    is_covered = [abs(row[0]) <= compute_conformal_half_width(row[1:]) for row in errors]
    assert 0.9 < np.mean(is_covered) < 0.95


def test_seasons_align_only_by_growth_stage_or_sowing_date(tmp_path):
    def build_trial(days, year, has_sowing_date):
        table_trial = TableTrial(tmp_path, year % 5, year, days)
        sowing = datetime.date.fromisoformat(table_trial.study_config["sowing_date"]).toordinal()
        if not has_sowing_date:
            del table_trial.study_config["sowing_date"]
        return Job.from_file(table_trial.write_study()).build_trial(FlightCache()), sowing

    first, sowing = build_trial((25, 40, 55, 70, 85, 100), 2020, True)
    timeline = Timeline(
        days=first.season.days.tolist(), is_dated=True, landmarks=find_phenology_landmarks(first)
    )
    for days, has_sowing_date, tolerance_days in (
        ((62, 78, 90, 104), False, 4),
        ((55, 70), True, 0),
    ):
        timeline_days = map_flights_to_timeline(
            build_trial(days, 2023, has_sowing_date)[0], timeline, "model"
        ).timeline_days
        assert timeline_days - sowing == pytest.approx(days, abs=tolerance_days)
    with raises_code("no_shared_growth_stage", ModelError):
        map_flights_to_timeline(build_trial((55, 70), 2023, False)[0], timeline, "model")


def test_daily_weather_is_averaged_up_to_the_last_flight(tmp_path):
    def read_means(table):
        table.to_csv(tmp_path / "w.csv", index=False, sep=";", decimal=",")
        return read_weather(WeatherSpec(path=tmp_path / "w.csv"), np.array([june, june + 20]))

    june, dates = datetime.date(2024, 6, 1).toordinal(), pd.date_range("2024-01-01", "2024-12-31")
    table = pd.DataFrame({"Date": dates, "Rain (mm)": np.where(dates.month.isin([5, 6]), 2.5, 9)})
    table.loc[150, "Rain (mm)"] = -999
    assert read_means(table.assign(station="north")) == {"rain_mm": 2.5}
    with raises_code("weather_days_missing", TableError, day_count=0, expected_count=51):
        read_means(table[:60])
    with raises_code("weather_date_column_missing", TableError):
        read_means(table.rename(columns={"Date": "trial"}))
