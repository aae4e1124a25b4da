import json
import tracemalloc

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import pytest
import rasterio
import shapely
from affine import Affine
from hypothesis import given, settings, strategies as st
from scipy import ndimage

from plotsight.__main__ import main
from plotsight.engine.core.progress import Progress
from plotsight.engine.fields.field_zones import compute_zones
from plotsight.engine.fields.polygonization import polygonize_labels
from plotsight.engine.results.stored_results import Results
from tests.sites import (
    BAND_NAMES,
    LEAF_REFLECTANCE,
    ORIGIN_X,
    ORIGIN_Y,
    SOIL_REFLECTANCE,
    SiteBuilder,
    build_uniform_image,
)

DATE = "2024-07-01"
NOISE = np.random.default_rng(0).normal(size=(400, 400))


def write_results(site, index, pixel=1.0, stage="green", **options):
    """A results directory with this health index, where NaN is no data."""
    stored = np.where(np.isnan(index), 255, np.rint(250 * index.clip(0, 1))).astype(np.uint8)
    site.write_raster("index.tif", stored, pixel, nodata=255, **options)
    flight = {"date": DATE, "health_index": "index.tif", "layers": {"cloud_mask": {}}}
    run = {"format_version": 1, "inputs": {}, "flights": [flight]}
    (site.directory / "run.json").write_text(json.dumps(run))
    row = {"date": DATE, "stage": stage, "valid_fraction": 1, "health_index_mean": 1, "flags": ""}
    ids = gpd.read_file(site.directory / "plots.gpkg").plot_id
    pd.DataFrame({"plot_id": ids} | row).to_csv(site.directory / "traits.csv", index=False)
    return Results(site.directory)


def compute_field_zones(site, index, field=(0, 0, 400, 400), max_zone_count=3, **options):
    site.write_plots([field], plot_id=["A"])
    return compute_zones(write_results(site, index, **options), None, max_zone_count, Progress())


def build_disc_mask(x, y, radius, size=400):
    rows, columns = np.indices((size, size)) + 0.5
    return np.hypot(columns - x, rows - y) < radius


def test_a_sharp_weak_patch_is_one_zone_with_no_ring_around_it(site):
    zones, points = compute_field_zones(
        site, 0.8 - 0.4 * build_disc_mask(120, 150, 60) + 0.1 * NOISE
    )
    assert zones.level.tolist() == ["low", "high"]
    assert zones.hectares[0] == pytest.approx(np.pi * 0.36, rel=0.05)
    assert zones.health_index.tolist() == pytest.approx([0.4, 0.8], abs=0.02)
    assert points.purpose.tolist() == ["weak", "reference"]
    assert points.distance(shapely.Point(ORIGIN_X + 120, ORIGIN_Y - 150))[0] < 35
    assert zones.contains(points.geometry).all()


def test_the_zone_count_follows_the_range_of_a_gradient(site):
    slope = np.tile(np.linspace(0, 1, 400), (400, 1))
    assert len(compute_field_zones(site, 0.3 + 0.6 * slope, max_zone_count=5)[0]) == 5
    assert len(compute_field_zones(site, 0.6 + 0.12 * slope, max_zone_count=5)[0]) == 2
    assert len(compute_field_zones(site, 0.6 + 0.06 * slope, max_zone_count=5)[0]) == 1


@pytest.mark.parametrize(
    ("index", "pixel"),
    [
        (np.full((400, 400), 0.7), 1),
        (0.6 + 0.2 * NOISE, 1),
        (0.6 + 0.1 * NOISE[:40, :40], 10),
        (np.tile(np.where(np.arange(400) % 24 < 2, 0.1, 0.8), (400, 1)), 1),
    ],
    ids=["flat", "noise", "satellite noise", "wheel tracks"],
)
def test_a_uniform_field_is_one_zone(site, index, pixel):
    zones, points = compute_field_zones(site, index, pixel=pixel)
    assert zones.level.tolist() == ["uniform"]
    assert zones.hectares[0] == pytest.approx(16)
    assert points.purpose.tolist() == ["reference"]


def test_a_road_in_the_edge_pixels_forms_no_weak_zone(site):
    index = np.pad(np.full((18, 18), 0.8), 1, constant_values=0.2)
    zones, _ = compute_field_zones(site, index, (4, 4, 196, 196), pixel=10)
    assert zones.level.tolist() == ["uniform"]
    assert zones.health_index[0] == pytest.approx(0.8)


def test_no_data_and_ground_beyond_the_image_are_not_seen(site):
    index = np.where(build_disc_mask(200, 200, 100), np.nan, 0.7)
    zones, points = compute_field_zones(site, index, (0, 0, 500, 400))
    assert zones.level.tolist() == ["uniform", "not_seen"]
    assert zones.hectares[1] == pytest.approx(np.pi + 4, rel=0.02)
    assert zones.loc[1, ["zone", "health_index"]].isna().all()
    assert not points.intersects(zones.geometry[1]).any()


