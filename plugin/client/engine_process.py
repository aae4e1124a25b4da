"""Runs the engine's command line in its own process, and turns its output into signals."""

from __future__ import annotations

import json
from pathlib import Path

from qgis.core import Qgis, QgsMessageLog
from qgis.PyQt.QtCore import QObject, QProcess, QTimer, pyqtSignal

from .engine_locator import build_engine_environment, get_engine_command
from .launch import PROTOCOL_OPTIONS
from .messages import translate_message

_CANCEL_TIMEOUT_MS = 5000


class EngineProcess(QObject):
    """Each `start` ends in exactly one of `succeeded`, `failed` and `cancelled`.

    `succeeded` carries the path that the command wrote, or nothing if it only reports.
    """

    progressed = pyqtSignal(float, str)
    reported = pyqtSignal(str)
    #: `object` keeps an `EngineMessage` whole, which `str` would convert.
    warned = pyqtSignal(object)
    succeeded = pyqtSignal(str)
    failed = pyqtSignal(object)
    cancelled = pyqtSignal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read_events)
        self._process.finished.connect(self._handle_finished)
        self._process.errorOccurred.connect(self._handle_process_error)
        self._kill_timer = QTimer(self)
        self._kill_timer.setSingleShot(True)
        self._kill_timer.timeout.connect(self._process.kill)
        self._error = self._output_path = ""
        self._is_cancelling = False

    def is_running(self) -> bool:
        return self._process.state() != QProcess.ProcessState.NotRunning

    def get_command(self) -> list[str]:
        return get_engine_command()

    def start(self, arguments: list[str], working_directory: Path) -> None:
        """Run ``plotsight ARGUMENTS`` in `folder`, which must exist."""
        self._error = self._output_path = ""
        self._is_cancelling = False
        command = self.get_command()
        if not command:
            self.failed.emit(self.tr("The engine is not installed. Install it under Settings."))
            return
        self._process.setProcessEnvironment(build_engine_environment())
        self._process.setWorkingDirectory(str(working_directory))
        self._process.start(command[0], [*command[1:], *arguments, *PROTOCOL_OPTIONS])

    def cancel(self) -> None:
        """Close stdin, so that the engine cleans up and exits; kill it after a timeout."""
        if self.is_running():
            self._is_cancelling = True
            self._process.closeWriteChannel()
            self._kill_timer.start(_CANCEL_TIMEOUT_MS)

    def shut_down(self) -> None:
        self.blockSignals(True)
        self.cancel()
        if self.is_running() and not self._process.waitForFinished(_CANCEL_TIMEOUT_MS // 2):
            self._process.kill()
            self._process.waitForFinished()

    def _read_events(self) -> None:
        while self._process.canReadLine():
            line = bytes(self._process.readLine()).decode(errors="replace")
            try:
                event = dict(json.loads(line))
            except (ValueError, TypeError):  # not an event, but a library's output
                event = {"event": "output", "message": line.strip()}
            if event.get("event") == "progress":
                self.progressed.emit(event["fraction"], translate_message(event))
            elif event.get("event") == "done":
                self._output_path = event["folder"]
            elif event.get("event") == "report":
                self.reported.emit(translate_message(event))
            elif event.get("event") == "warning":
                self.warned.emit(translate_message(event))
            elif event.get("event") == "error":
                self._error = translate_message(event)
            else:
                _log_warning(event.get("message", line))

    def _handle_finished(self, exit_code: int, exit_status: QProcess.ExitStatus) -> None:
        self._kill_timer.stop()
        self._read_events()
        stderr_text = bytes(self._process.readAllStandardError()).decode(errors="replace").strip()
        if stderr_text:
            _log_warning(stderr_text)
        if self._output_path:
            self.succeeded.emit(self._output_path)
        elif self._is_cancelling:
            self.cancelled.emit()
        elif exit_code == 0 and exit_status == QProcess.ExitStatus.NormalExit:
            self.succeeded.emit("")
        else:
            self.failed.emit(
                self._error
                or self.tr(
                    "The engine stopped without a result. Check the engine under "
                    "Settings, and see PlotSight in the Log Messages panel."
                )
            )

    def _handle_process_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            message = self.tr("{} could not be started. Install the engine again under Settings.")
            self.failed.emit(message.format(self._process.program()))


def _log_warning(message: str) -> None:
    QgsMessageLog.logMessage(message, "PlotSight", Qgis.MessageLevel.Warning)
