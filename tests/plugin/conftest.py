import importlib.util
import subprocess
import sys
import time
from pathlib import Path

import pytest
from qgis.PyQt.QtCore import QCoreApplication

ROOT = Path(__file__).parents[2]
ENGINE = ROOT / ".venv" / "bin" / "plotsight"

# QGIS imports the plugin from a directory of this name.
_spec = importlib.util.spec_from_file_location("plotsight", ROOT / "__init__.py")
sys.modules["plotsight"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["plotsight"])


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    directory = tmp_path_factory.mktemp("demo")
    subprocess.run([ENGINE, "demo", "--out", directory], check=True, cwd=directory)
    return directory


@pytest.fixture(autouse=True, scope="session")
def _disable_background_rendering(qgis_canvas):
    # pytest-qgis handles events inside addMapLayer, and a drawing thread that starts there
    # crashes QGIS 3.22 on the project's expression scope.
    qgis_canvas.freeze(True)


@pytest.fixture
def plugin(qgis_iface, qgis_new_project):
    plugin = sys.modules["plotsight"].classFactory(qgis_iface)
    plugin.initGui()
    for messages in qgis_iface.messageBar().messages.values():
        messages.clear()
    yield plugin
    plugin.unload()


@pytest.fixture
def dock(plugin, tmp_path):
    from plotsight.plugin.client.engine_locator import set_configured_executable

    set_configured_executable(str(ENGINE))
    plugin.action.trigger()
    plugin.dock.settings.results_directory_widget.setFilePath(str(tmp_path / "my résultats"))
    return plugin.dock


@pytest.fixture
def driver(dock, wait_until, monkeypatch):
    from tests.plugin.clicking import DockDriver

    return DockDriver(dock, wait_until, monkeypatch)


@pytest.fixture
def wait_until():
    def poll_condition(condition):
        deadline = time.monotonic() + 600
        while not condition():
            assert time.monotonic() < deadline
            QCoreApplication.processEvents()
            time.sleep(0.01)

    return poll_condition
