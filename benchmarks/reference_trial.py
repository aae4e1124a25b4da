"""The simulated trial on which speed is measured, and other ways to store it."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import rasterio.shutil
import shapely
from affine import Affine
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from plotsight.engine.core.grids import Grid
from plotsight.engine.simulation.scene import TrialLayout

_LOCAL_TO_MAP_TRANSFORM = Affine.translation(500_000, 5_400_000) @ Affine.rotation(17)
_CRS = "EPSG:32632"
_MULTISPECTRAL_NM, _HYPERSPECTRAL_NM = (475, 560, 668, 717, 842), tuple(range(450, 950, 4))
_SOIL_REFLECTANCE, _CROP_REFLECTANCE = (800, 1000, 1300, 1500, 1700), (350, 850, 400, 2100, 4800)
#: Pixel size in metres, type, noise, and the values of soil and of crop.
_LAYER_SPECS: dict[str, tuple[float, str, float, Any, Any]] = {
    "rgb": (0.01, "uint8", 6, (130, 110, 90, 255), (60, 110, 45, 255)),
    "multispectral": (0.02, "uint16", 40, _SOIL_REFLECTANCE, _CROP_REFLECTANCE),
    "thermal": (0.08, "float32", 0.3, (33,), (26,)),
    "dsm": (0.04, "float32", 0.015, (200,), (200.8,)),
    "hyperspectral": (
        0.06,
        "uint16",
        40,
        *(
            np.interp(_HYPERSPECTRAL_NM, _MULTISPECTRAL_NM, v)
            for v in (_SOIL_REFLECTANCE, _CROP_REFLECTANCE)
        ),
    ),
}
_LAYER_OPTIONS = {
    "multispectral": {"bands": _MULTISPECTRAL_NM, "scale": 1e-4},
    "hyperspectral": {"bands": _HYPERSPECTRAL_NM, "scale": 1e-4},
}


def build_reference_study(
    roles: Collection[str], plot_layer_name: str = "plots", **files: str
) -> dict[str, Any]:
    """Return a study of `roles`. `files` replace the default file name of a role."""
    layers = {r: {"path": f"{files.get(r, r)}.tif"} | _LAYER_OPTIONS.get(r, {}) for r in roles}
    return {
        "plots": {"path": f"{plot_layer_name}.gpkg"},
        "flights": [{"date": "2026-07-01"} | layers],
    }


def write_reference_trial(
    directory: Path, plot_count: int, roles: Collection[str] = tuple(_LAYER_SPECS)
) -> Path:
    """Write plots of 1 m by 2.5 m, rotated 17°, in tiled LZW GeoTIFFs, unless they exist."""
    if (directory / "plots.gpkg").exists():
        return directory
    directory.mkdir(parents=True, exist_ok=True)
    range_count = round((plot_count / 2.6) ** 0.5)
    layout = TrialLayout(
        plot_count // range_count,
        range_count,
        plot_width=1,
        plot_length=2.5,
        side_gap=0.25,
        alley=0.8,
    )
    outlines = Grid(None, _LOCAL_TO_MAP_TRANSFORM).transform_shapes(
        Grid(None), layout.build_outlines()
    )
    bounds = shapely.total_bounds(outlines) + np.array([-2, -2, 2, 2])
    for role in roles:
        _write_layer(directory / f"{role}.tif", role, layout, bounds)
    for name, shapes in (("whole", [shapely.box(*bounds)]), ("plots", outlines)):
        ids = {"plot": np.arange(len(shapes)) + 1}
        gpd.GeoDataFrame(ids, geometry=shapes, crs=_CRS).to_file(directory / f"{name}.gpkg")
    return directory


def _write_layer(path: Path, role: str, layout: TrialLayout, bounds: np.ndarray) -> None:
    (pixel_size_m, dtype, noise, soil, crop), rng = _LAYER_SPECS[role], np.random.default_rng(0)
    left, bottom, right, top = bounds
    width, height = int((right - left) / pixel_size_m), int((top - bottom) / pixel_size_m)
    transform = Affine(pixel_size_m, 0, left, 0, -pixel_size_m, top)
    with rasterio.open(
        path, "w", "GTiff", width, height, len(soil), _CRS, transform, dtype,
        tiled=True, compress="lzw", bigtiff="if_safer", num_threads="all_cpus",
    ) as dataset:  # fmt: skip
        for row in range(0, height, 256):
            rows, columns = np.mgrid[row : min(row + 256, height), :width].astype(np.float32)
            _, across, along = layout.locate_points(
                *(~_LOCAL_TO_MAP_TRANSFORM @ transform @ (columns, rows))
            )
            planted = np.maximum(abs(across - 0.5), abs(along - 0.5)) < 0.48
            values = np.where(planted, *(np.float32(v)[:, None, None] for v in (crop, soil)))
            measured = values[:3] if role == "rgb" else values
            measured += noise * rng.standard_normal(measured.shape, np.float32)
            dataset.write(values.astype(dtype), window=Window(0, row, width, len(rows)))


def write_storage_variants(directory: Path) -> dict[str, str]:
    """Copies of the RGB mosaic, by their description."""
    with rasterio.open(directory / "rgb.tif") as source:
        copies = {
            "strips": (source, {"compress": "lzw"}),
            "jpeg": (source, {"driver": "COG", "compress": "jpeg", "overviews": "none"}),
            "degrees": (WarpedVRT(source, crs="EPSG:4326"), {"compress": "lzw", "tiled": True}),
        }
        for name, (dataset, options) in copies.items():
            if not (directory / f"{name}.tif").exists():
                rasterio.shutil.copy(dataset, directory / f"{name}.tif", num_threads=2, **options)
    return {"in strips": "strips", "as a JPEG COG": "jpeg", "in degrees": "degrees"}


def write_fields(directory: Path) -> None:
    """``fields.gpkg``: the trial's ground as four round-cornered fields."""
    ground = gpd.read_file(directory / "plots.gpkg").union_all().convex_hull
    x, y = ground.centroid.coords[0]
    quarters = [shapely.box(x, y, x + dx, y + dy) for dx in (-99, 99) for dy in (-99, 99)]
    fields = gpd.GeoSeries(quarters, crs=_CRS).intersection(ground).buffer(-3).buffer(2.5)
    fields.to_file(directory / "fields.gpkg")


