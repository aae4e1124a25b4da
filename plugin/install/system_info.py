"""Detects the operating system, the Python build to request, and the GPU."""

from __future__ import annotations

import platform
import re
from pathlib import Path

from .. import tr
from .process_runner import InstallError, ProcessRunner

PYTHON_VERSION = "3.14"
#: CUDA 13 needs this driver and compute capability.
_MIN_DRIVER_VERSION, _MIN_COMPUTE_CAPABILITY = 580, 7.5
_MACOS_15_KERNEL = 24


def check_system(process_runner: ProcessRunner) -> None:
    if platform.system() != "Darwin":
        return
    # Under Rosetta, QGIS's Python reports Intel on Apple silicon, so sysctl is asked.
    is_apple_silicon = (
        process_runner.capture_output("/usr/sbin/sysctl", "-n", "hw.optional.arm64") == "1"
    )
    if not is_apple_silicon or int(platform.release().split(".")[0]) < _MACOS_15_KERNEL:
        raise InstallError(
            tr(
                "On a Mac, the engine's libraries need Apple silicon and macOS 15 or later. "
                "Update macOS, or use another computer."
            )
        )


def choose_device(process_runner: ProcessRunner) -> str:
    if platform.system() == "Darwin":
        return "webgpu"
    query = "--query-gpu=driver_version,compute_cap", "--format=csv,noheader"
    nvidia_gpus = re.findall(
        r"^(\d+)\.[\d.]+, (\d+\.\d+)", process_runner.capture_output("nvidia-smi", *query), re.M
    )
    if any(
        int(driver) >= _MIN_DRIVER_VERSION and float(compute_capability) >= _MIN_COMPUTE_CAPABILITY
        for driver, compute_capability in nvidia_gpus
    ):
        return "cuda"
    has_gpu = (
        platform.system() == "Windows" or nvidia_gpus or any(Path("/dev/dri").glob("renderD*"))
    )
    return "webgpu" if has_gpu else "cpu"


def get_python_request() -> str:
    """Return uv's name of the build that all pins have wheels for, even under CPU emulation."""
    builds = {"Darwin": "-macos-aarch64-none", "Windows": "-windows-x86_64-none"}
    return f"cpython-{PYTHON_VERSION}{builds.get(platform.system(), '')}"
