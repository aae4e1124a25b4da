"""The pixels of each plot, weighted by the exact share of the pixel that the plot covers.

Weighted sums add up over tiles, so a plot's mean does not depend on where tiles are cut.
"""

from dataclasses import dataclass

import numba
import numpy as np
import shapely

from ..core import Grid


@dataclass(frozen=True)
class CoverageWeights:
    """Sparse rows: zone `i` has `pixel_indices[offsets[i]:offsets[i + 1]]`, flat in a patch."""

    offsets: np.ndarray
    pixel_indices: np.ndarray
    weights: np.ndarray

    @classmethod
    def from_shapes(cls, shapes: np.ndarray, grid: Grid) -> "CoverageWeights":
        """Rasterise polygons that lie inside `grid` and are given in its pixel coordinates."""
        parts, shape_of_part = shapely.get_parts(shapely.orient_polygons(shapes), return_index=True)
        rings, part_of_ring = shapely.get_rings(parts, return_index=True)
        points, ring = shapely.get_coordinates(rings, return_index=True)
        is_edge = ring[:-1] == ring[1:]
        edges = np.hstack([points[:-1], points[1:]])[is_edge]
        shape_of_edge = shape_of_part[part_of_ring[ring[:-1][is_edge]]]
        first_edges = np.searchsorted(shape_of_edge, np.arange(len(shapes) + 1))
        bounds = np.nan_to_num(shapely.bounds(shapes))
        corners = np.floor(bounds[:, :2]).astype(np.int64)
        sizes = np.ceil(bounds[:, 2:]).astype(np.int64) - corners
        capacity = int(sizes.prod(axis=1).sum())
        pixel_indices, weights = np.empty(capacity, np.int32), np.empty(capacity, np.float32)
        offsets = _rasterize_coverage(
            edges, first_edges, corners, sizes, grid.width, pixel_indices, weights
        )
        return cls(offsets, pixel_indices[: offsets[-1]], weights[: offsets[-1]])

    def compute_histogram(self, codes: np.ndarray, code_count: int) -> np.ndarray:
        """Return (zones, `code_count`): the area of each value in the uint8 image `codes`."""
        return _compute_histogram(self.offsets, self.pixel_indices, self.weights, codes.ravel())[
            :, :code_count
        ]

    def copy_covered_pixels(self, image: np.ndarray, out: np.ndarray) -> None:
        _copy_pixels(self.pixel_indices, image.ravel(), out.ravel())


@numba.njit(cache=True, nogil=True)
def _rasterize_coverage(
    edges: np.ndarray,
    first_edges: np.ndarray,
    corners: np.ndarray,
    sizes: np.ndarray,
    stride: int,
    pixel_indices: np.ndarray,
    weights: np.ndarray,
) -> np.ndarray:
    offsets = np.zeros(len(corners) + 1, np.int64)
    pixel_count, buffer = 0, np.zeros(((sizes[:, 0] + 2) * sizes[:, 1]).max() if len(sizes) else 0)
    for zone in range(len(corners)):
        left, top, width, height = (
            corners[zone, 0],
            corners[zone, 1],
            sizes[zone, 0],
            sizes[zone, 1],
        )
        area_deltas = buffer[: height * (width + 2)].reshape(height, width + 2)
        spans = np.full((height, 2), width)
        spans[:, 1] = 0
        for edge in edges[first_edges[zone] : first_edges[zone + 1]]:
            _add_edge(
                area_deltas, spans, edge[0] - left, edge[1] - top, edge[2] - left, edge[3] - top
            )
        for row in range(height):
            covered, row_deltas, first = 0.0, area_deltas[row], (top + row) * stride + left
            for column in range(np.uint32(spans[row, 0]), np.uint32(spans[row, 1])):
                if row_deltas[column]:
                    covered += row_deltas[column]
                    row_deltas[column] = 0
                if covered > 1e-7 and column < width:
                    pixel_indices[np.uint32(pixel_count)] = first + column
                    weights[np.uint32(pixel_count)] = covered
                    pixel_count += 1
        offsets[zone + 1] = pixel_count
    return offsets


@numba.njit(cache=True, nogil=True)
def _add_edge(
    area_deltas: np.ndarray, spans: np.ndarray, x0: float, y0: float, x1: float, y1: float
) -> None:
    """Add the signed area to the right of an edge, as differences between adjacent columns.

    Each row's column range in `spans` is extended to include the modified columns.
    """
    if y0 == y1:
        return
    sign, slope = (1.0 if y1 < y0 else -1.0), (x1 - x0) / (y1 - y0)
    for row in range(int(min(y0, y1)), int(np.ceil(max(y0, y1)))):
        upper, lower = max(float(row), min(y0, y1)), min(row + 1.0, max(y0, y1))
        first, second = x0 + slope * (upper - y0), x0 + slope * (lower - y0)
        low, high = max(min(first, second), 0.0), max(first, second, 0.0)
        spans[row, 0] = min(spans[row, 0], int(low))
        spans[row, 1] = max(spans[row, 1], int(high) + 2)
        for column in range(int(low), int(high) + 1):
            start, end = max(low, float(column)), min(high, column + 1.0)
            rise = sign * (lower - upper) * ((end - start) / (high - low) if high > low else 1.0)
            middle = (start + end) / 2 - column
            area_deltas[row, column] += rise * (1 - middle)
            area_deltas[row, column + 1] += rise * middle


@numba.njit(cache=True, nogil=True)
def _copy_pixels(pixel_indices: np.ndarray, image: np.ndarray, out: np.ndarray) -> None:
    for pixel in pixel_indices:
        out[np.uint32(pixel)] = image[np.uint32(pixel)]


@numba.njit(cache=True, nogil=True)
def _compute_histogram(
    offsets: np.ndarray, pixel_indices: np.ndarray, weights: np.ndarray, codes: np.ndarray
) -> np.ndarray:
    histograms = np.empty((len(offsets) - 1, 256))
    for zone in range(len(histograms)):
        # Adjacent pixels mostly have the same code; four counters avoid a data dependency.
        counters = np.zeros((4, 256))
        for i in range(np.uint32(offsets[zone]), np.uint32(offsets[zone + 1])):
            counters[i & 3, codes[np.uint32(pixel_indices[i])]] += weights[i]
        for code in range(256):
            histograms[zone, code] = counters[:, code].sum()
    return histograms
