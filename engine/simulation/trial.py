"""Writes a simulated trial as input files: rasters, a plot layer, a field book and a study."""

import datetime
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely
from affine import Affine
from scipy import ndimage

from ..core import Grid, OutputError, Patch, build_class_lookup
from ..io import write_geopackage
from .cameras import ColorCamera, compute_band_values, mix_materials
from .growth import STORM_TIME, CropModel
from .materials import sample_spectra
from .scene import TrialLayout, compute_block_mean, render_scene

#: The fraction of the season at each flight: young, full canopy twice, after a storm, and ripe.
FLIGHT_TIMES = (0.35, 0.55, 0.64, 0.73, 0.92)
_RIPENING_TIME = 0.75
_STUDY_HEADER = "# A simulated trial. The field book holds the truth that was planted.\n"
_SOWING_DATE, _SEASON_DAYS = datetime.date(2026, 4, 20), 110
_STUDY_PREAMBLE = f"""crop = "wheat"
sowing_date = {_SOWING_DATE}

[plots]
path = "plots.gpkg"
id = "plot"

[field_book]
path = "field_book.csv"
id = "plot"
genotype = "line"
row = "range"
column = "column"
"""
_PIXEL_SIZE_M, _MARGIN_M, _ROTATION_DEGREES = 0.04, 2.5, 17
_CRS, _ORIGIN = rasterio.CRS.from_epsg(32632).to_wkt(), (500_200.0, 5_400_300.0)
_MULTISPECTRAL_BANDS_NM = {"Blue": 475, "Green": 560, "Red": 668, "Red edge": 717, "NIR": 842}
_HYPERSPECTRAL_BANDS_NM = np.arange(450, 951, 10)
#: Each condition's `CropModel` parameters, which are applied to three plots.
SIMULATED_CONDITIONS: dict[str, dict[str, float]] = {
    "mild disease": {"disease_severity": 0.22},
    "severe disease": {"disease_severity": 0.65},
    "nutrient deficiency": {"deficiency": 0.9},
    "short": {"max_height_m": 0.42},
    "lodged 3": {"lodged_fraction": 0.4, "lean_degrees": 65},
    "lodged 5": {"lodged_fraction": 1.0, "lean_degrees": 46},
    "lodged 7": {"lodged_fraction": 1.0, "lean_degrees": 68},
}


