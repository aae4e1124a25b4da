"""Plot chips: an axis-aligned image of each plot, accumulated in the flight pass and cached."""

from pathlib import Path

import numba
import numpy as np

from ..core import Patch, compute_network_band_weights
from ..imagery import Layer
from .coverage_weights import CoverageWeights
from .plot_frames import PlotFrames

#: By sensor, the maximum cell count along and across a plot. A chip is never upsampled.
MAX_CHIP_SHAPES = {"rgb": (96, 48), "spectral": (48, 24)}
_MAX_CHIP_REFLECTANCE = 1.2
_CHUNK_SIZE = 512


def get_chip_path(directory: Path, sensor: str) -> Path:
    return directory / f"chips_{sensor}.npy"


def read_chips(path: Path, plot_indices: np.ndarray) -> np.ndarray:
    """Return chips as (plots, bands, along, across) in [0, 1], with NaN for no data.

    RGB holds display values; spectral bands hold the square root of scaled reflectance.
    """
    stored = np.load(path, mmap_mode="r")[plot_indices].transpose(0, 3, 1, 2)
    return np.where(stored == 0, np.float32(np.nan), (stored - np.float32(1)) / 254)


class PlotChipAccumulator:
    """`measure` is thread-safe; call `add` with its results from a single thread."""

    def __init__(self, sensor: str, layer: Layer, directory: Path) -> None:
        self.sensor, self.layer, self._path = sensor, layer, get_chip_path(directory, sensor)
        band_weights = (
            np.array([layer.index_band_weights[name] for name in ("red", "green", "blue")])
            if sensor == "rgb"
            else compute_network_band_weights([band.wavelength for band in layer.bands])
        )
        self._band_indices = np.flatnonzero(band_weights.any(axis=0))
        self._band_weights = band_weights[:, self._band_indices].T
        self._frames = frames = PlotFrames(layer)
        self._shape = tuple(
            frames.median_size.round().clip(2, MAX_CHIP_SHAPES[sensor]).astype(int).tolist()
        )
        self._to_cells = frames.compute_cell_transforms(self._shape)
        self._partial_sums: dict[int, np.ndarray] = {}
        shape = len(layer.outlines), *self._shape, len(band_weights)
        self._header_size = np.lib.format.open_memmap(self._path, "w+", np.uint8, shape).offset

    def measure(
        self, patch: Patch, coverage: CoverageWeights, plot_indices: np.ndarray
    ) -> np.ndarray:
        """Return (plots, along, across, bands + 1): each cell's band sums, then its weight."""
        sums = np.zeros((len(plot_indices), *self._shape, len(self._band_indices) + 1), np.float32)
        values = patch.values.reshape(len(patch.values), -1)
        frames = (
            self._frames.get_corners_in_window(patch.grid, plot_indices),
            self._to_cells[plot_indices],
            patch.grid.width,
        )
        _accumulate_pixels(
            coverage.offsets,
            coverage.pixel_indices,
            coverage.weights,
            values,
            self._band_indices,
            *frames,
            sums,
        )
        return sums

    def add(self, plot_indices: np.ndarray, sums: np.ndarray, is_complete: np.ndarray) -> None:
        """Add one tile's `sums`; `is_complete` marks the plots that no later tile intersects."""
        for plot_index, plot_sums, is_plot_complete in zip(
            plot_indices.tolist(), sums, is_complete, strict=True
        ):
            plot_sums += self._partial_sums.pop(plot_index, 0)
            if not is_plot_complete:
                self._partial_sums[plot_index] = plot_sums.copy()
        complete_sums = sums[is_complete].reshape(-1, sums.shape[-1])
        with np.errstate(invalid="ignore"):
            levels = self.layer.normalize(
                complete_sums[:, :-1] @ self._band_weights / complete_sums[:, -1:]
            )
        if self.sensor == "spectral":
            levels = np.sqrt(levels.clip(0) / _MAX_CHIP_REFLECTANCE)
        chips = np.fmax(levels.clip(0, 1) * 254 + 1.5, 0).astype(np.uint8)
        chips = chips.reshape(-1, *self._shape, chips.shape[-1])
        # On a full disk, write() raises OSError, where a memory map would crash the process.
        with self._path.open("r+b") as file:
            for plot_index, chip in zip(plot_indices[is_complete].tolist(), chips, strict=True):
                file.seek(self._header_size + plot_index * chip.nbytes)
                file.write(chip.tobytes())


