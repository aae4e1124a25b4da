"""Computes the zones and the scouting points of each field of a run."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely

from ..core import Grid, Message, PlotSightError, Progress, format_truncated_list
from ..results import Results, load_stored_plots
from .field_cells import FieldCells, read_field_cells
from .polygonization import polygonize_labels
from .zone_flights import FlightHealthMap, select_zone_flights
from .zoning import ScoutingPoint, Zoning

ZONE_LEVEL_NAMES = {
    1: ("uniform",),
    2: ("low", "high"),
    3: ("low", "medium", "high"),
    4: ("lowest", "low", "high", "highest"),
    5: ("lowest", "low", "medium", "high", "highest"),
}
ZONE_COLUMNS = ("plot_id", "date", "zone", "level", "hectares", "share", "health_index", "flags")
SCOUTING_POINT_COLUMNS = ("plot_id", "point", "purpose", "date", "zone", "patch_ha", "health_index")
_MIN_FIELD_AREA_M2, _MIN_CELLS = 100, 25
#: Where even the best zone is under this index, the field is soil or stubble.
_BARE_SOIL_THRESHOLD = 0.1
_MAX_WEAK_POINTS = 5
_GDAL_CACHE_BYTES = 64 * 2**20
_FLAG_WARNINGS: dict[str, Callable[[str], Message]] = {
    "no_cloud_mask": lambda ids: Message(
        "zones_without_cloud_mask",
        "These fields have no cloud mask, so haze or a cloud's shadow may be mistaken for weak "
        "crop: {plot_ids}.",
        plot_ids=ids,
    ),
    "health_index_estimated": lambda ids: Message(
        "zones_without_nir",
        "These fields were flown without NIR, so shadows and seams may be mistaken for weak crop: "
        "{plot_ids}.",
        plot_ids=ids,
    ),
    "ripening": lambda ids: Message(
        "zones_while_ripening",
        "These fields are ripening, so a weak zone may only be ripening earlier: {plot_ids}.",
        plot_ids=ids,
    ),
    "fading_cause_unknown": lambda ids: Message(
        "zones_after_fading",
        "These fields have faded, so a weak zone may only be ripening earlier: {plot_ids}.",
        plot_ids=ids,
    ),
}
_Row = dict[str, Any]


@dataclass(frozen=True)
class _Field:
    #: In `frame`.
    outline: shapely.Geometry
    frame: Grid
    hectares: float


def compute_zones(
    results: Results, date: str | None, max_zone_count: int, progress: Progress
) -> tuple[gpd.GeoDataFrame, gpd.GeoDataFrame]:
    """Return the zones, which partition each field, and the scouting points.

    Args:
        date: The ISO date of the flight to use; by default, `select_zone_flights` chooses.
        max_zone_count: The maximum number of zones per field.
    """
    flights, plots = select_zone_flights(results, date), load_stored_plots(results)
    flights = flights.reindex(plots.ids).reset_index(drop=True)
    metric_frame = plots.metric_frame
    areas = np.nan_to_num(shapely.area(plots.metric_outlines))
    if areas.max() < _MIN_FIELD_AREA_M2:
        raise PlotSightError(
            "plots_too_small_for_zones",
            "{path}: its plots are under {min_area_m2} m², too small for zones. Run on whole "
            "fields, or on the image's footprint.",
            path=results.directory,
            min_area_m2=_MIN_FIELD_AREA_M2,
        )
    zones: dict[int, list[_Row]] = {}
    points: dict[int, list[_Row]] = {}
    for flight_date, plot_indices in flights[areas > 0].groupby("date").groups.items():
        with rasterio.Env(GDAL_CACHEMAX=_GDAL_CACHE_BYTES), ExitStack() as stack:
            flight = FlightHealthMap(results, str(flight_date), plots, stack)
            outlines = plots.frame.transform_shapes(flight.grid, plots.outlines[plot_indices])
            for plot_index, outline in zip(plot_indices, outlines, strict=True):
                if len(zones) % (len(areas) // 200 + 1) == 0:
                    progress.update(
                        len(zones) / len(areas), Message("finding_zones", "Finding zones")
                    )
                field = _Field(plots.outlines[plot_index], plots.frame, areas[plot_index] / 1e4)
                cells = read_field_cells(
                    flight.dataset, flight.grid, outline, metric_frame, flight.unmasked_layer
                )
                is_outside_map = not outline.intersects(flight.grid.outline)
                field_rows = _partition_field(
                    field, cells, max_zone_count, "not_seen" if is_outside_map else "too_small"
                )
                flags = ";".join(
                    flights["flags"][plot_index] + ["no_cloud_mask"] * flight.lacks_cloud_mask
                )
                common_columns = {
                    "plot_id": plots.ids[plot_index],
                    "date": flight_date,
                    "flags": flags,
                }
                zones[plot_index], points[plot_index] = (
                    [common_columns | row for row in rows] for rows in field_rows
                )
    crs = results.plots.crs
    zone_table, point_table = (
        _build_layer_table(zones, ZONE_COLUMNS, crs),
        _build_layer_table(points, SCOUTING_POINT_COLUMNS, crs),
    )
    for flag, build_warning in _FLAG_WARNINGS.items():
        if len(ids := zone_table["plot_id"][zone_table["flags"].str.contains(flag)].unique()):
            progress.warning(build_warning(format_truncated_list(ids)))
    return zone_table, point_table


def _build_layer_table(
    rows: dict[int, list[_Row]], columns: tuple[str, ...], crs: Any
) -> gpd.GeoDataFrame:
    ordered_rows = [row for plot_index in sorted(rows) for row in rows[plot_index]]
    table = pd.DataFrame(ordered_rows, columns=[*columns, "geometry"])
    table = table.astype({"zone": "Int32", "health_index": float}).round({"health_index": 3})
    return gpd.GeoDataFrame(table.round(6), crs=crs)


def _partition_field(
    field: _Field, cells: FieldCells | None, max_zone_count: int, fallback_level: str
) -> tuple[list[_Row], list[_Row]]:
    if cells is None or field.hectares < _MIN_FIELD_AREA_M2 / 1e4:
        return [_build_zone_row(field, field.outline, fallback_level)], []
    if (~np.isnan(cells.health_index)).sum() < _MIN_CELLS:
        is_mostly_nodata = cells.nodata_mask.mean() > 0.5
        return [
            _build_zone_row(field, field.outline, "not_seen" if is_mostly_nodata else "too_small")
        ], []
    zoning = Zoning(cells, max_zone_count)
    if is_bare := zoning.means[-1] < _BARE_SOIL_THRESHOLD:
        zoning = Zoning(cells, 1)
    shapes = {
        label: _clip_to_outline(
            cells.grid.transform_shapes(field.frame, np.array([shape]))[0], field.outline
        )
        for label, shape in polygonize_labels(zoning.labels).items()
    }
    levels = ("bare",) if is_bare else ZONE_LEVEL_NAMES[len(zoning.means)]
    zones: list[_Row] = [
        _build_zone_row(field, shapes[zone], level)
        | {"zone": None if is_bare else zone, "health_index": mean}
        for zone, (level, mean) in enumerate(zip(levels, zoning.means, strict=True), 1)
    ]
    (covered,) = cells.grid.transform_shapes(field.frame, np.array([cells.grid.outline]))
    nodata_shape = shapely.union(
        field.outline.difference(covered), shapes.get(0, shapely.Polygon())
    )
    if nodata_shape.area > 1e-6 * field.outline.area:
        zones.append(
            _build_zone_row(field, _clip_to_outline(nodata_shape, field.outline), "not_seen")
        )
    total = sum(zone["share"] for zone in zones)  # differs from 1 only by reprojection error
    for zone in zones:
        zone.update(share=zone["share"] / total, hectares=zone["hectares"] / total)
    return zones, [] if is_bare else _select_scouting_points(field, cells, zoning, shapes)


def _clip_to_outline(shape: shapely.Geometry, outline: shapely.Geometry) -> shapely.MultiPolygon:
    shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    parts = shapely.get_parts(shape.intersection(outline))
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))


def _build_zone_row(field: _Field, shape: shapely.Geometry, level: str) -> _Row:
    fraction = shape.area / field.outline.area
    geometry = shapely.MultiPolygon(list(shapely.get_parts(shape)))
    return {
        "level": level,
        "share": fraction,
        "hectares": fraction * field.hectares,
        "geometry": geometry,
    }


def _select_scouting_points(
    field: _Field, cells: FieldCells, zoning: Zoning, shapes: dict[int, shapely.Geometry]
) -> list[_Row]:
    """The weak patches with the largest total deficit, then a reference in the best zone."""
    best_zone, field_mean = len(zoning.means), np.nanmean(cells.health_index)
    weak_points = [
        candidate
        for zone in range(1, best_zone)
        if zone <= best_zone / 2
        for candidate in zoning.find_scouting_points(zone, weakest=True)
        if candidate.cell_count >= 4 and candidate.health_index < field_mean
    ]
    weak_points.sort(
        key=lambda candidate: candidate.cell_count * (candidate.health_index - field_mean)
    )
    reference = max(
        zoning.find_scouting_points(best_zone, weakest=False),
        key=lambda candidate: candidate.cell_count,
    )

    def build_point_row(number: int, candidate: ScoutingPoint) -> _Row:
        center = np.array([shapely.Point(candidate.column + 0.5, candidate.row + 0.5)])
        (point,) = cells.grid.transform_shapes(field.frame, center)
        patch = min(shapely.get_parts(shapes[candidate.zone]), key=point.distance)
        return {
            "point": number,
            "purpose": "reference" if candidate is reference else "weak",
            "zone": candidate.zone,
            "patch_ha": patch.area / field.outline.area * field.hectares,
            "health_index": candidate.health_index,
            "geometry": point if patch.contains(point) else patch.point_on_surface(),
        }

    return [
        build_point_row(number, candidate)
        for number, candidate in enumerate([*weak_points[:_MAX_WEAK_POINTS], reference], 1)
    ]
