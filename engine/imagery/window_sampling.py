"""Samples a few windows of a raster under the plots, to infer its bands and units from."""

import numpy as np
import shapely
from rasterio.windows import Window

from ..core import RasterError, clip_shapes
from .rasters import Raster

_WINDOW_COUNT, _WINDOW_SIZE = 16, 48
#: Each window decodes a whole block, and the blocks of a hyperspectral cube are large.
_MAX_DECODED_BYTES = 64 * 2**20


def has_data(raster: Raster, stored: np.ndarray) -> np.ndarray:
    return np.isfinite(stored) & (stored != 0) & (stored != (raster.nodata[0] or 0))


def build_empty_raster_error(raster: Raster) -> RasterError:
    return RasterError(
        "no_data_under_plots",
        "{path}: holds no data under the plots. Check the file, or remove it from the study.",
        path=raster.name,
    )


def sample_windows(
    raster: Raster, outlines: np.ndarray, may_be_empty: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Return stored values as (bands, windows, rows, columns), and where the file covers them.

    `outlines` are in pixel coordinates. Windows without data are skipped unless `may_be_empty`.
    """
    footprint = shapely.box(0, 0, raster.grid.width, raster.grid.height)
    overlapping = outlines[shapely.intersects(footprint, outlines)]
    if not len(overlapping):
        raise RasterError(
            "no_plots_on_raster",
            "{path}: no plot overlaps this raster. Check that it shows this site, and that it and "
            "the plots have the correct coordinate system.",
            path=raster.name,
        )
    overlapping = clip_shapes(overlapping, footprint.bounds)
    corners = shapely.get_coordinates(shapely.point_on_surface(overlapping))
    corners = np.unique(np.floor(corners + 0.123).astype(int) - _WINDOW_SIZE // 2, axis=0)
    block_bytes = raster.bytes_per_pixel * np.prod(raster.datasets[0].block_shapes[0])
    samples, window_count = (
        [],
        np.clip(_MAX_DECODED_BYTES // block_bytes, _WINDOW_COUNT // 2, _WINDOW_COUNT),
    )
    for left, top in np.random.default_rng(0).permutation(corners)[: 40 * _WINDOW_COUNT].tolist():
        stored, covered = raster.read(Window(left, top, _WINDOW_SIZE, _WINDOW_SIZE))
        if may_be_empty or has_data(raster, stored[:, covered]).any():
            samples.append((stored, covered))
        if len(samples) == window_count:
            break
    if not samples:
        raise build_empty_raster_error(raster)
    return np.stack([stored for stored, _ in samples], 1), np.stack([mask for _, mask in samples])
