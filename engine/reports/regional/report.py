"""Writes a regional report: the HTML page, CSV tables, a workbook and layers for QGIS."""

import json
import shutil
import tempfile
from pathlib import Path

import geopandas as gpd
import pandas as pd
import pyogrio
import shapely

from ...core import Message, Progress, SubtaskProgress, is_georeferenced_crs
from ...io import write_csv
from ..common.page import get_sidecar_path, stage_report_files
from ..common.workbook import WORKBOOK_SUFFIX, write_workbook
from .page import render_regional_page
from .region import RegionSummary, summarize_region
from .sources import BUILT_IN_CLASSES
from .tables import RegionTables
from .totals import ALL_DISTRICTS_NAME

LAYERS_FORMAT_VERSION = 1
_DISTRICTS_SUFFIX, _CROPS_SUFFIX, _LAYERS_SUFFIX = ".csv", "_crops.csv", "_layers.gpkg"
_FIELD_COLUMNS = [
    *("region", "study", "plot_id", "crop", "ha", "date", "state", "status", "seen"),
    *("health_index", "vigour", "health_change", "lodged_fraction", "yield_pred", "yield_unit"),
    *("visit_rank", "district_rank", "reasons"),
]


def write_regional_report(
    result_directories: list[Path],
    output_path: Path,
    districts_path: Path,
    name_column: str,
    progress: Progress,
) -> None:
    """Write the page to `output_path`, and its other files beside it.

    Args:
        result_directories: The output directories of the runs to sum.
        output_path: The path of the HTML page.
        districts_path: A polygon layer, optionally followed by ``|layername=NAME``.
        name_column: That layer's column of district names.
        progress: Receives progress updates and warnings.
    """
    input_paths = [
        districts_path,
        *(path for directory in result_directories for path in directory.glob("*")),
    ]
    with stage_report_files(
        output_path,
        (_DISTRICTS_SUFFIX, _CROPS_SUFFIX, WORKBOOK_SUFFIX, _LAYERS_SUFFIX),
        input_paths,
    ) as page_path:
        region = summarize_region(
            result_directories, districts_path, name_column, SubtaskProgress(progress, 0, 0.6)
        )
        for warning in region.warnings:
            progress.warning(warning)
        progress.update(0.6, Message("writing_report_tables", "Writing tables"))
        districts = _prepare_for_export(region.totals.districts)
        crops = _prepare_for_export(region.totals.crops)
        write_csv(districts, get_sidecar_path(page_path, _DISTRICTS_SUFFIX))
        write_csv(crops, get_sidecar_path(page_path, _CROPS_SUFFIX))
        _write_layers(region, districts, crops, get_sidecar_path(page_path, _LAYERS_SUFFIX))
        tables = RegionTables(region)
        write_workbook(tables.build_workbook_tables(), get_sidecar_path(page_path, WORKBOOK_SUFFIX))
        progress.update(0.8, Message("drawing_report_maps", "Drawing maps"))
        page_path.write_text(
            render_regional_page(region, tables, output_path.stem), encoding="utf-8"
        )


def _prepare_for_export(table: pd.DataFrame) -> pd.DataFrame:
    """Round floats, format dates, and drop the total rows, which a column sum would count twice."""
    table = table[table["region"] != ALL_DISTRICTS_NAME].reset_index(drop=True)
    dates = {
        name: column.dt.strftime("%Y-%m-%d") for name, column in table.select_dtypes("M").items()
    }
    return table.round(dict.fromkeys(table.select_dtypes(float), 9)).assign(**dates)


def _write_layers(
    region: RegionSummary, districts: pd.DataFrame, crops: pd.DataFrame, path: Path
) -> None:
    outlines, source_crs = region.districts.outlines, region.sources.crs
    shapes = gpd.GeoSeries(region.fields["shape"].to_numpy(), crs=source_crs)
    center = gpd.GeoSeries([shapely.box(*shapes.total_bounds).centroid], crs=source_crs).to_crs(
        4326
    )
    map_crs = (
        center.estimate_utm_crs().to_string()
        if is_georeferenced_crs(source_crs)
        else shapes.crs.to_wkt()
    )
    metadata = {"format_version": LAYERS_FORMAT_VERSION, "map_crs": map_crs}
    user_class_labels = {
        name: item["label"]
        for name, item in region.sources.classes.items()
        if name not in BUILT_IN_CLASSES
    }
    metadata["own_classes"] = json.dumps(user_class_labels)
    layers = {
        "districts": gpd.GeoDataFrame(
            districts[: len(outlines)], geometry=outlines.to_numpy(), crs=outlines.crs
        ),
        "fields": gpd.GeoDataFrame(
            _prepare_for_export(region.fields[_FIELD_COLUMNS]), geometry=shapes.to_crs(outlines.crs)
        ),
        "crops": crops,
        "about": pd.DataFrame([metadata]),
    }
    # Writing several layers needs a real file, and pyogrio cannot open every user path.
    with tempfile.TemporaryDirectory() as temporary_directory:
        temporary_path = Path(temporary_directory) / "layers.gpkg"
        for name, table in layers.items():
            pyogrio.write_dataframe(table, temporary_path, name, dataset_options={"VERSION": "1.2"})
        shutil.copyfile(temporary_path, path)
