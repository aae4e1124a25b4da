import numpy as np
import pyproj
import pytest
import shapely
from affine import Affine

from plotsight.engine.core.errors import RasterError
from plotsight.engine.core.grids import Grid, is_georeferenced_crs
from tests.errors import raises_code
from tests.sites import (
    BAND_NAMES,
    FIELDIMAGER_ROTATED_CRS,
    LEAF_REFLECTANCE,
    ORIGIN_X,
    ORIGIN_Y,
    SOIL_REFLECTANCE,
    build_uniform_image,
)

NDVI = pytest.approx(0.8182, abs=1e-3)


def build_integer_leaf_image(scale=10_000):
    return build_uniform_image(
        [value * scale for value in LEAF_REFLECTANCE.values()], dtype="uint16"
    )


def test_unnamed_bands_are_never_guessed(site):
    with raises_code("bands_unnamed_with_candidates", RasterError, band_count=5) as raised:
        site.extract_traits(
            {
                "multispectral": site.write_raster(
                    "a.tif", build_uniform_image(LEAF_REFLECTANCE.values())
                )
            }
        )
    cameras = raised.value.message.parameters["cameras"]
    assert "colour-first (red green blue" in cameras
    assert "odm" not in cameras  # its NIR would be darker than its red edge


@pytest.mark.parametrize(
    "keys",
    [
        {"camera": "rededge-odm"},
        {"bands": ["Red", "G", "blue", "NIR", "Red edge"]},
        {"bands": [668, 560, 475, 842, 717]},
    ],
)
def test_the_study_names_the_bands(site, keys):
    path = site.write_raster(
        "a.tif", build_uniform_image(LEAF_REFLECTANCE.values())[[0, 1, 2, 4, 3]]
    )
    row = site.extract_traits({"multispectral": {"path": path} | keys}).first_trait_row
    assert (row.ndvi_mean, row.ndre_mean) == (NDVI, pytest.approx(1 / 3))


def test_an_implausible_order_of_named_bands_raises(site):
    layer = {"path": site.write_leaf_raster(), "bands": ["red", "green", "blue", "nir", "red_edge"]}
    with raises_code("band_order_implausible", RasterError) as raised:
        site.extract_traits({"multispectral": layer})
    assert raised.value.message.parameters["reason"].parameters == {"band": "red_edge"}


def test_single_band_files_are_identified_by_name_suffix(site):
    files = [
        site.write_raster(f"x_{band.replace('_', ' ')}.tif", build_uniform_image([v]))
        for band, v in LEAF_REFLECTANCE.items()
    ]
    row = site.extract_traits({"multispectral": sorted(files)}).first_trait_row
    assert (row.ndvi_mean, row.red_edge_mean) == (NDVI, 0.25)


def test_envi_wavelengths_bad_bands_and_scale(site):
    site.write_raster(
        "cube.dat", build_uniform_image([1000, 500, 9, 5000], dtype="uint16"), driver="ENVI"
    )
    with (site.directory / "cube.hdr").open("a") as header:
        header.write(
            "wavelength = {550, 670, 760, 800}\nbbl = {1, 1, 0, 1}\n"
            "reflectance scale factor = 10000\n"
        )
    (site.directory / "cube.dat.aux.xml").unlink(missing_ok=True)
    row = site.extract_traits({"hyperspectral": "cube.dat"}).first_trait_row
    assert (row.ndvi_mean, row.nm800_mean) == (NDVI, pytest.approx(0.5))
    assert row.fod_nm670_mean == pytest.approx(0.4 / 250)
    assert "nm760_mean" not in row


def test_unknown_scale_runs_without_the_traits_that_need_reflectance(site):
    results = site.run_pipeline(
        {
            "multispectral": site.write_raster(
                "a.tif", build_integer_leaf_image(100_000), names=BAND_NAMES
            )
        }
    )
    assert (results.first_trait_row.ndvi_mean, results.first_trait_row.canopy_cover) == (NDVI, 1)
    assert not {"savi_mean", "fod_red_mean"} & set(results.traits)
    assert "unknown_scale" in results.plots["flags"][0]


def test_scale_comes_from_the_study_or_the_tags(site):
    declared = {
        "path": site.write_raster("a.tif", build_integer_leaf_image() + 1000, names=BAND_NAMES),
        "scale": 1e-4,
        "offset": -0.1,
    }
    tagged = site.write_raster(
        "b.tif", build_integer_leaf_image(), names=BAND_NAMES, scales=[1e-4] * 5
    )
    results = site.extract_traits({"multispectral": declared}, {"multispectral": tagged})
    assert results.traits.savi_mean.tolist() == pytest.approx([0.6429] * 2, abs=1e-4)
    with raises_code("reflectance_scale_implausible", RasterError):
        site.extract_traits({"multispectral": declared | {"scale": 10_000}})


