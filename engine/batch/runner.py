"""Schedules a batch's tasks, locally or on a Dask cluster, and summarizes their outcomes."""

import logging
from collections import Counter
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, CancelledError, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path

import pandas as pd

from ..core import Message, OutputError, PlotSightError, Progress
from ..io import RUN_FILE, stage_file, write_csv
from ..results import Results
from .process_pool import (
    FAILED,
    FINISHED,
    NOT_RUN,
    SKIPPED,
    TaskOutcome,
    WorkerProcessPool,
    run_on_dask_worker,
    stop_dask_worker_processes,
)
from .tasks import BatchTask

BATCH_SUMMARY_FILE = "batch.csv"
_SUMMARY_COLUMNS = ["study", "status", "cause", "results", "plots", "warnings", "seconds"]
#: A blocked wait is not interrupted by --stop-on-eof, nor by Ctrl+C on Windows.
_SIGNAL_POLL_SECONDS = 0.2
TaskOutcomes = Generator[tuple[BatchTask, TaskOutcome]]


def run_tasks_locally(tasks: list[BatchTask], job_count: int) -> TaskOutcomes:
    """Run `job_count` tasks at a time, and yield each with its outcome as it completes."""
    process_pool = WorkerProcessPool()
    with ThreadPoolExecutor(job_count) as executor:
        try:
            tasks_by_future = {executor.submit(process_pool.run_task, task): task for task in tasks}
            while tasks_by_future:
                for future in wait(tasks_by_future, _SIGNAL_POLL_SECONDS, FIRST_COMPLETED).done:
                    yield tasks_by_future.pop(future), future.result()
        finally:
            process_pool.cancel()


def run_tasks_on_cluster(tasks: list[BatchTask], address: str, progress: Progress) -> TaskOutcomes:
    """Like `run_tasks_locally`, on the workers of the Dask scheduler at `address`."""
    try:
        import distributed
    except ImportError as error:
        raise PlotSightError(
            "dask_not_installed",
            "{address}: a cluster needs Dask. In PlotSight's directory, run "
            'uv pip install ".[dask]".',
            address=address,
        ) from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise PlotSightError(
            "scheduler_unreachable",
            "{address}: no Dask scheduler answers at this address. Give the address that the "
            "scheduler printed at startup, or omit --scheduler.",
            address=address,
        ) from error
    with client:
        if not client.nthreads():
            progress.warning(
                Message(
                    "scheduler_has_no_workers",
                    "{address}: has no workers yet. The batch waits for them.",
                    address=address,
                )
            )
        tasks_by_future = dict(
            zip(client.map(run_on_dask_worker, tasks, pure=False), tasks, strict=True)
        )
        for future in distributed.as_completed(tasks_by_future, loop=client.loop):
            task = tasks_by_future[future]
            try:
                outcome = future.result()
            except (Exception, CancelledError) as error:  # a remote task can raise any type
                message = Message(
                    "cluster_task_failed",
                    "{path}: the cluster could not run it ({error_type}: {reason}). Check that the "
                    "scheduler and its workers are running, with this version of PlotSight.",
                    path=task.study_path,
                    error_type=type(error).__name__,
                    reason=error,
                )
                outcome = TaskOutcome(FAILED, message)
            yield task, outcome
        with suppress(Exception):  # the cluster may be gone, and its processes with it
            client.run(stop_dask_worker_processes, on_error="ignore")


def run_batch(
    tasks: list[BatchTask], outcomes: TaskOutcomes, output_directory: Path, progress: Progress
) -> None:
    """Consume `outcomes`, write ``batch.csv`` even if cancelled, and raise if a task failed."""
    summary_path = output_directory / BATCH_SUMMARY_FILE
    if summary_path.exists() and not summary_path.read_bytes().startswith(
        ",".join(_SUMMARY_COLUMNS).encode()
    ):
        raise OutputError(
            "foreign_batch_summary",
            "{path}: is not from an earlier batch, and would be overwritten. Choose another output "
            "directory.",
            path=summary_path,
        )
    output_directory.mkdir(parents=True, exist_ok=True)
    rows = {task.study_path: {"study": task.study_path, "status": NOT_RUN} for task in tasks}
    progress.update(0, _describe_progress(0, len(tasks)))
    try:
        with closing(outcomes):
            for completed_count, (task, outcome) in enumerate(outcomes, 1):
                rows[task.study_path] |= _build_summary_row(task, outcome)
                progress.update(
                    completed_count / len(tasks), _describe_progress(completed_count, len(tasks))
                )
    finally:
        table = pd.DataFrame(rows.values(), columns=_SUMMARY_COLUMNS)
        if (table["status"] != NOT_RUN).any():
            with stage_file(summary_path) as staged_path:
                write_csv(table.astype({"plots": "Int64"}), staged_path)
    _report_summary(list(rows.values()), summary_path, progress)
    progress.finish(output_directory)


def _describe_progress(completed_count: int, study_count: int) -> Message:
    return Message(
        "batch_progress",
        "{completed_count} of {study_count} studies",
        completed_count=completed_count,
        study_count=study_count,
    )


def _build_summary_row(task: BatchTask, outcome: TaskOutcome) -> dict:
    run_path = Path(task.output_directory) / RUN_FILE
    row = {
        "status": outcome.status,
        "cause": outcome.error_message,
        "seconds": outcome.duration_seconds,
    }
    if outcome.status == FAILED:
        if run_path.exists():
            row["cause"] = Message(
                "failed_with_earlier_results",
                "{cause} {path} still contains the results of an earlier run.",
                cause=outcome.error_message,
                path=task.output_directory,
            )
        return row
    if not run_path.exists():
        cause = Message(
            "output_directory_not_shared",
            "{path}: the worker wrote the results to another disk. Give --out on a shared disk.",
            path=task.output_directory,
        )
        return row | {"status": FAILED, "cause": cause}
    results = Results(Path(task.output_directory))
    return row | {
        "results": task.output_directory,
        "plots": results.run_record["plots"],
        "warnings": "\n".join(results.warnings),
    }


def _report_summary(rows: list[dict], summary_path: Path, progress: Progress) -> None:
    counts = Counter(row["status"] for row in rows)
    progress.report(
        Message(
            "batch_summary",
            "{finished_count} finished, {skipped_count} skipped as unchanged, "
            "{failed_count} failed.",
            finished_count=counts[FINISHED],
            skipped_count=counts[SKIPPED],
            failed_count=counts[FAILED],
        )
    )
    if warned_count := sum(bool(row.get("warnings")) for row in rows):
        progress.warning(
            Message(
                "batch_has_warnings",
                "{path}: lists the warnings of {study_count} of the studies.",
                path=summary_path,
                study_count=warned_count,
            )
        )
    for row in rows:
        if row["status"] == FAILED:
            progress.report(
                Message(
                    "batch_study_failed",
                    "Failed: {path}\n  {cause}",
                    path=row["study"],
                    cause=row["cause"],
                )
            )
    if counts[FAILED]:
        raise PlotSightError(
            "batch_failed",
            "{path}: {failed_count} of {study_count} studies failed, for the causes listed there. "
            "Correct them and repeat the command; finished studies are skipped.",
            path=summary_path,
            failed_count=counts[FAILED],
            study_count=len(rows),
        )
