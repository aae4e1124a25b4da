"""Plans the tiles that cover the plots, and maps a function over them on threads."""

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import shapely
from rasterio.windows import Window

from ..core import Grid, clip_shapes
from ..imagery import Layer
from ..inference import ATTENTION_WINDOW_SIZE

#: Padding around a tile. The padded size is a multiple of the network's attention window.
HALO_PIXELS = ATTENTION_WINDOW_SIZE // 2
_TILE_SIZES = (1024, 512, 256, 128, 64)
_MAX_TILE_BYTES = 32 * 2**20
#: Each thread holds a tile. On the CPU, each also holds the network's working memory.
_MAX_THREADS, _MAX_THREADS_WITH_GPU = 8, 24
#: Fixed, because GDAL's default is a percentage of the machine's RAM.
GDAL_CACHE_BYTES = 256 * 2**20
_UNLIMITED_STRIP_WIDTH = 2**30


@dataclass(frozen=True)
class Tile:
    """A window of the reference grid, and the plots whose read extent intersects it."""

    core_window: Window
    plot_indices: np.ndarray

    @property
    def padded_window(self) -> Window:
        core = self.core_window
        return Window(
            core.col_off - HALO_PIXELS,
            core.row_off - HALO_PIXELS,
            core.width + 2 * HALO_PIXELS,
            core.height + 2 * HALO_PIXELS,
        )

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        (top, bottom), (left, right) = self.core_window.toranges()
        return left, top, right, bottom

    def contains_points(self, points: np.ndarray) -> np.ndarray:
        """Return a mask of the `points` in the core window. Each point is in exactly one tile."""
        (left, top, right, bottom), (x, y) = self.bounds, points.T
        return (x >= left) & (x < right) & (y >= top) & (y < bottom)


def select_tile_size(bands_per_pixel: float) -> int:
    """Return the largest tile size whose float32 pixels fit `_MAX_TILE_BYTES`."""
    fitting_sizes = (
        tile_size
        for tile_size in _TILE_SIZES
        if 4 * bands_per_pixel * (tile_size + ATTENTION_WINDOW_SIZE) ** 2 <= _MAX_TILE_BYTES
    )
    return next(fitting_sizes, _TILE_SIZES[-1])


def compute_strip_width(layers: Iterable[Layer], reference: Layer, tile_size: int) -> int:
    """Return how many tiles per row GDAL's block cache can serve without decoding a block twice."""
    column_bytes = 0.0
    for layer in layers:
        raster, ratio = layer.raster, layer.pixel_size_m / reference.pixel_size_m
        block_height, block_width = raster.datasets[0].block_shapes[0]
        if block_width >= raster.grid.width:  # full-width blocks would be decoded repeatedly
            return _UNLIMITED_STRIP_WIDTH
        column_bytes += raster.bytes_per_pixel / ratio**2 * (tile_size + 2 * block_height * ratio)
    return max(int(0.6 * GDAL_CACHE_BYTES / column_bytes / tile_size), 4)


def compute_tile_origin(grid: Grid) -> tuple[int, int]:
    """Return the (column, row) of the tiling's origin, at or before the first pixel.

    It is tied to the CRS's origin, so that the network's windows and the tiles' borders stay on
    the same ground coordinates when an image is cropped differently.
    """
    left, top = (HALO_PIXELS - np.floor(np.add(~grid.transform @ (0, 0), 0.25))) % _TILE_SIZES[0]
    return -int(left), -int(top)


def plan_tiles(
    grid: Grid,
    read_extents: np.ndarray,
    footprint: shapely.Geometry,
    tile_size: int,
    strip_width: int,
) -> list[Tile]:
    """Return the tiles to read, row by row within vertical strips.

    Args:
        grid: The reference grid, whose pixel coordinates the shapes have.
        read_extents: The area to read for each plot.
        footprint: The imagery's extent; tiles beyond its bounds are omitted.
        tile_size: In pixels.
        strip_width: In tiles.
    """
    origin = np.array(compute_tile_origin(grid))
    read_extents = clip_shapes(read_extents, footprint.bounds)
    has_extent = ~shapely.is_empty(read_extents)
    spans = ((shapely.bounds(read_extents[has_extent]) - np.tile(origin, 2)) // tile_size).astype(
        int
    )
    cells = {
        (row, column)
        for left, top, right, bottom in spans.tolist()
        for row in range(top, bottom + 1)
        for column in range(left, right + 1)
    }
    tree, tiles = shapely.STRtree(read_extents), []
    for row, column in sorted(cells, key=lambda cell: (cell[1] // strip_width, cell)):
        left, top = origin + tile_size * np.array([column, row])
        box = shapely.box(left, top, left + tile_size, top + tile_size)
        plot_indices = np.sort(tree.query(box, predicate="intersects"))
        clipped_extents = clip_shapes(read_extents[plot_indices], box.bounds)
        has_area = shapely.area(clipped_extents) > 0
        if has_area.any():
            bounds = shapely.total_bounds(clipped_extents[has_area]).clip(
                box.bounds[:2] * 2, box.bounds[2:] * 2
            )
            first = (
                np.floor((bounds[:2] - origin) / ATTENTION_WINDOW_SIZE).astype(int)
                * ATTENTION_WINDOW_SIZE
                + origin
            )
            last = (
                np.ceil((bounds[2:] - origin) / ATTENTION_WINDOW_SIZE).astype(int)
                * ATTENTION_WINDOW_SIZE
                + origin
            )
            tiles.append(
                Tile(Window(*first.tolist(), *(last - first).tolist()), plot_indices[has_area])
            )
    return tiles


def get_thread_count(uses_gpu: bool = False) -> int:
    """Return the worker count. It is higher with a GPU, as threads then block on inference."""
    core_count = os.process_cpu_count() or 1
    if uses_gpu:
        return min(2 * core_count, _MAX_THREADS_WITH_GPU)
    return min(core_count, _MAX_THREADS)


def map_in_order[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], thread_count: int
) -> Generator[Result]:
    """Map on threads, with a bounded buffer of results. Closing it cancels the pending items."""
    pool = ThreadPoolExecutor(thread_count)
    try:
        yield from pool.map(function, items, buffersize=2 * thread_count)
    finally:
        pool.shutdown(cancel_futures=True)
