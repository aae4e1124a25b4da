"""Writes vector layers atomically, replacing only unedited output of the same command."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import geopandas as gpd
import pyogrio

from ..core import OutputError
from .staging import open_staging_directory
from .vector_files import list_vector_layers, to_gdal_path, write_geopackage


@contextmanager
def stage_layer_files(output_directory: Path) -> Iterator[Path]:
    """Yield a staging directory, whose files move to `output_directory` if the block succeeds."""
    with open_staging_directory(output_directory) as staging_directory:
        yield staging_directory
        for path in sorted(staging_directory.iterdir()):
            path.replace(output_directory / path.name)
            for suffix in ("-wal", "-shm"):  # SQLite would apply them to the new file
                (output_directory / (path.name + suffix)).unlink(missing_ok=True)


def write_vector_layer(table: gpd.GeoDataFrame, path: Path, command: str) -> None:
    """Write `table` to the GeoPackage `path`, labelled as the output of `command`.

    An existing file is replaced only if `command` wrote it, and no columns or layers were added.
    """
    if path.suffix.lower() != ".gpkg":
        raise OutputError(
            "output_not_geopackage",
            "{path}: the output must be a GeoPackage. End its name in .gpkg.",
            path=path,
        )
    description = f"Made by plotsight {command}"
    if path.exists() and _read_layer_schema(path) != (description, list(table)[:-1]):
        raise OutputError(
            "output_layer_exists",
            "{path}: already exists, and was edited or was not written by this command. Choose "
            "another file name.",
            path=path,
        )
    with stage_layer_files(path.parent) as staging_directory:
        write_geopackage(table, staging_directory / path.name)
        with closing(sqlite3.connect(staging_directory / path.name)) as database, database:
            database.execute("UPDATE gpkg_contents SET description = ?", [description])


def _read_layer_schema(path: Path) -> tuple[str | None, list[str]] | None:
    """Return the description and columns of the file's layer, or None unless it has exactly one."""
    if len(layers := list_vector_layers(path) or []) != 1:
        return None
    info = pyogrio.read_info(to_gdal_path(path), layer=layers[0])
    return (info["layer_metadata"] or {}).get("DESCRIPTION"), list(info["fields"])
