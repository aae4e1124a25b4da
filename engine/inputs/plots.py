"""The study's plots: ids, outlines, groups and the user's own columns."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from ..core import (
    Grid,
    Message,
    TableError,
    format_cell,
    format_truncated_list,
    is_georeferenced_crs,
    normalize_crs,
)
from ..io import to_gdal_path
from .field_book_exports import is_long_format, pivot_by_plot
from .study import FieldBookSpec, PlotsSpec, Study
from .tables import (
    compute_row_mask,
    find_column,
    match_plot_ids,
    read_filtered_table,
    suggest_row_filter,
)
from .value_parsing import convert_if_numeric, parse_numbers

MAX_PLOTS = 1_000_000


@dataclass
class Plots:
    """A study's plots. `attributes` has the user's columns, with rows in the order of `ids`."""

    source_path: Path
    ids: list[str]
    attributes: pd.DataFrame
    #: The unmodified geometry; None for a study without a plot layer.
    geometry: gpd.GeoSeries | None = None
    #: The plot indices of each group.
    groups: list[np.ndarray] = field(default_factory=list)
    #: Outlines in metres, or unit cells by row and column; None where the position is unknown.
    layout: np.ndarray = field(default_factory=lambda: np.empty(0, object))
    warnings: list[Message] = field(default_factory=list)

    def __post_init__(self) -> None:
        crs = None if self.geometry is None else self.geometry.crs
        self.frame = Grid(normalize_crs(crs.to_wkt() if crs else None))
        shapes = np.full(len(self.ids), None) if self.geometry is None else self.geometry.to_numpy()
        #: Valid two-dimensional polygons in `frame`.
        self.outlines = shapely.make_valid(
            shapely.force_2d(shapes), method="structure", keep_collapsed=False
        )

    @cached_property
    def metric_frame(self) -> Grid:
        """A frame in ground metres, accurate around the plots."""
        left, bottom, right, top = shapely.total_bounds(self.outlines)
        return self.frame.build_metric_frame(((left + right) / 2, (bottom + top) / 2))

    @cached_property
    def latitude(self) -> float:
        """The latitude of the plots' center; NaN if they are not georeferenced."""
        if not is_georeferenced_crs(self.frame.crs):
            return np.nan
        center = shapely.total_bounds(self.outlines).reshape(2, 2).mean(axis=0, keepdims=True)
        return float(self.frame.transform_points(Grid("EPSG:4326"), center)[0, 1])

    @cached_property
    def metric_outlines(self) -> np.ndarray:
        return self.frame.transform_shapes(self.metric_frame, self.outlines)

    def get_text_column(self, name: str, source: Path) -> pd.Series:
        """Return an attribute column as text. The error for a missing column names `source`."""
        column = self.attributes[find_column(self.attributes, name, source)]
        return column.astype(object).map(format_cell).astype(str)

    def match_rows(self, table: pd.DataFrame, id_column: str, source: Path) -> pd.DataFrame:
        """Return the rows of `table` that match a plot, indexed by the plot's index.

        Unmatched rows and plots are added to `warnings`, which name `source`.
        """
        ids = table[id_column]
        plot_indices = match_plot_ids(self.ids, ids)
        if (plot_indices < 0).all():
            raise TableError(
                "no_matching_plot_ids",
                "{path}: none of its ids ({table_ids}) matches a plot of {plots_path} "
                "({plot_ids}). Check the two id columns.",
                path=source,
                table_ids=format_truncated_list(ids, 3),
                plots_path=self.source_path,
                plot_ids=format_truncated_list(self.ids, 3),
            )
        blank = Message("blank_id", "(blank)")
        if unmatched_ids := [text or blank for text in ids[plot_indices < 0].unique()]:
            self.warnings.append(
                Message(
                    "unmatched_table_ids",
                    "{path}: these ids match no plot: {ids}.",
                    path=source,
                    ids=format_truncated_list(unmatched_ids),
                )
            )
        if missing_ids := [
            self.ids[i] for i in np.setdiff1d(np.arange(len(self.ids)), plot_indices)
        ]:
            self.warnings.append(
                Message(
                    "plots_missing_from_table",
                    "{path}: has no row for these plots: {plot_ids}.",
                    path=source,
                    plot_ids=format_truncated_list(missing_ids),
                )
            )
        return table[plot_indices >= 0].set_axis(plot_indices[plot_indices >= 0])


