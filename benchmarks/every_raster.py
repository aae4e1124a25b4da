"""Runs every raster of the public data through the product, in each role that it could have.

A file must give traits or an error that names it. Anything else stops the command.
"""

import json
import tempfile
import warnings
from collections import Counter
from pathlib import Path

import geopandas as gpd
import pandas as pd
import rasterio
import shapely

from plotsight.engine.core.errors import PlotSightError
from plotsight.engine.pipeline.job import Job

from . import studies

_SUFFIXES = (".tif", ".tiff", ".png", ".jpg", ".jpeg", ".bsq", ".bip", ".bil")
#: Layer options that each data set's documentation gives, but its files do not.
_LAYER_OPTIONS = {
    "5band": {"bands": studies.BISON_FLY_BANDS},
    "hips-maize-2023": {"bands": ["red", "green", "blue", "nir", "red_edge", "coastal"]},
    "615.tif": {"camera": "rededge-metashape"},
    "DJI_0100.tiff": {"scale": 0.001},
}


def list_rasters(directory: Path = studies.DATA_DIRECTORY) -> list[Path]:
    return sorted(path for path in directory.rglob("*") if path.suffix.lower() in _SUFFIXES)


def run_raster_roles(path: Path, directory: Path) -> dict[str, pd.Series | str]:
    """Return, for each role, the traits of one plot over the whole raster, or the error code."""
    with warnings.catch_warnings(action="ignore"), rasterio.open(path) as dataset:
        count, outline = dataset.count, shapely.box(*dataset.bounds)
        gpd.GeoDataFrame(geometry=[outline], crs=dataset.crs).to_file(directory / "whole.gpkg")
    options = next((options for part, options in _LAYER_OPTIONS.items() if part in path.parts), {})
    roles = {1: ["thermal", "dsm"], 3: ["rgb"], 4: ["rgb"]}.get(count)
    outcome: dict[str, pd.Series | str] = {}
    for role in roles or ["multispectral" if count < 16 else "hyperspectral"]:
        flight = {"date": "2020-01-01", role: {"path": path} | options}
        study = studies.save_study(
            {"plots": {"path": "whole.gpkg"}, "flights": [flight]}, directory
        )
        try:
            Job.from_file(study).run(directory / "out")
            outcome[role] = pd.read_csv(
                directory / "out" / "traits.csv", converters={"flags": str}
            ).iloc[0]
        except PlotSightError as error:
            if not str(error).startswith(str(path)):
                raise
            outcome[role] = str(error.code)
    return outcome


if __name__ == "__main__":
    warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
    outcomes: Counter[str] = Counter()
    for path in list_rasters():
        with tempfile.TemporaryDirectory() as directory:
            for role, outcome in run_raster_roles(path, Path(directory)).items():
                text = (
                    f"refused: {outcome}"
                    if isinstance(outcome, str)
                    else f"read {outcome['flags']}"
                )
                outcomes[
                    f"{path.relative_to(studies.DATA_DIRECTORY).parts[0]} as {role}: {text}"
                ] += 1
    print(json.dumps(outcomes, indent=2), f"{len(list_rasters())} rasters", sep="\n")
