"""Partitions a field's cells into distinct zones, and selects scouting points in them."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from .field_cells import FieldCells

#: Neighbouring zones differ by at least this much health index, which is 0.035 of NDVI.
MIN_ZONE_DIFFERENCE = 0.05
#: They also differ by this many standard deviations of the smoothed noise.
_MIN_DIFFERENCE_NOISE_SIGMAS = 4
#: The minimum size of a patch, as a fraction of the field's valid cells.
_MIN_PATCH_FRACTION = 0.005
_HISTOGRAM_BIN_COUNT = 200


@dataclass(frozen=True)
class ScoutingPoint:
    """The cell that represents one connected patch of a zone."""

    row: int
    column: int
    zone: int
    cell_count: int
    health_index: float


class Zoning:
    def __init__(self, cells: FieldCells, max_zone_count: int) -> None:
        self._cells, self._valid_mask = cells, ~np.isnan(cells.health_index)
        sigma = cells.smoothing_scale_m / np.array(cells.cell_size_m)
        weight = ndimage.gaussian_filter(self._valid_mask.astype(float), sigma, mode="constant")
        weighted_sum = ndimage.gaussian_filter(
            np.nan_to_num(cells.health_index), sigma, mode="constant"
        )
        self._smoothed_index = weighted_sum / np.maximum(weight, 1e-9)
        differences = np.concatenate(
            [np.diff(cells.health_index, axis=axis).ravel() for axis in (0, 1)]
        )
        differences = abs(differences[~np.isnan(differences)])
        noise = 1.05 * np.median(differences) if len(differences) else 0
        min_difference = max(
            MIN_ZONE_DIFFERENCE,
            _MIN_DIFFERENCE_NOISE_SIGMAS * noise / math.sqrt(4 * math.pi * sigma.prod()),
        )
        #: Each cell's zone, from 1 for the weakest, or 0 where it has no data.
        self.labels = (~cells.nodata_mask).astype(np.uint8)
        valid_values = self._smoothed_index[self._valid_mask]
        for breaks in reversed(compute_natural_breaks(valid_values, max_zone_count)):
            labels = self._remove_small_patches(np.digitize(self._smoothed_index, breaks) + 1)
            means = [
                _compute_zone_means(values, labels * self._valid_mask)
                for values in (self._smoothed_index, cells.health_index)
            ]
            if labels.max() > 1 and np.diff(means).min() >= min_difference:
                self.labels = labels
                break
        #: Each zone's mean index.
        self.means = _compute_zone_means(cells.health_index, self.labels * self._valid_mask)

    def find_scouting_points(self, zone: int, weakest: bool) -> list[ScoutingPoint]:
        """For each patch, a cell well inside it: its weakest, or else its most typical."""
        patches, _ = ndimage.label((self.labels == zone) & self._valid_mask)
        edge_distances, points = self._compute_edge_distances(patches > 0), []
        for patch_label, slices in enumerate(ndimage.find_objects(patches), 1):
            patch_mask = patches[slices] == patch_label
            mean = self._cells.health_index[slices][patch_mask].mean()
            edge_distance = edge_distances[slices] * patch_mask
            smoothed = self._smoothed_index[slices]
            cost = smoothed if weakest else abs(smoothed - mean)
            cost = np.where(edge_distance >= edge_distance.max() / 2, cost, np.inf)
            row, column = np.unravel_index(cost.argmin(), patch_mask.shape)
            position = int(row + slices[0].start), int(column + slices[1].start)
            points.append(ScoutingPoint(*position, zone, int(patch_mask.sum()), float(mean)))
        return points

    def _compute_edge_distances(self, mask: np.ndarray) -> np.ndarray:
        return ndimage.distance_transform_edt(np.pad(mask, 1), self._cells.cell_size_m)[1:-1, 1:-1]

    def _remove_small_patches(self, classes: np.ndarray) -> np.ndarray:
        """Also removes the thin transition bands that smoothing creates at a sharp border."""
        cells, labels = self._cells, np.zeros(classes.shape, np.uint8)
        radius_m = cells.smoothing_scale_m * 1.001
        for value in np.unique(classes[self._valid_mask]):
            class_mask = (classes == value) & self._valid_mask
            if not (core := self._compute_edge_distances(class_mask) > radius_m).any():
                continue
            class_mask &= ndimage.distance_transform_edt(~core, cells.cell_size_m) <= 1.5 * radius_m
            patches, _ = ndimage.label(class_mask)
            min_cell_count = _MIN_PATCH_FRACTION * self._valid_mask.sum()
            class_mask &= (np.bincount(patches.ravel()) >= min_cell_count)[patches]
            if class_mask.any():
                labels[class_mask] = labels.max() + 1
        if not labels.any():
            return labels
        nearest = ndimage.distance_transform_edt(
            labels == 0, cells.cell_size_m, return_distances=False, return_indices=True
        )
        return labels[tuple(nearest)] * ~cells.nodata_mask


def _compute_zone_means(values: np.ndarray, labels: np.ndarray) -> np.ndarray:
    is_labeled = labels > 0
    return (
        np.bincount(labels[is_labeled], values[is_labeled])[1:]
        / np.bincount(labels[is_labeled])[1:]
    )


def compute_natural_breaks(values: np.ndarray, max_class_count: int) -> list[np.ndarray]:
    """Jenks breaks of a histogram, for 2 to `max_class_count` classes."""
    if np.ptp(values) < MIN_ZONE_DIFFERENCE:
        return []
    counts, edges = np.histogram(values, _HISTOGRAM_BIN_COUNT)
    cumulative_count, cumulative_sum = (
        np.r_[0, part.cumsum()] for part in (counts, counts * edges[:-1])
    )
    class_size = cumulative_count - cumulative_count[:, None]
    # The explained sum of squares of a class from one bin edge to another.
    gain = np.where(
        class_size > 0,
        (cumulative_sum - cumulative_sum[:, None]) ** 2 / np.maximum(class_size, 1),
        -np.inf,
    )
    best_gain, starts, breaks = gain[0], [], []
    for _ in range(max_class_count - 1):
        candidate_gains = best_gain[:, None] + gain
        best_gain = candidate_gains.max(axis=0)
        starts.append(candidate_gains.argmax(axis=0))
        cuts = [_HISTOGRAM_BIN_COUNT]
        for start in starts[::-1]:
            cuts.append(start[cuts[-1]])
        breaks.append(edges[cuts[:0:-1]])
    return breaks
