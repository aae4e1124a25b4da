"""Runs a study in a child process, so that a crash kills neither the batch nor a Dask worker.

Processes are reused, because importing the engine takes longer than running a small study.
"""

import subprocess  # nosec B404
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass

from ..core import (
    Message,
    configure_numba_cache,
    deserialize_message,
    read_json_lines,
    write_json_line,
)
from .tasks import BatchTask

FINISHED, SKIPPED, FAILED, NOT_RUN = "finished", "skipped", "failed", "not run"


@dataclass(frozen=True)
class TaskOutcome:
    status: str
    error_message: str = ""
    duration_seconds: float | None = None


class WorkerProcessPool:
    """Any number of threads may call `run_task`; each gets a process to itself."""

    def __init__(self) -> None:
        self._idle_processes: list[subprocess.Popen[str]] = []
        self._started_processes: list[subprocess.Popen[str]] = []
        self._lock, self._is_cancelled = threading.Lock(), False

    def run_task(self, task: BatchTask) -> TaskOutcome:
        start_time = time.perf_counter()
        # An idle process may have crashed or been killed meanwhile, so retry once in a new one.
        for force_new in (False, True):
            if (process := self._acquire_process(force_new)) is None:
                return TaskOutcome(NOT_RUN)
            if result := _execute_in_process(process, task):
                with self._lock:
                    self._idle_processes.append(process)
                return TaskOutcome(*result, round(time.perf_counter() - start_time, 2))
            _stop_processes([process])
            exit_status = process.returncode
        message = Message(
            "worker_process_died",
            "{path}: its process died twice, last with exit status {exit_status}. Memory may have "
            "run out, or a file may be corrupt. Run this study alone with plotsight run.",
            path=task.study_path,
            exit_status=exit_status,
        )
        return TaskOutcome(FAILED, message)

    def stop_idle_processes(self) -> None:
        with self._lock:
            idle_processes, self._idle_processes = self._idle_processes, []
        _stop_processes(idle_processes)

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
        _stop_processes(self._started_processes)

    def _acquire_process(self, force_new: bool) -> subprocess.Popen[str] | None:
        with self._lock:
            if self._is_cancelled:
                return None
            if self._idle_processes and not force_new:
                return self._idle_processes.pop()
            configure_numba_cache()  # a Dask worker has not called it
            process = subprocess.Popen(  # nosec B603
                [sys.executable, "-P", "-m", "plotsight.engine.cli.batch_worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                # Only the parent receives Ctrl+C. It then closes each child's stdin.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            self._started_processes = [
                *(other for other in self._started_processes if other.returncode is None),
                process,
            ]
            return process


def _execute_in_process(process: subprocess.Popen[str], task: BatchTask) -> tuple[str, str] | None:
    """The study's status and the cause of a failure, or None if the process died."""
    assert process.stdin
    assert process.stdout
    status = FINISHED
    with suppress(OSError, ValueError):
        write_json_line(asdict(task), process.stdin)
        for event in read_json_lines(process.stdout):
            match event:
                case {"event": "report", "code": "study_unchanged"}:
                    status = SKIPPED
                case {"event": "done"}:
                    return status, ""
                case {"event": "error"}:
                    return FAILED, deserialize_message(event)
    return None


def _stop_processes(processes: list[subprocess.Popen[str]]) -> None:
    for process in processes:
        assert process.stdin
        with suppress(OSError):
            process.stdin.close()
    for process in processes:
        process.wait()


#: Shared by the threads of a Dask worker.
_DASK_WORKER_POOL = WorkerProcessPool()


def run_on_dask_worker(task: BatchTask) -> TaskOutcome:
    return _DASK_WORKER_POOL.run_task(task)


def stop_dask_worker_processes() -> None:
    _DASK_WORKER_POOL.stop_idle_processes()
