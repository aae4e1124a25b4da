"""Real installations through the install button, from the ZIP that `make plugin` wrote."""

import importlib
import importlib.metadata
import importlib.util
import json
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QCoreApplication

from tests.plugin.mock_downloads import BASE_PYTHON, ROOT, mock_standalone_python

ZIP_PATH = ROOT / "dist" / "plotsight.zip"


def wait_for_installer(page, should_stop=lambda: False):
    deadline = time.monotonic() + 1800
    while page.is_busy() and not should_stop():
        assert time.monotonic() < deadline
        QCoreApplication.processEvents()
        time.sleep(0.01)


def select_combo_value(combo, value):
    combo.setCurrentIndex(combo.findData(value))


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    home = tmp_path_factory.mktemp("José da Silva")
    with zipfile.ZipFile(ZIP_PATH) as archive:
        archive.extractall(home)
    spec = importlib.util.spec_from_file_location("unzipped", home / "plotsight" / "__init__.py")
    sys.modules["unzipped"] = importlib.util.module_from_spec(spec)
    paths = {
        "built": "client.built_engine",
        "engine": "client.engine_locator",
        "page": "install.page",
    }
    modules = {
        name: importlib.import_module(f"unzipped.plugin.{path}") for name, path in paths.items()
    }
    QgsSettings().remove("plotsight")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(home / "data"))
        patch.setenv("PLOTSIGHT_CACHE", str(home / "cache"))
        patch.setenv("PATH", str(BASE_PYTHON.parent), prepend=":")
        python_archive = mock_standalone_python(home / "standalone", patch)
        # As QGIS sets them on Windows; each would break the build or the engine.
        for name in ("PYTHONHOME", "PYTHONEXECUTABLE", "PROJ_DATA", "GDAL_DATA"):
            patch.setenv(name, str(home / "qgis"))
        page = modules["page"].EnginePage()
        assert modules["engine"].get_engine_command() == []
        fractions = []
        page.progress_bar.valueChanged.connect(fractions.append)
        select_combo_value(page.options.device_combo, "cpu")
        select_combo_value(page.options.source_combo, "copy")
        page.options.wheels_widget.setFilePath(str(home / "wheels, copied"))
        page.install_button.click()
        wait_for_installer(page)
        assert page.status_label.text() == "The engine is ready.", page.details.toPlainText()
        python_archive.unlink()
        yield SimpleNamespace(**modules | {"page": page}, home=home, fractions=fractions)
        page.shut_down()
    QgsSettings().remove("plotsight")


def capture_output(installation, *command):
    variables = installation.engine.build_engine_environment()
    names = variables.keys()
    env = {name: variables.value(name) for name in names}
    return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout


def list_packages(installation):
    environment = Path(installation.engine.get_engine_command()[0]).parents[1]
    paths = [str(path) for path in environment.glob("lib/*/site-packages")]
    return sorted(
        f"{package.metadata['Name'].lower().replace('_', '-')}=={package.version}"
        for package in importlib.metadata.distributions(path=paths)
    )


def list_environments(installation):
    return list((installation.home / "data" / "plotsight").glob("plotsight-env-*"))


def test_the_built_engine_runs_the_demo(installation):
    output_directory = installation.home / "demo"
    capture_output(
        installation, *installation.engine.get_engine_command(), "demo", "--out", output_directory
    )
    assert (output_directory / "plots.gpkg").is_file()
    assert "No fault was found" in installation.page.details.toPlainText()
    assert installation.fractions == sorted(installation.fractions)
    assert len(installation.fractions) > 20


def test_every_package_is_at_its_pin_and_training_is_left_out(installation):
    pins = (installation.home / "plotsight" / "constraints.txt").read_text().split()
    packages = [line for line in list_packages(installation) if not line.startswith("plotsight==")]
    assert len(packages) > 30
    assert set(packages) <= set(pins)
    assert not any(line.startswith("torch") for line in packages)
    assert not installation.engine.has_training_packages()


