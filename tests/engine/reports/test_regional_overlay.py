"""The overlay of fields and districts: each area counts once, in the district that contains it."""

import geopandas as gpd
import numpy as np
import pyproj
import pytest
import shapely
from hypothesis import given, strategies as st

from plotsight.engine.core.errors import TableError
from plotsight.engine.io.vector_files import write_geopackage
from plotsight.engine.reports.regional.overlay import (
    build_equal_area_crs,
    remove_overlaps,
    reproject_polygons,
    split_fields_by_district,
)
from plotsight.engine.reports.regional.tables import RegionTables
from plotsight.engine.reports.regional.totals import ALL_DISTRICTS_NAME, OUTSIDE_DISTRICT_NAME
from tests.errors import raises_code
from tests.regional_results import (
    JULY,
    JUNE,
    RegionBuilder,
    approx,
    build_geometries,
    build_hectare_boxes,
)
from tests.sites import FIELDIMAGER_ROTATED_CRS


@pytest.fixture
def builder(tmp_path):
    return RegionBuilder(tmp_path)


@pytest.mark.parametrize(
    ("field_crs", "district_crs"), [(3035, 3035), (4326, 32632), (32633, 4326), (3857, 3857)]
)
def test_fields_are_split_by_their_true_area_in_any_crs(builder, field_crs, district_crs):
    builder.write_districts(district_crs, West=(0, 0, 10, 10), East=(10, 0, 20, 10))
    class_fractions = {"share_healthy": [0.5, 1, 1], "share_severe": [0.5, 0, 0]}
    builder.write_results(
        [(7, 1, 11, 3), (19, 1, 22, 2), (30, 0, 31, 1)], {JULY: class_fractions}, crs=field_crs
    )
    rows = builder.aggregate_districts().loc[
        ["West", "East", OUTSIDE_DISTRICT_NAME, ALL_DISTRICTS_NAME]
    ]
    assert rows.field_ha.tolist() == approx([6, 3, 3, 12])
    assert rows.severe_ha.tolist() == approx([3, 1, 0, 4])
    assert rows.share_severe.tolist() == approx([1 / 2, 1 / 3, 0, 1 / 3])
    assert rows.fields.tolist() == [1, 0, 2, 3]
    ratio = builder.warnings.get("region_area_distorted", {}).get("ratio")
    assert ratio == (approx(0.38, abs=0.005) if field_crs == 3857 else None)


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude"), [(2263, -74, 40.7), (32760, 180, -16.8), (4326, 25, 69)]
)
def test_areas_agree_with_the_ellipsoid_in_feet_and_across_the_date_line(crs, longitude, latitude):
    box = shapely.box(longitude - 0.01, latitude, longitude + 0.01, latitude + 0.01)
    expected_area = pyproj.Geod(ellps="WGS84").geometry_area_perimeter(box)[0]
    shapes = reproject_polygons(
        gpd.GeoSeries([box], crs=4326).to_crs(crs), build_equal_area_crs(longitude, 0)
    )
    assert shapely.area(shapes) == approx([expected_area], rel=1e-5)


def test_fields_rotated_in_r_keep_their_area_and_have_no_coordinates(builder):
    directory = builder.write_results([(7, 1, 11, 3)], {JULY: {"share_severe": 0.5}})
    for path in (builder.districts_path, directory / "plots.gpkg"):
        write_geopackage(
            gpd.read_file(path).set_crs(FIELDIMAGER_ROTATED_CRS, allow_override=True), path
        )
    assert builder.aggregate_districts().field_ha[["West", "East"]].tolist() == approx([6, 2])
    assert RegionTables(builder.region).visits.latitude.isna().tolist() == [True]
    builder.write_results([(1, 1, 2, 2)])
    with raises_code("region_results_crs_incompatible", TableError):
        builder.aggregate_districts()


def test_reprojection_does_not_displace_a_long_straight_border(builder):
    builder.write_districts(North=(-2000, 5, 2000, 2000), South=(-2000, -2000, 2000, 5))
    builder.write_results([(0, 4, 1, 8)], crs=4326)
    assert builder.aggregate_districts().field_ha[["North", "South"]].tolist() == approx([3, 1])


def test_a_field_that_only_touches_a_district_leaves_it_empty(builder):
    builder.write_results([(9, 0, 10, 1)], crs=4326)
    rows = builder.aggregate_districts()
    assert rows.index.tolist() == ["East", "West", ALL_DISTRICTS_NAME]
    assert rows.loc["East"].dropna().to_dict() == dict.fromkeys(
        ("fields", "field_ha", "observed_ha", "assessed_ha", "not_assessed_ha"), 0
    )
    assert not builder.warnings


def test_an_overlap_of_districts_counts_for_the_smaller(builder):
    builder.write_districts(County=(0, 0, 10, 10), Town=(2, 0, 4, 2))
    builder.write_results([(0, 0, 5, 1)])
    assert builder.aggregate_districts().field_ha.tolist() == approx([3, 2, 5])
    assert builder.warnings["districts_overlap"]["area"] == "4.00 ha"


def test_polygons_with_the_same_name_are_merged_and_none_is_dropped(builder):
    self_intersecting = shapely.Polygon([(4, 0), (6, 2), (6, 0), (4, 2)])
    shapes = build_geometries(
        [(0, 0, 1, 9), (2, 0, 3, 9), self_intersecting, (7, 0, 8, 9), shapely.Point(0, 0)]
    )
    table = gpd.GeoDataFrame({"NAME": [10, 10, 9, None, 3]}, geometry=shapes)
    write_geopackage(table, builder.districts_path)
    builder.write_results([(0, 0, 8, 2)])
    areas = {"(no name)": 2, "9": 2, "10": 4, OUTSIDE_DISTRICT_NAME: 8, ALL_DISTRICTS_NAME: 16}
    assert builder.aggregate_districts().field_ha.to_dict() == approx(areas)
    assert builder.warnings["district_names_repeated"]["districts"] == "10"
    assert builder.warnings["districts_without_polygon"]["districts"] == "3"


