from contextlib import ExitStack

import geopandas as gpd
import numpy as np
import pytest
import rasterio
import shapely
from exactextract import exact_extract
from rasterio.windows import Window

from plotsight.engine.extraction.flight_pass import FlightExtractor
from plotsight.engine.extraction.flights import open_layers
from plotsight.engine.imagery.rasters import Raster
from plotsight.engine.inference.segmentation import ThresholdSegmenter
from plotsight.engine.inputs.plots import load_plots
from plotsight.engine.inputs.study import load_study
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, SiteBuilder, build_uniform_image


def extract_columns(study_path, tile_size, thread_count):
    study = load_study(study_path)
    with ExitStack() as stack:
        layers = open_layers(study.flights[2], load_plots(study, []), stack)
        return (
            FlightExtractor(layers, ThresholdSegmenter(), tile_size)
            .run(None, lambda _: None, thread_count)
            .columns
        )


def test_results_do_not_depend_on_tiles_or_threads(trial_study):
    expected, actual = extract_columns(trial_study, 1024, 1), extract_columns(trial_study, 64, 3)
    assert expected.keys() == actual.keys()
    for name in expected:
        # The thermal grid is in another CRS, and meets the mask through a per-tile affine map.
        tolerance = 0.01 if name == "thermal:temperature_canopy" else 1e-5
        np.testing.assert_allclose(actual[name], expected[name], 1e-5, tolerance, err_msg=name)


@pytest.mark.parametrize(
    ("role", "band", "column", "scale", "offset"),
    [
        ("rgb", 2, "rgb_green_mean", 1, 0),
        ("multispectral", 5, "nir_mean", 1, 0),
        ("hyperspectral", 23, "nm670_mean", 1, 0),
        ("thermal", 1, "temperature_mean", 0.01, -273.15),
    ],
)
def test_means_agree_with_exactextract(trial_study, trial, role, band, column, scale, offset):
    date = trial.traits.date.max()
    with rasterio.open(trial_study.parent / f"{role}_{date}.tif") as dataset:
        plots = gpd.read_file(trial_study.parent / "plots.gpkg").to_crs(dataset.crs)
        expected = exact_extract(dataset, plots, "mean", output="pandas").iloc[:, band - 1]
    np.testing.assert_allclose(
        trial.traits.query("date == @date")[column], expected * scale + offset, 1e-5
    )


def test_additional_handles_of_a_wide_raster_read_the_same_pixels(tmp_path, monkeypatch):
    values = np.random.default_rng(0).integers(1, 255, (1, 40, 7000), np.uint8)
    path, transform = tmp_path / "wide.tif", rasterio.Affine.scale(2, -2)
    with rasterio.open(
        path, "w", "GTiff", 7000, 40, 1, None, transform, "uint8", tiled=True
    ) as file:
        file.write(values)
        file.write_mask(values[0] > 99)
    monkeypatch.setattr("os.process_cpu_count", lambda: 16)
    with ExitStack() as stack:
        raster = Raster([path], stack)
        assert len(raster._handles) == 3
        for left in range(0, 7000, 1000):
            stored, covered = raster.read(Window(left, 0, 1000, 40))
            np.testing.assert_array_equal(stored, values[..., left : left + 1000])
            np.testing.assert_array_equal(covered, stored[0] > 99)


def test_plot_order_and_crs_do_not_matter(site):
    values = build_uniform_image(LEAF_REFLECTANCE.values()) * np.random.default_rng(0).uniform(
        0.7, 1.3, (5, 40, 40)
    )
    flight = {
        "multispectral": site.write_raster("a.tif", values.astype("float32"), names=BAND_NAMES)
    }
    shapes = [shapely.Point(1.3, 1.4).buffer(0.9), (1.73, 0.21, 3.9, 3.33)]
    site.write_plots(shapes)
    before = site.extract_traits(flight).traits.select_dtypes("number")
    site.write_plots(shapes[::-1], "EPSG:4326")
    after = site.extract_traits(flight).traits.select_dtypes("number")[::-1]
    np.testing.assert_allclose(after, before, 1e-4)


