"""Reads one file, or several files with the same extent, as one stack of stored values."""

import os
import threading
import warnings
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import rasterio
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from ..core import Grid, RasterError, normalize_crs

MAX_BANDS = 2000
_STRIPE_WIDTH, _MAX_HANDLES = 2048, 6


class Raster:
    """A stack of bands. Threads share its dataset handles, and thereby GDAL's block cache.

    A handle decodes for one thread at a time. With many cores, a wide tiled file therefore gets
    several handles. Each serves different stripes of columns, which have few blocks in common.
    """

    def __init__(self, paths: Sequence[Path | str], stack: ExitStack) -> None:
        self.name = str(paths[0])
        self.datasets = [stack.enter_context(_open_dataset(path)) for path in paths]
        finest = max(self.datasets, key=lambda dataset: dataset.width)
        self._readers = [_align_to_grid(finest, dataset, stack) for dataset in self.datasets]
        self._handles = [(threading.Lock(), self._readers)]
        if self._readers == self.datasets and finest.block_shapes[0][1] <= _STRIPE_WIDTH // 4:
            handle_count = min((os.process_cpu_count() or 1) // 2, finest.width // _STRIPE_WIDTH)
            self._handles += [
                (threading.Lock(), [stack.enter_context(_open_dataset(path)) for path in paths])
                for _ in range(1, min(handle_count, _MAX_HANDLES))
            ]
        crs = finest.crs.to_wkt(version="WKT2_2019") if finest.crs else None
        self.grid = Grid(normalize_crs(crs), finest.transform, finest.width, finest.height)
        #: The dataset and band number of each band in the stack.
        self.band_sources = [
            (dataset, band) for dataset in self.datasets for band in dataset.indexes
        ]
        self.dtype = np.result_type(*(d.dtypes[band - 1] for d, band in self.band_sources))
        self.bytes_per_pixel = len(self.band_sources) * self.dtype.itemsize
        self.nodata = [value for reader in self._readers for value in reader.nodatavals]
        self.color_interpretations: list[ColorInterp] = [
            c for d in self.datasets for c in d.colorinterp
        ]
        self._finest_index = self.datasets.index(finest)
        self.has_mask = finest.mask_flag_enums[0] == [MaskFlags.per_dataset]
        if len(self.band_sources) > MAX_BANDS:
            raise RasterError(
                "too_many_bands",
                "{path}: has more than {max_count} bands, the limit. Export fewer bands.",
                path=self.name,
                max_count=MAX_BANDS,
            )

    def read(
        self, window: Window, band_indices: Collection[int] = ()
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the stored values in `window`, and a mask of the pixels that the file covers.

        The window may extend beyond the raster. If `band_indices` is given, files with none of
        those bands are skipped, and their bands are 0.
        """
        stored = np.zeros((len(self.band_sources), window.height, window.width), self.dtype)
        covered = np.zeros(stored.shape[1:], bool)
        left, top = max(window.col_off, 0), max(window.row_off, 0)
        width = min(window.col_off + window.width, self.grid.width) - left
        height = min(window.row_off + window.height, self.grid.height) - top
        if width <= 0 or height <= 0:
            return stored, covered
        clipped_window = Window(left, top, width, height)
        rows, columns = Window(
            left - window.col_off, top - window.row_off, width, height
        ).toslices()
        start = 0
        lock, readers = self._handles[(left + width // 2) // _STRIPE_WIDTH % len(self._handles)]
        with lock:
            for dataset, reader in zip(self.datasets, readers, strict=True):
                start, dataset_bands = start + dataset.count, range(start, start + dataset.count)
                if band_indices and not any(band in dataset_bands for band in band_indices):
                    continue
                try:
                    reader.read(
                        window=clipped_window,
                        out=stored[dataset_bands.start : dataset_bands.stop, rows, columns],
                    )
                except RasterioError as error:
                    raise _build_read_error(dataset.name) from error
            covered[rows, columns] = (
                readers[self._finest_index].read_masks(1, window=clipped_window)
                if self.has_mask
                else True
            )
        return stored, covered


def _build_read_error(name: object) -> RasterError:
    return RasterError(
        "raster_pixels_unreadable",
        "{path}: its pixels cannot be read. The file, or a file that it refers to, is missing, "
        "damaged or truncated. Copy or export it again.",
        path=name,
    )


def _align_to_grid(
    finest: rasterio.DatasetReader, dataset: rasterio.DatasetReader, stack: ExitStack
) -> rasterio.DatasetReader | WarpedVRT:
    """Warp `dataset` to the grid of `finest`. Satellite and thermal bands can be coarser."""
    offset = ~finest.transform @ dataset.transform
    if (
        dataset.crs == finest.crs
        and dataset.shape == finest.shape
        and offset.almost_equals(offset.identity(), 1e-4)
    ):
        return dataset
    corners = np.array([offset @ (0, 0), offset @ dataset.shape[::-1]]) / finest.shape[::-1]
    if not dataset.crs or dataset.crs != finest.crs or abs(corners - [[0], [1]]).max() > 0.1:
        raise RasterError(
            "band_files_extent_mismatch",
            "{path}: has another extent or coordinate system than {reference_path}. The files of "
            "one layer must be bands of one image. Export them together, or merge tiles into a "
            "mosaic first.",
            path=dataset.name,
            reference_path=finest.name,
        )
    grid = {"transform": finest.transform, "width": finest.width, "height": finest.height}
    nodata = 0 if dataset.nodata is None else dataset.nodata
    return stack.enter_context(WarpedVRT(dataset, nodata=nodata, **grid))


def _open_dataset(path: Path | str) -> rasterio.DatasetReader:
    try:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            dataset = rasterio.open(path)
    except RasterioError as error:
        if Path(path).suffix.lower() == ".hdr":
            raise RasterError(
                "raster_is_header_file",
                "{path}: is a header, not a raster. Give the data file that belongs to it.",
                path=path,
            ) from error
        raise RasterError(
            "raster_unreadable",
            "{path}: cannot be read as a raster. Export it as a GeoTIFF.",
            path=path,
        ) from error
    try:
        _validate_dataset(dataset)
    except RasterError:
        dataset.close()
        raise
    return dataset


def _validate_dataset(dataset: rasterio.DatasetReader) -> None:
    if not dataset.count:
        raise RasterError(
            "raster_has_subdatasets",
            "{path}: contains several rasters. Export the one to use as a GeoTIFF.",
            path=dataset.name,
        )
    if "complex" in dataset.dtypes[0] or dataset.transform.is_degenerate:
        raise RasterError(
            "raster_unsupported",
            "{path}: has complex values or a degenerate geotransform (data type {dtype}). Give an "
            "orthomosaic with real values.",
            path=dataset.name,
            dtype=dataset.dtypes[0],
        )
    # GDAL silently reads the missing part of a truncated ENVI file as zeros.
    header, file = dataset.tags(ns="ENVI"), Path(dataset.name)
    if dataset.driver == "ENVI" and header.get("file_compression", "0") == "0" and file.is_file():
        expected_bytes = (
            dataset.count * dataset.width * dataset.height * np.dtype(dataset.dtypes[0]).itemsize
        )
        if file.stat().st_size < expected_bytes:
            raise _build_read_error(dataset.name)