def load_plots(study: Study, table_ids: list[str]) -> Plots:
    """Read the plot layer, or use `table_ids` if there is none, and join the field book."""
    if study.plots:
        plots = read_plot_layer(study.plots)
    elif study.trait_table:
        _check_plot_count(len(table_ids), study.trait_table.path)
        plots = Plots(study.trait_table.path, table_ids, pd.DataFrame(index=range(len(table_ids))))
    field_book = study.field_book
    if field_book.path:
        default_id_column = (
            study.plots.id if study.plots else study.trait_table and study.trait_table.id
        )
        _join_field_book(
            plots, field_book, field_book.path, field_book.id or str(default_id_column)
        )

    def get_column(name: str) -> pd.Series:
        return plots.get_text_column(name, field_book.path or plots.source_path)

    design_columns = {
        key: get_column(name)
        for key, name in field_book
        if name and key not in ("path", "id", "where", "sheet")
    }
    group = study.plots and study.plots.group
    labels = get_column(group).str.casefold() if group else pd.Series("", plots.attributes.index)
    plots.groups = list(labels.groupby(labels).indices.values())
    plots.layout = _build_layout(plots, design_columns)
    return plots


def read_plot_layer(spec: PlotsSpec) -> Plots:
    """Read, filter and validate a plot layer. `groups` and `layout` are left empty."""
    path, source = spec.path, to_gdal_path(spec.path)
    try:
        layers = [name for name, geometry_type in pyogrio.list_layers(source) if geometry_type]
        if not layers:
            raise TableError(
                "no_geometry_layer",
                "{path}: has no layer with geometry. Give a polygon layer.",
                path=path,
            )
        if spec.layer not in layers if spec.layer else len(layers) > 1:
            raise TableError(
                "plot_layer_ambiguous",
                "{path}: cannot determine which layer holds the plots. Set layer to one of "
                "{layers}.",
                path=path,
                layers=format_truncated_list(layers),
            )
        info = pyogrio.read_info(source, layer=spec.layer or layers[0])
        _check_plot_count(info["features"], path)
        frame = pyogrio.read_dataframe(source, layer=spec.layer or layers[0], fid_as_index=True)
    except (DataSourceError, DataLayerError) as error:
        raise TableError(
            "plot_layer_unreadable",
            "{path}: cannot be read as a vector layer. Save it as a GeoPackage.",
            path=path,
        ) from error
    if spec.id and spec.id == info["fid_column"] and spec.id not in frame:
        frame[spec.id] = frame.index
    feature_numbers = np.flatnonzero(compute_row_mask(frame, spec.where, path)) + 1
    frame = frame.iloc[feature_numbers - 1].reset_index(drop=True)
    attributes = pd.DataFrame(frame.drop(columns=frame.geometry.name))
    for name, dtype in zip(info["fields"], info["dtypes"], strict=True):
        if dtype.startswith("int"):  # null values would have made it float
            attributes[name] = attributes[name].astype("Int64")
    values = attributes[find_column(attributes, spec.id, path)] if spec.id else feature_numbers
    ids = [format_cell(value) for value in values]
    _check_unique_ids(attributes.assign(**{"": pd.Series(ids, dtype=str)}), "", path)
    if frame.crs and frame.crs.name.startswith("Undefined"):  # how a GeoPackage stores no CRS
        frame = frame.set_crs(None, allow_override=True)
    plots = Plots(path, ids, attributes, frame.geometry)
    _check_outlines(plots)
    return plots