def test_partial_tiny_invalid_and_missing_outlines(site):
    bow_tie = shapely.Polygon([(1, 1), (2, 2), (2, 1), (1, 2)])
    two_parts = shapely.box(0, 0, 1, 1) | shapely.box(3, 3, 4, 4)
    site.write_plots(
        [(3, 1, 5, 2), (90, 90, 91, 91), (1.01, 1.01, 1.03, 1.02), bow_tie, two_parts, None]
    )
    dsm = site.write_raster("dsm.tif", build_uniform_image([100]))
    results = site.run_pipeline({"multispectral": site.write_leaf_raster(), "dsm": dsm})
    assert results.traits.valid_fraction.tolist() == pytest.approx([0.5, 0, 1, 1, 1, 0])
    assert results.traits.nir_mean.fillna(-1).tolist() == pytest.approx(
        [0.5, -1, 0.5, 0.5, 0.5, -1]
    )
    assert results.plots["flags"].str.contains("no_data").tolist() == [0, 1, 0, 0, 0, 1]


def test_a_layer_is_measured_beyond_the_extent_of_the_reference_layer(site):
    site.write_plots([(0.5, 0.5, 1.5, 1.5), (30, 30, 31, 31)])
    rgb_path = site.write_raster("rgb.tif", build_uniform_image([60, 120, 40], dtype="uint8"), 0.05)
    traits = site.run_pipeline(
        {"rgb": rgb_path, "multispectral": site.write_leaf_raster(size=400)}
    ).traits
    assert traits.rgb_valid_fraction.tolist() == [1, 0]
    assert traits.health_index_mean.tolist() == pytest.approx([0.883] * 2, abs=0.03)


def test_only_pixels_near_plots_are_read_and_a_cached_flight_is_not_reread(site, monkeypatch):
    flight, read, areas = {"multispectral": site.write_leaf_raster(size=1500)}, Raster.read, []

    def record_read(self, window, *bands):
        areas.append(window.width * window.height)
        return read(self, window, *bands)

    monkeypatch.setattr(Raster, "read", record_read)
    assert not site.extract_traits(flight).run_record["flights"][0]["from_cache"]
    assert 128**2 < sum(areas) < 256**2
    areas.clear()
    assert site.extract_traits(flight).run_record["flights"][0]["from_cache"]
    assert sum(areas) < 64**2


def test_changed_inputs_invalidate_the_cache(site):
    flight = {"multispectral": site.write_leaf_raster()}
    site.extract_traits(flight)
    site.write_raster(
        "leaves.tif", build_uniform_image(LEAF_REFLECTANCE.values()) / 2, names=BAND_NAMES
    )
    assert site.extract_traits(flight).first_trait_row.nir_mean == 0.25
    site.write_plots([(2, 0, 6, 4)])
    assert site.extract_traits(flight).first_trait_row.valid_fraction == 0.5


def test_classes_do_not_depend_on_how_the_image_is_cropped(trial_study, tmp_path):
    maps = []
    for left, top in ((0, 0), (37, 21)):
        (directory := tmp_path / str(left)).mkdir()
        site = SiteBuilder(directory)
        with rasterio.open(sorted(trial_study.parent.glob("rgb_*.tif"))[2]) as source:
            window = Window(left, top, source.width - left, source.height - top)
            site.write_raster(
                "a.tif",
                source.read(window=window),
                crs=source.crs,
                transform=source.window_transform(window),
            )
        site.run_pipeline(
            {"rgb": "a.tif", "stage": "green"},
            plots={"path": str(trial_study.parent / "plots.gpkg")},
        )
        with rasterio.open(site.output_directory / "health_class_2024-07-01.tif") as dataset:
            maps.append(dataset.read(1)[21 - top :, 37 - left :])
    assert (maps[0] == maps[1])[maps[0] != 255].mean() >= 0.995
