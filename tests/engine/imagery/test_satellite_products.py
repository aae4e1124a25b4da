"""Satellite products, and stacks that hold more than one kind of layer."""

import shutil

import numpy as np
import pytest

from plotsight.engine.core import RasterError, deserialize_message
from tests.errors import collect_codes, raises_code
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, build_uniform_image

NDVI = pytest.approx(0.8182, abs=1e-3)
LEAF_BY_BAND = {
    "B02": 400,
    "B03": 1000,
    "B04": 500,
    "B05": 2500,
    "B06": 4000,
    "B07": 4800,
    "B08": 5000,
}


def write_sentinel_product(site, offset=1000, declared_offset=1000):
    """Write a product with three fields: clear, under a cloud, and in the cloud's shadow."""
    site.write_plots([(40, 40, 160, 560), (240, 40, 360, 560), (440, 40, 560, 560)])
    root = "S2B_MSIL2A_20240701T102021.SAFE"
    for band, value in (LEAF_BY_BAND | {"SCL": 4}).items():
        pixel = 10 if band in ("B02", "B03", "B04", "B08") else 20
        third = 200 // pixel
        values = build_uniform_image(
            [value + offset * (band != "SCL")], 3 * third, "uint8" if band == "SCL" else "uint16"
        )
        values[..., third : 2 * third], values[..., 2 * third :] = (
            (9, 3) if band == "SCL" else (7000, 200 + offset)
        )
        directory = f"{root}/GRANULE/L2A_T33/IMG_DATA/R{pixel}m"
        (site.directory / directory).mkdir(parents=True, exist_ok=True)
        name = f"{directory}/T33TWK_20240701T102021_{band}_{pixel}m.jp2"
        site.write_raster(name, values, pixel, driver="JP2OpenJPEG", reversible=True, quality=100)
    offsets = "".join(
        f'<BOA_ADD_OFFSET band_id="{n}">-{declared_offset}</BOA_ADD_OFFSET>' for n in range(13)
    )
    (site.directory / root / "MTD_MSIL2A.xml").write_text(
        '<n1:Level-2A_User_Product xmlns:n1="urn:l2a"><n1:General_Info>'
        '<BOA_QUANTIFICATION_VALUE unit="none">10000</BOA_QUANTIFICATION_VALUE>'
        f"{offsets if declared_offset else ''}</n1:General_Info></n1:Level-2A_User_Product>"
    )
    return root


@pytest.mark.parametrize("form", ["directory", "metadata", "zip", "files", "before 2022"])
def test_sentinel_2_is_read_in_each_download_format(site, form):
    root = write_sentinel_product(site, *(0, 0) * (form == "before 2022"))
    layer = {
        "metadata": f"{root}/MTD_MSIL2A.xml",
        "zip": shutil.make_archive(site.directory / "scene 1", "zip", site.directory, root),
        "files": [str(path) for path in site.directory.rglob("*.jp2")],
    }.get(form, root)
    results = site.run_pipeline({"multispectral": layer})
    row = results.first_trait_row
    assert (row.ndvi_mean, row.nir_mean, row.red_edge_mean) == (
        NDVI,
        pytest.approx(0.5),
        pytest.approx(0.25),
    )
    assert results.traits.valid_fraction.tolist() == [1, 0, 0]
    assert results.plots.health_index.isna().tolist() == [False, True, True]
    assert "Sentinel-2" in results.run_record["flights"][0]["layers"]["multispectral"]["unit_from"]


def test_sentinel_2_is_never_read_with_a_wrong_offset(site):
    root = write_sentinel_product(site)
    assert site.extract_traits({"multispectral": root}).first_trait_row.ndvi_mean == NDVI
    metadata = site.directory / root / "MTD_MSIL2A.xml"
    metadata.write_text(metadata.read_text().replace("-1000", "-900"))
    assert site.extract_traits({"multispectral": root}).first_trait_row.nir_mean == pytest.approx(
        0.51
    )
    with raises_code("reflectance_offset_applied_twice", RasterError):
        site.extract_traits({"multispectral": write_sentinel_product(site, offset=0)})
    metadata.rename(metadata.with_name("MTD_MSIL1C.xml"))
    with raises_code("sentinel_level_1c", RasterError):
        site.extract_traits({"multispectral": root})


