"""Reads and validates the user's layer of districts."""

import re
from dataclasses import dataclass
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import pyproj
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from ...core import Message, TableError, format_cell, format_truncated_list
from ...inputs import find_column, has_column
from ...io import list_vector_layers, to_gdal_path
from .overlay import (
    format_area,
    is_sliver,
    make_valid_polygons,
    remove_overlaps,
    reproject_polygons,
)

MAX_DISTRICTS = 100_000
UNNAMED_DISTRICT = "(no name)"
#: QGIS's syntax for one layer of a multi-layer file.
_LAYER_NAME_SEPARATOR = "|layername="


@dataclass(frozen=True)
class Districts:
    path: Path
    #: In the layer's own CRS, indexed by district name.
    outlines: gpd.GeoSeries
    warnings: list[Message]

    def reproject_without_overlaps(self, crs: pyproj.CRS, field_shapes: np.ndarray) -> np.ndarray:
        """Return the outlines in `crs`, assigning each overlap to the smaller district.

        Only districts that intersect the bounding box of `field_shapes` are trimmed.
        """
        shapes = reproject_polygons(self.outlines, crs)
        areas, field_extent = shapely.area(shapes), shapely.box(*shapely.total_bounds(field_shapes))
        order = np.argsort(areas, kind="stable")
        order = order[shapely.intersects(shapes[order], field_extent)]
        shapes[order] = remove_overlaps(shapes[order])
        removed_areas = areas - shapely.area(shapes)
        if (is_trimmed := ~is_sliver(removed_areas, areas)).any():
            self.warnings.append(
                Message(
                    "districts_overlap",
                    "{path}: districts overlap on {area}. That area counts for the smaller "
                    "district, and not for {districts}.",
                    path=self.path,
                    area=format_area(removed_areas.sum()),
                    districts=format_truncated_list(self.outlines.index[is_trimmed]),
                )
            )
        return shapes


def read_districts(source: Path, name_column: str) -> Districts:
    """Read the layer `source`, merging polygons with the same value in `name_column`."""
    file_name, _, layer_name = str(source).partition(_LAYER_NAME_SEPARATOR)
    path, warnings = Path(file_name), []
    table = _read_layer(path, layer_name, name_column)
    validate_georeferencing(table.geometry, path)
    columns = table.columns.drop(table.geometry.name)
    names = table[find_column(columns, name_column, path)].astype(object).map(format_cell)
    shapes = pd.Series(
        make_valid_polygons(table.geometry.to_numpy()), names.replace("", UNNAMED_DISTRICT)
    )
    is_empty = shapely.is_empty(shapes.to_numpy())
    if is_empty.all():
        raise TableError(
            "district_layer_without_polygons",
            "{path}: contains no polygons. Give a layer of district outlines.",
            path=path,
        )
    if is_empty.any():
        warnings.append(
            Message(
                "districts_without_polygon",
                "{path}: these districts have no polygon, and are omitted: {districts}.",
                path=path,
                districts=format_truncated_list(shapes.index[is_empty]),
            )
        )
    shapes = shapes[~is_empty]
    if len(repeated_names := shapes.index[shapes.index.duplicated()].unique()):
        warnings.append(
            Message(
                "district_names_repeated",
                "{path}: polygons that share a name are merged into one district: {districts}. "
                "If they are different districts, name them by a column of unique codes.",
                path=path,
                districts=format_truncated_list(repeated_names),
            )
        )
        shapes = shapes.groupby(level=0).agg(lambda parts: shapely.union_all(parts.to_numpy()))
    outlines = gpd.GeoSeries(shapes, crs=table.crs)
    return Districts(
        path, outlines.loc[sorted(outlines.index, key=_build_natural_sort_key)], warnings
    )


def validate_georeferencing(shapes: gpd.GeoSeries, path: Path) -> None:
    """Raise `TableError`, naming `path`, if the CRS of `shapes` is missing or cannot be theirs."""
    crs = shapes.crs
    if crs is None or crs.is_engineering or crs.name.startswith("Undefined"):
        raise TableError(
            "overlay_layer_without_crs",
            "{path}: has no coordinate system, so fields and districts cannot be overlaid. Assign "
            "the layer its coordinate system.",
            path=path,
        )
    if crs.is_geographic and (abs(shapes.total_bounds) > (360, 90.01, 360, 90.01)).any():
        raise TableError(
            "overlay_layer_not_in_degrees",
            "{path}: its coordinate system is in degrees, but its coordinates are outside that "
            "range. Assign the layer its correct coordinate system.",
            path=path,
        )


def _read_layer(path: Path, layer_name: str, name_column: str) -> gpd.GeoDataFrame:
    """Read the layer `layer_name` or, if that is empty, the only one that has `name_column`."""
    if not path.exists():
        raise TableError(
            "district_layer_missing",
            "{path}: does not exist. Give a layer of district outlines.",
            path=path,
        )
    layers = list_vector_layers(path) or []
    try:
        layer_infos = {name: pyogrio.read_info(to_gdal_path(path), layer=name) for name in layers}
        if not layer_infos:
            raise DataSourceError
        layers_with_column = [
            name for name in layers if has_column(layer_infos[name]["fields"], name_column)
        ]
        candidates = (
            [name for name in layers if name == layer_name]
            if layer_name
            else layers_with_column or layers
        )
        if len(candidates) != 1:
            raise TableError(
                "district_layer_ambiguous",
                "{path}: cannot tell which of the layers {layers} has the districts. Name it, "
                'as in "{example}".',
                path=path,
                layers=format_truncated_list(layers),
                example=f"{path.name}{_LAYER_NAME_SEPARATOR}{(layers_with_column or layers)[0]}",
            )
        if layer_infos[candidates[0]]["features"] > MAX_DISTRICTS:
            raise TableError(
                "too_many_districts",
                "{path}: has more than {max_count} districts, which is the limit. Split it.",
                path=path,
                max_count=MAX_DISTRICTS,
            )
        return pyogrio.read_dataframe(to_gdal_path(path), layer=candidates[0])
    except (DataSourceError, DataLayerError) as error:
        raise TableError(
            "district_layer_unreadable",
            "{path}: is not a readable vector layer. Save it as a GeoPackage.",
            path=path,
        ) from error


def _build_natural_sort_key(name: str) -> str:
    """Return a key that sorts "Ward 2" before "Ward 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
