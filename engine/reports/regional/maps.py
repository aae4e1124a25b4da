"""Renders the maps of a regional report."""

import numpy as np
import pandas as pd
import shapely

from ...core import clip_shapes, is_georeferenced_crs
from ..common.map_figures import MapFigure
from .fields import (
    STATUS_ASSESSED,
    STATUS_BARE,
    STATUS_CLOUDED,
    STATUS_NO_HEALTH,
    STATUS_TOO_SMALL,
    STATUS_UNRELIABLE,
)
from .overlay import make_valid_polygons
from .region import STATE_VISIT, STATE_WEAK, RegionSummary

_OTHER_STATE_LABEL = "Not assessed, other"
_STATE_LABELS = {
    STATE_VISIT: "Needs a visit",
    STATE_WEAK: "Weak vigour",
    STATUS_ASSESSED: "No finding",
    STATUS_BARE: "Bare",
    STATUS_CLOUDED: "Cloud or no data",
    **dict.fromkeys((STATUS_TOO_SMALL, STATUS_UNRELIABLE, STATUS_NO_HEALTH), _OTHER_STATE_LABEL),
}
_STATE_COLORS = ("#b2182b", "#f0c442", "#7fcdbb", "#c9b18f", "#dcdcdc", "#77709e")
_MAX_DISTRICT_LABELS = 25
#: The minimum drawn size of a field, as a fraction of the map's longest side.
_MIN_FIELD_SIZE_FRACTION, _MIN_VISIT_FIELD_SIZE_FRACTION = 1 / 500, 1 / 200
#: The minimum drawn size of a district, as a fraction of the map's longest side.
_MIN_DISTRICT_SIZE_FRACTION = 1 / 40
#: Fields at fewer distinct locations, such as distant trials, get larger markers.
_SPARSE_LOCATION_COUNT = 30


def render_field_map(region: RegionSummary) -> str:
    shapes, states = region.fields["shape"].to_numpy(), region.fields["state"]
    longest_side = _get_longest_side(shapely.total_bounds(shapes))
    needs_visit = (states == STATE_VISIT).to_numpy()
    bounds = _pad_bounds(shapely.total_bounds(shapes))
    min_sizes = longest_side * np.where(
        needs_visit, _MIN_VISIT_FIELD_SIZE_FRACTION, _MIN_FIELD_SIZE_FRACTION
    )
    locations = np.unique(
        shapely.bounds(shapes)[:, :2] // (longest_side * _MIN_DISTRICT_SIZE_FRACTION), axis=0
    )
    shapes = _replace_small_shapes_with_markers(
        shapes, min_sizes * (4 if len(locations) < _SPARSE_LOCATION_COUNT else 1)
    )
    district_renderer = DistrictMapRenderer(region, bounds)
    figure = MapFigure(_convert_bounds_to_polygons(bounds), width=9.6, max_height=6.5)
    colors = dict(zip(dict.fromkeys(_STATE_LABELS.values()), _STATE_COLORS, strict=True))
    order = np.argsort(needs_visit, kind="stable")
    figure.draw_classes(shapes[order], states.map(_STATE_LABELS).to_numpy()[order], colors)
    return district_renderer.render_with_borders(figure)


class DistrictMapRenderer:
    """Draws the districts within `bounds`, which default to those of the districts with fields."""

    def __init__(self, region: RegionSummary, bounds: np.ndarray | None = None) -> None:
        names = region.districts.outlines.index
        if bounds is None:
            has_fields = region.totals.districts["field_ha"].to_numpy()[: len(names)] > 0
            bounds = _pad_bounds(shapely.total_bounds(region.borders[has_fields]))
        self._bounds, longest_side = bounds, _get_longest_side(bounds)
        self._north_degrees = 0 if is_georeferenced_crs(region.sources.crs) else None
        shapes = make_valid_polygons(
            shapely.simplify(clip_shapes(region.borders, tuple(bounds)), longest_side / 1500)
        )
        is_visible = shapely.area(shapes) > 0
        self._shapes, self._names = shapes[is_visible], names[is_visible]
        is_mostly_clipped = (
            shapely.area(self._shapes) < shapely.area(region.borders[is_visible]) / 2
        )
        self._is_labeled = ~is_mostly_clipped | (
            shapely.area(self._shapes) > (longest_side / 6) ** 2
        )

    def render_choropleth(
        self, values: pd.Series, label: str, colormap_name: str, limits: tuple[float, float]
    ) -> str:
        """Return the data URI of a map of `values`, which are indexed by district name."""
        figure = MapFigure(_convert_bounds_to_polygons(self._bounds), max_height=3.6)
        low, high = limits
        district_values = values.reindex(self._names).to_numpy(float)
        shapes = _replace_small_shapes_with_markers(
            self._shapes,
            np.full(
                len(district_values), _MIN_DISTRICT_SIZE_FRACTION * _get_longest_side(self._bounds)
            ),
        )
        # Draw markers last, and in reverse order, so that the topmost is the one that is labelled.
        order = np.lexsort((-np.arange(len(district_values)), shapes != self._shapes))
        figure.draw_values(
            shapes[order],
            district_values[order],
            label,
            colormap_name,
            (low, max(high, low + 0.01)),
        )
        return self.render_with_borders(figure)

    def render_with_borders(self, figure: MapFigure) -> str:
        if len(self._shapes):
            figure.draw_outlines(self._shapes, "#333333")
        if self._is_labeled.sum() <= _MAX_DISTRICT_LABELS:
            figure.draw_labels(
                self._shapes[self._is_labeled], self._names[self._is_labeled].tolist()
            )
        figure.draw_scale_bar(self._north_degrees)
        return figure.to_data_uri()


def _replace_small_shapes_with_markers(shapes: np.ndarray, min_sizes: np.ndarray) -> np.ndarray:
    """Replace each shape that is too small to see by a circle whose diameter is in `min_sizes`."""
    shapes, is_small = shapes.copy(), shapely.area(shapes) < (min_sizes / 2) ** 2
    shapes[is_small] = shapely.buffer(
        shapely.centroid(shapes[is_small]), min_sizes[is_small] / 2, quad_segs=3
    )
    return shapes


def _pad_bounds(bounds: np.ndarray) -> np.ndarray:
    """Add a margin to `bounds`, and widen them to fit the scale bar and the north arrow."""
    center, half_size = (bounds[:2] + bounds[2:]) / 2, (bounds[2:] - bounds[:2]) / 2
    half_size = np.maximum(half_size, (0.7 * half_size[1], 0)) + 0.04 * _get_longest_side(bounds)
    return np.concatenate([center - half_size, center + half_size])


def _get_longest_side(bounds: np.ndarray) -> float:
    return max(bounds[2:] - bounds[:2])


def _convert_bounds_to_polygons(bounds: np.ndarray) -> np.ndarray:
    return np.array([shapely.box(*bounds)])
