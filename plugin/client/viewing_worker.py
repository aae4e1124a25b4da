"""An asynchronous client of the engine's long-lived worker, ``plotsight serve``."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from qgis.PyQt.QtCore import QObject, QProcess, pyqtSignal

from .. import tr
from .engine_locator import build_engine_environment, get_engine_command
from .messages import translate_message


@dataclass
class _Request:
    client: WorkerClient
    topic: str
    line: bytes
    on_response: Callable[[Any], None]
    on_error: Callable[[str], None]
    is_active: bool = True


class _WorkerProcess(QObject):
    """Sends one request at a time, so that superseded requests can be dropped from the queue."""

    def __init__(self) -> None:
        super().__init__()
        self.pending_requests: list[_Request] = []
        self._active_request: _Request | None = None
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read_responses)
        self._process.finished.connect(self._handle_process_exit)
        self._process.errorOccurred.connect(self._handle_process_error)

    def send_next_request(self) -> None:
        if self._active_request or not self.pending_requests:
            return
        self._active_request = request = self.pending_requests.pop(0)
        if self._process.state() == QProcess.ProcessState.NotRunning:
            command = get_engine_command()
            if not command:
                self._fail_all_requests(
                    tr("The engine is not installed. Install it under Settings.")
                )
                return
            self._process.setProcessEnvironment(build_engine_environment())
            self._process.setWorkingDirectory(tempfile.gettempdir())
            self._process.start(command[0], [*command[1:], "serve"])
        self._process.write(request.line)

    def cancel_requests(self, client: WorkerClient, topic: str | None) -> None:
        for request in filter(None, [self._active_request, *self.pending_requests]):
            if request.client is client and topic in (None, request.topic):
                request.is_active = False
        self.pending_requests = [request for request in self.pending_requests if request.is_active]

    def stop(self) -> None:
        """Kill the worker, which writes no files and so needs no cleanup."""
        self._process.blockSignals(True)
        self._process.closeWriteChannel()  # on Windows, a kill reaches only the launcher
        self._process.waitForBytesWritten(0)
        self._process.kill()
        self._process.waitForFinished()

    def _read_responses(self) -> None:
        while self._process.canReadLine():
            line, request = bytes(self._process.readLine()), self._active_request
            if request is None or not line.startswith((b'{"answer"', b'{"error"')):
                continue  # not a response, but a library's output
            response, self._active_request = json.loads(line), None
            self.send_next_request()
            if request.is_active and "error" in response:
                request.on_error(translate_message({**response, "message": response["error"]}))
            elif request.is_active:
                request.on_response(response["answer"])

    def _handle_process_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._handle_process_exit()

    def _handle_process_exit(self, *_: object) -> None:
        self._fail_all_requests(tr("The engine stopped. Try again, or check it under Settings."))

    def _fail_all_requests(self, message: str) -> None:
        requests = [self._active_request, *self.pending_requests]
        self._active_request, self.pending_requests = None, []
        for request in filter(None, requests):
            if request.is_active:
                request.on_error(message)


class WorkerClient(QObject):
    """A handle on the shared worker, which starts on demand and stops with its last client."""

    failed = pyqtSignal(str)
    _worker: ClassVar[_WorkerProcess | None] = None
    _clients: ClassVar[list[WorkerClient]] = []

    def send_request(
        self,
        request_type: str,
        on_response: Callable[[Any], None],
        topic: str = "",
        **parameters: Any,
    ) -> None:
        """Queue a request, cancelling this client's earlier one with the same `topic`.

        `topic` defaults to `request_type`. An error is emitted as `failed`.
        """
        if WorkerClient._worker is None:
            WorkerClient._worker = _WorkerProcess()
        if self not in self._clients:
            self._clients.append(self)
        worker = WorkerClient._worker
        line = json.dumps({"ask": request_type, **parameters}).encode() + b"\n"
        worker.cancel_requests(self, topic or request_type)
        worker.pending_requests.append(
            _Request(self, topic or request_type, line, on_response, self.failed.emit)
        )
        worker.send_next_request()

    def cancel_requests(self) -> None:
        """Cancel this client's requests; their callbacks will not be called."""
        if WorkerClient._worker is not None:
            WorkerClient._worker.cancel_requests(self, None)

    def shut_down(self) -> None:
        self.cancel_requests()
        if self in self._clients:
            self._clients.remove(self)
        if WorkerClient._worker is not None and not self._clients:
            WorkerClient._worker.stop()
            WorkerClient._worker = None