@numba.njit(cache=True, nogil=True)
def _accumulate_pixels(
    offsets: np.ndarray,
    pixel_indices: np.ndarray,
    weights: np.ndarray,
    values: np.ndarray,
    band_indices: np.ndarray,
    corners: np.ndarray,
    to_cells: np.ndarray,
    width: int,
    sums: np.ndarray,
) -> None:
    """Add each pixel to its nearest cell, or bilinearly to four if rotation would leave gaps."""
    _, row_count, column_count, channel_count = sums.shape
    weighted, cell_indices = (
        np.empty((channel_count, _CHUNK_SIZE), np.float32),
        np.empty(_CHUNK_SIZE, np.uint32),
    )
    row_fraction, column_fraction = (
        np.empty(_CHUNK_SIZE, np.float32),
        np.empty(_CHUNK_SIZE, np.float32),
    )
    for zone in range(len(sums)):
        cells, transform = sums[zone].reshape(-1, channel_count), to_cells[zone]
        # At this pixel density, every cell contains at least one pixel center.
        is_dense = (
            max(
                np.hypot(transform[0, 0], transform[1, 0]),
                np.hypot(transform[0, 1], transform[1, 1]),
            )
            < 0.7
        )
        for start in range(offsets[zone], offsets[zone + 1], _CHUNK_SIZE):
            end = min(start + _CHUNK_SIZE, offsets[zone + 1])
            chunk_pixels = pixel_indices[start:end]
            _apply_pixel_weights(chunk_pixels, weights[start:end], values, band_indices, weighted)
            rounding_offset = 0.5001 if is_dense else 0.0
            _locate_cells(
                chunk_pixels,
                width,
                corners[zone],
                transform,
                row_count,
                column_count,
                rounding_offset,
                cell_indices,
                row_fraction,
                column_fraction,
            )
            if is_dense:
                for i in range(len(chunk_pixels)):
                    for band in range(channel_count):
                        cells[cell_indices[i], band] += weighted[band, i]
                continue
            for i in range(len(chunk_pixels)):
                upper, lower = cell_indices[i], cell_indices[i] + np.uint32(column_count)
                for band in range(channel_count):
                    below = weighted[band, i] * row_fraction[i]
                    above = weighted[band, i] - below
                    cells[upper, band] += above - above * column_fraction[i]
                    cells[upper + np.uint32(1), band] += above * column_fraction[i]
                    cells[lower, band] += below - below * column_fraction[i]
                    cells[lower + np.uint32(1), band] += below * column_fraction[i]


@numba.njit(cache=True, nogil=True)
def _apply_pixel_weights(
    pixel_indices: np.ndarray,
    weights: np.ndarray,
    values: np.ndarray,
    band_indices: np.ndarray,
    weighted: np.ndarray,
) -> None:
    """Fill `weighted` with each band times the weight, then the weight (0 if a band is NaN)."""
    areas, zero = weighted[len(band_indices)], np.float32(0)
    for i in range(len(pixel_indices)):
        areas[i] = weights[i]
    for band in range(len(band_indices)):
        source, weighted_band = values[band_indices[band]], weighted[band]
        for i in range(len(pixel_indices)):
            weighted_band[i] = source[np.uint32(pixel_indices[i])]
        for i in range(len(pixel_indices)):
            areas[i] = zero if np.isnan(weighted_band[i]) else areas[i]
    for band in range(len(band_indices)):
        weighted_band = weighted[band]
        for i in range(len(pixel_indices)):
            weighted_band[i] = weighted_band[i] * areas[i] if areas[i] else zero


@numba.njit(cache=True, nogil=True)
def _locate_cells(
    pixel_indices: np.ndarray,
    width: int,
    corner: np.ndarray,
    transform: np.ndarray,
    row_count: int,
    column_count: int,
    rounding_offset: float,
    cell_indices: np.ndarray,
    row_fraction: np.ndarray,
    column_fraction: np.ndarray,
) -> None:
    """Write each pixel's flat cell index, and its fractional distance past that cell's center.

    A `rounding_offset` of 0 selects the cell above and to the left, and 0.5 the nearest one.
    """
    a, b, c, d = transform[0, 0], transform[1, 0], transform[0, 1], transform[1, 1]
    left, top, inverse_width = corner[0] - 0.5, corner[1] - 0.5, 1 / width
    for i in range(len(pixel_indices)):
        pixel_row = np.floor((pixel_indices[i] + 0.5) * inverse_width)
        x, y = pixel_indices[i] - pixel_row * width - left, pixel_row - top
        row = min(max(x * a + y * b - 0.5, 0.0), row_count - 1.000001) + rounding_offset
        column = min(max(x * c + y * d - 0.5, 0.0), column_count - 1.000001) + rounding_offset
        cell_indices[i] = np.int32(np.floor(row) * column_count + np.floor(column))
        row_fraction[i], column_fraction[i] = row - np.floor(row), column - np.floor(column)