@pytest.mark.parametrize("marking", ["alpha", "untagged alpha", "nodata", "nan", "black"])
def test_no_data_pixels_are_excluded(site, marking):
    values, options = build_uniform_image(LEAF_REFLECTANCE.values()), {}
    values[..., 20:] = {"nodata": -10000, "nan": np.nan, "black": 0}.get(marking, 0.9)
    if "alpha" in marking:
        values = np.concatenate([values, 255 * (values[:1] < 0.9)], dtype="float32")
        options = (
            {"color_interpretations": ["gray", *["undefined"] * 4, "alpha"]}
            if marking == "alpha"
            else {}
        )
    path = site.write_raster(
        "a.tif", values, nodata=-10000 if marking == "nodata" else None, **options
    )
    results = site.extract_traits({"multispectral": {"path": path, "bands": BAND_NAMES}})
    assert (
        results.first_trait_row.nir_mean,
        results.first_trait_row.valid_fraction,
    ) == pytest.approx((0.5, 0.5))
    assert "partial_data" in results.plots["flags"][0]


def test_a_saturated_channel_is_valid_data(site):
    path = site.write_raster("a.tif", build_uniform_image([90, 255, 60], dtype="uint8"), nodata=255)
    row = site.extract_traits({"rgb": path}).first_trait_row
    assert (row.green_mean, row.valid_fraction) == (255, 1)


def test_a_fourth_byte_band_is_not_read_as_alpha(site):
    path = site.write_raster("a.tif", build_uniform_image([10, 25, 12, 120], dtype="uint8"))
    layer = {"path": path, "bands": ["blue", "green", "red", "nir"]}
    assert site.extract_traits({"multispectral": layer}).first_trait_row.ndvi_mean == NDVI


def test_clouds_are_no_data(site):
    values, clouds = build_uniform_image(LEAF_REFLECTANCE.values()), np.zeros((4, 4), "uint8")
    values[:, :20], clouds[:2] = 0.8, 1
    flight = {
        "multispectral": site.write_raster("a.tif", values, names=BAND_NAMES),
        "cloud_mask": site.write_raster("c.tif", clouds, 1),
    }
    row = site.extract_traits(flight).first_trait_row
    assert row.ndvi_mean == NDVI
    assert 0.3 < row.valid_fraction <= 0.5


@pytest.mark.parametrize(
    ("value", "dtype"), [(30, "float32"), (303.15, "float32"), (30315, "uint16")]
)
def test_temperatures_are_converted_to_celsius(site, value, dtype):
    results = site.run_pipeline(
        {"thermal": site.write_raster("t.tif", build_uniform_image([value], dtype=dtype))}
    )
    assert results.first_trait_row.temperature_mean == pytest.approx(30, abs=1e-3)
    assert results.plots[["health_index", "yield_index"]].isna().all(axis=None)
    assert not list(site.output_directory.glob("*.tif"))


@pytest.mark.parametrize(
    ("role", "values", "code"),
    [
        ("thermal", build_uniform_image([200, 30, 10], dtype="uint8"), "single_band_expected"),
        ("dsm", build_uniform_image([200, 30, 10, 255], dtype="uint8"), "single_band_expected"),
        ("dsm", build_uniform_image([200], dtype="uint8"), "elevation_is_8_bit"),
        ("thermal", build_uniform_image([7579], dtype="uint16"), "temperature_unit_unknown"),
        ("thermal", build_uniform_image([305], dtype="uint16"), "temperature_unit_unknown"),
        ("rgb", build_uniform_image(LEAF_REFLECTANCE.values()), "rgb_band_count_mismatch"),
        ("rgb", build_uniform_image([np.nan] * 3), "no_data_under_plots"),
    ],
)
def test_a_raster_that_does_not_match_its_role_raises(site, role, values, code):
    with raises_code(code, RasterError, path=str(site.directory / "a.tif")):
        site.extract_traits({role: site.write_raster("a.tif", values)})


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"crs": None}, "crs_missing_for_overlay"),
        ({"crs": "EPSG:32634"}, "no_plots_on_raster"),
    ],
)
def test_a_raster_that_cannot_be_overlaid_on_the_plots_raises(site, options, code):
    with raises_code(code, RasterError):
        site.extract_traits(
            {
                "rgb": site.write_raster(
                    "a.tif", build_uniform_image([60, 120, 40], dtype="uint8"), **options
                )
            }
        )


