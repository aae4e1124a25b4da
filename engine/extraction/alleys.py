"""Finds the alleys inside plot outlines.

An alley is a strip with a low health index that continues straight through the neighbouring plots.
A gap in the stand or a dead patch does not, so it stays part of its plot.
"""

import numpy as np
import shapely
from scipy.spatial import KDTree

from ..core import Grid, compute_row_quantiles
from .plot_frames import fit_rectangles

PROFILE_BINS = 32
#: The `FlightTraits` column that holds `PlotProfiles.get_means` of the health index.
PROFILES_COLUMN = "health_profiles"
#: Neighbours are sought up to this many plot widths to each side.
_NEIGHBOR_RADIUS = 6
_MIN_NEIGHBOR_COUNT = 3
#: A plot with a lower health index in its best bins shows no contrast with an alley.
_MIN_CROP_INDEX = 0.15
#: A bin is bare under this fraction of its plot's best bins, and alley if that holds in
#: `_MIN_BARE_SHARE` of the neighbours.
_BARE_RATIO, _MIN_BARE_SHARE = 0.5, 0.75
_MAX_ALLEY_FRACTION = 0.55
#: By side. More bare strips inside the typical plot than this are the gaps between its rows.
_MAX_INNER_STRIPS = (1, 0)
#: By side. Narrow paths along the plots are near the limit of detection, and excluding them from
#: only some plots would distort vigour, so this share of the seen plots must have one.
_MIN_PLOT_SHARE = (0, 0.9)
#: The squared tangent of the angle up to which two plots are parallel.
_MAX_SKEW = 0.01
_BIN_CENTERS = (np.arange(PROFILE_BINS) + 0.5) / PROFILE_BINS


def find_alleys(grid: Grid, outlines: np.ndarray, profiles: np.ndarray) -> np.ndarray:
    """Return the alley strips over each of `outlines`, or None, in pixels of `grid`.

    `profiles` are the health index as (plots, side, bins), all NaN for a plot that was not seen.
    """
    corners, sides = fit_rectangles(grid, outlines)
    strips = np.full(len(outlines), None, object)
    observed_count = (~np.isnan(profiles)).any(axis=(1, 2)).sum()
    for side in range(2):
        is_alley = _find_alley_bins(corners, sides, side, profiles[:, side].astype(np.float32))
        plot_indices, starts, stops = _find_runs(is_alley)
        if is_alley.any(axis=1).sum() <= _MIN_PLOT_SHARE[side] * observed_count:
            continue
        is_inner = (starts > 0) & (stops < PROFILE_BINS)
        inner_counts = np.bincount(plot_indices[is_inner], minlength=len(outlines))
        if np.median(inner_counts[np.unique(plot_indices)]) > _MAX_INNER_STRIPS[side]:
            continue
        is_kept = is_alley.mean(axis=1)[plot_indices] <= _MAX_ALLEY_FRACTION
        is_kept &= inner_counts[plot_indices] * is_inner <= _MAX_INNER_STRIPS[side]
        # One more bin at each end holds the pixels that mix crop and alley.
        plot_indices, spans = (
            plot_indices[is_kept],
            np.column_stack([starts - 1, stops + 1])[is_kept] / PROFILE_BINS,
        )
        boxes = shapely.polygons(
            corners[plot_indices, None]
            + spans[:, [0, 1, 1, 0], None] * sides[plot_indices, side, None]
            + np.array([-0.01, -0.01, 1.01, 1.01])[:, None] * sides[plot_indices, 1 - side, None]
        )
        for plot_index, box in zip(plot_indices, boxes, strict=True):
            strips[plot_index] = (
                box if strips[plot_index] is None else strips[plot_index].union(box)
            )
    return strips


def _find_alley_bins(
    corners: np.ndarray, sides: np.ndarray, side: int, profiles: np.ndarray
) -> np.ndarray:
    """Return a (plots, bins) mask along `side` of where the neighbours' aligned bins are bare."""
    crop_index = compute_row_quantiles(profiles, np.array([0.8]))
    is_bare = _fill_empty_bins(profiles) < _BARE_RATIO * crop_index
    voters = np.flatnonzero(crop_index >= _MIN_CROP_INDEX)
    if len(voters) <= _MIN_NEIGHBOR_COUNT:
        return np.zeros(profiles.shape, bool)
    centers, to_frame = corners + sides.sum(axis=1) / 2, np.linalg.pinv(sides)
    tree, plot_indices = KDTree(centers[voters]), np.arange(len(centers))
    vote_count, bare_count = np.zeros((2, *profiles.shape), np.int8)
    for direction in (-1, 1):
        previous = plot_indices
        for distance in range(1, _NEIGHBOR_RADIUS + 1):
            neighbors = voters[tree.query(centers + direction * distance * sides[:, 1 - side])[1]]
            # This plot's corner and sides, in the neighbour's frame.
            offset = np.einsum("pi,pij->pj", corners - corners[neighbors], to_frame[neighbors])
            axes = sides @ to_frame[neighbors]
            skew = abs(axes[:, 0, 1] * axes[:, 1, 0])
            is_valid = skew < _MAX_SKEW * abs(axes[:, 0, 0] * axes[:, 1, 1])
            is_valid &= (neighbors != previous) & (neighbors != plot_indices)
            origin = offset[:, side] + axes[:, 1 - side, side] / 2
            position = origin[:, None] + axes[:, side, side, None] * _BIN_CENTERS
            # A bin just past the neighbour's end takes its last bin, as grids are seldom exact.
            votes = is_valid[:, None] & (abs(position - 0.5) < 0.6)
            bins = (position * PROFILE_BINS).clip(0, PROFILE_BINS - 1).astype(int)
            vote_count += votes
            bare_count += votes & is_bare[neighbors[:, None], bins]
            previous = neighbors
    return (vote_count >= _MIN_NEIGHBOR_COUNT) & (bare_count >= _MIN_BARE_SHARE * vote_count)


def _fill_empty_bins(profiles: np.ndarray) -> np.ndarray:
    """Bins narrower than a pixel may be NaN; each takes the value before it, or else the first."""
    is_known = ~np.isnan(profiles)
    indices = np.where(is_known, np.arange(PROFILE_BINS), is_known.argmax(axis=1)[:, None])
    return np.take_along_axis(profiles, np.maximum.accumulate(indices, axis=1), axis=1)


def _find_runs(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the row, start and stop of each run of True."""
    changes = np.diff(mask.astype(np.int8), prepend=0, append=0)
    rows, starts = np.nonzero(changes > 0)
    return rows, starts, np.nonzero(changes < 0)[1]
