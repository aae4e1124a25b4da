import json
import tomllib

import geopandas as gpd
import numpy as np
import onnx
import pytest
import rasterio
from exactextract import exact_extract

from plotsight.engine.analysis.growth_stages import GrowthStages, infer_group_stages
from plotsight.engine.analysis.health import assess_health
from plotsight.engine.core.season import Season
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY, read_model, write_model
from plotsight.engine.pipeline.job import Job
from plotsight.engine.simulation.cameras import degrade_image
from tests.sites import (
    BAND_NAMES,
    LEAF_REFLECTANCE,
    SOIL_REFLECTANCE,
    RunOutputs,
    build_uniform_image,
)

COLUMN_BY_CONDITION = {
    "nothing": "share_healthy",
    "mild disease": "share_mild",
    "severe disease": "share_severe",
    "nutrient deficiency": "share_nutrient",
}
CLASS_FRACTION_COLUMNS = [*COLUMN_BY_CONDITION.values(), "share_ripening", "share_unknown"]


def run_single_flight(trial_study, directory, sensors, stage, models=(), **layer_overrides):
    flight = tomllib.loads(trial_study.read_text())["flights"][2]
    layers = {
        sensor: str(trial_study.parent / flight[sensor]) for sensor in sensors
    } | layer_overrides
    study = {
        "plots": {"path": str(trial_study.parent / "plots.gpkg"), "id": "plot"},
        "field_book": {"path": str(trial_study.parent / "field_book.csv")},
        "flights": [{"date": "2026-06-29", "stage": stage} | layers],
    }
    (directory / "study.json").write_text(json.dumps(study))
    Job.from_file(directory / "study.json", model_paths=models).run(directory)
    results = RunOutputs.from_directory(directory)
    return results.traits[["plot_id", *CLASS_FRACTION_COLUMNS]].assign(
        planted=results.plots.planted
    ), results


def matches_simulated_symptoms(results):
    expected = results.plots.planted.map(COLUMN_BY_CONDITION).dropna()
    return (
        results.traits[CLASS_FRACTION_COLUMNS].idxmax(axis=1)[expected.index].tolist()
        == expected.tolist()
    )


@pytest.mark.parametrize(
    "sensors",
    [
        ["rgb"],
        ["multispectral"],
        ["hyperspectral"],
        ["rgb", "thermal"],
        ["rgb", "hyperspectral"],
        ["multispectral", "thermal"],
        ["rgb", "multispectral", "hyperspectral", "thermal"],
    ],
    ids="+".join,
)
def test_simulated_symptoms_are_detected(trial_study, tmp_path, sensors):
    traits, results = run_single_flight(trial_study, tmp_path, sensors, "green")
    assert matches_simulated_symptoms(results)
    assert traits.query("planted == 'nothing'").share_healthy.mean() > 0.9
    without_nir = not {"multispectral", "hyperspectral"} & set(sensors)
    assert results.run_record["flights"][0]["health_index_estimated"] == without_nir
    assert results.plots["flags"].str.contains("health_index_estimated").all() == without_nir


@pytest.mark.parametrize(
    ("stage", "column"), [(None, "share_unknown"), ("ripening", "share_ripening")]
)
def test_yellowing_is_no_disease_unless_the_crop_should_be_green(
    trial_study, tmp_path, stage, column
):
    traits, _ = run_single_flight(trial_study, tmp_path, ["multispectral"], stage)
    assert (traits[["share_mild", "share_severe", "share_nutrient"]] == 0).all(axis=None)
    assert traits.query("planted == 'nutrient deficiency'")[column].min() > 0.7


def test_ripening_is_inferred_from_the_time_series(trial):
    last = trial.traits[trial.traits.date == trial.traits.date.max()]
    assert set(last.stage) == {"ripening"}
    assert last.share_ripening.mean() > 0.8
    assert set(trial.plots.health_date) == {sorted(set(trial.traits.date))[-2]}


