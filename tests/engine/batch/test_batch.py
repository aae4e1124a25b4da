"""Many studies, in child processes and on a real Dask scheduler on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import dask.config
import geopandas as gpd
import pandas as pd
import psutil
import pytest
import rasterio.shutil

from plotsight.__main__ import main
from plotsight.engine.batch.fingerprints import (
    compute_task_fingerprint,
    find_completed_batch_id,
    write_fingerprint_file,
)
from plotsight.engine.batch.tasks import assign_output_directory_names, plan_tasks
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY, read_model, write_model
from plotsight.engine.pipeline.job import Job
from tests.sites import BAND_NAMES, LEAF_REFLECTANCE, SiteBuilder, build_uniform_image

STUDY_NAMES = [f"farm {number}" for number in range(6)]
COMMAND = [sys.executable, "-m", "plotsight"]


def write_study(directory, nir=0.5):
    directory.mkdir(parents=True)
    site = SiteBuilder(directory)
    image = site.write_raster(
        "a.tif", build_uniform_image((LEAF_REFLECTANCE | {"nir": nir}).values()), names=BAND_NAMES
    )
    return site.write_study({"multispectral": image})


@pytest.fixture(scope="module")
def studies_directory(tmp_path_factory):
    """Studies that share their file's name, each with the results of a plain run."""
    root = tmp_path_factory.mktemp("farms")
    for number, name in enumerate(STUDY_NAMES):
        Job.from_file(write_study(root / name, 0.3 + number / 20)).run(root / name / "single_run")
    return root


def read_summary(output_directory):
    table = pd.read_csv(output_directory / "batch.csv")
    return table.set_index(table.study.map(lambda path: Path(path).parent.name))


def assert_equal_to_single_runs(studies_directory, output_directory):
    for name in STUDY_NAMES:
        for file in ("plots.csv", "traits.csv", "health_class_2024-07-01.tif"):
            assert (output_directory / name / file).read_bytes() == (
                studies_directory / name / "single_run" / file
            ).read_bytes()
    assert len(
        {(output_directory / name / "traits.csv").read_bytes() for name in STUDY_NAMES}
    ) == len(STUDY_NAMES)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


