"""Measures zones on real fields, their memory on large ones, and the dock's request latency.

Run it as ``python -m benchmarks.field_tools [MEASURE...]``.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
from rasterio.features import rasterize
from rasterio.windows import Window

from plotsight.engine.core.progress import Progress
from plotsight.engine.fields.field_zones import compute_zones
from plotsight.engine.fields.footprint import find_footprint
from plotsight.engine.results.stored_results import Results

from . import studies
from .mosaics import Mosaic
from .running import run_benchmark_study, run_benchmarks

_PLOTSIGHT_COMMAND = [sys.executable, "-m", "plotsight"]
#: Runs a command in a child process, so that the peak memory is the command's own.
_PEAK_MEMORY_SCRIPT = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"
)


def aerial_zones(directory: Path) -> pd.DataFrame:
    """From the footprint to zones, against the deficiency that people outlined."""
    rows = {}
    for flight in (0, 2):
        study, mosaic, masks = studies.build_nutrient_study(directory, flight)
        find_footprint(directory / "rgb.tif", Progress()).to_file(directory / "footprint.gpkg")
        run_benchmark_study(study | {"plots": {"path": directory / "footprint.gpkg"}}, directory)
        zones, points = compute_zones(Results(directory / "out"), None, 3, Progress())
        with rasterio.open(mosaic.write_raster(directory / "truth.tif", masks, 255)) as dataset:
            truth = dataset.read(1)
            weak = points[points.purpose == "weak"].get_coordinates().to_numpy()
            hits = sum(value[0] == 1 for value in dataset.sample(weak))
        low = rasterize(
            zones[zones.level == "low"].geometry, truth.shape, transform=mosaic.transform
        )
        rows[f"image {flight}"] = {
            "footprint / outlined field": zones.hectares.sum() * 1e4 / ((truth < 2).sum() * 0.01),
            "field in weak zones": low[truth < 2].mean(),
            "deficiency in weak zones": low[truth == 1].mean(),
            "field deficient": (truth[truth < 2] == 1).mean(),
            "weak points": len(weak),
            "of them deficient": hits,
        }
    return pd.DataFrame(rows)


def clicks(directory: Path) -> dict[str, float]:
    """Median milliseconds from request to response, on Bison-Fly's 15 flights."""
    run_benchmark_study(studies.build_bison_fly_study(), directory)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*_PLOTSIGHT_COMMAND, "serve"], text=True, **pipes) as worker:

        def time_request(name: str, **arguments: object) -> float:
            start_time = time.perf_counter()
            print(json.dumps({"ask": name} | arguments), file=worker.stdin, flush=True)
            assert "answer" in json.loads(worker.stdout.readline())
            return 1000 * (time.perf_counter() - start_time)

        results, run_arguments = Results(directory / "out"), {"folder": str(directory / "out")}
        dates = [flight["date"] for flight in results.run_record["flights"]]
        grid = {"corners": [(0, 0), (80, 0), (80, 200), (0, 200)], "crs": "EPSG:32633"}
        metrics_by_name, rows = (
            {"start and open the run": time_request("overview", **run_arguments)},
            [],
        )
        for plot in results.plots.plot_id[::10]:
            plot_arguments = run_arguments | {"plot_id": plot}
            rows.append(
                {
                    "results and curve": time_request("plot", **plot_arguments)
                    + time_request("curve", trait="ndvi_mean", **plot_arguments),
                    "15 pictures": sum(
                        time_request("picture", date=d, longest=80, **plot_arguments) for d in dates
                    ),
                    "picture to score": time_request(
                        "picture", date=dates[-1], longest=560, **plot_arguments
                    ),
                    "next 20 to score": time_request(
                        "suggest", scored=[plot], skipped=[], **run_arguments
                    ),
                    "preview of 2,000 plots": time_request("grid", rows=50, ranges=40, **grid),
                }
            )
    return metrics_by_name | pd.DataFrame(rows).median().to_dict()


def zone_memory(directory: Path) -> pd.DataFrame:
    """One field of 16 ha, whose health map is made finer and finer."""
    mosaic, rows = Mosaic([(400, 400)], pixel_size=1, gap_pixels=0), {}
    image = np.full((400, 400, 3), (60, 120, 50), np.uint8)
    run_benchmark_study(
        mosaic.build_study(directory, {"rgb": mosaic.write_raster(directory / "rgb.tif", [image])}),
        directory,
    )
    (path,) = (directory / "out").glob("health_index_*.tif")
    with rasterio.open(path) as dataset:
        profile = dataset.profile
    for side in (4000, 10_000, 20_000):
        finer = mosaic.transform @ mosaic.transform.scale(400 / side)
        strip = np.linspace(60, 200, side) + np.random.default_rng(0).normal(0, 12, (1000, side))
        with rasterio.open(
            path, "w", **profile | {"width": side, "height": side, "transform": finer}
        ) as dataset:
            for top in range(0, side, len(strip)):
                dataset.write(strip.clip(0, 250), 1, Window(0, top, side, len(strip)))
        start_time = time.perf_counter()
        command = [
            sys.executable,
            "-c",
            _PEAK_MEMORY_SCRIPT,
            *_PLOTSIGHT_COMMAND,
            "zones",
            str(directory / "out"),
        ]
        peak = float(subprocess.run(command, check=True, capture_output=True).stdout)
        hectares = gpd.read_file(directory / "out" / "zones" / "zones.gpkg").hectares.sum()
        seconds = time.perf_counter() - start_time
        rows[f"{side**2 / 1e6:.0f} MP"] = {"peak MB": peak, "seconds": seconds, "ha": hectares}
    return pd.DataFrame(rows)


if __name__ == "__main__":
    run_benchmarks([aerial_zones, clicks], [zone_memory])