def test_layers_on_other_grids_share_one_canopy_mask(site):
    """The left half is crop. The thermal grid is coarser, flipped and rotated."""
    image, thermal_image = (
        build_uniform_image(LEAF_REFLECTANCE.values(), 80),
        build_uniform_image([25], 20),
    )
    image[..., 40:], thermal_image[:, 10:] = (
        build_uniform_image(SOIL_REFLECTANCE.values(), 80)[..., 40:],
        35,
    )
    rotated_transform = Affine(0, 0.2, ORIGIN_X, -0.2, 0, ORIGIN_Y)
    flight = {
        "multispectral": site.write_raster("a.tif", image, 0.05, names=BAND_NAMES),
        "thermal": site.write_raster("t.tif", thermal_image, transform=rotated_transform),
    }
    row = site.extract_traits(flight).first_trait_row
    assert (row.green_cover, row.temperature_mean, row.temperature_canopy) == pytest.approx(
        (0.5, 30, 25)
    )
    assert (row.ndvi_canopy, row.nir_mean) == (NDVI, pytest.approx(0.335))


def test_a_column_never_mixes_sensors(site):
    rgb_path = site.write_raster("rgb.tif", build_uniform_image([60, 120, 40], dtype="uint8"))
    traits = site.extract_traits(
        {"rgb": rgb_path}, {"multispectral": site.write_leaf_raster()}
    ).traits.fillna(-1)
    assert traits.red_mean.tolist() == [-1, 0.05]
    assert traits.rgb_red_mean.tolist() == [60, -1]


def test_an_empty_hyperspectral_band_is_skipped(site):
    names = ["550 nm", "660 nm", "668 nm", "850 nm"]
    row = site.run_pipeline(
        {
            "hyperspectral": site.write_raster(
                "a.tif", build_uniform_image([0.1, np.nan, 0.05, 0.5]), names=names
            )
        }
    ).first_trait_row
    assert (row.ndvi_mean, row.valid_fraction) == (NDVI, 1)


@pytest.mark.parametrize("scale", [{}, {"scale": 1e-4}])
def test_an_undeclared_satellite_offset_raises(site, scale):
    site.write_plots([(20, 20, 380, 380)])
    stored = {
        "path": site.write_raster(
            "s2.tif", build_uniform_image([1500, 6000], dtype="uint16"), 10, ["red", "nir"]
        )
    }
    with raises_code("reflectance_offset_undeclared", RasterError):
        site.extract_traits({"multispectral": stored | scale})
    for keys, ndvi in (({"scale": 1e-4, "offset": -0.1}, 0.8182), (scale | {"offset": 0}, 0.6)):
        actual_ndvi = site.extract_traits(
            {"multispectral": stored | keys}
        ).first_trait_row.ndvi_mean
        assert actual_ndvi == pytest.approx(ndvi, abs=1e-4)


@pytest.mark.parametrize("code", [4087, 3857, 6933, 3035, 32633, 4326])
def test_metric_frames_give_geodesic_areas_and_lengths(code):
    corners = np.array([(15, 60), (15.002, 60), (15.002, 60.001), (15, 60.001)])
    frame = Grid(pyproj.CRS(code).to_wkt())
    projected = Grid(pyproj.CRS(4326).to_wkt()).transform_points(frame, corners)
    metres = frame.transform_points(frame.build_metric_frame(tuple(projected[0])), projected)
    area, length = pyproj.Geod(ellps="WGS84").polygon_area_perimeter(*corners.T)
    assert shapely.Polygon(metres).area == pytest.approx(area, 0.005)
    assert shapely.Polygon(metres).length == pytest.approx(length, 0.005)


@pytest.mark.parametrize("dialect", ["WKT2_2019", "WKT1_GDAL", "WKT1_ESRI"])
def test_an_image_rotated_in_r_keeps_its_pixel_size(dialect):
    crs = pyproj.CRS(FIELDIMAGER_ROTATED_CRS).to_wkt(dialect)
    grid = Grid(crs, Affine(0.1, 0, 755_000, 0, -0.1, 5_176_000), 100, 100)
    assert grid.compute_pixel_size_m() == pytest.approx(0.1)
    assert not is_georeferenced_crs(crs)
    assert is_georeferenced_crs("+proj=aeqd +datum=WGS84 +lat_0=90")
