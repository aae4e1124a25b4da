"""The child process of a batch. It reads `BatchTask` records and writes progress events."""

import gc
import io
import os
import signal
import threading
import time
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from queue import SimpleQueue

from filelock import FileLock

from ..api import execute_study
from ..batch import (
    BatchTask,
    compute_task_fingerprint,
    find_completed_batch_id,
    write_fingerprint_file,
)
from ..core import (
    JsonProgress,
    Message,
    PlotSightError,
    Progress,
    SubtaskProgress,
    read_json_lines,
)
from .execution import EXIT_CANCELLED, configure_process, execute_action
from .standard_input import detach_stdin

_SHUTDOWN_TIMEOUT_SECONDS = 4


def run_task(task: BatchTask, progress: Progress) -> None:
    """Run the task's study, unless its results are up to date."""
    if task.version != version("plotsight"):
        raise PlotSightError(
            "worker_version_mismatch",
            "{path}: the worker has PlotSight {worker_version}. Install {expected_version} on "
            "every worker.",
            path=task.study_path,
            worker_version=version("plotsight"),
            expected_version=task.version,
        )
    directory = Path(task.output_directory)
    # Computed first, so that an input that changes during the run invalidates the results.
    fingerprint = compute_task_fingerprint(task)
    # The child of a killed Dask worker may still be cleaning up when its task is rescheduled.
    with FileLock(directory.parent / ".locks" / directory.name):
        batch_id = find_completed_batch_id(directory, fingerprint)
        if batch_id is None or (task.force_rerun and batch_id != task.batch_id):
            # It withholds the "done" event, which must follow the fingerprint file.
            subtask = SubtaskProgress(progress, 0, 1)
            execute_study(
                task.study_path, directory, subtask, models=task.model_paths, device=task.device
            )
            write_fingerprint_file(directory, fingerprint, task.batch_id)
        elif batch_id != task.batch_id:
            progress.report(Message("study_unchanged", "Skipped: the inputs are unchanged."))
    progress.finish(directory)


def _read_tasks(stdin: io.FileIO, tasks: SimpleQueue[BatchTask | None]) -> None:
    """Queue tasks until `stdin` closes, which means that the batch ended or its process died."""
    for record in read_json_lines(stdin):
        tasks.put(BatchTask(**record))
    signal.raise_signal(signal.SIGTERM)
    tasks.put(None)
    time.sleep(_SHUTDOWN_TIMEOUT_SECONDS)
    # The main thread is blocked, as on a network disk. Staging protects the earlier results.
    os._exit(EXIT_CANCELLED)


def main() -> None:
    tasks: SimpleQueue[BatchTask | None] = SimpleQueue()
    progress = JsonProgress()
    gc.freeze()
    configure_process()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_read_tasks, args=[detach_stdin(), tasks], daemon=True).start()
        while task := tasks.get():
            action = partial(run_task, task, progress)
            exit_status = execute_action(action, progress, task.study_path, task.output_directory)
            if exit_status == EXIT_CANCELLED:
                return
            gc.collect()  # reference cycles would keep dozens of studies' networks in memory


if __name__ == "__main__":
    main()
