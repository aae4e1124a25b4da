"""Health maps: cached tile by tile in the flight pass, and exported once the stages are known."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import product
from pathlib import Path
from typing import Any

import numba
import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.enums import Resampling
from rasterio.features import rasterize
from rasterio.io import DatasetWriter
from rasterio.windows import Window, intersect, intersection

from ..core import NO_DATA, Grid, HealthClass, build_class_lookup
from .alleys import PROFILE_BINS
from .tiles import compute_tile_origin

HEALTH_INDEX_SCALE = 1 / 250
#: A sentinel stage for a plot whose map shows the classes of a fine-tuned model.
FINE_TUNED_STAGE = "calibrated"
_BLOCK_SIZE = 256
_OVERVIEW_SIZE_THRESHOLD = 4096


@numba.njit(cache=True, nogil=True)
def quantize_health_index(index: np.ndarray) -> np.ndarray:
    stored = np.empty(index.shape, np.uint8)
    for row in range(len(index)):
        for column in range(index.shape[1]):
            level = index[row, column] * np.float32(1 / HEALTH_INDEX_SCALE) + np.float32(0.5)
            stored[row, column] = np.int32(level if level < NO_DATA else np.float32(NO_DATA))
    return stored


@contextmanager
def _create_geotiff(
    path: Path, grid: Grid, band_count: int, block_size: int, **options: object
) -> Iterator[DatasetWriter]:
    with rasterio.open(
        path,
        "w",
        driver="GTiff",
        width=grid.width,
        height=grid.height,
        count=band_count,
        dtype="uint8",
        crs=grid.crs,
        transform=grid.transform,
        nodata=NO_DATA,
        tiled=True,
        blockxsize=block_size,
        blockysize=block_size,
        sparse_ok=True,
        bigtiff="if_safer",
        **options,
    ) as dataset:
        yield dataset
    _check_free_space(path)


def _check_free_space(path: Path) -> None:
    """Raise OSError if the file at `path` cannot grow by 1 MiB.

    GDAL raises nothing if the disk fills while it closes a file, and a block that it dropped from
    a sparse GeoTIFF reads back as no data. Unlike a free-space query, a write also detects quotas
    and file size limits.
    """
    with path.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.write(bytes(2**20))
        file.truncate(size)


class SymptomMap:
    """One flight's cached raster. Its bands are symptoms, health index and any user classes.

    Its grid is the reference grid extended to the tiling's origin, so each GeoTIFF block belongs
    to one tile and is compressed once.
    """

    def __init__(self, path: Path, reference: Grid) -> None:
        self.path, self.reference_grid = path, reference
        left, top = compute_tile_origin(reference)
        self._extent = Window(left, top, reference.width - left, reference.height - top)

    def create(self, tile_size: int, has_classes: bool) -> AbstractContextManager[DatasetWriter]:
        grid = self.reference_grid.crop_to_window(self._extent)
        block_size = min(tile_size, _BLOCK_SIZE)
        return _create_geotiff(
            self.path,
            grid,
            2 + has_classes,
            block_size,
            compress="zstd",
            zstd_level=1,
            interleave="band",
        )

    def write(self, dataset: DatasetWriter, window: Window, bands: np.ndarray) -> None:
        if intersect(window, self._extent):
            overlap = intersection(window, self._extent)
            rows, columns = _get_relative_window(overlap, window).toslices()
            dataset.write(
                bands[:, rows, columns], window=_get_relative_window(overlap, self._extent)
            )

    def export_class_map(
        self,
        path: Path,
        outlines: np.ndarray,
        stages: np.ndarray,
        legend: list[dict[str, Any]],
        crop_outlines: np.ndarray | None = None,
    ) -> None:
        """Write the health class map to `path`.

        Args:
            path: The GeoTIFF to create.
            outlines: Each plot's outline on the reference grid.
            stages: Each plot's growth stage, or `FINE_TUNED_STAGE`.
            legend: The value, label and colour of each class.
            crop_outlines: Each outline without its alleys; None for a plot that has none.
        """
        if crop_outlines is not None:
            is_trimmed = ~shapely.is_missing(crop_outlines) & (stages != FINE_TUNED_STAGE)
            crop_outlines = (
                np.where(is_trimmed, crop_outlines, outlines) if is_trimmed.any() else None
            )
        has_user_classes = (stages == FINE_TUNED_STAGE).any()
        with self._create_output_map(path, Resampling.nearest) as classes:
            classes.write_colormap(
                1, {item["value"]: (*bytes.fromhex(item["colour"][1:]), 255) for item in legend}
            )
            classes.descriptions = (
                "Calibrated classes" if has_user_classes else "Symptoms, not a diagnosis",
            )
            classes.update_tags(**{f"class_{item['value']}": item["label"] for item in legend})
            for window, plot_indices, bands in self.read_windows(
                outlines, [1, 3] if has_user_classes else [1]
            ):
                values = _classify_window(
                    bands, window, outlines[plot_indices], stages[plot_indices]
                )
                if crop_outlines is not None:
                    values = _clear_alleys(values, window, crop_outlines[plot_indices])
                classes.write(values, 1, window)

    def export_index_map(self, path: Path, outlines: np.ndarray, is_estimated: bool) -> None:
        with self._create_output_map(path, Resampling.average) as index:
            index.scales = (HEALTH_INDEX_SCALE,)
            index.descriptions = ("Health index" + " (estimated without NIR)" * is_estimated,)
            index.update_tags(estimated=str(is_estimated).lower())
            for window, _, bands in self.read_windows(outlines, [2]):
                index.write(bands, window=window)

    def read_windows(
        self, outlines: np.ndarray, bands: list[int]
    ) -> Iterator[tuple[Window, np.ndarray, np.ndarray]]:
        """Yield each window that intersects `outlines`, their indices, and the `bands`' pixels."""
        size, grid, tree = 4 * _BLOCK_SIZE, self.reference_grid, shapely.STRtree(outlines)
        with rasterio.open(self.path) as source:
            for top, left in product(range(0, grid.height, size), range(0, grid.width, size)):
                if len(plot_indices := tree.query(shapely.box(left, top, left + size, top + size))):
                    window = Window(left, top, size, size).crop(grid.height, grid.width)
                    yield (
                        window,
                        plot_indices,
                        source.read(bands, window=_get_relative_window(window, self._extent)),
                    )

    @contextmanager
    def _create_output_map(self, path: Path, resampling: Resampling) -> Iterator[DatasetWriter]:
        with _create_geotiff(
            path, self.reference_grid, 1, _BLOCK_SIZE, compress="deflate", zlevel=1
        ) as dataset:
            yield dataset
            size = max(dataset.shape)
            if size > _OVERVIEW_SIZE_THRESHOLD:
                dataset.build_overviews(
                    [factor for factor in (4, 16, 64, 256) if size / factor > _BLOCK_SIZE],
                    resampling,
                )


