"""Tests for bugs that users have reported in other tools, each with its expected value.

Unnamed bands, files by band, ENVI headers without units, blank rows and a GPU that does not load
are in the other test files.
"""

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely
from affine import Affine

from plotsight.engine.core.errors import RasterError, TableError
from plotsight.engine.inputs.study import WeatherSpec
from plotsight.engine.inputs.weather import describe_weather
from tests.errors import raises_code
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, SOIL_REFLECTANCE, build_uniform_image

EXPECTED_NDVI, EXPECTED_NDRE = pytest.approx(0.8182, abs=1e-3), pytest.approx(1 / 3, abs=1e-3)


@pytest.mark.parametrize(
    "bands",
    [
        {"Red": 0.05, "Green": 0.1, "Blue": 0.04, "NIR": 0.5, "Rededge": 0.25, "Panchro": 0.2},
        {"Blue": 0.04, "Green": 0.1, "Red": 0.05, "NIR": 0.5, "Red edge": 0.25},
        {"Blue": 0.04, "Green": 0.1, "Red": 0.05, "Red Edge": 0.25, "NIR": 0.5},
        {"Green": 0.1, "Red": 0.05, "RedEdge": 0.25, "NIR": 0.5},
    ],
)
def test_named_bands_are_mapped_in_any_order(site, bands):
    row = site.run_pipeline(
        {
            "multispectral": site.write_raster(
                "a.tif", build_uniform_image(bands.values()), names=list(bands)
            )
        }
    ).first_trait_row
    assert (row.ndvi_mean, row.ndre_mean, row.green_cover) == (EXPECTED_NDVI, EXPECTED_NDRE, 1)
    assert ("exg_mean" in row) == ("Blue" in bands)


def test_unnamed_bands_raise_an_error_that_lists_cameras(site):
    stack = build_uniform_image([0.04, 0.1, 0.05, 0.25, 0.5, 30315, 255])
    with raises_code("bands_unnamed_with_candidates", RasterError, band_count=6) as raised:
        site.extract_traits(
            {"multispectral": site.write_raster("a.tif", stack, names=["Gray-0"] * 7)}
        )
    assert "altum-metashape (blue green red red_edge" in raised.value.message.parameters["cameras"]


@pytest.mark.parametrize(("red", "ndvi"), [(620, 0.8182), ("red", 0.7857)])
def test_the_longer_red_wavelength_is_used_unless_the_study_names_one(site, red, ndvi):
    path = site.write_raster("a.tif", build_uniform_image([0.04, 0.1, 0.06, 0.05, 0.2, 0.5]))
    layer = {"path": path, "bands": [470, 550, red, 650, 710, 850]}
    assert site.extract_traits({"multispectral": layer}).first_trait_row.ndvi_mean == pytest.approx(
        ndvi, abs=1e-4
    )


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "float32"])
@pytest.mark.parametrize("band_count", [1, 3, 5])
def test_alpha_masks_any_band_count_and_dtype(site, band_count, dtype):
    values = build_uniform_image([100] * band_count + [255], dtype=dtype)
    values[..., 20:] = 0
    values[0, :, 20:] = 7
    path = site.write_raster(
        "a.tif", values, color_interpretations=["gray", *["undefined"] * (band_count - 1), "alpha"]
    )
    row = site.extract_traits(
        {"multispectral": {"path": path, "bands": BAND_NAMES[:band_count]}}
    ).first_trait_row
    assert (row.red_mean, row.valid_fraction) == pytest.approx((100, 0.5))


@pytest.mark.parametrize(("red", "nir", "ndvi"), [(3000, 1000, -0.5), (20000, 50000, 0.4286)])
def test_integer_bands_do_not_overflow(site, red, nir, ndvi):
    path = site.write_raster(
        "a.tif", build_uniform_image([red, nir], dtype="uint16"), names=["red", "nir"]
    )
    assert site.extract_traits({"multispectral": path}).first_trait_row.ndvi_mean == pytest.approx(
        ndvi, abs=1e-4
    )


@pytest.mark.parametrize(("pair", "dtype"), [((28, 32), "float32"), ((30115, 30515), "uint16")])
def test_one_band_of_temperatures_gives_a_mean(site, pair, dtype):
    values = np.tile(np.array(pair, dtype), (40, 20))
    assert site.extract_traits(
        {"thermal": site.write_raster("t.tif", values)}
    ).first_trait_row.temperature_mean == pytest.approx(30)


def test_a_surface_and_a_terrain_on_other_grids_give_a_height(site):
    flight = {
        "dsm": site.write_raster("dsm.tif", build_uniform_image([100.8])),
        "dtm": site.write_raster("dtm.tif", build_uniform_image([100], 13), 0.33),
    }
    assert site.extract_traits(flight).first_trait_row.height_p90 == pytest.approx(0.8, abs=1e-4)


def test_no_column_is_required_and_a_missing_one_is_named(site):
    gpd.read_file(site.directory / "plots.gpkg").rename(columns={"id": "Plot"}).to_file(
        site.directory / "p.shp"
    )
    flight = {"multispectral": site.write_leaf_raster()}
    assert site.extract_traits(flight, plots={"path": "p.shp"}).plots.plot_id.tolist() == ["1"]
    with raises_code("table_column_missing", TableError, column="plot_id", columns="Plot"):
        site.extract_traits(flight, plots={"path": "p.shp", "id": "plot_id"})


