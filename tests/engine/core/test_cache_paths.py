"""The cache's location and its invalidation, on a copy of the package."""

import os
import shutil
import subprocess
import sys

import pytest

from plotsight.engine import RESOURCES_DIRECTORY


@pytest.fixture
def package_copy(tmp_path):
    destination = tmp_path / "installation" / "plotsight"
    destination.mkdir(parents=True)
    for name in ("engine", "training", "resources"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(RESOURCES_DIRECTORY.parent / name, destination / name, ignore=ignored)
    for name in ("__init__.py", "__main__.py", "plot_ids.py"):
        shutil.copy(RESOURCES_DIRECTORY.parent / name, destination)
    return destination


def run_python(package, *arguments, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    del environment["NUMBA_CACHE_DIR"]
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=package.parent, env=environment, capture_output=True, text=True
    )


def test_editing_a_subpackage_changes_the_flight_key(package_copy):
    code = (
        "from plotsight.engine.extraction.flight_cache import compute_flight_cache_key; "
        "print(compute_flight_cache_key({}, ''))"
    )
    original_key = run_python(package_copy, "-c", code).stdout
    assert run_python(package_copy, "-c", code).stdout == original_key
    with (package_copy / "engine/fields/zoning.py").open("a") as source:
        source.write("# edited\n")
    edited_key = run_python(package_copy, "-c", code).stdout
    assert len(edited_key.strip()) == 32
    assert edited_key != original_key


@pytest.mark.skipif(sys.platform != "linux", reason="moves the user's cache with XDG_CACHE_HOME")
def test_numba_caches_under_plotsight_cache_with_unwritable_installation_and_home(
    package_copy, site, tmp_path
):
    # A file where a directory is expected also blocks root, which ignores permission bits.
    for path in package_copy.rglob("__init__.py"):
        path.with_name("__pycache__").touch()
    (home := tmp_path / "home").touch()
    command = "-m", "plotsight", "inspect", site.directory / site.write_leaf_raster()
    variables = {"HOME": home, "XDG_CACHE_HOME": home}

    failed = run_python(package_copy, *command, PLOTSIGHT_CACHE="", **variables)
    assert failed.returncode == 1
    assert "Set PLOTSIGHT_CACHE to a writable directory" in failed.stderr

    succeeded = run_python(package_copy, *command, PLOTSIGHT_CACHE=tmp_path / "cache", **variables)
    assert succeeded.returncode == 0, succeeded.stderr
    assert list(tmp_path.glob("cache/numba/*/*/*.nbi"))
