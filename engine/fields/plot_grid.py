"""Builds a trial's plot outlines from its four corners."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import geopandas as gpd
import numpy as np
import pyproj
import shapely

from ..core import Grid, PlotSightError, normalize_crs
from ..inputs import MAX_PLOTS

#: A longer side means that the corners are not in the units of their CRS.
_MAX_SIDE_M = 20_000
_MIN_SIDE_M = 0.01
#: By option name, the field of `PlotGridSpec`.
_OPTION_FIELDS = {
    "corners": "corners",
    "crs": "crs",
    "rows": "row_count",
    "ranges": "range_count",
    "row_alley": "row_alley_m",
    "range_alley": "range_alley_m",
    "buffer": "buffer_m",
    "serpentine": "serpentine",
    "along": "numbering_axis",
    "first": "first_plot_number",
    "hundreds": "number_by_hundreds",
}


@dataclass(frozen=True)
class PlotGridSpec:
    """Plot 1 lies in the first corner, and the first range runs from there to the second."""

    corners: Sequence[tuple[float, float]]
    #: Empty for local metres.
    crs: str
    #: The number of plots in each range.
    row_count: int
    range_count: int
    row_alley_m: float = 0
    range_alley_m: float = 0
    buffer_m: float = 0
    serpentine: bool = False
    #: "ranges" or "rows": the lines along which plot numbers are consecutive.
    numbering_axis: str = "ranges"
    first_plot_number: int = 1
    #: Each line along `numbering_axis` starts a new hundred.
    number_by_hundreds: bool = False

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Build it from the options of ``plotsight grid``, which a preview request has too."""
        return cls(**{name: options[key] for key, name in _OPTION_FIELDS.items() if key in options})


@dataclass(frozen=True)
class PlotGrid:
    #: In the order of their numbers.
    plots: gpd.GeoDataFrame
    #: The mean plot's sides in metres, along its range and along its row.
    plot_size_m: tuple[float, float]


def build_plot_grid(spec: PlotGridSpec) -> PlotGrid:
    _validate_spec(spec)
    frame, corners = _build_reference_grid(spec), np.array(spec.corners, float)
    metric_frame = frame.build_metric_frame(tuple(corners[0]))
    corners = frame.transform_points(metric_frame, corners)
    origin = corners[0]
    first, second, third, fourth = _order_corners(corners - origin)
    row_edges = _compute_strip_edges(
        (first, second), (fourth, third), spec.row_count, spec.row_alley_m, spec.buffer_m
    )
    range_edges = _compute_strip_edges(
        (first, fourth), (second, third), spec.range_count, spec.range_alley_m, spec.buffer_m
    )
    range_indices, row_indices, numbers = _number_plots(spec)
    intersections = np.cross(
        row_edges[row_indices][:, [0, 1, 1, 0]], range_edges[range_indices][:, [0, 0, 1, 1]]
    )
    points = intersections[..., :2] / intersections[..., 2:]
    size_m = []
    for side, direction in (
        (points[:, [1, 2]] - points[:, [0, 3]], second),
        (points[:, [3, 2]] - points[:, [0, 1]], fourth),
    ):
        if not (side @ direction > _MIN_SIDE_M * np.hypot(*direction)).all():
            raise PlotSightError(
                "grid_gaps_too_wide",
                "The alleys and the buffer leave no room for {row_count} rows by {range_count} "
                "ranges on {width_m:.1f} by {length_m:.1f} m. Make them smaller, or check which "
                "side has the rows.",
                row_count=spec.row_count,
                range_count=spec.range_count,
                width_m=np.hypot(*second),
                length_m=np.hypot(*fourth),
            )
        size_m.append(float(np.linalg.norm(side, axis=2).mean()))
    shapes = shapely.orient_polygons(
        metric_frame.transform_shapes(frame, shapely.polygons(points + origin))
    )
    columns = {"plot_id": numbers.astype(str), "range": range_indices + 1, "row": row_indices + 1}
    crs = pyproj.CRS(spec.crs) if spec.crs else None
    return PlotGrid(gpd.GeoDataFrame(columns, geometry=shapes, crs=crs), (size_m[0], size_m[1]))