@contextmanager
def start_process(*command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def create_blocking_study(directory):
    """A study whose file is a pipe, so that reading it blocks until the test unblocks it."""
    study = write_study(directory)
    text = study.read_text()
    study.unlink()
    os.mkfifo(study)
    pipe = os.open(study, os.O_RDWR)

    def find_reader_process(*parents):
        for child in [item for parent in parents for item in psutil.Process(parent.pid).children()]:
            with suppress(psutil.Error, OSError):
                if str(study) in map(os.readlink, Path(f"/proc/{child.pid}/fd").iterdir()):
                    return child
        return None

    def unblock_study():
        study.unlink()
        study.write_text(text)

    try:
        yield study, find_reader_process, unblock_study
    finally:
        os.close(pipe)


def test_a_failure_is_isolated_and_a_rerun_skips_unchanged_studies(
    studies_directory, tmp_path, capsys
):
    output_directory, bad, changing = (
        tmp_path / "out",
        write_study(tmp_path / "bad"),
        write_study(tmp_path / "changing"),
    )
    (bad.parent / "a.tif").rename(bad.parent / "moved.tif")
    command = [
        "batch",
        str(bad),
        str(changing),
        str(studies_directory),
        "--out",
        str(output_directory),
    ]
    assert main([*command, "--jobs", "2"]) == 1
    assert_equal_to_single_runs(studies_directory, output_directory)
    assert read_summary(output_directory).status.tolist() == ["failed"] + ["finished"] * 7
    assert "a.tif does not exist" in read_summary(output_directory).cause["bad"]
    assert "a.tif does not exist" in capsys.readouterr().out

    (bad.parent / "moved.tif").rename(bad.parent / "a.tif")
    SiteBuilder(changing.parent).write_raster(
        "a.tif", build_uniform_image((LEAF_REFLECTANCE | {"nir": 0.4}).values()), names=BAND_NAMES
    )
    expected_mtime = (output_directory / STUDY_NAMES[0] / "run.json").stat().st_mtime_ns
    assert main(command) == 0
    assert read_summary(output_directory).status.tolist() == ["finished"] * 2 + ["skipped"] * 6
    assert (output_directory / STUDY_NAMES[0] / "run.json").stat().st_mtime_ns == expected_mtime
    assert pd.read_csv(output_directory / "changing/traits.csv").nir_mean[0] == pytest.approx(0.4)

    changing.write_text("{")
    assert main(["batch", str(bad), str(changing), "--out", str(output_directory), "--again"]) == 1
    assert read_summary(output_directory).status.tolist() == ["finished", "failed"]
    assert "results of an earlier run" in read_summary(output_directory).cause["changing"]


def test_the_fingerprint_changes_with_every_input_and_model(site, tmp_path):
    gpd.read_file(site.directory / "plots.gpkg").to_file(site.directory / "fields.shp")
    rasterio.shutil.copy(
        site.directory / site.write_leaf_raster(), site.directory / "mosaic.vrt", driver="VRT"
    )
    keys = {"plots": {"path": "fields.shp"}}
    study, model = site.write_study({"multispectral": "mosaic.vrt"}, **keys), tmp_path / "model.zip"
    shutil.copy(BUNDLED_MODELS_DIRECTORY / "yield.zip", model)

    def compute_fingerprint(*models):
        return compute_task_fingerprint(
            plan_tasks([study], site.output_directory, models, "cpu", False)[0]
        )

    fingerprints = [compute_fingerprint(), compute_fingerprint(model)]
    (site.directory / "notes.txt").write_text("nothing to do with it")
    model.touch()
    study.write_text(study.read_text() + "\n")
    assert compute_fingerprint(model) == fingerprints[-1]
    for change in (
        lambda: site.write_leaf_raster(size=41),  # behind the VRT
        lambda: (site.directory / "fields.prj").write_text("another"),
        lambda: site.write_study({"multispectral": "mosaic.vrt", "stage": "green"}, **keys),
        lambda: write_model(model, read_model(model).model_card, {"yield.onnx": b"refitted"}),
    ):
        change()
        fingerprints.append(compute_fingerprint(model))
    assert len(set(fingerprints)) == len(fingerprints)


def test_replaced_or_deleted_results_are_not_up_to_date(site):
    flight = {"multispectral": site.write_leaf_raster()}
    for invalidate_results in (
        lambda: site.extract_traits(flight),
        (site.output_directory / "traits.csv").unlink,
    ):
        site.run_pipeline(flight)
        write_fingerprint_file(site.output_directory, "inputs", "first")
        assert find_completed_batch_id(site.output_directory, "inputs") == "first"
        invalidate_results()
        assert find_completed_batch_id(site.output_directory, "inputs") is None


def test_studies_with_one_name_get_unique_and_stable_directories(tmp_path):
    files = [
        "a/wheat.toml",
        "b/Wheat.toml",
        "b/oats.toml",
        "2023/x/study.toml",
        "2024/x/study.toml",
    ]
    studies = [Path("/data") / file for file in [*files, "c/rye.toml", "c/rye.json"]]
    names = ["a-wheat", "b-Wheat", "oats", "2023-x", "2024-x", "rye-1", "rye-2"]
    assert assign_output_directory_names(studies, tmp_path) == names
    for name, study in zip(names, studies, strict=True):
        (tmp_path / name).mkdir()
        (tmp_path / name / "run.json").write_text(json.dumps({"study": str(study)}))
    assert assign_output_directory_names([studies[0], Path("/data/z/oats.toml")], tmp_path) == [
        "a-wheat",
        "z-oats",
    ]


def test_a_foreign_summary_an_empty_directory_and_an_invalid_model_are_rejected(
    studies_directory, tmp_path, capsys
):
    (tmp_path / "batch.csv").write_text("mine")
    for arguments, expected_text in (
        ([studies_directory], "not from an earlier batch"),
        ([tmp_path], "no .toml"),
        ([studies_directory, "--model", tmp_path / "batch.csv"], "not a PlotSight model"),
    ):
        assert main(["batch", *map(str, arguments), "--out", str(tmp_path)]) == 1
        assert expected_text in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("batch.csv", "mine")]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the process through /proc")
