"""Outlines the valid pixels of an image, without the fill around them."""

import math
from contextlib import ExitStack
from pathlib import Path

import geopandas as gpd
import numpy as np
import rasterio
import shapely
from rasterio.enums import ColorInterp
from rasterio.windows import Window
from scipy import ndimage

from ..core import Grid, Message, Progress, RasterError
from ..extraction import GDAL_CACHE_BYTES
from ..imagery import Raster
from ..results import DownsampledRaster
from .polygonization import polygonize_labels

_MAX_CELLS = 4_000_000
_READ_CHUNK_BYTES = 32 * 2**20
#: Islands and holes under this fraction of the valid area are removed.
_MIN_COMPONENT_FRACTION = 0.002


def find_footprint(path: Path, progress: Progress) -> gpd.GeoDataFrame:
    """Return one polygon per connected component of valid pixels, the largest first."""
    with rasterio.Env(GDAL_CACHEMAX=GDAL_CACHE_BYTES), ExitStack() as stack:
        full_raster = Raster([path], stack)
        step = math.ceil(math.sqrt(full_raster.grid.width * full_raster.grid.height / _MAX_CELLS))
        raster = DownsampledRaster(
            full_raster, min(step, full_raster.grid.width, full_raster.grid.height)
        )
        grid = raster.grid
        valid_mask = np.zeros((grid.height, grid.width), bool)
        chunk_height = max(_READ_CHUNK_BYTES // (grid.width * raster.bytes_per_pixel), 1)
        for top in range(0, grid.height, chunk_height):
            progress.update(
                top / grid.height, Message("reading_footprint_image", "Reading the image")
            )
            window = Window(0, top, grid.width, min(chunk_height, grid.height - top))
            valid_mask[top : top + chunk_height] = _compute_valid_mask(raster, *raster.read(window))
    min_cell_count = _MIN_COMPONENT_FRACTION * valid_mask.sum()
    valid_mask = _remove_small_components(
        ~_remove_small_components(~valid_mask, min_cell_count, keep_at_edge=True), min_cell_count
    )
    if not valid_mask.any():
        raise RasterError(
            "footprint_empty", "{path}: contains no valid pixels. Choose another image.", path=path
        )
    polygons = shapely.get_parts(polygonize_labels(valid_mask.astype(np.uint8))[1])
    polygons = polygons[np.argsort(-shapely.area(polygons), kind="stable")]
    columns = {"plot_id": [str(number + 1) for number in range(len(polygons))]}
    return gpd.GeoDataFrame(
        columns, geometry=grid.transform_shapes(Grid(grid.crs), polygons), crs=grid.crs
    )


def _compute_valid_mask(raster: Raster, stored: np.ndarray, covered: np.ndarray) -> np.ndarray:
    """It needs no band names, so it works before the user has given them."""
    is_alpha = np.array([color == ColorInterp.alpha for color in raster.color_interpretations])
    bands, nodata = stored[~is_alpha], raster.nodata[0]
    is_fill = ~np.isfinite(bands) | (bands == 0) | (bands < -9000) | (bands == (nodata or 0))
    if stored.dtype.kind in "ui":
        covered = covered & (bands != np.iinfo(stored.dtype).max).any(axis=0)
    return covered & ~is_fill.all(axis=0) & (stored[is_alpha] > 0).all(axis=0)


def _remove_small_components(
    mask: np.ndarray, min_cell_count: float, keep_at_edge: bool = False
) -> np.ndarray:
    """With `keep_at_edge`, a component that touches the image's edge is always kept."""
    labels, _ = ndimage.label(mask)
    is_kept = np.bincount(labels.ravel()) >= min_cell_count
    if keep_at_edge:
        is_kept[labels[[0, -1]]] = is_kept[labels[:, [0, -1]]] = True
    return mask & is_kept[labels]
