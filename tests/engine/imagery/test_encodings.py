"""One scene in the formats, data types and coordinate systems that imaging software produces."""

import geopandas as gpd
import numpy as np
import pytest
import rasterio
import rasterio.shutil
import shapely
from affine import Affine

from plotsight.engine.core.errors import RasterError
from tests.errors import raises_code
from tests.sites import (
    BAND_NAMES,
    LEAF_REFLECTANCE,
    ORIGIN_X,
    ORIGIN_Y,
    SOIL_REFLECTANCE,
    UTM_CRS,
    build_uniform_image,
)

NDVI = pytest.approx(0.8182, abs=1e-3)


def build_half_crop_image(size=40):
    return np.where(
        np.arange(size) < size / 2,
        build_uniform_image(LEAF_REFLECTANCE.values(), size),
        build_uniform_image(SOIL_REFLECTANCE.values(), size),
    )


@pytest.mark.parametrize("driver", ["COG", "VRT", "ENVI", "HFA"])
def test_other_raster_formats_give_identical_traits(site, driver):
    expected = site.extract_traits(
        {"multispectral": site.write_raster("a.tif", build_half_crop_image(), names=BAND_NAMES)}
    ).traits
    rasterio.shutil.copy(site.directory / "a.tif", site.directory / "copy.img", driver=driver)
    actual = site.extract_traits(
        {"multispectral": {"path": "copy.img", "bands": BAND_NAMES}}
    ).traits
    assert actual.equals(expected)


def test_a_change_to_the_source_of_nested_vrts_invalidates_the_cache(site):
    rasterio.shutil.copy(
        site.directory / site.write_leaf_raster(), site.directory / "a.vrt", driver="VRT"
    )
    text = (site.directory / "a.vrt").read_text()
    (site.directory / "b.vrt").write_text(text.replace("leaves.tif", "a.vrt"))
    assert site.extract_traits({"multispectral": "b.vrt"}).first_trait_row.nir_mean == 0.5
    site.write_raster(
        "leaves.tif", build_uniform_image(LEAF_REFLECTANCE.values()) / 2, names=BAND_NAMES
    )
    assert site.extract_traits({"multispectral": "b.vrt"}).first_trait_row.nir_mean == 0.25
    (site.directory / "leaves.tif").unlink()
    with raises_code("raster_pixels_unreadable", RasterError, path=str(site.directory / "b.vrt")):
        site.extract_traits({"multispectral": "b.vrt"})


@pytest.mark.parametrize("driver", ["ENVI", "JPEG"])
def test_truncated_files_that_gdal_would_pad_raise(site, driver):
    noise = np.random.default_rng(0).integers(30, 200, (3, 40, 40), "uint8")
    path = site.directory / site.write_raster("a.img", noise, driver=driver)
    path.write_bytes(path.read_bytes()[:-500])
    with raises_code("raster_pixels_unreadable", RasterError):
        site.extract_traits({"rgb": "a.img"})


@pytest.mark.parametrize(
    ("dtype", "white_level"), [("uint16", 65535), ("float32", 1), ("float32", 255)]
)
def test_rgb_traits_are_independent_of_the_data_type(site, dtype, white_level):
    rng, image = np.random.default_rng(0), build_uniform_image([70, 120, 50], 64)
    image[..., 20:] = build_uniform_image([150, 125, 100], 64)[..., 20:]
    image = (image * rng.uniform(0.8, 1.2, (64, 64))).round()
    converted = (image * white_level / 255).astype(dtype)
    flights = [
        {"rgb": site.write_raster(name, v)}
        for name, v in (("a.tif", image.astype("uint8")), ("b.tif", converted))
    ]
    actual = site.run_pipeline(*flights).traits[["exg_mean", "canopy_cover", "health_index_mean"]]
    assert actual.iloc[1].tolist() == pytest.approx(actual.iloc[0].tolist(), abs=1e-3)


@pytest.mark.parametrize(
    ("fill", "dtype", "alpha"), [(255, "uint8", [255]), (-10000, "float32", [])]
)
def test_untagged_fill_values_are_no_data(site, fill, dtype, alpha):
    image = build_uniform_image([70, 120, 50, *alpha], dtype=dtype)
    image[:3, :, 20:] = fill
    row = site.extract_traits({"rgb": site.write_raster("a.tif", image)}).first_trait_row
    assert (row.green_mean, row.valid_fraction) == (120, 0.5)


@pytest.mark.parametrize(("low", "high", "dtype"), [(68, 77, "float32"), (27000, 33000, "uint16")])
def test_fahrenheit_and_thousandths_of_a_degree_raise(site, low, high, dtype):
    values = np.tile(np.linspace(low, high, 40), (40, 1)).astype(dtype)
    with raises_code("temperature_unit_unknown", RasterError):
        site.extract_traits({"thermal": site.write_raster("t.tif", values)})


