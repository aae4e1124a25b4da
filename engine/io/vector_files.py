"""Vector file access that works around pyogrio reading ``!`` in a path as an archive separator."""

import io
import warnings
from pathlib import Path
from urllib.parse import quote

import pandas as pd
import pyogrio
from pyogrio.errors import DataSourceError


def to_gdal_path(path: Path) -> str:
    return f"/vsicached?file={quote(str(path))}" if "!" in str(path) else str(path)


def list_vector_layers(path: Path) -> list[str] | None:
    """Return the names of the layers with geometry, or None if `path` is not a vector file."""
    try:
        return [
            name for name, geometry_type in pyogrio.list_layers(to_gdal_path(path)) if geometry_type
        ]
    except DataSourceError:
        return None


def write_geopackage(table: pd.DataFrame, path: Path) -> None:
    content = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        # The GDAL of QGIS 3.22 warns of later versions.
        pyogrio.write_dataframe(
            table, content, path.stem, "GPKG", dataset_options={"VERSION": "1.2"}
        )
    path.write_bytes(content.getbuffer())