def write_simulated_trial(output_directory: Path, seed: int = 1) -> Path:
    """Simulate five flights of four sensors and a DSM, and return the study file."""
    study_path = output_directory / "study.toml"
    if any(output_directory.glob("*")) and not (
        study_path.exists() and study_path.read_bytes().startswith(_STUDY_HEADER[:20].encode())
    ):
        raise OutputError(
            "demo_directory_not_empty",
            "{path}: contains files that the demo did not write. Choose another folder.",
            path=output_directory,
        )
    output_directory.mkdir(parents=True, exist_ok=True)
    dates = [_SOWING_DATE + datetime.timedelta(round(time * _SEASON_DAYS)) for time in FLIGHT_TIMES]
    study_path.write_text(_build_study_toml(dates), encoding="utf-8")

    rng, layout = np.random.default_rng(seed), TrialLayout(column_count=10, range_count=5)
    crop, conditions = (
        CropModel.sample_trial(rng, layout, max_affected_fraction=0),
        np.full(layout.plot_count, "nothing", object),
    )
    crop.maturity += 0.86 - crop.maturity.mean()
    for (name, parameters), plot_indices in zip(
        SIMULATED_CONDITIONS.items(),
        rng.permutation(layout.plot_count)[:48].reshape(-1, 3),
        strict=False,
    ):
        conditions[plot_indices] = name
        for parameter, value in parameters.items():
            getattr(crop, parameter)[plot_indices] = value

    to_map = Affine.translation(*_ORIGIN) @ Affine.rotation(_ROTATION_DEGREES)
    outlines = Grid(None, to_map).transform_shapes(Grid(None), layout.build_outlines())
    _write_tables(output_directory, layout, outlines, conditions, crop)

    left, bottom, right, top = shapely.total_bounds(shapely.buffer(outlines, _MARGIN_M))
    width, height = (int(span / _PIXEL_SIZE_M) // 12 * 12 for span in (right - left, top - bottom))
    grid = Grid(_CRS, Affine(_PIXEL_SIZE_M, 0, left, 0, -_PIXEL_SIZE_M, top), width, height)
    rows, columns = np.mgrid[:height, :width] + 0.5
    position, spectra = ~to_map @ grid.transform @ (columns, rows), sample_spectra(rng)
    for time, date in zip(FLIGHT_TIMES, dates, strict=True):
        scene = render_scene(rng, layout, crop.compute_canopy(time), position, _PIXEL_SIZE_M)
        _write_images(output_directory, date, grid, scene.illuminated_abundances, spectra)
        truth = build_class_lookup("green" if time < _RIPENING_TIME else "ripening")[scene.symptoms]
        _write_raster(
            output_directory / f"true_health_{date}.tif", truth[None], grid, compress="deflate"
        )
        _write_thermal(output_directory / f"thermal_{date}.tif", grid, scene.temperature_offset)
        surface = _simulate_dsm(rng, layout, crop, time, position)
        _write_raster(
            output_directory / f"dsm_{date}.tif",
            compute_block_mean(surface[None], 3),
            grid.downsample(3),
            nodata=-9999,
        )
    return study_path


def _build_study_toml(dates: list[datetime.date]) -> str:
    text = _STUDY_HEADER + _STUDY_PREAMBLE
    for time, date in zip(FLIGHT_TIMES, dates, strict=True):
        text += f"\n[[flights]]\ndate = {date}\n" + 'stage = "green"\n' * (time < _RIPENING_TIME)
        for role in ("rgb", "multispectral", "hyperspectral", "thermal", "dsm"):
            text += f'{role} = "{role}_{date}.tif"\n'
    return text


def _write_tables(
    output_directory: Path,
    layout: TrialLayout,
    outlines: np.ndarray,
    conditions: np.ndarray,
    crop: CropModel,
) -> None:
    ranges, columns = np.array(np.divmod(np.arange(layout.plot_count), layout.column_count)) + 1
    ids = 100 * ranges + columns
    write_geopackage(
        gpd.GeoDataFrame({"plot": ids}, geometry=outlines, crs=_CRS),
        output_directory / "plots.gpkg",
    )
    field_book = {"plot": ids, "range": ranges, "column": columns, "planted": conditions}
    # Plots with similar yields become the two replicates of a line, so that lines can be ranked.
    noisy_yield = crop.compute_yield() + 0.4 * crop.compute_yield().std() * np.random.default_rng(
        0
    ).normal(size=len(ids))
    names = np.random.default_rng(1).permutation(len(ids) // 2 + len(ids) % 2) + 1
    field_book["line"] = np.char.mod("PS-%02d", names[noisy_yield.argsort().argsort() // 2])
    field_book |= {
        "true_height_m": crop.max_height_m.round(3),
        "true_yield_t_ha": crop.compute_yield().round(3),
    }
    pd.DataFrame(field_book).to_csv(output_directory / "field_book.csv", index=False)


def _write_images(
    output_directory: Path,
    date: datetime.date,
    grid: Grid,
    abundances: np.ndarray,
    spectra: np.ndarray,
) -> None:
    camera = ColorCamera()
    rgb = camera.apply_tone_curve(mix_materials(camera.compute_linear_rgb(spectra), abundances))
    _write_raster(
        output_directory / f"rgb_{date}.tif",
        (rgb * 254 + 0.5).astype(np.uint8),
        grid,
        photometric="rgb",
    )
    bands = mix_materials(
        compute_band_values(spectra, list(_MULTISPECTRAL_BANDS_NM.values()), 20),
        compute_block_mean(abundances, 2),
    )
    _write_raster(
        output_directory / f"multispectral_{date}.tif",
        bands,
        grid.downsample(2),
        list(_MULTISPECTRAL_BANDS_NM),
    )
    cube = mix_materials(
        compute_band_values(spectra, _HYPERSPECTRAL_BANDS_NM, 10), compute_block_mean(abundances, 4)
    )
    names = [f"{nm} nm" for nm in _HYPERSPECTRAL_BANDS_NM]
    _write_raster(
        output_directory / f"hyperspectral_{date}.tif",
        (cube * 1e4).astype(np.uint16),
        grid.downsample(4),
        names,
        1e-4,
    )


def _write_thermal(path: Path, grid: Grid, temperature_offset: np.ndarray) -> None:
    """Write in centikelvin and in EPSG:4326, unlike the other layers."""
    degrees = Grid(rasterio.CRS.from_epsg(4326).to_wkt(), Affine.scale(2.5e-6, -1.7e-6))
    target = degrees.crop_to_window(grid.compute_covering_window(degrees))
    celsius = Patch((24 + temperature_offset[None]).astype(np.float32), grid).resample(target)
    _write_raster(path, np.nan_to_num((celsius + 273.15) * 100).astype(np.uint16), target, nodata=0)


def _simulate_dsm(
    rng: np.random.Generator,
    layout: TrialLayout,
    crop: CropModel,
    time: float,
    position: tuple[np.ndarray, np.ndarray],
) -> np.ndarray:
    """Simulate the crop on sloping, undulating ground, with a random vertical offset per flight."""
    plot_indices, across, along = layout.locate_points(*position)
    is_inside = (abs(across - 0.5) < 0.5) & (abs(along - 0.5) < 0.5)
    is_lodged = (along < crop.lodged_fraction[plot_indices]) & (time > STORM_TIME)
    height = (
        is_inside
        * crop.compute_height(time)[plot_indices]
        * np.cos(np.radians(crop.lean_degrees[plot_indices] * is_lodged))
    )
    height *= 1 + 0.04 * rng.standard_normal(plot_indices.shape)
    ground = 212 + rng.normal(0, 0.8) + 0.03 * position[0] + 0.15 * np.sin(position[1] / 7)
    return (ground + ndimage.gaussian_filter(height, 1)).astype(np.float32)


def _write_raster(
    path: Path,
    values: np.ndarray,
    grid: Grid,
    names: list[str] | None = None,
    scale: float = 1,
    **options: object,
) -> None:
    shape = {
        "count": len(values),
        "width": grid.width,
        "height": grid.height,
        "dtype": values.dtype,
    }
    with rasterio.open(
        path, "w", crs=grid.crs, transform=grid.transform, tiled=True, **shape, **options
    ) as dataset:
        dataset.write(values)
        dataset.scales = [scale] * len(values)
        if names:
            dataset.descriptions = names