@pytest.mark.parametrize(
    ("order", "scale", "expected_code"),
    [
        ("blue green red red_edge nir", 1, "blue_and_red_swapped"),
        ("green red blue red_edge nir", 1, "red_brighter_than_green"),
        ("nir green blue red_edge red", 1, "nir_darker_than_band"),
        ("nir green blue red_edge red", 30000, "nir_darker_than_band"),
    ],
)
def test_an_implausible_band_order_raises_unless_trusted(site, order, scale, expected_code):
    layer = {
        "path": site.write_raster("a.tif", scale * build_half_crop_image()),
        "bands": order.split(),
    }
    with raises_code("band_order_implausible", RasterError) as raised:
        site.extract_traits({"multispectral": layer})
    assert raised.value.message.parameters["reason"].code == expected_code
    assert (
        site.extract_traits(
            {"multispectral": layer | {"trust_bands": True}}
        ).first_trait_row.valid_fraction
        == 1
    )


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2263", f"{UTM_CRS}+5773"])
def test_sizes_are_ground_metres_in_any_crs(site, crs):
    local_crs = "EPSG:32618" if crs == "EPSG:2263" else UTM_CRS
    frame = gpd.GeoSeries(
        shapely.points(
            [(ORIGIN_X, ORIGIN_Y), (ORIGIN_X + 0.1, ORIGIN_Y), (ORIGIN_X, ORIGIN_Y - 0.1)]
        ),
        crs=local_crs,
    )
    corner, right, down = shapely.get_coordinates(frame.to_crs(crs))
    transform = Affine(*np.column_stack([right - corner, down - corner, corner]).ravel())
    outline = shapely.box(ORIGIN_X + 1, ORIGIN_Y - 3, ORIGIN_X + 3, ORIGIN_Y - 1)
    gpd.GeoDataFrame(geometry=[outline], crs=local_crs).to_file(site.directory / "p.gpkg")
    path = site.write_raster(
        "a.tif", build_half_crop_image(), names=BAND_NAMES, crs=crs, transform=transform
    )
    results = site.extract_traits({"multispectral": path}, plots={"path": "p.gpkg"})
    assert results.first_trait_row.green_cover == pytest.approx(0.5, abs=1e-3)
    size = results.run_record["flights"][0]["layers"]["multispectral"]["pixel_size_m"]
    assert size == pytest.approx(0.1, rel=5e-3)


def test_overlapping_plots_each_count_the_shared_pixels(site):
    site.write_plots([(0, 0, 2, 4), (1, 0, 3, 4), (1, 0, 3, 4), (1.01, 1.01, 1.05, 1.05)])
    results = site.extract_traits(
        {"multispectral": site.write_raster("a.tif", build_half_crop_image(), names=BAND_NAMES)}
    )
    assert results.traits.green_cover.tolist() == pytest.approx([1, 0.5, 0.5, 1])
    assert results.plots["flags"].str.contains("smaller_than_a_pixel").tolist() == [0, 0, 0, 1]


def test_a_flight_that_is_shifted_against_the_plots_is_flagged(site):
    site.write_plots(
        [
            (2 * x + 0.25, 5 * y + 0.5, 2 * x + 1.75, 5 * y + 4.5)
            for x in range(1, 6)
            for y in (1, 2)
        ]
    )
    down, right = (np.mgrid[:200, :200] + 0.5) / 10

    def write_shifted_flight(name, east, south):
        is_crop = (abs((right - east) % 2 - 1) < 0.75) & (abs((down - south) % 5 - 2.5) < 2)
        image = np.where(
            is_crop,
            build_uniform_image(LEAF_REFLECTANCE.values(), 200),
            build_uniform_image(SOIL_REFLECTANCE.values(), 200),
        )
        return {"multispectral": site.write_raster(f"{name}.tif", image, names=BAND_NAMES)}

    shifts = [(0, 0), (0.1, 0.2), (0.6, 0), (1, 0), (0, 2)]
    results = site.extract_traits(
        *(write_shifted_flight(number, *shift) for number, shift in enumerate(shifts))
    )
    flagged = results.traits["flags"].str.contains("shifted_against_plots")
    assert flagged.groupby(results.traits.date).mean().tolist() == [0, 0, 1, 1, 1]
    warning = results.run_record["warning_details"][0]
    assert warning["code"] == "imagery_shifted_against_plots"
    assert warning["parameters"]["dates"] == "2024-07-15, 2024-07-22, 2024-07-29"


def test_a_flight_with_implausible_calibration_is_flagged(site):
    gains = [1, 0.12, 2.4]
    flights = [
        {
            "multispectral": site.write_raster(
                f"{g}.tif", g * build_uniform_image(LEAF_REFLECTANCE.values()), names=BAND_NAMES
            )
        }
        for g in gains
    ]
    assert site.extract_traits(*flights).traits["flags"].str.contains(
        "calibration_off"
    ).tolist() == [
        0,
        1,
        1,
    ]


def test_too_many_bands_raise(site):
    with raises_code("too_many_bands", RasterError, max_count=2000):
        site.extract_traits(
            {"hyperspectral": site.write_raster("a.tif", np.ones((2001, 2, 2), "uint8"))}
        )