def test_bare_small_and_missed_fields_are_not_assessed(site):
    fields = [(0, 0, 190, 400), (300, 0, 305, 5), (900, 0, 1000, 100), (200, 100, 400, 400)]
    site.write_plots(fields, plot_id=list("ABCD"))
    index = np.where(np.arange(400) < 200, 0.02 + 0.07 * build_disc_mask(90, 90, 70), np.nan)
    zones, points = compute_zones(write_results(site, index), None, 3, Progress())
    assert zones.level.tolist() == ["bare", "too_small", "not_seen", "not_seen"]
    assert zones.hectares.tolist() == pytest.approx([7.6, 0.0025, 1, 6])
    assert points.empty


@settings(max_examples=12)
@given(st.integers(0, 99), st.sampled_from([32633, 4326, 3857]), st.sampled_from([1, 10]))
def test_zones_cover_a_field_once_and_their_hectares_add_up(
    tmp_path_factory, seed, epsg_code, pixel
):
    site, random = SiteBuilder(tmp_path_factory.mktemp("field")), np.random.default_rng(seed)
    field = shapely.MultiPoint(random.uniform(-20, 420, (14, 2))).convex_hull
    field = field.difference(shapely.Point(200, 200).buffer(30))
    site.write_plots([field], crs=epsg_code, plot_id=["A"])
    smooth_noise = ndimage.gaussian_filter(random.normal(size=(2, 400, 400)), (0, 25, 25))
    index = np.where(smooth_noise[1] > 0.015, np.nan, 0.6 + 12 * smooth_noise[0])[::pixel, ::pixel]
    results = write_results(site, index, pixel)
    zones, points = compute_zones(results, None, 4, Progress())
    geod = pyproj.Geod(ellps="WGS84")
    expected_areas = [
        geod.geometry_area_perimeter(shape)[0] for shape in zones.to_crs(4326).orient_polygons()
    ]
    assert zones.hectares.tolist() == pytest.approx(
        np.divide(expected_areas, 1e4), rel=2e-3, abs=1e-5
    )
    field_outline = results.plots.geometry[0]
    assert zones.is_valid.all()
    assert shapely.area(zones.geometry.array).sum() == pytest.approx(field_outline.area, rel=1e-4)
    assert zones.union_all().symmetric_difference(field_outline).area < 1e-4 * field_outline.area
    assert zones.health_index.dropna().diff().min() >= 0.049
    for point in points.itertuples():
        assert zones.geometry[point.zone - 1].contains(point.geometry)


@given(st.integers(0, 999))
def test_cells_become_polygons_without_gaps(seed):
    labels = np.random.default_rng(seed).integers(0, 3, (9, 14), np.uint8).repeat(seed % 3 + 1, 1)
    shapes = list(polygonize_labels(labels).values())
    assert shapely.area(shapes).sum() == pytest.approx(labels.size)
    assert shapely.union_all(shapely.make_valid(shapes)).area == pytest.approx(labels.size)


def test_memory_does_not_grow_with_the_raster(site):
    peaks = []
    for side in (2400, 6000):
        site.write_plots([(0, 0, 400, 400)], plot_id=["A"])
        index = np.broadcast_to(np.linspace(0, 1, side, dtype=np.float32), (side, side))
        results = write_results(site, index, 400 / side, tiled=True)
        tracemalloc.start()
        assert len(compute_zones(results, None, 3, Progress())[0]) == 3
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def write_satellite_scene(site, name, cloud):
    cover = 0.95 - 0.5 * build_disc_mask(15, 15, 9, 60)
    bands = np.array(
        [
            cover * LEAF_REFLECTANCE[band] + (1 - cover) * SOIL_REFLECTANCE[band]
            for band in BAND_NAMES
        ],
        np.float32,
    )
    return site.write_raster(name, np.where(cloud, np.float32(0.55), bands), 10, names=BAND_NAMES)


@pytest.mark.parametrize("masked", [True, False])
def test_a_cloud_is_not_seen_with_or_without_a_mask(site, masked):
    site.write_plots([(0, 0, 600, 600)], id=["=north"])
    cloud = build_disc_mask(42, 42, 8, 60)
    flight = {"multispectral": write_satellite_scene(site, "scene.tif", cloud)}
    site.run_pipeline(
        flight | ({"cloud_mask": site.write_raster("m.tif", np.uint8(cloud), 10)} if masked else {})
    )
    assert main(["zones", str(site.output_directory)]) == 0
    zones = gpd.read_file(site.output_directory / "zones" / "zones.gpkg").set_index("level")
    assert list(zones.index) == ["low", "high", "not_seen"]
    assert zones.geometry["not_seen"].contains(
        shapely.Point(ORIGIN_X + 420, ORIGIN_Y - 420).buffer(65)
    )
    assert zones.hectares["low"] == pytest.approx(np.pi * 0.81, rel=0.1)
    assert ("no_cloud_mask" in zones["flags"]["low"]) != masked
    table = pd.read_csv(site.output_directory / "zones" / "scouting_points.csv")
    waypoints = gpd.read_file(
        site.output_directory / "zones" / "scouting_points.gpx", layer="waypoints"
    )
    assert table.plot_id.tolist() == ["'=north"] * 2
    assert waypoints.name.tolist() == ["=north-1 weak", "=north-2 reference"]
    assert waypoints.geometry.y.tolist() == pytest.approx(table.latitude.tolist())


