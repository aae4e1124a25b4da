"""Estimates the ground elevation under a crop from the bare soil of the same flight."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

#: The ground is unknown beyond this distance from accepted soil points.
MAX_SOIL_DISTANCE_M = 10.0
_KNOT_SPACING_M, _BLOCK_SIZE_M, _OVERLAP_M = 3.0, 90.0, 15.0
_SMOOTHING_WEIGHT = 0.15
#: For each reweighting iteration, the height above the surface at which a point has half weight.
_RESIDUAL_TOLERANCES_M = (0.5, 0.25, 0.12, 0.06, 0.04, 0.03, 0.03)
_NEGATIVE_RESIDUAL_TOLERANCE_M = 0.3
_MIN_POINT_COUNT = 12


@dataclass(frozen=True)
class _Surface:
    origin: np.ndarray
    #: As (rows, columns) of knots: the ground, and the distance to enough accepted soil.
    elevations: np.ndarray
    distances: np.ndarray

    def interpolate_elevations(self, points: np.ndarray) -> np.ndarray:
        knots = ((points - self.origin) / _KNOT_SPACING_M).T[::-1]
        elevations, distances = (
            ndimage.map_coordinates(grid, knots, order=1, cval=np.nan)
            for grid in (self.elevations, self.distances)
        )
        return np.where(distances <= MAX_SOIL_DISTANCE_M, elevations, np.nan)


class GroundSurface:
    """A thin-plate surface for each block, robustly fitted to the lower envelope of soil points.

    The lower envelope is used because straw, weeds and the blurred sides of plots are also
    classified as soil.
    """

    def __init__(self, soil_points: np.ndarray, soil_elevations: np.ndarray) -> None:
        """`soil_points` are (points, 2) in meters, and `soil_elevations` are (points,)."""
        self._soil_points, self._soil_elevations = soil_points, soil_elevations
        self._blocks: dict[int, _Surface | None] = {}

    def interpolate_elevations(self, points: np.ndarray) -> np.ndarray:
        """Return the ground elevation at `points`, or NaN where too little soil is near."""
        ground = np.full(len(points), np.nan)
        cells = np.floor(points / _BLOCK_SIZE_M).astype(np.int64)
        keys = pd.Series(cells[:, 0] * 2**32 + cells[:, 1])
        for key, point_indices in keys.groupby(keys).indices.items():
            if key not in self._blocks:
                self._blocks[key] = self._fit_block((cells[point_indices[0]] + 0.5) * _BLOCK_SIZE_M)
            if surface := self._blocks[key]:
                ground[point_indices] = surface.interpolate_elevations(points[point_indices])
        return ground

    def _fit_block(self, center: np.ndarray) -> _Surface | None:
        is_near = np.maximum(*abs(self._soil_points - center).T) < _BLOCK_SIZE_M / 2 + _OVERLAP_M
        return (
            _fit_surface(self._soil_points[is_near], self._soil_elevations[is_near])
            if is_near.sum() >= _MIN_POINT_COUNT
            else None
        )


def _fit_surface(soil_points: np.ndarray, soil_elevations: np.ndarray) -> _Surface | None:
    origin = (soil_points.min(axis=0) - MAX_SOIL_DISTANCE_M) // _KNOT_SPACING_M * _KNOT_SPACING_M
    column_count, row_count = (
        (soil_points.max(axis=0) + MAX_SOIL_DISTANCE_M - origin) // _KNOT_SPACING_M
    ).astype(int) + 2
    basis = _build_bilinear_basis((soil_points - origin) / _KNOT_SPACING_M, column_count, row_count)
    points_per_cell = len(soil_points) / len(np.unique(basis.indices[::4]))
    bending = _SMOOTHING_WEIGHT * points_per_cell * _build_bending_penalty(column_count, row_count)
    # The ridge only keeps the system solvable when all soil lies on one line.
    bending += 1e-6 * sparse.eye_array(column_count * row_count)
    median_elevation = np.median(soil_elevations)
    soil_elevations, weights = soil_elevations - median_elevation, np.ones(len(soil_points))
    for tolerance in _RESIDUAL_TOLERANCES_M:
        weighted = basis.T * weights
        knots = spsolve((weighted @ basis + bending).tocsc(), weighted @ soil_elevations)
        residuals = soil_elevations - basis @ knots
        tolerances = np.where(
            residuals > 0, tolerance, max(tolerance, _NEGATIVE_RESIDUAL_TOLERANCE_M)
        )
        weights = 1 / (1 + (residuals / tolerances) ** 4)
    accepted = soil_points[weights > 0.5]
    if len(accepted) < _MIN_POINT_COUNT:
        return None
    positions = origin + _KNOT_SPACING_M * np.indices((row_count, column_count))[::-1].transpose(
        1, 2, 0
    )
    distances = KDTree(accepted).query(positions, [_MIN_POINT_COUNT])[0][..., 0]
    return _Surface(origin, knots.reshape(row_count, column_count) + median_elevation, distances)


def _build_bilinear_basis(
    positions: np.ndarray, column_count: int, row_count: int
) -> sparse.csr_array:
    cell, fractions = np.divmod(positions, 1)
    first = (cell[:, 1] * column_count + cell[:, 0]).astype(np.int32)
    right, up = fractions.T
    weights = np.column_stack(
        [(1 - right) * (1 - up), right * (1 - up), (1 - right) * up, right * up]
    )
    knots = first[:, None] + np.array([0, 1, column_count, column_count + 1], np.int32)
    pointers = 4 * np.arange(len(positions) + 1)
    return sparse.csr_array(
        (weights.ravel(), knots.ravel(), pointers), (len(positions), column_count * row_count)
    )


def _build_bending_penalty(column_count: int, row_count: int) -> sparse.csr_array:
    """Return the matrix of a thin plate's bending energy, which is zero for any plane."""

    def build_difference_matrix(size: int, order: int) -> sparse.csr_array:
        return sparse.csr_array(np.diff(np.eye(size), order, axis=0))

    terms = [
        sparse.kron(
            build_difference_matrix(row_count, 2 - k), build_difference_matrix(column_count, k)
        )
        for k in (0, 1, 1, 2)
    ]
    stacked = sparse.vstack(terms)
    return sparse.csr_array(stacked.T @ stacked)
