"""The public Python API, and the examples on its documentation page."""

import datetime
import errno
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import geopandas as gpd
import pandas as pd
import pytest

from plotsight import engine
from plotsight.__main__ import main
from plotsight.engine import (
    DeviceError,
    ModelError,
    OutputError,
    Study,
    StudyError,
    TableError,
    load_results,
    load_study,
    run_study,
)
from tests.errors import raises_code

DOCUMENTATION = (Path(__file__).parents[2] / "docs" / "python-api.md").read_text(encoding="utf-8")


@pytest.fixture
def study_path(site):
    return site.write_study({"multispectral": site.write_leaf_raster()})


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def test_the_documented_examples_run(trial_study, tmp_path, monkeypatch, capsys):
    shutil.copytree(trial_study.parent, tmp_path / "demo" / "simulated_trial")
    monkeypatch.chdir(tmp_path)
    variables = {}
    for example in re.findall(r"```python\n(.*?)```", DOCUMENTATION, re.DOTALL):
        exec(example, variables)
    assert variables["ndvi"].shape == (5, 50)
    assert len(variables["spectral_results"].traits) == 5 * 50
    assert load_results("early_results").traits["date"].nunique() == 3
    pd.testing.assert_frame_equal(variables["earlier"].traits, variables["results"].traits)
    output = capsys.readouterr().out
    assert "100%" in output
    assert "missing.toml" in output


def test_each_public_name_exists_and_is_documented():
    assert {"Study", "Results", "load_study", "run_study", "load_results"} <= set(engine.__all__)
    for name in engine.__all__:
        assert getattr(engine, name).__name__ == name
        assert re.search(f"`{name}[`(]", DOCUMENTATION), name


def test_the_api_and_the_command_line_give_the_same_results_and_events(site, study_path, capsys):
    arguments = ["run", str(study_path), "--out", str(site.output_directory), "--progress", "json"]
    assert main(arguments) == 0
    expected_files = read_files(site.output_directory)
    expected_events = list(map(json.loads, capsys.readouterr().out.splitlines()))

    events = []
    results = run_study(
        load_study(str(study_path)), str(site.output_directory), on_progress=events.append
    )
    assert capsys.readouterr() == ("", "")
    for name in ("plots.csv", "traits.csv"):
        assert (results.directory / name).read_bytes() == expected_files[name]
    # The second run finds its flight in the cache, so it reports fewer steps.
    assert [event for event in events if event not in expected_events] == []
    assert events[-1] == {"event": "done", "folder": str(site.output_directory)}
    warning_codes = [event["code"] for event in events if event["event"] == "warning"]
    assert [warning.code for warning in results.warnings] == warning_codes
    assert isinstance(results.plots, gpd.GeoDataFrame)
    assert results.run_record["study"] == str(study_path)


def test_a_study_without_a_file_equals_the_loaded_one(site, study_path, monkeypatch):
    monkeypatch.chdir(site.directory)
    flight = {"date": datetime.date(2024, 7, 1), "multispectral": ("leaves.tif",)}
    study = Study(plots={"path": "plots.gpkg", "id": "id"}, flights=[flight])
    assert study == load_study(study_path)
    assert study != Study(**dict(study) | {"crop": "oat"})
    monkeypatch.chdir(site.directory.parent)
    results = run_study(study, site.output_directory)
    assert results.traits["nir_mean"].tolist() == pytest.approx([0.5])
    assert results.run_record["study"] is None


@pytest.mark.parametrize(
    "keys", [{}, {"crops": "oat"}, {"plots": {"path": "missing.gpkg"}}, {"sowing_date": "May"}]
)
def test_an_invalid_study_raises_study_error(keys):
    with raises_code("invalid_study", StudyError, path="Study"):
        Study(**keys)


def test_invalid_arguments_raise_exported_errors(site, study_path):
    with raises_code("unknown_device", DeviceError, device="gpu"):
        run_study(study_path, site.output_directory, device="gpu")
    for models in (["missing.zip"], "missing.zip"):
        with pytest.raises(ModelError, match=r"missing\.zip"):
            run_study(study_path, site.output_directory, models=models)
    with raises_code("file_system_error", OutputError) as raised:
        run_study(study_path, study_path / "out")
    assert raised.value.__cause__.errno in (errno.ENOTDIR, errno.ENOENT, errno.EEXIST)
    with raises_code("run_record_unreadable"):
        load_results(site.directory)


@pytest.mark.parametrize("file_name", ["plots.gpkg", "traits.csv"])
def test_a_missing_result_table_raises_table_error(site, study_path, file_name):
    run_study(study_path, site.output_directory)
    (site.output_directory / file_name).unlink()
    with raises_code("result_tables_unreadable", TableError):
        load_results(site.output_directory)


def test_an_exception_in_the_callback_cancels_and_keeps_earlier_results(site, study_path):
    def cancel_before_the_end(event):
        if event.get("fraction", 0) >= 0.9:
            raise KeyboardInterrupt

    run_study(study_path, site.output_directory)
    expected_files = read_files(site.output_directory)
    with pytest.raises(KeyboardInterrupt):
        run_study(study_path, site.output_directory, on_progress=cancel_before_the_end)
    assert read_files(site.output_directory) == expected_files


def test_a_later_run_does_not_change_earlier_results_in_memory(site, study_path):
    earlier = run_study(study_path, site.output_directory)
    site.write_plots([(0.5, 0.5, 1.5, 3.5), (2.5, 0.5, 3.5, 3.5)])
    later = run_study(study_path, site.output_directory)
    assert (len(earlier.plots), len(earlier.traits), len(later.plots)) == (1, 1, 2)


PROCESS_STATE_SCRIPT = """
import gc, os, signal, sys, warnings
from plotsight.engine import Results, Study, load_results, load_study, run_study
# Numba chooses a function's cache directory on import, which must happen within run_study.
assert "numba" not in sys.modules
# These libraries add warning filters or environment variables of their own on import.
import numba, onnxruntime, rasterio, scipy.linalg, scipy.sparse, scipy.special, threadpoolctl

def get_process_state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    collector = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    settings = dict(os.environ), sys.stdout.errors, numba.config.CACHE_DIR
    return handlers, collector, settings, list(warnings.filters)

expected = get_process_state()
run_study(*sys.argv[1:])
assert get_process_state() == expected, (get_process_state(), expected)
"""


def test_a_run_leaves_the_state_of_the_process_unchanged(site, study_path):
    command = [sys.executable, "-P", "-c", PROCESS_STATE_SCRIPT, study_path, site.output_directory]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.returncode, process.stdout) == (0, ""), process.stderr


def test_compiled_code_is_cached_outside_the_installation(tmp_path):
    script = """
import numba
from plotsight.engine.core import use_numba_cache
with use_numba_cache():
    import plotsight.engine.core.grids
assert numba.config.CACHE_DIR == ""
"""
    environment = os.environ | {"PLOTSIGHT_CACHE": str(tmp_path), "NUMBA_CACHE_DIR": ""}
    subprocess.run([sys.executable, "-P", "-c", script], env=environment, check=True)
    assert list(tmp_path.glob("numba/*/core_*"))