def test_scene_classes_work_as_a_cloud_mask(site):
    write_sentinel_product(site, offset=0, declared_offset=0)
    image = site.write_raster("a.tif", build_uniform_image([0.05, 0.5], 60), 10, ["B4", "B8"])
    flight = {"multispectral": image, "cloud_mask": str(next(site.directory.rglob("*SCL*.jp2")))}
    assert site.extract_traits(flight).traits.valid_fraction.tolist() == [1, 0, 0]
    with raises_code("bands_unnamed", RasterError):  # Landsat's B8 is no NIR
        site.extract_traits(
            {
                "multispectral": site.write_raster(
                    "b.tif", build_uniform_image([0.05, 0.5]), 30, ["B4", "B8"]
                )
            }
        )


def test_planetscope_scale_and_mask_are_detected(site):
    site.write_plots([(6, 6, 54, 114), (66, 6, 114, 114)])
    names = ["coastal_blue", "blue", "green_i", "green", "yellow", "red", "rededge", "nir"]
    image = build_uniform_image([350, 400, 800, 1000, 700, 500, 2500, 5000], dtype="uint16")
    mask = build_uniform_image([1, 0, 0, 0, 0, 0, 99, 0], dtype="uint8")
    mask[0, :, 20:], mask[5, :, 20:] = 0, 1
    site.write_raster("20240701_101010_24a1_3B_udm2_clip.tif", mask, 3, nodata=0)
    path = site.write_raster(
        "20240701_101010_24a1_3B_AnalyticMS_SR_8b_clip.tif", image, 3, names, nodata=0
    )
    traits = site.extract_traits({"multispectral": path}).traits
    assert (traits.ndvi_mean[0], traits.green_mean[0]) == (NDVI, pytest.approx(0.1))
    assert traits.valid_fraction.tolist() == [1, 0]


@pytest.mark.parametrize("band_source", ["names", "camera", "files"])
def test_a_thermal_band_in_a_stack_gives_temperatures(site, band_source):
    bands = {"Blue": 0.04, "Green": 0.1, "Red": 0.05, "Red edge": 0.25, "NIR": 0.5}
    values = [32768 * value for value in bands.values()] + [30315]
    names, layer = [*bands, "Thermal IR"], {"scale": 1 / 32768}
    if band_source == "files":
        sizes = zip(names, values, [40] * 5 + [8], strict=True)
        layer["path"] = [
            site.write_raster(f"x_{n}.tif", build_uniform_image([v], size), 4 / size)
            for n, v, size in sizes
        ]
    else:
        layer["path"] = site.write_raster(
            "a.tif",
            build_uniform_image(values, dtype="uint16"),
            names=names * (band_source == "names"),
        )
        layer |= {"camera": "altum-metashape"} if band_source == "camera" else {}
    row = site.run_pipeline({"multispectral": layer}).first_trait_row
    assert (row.ndvi_mean, row.nir_mean) == (NDVI, pytest.approx(0.5))
    assert row.temperature_mean == pytest.approx(30, abs=1e-3)


def test_a_thermal_band_of_unknown_unit_is_skipped_with_a_warning(site):
    path = site.write_raster(
        "a.tif",
        build_uniform_image([*LEAF_REFLECTANCE.values(), 7579]),
        names=[*BAND_NAMES, "LWIR"],
    )
    results = site.extract_traits({"multispectral": path})
    assert results.first_trait_row.ndvi_mean == NDVI
    assert "temperature_mean" not in results.first_trait_row
    assert "temperature_unit_unknown" in collect_codes(
        deserialize_message(results.run_record["warning_details"][0])
    )
    thermal = {"path": path, "scale": 0.04, "offset": -273.15}
    row = site.extract_traits({"multispectral": path, "thermal": thermal}).first_trait_row
    assert row.temperature_mean == pytest.approx(30, abs=0.02)


def test_a_thermal_band_scaled_like_reflectance_is_skipped(site):
    path = site.write_raster(
        "a.tif",
        build_uniform_image([*LEAF_REFLECTANCE.values(), 30315 / 32768]),
        names=[*BAND_NAMES, "LWIR"],
    )
    assert "temperature_mean" not in site.extract_traits({"multispectral": path}).first_trait_row


def test_tiles_of_a_mosaic_are_not_bands(site):
    first = site.write_raster("x_red.tif", build_uniform_image([0.05]))
    second = site.write_raster("x_nir.tif", np.full((40, 90), 0.5, "float32"))
    with raises_code("band_files_extent_mismatch", RasterError):
        site.extract_traits({"multispectral": [first, second]})