def _validate_spec(spec: PlotGridSpec) -> None:
    if min(spec.row_count, spec.range_count) < 1 or spec.row_count * spec.range_count > MAX_PLOTS:
        raise PlotSightError(
            "grid_size_out_of_range",
            "{row_count} rows by {range_count} ranges is not a valid grid. Give 1 to "
            "{max_count} plots.",
            row_count=spec.row_count,
            range_count=spec.range_count,
            max_count=MAX_PLOTS,
        )
    if not all(
        0 <= gap < math.inf for gap in (spec.row_alley_m, spec.range_alley_m, spec.buffer_m)
    ):
        raise PlotSightError(
            "grid_gap_invalid", "Alleys and the buffer are distances. Give 0 or more metres."
        )
    if not 0 <= spec.first_plot_number < 10**15:
        raise PlotSightError(
            "grid_first_number_invalid",
            "{number} is not a valid plot number. Give a non-negative number of up to 15 digits.",
            number=spec.first_plot_number,
        )
    if np.shape(spec.corners) != (4, 2) or not np.isfinite(spec.corners).all():
        raise PlotSightError(
            "grid_corners_incomplete", "A grid needs four corners. Give x and y of each."
        )


def _build_reference_grid(spec: PlotGridSpec) -> Grid:
    try:
        crs = pyproj.CRS(spec.crs) if spec.crs else None
    except pyproj.exceptions.CRSError as error:
        raise PlotSightError(
            "grid_crs_invalid",
            "{crs}: is not a coordinate system. Give a code such as EPSG:32633, or WKT.",
            crs=spec.crs[:60],
        ) from error
    if crs and crs.is_geographic and (np.abs(spec.corners) > (360, 90)).any():
        raise PlotSightError(
            "grid_corners_not_degrees",
            "The corners are not degrees of {crs}. Give longitude before latitude, or the "
            "coordinate system that they are in.",
            crs=crs.name,
        )
    return Grid(normalize_crs(crs.to_wkt() if crs else None))


def _order_corners(corners: np.ndarray) -> np.ndarray:
    """Return the corners as a convex ring, swapping the last two if necessary."""
    for ring in (corners, corners[[0, 1, 3, 2]]):
        sides = np.roll(ring, -1, axis=0) - ring
        lengths = np.hypot(*sides.T)
        if lengths.max() > _MAX_SIDE_M:
            raise PlotSightError(
                "grid_corners_too_far_apart",
                "The corners are over {max_distance_km} km apart. Check them and their coordinate "
                "system.",
                max_distance_km=_MAX_SIDE_M // 1000,
            )
        cross_products = np.linalg.det(np.stack([sides, np.roll(sides, -1, axis=0)], axis=1))
        threshold = 0.05 * lengths * np.roll(lengths, -1)
        if (cross_products > threshold).all() or (cross_products < -threshold).all():
            return ring
    raise PlotSightError(
        "grid_corners_not_convex",
        "The corners do not go around a trial. Start at the first plot, go along the first "
        "range, and then on around the trial.",
    )


def _compute_strip_edges(
    near_side: tuple[np.ndarray, np.ndarray],
    far_side: tuple[np.ndarray, np.ndarray],
    strip_count: int,
    alley_m: float,
    buffer_m: float,
) -> np.ndarray:
    """The two edges of each strip between two opposite sides, as lines ax + by + c = 0."""
    endpoints = []
    across = np.mean(far_side, axis=0) - np.mean(near_side, axis=0)
    for start, end in (near_side, far_side):
        # An alley's width is perpendicular to its edges, also if the trial is skewed.
        alley_fraction = alley_m * np.hypot(*across) / abs(np.linalg.det([end - start, across]))
        alley_centers = (
            np.arange(strip_count + 1) * (1 + alley_fraction) / strip_count - alley_fraction / 2
        ).clip(0, 1)
        endpoints.append(
            np.column_stack(
                [start + alley_centers[:, None] * (end - start), np.ones(strip_count + 1)]
            )
        )
    lines = np.cross(endpoints[0], endpoints[1])
    lines /= (np.hypot(*lines.T[:2]) * np.sign(lines[:, :2] @ (near_side[1] - near_side[0])))[
        :, None
    ]
    inset = np.zeros((strip_count + 1, 3))
    inset[:, 2] = buffer_m
    inset[1:-1, 2] += alley_m / 2
    return np.stack([(lines - inset)[:-1], (lines + inset)[1:]], axis=1)


def _number_plots(spec: PlotGridSpec) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each plot's zero-based range index and row index, and its number."""
    line_length = spec.row_count if spec.numbering_axis == "ranges" else spec.range_count
    line_index, sequence_index = np.divmod(
        np.arange(spec.row_count * spec.range_count), line_length
    )
    position_index = np.where(
        spec.serpentine & (line_index % 2 == 1), line_length - 1 - sequence_index, sequence_index
    )
    numbers = spec.first_plot_number + sequence_index + line_index * line_length
    if spec.number_by_hundreds:
        line_increment = max(100, 10 ** len(str(line_length)))
        numbers = (
            spec.first_plot_number
            + sequence_index
            + (line_index + (spec.first_plot_number < line_increment)) * line_increment
        )
    return (
        (line_index, position_index, numbers)
        if spec.numbering_axis == "ranges"
        else (position_index, line_index, numbers)
    )