def test_torchs_paths_fit_max_path_in_the_default_windows_directory(installation, tmp_path):
    command = [ROOT / ".venv-uv/bin/uv", "pip", "install", "--system-certs", "--no-deps", "torch"]
    command += ["--python", BASE_PYTHON, "--python-platform", "windows", "--target", tmp_path]
    subprocess.run([*command, "--constraints", "constraints.txt"], cwd=ROOT, check=True)
    assert list(tmp_path.glob("torch/lib/*.dll"))
    # A user name has up to 20 characters, and its profile may add a domain and a counter.
    profile_name = f"{'u' * 20}.{'D' * 15}.000"
    environment = list_environments(installation)[0].relative_to(installation.home / "data")
    prefix = f"C:/Users/{profile_name}/AppData/Local/{environment}/Lib/site-packages"
    assert max(len(f"{prefix}/{path.relative_to(tmp_path)}") for path in tmp_path.rglob("*")) <= 259


def test_cancel_leaves_the_earlier_engine(installation):
    page, previous_command = installation.page, installation.engine.get_engine_command()
    page.install_button.click()
    wait_for_installer(page, lambda: page.progress_bar.value() > 20)
    page.cancel_button.click()
    wait_for_installer(page)
    assert page.status_label.text().startswith("Cancelled")
    assert installation.engine.get_engine_command() == previous_command
    assert len(list_environments(installation)) == 1


def test_an_engine_of_0_2_0_is_updated_offline_and_removed(installation, monkeypatch):
    directory = installation.home / "data" / "plotsight"
    old_environment = directory / "plotsight-env-k3_x9q2m"
    old_python = directory / "plotsight-python" / "cpython-3.12.16-linux-x86_64-gnu"
    for path in (old_environment / "bin" / "python", old_python / "bin" / "python3"):
        path.parent.mkdir(parents=True)
        path.touch()
    old_python.with_name("cpython-3.12-linux-x86_64-gnu").symlink_to(old_python)
    record = {
        "format": 1,
        "environment": old_environment.name,
        "source": "0.2.0",
        "training": False,
    }
    (directory / "plotsight-engine.json").write_text(json.dumps(record))
    assert installation.engine.get_engine_command() == []
    page = type(installation.page)()
    assert page.install_button.text() == "Update the engine"
    select_combo_value(page.options.source_combo, "folder")
    monkeypatch.setenv("PIP_INDEX_URL", (installation.home / "no index").as_uri())
    page.install_button.click()
    wait_for_installer(page)
    assert page.status_label.text() == "The engine is ready.", page.details.toPlainText()
    assert list_environments(installation) == [
        Path(installation.engine.get_engine_command()[0]).parents[1]
    ]
    assert list(old_python.parent.glob("cpython-3.12*")) == []


def test_a_changed_source_file_outdates_the_engine(installation):
    path = installation.home / "plotsight" / "engine" / "newer.py"
    for change, is_current in ((path.touch, False), (path.unlink, True)):
        change()
        installation.built.compute_source_digest.cache_clear()
        assert bool(installation.engine.get_engine_command()) == is_current


def test_offline_copy_installs_without_a_system_python(installation, tmp_path, monkeypatch):
    page = installation.page
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PIP_INDEX_URL", (installation.home / "no index").as_uri())
    page.options.directory_widget.setFilePath(str(tmp_path))
    select_combo_value(page.options.source_combo, "folder")
    page.install_button.click()
    wait_for_installer(page)
    assert page.status_label.text() == "The engine is ready.", page.details.toPlainText()
    assert list(tmp_path.glob("plotsight-python/cpython-3.14.0-*"))
    assert Path(installation.engine.get_engine_command()[0]).is_relative_to(tmp_path)
    assert [path.name for path in (installation.home / "data" / "plotsight").iterdir()] == [
        "plotsight-engine.json"
    ]


@pytest.mark.parametrize(
    ("device", "expected_runtimes"),
    [("cuda", ["onnxruntime-gpu"]), ("webgpu", ["onnxruntime", "onnxruntime-ep-webgpu"])],
)
def test_training_packages_are_installed_with_one_onnx_runtime(
    installation, device, expected_runtimes
):
    page, ready = installation.page, []
    page.ready.connect(lambda: ready.append(installation.engine.has_training_packages()))
    select_combo_value(page.options.source_combo, "internet")
    select_combo_value(page.options.device_combo, device)
    page.install(training=True)
    wait_for_installer(page)
    assert ready == [True], page.details.toPlainText()
    assert "Training: torch" in page.details.toPlainText()
    names = {line.split("==")[0] for line in list_packages(installation)}
    assert sorted(name for name in names if "onnxruntime" in name) == expected_runtimes
