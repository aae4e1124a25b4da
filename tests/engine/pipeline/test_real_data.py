import geopandas as gpd
import numpy as np
import pandas as pd
import pytest

from benchmarks import accuracy, every_raster, health, studies, yields
from benchmarks.holding_out import HoldoutExperiment
from benchmarks.running import run_benchmark_study
from benchmarks.trials import TRIAL_LOADERS
from plotsight.training.plot_models.grade_scales import LodgingScale
from plotsight.training.plot_models.metrics import compute_validation_metrics
from plotsight.training.plot_models.nested_cv import run_nested_cv

pytestmark = pytest.mark.skipif(
    not studies.BISON_FLY_DIRECTORY.exists(),
    reason="the public data sets are absent; set PLOTSIGHT_DATA",
)


def test_bison_fly(tmp_path):
    metrics = accuracy.bison_fly(tmp_path)
    assert (metrics["health maps"], metrics["plots graded"]) == (15, 220)
    assert metrics["lodging AUC"] >= 0.65
    assert metrics["yield index r"] >= 0.60
    assert metrics["largest mean error"] < 0.01


def test_bare_soil_is_background_and_green_wheat_is_healthy(tmp_path):
    metrics = health.wheat_season(tmp_path)
    assert metrics["flight 1 background"] > 0.95
    assert metrics["flights 9-11, least healthy"] > 0.85
    assert metrics["flights 9-11, most ripening"] < 0.05


def test_alleys_are_found_in_real_outlines(tmp_path):
    for study, flights in (
        (studies.build_lamberton_study(), np.s_[:1]),
        (studies.build_bison_fly_study(), np.s_[9:10]),
    ):
        _, traits = run_benchmark_study(study | {"flights": study["flights"][flights]}, tmp_path)
        assert traits.alley_fraction.between(0.2, 0.6).all()


def test_yellow_soybeans_are_deficient(tmp_path):
    metrics = health.soybean(tmp_path)
    assert metrics["least deficiency in plots 6-9"] > 0.5
    assert metrics["least healthy in the others"] > 0.8


def test_a_ripening_crop_is_not_diseased(tmp_path):
    assert max(health.ripening(tmp_path).values()) < 0.15


def test_plants_are_segmented_on_held_out_dates(tmp_path):
    assert health.plant_masks(tmp_path)["plant IoU, held-out dates"] >= 0.75


def test_classes_do_not_depend_on_the_tile_offset(tmp_path):
    metrics = health.other_offsets(tmp_path)
    assert min(value for name, value in metrics.items() if "cut" in name) >= 0.995


def test_the_yield_index_matches_integrated_ndre(tmp_path):
    means = yields.bundled_index(tmp_path).loc["Mean"]
    assert means["yield_index"] >= means["integrated NDRE"]


@pytest.mark.slow
def test_yields_are_predicted_for_unharvested_ranges(tmp_path):
    experiment = HoldoutExperiment.from_trial(TRIAL_LOADERS["Bison-Fly"](tmp_path), tmp_path)
    predictions = run_nested_cv(
        experiment.dataset, experiment.cv_data, experiment.block_indices, export=False
    )
    metrics = compute_validation_metrics(experiment.dataset, experiment.cv_data, predictions)
    assert metrics["r2"] >= 0.56
    assert metrics["methods"]["stgcn"]["r2"] >= 0.52
    assert 0.85 <= metrics["interval_coverage"] <= 0.96


def test_invalid_soynam_scores_are_outside_the_inferred_scale():
    scores = pd.read_csv(
        studies.DATA_DIRECTORY / "soynam-indiana-lodging" / "lines.csv"
    ).lodging.dropna()
    assert set(
        scores[~LodgingScale.from_scores(scores.to_numpy()).contains(scores.to_numpy())]
    ) == {0, 6, 13, 15, 105}


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize(
    ("pattern", "role", "trait", "low", "high"),
    [
        ("thermal-uav/*/Demo_Tr.tif", "thermal", "temperature_mean", 25, 50),
        ("thermal-uav/*/Demo_Input_TIR.tif", "thermal", "temperature_mean", 25, 55),
        ("thermal-uav/*/ExampleImage_Trad_pm.tif", "thermal", "temperature_mean", 25, 50),
        ("thermal-uav/*/DJI_0100.tiff", "thermal", "temperature_mean", 15, 30),
        ("hyperspectral-cubes/*/*.bip", "hyperspectral", "ndvi_mean", 0.7, 0.9),
        ("orthomosaic-formats/*/615.tif", "multispectral", "valid_fraction", 0.4, 0.42),
        ("orthomosaic-formats/*/rgb.tif", "rgb", "valid_fraction", 0.38, 0.44),
    ],
)
def test_real_exports_give_plausible_traits(tmp_path, pattern, role, trait, low, high):
    (path,) = studies.DATA_DIRECTORY.glob(pattern)
    assert low < every_raster.run_raster_roles(path, tmp_path)[role][trait] < high


@pytest.mark.parametrize(
    ("east", "north", "shifted"), [(0, 0, False), (0.5, 0, True), (0, 1.5, True)]
)
def test_a_real_flight_that_is_shifted_is_flagged(tmp_path, east, north, shifted):
    study = studies.build_bison_fly_study()
    plots = gpd.read_file(study["plots"]["path"])
    plots.set_geometry(plots.translate(east, north)).to_file(tmp_path / "moved.shp")
    moved, _ = run_benchmark_study(
        {"plots": {"path": "moved.shp"}, "flights": study["flights"][4:6]}, tmp_path
    )
    assert moved["flags"].str.contains("shifted_against_plots").all() == shifted
