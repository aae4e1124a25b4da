"""Describes how a raster, model, plot layer, table or study is interpreted, and why."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import pyogrio
import pyproj
import shapely

from ..core import Grid, PlotSightError, StudyError, format_truncated_list
from ..extraction import open_layers
from ..imagery import Layer, Raster, apply_product_metadata
from ..inference import read_model
from ..inputs import (
    TABLE_SUFFIXES,
    Flight,
    LayerSpec,
    Plots,
    describe_weather,
    read_table,
    validate_section,
)
from ..io import list_vector_layers, to_gdal_path
from ..pipeline import Job, configure_raster_io

#: More bands than any multispectral camera has.
_MIN_HYPERSPECTRAL_BANDS = 16


def inspect_files(
    paths: list[Path], role: str | None, layer_options: dict[str, Any]
) -> Iterator[str]:
    """Yield the lines that ``plotsight inspect`` prints.

    Args:
        paths: One file, or the single-band files of one image.
        role: The role in which to read a raster; by default, each that fits its band count.
        layer_options: The keys of a study's layer, such as ``bands``.
    """
    path, suffix = paths[0], paths[0].suffix.lower()
    if not path.exists():
        raise StudyError(
            "inspected_file_not_found", "{path}: does not exist. Check the name.", path=path
        )
    yield str(path)
    if suffix in TABLE_SUFFIXES:
        yield from _describe_table(path)
    elif suffix == ".toml" or (suffix == ".json" and not list_vector_layers(path)):
        yield from _describe_study(path)
    elif suffix == ".zip" and not _is_sentinel_product(path) and not list_vector_layers(path):
        yield from _describe_model(path)
    elif layers := list_vector_layers(path):
        yield from _describe_vector_layers(path, layers)
    else:
        yield from _describe_raster(
            validate_section(LayerSpec, {"path": paths} | layer_options, path, Path()), role
        )


def _is_sentinel_product(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return any("MTD_MSIL" in name for name in archive.namelist())


def _format_field(name: str, value: object, depth: int = 1) -> str:
    return f"{'  ' * depth}{name + ':':<15} {value}"


def _format_crs(crs: object) -> str:
    return pyproj.CRS(crs).name if crs else "none; its units are taken as metres"


def _describe_table(path: Path) -> Iterator[str]:
    table = read_table(path, None)
    yield _format_field("Rows", len(table))
    for name, cells in table.items():
        yield _format_field(
            str(name),
            f"{(cells != '').sum()} filled, such as "
            f"{format_truncated_list(cells[cells != ''].unique(), 3)}",
        )


def _describe_vector_layers(path: Path, layers: list[str]) -> Iterator[str]:
    for layer in layers:
        info = pyogrio.read_info(to_gdal_path(path), layer)
        yield f"  Layer {layer}:"
        yield _format_field("Features", f"{info['features']}, {info['geometry_type']}", 2)
        yield _format_field("CRS", _format_crs(info["crs"]), 2)
        yield _format_field("Columns", format_truncated_list(info["fields"], 40), 2)


def _describe_model(path: Path) -> Iterator[str]:
    model = read_model(path)
    for graph in model.graphs:
        model.load_network(graph, "cpu")
    yield _format_field("Identity", model.identity)
    yield _format_field("Graphs", format_truncated_list(model.graphs))
    for name, value in model.model_card.items():
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield _format_field(name.replace("_", " ").capitalize(), text)


def _describe_study(path: Path) -> Iterator[str]:
    job = Job.from_file(path, use_networks=False)
    study, plots = job.study, job.plots
    yield _format_field(
        "Plots",
        f"{len(plots.ids)} ({format_truncated_list(plots.ids, 3)}), in {len(plots.groups)} groups",
    )
    yield _format_field("Columns", format_truncated_list(plots.attributes.columns, 40))
    if job.trait_table:
        days, _ = job.trait_table.group_by_day(study, plots)
        yield _format_field(
            "Trait table",
            f"{len(days)} dates of {format_truncated_list(next(iter(days.values())))}",
        )
    for name, text in describe_weather(study.weather).items() if study.weather else ():
        yield _format_field(name, text)
    for flight in study.flights:
        with configure_raster_io(), ExitStack() as stack:
            for role, layer in open_layers(flight, plots, stack).items():
                yield f"  {flight.date}, {role}: {layer.raster.name}"
                yield from _describe_layer(layer)
    yield from (_format_field("Warning", message) for message in plots.warnings)


def _describe_raster(spec: LayerSpec, role: str | None) -> Iterator[str]:
    with configure_raster_io(), ExitStack() as stack:
        raster = Raster(apply_product_metadata(spec).path, stack)
        grid, band_count, dataset = raster.grid, len(raster.band_sources), raster.datasets[0]
        yield _format_field("Format", f"{dataset.driver}, {band_count} bands of {raster.dtype}")
        yield _format_field(
            "Size", f"{grid.width} × {grid.height} pixels of {grid.compute_pixel_size_m():.3g} m"
        )
        yield _format_field("CRS", _format_crs(grid.crs))
        yield _format_field("Nodata tag", raster.nodata[0])
        roles = ["multispectral" if band_count < _MIN_HYPERSPECTRAL_BANDS else "hyperspectral"]
        roles = (
            ["thermal", "dsm"] * (band_count <= 2)
            + ["rgb"] * (band_count in (3, 4))
            + roles * (band_count > 1)
        )
        plots = build_sampling_plots(spec.path[0], grid)
        for candidate_role in [role] if role else roles:
            yield f"  As {candidate_role}:"
            try:
                flight = Flight.model_construct(None, **{candidate_role: spec})
                for layer_role, layer in open_layers(flight, plots, stack).items():
                    yield from [f"  Within it, {layer_role}:"] * (layer_role != candidate_role)
                    yield from _describe_layer(layer)
            except PlotSightError as error:
                if role:
                    raise
                yield _format_field("Refused", error.message, 2)


def build_sampling_plots(path: Path, grid: Grid) -> Plots:
    """Cover `grid` with 8 × 8 plots, since bands and units are inferred from plots' pixels."""
    x, y = np.mgrid[:8, :8].reshape(2, -1) * np.array([[grid.width], [grid.height]]) / 8
    boxes = shapely.box(x, y, x + grid.width / 8, y + grid.height / 8)
    outlines = gpd.GeoSeries(grid.transform_shapes(Grid(grid.crs), boxes), crs=grid.crs)
    return Plots(path, list(map(str, range(len(x)))), pd.DataFrame(), outlines)


def _describe_layer(layer: Layer) -> Iterator[str]:
    description = layer.describe()
    yield _format_field(
        "Bands",
        f"{format_truncated_list(description['bands'], 12)} (from {description['bands_from']})",
        2,
    )
    yield _format_field("Unit", f"{description['unit']} ({description['unit_from']})", 2)
    if (description["scale"], description["offset"]) != ([1], [0]):
        scale, offset = (
            format_truncated_list(f"{value:g}" for value in description[key])
            for key in ("scale", "offset")
        )
        yield _format_field(
            "Conversion", f"stored value × {scale} + {offset}".replace("+ -", "− "), 2
        )
    if layer.role != "cloud_mask":
        medians = layer.extract_named_bands(layer.band_medians) or {
            layer.bands[0].name: layer.band_medians[0]
        }
        yield _format_field(
            "Medians",
            format_truncated_list(f"{name} {value:.4g}" for name, value in medians.items()),
            2,
        )
    for message in layer.warnings_by_flag.values():
        yield _format_field("Warning", message, 2)
