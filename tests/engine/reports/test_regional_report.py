"""The files that ``plotsight report --regions`` writes."""

import json

import geopandas as gpd
import numpy as np
import openpyxl
import pandas as pd
import pytest
import shapely

from benchmarks.satellite_region import write_districts, write_region
from plotsight.__main__ import main
from plotsight.engine.io.vector_files import write_geopackage
from plotsight.engine.pipeline.job import Job
from tests.regional_results import (
    JULY,
    JUNE,
    RegionBuilder,
    approx,
    build_hectare_boxes,
    build_yield_model_record,
)
from tests.sites import ORIGIN_X, ORIGIN_Y


def run_report_command(result_directories, districts_path, output_path):
    options = (
        "--regions",
        districts_path,
        "--region-name",
        "name",
        "--out",
        output_path,
        "--progress",
        "json",
    )
    return main(["report", *map(str, (*result_directories, *options))])


def read_district_table(page_path):
    return pd.read_csv(page_path.with_suffix(".csv"), index_col="region")


def write_single_district(path, box, crs):
    gpd.GeoDataFrame({"name": ["All"]}, geometry=[box], crs=crs).to_file(path)
    return path


def test_clouds_in_a_satellite_scene_are_not_assessed_as_poor_health(tmp_path):
    Job.from_file(write_region(tmp_path, 2500)).run(tmp_path / "out")
    truth, page_path = gpd.read_file(tmp_path / "fields.gpkg"), tmp_path / "report.html"
    districts_path = write_districts(tmp_path / "districts.gpkg", truth.total_bounds, 6)
    assert run_report_command([tmp_path / "out"], districts_path, page_path) == 0

    rows = read_district_table(page_path)
    assert rows.fields.sum() == 2500
    assert rows.field_ha.sum() == approx(truth.area.sum() / 1e4, rel=1e-3)
    assert 0.6 < rows.observed_ha.sum() / rows.field_ha.sum() < 0.85
    assert rows[["mild_ha", "severe_ha", "unknown_ha", "yield_mean"]].isna().all(axis=None)
    fields = gpd.read_file(tmp_path / "report_layers.gpkg", layer="fields")
    is_observed = fields.seen >= 0.5
    assert (fields.state[~is_observed] == "clouded").all()
    assert (is_observed & (fields.seen < 0.95) & (truth.planted == "sound")).sum() > 50
    states_by_condition = fields.state[is_observed].groupby(truth.planted).agg(set).to_dict()
    assert states_by_condition.pop("sound") <= {"assessed", "weak"}
    assert states_by_condition == {
        "bare": {"bare"},
        "tiny": {"too_small"},
        "weak": {"visit"},
        "failing": {"visit"},
    }


def test_a_simulated_trial_reports_its_true_disease_and_lodging(trial_out, trial, tmp_path):
    plots, page_path = gpd.read_file(trial_out / "plots.gpkg"), tmp_path / "report.html"
    districts_path = write_single_district(
        tmp_path / "all.gpkg", shapely.box(*plots.total_bounds), plots.crs
    )
    assert run_report_command([trial_out], districts_path, page_path) == 0
    (row,) = read_district_table(page_path).itertuples()
    health_date_traits = trial.traits[trial.traits.date == plots.health_date[0]]
    assert row.observed_ha == approx(50 * 4.5e-4, rel=2e-3)
    expected_severe_ha = (
        health_date_traits.share_severe * health_date_traits.canopy_cover
    ).sum() * 4.5e-4
    assert row.severe_ha == approx(expected_severe_ha, rel=2e-3)
    assert row.share_lodged == approx((6 + 3 * 0.4) / 50, abs=0.02)
    visits = pd.read_excel(page_path.with_suffix(".xlsx"), "Visits", dtype=str, engine="calamine")
    assert set(visits.Field) == set(plots.plot_id[~plots.planted.isin(["nothing", "short"])])


@pytest.mark.parametrize("kind", ["traits", "thermal"])
def test_results_without_health_are_observed_and_not_assessed(site, kind):
    thermal_path = site.write_raster(
        "t.tif", np.random.default_rng(0).normal(25, 1, (40, 40)).astype("float32")
    )
    if kind == "traits":
        site.extract_traits({"multispectral": site.write_leaf_raster()})
    else:
        site.run_pipeline({kind: thermal_path})
    box = shapely.box(ORIGIN_X, ORIGIN_Y - 9, ORIGIN_X + 9, ORIGIN_Y)
    districts_path = write_single_district(site.directory / "all.gpkg", box, 32633)
    page_path = site.directory / "report.html"
    assert run_report_command([site.output_directory], districts_path, page_path) == 0
    (row,) = read_district_table(page_path).itertuples()
    assert [row.observed_ha, row.no_health_ha, row.assessed_ha] == approx([9e-4, 9e-4, 0], rel=2e-3)
    assert "No field could be examined" in page_path.read_text(encoding="utf-8")


def test_names_are_escaped_and_the_page_shows_the_totals(tmp_path):
    builder, page_path = RegionBuilder(tmp_path), tmp_path / "a!b" / "report.html"
    builder.write_districts(**{"<b>$x$ & Söhne": (0, 0, 10, 10), "=1+1": (10, 0, 20, 10)})
    shapes, plots = [(0, 0, 3, 1), (10, 0, 11, 1)], {"yield_pred": [6.0, 2.0]}
    builder.write_results(
        shapes, {JUNE: {}, JULY: {}}, plots, crop="<i>rye", models=build_yield_model_record("t/ha")
    )
    for _ in range(2):
        assert (
            run_report_command(builder.result_directories, builder.districts_path, page_path) == 0
        )
    text = page_path.read_text(encoding="utf-8")
    assert "&lt;b&gt;$x$ &amp; Söhne" in text
    assert "<i>" not in text
    assert ">Total</td><td>4.00</td><td>5.00</td><td>20.0</td>" in text
    assert read_district_table(page_path).production.to_dict() == approx(
        {"<b>$x$ & Söhne": 18, "'=1+1": 2}
    )
    cell = openpyxl.load_workbook(page_path.with_suffix(".xlsx"))["Districts"]["A3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_fully_clouded_region_has_a_report(tmp_path):
    builder, page_path = RegionBuilder(tmp_path), tmp_path / "report.html"
    builder.write_results(
        build_hectare_boxes(2), {JULY: {"valid_fraction": 0}}, {"health_date": None}
    )
    assert run_report_command(builder.result_directories, builder.districts_path, page_path) == 0
    assert read_district_table(page_path).observed_ha.tolist() == [0, 0]


def test_unusable_results_raise_an_error_and_nothing_is_written(tmp_path, capsys):
    builder, page_path = RegionBuilder(tmp_path), tmp_path / "report.html"
    without_outlines, corrupt = (builder.write_results(build_hectare_boxes(1)) for _ in range(2))
    write_geopackage(pd.DataFrame({"plot_id": ["p0"]}), without_outlines / "plots.gpkg")
    (corrupt / "traits.csv").write_text("plot_id,date\n")
    for directory, expected_code in (
        (without_outlines, "region_results_without_outlines"),
        (corrupt, "report_results_corrupt"),
    ):
        assert run_report_command([directory], builder.districts_path, page_path) == 1
        error = json.loads(capsys.readouterr().out.splitlines()[-1])
        assert (error["code"], error["parameters"]) == (
            expected_code,
            {"directory": str(directory)},
        )
    assert not [*tmp_path.glob("*report*")]
