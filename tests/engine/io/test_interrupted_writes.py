"""Killed processes, full disks and special characters in paths, with real subprocesses."""

import json
import subprocess
import sys

import numpy as np
import pytest

from plotsight.engine.io.output_directory import stage_output_files
from plotsight.engine.pipeline.job import Job
from tests.errors import raises_code
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, RunOutputs, SiteBuilder, build_uniform_image

KILL_AT_MOVE = """
import os, pathlib, sys
from plotsight.engine.io.output_directory import stage_output_files
moves, replace = iter(range(int(sys.argv[2]))), pathlib.Path.replace
pathlib.Path.replace = lambda *paths: os._exit(9) if next(moves, None) is None else replace(*paths)
names = ["plots.csv", "traits.csv", "run.json"]
with stage_output_files(pathlib.Path(sys.argv[1]), names, []) as new:
    for name in names:
        (new / name).write_text("new")
"""


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}


def test_previous_results_are_restored_after_a_kill_at_any_move(site):
    site.extract_traits({"multispectral": site.write_leaf_raster()})
    expected_files = read_files(site.output_directory)
    for move_count in range(7):
        killed = subprocess.run(
            [sys.executable, "-c", KILL_AT_MOVE, site.output_directory, str(move_count)]
        )
        assert killed.returncode == 9
        assert (site.output_directory / "run.json").exists() == (move_count == 0)
        with pytest.raises(KeyError), stage_output_files(site.output_directory, [], []):
            raise KeyError
        assert read_files(site.output_directory) == expected_files
        assert len(list(site.output_directory.iterdir())) == len(expected_files)


def test_a_concurrent_run_into_the_same_directory_raises(site):
    with (
        stage_output_files(site.output_directory, [], []),
        raises_code("output_directory_locked"),
    ):
        site.extract_traits({"multispectral": site.write_leaf_raster()})


def test_completed_flights_are_cached_after_a_kill(site, trial_study, tmp_path, monkeypatch):
    monkeypatch.setenv("PLOTSIGHT_CACHE", str(tmp_path / "cache"))
    site.extract_traits({"multispectral": site.write_leaf_raster()})
    expected_files = read_files(site.output_directory)
    command = [
        "-m",
        "plotsight",
        "traits",
        trial_study,
        "--out",
        site.output_directory,
        "--progress",
        "json",
    ]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as process:
        next(line for line in process.stdout if b"Flight 3" in line)
        process.kill()
    assert read_files(site.output_directory) == expected_files
    Job.from_file(trial_study, use_networks=False).run(site.output_directory)
    cached = [
        flight["from_cache"]
        for flight in RunOutputs.from_directory(site.output_directory).run_record["flights"]
    ]
    assert (cached[:2], cached[-1]) == ([True, True], False)
    assert not list(site.output_directory.glob(".*"))


@pytest.mark.parametrize("kilobytes", [20, 150, 330])
def test_a_full_disk_corrupts_neither_results_nor_cache(site, kilobytes):
    resource = pytest.importorskip("resource", reason="Windows has no RLIMIT_FSIZE")
    site.write_plots([(1, 1, 59, 59)])
    site.run_pipeline({"multispectral": site.write_leaf_raster(size=600)})
    expected_files, noise = (
        read_files(site.output_directory),
        np.random.default_rng(0).uniform(0.5, 3, (1, 600, 600)),
    )
    image = build_uniform_image(LEAF_REFLECTANCE.values(), 600)
    image[0] *= noise[0]
    study = site.write_study({"multispectral": site.write_raster("b.tif", image, names=BAND_NAMES)})

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000 * kilobytes,) * 2)

    command = [sys.executable, "-m", "plotsight", "run", study, "--out", site.output_directory]
    command += ["--progress", "json"]
    failed = subprocess.run(command, preexec_fn=limit_file_size, capture_output=True, text=True)
    assert failed.returncode == 1
    assert json.loads(failed.stdout.splitlines()[-1])["code"] == "file_system_error"
    assert read_files(site.output_directory) == expected_files
    Job.from_file(study).run(site.output_directory)
    assert RunOutputs.from_directory(site.output_directory).first_trait_row.valid_fraction == 1


def test_paths_may_contain_spaces_punctuation_and_non_ascii_characters(tmp_path):
    (directory := tmp_path / "Versuch (2) 试验 #1 50% [a]! o'b").mkdir()
    site = SiteBuilder(tmp_path)
    site.write_leaf_raster("叶 ü!.tif")
    for name in ("plots.gpkg", "叶 ü!.tif"):
        (tmp_path / name).rename(directory / name)
    site.directory, site.output_directory = directory, directory / "结果 !"
    assert site.run_pipeline({"multispectral": "叶 ü!.tif"}).first_trait_row.nir_mean == 0.5
    assert (site.output_directory / "plots.gpkg").exists()
