"""Polygon overlay: equal-area reprojection, duplicate fields, overlaps and district borders."""

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import shapely
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ...core import Grid

M2_PER_HA = 10_000
#: The district index of any area outside all districts.
OUTSIDE_DISTRICT_INDEX = -1
#: Edges are densified before reprojection. At this length, a segment deviates by under 1 mm.
_MAX_SEGMENT_LENGTH_M, _M_PER_DEGREE = 200, 111_000
#: After reprojection, polygons that share an edge overlap by less than this.
_EDGE_TOLERANCE_M = 0.002
#: Outlines with at least this intersection over union are the same field.
_MIN_SAME_FIELD_IOU = 0.95
#: A part is a sliver if it is under both this area and this fraction of its polygon.
_MAX_SLIVER_AREA_M2, _MAX_SLIVER_FRACTION = 1.0, 1e-3


def build_equal_area_crs(longitude: float, latitude: float) -> pyproj.CRS:
    """Return a cylindrical equal-area CRS that also preserves shapes and north near the point."""
    central_meridian = 180 if abs(longitude) > 170 else 0
    return pyproj.CRS(proj="cea", lon_0=central_meridian, lat_ts=round(latitude, 2), datum="WGS84")


def make_valid_polygons(shapes: np.ndarray) -> np.ndarray:
    """Repair invalid polygons, and replace each geometry without an area by an empty polygon."""
    shapes = shapely.force_2d(shapes)
    is_invalid = ~shapely.is_valid(shapes)
    shapes[is_invalid] = shapely.make_valid(
        shapes[is_invalid], method="structure", keep_collapsed=False
    )
    is_collection = shapely.get_type_id(shapes) == shapely.GeometryType.GEOMETRYCOLLECTION
    shapes[is_collection] = shapely.buffer(shapes[is_collection], 0)
    return np.where(shapely.area(shapes) > 0, shapes, shapely.Polygon())


def reproject_polygons(shapes: gpd.GeoSeries, target_crs: pyproj.CRS) -> np.ndarray:
    source_crs = shapes.crs
    meters_per_unit = (
        _M_PER_DEGREE
        if source_crs.is_geographic
        else source_crs.axis_info[0].unit_conversion_factor
    )
    densified = shapely.segmentize(
        make_valid_polygons(shapes.to_numpy()), _MAX_SEGMENT_LENGTH_M / meters_per_unit
    )
    return make_valid_polygons(
        Grid(source_crs.to_wkt()).transform_shapes(Grid(target_crs.to_wkt()), densified)
    )


def group_duplicate_fields(shapes: np.ndarray) -> np.ndarray:
    """Return a group label for each shape. Outlines of the same field have the same label."""
    distinct_indices, _ = pd.factorize(shapely.to_wkb(shapes))
    distinct = shapes[np.unique(distinct_indices, return_index=True)[1]]
    interior_points = shapely.point_on_surface(distinct)
    first, second = shapely.STRtree(distinct).query(interior_points, predicate="intersects")
    areas = shapely.area(distinct)
    has_similar_area = (first != second) & (
        abs(areas[first] / areas[second] - 1) < 2 * (1 - _MIN_SAME_FIELD_IOU)
    )
    first, second = first[has_similar_area], second[has_similar_area]
    intersection_areas = shapely.area(shapely.intersection(distinct[first], distinct[second]))
    is_same_field = intersection_areas >= _MIN_SAME_FIELD_IOU * (
        areas[first] + areas[second] - intersection_areas
    )
    adjacency = sparse.coo_array(
        (is_same_field[is_same_field], (first[is_same_field], second[is_same_field])),
        shape=[len(distinct)] * 2,
    )
    return connected_components(adjacency, directed=False)[1][distinct_indices]


def remove_overlaps(shapes: np.ndarray) -> np.ndarray:
    """Subtract from each shape all the shapes that precede it."""
    eroded_shapes = shapely.buffer(shapes, -_EDGE_TOLERANCE_M, join_style="mitre")
    later, earlier = shapely.STRtree(shapes).query(eroded_shapes, predicate="intersects")
    later, earlier = later[later > earlier], earlier[later > earlier]
    trimmed = shapes.copy()
    for index, pair_indices in pd.Series(later).groupby(later).indices.items():
        trimmed[index] = shapes[index].difference(shapely.union_all(shapes[earlier[pair_indices]]))
    return np.where(
        is_sliver(shapely.area(trimmed), shapely.area(shapes)), shapely.Polygon(), trimmed
    )


def format_area(area_m2: float) -> str:
    is_small = area_m2 < M2_PER_HA / 10
    return f"{area_m2:,.1f} m²" if is_small else f"{area_m2 / M2_PER_HA:,.2f} ha"


def is_sliver(part_areas: np.ndarray, whole_areas: np.ndarray) -> np.ndarray:
    return part_areas < np.minimum(_MAX_SLIVER_AREA_M2, _MAX_SLIVER_FRACTION * whole_areas)


def split_fields_by_district(fields: np.ndarray, districts: np.ndarray) -> pd.DataFrame:
    """Return a row per intersection: `field`, `district`, `ha`, and `is_main` for the largest.

    `districts` must not overlap. The areas of a field's intersections sum to its area.
    """
    shapely.prepare(districts)
    district_indices, field_indices = shapely.STRtree(fields).query(
        districts, predicate="intersects"
    )
    field_areas = shapely.area(fields)
    areas = field_areas[field_indices]
    crosses_border = ~shapely.contains(districts[district_indices], fields[field_indices])
    areas[crosses_border] = shapely.area(
        shapely.intersection(
            fields[field_indices[crosses_border]], districts[district_indices[crosses_border]]
        )
    )
    areas = np.append(areas, field_areas - np.bincount(field_indices, areas, len(fields)))
    field_indices = np.append(field_indices, np.arange(len(fields)))
    district_indices = np.append(district_indices, np.full(len(fields), OUTSIDE_DISTRICT_INDEX))
    areas[is_sliver(areas, field_areas[field_indices])] = 0
    areas *= (field_areas / np.bincount(field_indices, areas))[field_indices]
    intersections = pd.DataFrame(
        {"field": field_indices, "district": district_indices, "ha": areas / M2_PER_HA}
    )
    intersections = intersections[areas > 0].sort_values(
        "ha", ascending=False, kind="stable", ignore_index=True
    )
    return intersections.assign(is_main=~intersections["field"].duplicated())