def _check_plot_count(plot_count: int, source: Path) -> None:
    if plot_count > MAX_PLOTS:
        raise TableError(
            "too_many_plots",
            "{path}: has more than {max_count} plots, the limit. Split the study.",
            path=source,
            max_count=MAX_PLOTS,
        )


def _check_unique_ids(table: pd.DataFrame, id_column: str, source: Path) -> None:
    ids = table[id_column]
    if (ids == "").any():
        raise TableError(
            "blank_plot_ids",
            "{path}: {plot_count} plots have no id. Give each plot an id.",
            path=source,
            plot_count=(ids == "").sum(),
        )
    if ids.duplicated().any():
        raise TableError(
            "duplicate_plot_ids",
            "{path}: these plot ids occur more than once: {plot_ids}. {remedy}",
            path=source,
            plot_ids=format_truncated_list(ids[ids.duplicated()].unique()),
            remedy=suggest_row_filter(table, [id_column]),
        )


def _check_outlines(plots: Plots) -> None:
    is_polygon = np.isin(shapely.get_type_id(plots.outlines), (3, 6)) & (
        shapely.area(plots.outlines) > 0
    )
    if not is_polygon.any():
        raise TableError(
            "no_plot_polygons",
            "{path}: contains no polygons. Give a layer of plot outlines.",
            path=plots.source_path,
        )
    plots.outlines[~is_polygon] = shapely.Polygon()
    if invalid_ids := [plots.ids[i] for i in np.flatnonzero(~is_polygon)]:
        plots.warnings.append(
            Message(
                "plots_without_polygon",
                "{path}: these plots have no polygon: {plot_ids}.",
                path=plots.source_path,
                plot_ids=format_truncated_list(invalid_ids),
            )
        )
    crs = None if plots.geometry is None else plots.geometry.crs
    if crs is None or plots.frame.crs is None:
        plots.warnings.append(
            Message(
                "plot_layer_without_crs",
                "{path}: has no coordinate system; its units are taken as metres.",
                path=plots.source_path,
            )
        )
    elif (
        crs.is_geographic and (abs(shapely.total_bounds(plots.outlines)) > (360, 90, 360, 90)).any()
    ):
        raise TableError(
            "plot_coordinates_not_degrees",
            "{path}: its coordinate system is in degrees, but its coordinates are out of range "
            "for degrees. Assign the correct coordinate system.",
            path=plots.source_path,
        )


def _join_field_book(plots: Plots, spec: FieldBookSpec, path: Path, id_name: str) -> None:
    table = read_filtered_table(spec, id_name)
    id_column = find_column(table, id_name, path)
    if is_long_format(table.columns):
        table, warnings = pivot_by_plot(table, id_column, path)
        plots.warnings += warnings
    table = plots.match_rows(table, id_column, path)
    _check_unique_ids(table, id_column, path)
    attributes = plots.attributes
    text_columns = {id_column}
    if spec.genotype:
        text_columns.add(find_column(table.columns.union(attributes.columns), spec.genotype, path))
    for name, cells in table.items():
        column = (cells if name in text_columns else convert_if_numeric(cells)).reindex(
            attributes.index
        )
        if name in attributes:
            texts = [part.astype(object).map(format_cell) for part in (attributes[name], column)]
            if name == id_column or texts[0].equals(texts[1]):
                continue
            attributes = attributes.rename(columns={name: f"{name}_layer"})
        attributes = pd.concat([attributes, column], axis=1)
    plots.attributes = attributes


def _build_layout(plots: Plots, design_columns: dict[str, pd.Series]) -> np.ndarray:
    if plots.geometry is not None:
        return plots.metric_outlines
    if {"row", "column"} <= design_columns.keys():
        x, y = (parse_numbers(design_columns[key]).to_numpy() for key in ("column", "row"))
        return shapely.box(x, y, x + 1, y + 1)
    return plots.outlines
