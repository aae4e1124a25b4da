import geopandas as gpd
import numpy as np
import pyproj
import pytest
import shapely
from hypothesis import given, strategies as st

from plotsight.__main__ import main
from plotsight.engine.fields.plot_grid import PlotGridSpec, build_plot_grid
from tests.errors import raises_code

GEOD = pyproj.Geod(ellps="WGS84")
BOX = [(0, 0), (9, 0), (9, 20), (0, 20)]


def build_spec(**options):
    return PlotGridSpec.from_options({"corners": BOX, "crs": "", "rows": 3, "ranges": 2} | options)


def list_ids_by_position(**options):
    plots = build_plot_grid(build_spec(**options)).plots
    assert (
        (plots.centroid.x // 3 + 1 == plots.row) & (plots.centroid.y // 10 + 1 == plots.range)
    ).all()
    return plots.sort_values(["range", "row"]).plot_id.astype(int).tolist()


def test_alleys_separate_plots_and_the_buffer_insets_every_side():
    grid = build_plot_grid(build_spec(row_alley=0.75, range_alley=2, buffer=0.25))
    assert grid.plot_size_m == pytest.approx((2, 8.5))
    bounds = grid.plots.bounds.to_numpy()
    assert bounds[0] == pytest.approx([0.25, 0.25, 2.25, 8.75])
    assert bounds[-1] == pytest.approx([6.75, 11.25, 8.75, 19.75])


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"serpentine": True}, [1, 2, 3, 6, 5, 4]),
        ({"along": "rows", "first": 10}, [10, 12, 14, 11, 13, 15]),
        ({"along": "rows", "serpentine": True}, [1, 4, 5, 2, 3, 6]),
        ({"hundreds": True, "serpentine": True}, [101, 102, 103, 203, 202, 201]),
        ({"hundreds": True, "first": 1101}, [1101, 1102, 1103, 1201, 1202, 1203]),
        ({"corners": [BOX[0], BOX[1], BOX[3], BOX[2]]}, [1, 2, 3, 4, 5, 6]),
    ],
)
def test_numbering(options, ids):
    assert list_ids_by_position(**options) == ids


def test_long_ranges_get_thousands():
    ids = build_plot_grid(build_spec(rows=120, hundreds=True)).plots.plot_id
    assert ids[[0, 119, 120]].tolist() == ["1001", "1120", "2001"]


@pytest.mark.parametrize("epsg_code", [4326, 3857, 32614, 2266])  # the last is in feet
def test_distances_are_ground_metres_in_any_crs(epsg_code):
    first = -97.237, 46.88
    second = GEOD.fwd(*first, 107, 30)[:2]
    degrees = [first, second, GEOD.fwd(*second, 17, 50)[:2], GEOD.fwd(*first, 17, 50)[:2]]
    corners = list(pyproj.Transformer.from_crs(4326, epsg_code, always_xy=True).itransform(degrees))
    options = {"rows": 10, "ranges": 5, "range_alley": 2.5, "buffer": 0.5}
    plots = build_plot_grid(build_spec(corners=corners, crs=f"EPSG:{epsg_code}", **options)).plots
    assert plots.crs.to_epsg() == epsg_code
    areas = [GEOD.geometry_area_perimeter(shape)[0] for shape in plots.to_crs(4326).geometry]
    assert areas == pytest.approx([2 * 7] * 50, rel=2e-3)


@given(
    st.lists(st.floats(-2, 2), min_size=8, max_size=8),
    st.floats(0, 6.3),
    st.booleans(),
    st.floats(0.05, 0.6),
)
def test_alleys_keep_their_width_in_a_skewed_trial(offsets, angle, mirrored, alley):
    rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    corners = (2 * np.array(BOX) + np.reshape(offsets, (4, 2))) * (1 - 2 * mirrored, 1) @ rotation
    options = {"rows": 4, "ranges": 3, "row_alley": alley, "range_alley": 2 * alley}
    plots = build_plot_grid(
        build_spec(corners=corners.tolist(), **options)
    ).plots.geometry.to_numpy()
    table = plots.reshape(3, 4)
    assert shapely.distance(table[:, 1:], table[:, :-1]) == pytest.approx(np.full((3, 3), alley))
    assert shapely.distance(table[1:], table[:-1]) == pytest.approx(np.full((2, 4), 2 * alley))
    assert shapely.Polygon(corners).buffer(1e-6).contains(shapely.union_all(plots))
    assert plots[0].distance(shapely.Point(corners[0])) < 1e-6


@pytest.mark.parametrize(
    ("options", "expected_code"),
    [
        ({"buffer": 1.5}, "grid_gaps_too_wide"),
        ({"buffer": 40}, "grid_gaps_too_wide"),
        ({"row_alley": 50}, "grid_gaps_too_wide"),
        ({"range_alley": -1}, "grid_gap_invalid"),
        ({"buffer": float("nan")}, "grid_gap_invalid"),
        ({"rows": 0}, "grid_size_out_of_range"),
        ({"rows": 10**6}, "grid_size_out_of_range"),
        ({"corners": [BOX[0], BOX[2], BOX[1], BOX[3]]}, "grid_corners_not_convex"),
        ({"corners": [(0, 0), (1, 1), (2, 2), (3, 3)]}, "grid_corners_not_convex"),
        ({"crs": "UTM"}, "grid_crs_invalid"),
        ({"crs": "EPSG:4326"}, "grid_corners_too_far_apart"),
        (
            {"crs": "EPSG:4326", "corners": np.add(BOX, (46, -120)).tolist()},
            "grid_corners_not_degrees",
        ),
    ],
)
def test_an_invalid_spec_raises_its_code(options, expected_code):
    with raises_code(expected_code):
        build_plot_grid(build_spec(**options))


def test_the_command_gives_plots_that_run_and_replaces_only_its_own_file(site, capsys):
    image, output_path = site.directory / site.write_leaf_raster(), site.directory / "plots.gpkg"
    corners = np.add([(0, 0), (4, 0), (4, -4), (0, -4)], (500_000, 5_000_000)).ravel()
    command = ["grid", "--corners", *map(str, corners), f"--crs-of={image}", f"--out={output_path}"]
    expected_bytes = output_path.read_bytes()
    assert main([*command, "--rows=2", "--ranges=1"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert output_path.read_bytes() == expected_bytes

    output_path.unlink()
    for rows in (3, 2):
        assert main([*command, f"--rows={rows}", "--ranges=1"]) == 0
    assert list(gpd.read_file(output_path)) == ["plot_id", "range", "row", "geometry"]
    flight = {"multispectral": image.name}
    traits = site.extract_traits(flight, plots={"path": output_path.name, "id": "plot_id"}).traits
    assert traits.valid_fraction.tolist() == [1, 1]
