"""Users have no compiler, so every package that the installer asks for needs a pinned wheel."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.markers import Marker

ROOT = Path(__file__).parents[2]
PYTHON_VERSION = (ROOT / ".python-version").read_text().strip()
CUDA = "onnxruntime-gpu[cuda,cudnn]"
#: The marker values of each uv platform.
SYSTEMS = {
    "x86_64-pc-windows-msvc": {"sys_platform": "win32", "platform_machine": "AMD64"},
    "aarch64-apple-darwin": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "x86_64-manylinux_2_28": {"sys_platform": "linux", "platform_machine": "x86_64"},
}


def resolve_packages(system, packages):
    command = [Path(sys.executable).with_name("uv"), "pip", "compile", "--system-certs", "--quiet"]
    command += ["--python-platform", system, "--python-version", PYTHON_VERSION]
    command += ["--only-binary", ":all:", "--no-annotate", "--no-header", "--no-python-downloads"]
    command += ["--constraints", "constraints.txt", "--extra", "training"]
    return subprocess.run(
        [*command, "pyproject.toml", "-"],
        cwd=ROOT,
        input="\n".join(packages),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "15.0"},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_package_has_a_pin_and_a_wheel(system):
    additions = ["setuptools", "uv", "onnxruntime-ep-webgpu"]
    additions += [] if "darwin" in system else [CUDA]
    resolution = resolve_packages(system, additions)
    assert resolution.returncode == 0, resolution.stderr
    assert "torch" in resolution.stdout
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    requirements = [line.partition(" ; ") for line in lines if not line.startswith("#")]
    environment = SYSTEMS[system] | {"python_full_version": f"{PYTHON_VERSION}.0"}
    pins = {
        pin for pin, _, marker in requirements if not marker or Marker(marker).evaluate(environment)
    }
    assert set(resolution.stdout.split()) - pins == set()


def test_missing_wheel_is_detected():
    assert "wheels" in resolve_packages("aarch64-apple-darwin", [CUDA]).stderr
