"""Sums of an image in equal bins along and across each plot."""

import numba
import numpy as np

from ..core import Patch, divide_or_nan
from .coverage_weights import CoverageWeights
from .plot_frames import PlotFrames

#: Larger plots are subsampled to roughly this many pixels.
_SAMPLE_SIZE = 10_000


class PlotProfiles:
    """`measure` is thread-safe; call `add` with its results from a single thread."""

    def __init__(self, frames: PlotFrames, bin_count: int) -> None:
        self._frames, self._bin_count = frames, bin_count
        self._to_bins = frames.compute_cell_transforms((bin_count, bin_count))
        #: As (plots, side, area or weighted sum, bins).
        self.sums = np.zeros((len(self._to_bins), 2, 2, bin_count), np.float32)

    def measure(
        self, image: Patch, coverage: CoverageWeights, plot_indices: np.ndarray
    ) -> np.ndarray:
        frames = (
            self._frames.get_corners_in_window(image.grid, plot_indices),
            self._to_bins[plot_indices],
        )
        pixel_arrays = (
            coverage.offsets,
            coverage.pixel_indices,
            coverage.weights,
            image.values.ravel(),
        )
        return _sum_bins(*pixel_arrays, *frames, image.grid.width, self._bin_count)

    def add(self, plot_indices: np.ndarray, sums: np.ndarray) -> None:
        self.sums[plot_indices] += sums

    def get_means(self) -> np.ndarray:
        """Return (plots, side, bins), with NaN for a bin that contains no pixel center."""
        return divide_or_nan(self.sums[:, :, 1], self.sums[:, :, 0]).astype(np.float16)


@numba.njit(cache=True, nogil=True)
def _sum_bins(
    offsets: np.ndarray,
    pixel_indices: np.ndarray,
    weights: np.ndarray,
    values: np.ndarray,
    corners: np.ndarray,
    to_bins: np.ndarray,
    width: int,
    bin_count: int,
) -> np.ndarray:
    bins = np.zeros((len(corners), 2, 2, bin_count))
    for zone in range(len(corners)):
        transform = to_bins[zone]
        area = bin_count**2 / (
            abs(transform[0, 0] * transform[1, 1] - transform[0, 1] * transform[1, 0]) + 1e-12
        )
        # An odd step avoids aliasing with the crop rows.
        step = min(int(area) // _SAMPLE_SIZE * 2 + 1, 101)
        for i in range(offsets[zone], offsets[zone + 1], step):
            value = values[pixel_indices[i]]
            if np.isnan(value):
                continue
            row, column = divmod(np.uint32(pixel_indices[i]), np.uint32(width))
            x, y = column + 0.5 - corners[zone, 0], row + 0.5 - corners[zone, 1]
            for side in range(2):
                # The offset keeps pixels off bin edges, where rounding error would pick the bin.
                index = int(x * transform[0, side] + y * transform[1, side] + 1e-4)
                index = min(max(index, 0), bin_count - 1)
                bins[zone, side, 0, index] += weights[i]
                bins[zone, side, 1, index] += weights[i] * value
    return bins