def write_yields(directory: Path) -> dict[str, str]:
    """A field book of random yields for every fourth of the first 400 plots."""
    grain = np.random.default_rng(0).normal(6, 0.5, 100).round(2)
    pd.DataFrame({"id": range(1, 400, 4), "grain": grain}).to_csv(directory / "y.csv", index=False)
    return {"path": "y.csv", "id": "id"}


def write_table_study(directory: Path, plot_count: int) -> dict[str, Any]:
    """A study of five bands on ten dates, with positions and 300 yields."""
    directory.mkdir(parents=True, exist_ok=True)
    rng, ids = np.random.default_rng(0), np.arange(plot_count)
    vigor, days = rng.normal(size=plot_count), np.arange(20, 120, 10)
    cover = np.sin(np.pi * days / 130)[:, None, None] * (0.85 + 0.04 * vigor[:, None])
    bands = (cover * _CROP_REFLECTANCE + (1 - cover) * _SOIL_REFLECTANCE).reshape(
        -1, 5
    ) * rng.normal(1e-4, 1e-6, (10 * plot_count, 5))
    rows = pd.DataFrame(bands.round(5), columns=_MULTISPECTRAL_NM)
    rows.assign(id=np.tile(ids, 10), date=days.repeat(plot_count)).to_csv(
        directory / "t.csv", index=False
    )
    grain = np.where(ids < 300, 6 + 0.5 * vigor + 0.3 * rng.normal(size=plot_count), np.nan).round(
        2
    )
    field_book = pd.DataFrame({"id": ids, "row": ids % 100, "range": ids // 100, "grain": grain})
    field_book.to_csv(directory / "b.csv", index=False)
    return {
        "trait_table": {"path": "t.csv", "id": "id"},
        "field_book": {"path": "b.csv", "row": "row", "column": "range"},
    }
