"""The checks of ``plotsight doctor``. Each imports its own libraries, since any may be broken."""

import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module

from ..core import Message, PlotSightError, Progress, join_messages
from .package_checks import (
    COMPILED_TRAINING_MODULES,
    REINSTALL_MESSAGE,
    find_package_errors,
    find_unmet_requirements,
    get_installed_version,
)

_MIN_FREE_GB = 2
_GEO_ENVIRONMENT_VARIABLES = "PROJ_DATA", "PROJ_LIB", "GDAL_DATA", "GDAL_DRIVER_PATH"


def run_diagnostics(progress: Progress) -> None:
    """Report the result of each check to `progress`, and raise one error for all that fail."""
    progress.report(f"PlotSight {get_installed_version('plotsight')}, {platform.platform()}")
    progress.report(f"Python {platform.python_version()}, {sys.prefix}")
    progress.update(0, Message("loading_libraries", "Loading the libraries"))
    if errors := list(find_package_errors()):
        raise PlotSightError(join_messages("\n", errors))
    cache_remedy = Message("set_writable_cache", "Set PLOTSIGHT_CACHE to a writable directory.")
    checks: list[tuple[Message, Callable[[Progress], str], Message]] = [
        (Message("check_maps", "Maps"), _check_projections, _suggest_projection_fix()),
        (Message("check_compiler", "Compiler"), _check_compiler, REINSTALL_MESSAGE),
        (Message("check_cache", "Cache"), _check_cache, cache_remedy),
        (Message("check_device", "Device"), _check_device, REINSTALL_MESSAGE),
        (Message("check_training", "Training"), _check_training_packages, REINSTALL_MESSAGE),
    ]
    for number, (name, run_check, remedy) in enumerate(checks, 1):
        status = Message("running_check", "Checking: {check}", check=name)
        progress.update(number / (len(checks) + 1), status)
        try:
            result = run_check(progress)
        except Exception as error:  # the remaining checks still run
            reason = error.message if isinstance(error, PlotSightError) else f"{error}."
            errors.append(
                Message(
                    "check_failed",
                    "{check}: {reason} {remedy}",
                    check=name,
                    reason=reason,
                    remedy=remedy,
                )
            )
        else:
            progress.report(Message("check_passed", "{check}: {result}", check=name, result=result))
    if errors:
        raise PlotSightError(join_messages("\n", errors))
    progress.report(Message("all_checks_passed", "No fault was found."))


def _check_projections(_: Progress) -> str:
    """pyproj and rasterio each bundle PROJ, and either can be pointed at a foreign database."""
    import pyproj
    import rasterio.warp

    # The central meridian of a UTM zone has an easting of 500 km.
    pyproj_easting = pyproj.Transformer.from_crs(4326, 32632, always_xy=True).transform(9, 45)[0]
    gdal_easting = rasterio.warp.transform("EPSG:4326", "EPSG:32632", [9], [45])[0][0]
    if not round(pyproj_easting) == round(gdal_easting) == 500_000:
        raise PlotSightError("projection_check_failed", "Coordinates are transformed incorrectly.")
    return f"GDAL {rasterio.__gdal_version__}, PROJ {pyproj.proj_version_str}"


def _suggest_projection_fix() -> Message:
    if names := [name for name in _GEO_ENVIRONMENT_VARIABLES if os.environ.get(name)]:
        return Message(
            "unset_geo_variables",
            "Unset {variables}, which another program has set.",
            variables=", ".join(names),
        )
    return REINSTALL_MESSAGE


def _check_compiler(_: Progress) -> str:
    import numba

    numba.njit(lambda value: value + 1)(1)
    return f"Numba {numba.__version__}"


def _check_cache(progress: Progress) -> str:
    from ..extraction import FlightCache

    directory = FlightCache().get_map_path("").parent
    tempfile.TemporaryFile(dir=directory).close()
    free_gb = shutil.disk_usage(directory).free / 1e9
    if free_gb < _MIN_FREE_GB:
        progress.warning(
            Message(
                "cache_disk_nearly_full",
                "Only {free_gb:.1f} GB are free for the cache in {path}. Free some space, or set "
                "PLOTSIGHT_CACHE to a directory on another disk.",
                free_gb=free_gb,
                path=directory,
            )
        )
    return Message(
        "cache_free_space", "{path}, {free_gb:.0f} GB free", path=directory, free_gb=free_gb
    )


def _check_device(progress: Progress) -> str:
    from ..inference import TileInferenceRunner, select_models

    runner = TileInferenceRunner(select_models([])["health"], "auto")
    for device, error in runner.device_errors.items():
        progress.report(
            Message(
                "device_check_failed", "{device} is not used: {reason}", device=device, reason=error
            )
        )
    if "cuda" in runner.device_errors and shutil.which("nvidia-smi"):
        progress.warning(
            Message(
                "nvidia_gpu_without_cuda",
                "The NVIDIA GPU is not used with CUDA: {reason}. It needs driver 580 or later, a "
                "GPU from 2018 or later, and the engine installed for CUDA.",
                reason=runner.device_errors["cuda"],
            )
        )
    return f"{runner.device} ({runner.rgb_network.provider})"


def _check_training_packages(_: Progress) -> str:
    if list(find_unmet_requirements("training")):
        return Message(
            "training_extra_absent",
            "not installed. The plugin adds it when you first calibrate; in a shell, run "
            'uv pip install ".[training]".',
        )
    modules = map(import_module, COMPILED_TRAINING_MODULES)
    return ", ".join(f"{module.__name__} {module.__version__}" for module in modules)