def test_an_overlap_of_fields_counts_once(builder):
    class_fractions = {"share_healthy": [1, 0], "share_mild": [0, 1]}
    builder.write_results([(0, 0, 4, 1), (3, 0, 5, 1)], {JULY: class_fractions})
    west = builder.aggregate_districts().loc["West"]
    assert [west.field_ha, west.healthy_ha, west.mild_ha] == approx([5, 3, 2])
    assert builder.warnings["region_fields_overlap"]["area"] == "1.00 ha"


def test_a_field_in_two_runs_counts_once_with_its_latest_cloud_free_values(builder):
    july = {"valid_fraction": [1, 0.1], "health_index_mean": [0.9, 0.1]}
    builder.write_results(build_hectare_boxes(2), {JULY: july}, {"yield_index": [1, -1]}, crop=None)
    builder.write_results(
        build_hectare_boxes(2), {JUNE: {"health_index_mean": 0.5}}, crs=4326, crop=None
    )
    for _ in range(2):
        west = builder.aggregate_districts().loc["West"]
        assert [west.fields, west.field_ha, west.assessed_ha] == approx([2, 2, 2])
        assert sorted(builder.region.fields.health_index) == [0.5, 0.9]
        assert [str(date.date()) for date in (west.first_date, west.last_date)] == [JUNE, JULY]
        change = builder.totals.changes.iloc[-1]
        assert [change.compared_ha, change.health_change] == approx([1, 0.4])
        builder.result_directories.reverse()


def test_overlapping_scenes_use_the_most_complete_observation(builder):
    for valid_fractions in ([1, 0.6, 0], [0, 1, 1]):
        builder.write_results(build_hectare_boxes(3), {JULY: {"valid_fraction": valid_fractions}})
    assert builder.aggregate_districts().observed_ha[ALL_DISTRICTS_NAME] == approx(3)
    assert builder.totals.dates.observed_ha.tolist() == approx([3, 3])


def test_another_season_or_crop_in_a_field_contributes_no_change_or_yield(builder):
    builder.write_results(build_hectare_boxes(3), {"2023-07-01": {}}, {"yield_pred": 5.0})
    builder.write_results(build_hectare_boxes(1), {JUNE: {}}, {"yield_pred": 7.0}, crop="rye")
    builder.write_results(build_hectare_boxes(2))
    assert builder.aggregate_districts().field_ha[ALL_DISTRICTS_NAME] == approx(3)
    crops = builder.totals.crops.query("region == 'West'").set_index("crop")
    assert crops.fields.to_dict() == {
        "wheat, season to 2023-07-01": 1,
        "wheat, season to 2024-07-10": 2,
    }
    assert crops.yield_ha.tolist() == approx([1, np.nan], nan_ok=True)
    assert builder.totals.changes.empty


_BOXES = st.lists(st.tuples(*[st.integers(0, 8)] * 2, *[st.integers(1, 5)] * 2), min_size=1)


@given(_BOXES, _BOXES)
def test_intersection_areas_sum_to_the_area_of_the_union(fields, districts):
    shape_arrays = [
        np.array([shapely.box(x, y, x + width, y + height) for x, y, width, height in boxes])
        for boxes in (fields, districts)
    ]
    disjoint_fields, borders = map(remove_overlaps, shape_arrays)
    intersections = split_fields_by_district(
        disjoint_fields[~shapely.is_empty(disjoint_fields)], borders
    )
    field_union, district_union = map(shapely.union_all, shape_arrays)
    assert 1e4 * intersections.ha.sum() == approx(field_union.area)
    assert 1e4 * intersections.ha[intersections.district >= 0].sum() == approx(
        (field_union & district_union).area
    )


@pytest.mark.parametrize(
    ("corrupt_layer", "expected_code"),
    [
        (lambda table: table.set_crs(None, allow_override=True), "overlay_layer_without_crs"),
        (lambda table: table.set_crs(4326, allow_override=True), "overlay_layer_not_in_degrees"),
        (lambda table: table.set_crs(32633, allow_override=True), "no_field_in_districts"),
        (lambda table: table.rename(columns={"Name": "label"}), "table_column_missing"),
        (lambda table: table.set_geometry(table.centroid), "district_layer_without_polygons"),
    ],
)
def test_an_invalid_district_layer_raises_an_error(builder, corrupt_layer, expected_code):
    builder.write_results(build_hectare_boxes(1))
    write_geopackage(corrupt_layer(gpd.read_file(builder.districts_path)), builder.districts_path)
    with raises_code(expected_code, TableError):
        builder.aggregate_districts()


def test_the_layer_is_selected_by_its_name_column_or_by_layername(builder):
    builder.write_results(build_hectare_boxes(1))
    table = gpd.read_file(builder.districts_path)
    table.rename(columns={"Name": "road"}).to_file(builder.districts_path, layer="roads")
    assert "West" in builder.aggregate_districts().index
    table.assign(Name=["Upper", "Lower"]).to_file(builder.districts_path, layer="provinces")
    with raises_code("district_layer_ambiguous", example="districts.gpkg|layername=districts"):
        builder.aggregate_districts()
    builder.districts_path = builder.districts_path.with_name("districts.gpkg|layername=provinces")
    assert builder.aggregate_districts().field_ha["Upper"] == approx(1)
