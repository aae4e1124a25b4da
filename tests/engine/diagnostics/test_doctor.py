import os
import platform
import subprocess
import sys
from importlib.util import find_spec

import pytest

from plotsight.engine.diagnostics import package_checks


def run_doctor(directory, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    command = [sys.executable, "-m", "plotsight", "doctor"]
    return subprocess.run(command, cwd=directory, env=environment, capture_output=True, text=True)


def write_package_metadata(directory, name, version):
    dist_info = directory / f"{name.replace('-', '_')}-{version}.dist-info"
    dist_info.mkdir()
    (dist_info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")


def test_a_working_installation_reports_its_device(tmp_path):
    process = run_doctor(tmp_path)
    assert process.returncode == 0, process.stderr
    assert "ExecutionProvider)" in process.stdout
    assert f"Training: {'torch' if find_spec('torch') else 'not installed'}" in process.stdout


def test_each_package_error_is_reported(tmp_path):
    write_package_metadata(tmp_path, "onnxruntime-gpu", "1.32.0")
    write_package_metadata(tmp_path, "shapely", "1.8")
    (tmp_path / "numba.py").write_text("raise OSError('libLLVM is damaged')")
    process = run_doctor(tmp_path, PYTHONPATH=tmp_path)
    assert process.returncode == 1
    for expected_text in (
        "both installed",
        "shapely is 1.8",
        "numba does not load: libLLVM is damaged",
    ):
        assert expected_text in process.stderr
    assert "Traceback" not in process.stderr


def test_a_foreign_proj_database_and_an_unwritable_cache_are_both_reported(tmp_path):
    (tmp_path / "proj.db").write_text("of another program")
    process = run_doctor(tmp_path, PROJ_DATA=tmp_path, PLOTSIGHT_CACHE=tmp_path / "proj.db")
    assert process.returncode == 1
    assert "Unset PROJ_DATA" in process.stderr
    assert "Set PLOTSIGHT_CACHE" in process.stderr


@pytest.mark.parametrize(
    ("system", "expected_code"),
    [("Windows", "install_visual_cpp_runtime"), ("Linux", "reinstall_engine")],
)
def test_a_missing_dll_suggests_the_visual_cpp_runtime(monkeypatch, system, expected_code):
    def raise_import_error(_):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")

    monkeypatch.setattr(package_checks, "import_module", raise_import_error)
    monkeypatch.setattr(platform, "system", lambda: system)
    *_, error = package_checks.find_package_errors()
    assert error.parameters["remedy"].code == expected_code