def test_a_cloud_in_a_colour_scene_in_degrees_is_not_seen(site):
    site.write_plots([(0, 0, 600, 600)])
    west, north = pyproj.Transformer.from_crs(32633, 4326, always_xy=True).transform(
        ORIGIN_X, ORIGIN_Y
    )
    degrees = {"crs": "EPSG:4326", "transform": Affine(1e-4, 0, west, 0, -1e-4, north)}
    scene = np.where(
        build_disc_mask(40, 27, 10, 90),
        np.uint8(235),
        build_uniform_image((50, 110, 45), 90, "uint8"),
    )
    site.run_pipeline({"rgb": site.write_raster("scene.tif", scene, **degrees)})
    zones, _ = compute_zones(Results(site.output_directory), None, 3, Progress())
    assert zones.level.tolist() == ["uniform", "not_seen"]
    assert zones.hectares.sum() == pytest.approx(36)
    assert 2.7 < zones.hectares[1] < 4.6


def test_each_field_gets_its_last_clear_flight_before_ripening(site):
    site.write_plots([(0, 0, 300, 600), (300, 0, 600, 600)])
    east = np.tile(np.arange(60) >= 35, (60, 1))
    clear = {"multispectral": write_satellite_scene(site, "clear.tif", False), "stage": "green"}
    clouded = clear | {"cloud_mask": site.write_raster("m.tif", np.uint8(east), 10)}
    site.run_pipeline(clear, clouded, clear | {"stage": "ripening"})
    zones, _ = compute_zones(Results(site.output_directory), None, 3, Progress())
    assert dict(zip(zones.plot_id, zones.date, strict=True)) == {"1": "2024-07-08", "2": DATE}
    zones, _ = compute_zones(Results(site.output_directory), "2024-07-15", 3, Progress())
    assert zones["flags"].str.contains("ripening").all()


def test_the_command_replaces_only_its_own_files_and_reports_invalid_arguments(
    site, trial_out, capsys
):
    compute_field_zones(site, np.full((400, 400), 0.7))
    assert main(["zones", str(site.directory)]) == main(["zones", str(site.directory)]) == 0
    (foreign_file := site.directory / "zones.csv").write_text("mine")
    for arguments, expected_text in (
        ([site.directory, "--out", site.directory], "would be overwritten"),
        ([site.directory, "--date", "1.7.2024"], f"Give one of {DATE}"),
        ([trial_out], "too small for zones"),
        ([site.directory / "zones"], "no readable run.json"),
    ):
        assert main(["zones", *map(str, arguments)]) == 1
        assert expected_text in capsys.readouterr().err
    assert foreign_file.read_text() == "mine"


@pytest.mark.parametrize("fill", ["alpha", "black", "white", "tag", "nan", "mask"])
def test_the_footprint_is_the_data_and_not_its_box(site, fill):
    valid_mask = build_disc_mask(150, 200, 120) & ~build_disc_mask(150, 200, 30) | build_disc_mask(
        340, 60, 40
    )
    valid_mask[0, 399], valid_mask[100, 150] = True, False  # isolated pixels
    fill_value = {"white": 255, "tag": -32767, "nan": np.nan, "black": 0}.get(fill, 7)
    bands = np.where(valid_mask, np.full((3, 1, 1), 90), fill_value)
    bands = bands.astype(np.float32 if fill in ("tag", "nan") else np.uint8)
    options = {"nodata": fill_value} if fill == "tag" else {}
    if fill == "alpha":
        bands = np.concatenate([bands, np.uint8(255 * valid_mask[None])])
        options = {"color_interpretations": ["red", "green", "blue", "alpha"]}
    rotated_transform = (
        Affine.translation(ORIGIN_X, ORIGIN_Y) @ Affine.rotation(20) @ Affine.scale(1, -1)
    )
    image = site.directory / site.write_raster(
        "image.tif", bands, transform=rotated_transform, **options
    )
    if fill == "mask":
        with rasterio.open(image, "r+") as dataset:
            dataset.write_mask(valid_mask)
    assert main(["footprint", str(image), "--out", str(site.directory / "field.gpkg")]) == 0
    fields = gpd.read_file(site.directory / "field.gpkg")
    assert fields.area.tolist() == pytest.approx(np.pi * np.array([13_500, 1600]), rel=0.03)
    assert fields.geometry[1].contains(shapely.Point(rotated_transform @ (340, 60)))


def test_an_image_with_no_data_has_no_footprint(site, capsys):
    image = site.directory / site.write_raster("black.tif", np.zeros((3, 20, 20), np.uint8))
    assert main(["footprint", str(image), "--out", str(site.directory / "field.gpkg")]) == 1
    assert "no valid pixels" in capsys.readouterr().err
