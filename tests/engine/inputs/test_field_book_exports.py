"""The codes of Field Book's error and warning, in a run and in a batch."""

import json
from pathlib import Path

import pytest

from plotsight.engine.batch.process_pool import WorkerProcessPool
from plotsight.engine.batch.tasks import plan_tasks
from plotsight.engine.core import TableError
from tests.errors import raises_code


@pytest.fixture
def export_path(site):
    site.write_plots([(0, 0, 3, 3)], id=["1"])
    path = site.directory / "export.csv"
    path.write_text("id,trait,value,timestamp\n1,ndvi,0.5,2024-07-02\n1,ndvi,0.6,2024-07-02\n")
    return path


def test_duplicate_observations_in_a_trait_table_raise(site, export_path):
    with raises_code("duplicate_observations", TableError, plot_ids="1", trait="ndvi"):
        site.extract_traits(trait_table={"path": export_path.name, "id": "id"})


def test_a_batch_worker_returns_the_codes_of_errors_and_warnings(site, export_path):
    def run_in_worker(*flights, **sections):
        study_path = site.write_study(*flights, **sections)
        (task,) = plan_tasks([study_path], site.output_directory, [], "cpu", True)
        return Path(task.output_directory), pool.run_task(task)

    pool, table = WorkerProcessPool(), {"path": export_path.name, "id": "id"}
    try:
        _, failed = run_in_worker(trait_table=table)
        directory, _ = run_in_worker({"multispectral": site.write_leaf_raster()}, field_book=table)
    finally:
        pool.cancel()
    assert failed.error_message.code == "duplicate_observations"
    run_record = json.loads((directory / "run.json").read_bytes())
    details = run_record["warning_details"]
    assert [warning["message"] for warning in details] == run_record["warnings"]
    (warning,) = (warning for warning in details if warning["code"] == "repeated_observations")
    assert warning["parameters"]["traits"] == "ndvi"