@pytest.mark.filterwarnings("ignore:'crs' was not provided")
@pytest.mark.parametrize("crs", [None, 'LOCAL_CS["Local Coordinates (m)",UNIT["metre",1]]'])
def test_local_coordinates_warn_and_a_partial_georeference_raises(site, crs):
    path = site.write_raster(
        "a.tif",
        build_uniform_image(LEAF_REFLECTANCE.values()),
        names=BAND_NAMES,
        crs=crs,
        transform=Affine(0.1, 0, 0, 0, -0.1, 4),
    )
    gpd.GeoDataFrame(geometry=[shapely.box(1, 1, 3, 3)]).to_file(site.directory / "local.shp")
    results = site.run_pipeline({"multispectral": path}, plots={"path": "local.shp"})
    assert results.first_trait_row.ndvi_mean == EXPECTED_NDVI
    assert results.run_record["warning_details"][0]["code"] == "plot_layer_without_crs"
    with raises_code("crs_missing_for_overlay", RasterError, path=str(site.directory / "a.tif")):
        site.extract_traits({"multispectral": path})


@pytest.mark.parametrize("period", [8, 14])
@pytest.mark.parametrize("shift", [0, 1, 3])
def test_misaligned_bands_are_flagged(site, shift, period):
    site.write_plots([(3, 3, 9, 9)])
    rows = np.where(
        np.arange(120) % period < period / 2,
        build_uniform_image(LEAF_REFLECTANCE.values(), 120),
        build_uniform_image(SOIL_REFLECTANCE.values(), 120),
    )
    rows[-1] = np.roll(rows[-1], shift, axis=1)
    results = site.extract_traits(
        {"multispectral": site.write_raster("a.tif", rows, names=BAND_NAMES)}
    )
    assert ("bands_misaligned" in results.plots["flags"][0]) == (shift == 3)
    shifts = [
        w["parameters"]["shift_pixels"]
        for w in results.run_record["warning_details"]
        if w["code"] == "bands_misaligned"
    ]
    assert list(map(round, shifts)) == [3] * (shift == 3)


def test_geographic_plots_are_reprojected_to_the_raster(site):
    site.write_plots([(0.5, 0.5, 3.5, 3.5)], "EPSG:4326")
    assert (
        site.extract_traits({"multispectral": site.write_leaf_raster()}).first_trait_row.nir_mean
        == 0.5
    )


def test_pixels_are_weighted_by_their_coverage(site):
    site.write_plots([(0, 0, 2.4, 3)])
    path = site.write_raster("t.tif", np.tile(np.float32([20, 20, 30]), (3, 1)), 1)
    assert site.extract_traits({"thermal": path}).first_trait_row.temperature_mean == pytest.approx(
        21.667, abs=1e-3
    )


def test_traits_use_full_resolution_and_not_overviews(site):
    site.write_plots([(0, 0, 40, 40)])
    stripes = np.where(
        np.arange(400) % 2,
        build_uniform_image(LEAF_REFLECTANCE.values(), 400),
        build_uniform_image(SOIL_REFLECTANCE.values(), 400),
    )
    with rasterio.open(
        site.directory / site.write_raster("a.tif", stripes, names=BAND_NAMES), "r+"
    ) as dataset:
        dataset.build_overviews([2, 4, 8], rasterio.enums.Resampling.average)
    row = site.extract_traits({"multispectral": "a.tif"}).first_trait_row
    assert (row.green_cover, row.ndvi_canopy) == (0.5, EXPECTED_NDVI)


def test_field_books_long_export_keeps_repeated_scores(site):
    site.write_plots([(n, 0, n + 1, 3) for n in range(3)], id=["001", "002", "003"])
    rows = [
        ("002", "NA", "lodging", "5", "2024-07-20 09:12:45.379-05:00"),
        ("002", "NA", "lodging", "3", "2024-07-02 11:52:45.379-05:00"),
        ("001", "Zebra", "Lodging", "1", "2024-07-02 11:53:00.000-05:00"),
        ("001", "Zebra", "height", "81.5", "2024-07-02 11:53:09.000-05:00"),
        ("002", "NA", "height", "77", "2024-07-03 08:00:00.000-05:00"),
    ]
    table = pd.DataFrame(rows, columns=["id", "line", "trait", "value", "timeStamp"])
    table.assign(person="A", location="", number=[2, 1, 1, 1, 1]).to_csv(
        site.directory / "b.csv", index=False
    )
    field_book = {"path": "b.csv", "genotype": "line"}
    results = site.extract_traits(
        {"multispectral": site.write_leaf_raster()}, field_book=field_book
    )
    assert results.plots.loc[:, "line":"lodging_2024-07-20"].astype(object).fillna(0).to_dict(
        "list"
    ) == {
        "line": ["Zebra", "NA", 0],
        "lodging": [1, 5, 0],
        "height": [81.5, 77, 0],
        "lodging_2024-07-02": [1, 3, 0],
        "lodging_2024-07-20": [0, 5, 0],
    }
    assert results.run_record["warning_details"][0]["code"] == "repeated_observations"
    traits = site.extract_traits(plots=None, trait_table={"path": "b.csv", "id": "id"}).traits
    assert traits.query("plot_id == '002'").lodging.fillna(0).tolist() == [3, 0, 5]


def test_weather_fill_values_are_missing(tmp_path):
    (tmp_path / "w.csv").write_text(
        "-BEGIN HEADER-\nNASA/POWER daily data\nLocation: Latitude 46.9   Longitude -97.2\n"
        "Value for missing data: -999\nParameter(s):\nPRECTOTCORR   Precipitation (mm/day)\n"
        "-END HEADER-\nYEAR,DOY,PRECTOTCORR\n2021,150,2\n2021,151,-999.0\n2021,152,3\n"
    )
    summary = describe_weather(WeatherSpec(path=tmp_path / "w.csv"))
    assert summary == {"prectotcorr": "mean 2.5, total 5, 1 of 3 rows missing"}
