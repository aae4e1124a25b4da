"""Crop height: the DSM's elevation at fixed sample points in each plot, minus the ground's.

The ground can be fitted only after the last tile, so the elevations are stored until then. A fixed
point count per plot bounds that memory at any DSM resolution.
"""

from dataclasses import dataclass

import numpy as np
import shapely

from ..core import Grid, Message, Patch, Symptom, compute_row_quantiles, divide_or_nan, is_plant
from ..imagery import Layer
from .ground_model import GroundSurface
from .tiles import HALO_PIXELS, Tile

#: A height profile holds these quantiles of a plot's heights.
PROFILE_QUANTILES = (np.arange(50) + 0.5) / 50
_POINTS_PER_PLOT = 512
_MIN_POINT_COUNT = 25
_SOIL_MARGIN_M, _SOIL_SPACING_M, _MAX_SOIL_POINTS = 4.0, 0.25, 1_000_000
#: Keeps lattice points off the edges of pixels, which tend to lie on round coordinates.
_LATTICE_PHASE = 0.37
#: A soil point needs bare soil within this radius, as a DSM does not resolve smaller gaps.
_BARE_SOIL_RADIUS_M = 0.15
#: A coarser DSM does not resolve alleys, so its lowest points are not the ground.
_MAX_SOIL_PIXEL_SIZE_M = 1.0
#: A DTM that differs by more than this from the flight's soil has a vertical offset.
_DTM_TOLERANCE_M = 0.15
# The R2 sequence covers a square evenly and, unlike a lattice, cannot line up with crop rows.
_R2_SEQUENCE = (0.5 + np.arange(2**16) / 1.324717957244746 ** np.array([[1], [2]])) % 1


@dataclass(frozen=True)
class HeightSamples:
    """One tile's plot sample points, and its soil points as (x, y, elevation)."""

    point_indices: tuple[np.ndarray, np.ndarray]
    elevations: np.ndarray
    is_canopy: np.ndarray
    soil_points: np.ndarray


