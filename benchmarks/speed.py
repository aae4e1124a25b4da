"""Times whole commands beside their peers, on simulated trials and with a cold results cache."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import rasterio

from plotsight.engine.core.cache_paths import configure_numba_cache

from . import studies
from .reference_trial import (
    build_reference_study,
    write_fields,
    write_reference_trial,
    write_storage_variants,
    write_table_study,
    write_yields,
)

_STANDARD_ROLES = ("rgb", "multispectral", "thermal", "dsm")


@dataclass(frozen=True, order=True)
class ResourceUsage:
    seconds: float
    peak_memory_gb: float


def measure_command(*arguments: object, cache: Path | None = None) -> ResourceUsage:
    """Measure a Python command, from a small launcher: a child inherits its parent's peak."""
    launcher_script = (
        "import resource, subprocess, sys; "
        "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-S", "-c", launcher_script, sys.executable, *map(str, arguments)]
    configure_numba_cache()  # compiled code is reused, though the flight cache is cold
    with tempfile.TemporaryDirectory() as empty_cache:
        # An installed package has its bytecode.
        settings = {"PLOTSIGHT_CACHE": str(cache or empty_cache), "PYTHONDONTWRITEBYTECODE": ""}
        environment, start_time = os.environ | settings, time.perf_counter()
        kilobytes = int(subprocess.check_output(command, env=environment))
        return ResourceUsage(time.perf_counter() - start_time, kilobytes / 2**20)


def measure_plotsight(
    command: str,
    study_config: dict[str, Any],
    directory: Path,
    *options: object,
    cache: Path | None = None,
) -> ResourceUsage:
    path, device = (
        studies.save_study(study_config, directory),
        ("--device", "cpu") * (command == "run"),
    )
    arguments = command, path, "--out", directory / "out", *device, *options
    return measure_command("-m", "plotsight", *arguments, cache=cache)


def print_measurement(
    name: str,
    usage: ResourceUsage,
    faster_than: ResourceUsage | None = None,
    relative_to: ResourceUsage | None = None,
) -> ResourceUsage:
    ratio = f"{faster_than.seconds / usage.seconds:5.2f}× as fast" if faster_than else ""
    if relative_to:
        times, memories = (
            usage.seconds / relative_to.seconds,
            usage.peak_memory_gb / relative_to.peak_memory_gb,
        )
        ratio = f"{times:5.2f}× the time, {memories:.2f}× the memory"
    print(f"  {name:<42}{usage.seconds:7.2f} s {usage.peak_memory_gb:5.2f} GB  {ratio}", flush=True)
    return usage


def traits(root: Path) -> None:
    directory = write_reference_trial(root / "reference", 2000)

    def measure_exactextract(*roles: str) -> ResourceUsage:
        files = directory / "plots.gpkg", *(directory / f"{role}.tif" for role in roles)
        return min(
            measure_command(
                "-m", "benchmarks.peers", "zonal_statistics", f"{strategy}-sequential", *files
            )
            for strategy in ("feature", "raster")
        )

    for name, roles in (
        ("four layers", _STANDARD_ROLES),
        ("with the cube", (*_STANDARD_ROLES, "hyperspectral")),
    ):
        baseline = print_measurement(f"exactextract, {name}", measure_exactextract(*roles))
        print_measurement(
            f"traits, {name}",
            measure_plotsight("traits", build_reference_study(roles), directory),
            baseline,
        )


def segmentation(root: Path) -> None:
    directory, graph = write_reference_trial(root / "reference", 2000), root / "unet.onnx"
    measure_command("-m", "benchmarks.peers", "write_unet", graph)
    loop = measure_command(
        "-m", "benchmarks.peers", "tile_loop", graph, directory / "rgb.tif", root / "u.tif"
    )
    print_measurement("U-Net tile loop", loop)
    rgb_usage = print_measurement(
        "run, RGB", measure_plotsight("run", build_reference_study(["rgb"]), directory), loop
    )
    print_measurement(
        "run, RGB, one plot over the whole image",
        measure_plotsight("run", build_reference_study(["rgb"], "whole"), directory),
        loop,
    )
    print_measurement(
        "run, four layers",
        measure_plotsight("run", build_reference_study(_STANDARD_ROLES), directory),
        relative_to=rgb_usage,
    )
    for name, file in write_storage_variants(directory).items():
        print_measurement(
            f"run, RGB {name}",
            measure_plotsight("run", build_reference_study(["rgb"], rgb=file), directory),
            relative_to=rgb_usage,
        )


