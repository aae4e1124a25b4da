"""The installed wheel on Windows, started with the plugin's command lines and pipes."""

import json
import runpy
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pandas as pd
import pytest
import rasterio

ROOT = Path(__file__).parents[2]
#: Written by `make test-windows`, with the Linux engine.
LINUX_DEMO = ROOT / ".venv-windows" / "linux-demo"
LAUNCH = runpy.run_path(str(ROOT / "plugin" / "client" / "launch.py"))
PLUGIN_OPTIONS = LAUNCH["PROTOCOL_OPTIONS"]
TIMEOUT_SECONDS = 300
CANCELLED = 130

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="run by make test-windows")


@contextmanager
def start_engine(working_directory, *arguments, module="plotsight"):
    """Standard input stays open until the block closes it or ends. A hung engine is killed."""
    command = [*LAUNCH["build_command"](sys.executable, module), *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=working_directory, **pipes) as process:
        watchdog = Timer(TIMEOUT_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def run_command(working_directory, *arguments, module="plotsight"):
    """Return the events of a command that must succeed."""
    with start_engine(working_directory, *arguments, *PLUGIN_OPTIONS, module=module) as process:
        events = [json.loads(line) for line in process.stdout]
        assert process.wait() == 0, (events[-1:], process.stderr.read())
    return events


def cancel_command(working_directory, *arguments, after_message):
    with start_engine(working_directory, *arguments, *PLUGIN_OPTIONS) as process:
        next(line for line in process.stdout if after_message in json.loads(line)["message"])
        process.stdin.close()
        assert "Cancelled" in json.loads(process.stdout.readlines()[-1])["message"]
        assert process.wait() == CANCELLED


def read_files(directory):
    return {path.name: path.is_file() and path.read_bytes() for path in directory.iterdir()}


@pytest.fixture(scope="module")
def demo_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("demo") / "résultats 试验"
    events = run_command(directory.parent, "demo", "--out", directory)
    assert events[-1] == {"event": "done", "folder": str(directory)}
    return directory


@pytest.fixture
def study_path(demo_directory):
    return json.loads((demo_directory / "run.json").read_bytes())["study"]


@pytest.mark.parametrize("name", ["plots.csv", "traits.csv"])
def test_the_demo_tables_match_linux(demo_directory, name):
    actual, expected = (pd.read_csv(directory / name) for directory in (demo_directory, LINUX_DEMO))
    # The builds round differently, which can flip a pixel whose two best classes are tied.
    pd.testing.assert_frame_equal(actual, expected, rtol=1e-3, atol=1e-3)


def test_the_demo_maps_match_linux(demo_directory):
    expected_paths = list(LINUX_DEMO.glob("health_*.tif"))
    assert expected_paths
    for path in expected_paths:
        with rasterio.open(demo_directory / path.name) as actual, rasterio.open(path) as expected:
            assert (actual.read() != expected.read()).mean() < 1e-4, path.name


def test_cancelling_a_run_keeps_earlier_results(demo_directory, study_path):
    earlier_files = read_files(demo_directory)
    # `traits` does not share the demo's cache entries, so it has rasters open when cancelled.
    arguments = "traits", study_path, "--out", demo_directory
    cancel_command(demo_directory, *arguments, after_message="Flight 2")
    assert read_files(demo_directory) == earlier_files


def test_a_report_is_written_and_replaced(demo_directory, tmp_path):
    for title in ("First", "Essai de blé 试验"):
        run_command(tmp_path, "report", demo_directory, "--out", "report.html", f"--title={title}")
        assert title in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (tmp_path / "report.xlsx").exists()
    assert not list(tmp_path.glob(".*"))


def test_serve_answers_each_request_and_exits_at_eof(demo_directory, tmp_path):
    plot = pd.read_csv(demo_directory / "plots.csv", dtype={"plot_id": str}).iloc[7]
    date = pd.read_csv(demo_directory / "traits.csv").date[0]
    with start_engine(tmp_path, "serve") as process:

        def send_request(name, **keys):
            request = {"ask": name, "folder": str(demo_directory), "plot_id": plot.plot_id} | keys
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())["answer"]

        assert float(send_request("plot")["columns"]["yield_index"]) == plot.yield_index
        assert send_request("picture", date=date, longest=90)["png"]
        process.stdin.close()
        assert process.wait() == 0


def test_discovery_reads_a_study(study_path, tmp_path):
    (tmp_path / "question.json").write_text(json.dumps({"about": "study", "path": study_path}))
    (event,) = run_command(
        tmp_path, "ask", "question.json", module="plotsight.engine.cli.discovery"
    )
    assert len(json.loads(event["message"])["flights"]) == 5


def test_a_batch_is_cancelled_and_then_matches_the_demo(demo_directory, study_path, tmp_path):
    arguments = "batch", study_path, "--out", tmp_path
    cancel_command(tmp_path, *arguments, after_message="0 of 1")
    assert not list(tmp_path.glob("*/run.json"))
    run_command(tmp_path, *arguments)
    (table_path,) = tmp_path.glob("*/plots.csv")
    assert table_path.read_bytes() == (demo_directory / "plots.csv").read_bytes()
