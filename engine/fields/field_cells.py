"""Aggregates a field's health index into cells, which scale with the field to bound memory."""

import math
from dataclasses import dataclass

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.features import rasterize
from rasterio.windows import Window
from scipy import ndimage

from ..core import NO_DATA, Grid
from ..extraction import HEALTH_INDEX_SCALE
from ..imagery import Layer
from ..results import downsample_layer

#: Detail under this fraction of a field's side, or under 1 m, is crop rows and wheel tracks.
_SMOOTHING_SCALE_FRACTION, _MIN_SMOOTHING_SCALE_M = 1 / 60, 1.0
_CELLS_PER_SMOOTHING_SCALE = 3
_MAX_CELLS = 500_000
_READ_WINDOW_PIXELS = 2048
#: Crops and nearly all soils reflect less than this of blue, or of whichever colour is darkest.
_CLOUD_REFLECTANCE_THRESHOLD = 0.2
#: The same threshold for display RGB values.
_CLOUD_RGB_THRESHOLD = 0.7


@dataclass(frozen=True)
class FieldCells:
    grid: Grid
    #: The mean of each cell that lies wholly in the field and has data; NaN elsewhere.
    health_index: np.ndarray
    #: Also defined outside the field, where a cell copies the nearest one inside.
    nodata_mask: np.ndarray
    #: A cell's height and width in metres.
    cell_size_m: tuple[float, float]
    #: The distance in metres below which differences are smoothed away.
    smoothing_scale_m: float

    @property
    def cell_area_m2(self) -> float:
        return self.cell_size_m[0] * self.cell_size_m[1]


def read_field_cells(
    dataset: rasterio.DatasetReader,
    grid: Grid,
    outline: shapely.Geometry,
    metric_frame: Grid,
    unmasked_layer: Layer | None,
) -> FieldCells | None:
    """Return the field's cells, or None if no whole cell lies in it.

    Args:
        dataset: The health index map, on `grid`.
        outline: The field, in the pixel coordinates of `grid`.
        metric_frame: A coordinate frame in metres.
        unmasked_layer: Imagery in which to detect clouds, if the run had no cloud mask.
    """
    outline = outline.intersection(shapely.box(0, 0, grid.width, grid.height))
    if not outline.area:
        return None
    min_corner = np.floor(outline.bounds[:2]).astype(int)
    max_corner = np.ceil(outline.bounds[2:]).astype(int)
    window = Window(*min_corner.tolist(), *(max_corner - min_corner).tolist())
    pixel_size_m = np.hypot(*grid.crop_to_window(window).compute_affine_to(metric_frame)[:, :2])
    smoothing_scale_m = max(
        math.sqrt(outline.area * pixel_size_m.prod()) * _SMOOTHING_SCALE_FRACTION,
        _MIN_SMOOTHING_SCALE_M,
    )
    min_step = math.ceil(math.sqrt(window.width * window.height / _MAX_CELLS))
    step = max(int(smoothing_scale_m / _CELLS_PER_SMOOTHING_SCALE / pixel_size_m.max()), min_step)
    column_count, row_count = (-((min_corner - max_corner) // step)).tolist()
    to_pixels = Affine.translation(*min_corner) @ Affine.scale(step)
    cell_grid = Grid(grid.crs, grid.transform @ to_pixels, column_count, row_count)

    # Pixels on the edge are part road or hedge, and would form a false weak zone.
    border = outline.buffer(-0.01).boundary
    options = {"out_shape": (row_count, column_count), "transform": to_pixels, "dtype": "uint8"}
    if border.is_empty:
        return None
    inside = rasterize([outline], **options) > rasterize([border], all_touched=True, **options)
    if not inside.any():
        return None
    sums, counts = _compute_cell_sums(dataset, window, step, (row_count, column_count))
    if unmasked_layer:
        counts[_detect_clouds(unmasked_layer, cell_grid)] = 0
    is_valid = inside & (counts >= step**2 / 2)
    health_index = np.where(is_valid, sums / np.maximum(counts, 1) * HEALTH_INDEX_SCALE, np.nan)
    distance, nearest_indices = ndimage.distance_transform_edt(~inside, return_indices=True)
    nodata_mask = np.where(distance > 2, counts == 0, ~is_valid[tuple(nearest_indices)])
    # So near the edge, a cell may be empty only because the map ends with the field.
    nodata_mask &= (
        (distance <= 2)
        | rasterize([outline], **options).astype(bool)
        | ~is_valid[tuple(nearest_indices)]
    )
    cell_size_m = step * float(pixel_size_m[1]), step * float(pixel_size_m[0])
    return FieldCells(
        cell_grid, health_index, nodata_mask, cell_size_m, max(smoothing_scale_m, *cell_size_m)
    )


def _compute_cell_sums(
    dataset: rasterio.DatasetReader, window: Window, step: int, shape: tuple[int, int]
) -> np.ndarray:
    """The sum and the count of each cell's valid stored values."""
    totals = np.zeros((2, *shape))
    chunk_size = max(_READ_WINDOW_PIXELS // step, 1) * step
    for top in range(0, window.height, chunk_size):
        for left in range(0, window.width, chunk_size):
            width = min(chunk_size, window.width - left)
            height = min(chunk_size, window.height - top)
            chunk_window = Window(window.col_off + left, window.row_off + top, width, height)
            stored = dataset.read(1, window=chunk_window)
            stored = np.pad(
                stored, [(0, -height % step), (0, -width % step)], constant_values=NO_DATA
            )
            is_valid = stored != NO_DATA
            row_count, column_count = len(stored) // step, stored.shape[1] // step
            for total, values in zip(totals, (stored * is_valid, is_valid), strict=True):
                row_sums = values.reshape(row_count, step, -1).sum(axis=1, dtype=np.uint32)
                chunk_total = total[top // step :, left // step :][:row_count, :column_count]
                chunk_total += row_sums.reshape(row_count, column_count, step).sum(axis=2)
    return totals


def _detect_clouds(layer: Layer, cell_grid: Grid) -> np.ndarray:
    """Mask bright cells, dilated by two cells to cover a cloud's thin edge."""
    scale_ratio = math.sqrt(abs(np.linalg.det(cell_grid.compute_affine_to(layer.grid)[:, :2])))
    layer = downsample_layer(layer, max(int(scale_ratio), 1))
    patch = layer.read(cell_grid.compute_covering_window(layer.grid))
    bands = layer.extract_named_bands(layer.normalize(patch.values))
    darkest = np.min([bands[name] for name in ("blue", "green", "red") if name in bands], axis=0)
    threshold = _CLOUD_RGB_THRESHOLD if layer.role == "rgb" else _CLOUD_REFLECTANCE_THRESHOLD
    is_bright = patch.with_values(darkest[None]).resample(cell_grid)[0] > threshold
    return ndimage.binary_dilation(is_bright, np.ones((3, 3), bool), 2)
