"""What the plugin costs: its load time, and a run through Processing against the shell.

Run it in QGIS's Python, on the directory that `make demo` wrote:
QT_QPA_PLATFORM=offscreen .venv-qgis/bin/python -m benchmarks.plugin_overhead demo
"""

import argparse
import importlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from unittest.mock import Mock

from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback
from qgis.gui import QgisInterface
from qgis.testing import start_app

ROOT = Path(__file__).parent.parent
REPEAT_COUNT = 5


def measure_seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def main(demo: Path, temporary_directory: Path) -> None:
    (temporary_directory / "plotsight").symlink_to(ROOT.resolve())
    sys.path.insert(0, str(temporary_directory))
    start_app()
    iface, plugins = Mock(QgisInterface, mainWindow=lambda: None), []

    def load_plugin() -> None:
        plugins.append(importlib.import_module("plotsight").classFactory(iface))
        plugins[0].initGui()

    print(f"Loading the plugin: {measure_seconds(load_plugin):.3f} s")
    engine = importlib.import_module("plotsight.plugin.client.engine_locator").get_engine_command()
    study = str(demo / "simulated_trial" / "study.toml")

    def run_in_shell() -> None:
        command = [*engine, "run", study, "--out", temporary_directory / "shell"]
        subprocess.run(command, check=True, capture_output=True)

    def run_in_processing() -> None:
        algorithm = QgsApplication.processingRegistry().createAlgorithmById("plotsight:run")
        values = {"STUDY": study, "LOAD": False, "OUTPUT": str(temporary_directory / "processing")}
        algorithm.run(values, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)

    def measure_uncached(action: Callable[[], None]) -> float:
        os.environ["PLOTSIGHT_CACHE"] = tempfile.mkdtemp(dir=temporary_directory)
        return measure_seconds(action)

    os.environ["NUMBA_CACHE_DIR"] = str(temporary_directory / "numba")
    measure_uncached(run_in_shell)  # Numba compiles once
    pairs = [
        (measure_uncached(run_in_shell), measure_uncached(run_in_processing))
        for _ in range(REPEAT_COUNT)
    ]
    in_shell, in_qgis = map(median, zip(*pairs, strict=True))
    print(f"Shell: {in_shell:.2f} s. Processing, with styles saved: {in_qgis:.2f} s")
    print(f"Processing / shell: {in_qgis / in_shell:.2f}")
    plugins[0].unload()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("demo_directory", type=Path)
    demo_directory = parser.parse_args().demo_directory.resolve()
    with tempfile.TemporaryDirectory() as directory:
        main(demo_directory, Path(directory))
