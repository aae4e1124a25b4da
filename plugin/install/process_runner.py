"""Runs the installer's subprocesses synchronously on the calling thread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.PyQt.QtCore import QEventLoop, QProcess, QProcessEnvironment, QTimer

from ..client.environment import build_engine_environment

_POLL_INTERVAL_MS = 100


class CancelledError(Exception):
    """The user pressed Cancel."""


class InstallError(Exception):
    """The engine cannot be built; the message names the cause and the remedy."""


class ProcessResult(NamedTuple):
    succeeded: bool
    output: str


class ProcessRunner:
    """Runs programs in `directory`, and passes each line of their output to `log`."""

    def __init__(
        self, directory: Path, is_cancelled: Callable[[], bool], log: Callable[[str], None]
    ) -> None:
        self.directory, self._is_cancelled, self.log = directory, is_cancelled, log

    def capture_output(self, *command: object) -> str:
        """Return the command's output; empty if it cannot start or fails."""
        result = self._run_process(command, build_engine_environment(), lambda _: None)
        return result.output.strip() if result.succeeded else ""

    def run(self, command: Sequence[object], environment: QProcessEnvironment) -> ProcessResult:
        return self._run_process(command, environment, self.log)

    def wait_until(self, condition: Callable[[], bool]) -> None:
        """Runs this thread's event loop meanwhile. Raises CancelledError on Cancel."""
        loop, timer = QEventLoop(), QTimer()
        timer.timeout.connect(loop.quit)
        timer.start(_POLL_INTERVAL_MS)
        while not self._is_cancelled():
            if condition():
                return
            loop.exec()
        raise CancelledError

    def _run_process(
        self,
        command: Sequence[object],
        environment: QProcessEnvironment,
        log: Callable[[str], None],
    ) -> ProcessResult:
        process = QProcess()
        process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        process.setProcessEnvironment(environment)
        process.setWorkingDirectory(str(self.directory))
        process.start(str(command[0]), [str(argument) for argument in command[1:]])
        if not process.waitForStarted(-1):
            return ProcessResult(False, f"{command[0]} failed to start: {process.errorString()}")
        process.closeWriteChannel()
        lines, is_running = [], True
        while is_running:
            process.waitForFinished(_POLL_INTERVAL_MS)
            is_running = process.state() != QProcess.ProcessState.NotRunning
            if self._is_cancelled():
                process.kill()
                process.waitForFinished()
                raise CancelledError
            while process.canReadLine() or (not is_running and process.bytesAvailable()):
                lines.append(bytes(process.readLine()).decode(errors="replace").rstrip())
                log(lines[-1])
        has_crashed = process.exitStatus() != QProcess.ExitStatus.NormalExit
        return ProcessResult(not has_crashed and process.exitCode() == 0, "\n".join(lines))