@pytest.mark.parametrize(("gap", "expected"), [(14, 0.7), (15, 0.4)])
def test_a_recent_valid_flight_replaces_a_faulty_one(gap, expected):
    flights = {
        day: {"health_index_mean": np.full(3, index), "valid_fraction": np.ones(3)}
        for day, index in ((40, 0.5), (50, 0.7), (50 + gap, 0.4))
    }
    season = Season.from_daily_columns(flights, 3)
    season = season.merge(flags={"bands_misaligned": np.array([[False], [False], [True]])})
    green = np.full((3, 3), "green")
    stages = GrowthStages(green, green, np.zeros((3, 3), bool), is_undetermined=False)
    result = assess_health(season, stages, [np.arange(3)], [])
    assert result.plot_columns["health_index"].tolist() == [expected] * 3


@pytest.mark.parametrize(
    ("greenness", "expected"),
    [
        ([0.8], "u"),
        ([0.3, 0.8], "gu"),
        ([0.05, 0.4, 0.8, 0.8, 0.75, 0.5, 0.1, 0.1], "ggguurrr"),
        ([0.8, 0.4, 0.8], "ggu"),
        ([0.8, 0.4, 0.7], "uuu"),
        ([0.1, 0.05, 0.1], "uuu"),
    ],
)
def test_stages_follow_the_greenness_curve(greenness, expected):
    stages = infer_group_stages(
        10 * np.arange(len(greenness)), np.outer(greenness, np.linspace(0.9, 1.1, 20))
    )
    assert "".join(stage[0] for stage in stages) == expected


def test_fading_of_some_plots_is_not_ripening():
    green = np.array([[0.8] * 10, [0.8] * 4 + [0.3] * 6])
    assert infer_group_stages(np.array([0, 20]), green)[1] == "unknown"


def test_maps_use_the_finest_grid_and_match_the_table(trial_study, trial_out, trial):
    date = sorted(set(trial.traits.date))[2]
    traits, plots = trial.traits.query("date == @date"), gpd.read_file(trial_out / "plots.gpkg")
    with (
        rasterio.open(trial_study.parent / f"rgb_{date}.tif") as rgb,
        rasterio.open(trial_out / f"health_class_{date}.tif") as classes,
        rasterio.open(trial_out / f"health_index_{date}.tif") as index,
    ):
        for dataset in (classes, index):
            assert (dataset.shape, dataset.transform, dataset.crs) == (
                rgb.shape,
                rgb.transform,
                rgb.crs,
            )
        assert classes.read(1)[0, 0] == classes.nodata == 255
        class_fractions = exact_extract(classes, plots, ["unique", "frac"], output="pandas")
        means = exact_extract(index, plots, "mean", output="pandas")["mean"]
    severe = [dict(zip(*row, strict=True)).get(3, 0) for row in class_fractions.to_numpy()]
    np.testing.assert_allclose(severe, traits.share_severe * traits.canopy_cover, atol=1e-5)
    np.testing.assert_allclose(means, traits.health_index_mean, atol=0.002)
    np.testing.assert_allclose(means, (traits.ndvi_mean - 0.2) / 0.7, atol=0.04)


def test_stages_are_inferred_for_each_group(site):
    site.write_plots([(0.4, 0.4, 5.6, 11.6), (6.4, 0.4, 11.6, 11.6)], crop=["barley", "beet"])
    late = build_uniform_image(LEAF_REFLECTANCE.values(), 120)
    late[..., :60] = np.array([0.13, 0.19, 0.05, 0.33, 0.42])[:, None, None]
    flights = [
        {"multispectral": site.write_leaf_raster(size=120)},
        {"multispectral": site.write_raster("b.tif", late, names=BAND_NAMES)},
    ]
    results = site.run_pipeline(
        *flights, plots={"path": "plots.gpkg", "group": "crop"}, sowing_date="2024-04-01"
    )
    assert results.traits.stage.tolist() == ["unknown", "green", "ripening", "unknown"]
    with rasterio.open(site.output_directory / "health_class_2024-07-08.tif") as dataset:
        assert dataset.read(1)[60, [30, 90]].tolist() == [5, 1]


def test_coarse_pixels_give_no_diagnosis(site):
    site.write_plots([(20, 20, 380, 380)])
    yellow = site.write_raster(
        "a.tif", build_uniform_image([0.13, 0.19, 0.05, 0.33, 0.42]), 10, names=BAND_NAMES
    )
    results = site.run_pipeline({"multispectral": yellow, "stage": "green"})
    assert results.first_trait_row.share_unknown > 0.9
    assert "too_coarse_for_symptoms" in results.plots["flags"][0]


