"""Sends queries about files to the engine's discovery module, one process at a time."""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QObject, QTemporaryDir, QTimer, pyqtSignal

from .engine_locator import get_engine_command
from .engine_process import EngineProcess
from .launch import build_command


class _DiscoveryProcess(EngineProcess):
    def get_command(self) -> list[str]:
        """Return the command that runs the discovery module in the engine's Python."""
        command = get_engine_command()
        if len(command) == 1:
            executable = Path(command[0]).resolve()
            command = [str(executable.with_name(f"python{executable.suffix}"))]
        return command and build_command(command[0], "plotsight.engine.cli.discovery")


class DiscoveryClient(QObject):
    failed = pyqtSignal(object)
    busy_changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[tuple[dict[str, Any], Callable[[Any], None] | None]] = deque()
        self._request_directory, self._response = QTemporaryDir(), ""
        self._engine = _DiscoveryProcess(self)
        self._engine.reported.connect(self._store_response)
        self._engine.succeeded.connect(self._deliver_response)
        self._engine.failed.connect(self._handle_failure)
        self._dispatch_timer = QTimer(self)
        self._dispatch_timer.setSingleShot(True)
        self._dispatch_timer.timeout.connect(self._start_next_request)

    def send_request(self, request: dict[str, Any], on_response: Callable[[Any], None]) -> None:
        """Queue `request`; engine/cli/discovery.py defines the requests and responses."""
        self._queue.append((request, on_response))
        self._dispatch_timer.start()
        self.busy_changed.emit()

    def is_busy(self) -> bool:
        return bool(self._queue)

    def cancel_requests(self) -> None:
        """Drop all queued requests, and discard the response of the running one."""
        running_requests = [(self._queue[0][0], None)] if self._engine.is_running() else []
        self._queue = deque(running_requests)
        self.busy_changed.emit()

    def shut_down(self) -> None:
        self._dispatch_timer.stop()
        self._engine.shut_down()
        self._request_directory.remove()

    def _start_next_request(self) -> None:
        if self._queue and not self._engine.is_running():
            request_path = Path(self._request_directory.path()) / "request.json"
            request_path.write_text(json.dumps(self._queue[0][0]), encoding="utf-8")
            self._engine.start(["ask", str(request_path)], request_path.parent)

    def _store_response(self, response: str) -> None:
        self._response = response

    def _deliver_response(self) -> None:
        if on_response := self._finish_request():
            on_response(json.loads(self._response))
        self.busy_changed.emit()

    def _handle_failure(self, message: str) -> None:
        if self._finish_request():
            self.failed.emit(message)
        self.busy_changed.emit()

    def _finish_request(self) -> Callable[[Any], None] | None:
        self._dispatch_timer.start()
        return self._queue.popleft()[1] if self._queue else None
