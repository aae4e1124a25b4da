import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from plotsight.engine.core.errors import OutputError, RasterError
from plotsight.engine.pipeline import job
from tests.errors import raises_code
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, RunOutputs, build_uniform_image

COMMAND = [sys.executable, "-m", "plotsight"]


def run_command(*arguments):
    process = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True)
    # ONNX Runtime prints this under Wine, which has no graphics drivers.
    process.stderr = process.stderr.replace("Failed to create DXGI factory.\n", "")
    return process


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def test_the_demo_writes_every_public_name_and_reports_progress(tmp_path):
    output_directory = tmp_path / "résultats 试验"
    process = run_command(
        "demo", "--out", output_directory, "--progress", "json", "--device", "cpu"
    )
    assert (process.returncode, process.stderr) == (0, "")
    *events, last = map(json.loads, process.stdout.splitlines())
    fractions = [event["fraction"] for event in events]
    assert fractions == sorted(fractions)
    assert (fractions[-1], last) == (1, {"event": "done", "folder": str(output_directory)})

    results = RunOutputs.from_directory(output_directory)
    assert results.plots[["health_index", "lodging_score", "yield_index"]].notna().all(axis=None)
    assert {"lodging_basis", "yield_pred", "yield_low", "yield_high", "planted"} <= set(
        results.plots
    )
    assert {"share_unknown", "height_p90", "temperature_canopy", "glcm_contrast"} <= set(
        results.traits
    )
    assert (
        len(list(output_directory.glob("health_class_*.tif")))
        == len(list(output_directory.glob("health_index_*.tif")))
        == 5
    )
    assert results.run_record["device"] == "cpu"
    assert {model["provider"] for model in results.run_record["models"].values()} == {
        "CPUExecutionProvider"
    }


def test_a_failure_is_one_message(site):
    process = run_command(
        "run", site.write_study({"rgb": "plots.gpkg"}), "--out", site.output_directory
    )
    assert process.returncode == 1
    assert process.stderr.splitlines() == [
        f"Error: {site.directory / 'plots.gpkg'}: cannot be read as a raster. "
        "Export it as a GeoTIFF."
    ]


def test_help_imports_no_large_library():
    code = (
        "import sys, plotsight.__main__; print({'numpy', 'torch', 'rasterio'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_onnx_runtimes_telemetry_is_off_before_it_loads():
    code = (
        "import os, sys, plotsight.engine; "
        "print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    )
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).split() == [
        b"1",
        b"False",
    ]


def test_closing_standard_input_cancels_and_keeps_earlier_results(site, trial_study):
    site.extract_traits({"multispectral": site.write_leaf_raster()})
    expected_files = read_files(site.output_directory)
    arguments = [
        "traits",
        trial_study,
        "--out",
        site.output_directory,
        "--progress",
        "json",
        "--stop-on-eof",
    ]
    with subprocess.Popen(
        [*COMMAND, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        next(line for line in process.stdout if b"Flight 1" in line)
        process.stdin.close()
        assert b"Cancelled" in process.stdout.read()
    assert process.returncode == 130
    assert read_files(site.output_directory) == expected_files


def test_a_truncated_raster_keeps_earlier_results(site):
    site.write_plots([(1, 1, 59, 59)])
    flight = {"multispectral": site.write_leaf_raster(size=600)}
    site.extract_traits(flight)
    expected_files, path = read_files(site.output_directory), site.directory / "leaves.tif"
    site.write_raster("leaves.tif", build_uniform_image(LEAF_REFLECTANCE.values(), 600))
    path.write_bytes(path.read_bytes()[:-900_000])
    with raises_code("raster_pixels_unreadable", RasterError):
        site.extract_traits({"multispectral": {"path": "leaves.tif", "bands": BAND_NAMES}})
    assert read_files(site.output_directory) == expected_files


def test_a_full_disk_or_a_locked_file_keeps_earlier_results(site, monkeypatch):
    flight, replace = {"multispectral": site.write_leaf_raster()}, Path.replace
    site.run_pipeline(flight)
    expected_files = read_files(site.output_directory)

    def raise_disk_full(*_):
        raise OSError(28, "No space left on device")

    def replace_unless_locked(source, target):
        return (
            raise_disk_full()
            if source == site.output_directory / "traits.csv"
            else replace(source, target)
        )

    for patch in ((job, "write_traits", raise_disk_full), (Path, "replace", replace_unless_locked)):
        with monkeypatch.context() as context:
            context.setattr(*patch)
            with pytest.raises(OSError, match="No space"):
                site.run_pipeline(flight, flight)
        assert read_files(site.output_directory) == expected_files


def test_a_new_run_replaces_only_its_predecessor(site):
    flight = {"multispectral": site.write_leaf_raster()}
    site.run_pipeline(flight, flight)
    (site.output_directory / "notes.txt").write_text("mine")
    site.run_pipeline(flight)
    assert not list(site.output_directory.glob("*07-08*"))
    assert (site.output_directory / "notes.txt").read_text() == "mine"


def test_inputs_and_other_files_are_never_overwritten(site):
    flight = {"multispectral": site.write_leaf_raster()}
    site.extract_traits(flight)
    with raises_code("output_overwrites_input", OutputError):
        site.extract_traits(flight, plots={"path": "out/plots.gpkg"})
    (site.output_directory / "run.json").unlink()
    with raises_code("output_overwrites_unrelated_file", OutputError):
        site.extract_traits(flight)