def graphics_card(root: Path) -> None:
    directory, maps = write_reference_trial(root / "reference", 2000), []
    measure_plotsight(
        "run",
        build_reference_study(["rgb"]),
        write_reference_trial(root / "warm", 20, _STANDARD_ROLES),
        "--device",
        "auto",
    )
    if (device := _read_run_record(root / "warm")["device"]) == "cpu":
        print("  none works, so it is unmeasured")
        return
    for name in ("cpu", device):
        usage = print_measurement(
            f"run, RGB, {name}",
            measure_plotsight("run", build_reference_study(["rgb"]), directory, "--device", name),
        )
        with rasterio.open(next(directory.glob("out/health_class_*.tif"))) as dataset:
            maps.append(dataset.read(1))
    agreement = (maps[0] == maps[1])[maps[0] != 255].mean()
    print(f"  {maps[0].size / 1e6 / usage.seconds:.0f} MP/s; {agreement:.2%} in the CPU's class")


def other_shapes(root: Path) -> None:
    """Nothing was tuned on these."""
    directory = write_reference_trial(root / "reference", 2000)
    write_fields(directory)
    for command in ("traits", "run"):
        plots = print_measurement(
            f"{command}, 2,000 plots",
            measure_plotsight(command, build_reference_study(_STANDARD_ROLES), directory),
        )
        print_measurement(
            f"{command}, four large fields",
            measure_plotsight(command, build_reference_study(_STANDARD_ROLES, "fields"), directory),
            relative_to=plots,
        )
        print_measurement(
            f"{command}, 20 plots",
            measure_plotsight(command, build_reference_study(_STANDARD_ROLES), root / "warm"),
        )


def growth(root: Path) -> None:
    small, large = (
        write_reference_trial(root / str(plots), plots, _STANDARD_ROLES) for plots in (500, 5000)
    )
    for command in ("traits", "run"):
        first = print_measurement(
            f"{command}, 500 plots",
            measure_plotsight(command, build_reference_study(_STANDARD_ROLES), small),
        )
        print_measurement(
            f"{command}, 5,000 plots",
            measure_plotsight(command, build_reference_study(_STANDARD_ROLES), large),
            relative_to=first,
        )


def many_plots(root: Path) -> None:
    first = None
    for plots in (10_000, 100_000):
        directory = root / f"table-{plots}"
        usage = measure_plotsight("run", write_table_study(directory, plots), directory)
        first = print_measurement(
            f"run, a table of {plots:,} plots × 10 dates", usage, relative_to=first
        )


def again(root: Path) -> None:
    directory = write_reference_trial(root / "500", 500, _STANDARD_ROLES)
    study_config = build_reference_study(_STANDARD_ROLES)
    study_config["plots"]["id"] = "plot"
    with tempfile.TemporaryDirectory() as cache:
        first = print_measurement(
            "run, 500 plots", measure_plotsight("run", study_config, directory, cache=Path(cache))
        )
        print_measurement(
            "the same again",
            measure_plotsight("run", study_config, directory, cache=Path(cache)),
            relative_to=first,
        )
        study_config["flights"].append({"date": "2026-07-09", "thermal": "thermal.tif"})
        print_measurement(
            "with one more flight, thermal",
            measure_plotsight("run", study_config, directory, cache=Path(cache)),
            relative_to=first,
        )
        print(
            f"  from the cache: {[f['from_cache'] for f in _read_run_record(directory)['flights']]}"
        )
        model, study_config["field_book"] = directory / "yield.zip", write_yields(directory)
        fit = (
            "train",
            "yield",
            studies.save_study(study_config, directory),
            "--target",
            "grain",
            "--out",
            model,
        )
        print_measurement(
            "train yield, 100 notes", measure_command("-m", "plotsight", *fit, cache=Path(cache))
        )
        refitted = measure_plotsight(
            "run", study_config, directory, "--model", model, cache=Path(cache)
        )
        print_measurement("with that model", refitted, relative_to=first)
        print(
            f"  from the cache: {[f['from_cache'] for f in _read_run_record(directory)['flights']]}"
        )
    print_measurement("plotsight --help", measure_command("-m", "plotsight", "--help"))


def _read_run_record(directory: Path) -> dict[str, Any]:
    return json.loads((directory / "out" / "run.json").read_text(encoding="utf-8"))


def main() -> None:
    parts = {
        part.__name__: part
        for part in (traits, segmentation, graphics_card, other_shapes, growth, many_plots, again)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; else all")
    parser.add_argument(
        "--keep", type=Path, help="a directory in which the trials are kept and reused"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary_directory:
        root = arguments.keep or Path(temporary_directory)
        # The engine's kernels are compiled on first use.
        measure_plotsight(
            "run",
            build_reference_study(_STANDARD_ROLES),
            write_reference_trial(root / "warm", 20, _STANDARD_ROLES),
        )
        for name in arguments.parts or parts:
            print(name, flush=True)
            parts[name](root)


if __name__ == "__main__":
    main()