def test_a_process_crash_fails_only_its_study(studies_directory, tmp_path):
    output_directory = tmp_path / "out"
    with (
        create_blocking_study(tmp_path / "crash") as (study, find_reader_process, _),
        start_process(
            *COMMAND, "batch", study, studies_directory, "--out", output_directory
        ) as batch,
    ):
        for _ in range(2):
            child = wait_until(lambda: find_reader_process(batch))
            child.kill()
            wait_until(lambda child=child: not child.is_running())
        assert batch.wait(120) == 1
    assert read_summary(output_directory).status.tolist() == ["failed"] + ["finished"] * 6
    assert "process died" in read_summary(output_directory).cause["crash"]
    assert_equal_to_single_runs(studies_directory, output_directory)


@pytest.mark.skipif(sys.platform != "linux", reason="finds the process through /proc")
def test_cancelling_keeps_finished_studies_and_leaves_no_process(studies_directory, tmp_path):
    output_directory, first, last = (
        tmp_path / "out",
        studies_directory / STUDY_NAMES[0],
        studies_directory / STUDY_NAMES[1],
    )
    with (
        create_blocking_study(tmp_path / "slow") as (study, find_reader_process, _),
        start_process(*COMMAND, "batch", first, study, last, "--out", output_directory) as batch,
    ):
        child = wait_until(lambda: find_reader_process(batch))
        batch.send_signal(signal.SIGTERM)
        assert batch.wait(120) == 130
    assert not child.is_running()
    assert read_summary(output_directory).status.tolist() == ["finished", "not run", "not run"]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the process through /proc")
def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(studies_directory, tmp_path):
    output_directory, scheduler_file = tmp_path / "out", tmp_path / "scheduler.json"
    environment = os.environ | {
        "PLOTSIGHT_CACHE": str(tmp_path / "cold"),
        "DASK_TEMPORARY_DIRECTORY": str(tmp_path),
    }
    with ExitStack() as stack:

        def start_dask_process(role, *options):
            loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
            command = sys.executable, "-m", f"distributed.cli.dask_{role}", *loopback, *options
            return stack.enter_context(start_process(*command, env=environment))

        scheduler = start_dask_process("scheduler", "--port", 0, "--scheduler-file", scheduler_file)
        wait_until(
            lambda: scheduler_file.exists() and scheduler_file.read_text().rstrip().endswith("}")
        )
        address = json.loads(scheduler_file.read_text())["address"]
        workers = [
            start_dask_process("worker", address, "--nthreads", 1, "--no-nanny") for _ in range(2)
        ]
        study, find_reader_process, unblock_study = stack.enter_context(
            create_blocking_study(tmp_path / "held")
        )
        command = (
            "batch",
            study,
            studies_directory,
            tmp_path / "no.toml",
            "--out",
            output_directory,
            "--scheduler",
            address,
        )
        batch = stack.enter_context(start_process(*COMMAND, *command))

        child = wait_until(lambda: find_reader_process(*workers))
        sockets = [
            item
            for process in (scheduler, *workers)
            for item in psutil.Process(process.pid).net_connections()
        ]
        assert {connection.laddr.ip for connection in sockets} == {"127.0.0.1"}
        unblock_study()
        child.parent().kill()
        assert batch.wait(120) == 1
        wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE)
        (surviving_worker,) = [worker for worker in workers if worker.poll() is None]
        assert not psutil.Process(surviving_worker.pid).children()
    assert read_summary(output_directory).status.tolist() == ["finished"] * 7 + ["failed"]
    assert_equal_to_single_runs(studies_directory, output_directory)


def test_an_unreachable_scheduler_is_reported(studies_directory, tmp_path, capsys):
    with (
        socket.socket() as unused_socket,
        dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}),
    ):
        unused_socket.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused_socket.getsockname()[1]}"
        assert (
            main(["batch", str(studies_directory), "--out", str(tmp_path), "--scheduler", address])
            == 1
        )
    assert f"{address}: no Dask scheduler answers" in capsys.readouterr().err
