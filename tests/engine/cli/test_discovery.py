import datetime
import json
import subprocess
import sys

import numpy as np
import pytest
import rasterio
from rasterio.transform import from_origin

from plotsight.engine.cli import discovery
from plotsight.engine.core.errors import RasterError
from plotsight.engine.diagnostics import image_search
from plotsight.engine.diagnostics.filename_dates import parse_name_dates
from tests.errors import raises_code

LEAF_REFLECTANCE = (0.04, 0.09, 0.05, 0.25, 0.5)


def write_raster(path, values=(1.0,), dtype="float32", is_georeferenced=True, tags=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    georeference = (
        {"crs": "EPSG:32632", "transform": from_origin(5e5, 5e6, 0.1, 0.1)}
        if is_georeferenced
        else {}
    )
    pixels = np.multiply.outer(values, np.random.default_rng(0).uniform(0.9, 1, (32, 32)))
    with rasterio.open(
        path, "w", "GTiff", 32, 32, len(values), dtype=dtype, **georeference
    ) as file:
        file.write(pixels.astype(dtype))
        file.update_tags(**tags or {})
    return str(path)


def find_images(directory, titles=None):
    images = discovery.query_images({"paths": [str(directory)], "titles": titles or {}})["images"]
    return [
        (item["role"], item.get("date", item.get("date_choices")), len(item["path"]))
        for item in images
    ]


@pytest.mark.parametrize(
    "name",
    [
        "ortho_2021-07-20",
        "20210720_site3",
        "DJI_202107201130_005",
        "20.07.2021 rgb",
        "site_07-20-2021",
        "20072021",
        "20Jul2021",
        "July 20, 2021",
        "2021-jul-20",
        "2021_Site_07-20",
        "2021-7-20",
        "S2B_MSIL2A_20210720T102021_N0500_R065_T32UNE_20230119T120000",
    ],
)
def test_an_unambiguous_date_is_parsed(name):
    candidates = parse_name_dates([name])[name]
    assert (candidates.dates, candidates.is_unambiguous) == ((datetime.date(2021, 7, 20),), True)


@pytest.mark.parametrize(
    ("name", "expected_dates"),
    [
        ("03-04-2021", ["2021-03-04", "2021-04-03"]),
        ("2021_site_05-11", ["2021-05-11", "2021-11-05"]),
        ("2021-07-20_exported_2021-08-02", ["2021-07-20", "2021-08-02"]),
        ("210720", ["2020-07-21", "2021-07-20"]),
        ("990131", ["2099-01-31"]),
        ("field_2021", []),
        ("2021-02-31", []),
    ],
)
def test_an_ambiguous_date_yields_its_candidates(name, expected_dates):
    candidates = parse_name_dates([name])[name]
    assert ([str(date) for date in candidates.dates], candidates.is_unambiguous) == (
        expected_dates,
        False,
    )


def test_only_names_of_one_series_disambiguate_day_and_month():
    candidates_by_name = parse_name_dates(["a_03-04-2021", "a_25-04-2021", "b_03-04-2021"])
    assert candidates_by_name["a_03-04-2021"].dates == (datetime.date(2021, 4, 3),)
    assert not candidates_by_name["b_03-04-2021"].is_unambiguous
    mixed = parse_name_dates(["a_03-04-2021", "a_25-04-2021", "a_04-26-2021"])
    assert not mixed["a_03-04-2021"].is_unambiguous


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
def test_roles_and_dates_are_inferred_from_names_directories_and_metadata(tmp_path):
    write_raster(tmp_path / "2021-06-01" / "a_ortho.tif", (90, 120, 60), "uint8")
    write_raster(tmp_path / "2021-06-01" / "b_DEM.tif")
    write_raster(tmp_path / "2021-06-01" / "c_dsm_coloured.tif", (90, 120, 60), "uint8")
    write_raster(tmp_path / "2021-06-01" / "d_ndvi.tif")
    write_raster(tmp_path / "2021-06-01" / "photo.tif", is_georeferenced=False)
    write_raster(
        tmp_path / "m" / "a.tif",
        LEAF_REFLECTANCE,
        tags={"ACQUISITIONDATETIME": "2021:06:09 10:00:00"},
    )
    write_raster(
        tmp_path / "m" / "b.tif", [0.2] * 20, tags={"TIFFTAG_DATETIME": "2021:06:09 10:00:00"}
    )
    named = write_raster(tmp_path / "m" / "c.tif")
    (tmp_path / "m" / "run.json").touch()
    write_raster(tmp_path / "m" / "health_class_2021-06-01.tif")
    assert find_images(tmp_path, {named: "Thermal 9 June 2021"}) == [
        ("rgb", "2021-06-01", 1),
        ("dsm", "2021-06-01", 1),
        (None, "2021-06-01", 1),
        (None, "2021-06-01", 1),
        ("multispectral", "2021-06-09", 1),
        ("hyperspectral", [], 1),
        ("thermal", "2021-06-09", 1),
    ]


def test_one_band_files_make_one_image_for_each_flight(tmp_path):
    for band, value in zip(
        ("blue", "green", "red", "red edge", "nir"), LEAF_REFLECTANCE, strict=True
    ):
        write_raster(tmp_path / "2021-06-01" / f"site_reflectance_{band}.tif", [value])
        write_raster(tmp_path / "2021-06-09" / band / f"site_reflectance_{band}.tif", [value])
    assert find_images(tmp_path) == [
        ("multispectral", day, 5) for day in ("2021-06-01", "2021-06-09")
    ]
    image = discovery.query_images({"paths": [str(tmp_path)], "titles": {}})["images"][0]
    (answer,) = discovery.query_bands({"layers": [["multispectral", {"path": image["path"]}]]})
    assert sorted(answer["bands"]) == ["blue", "green", "nir", "red", "red_edge"]


def test_a_directory_with_too_many_images_raises(tmp_path, monkeypatch):
    monkeypatch.setattr(image_search, "MAX_IMAGE_FILES", 2)
    for number in range(3):
        (tmp_path / f"IMG_{number}.tif").touch()
    with raises_code("too_many_image_files", RasterError, max_count=2):
        find_images(tmp_path)


def test_each_layer_gets_its_own_answer(tmp_path):
    path, order = (
        [write_raster(tmp_path / "ms.tif", LEAF_REFLECTANCE)],
        ["blue", "green", "red", "red_edge", "nir"],
    )
    layers = [{"path": path}, {"path": path, "bands": order}, {"path": [str(tmp_path / "no.tif")]}]
    unnamed, named, missing = discovery.query_bands(
        {"layers": [["multispectral", item] for item in layers]}
    )
    assert unnamed["error"]["parameters"]["band_count"] == 5
    assert (named["bands"], named["colour"]) == (order, [3, 2, 1])
    assert missing["error"]["code"] == "invalid_study"


def test_a_long_export_shows_its_traits_as_columns(tmp_path):
    book_path, request_path = tmp_path / "book.csv", tmp_path / "question.json"
    book_path.write_text("plot;trait;value;timestamp\n1;YLD;5;2021-08-01\n2;YLD;6;2021-08-01\n")
    request_path.write_text(json.dumps({"about": "table", "path": str(book_path), "id": "plot"}))
    command = [sys.executable, "-m", discovery.__name__, "ask", request_path, "--progress", "json"]
    event = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert json.loads(event["message"]) == {"plot": ["1", "2"], "YLD": ["5", "6"]}