def _get_relative_window(window: Window, outer: Window) -> Window:
    left, top = window.col_off - outer.col_off, window.row_off - outer.row_off
    return Window(left, top, window.width, window.height)


def _clear_alleys(classes: np.ndarray, window: Window, crop_outlines: np.ndarray) -> np.ndarray:
    """Set the symptoms that touch none of `crop_outlines` to background, which is 0.

    An alley's margin is the edge of the crop, so the outlines are enlarged to include it again.
    Healthy pixels always stay.
    """
    shift = Affine.translation(window.col_off, window.row_off)
    shapes = crop_outlines[~shapely.is_empty(crop_outlines)]
    points, indices = shapely.get_coordinates(shapes, return_index=True)
    offsets = points - shapely.get_coordinates(shapely.centroid(shapes))[indices]
    shapes = shapely.set_coordinates(shapes, points + offsets * 2 / PROFILE_BINS)
    is_crop = rasterize(shapes, classes.shape, transform=shift, all_touched=True, dtype="uint8")
    return classes * (is_crop | (classes == NO_DATA) | (classes == HealthClass.HEALTHY.value))


def _classify_window(
    bands: np.ndarray, window: Window, outlines: np.ndarray, stages: np.ndarray
) -> np.ndarray:
    def get_stage_classes(stage: str) -> np.ndarray:
        if stage == FINE_TUNED_STAGE:
            return bands[1]
        classes = bands[0].tobytes().translate(build_class_lookup(stage).tobytes())
        return np.frombuffer(classes, np.uint8).reshape(bands[0].shape)

    first_stage, *other_stages = sorted(set(stages))
    classes = get_stage_classes(first_stage)
    for stage in other_stages:
        shift = Affine.translation(window.col_off, window.row_off)
        overlap = rasterize(
            outlines[stages == stage], classes.shape, transform=shift, all_touched=True
        )
        classes = np.where(overlap, get_stage_classes(stage), classes)
    return classes