def test_vigour_is_relative_to_the_same_crop(site):
    cover = np.repeat([0.5, 0.6, 0.4, 0.9, 1.0, 0.7, 0.9], 12)
    leaf, soil = (
        build_uniform_image(material.values(), 84)
        for material in (LEAF_REFLECTANCE, SOIL_REFLECTANCE)
    )
    scene = site.write_raster(
        "a.tif", (cover * leaf + (1 - cover) * soil).astype("float32"), 10, BAND_NAMES
    )
    crops = ["oat"] * 3 + ["beet"] * 3 + ["flax"]
    site.write_plots([(120 * n + 20, 100, 120 * n + 100, 700) for n in range(7)], crop=crops)
    plots = site.run_pipeline(
        {"multispectral": scene}, plots={"path": "plots.gpkg", "group": "crop"}
    ).plots
    index = plots.health_index
    expected = [*index[:3] / index[0], *index[3:6] / index[3], np.nan]
    np.testing.assert_allclose(plots.relative_vigour, expected, atol=1e-4)
    assert plots.relative_vigour[1] > 1.1 > 0.9 > plots.relative_vigour[5]
    assert plots["flags"].str.contains("vigour_not_comparable").tolist() == [False] * 6 + [True]


def test_thermal_only_gives_no_health_and_records_the_reason(trial_study, tmp_path):
    traits, results = run_single_flight(trial_study, tmp_path, ["thermal"], "green")
    assert traits[CLASS_FRACTION_COLUMNS].isna().all(axis=None)
    assert not list(tmp_path.glob("health_*"))
    assert "without colour" in results.run_record["flights"][0]["no_health_because"]
    assert results.plots["flags"].str.contains("no_colour_or_nir_imagery").all()


@pytest.mark.parametrize(
    ("sensor", "gain", "noise"), [("rgb", 0.08, 2), ("rgb", 1, 40), ("multispectral", 1, 0.08)]
)
def test_the_gate_downweights_a_degraded_sensor(trial_study, tmp_path, sensor, gain, noise):
    sensors, degraded_path = ["rgb", "multispectral", "thermal"], tmp_path / "bad.tif"
    with (
        rasterio.open(trial_study.parent / f"{sensor}_2026-06-29.tif") as source,
        rasterio.open(degraded_path, "w", **source.profile) as copy,
    ):
        values = degrade_image(np.random.default_rng(0), source.read(), gain, noise)
        copy.write((values.clip(1, 254) if sensor == "rgb" else values).astype(source.dtypes[0]))
        copy.descriptions = source.descriptions
    clean, cached, degraded = (
        run_single_flight(trial_study, tmp_path, sensors, "green", **layers)[1].run_record[
            "flights"
        ][0]["gate"]
        for layers in ({}, {}, {sensor: str(degraded_path)})
    )
    assert (list(clean), clean) == (sensors, cached)
    assert sum(clean.values()) == pytest.approx(1, abs=1e-3)
    assert degraded[sensor] < clean[sensor] / 2
    assert matches_simulated_symptoms(RunOutputs.from_directory(tmp_path))


def test_a_model_of_format_1_still_runs(trial_study, tmp_path):
    bundled, files = read_model(BUNDLED_MODELS_DIRECTORY / "health.zip"), {}
    for name, graph in bundled.graphs.items():
        old = onnx.load_from_string(graph)
        del old.graph.output[2]
        files[f"{name}.onnx"] = old.SerializeToString()
    write_model(tmp_path / "old.zip", bundled.model_card | {"format_version": 1}, files)
    sensors = ["rgb", "thermal"]
    traits, results = run_single_flight(
        trial_study, tmp_path, sensors, "green", [tmp_path / "old.zip"]
    )
    assert results.run_record["flights"][0]["gate"] == {}
    assert traits.equals(run_single_flight(trial_study, tmp_path, sensors, "green")[0])


def test_traits_gives_no_canopy_cover_that_omits_dry_plants(trial_study, trial, tmp_path):
    Job.from_file(trial_study, use_networks=False).run(tmp_path)
    traits = RunOutputs.from_directory(tmp_path).traits
    is_ripe = traits.date == traits.date.max()
    assert traits.canopy_cover.isna().all()
    assert traits.green_cover[is_ripe].mean() < trial.traits.canopy_cover[is_ripe].mean() - 0.3
