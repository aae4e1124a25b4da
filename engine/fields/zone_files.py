"""Writes zones and scouting points as GeoPackage, CSV and GPX files."""

import io
import json
from pathlib import Path

import geopandas as gpd
import pyogrio

from ..core import Message, OutputError, Progress, is_georeferenced_crs
from ..io import stage_layer_files, write_csv, write_geopackage
from ..results import Results
from .field_zones import compute_zones

_MANIFEST_FILE, _FORMAT_VERSION, _GPX_FILE = "zones.json", 1, "scouting_points.gpx"
_LAYER_NAMES = ("zones", "scouting_points")
_OUTPUT_FILES = (
    _MANIFEST_FILE,
    _GPX_FILE,
    *(f"{name}.{extension}" for name in _LAYER_NAMES for extension in ("gpkg", "csv")),
)
_MAX_REPORTED_FIELDS = 10


def write_zones(
    results_directory: Path,
    output_directory: Path,
    date: str | None,
    max_zone_count: int,
    progress: Progress,
) -> None:
    """Write the result of `compute_zones`, replacing only the files of an earlier call."""
    results = Results(results_directory)
    _check_replaceable(output_directory)
    zones, points = compute_zones(results, date, max_zone_count, progress)
    with stage_layer_files(output_directory) as staging_directory:
        if is_georeferenced_crs(points.crs) and len(points):
            points = _export_gpx_waypoints(points, staging_directory / _GPX_FILE)
        for name, table in zip(_LAYER_NAMES, (zones, points), strict=True):
            write_geopackage(table, staging_directory / f"{name}.gpkg")
            write_csv(table.drop(columns="geometry"), staging_directory / f"{name}.csv")
        files = [*sorted(path.name for path in staging_directory.iterdir()), _MANIFEST_FILE]
        manifest = {
            "format_version": _FORMAT_VERSION,
            "results": str(results_directory.resolve()),
            "date": date,
        }
        (staging_directory / _MANIFEST_FILE).write_text(
            json.dumps(manifest | {"most": max_zone_count, "files": files}, indent=2)
        )
    if _GPX_FILE not in files:  # an earlier GPX file would have stale waypoints
        (output_directory / _GPX_FILE).unlink(missing_ok=True)
    for name in zones["plot_id"].unique()[:_MAX_REPORTED_FIELDS]:
        field_zones = zones[zones["plot_id"] == name]
        parts = (f"{zone.level} {zone.hectares:.3f} ha" for zone in field_zones.itertuples())
        progress.report(
            Message(
                "field_zones_summary",
                "Field {plot_id}, {date}: {zones}",
                plot_id=name,
                date=field_zones["date"].iloc[0],
                zones=", ".join(parts),
            )
        )


def _check_replaceable(output_directory: Path) -> None:
    try:
        previous_files = set(json.loads((output_directory / _MANIFEST_FILE).read_bytes())["files"])
    except OSError, ValueError, KeyError, TypeError:
        previous_files = set()
    for name in _OUTPUT_FILES:
        if (output_directory / name).exists() and name not in previous_files:
            raise OutputError(
                "foreign_zones_file",
                "{path}: is not from plotsight zones, and would be overwritten. Choose another "
                "output directory.",
                path=output_directory / name,
            )


def _export_gpx_waypoints(points: gpd.GeoDataFrame, path: Path) -> gpd.GeoDataFrame:
    """Write the waypoints, and add their latitude and longitude to the table."""
    wgs84_points = points.to_crs(4326).geometry
    names = points["plot_id"] + "-" + points["point"].astype(str) + " " + points["purpose"]
    content = io.BytesIO()
    pyogrio.write_dataframe(
        gpd.GeoDataFrame({"name": names}, geometry=wgs84_points), content, "waypoints", "GPX"
    )
    path.write_bytes(content.getbuffer())
    return points.assign(latitude=wgs84_points.y.round(7), longitude=wgs84_points.x.round(7))