class HeightAccumulator:
    """`measure` is thread-safe; call `add` with its results from a single thread."""

    def __init__(self, dsm: Layer, reference: Grid, has_dtm: bool) -> None:
        self._dsm, self._reference, self._has_dtm = dsm, reference, has_dtm
        self._frame = dsm.grid.build_metric_frame()
        outlines = dsm.grid.transform_shapes(self._frame, dsm.outlines)
        self._bounds = np.nan_to_num(shapely.bounds(outlines))
        self._sequence_indices = np.array([_select_sample_points(outline) for outline in outlines])
        soil_bounds = self._bounds + _SOIL_MARGIN_M * np.array([-1, -1, 1, 1])
        boxes = np.where(shapely.is_empty(outlines), outlines, shapely.box(*soil_bounds.T))
        area = min(shapely.area(boxes).sum(), np.ptp(soil_bounds.reshape(-1, 2), axis=0).prod())
        self._spacing = max(_SOIL_SPACING_M, np.sqrt(area / _MAX_SOIL_POINTS))
        self._soil_cells = np.ceil(soil_bounds / self._spacing - _LATTICE_PHASE).astype(int)
        radius = min(_BARE_SOIL_RADIUS_M, 0.7 * HALO_PIXELS * reference.compute_pixel_size_m())
        self._bare_soil_offsets = radius * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
        self._elevations = np.full(self._sequence_indices.shape, np.nan, np.float32)
        self._is_canopy = np.zeros(self._sequence_indices.shape, bool)
        self._soil_points = [np.empty((0, 3))]
        self._extents = shapely.bounds(self._frame.transform_shapes(reference, outlines))
        #: The area to read for each plot, soil margin included, on the reference grid.
        self.read_extents = self._frame.transform_shapes(reference, boxes)

    def measure(
        self, tile: Tile, patches: dict[str, Patch], symptoms: Patch | None
    ) -> HeightSamples:
        def sample_elevations(points: np.ndarray) -> np.ndarray:
            surface = patches["dsm"].sample_points(points, self._frame)
            return (
                surface - patches["dtm"].sample_points(points, self._frame)
                if self._has_dtm
                else surface
            )

        plot_indices = tile.plot_indices[
            _intersects_bounds(self._extents[tile.plot_indices], tile.bounds)
        ]
        points = self._get_sample_points(plot_indices)
        in_tile = np.flatnonzero(self._is_in_tile(tile, points))
        rows, columns = np.divmod(in_tile, _POINTS_PER_PLOT)
        points, soil = points[in_tile], self._build_soil_lattice(tile)
        if symptoms:
            is_canopy = is_plant(symptoms.sample_points(points, self._frame))
            nearby_symptoms = symptoms.sample_points(
                (soil[:, None] + self._bare_soil_offsets).reshape(-1, 2), self._frame
            )
            soil = soil[
                (nearby_symptoms == Symptom.BACKGROUND)
                .reshape(-1, len(self._bare_soil_offsets))
                .all(1)
            ]
        else:  # without a mask, every point is a soil candidate, but too unreliable to shift a DTM
            is_canopy, soil = np.zeros(len(points), bool), soil[:0] if self._has_dtm else soil
        soil = np.column_stack([soil, sample_elevations(soil)])
        point_indices = plot_indices[rows], columns
        return HeightSamples(
            point_indices, sample_elevations(points), is_canopy, soil[~np.isnan(soil[:, 2])]
        )

    def add(self, samples: HeightSamples) -> None:
        self._elevations[samples.point_indices] = samples.elevations
        self._is_canopy[samples.point_indices] = samples.is_canopy
        self._soil_points.append(samples.soil_points)

    def compute_columns(self) -> tuple[dict[str, np.ndarray], list[Message]]:
        """Return the height columns and profiles, and warnings about the ground level."""
        heights, warnings = self._compute_heights()
        is_known = ~np.isnan(heights)
        canopy = np.where(self._is_canopy, heights, np.nan)
        has_too_few_points = is_known.sum(axis=1) < _MIN_POINT_COUNT
        heights[has_too_few_points] = canopy[has_too_few_points] = np.nan
        return {
            "height_p90": compute_row_quantiles(heights, np.array([0.9]))[:, 0],
            "height_mean": divide_or_nan(
                np.nansum(heights, axis=1), (~np.isnan(heights)).sum(axis=1)
            ),
            "height_canopy": divide_or_nan(
                np.nansum(canopy, axis=1), (~np.isnan(canopy)).sum(axis=1)
            ),
            "height_valid_fraction": is_known.mean(axis=1),
            "dsm_pixel_m": np.full(len(heights), self._dsm.pixel_size_m),
            "height_profile": compute_row_quantiles(heights, PROFILE_QUANTILES),
            "canopy_profile": compute_row_quantiles(canopy, PROFILE_QUANTILES),
        }, warnings

    def _compute_heights(self) -> tuple[np.ndarray, list[Message]]:
        name, soil = self._dsm.raster.name, np.vstack(self._soil_points)
        if self._dsm.pixel_size_m > _MAX_SOIL_PIXEL_SIZE_M:
            soil = soil[:0]
        surface, ground = GroundSurface(soil[:, :2], soil[:, 2]), np.empty_like(self._elevations)
        for plot_indices in _split_into_batches(np.arange(len(ground))):
            ground[plot_indices] = surface.interpolate_elevations(
                self._get_sample_points(plot_indices)
            ).reshape(-1, _POINTS_PER_PLOT)
        if not self._has_dtm:
            lacks_ground = (np.isnan(ground) & ~np.isnan(self._elevations)).mean(axis=1) > 0.2
            warning = Message(
                "too_little_bare_soil",
                "{name}: shows too little bare soil near {plot_count} plots to estimate the "
                "ground level, so their height is unknown. Add a dtm.",
                name=name,
                plot_count=lacks_ground.sum(),
            )
            return self._elevations - ground, [warning] * bool(lacks_ground.any())
        shift = 0.0 if np.isnan(ground).all() else float(np.nanmedian(ground))
        if abs(shift) <= _DTM_TOLERANCE_M:
            return self._elevations, []
        heights = self._elevations - np.where(np.isnan(ground), shift, ground)
        # Dry canopy can be classified as soil, so raise the DTM only if a crop stands above it.
        canopy_heights = heights[self._is_canopy & ~np.isnan(heights)]
        if shift < 0 or (
            canopy_heights.size and np.percentile(canopy_heights, 75) > _DTM_TOLERANCE_M
        ):
            return heights, [
                Message(
                    "dtm_shifted_to_soil",
                    "{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm, which was "
                    "moved to match.",
                    name=name,
                    shift_m=shift,
                )
            ]
        return self._elevations, [
            Message(
                "dtm_differs_from_soil",
                "{name}: the apparent bare soil lies {shift_m:+.2f} m from the dtm. If it is soil, "
                "the heights are off by that amount; remove the dtm.",
                name=name,
                shift_m=shift,
            )
        ]

    def _get_sample_points(self, plot_indices: np.ndarray) -> np.ndarray:
        low, high = self._bounds[plot_indices].T.reshape(2, 2, -1, 1)
        return (
            (low + (high - low) * _R2_SEQUENCE.take(self._sequence_indices[plot_indices], 1))
            .reshape(2, -1)
            .T
        )

    def _is_in_tile(self, tile: Tile, points: np.ndarray) -> np.ndarray:
        return tile.contains_points(self._frame.transform_points(self._reference, points))

    def _build_soil_lattice(self, tile: Tile) -> np.ndarray:
        """Return the candidate soil points in `tile`: a regular lattice around its plots."""
        span = self._reference.crop_to_window(tile.core_window).compute_covering_window(self._frame)
        first, last = (np.array(span.toranges())[::-1].T // self._spacing).astype(int)
        is_near_plot = np.zeros(last - first + 1, bool)
        for left, bottom, right, top in (
            self._soil_cells[tile.plot_indices] - np.tile(first, 2)
        ).clip(0):
            is_near_plot[left:right, bottom:top] = True
        points = (np.argwhere(is_near_plot) + first + _LATTICE_PHASE) * self._spacing
        return points[self._is_in_tile(tile, points)]


def _intersects_bounds(boxes: np.ndarray, bounds: tuple[int, int, int, int]) -> np.ndarray:
    return np.all((boxes[:, :2] <= bounds[2:]) & (boxes[:, 2:] >= bounds[:2]), axis=1)


def _split_into_batches(plot_indices: np.ndarray) -> list[np.ndarray]:
    return np.array_split(plot_indices, len(plot_indices) // 1000 + 1)


def _select_sample_points(outline: shapely.Geometry) -> np.ndarray:
    """Return the indices of the first R2 points inside `outline`, when scaled to its bounds."""
    if outline is None or outline.area == 0:
        return np.zeros(_POINTS_PER_PLOT, np.uint16)
    low, high = np.reshape(outline.bounds, (2, 2, 1))
    candidates = _R2_SEQUENCE[:, : int(1.1 * _POINTS_PER_PLOT * (high - low).prod() / outline.area)]
    inside = np.flatnonzero(shapely.contains_xy(outline, *(low + (high - low) * candidates)))
    return np.resize(inside, _POINTS_PER_PLOT).astype(np.uint16)
