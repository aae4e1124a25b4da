"""Runs one long engine command at a time, and shows its progress and errors."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import count
from pathlib import Path

from qgis.core import Qgis, QgsApplication, QgsVectorFileWriterTask
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QPlainTextEdit, QProgressBar, QVBoxLayout, QWidget

from .. import InputError
from ..client.engine_process import EngineProcess
from ..client.messages import strip_directory_prefix
from ..widgets import message_bar
from ..widgets.controls import create_button, create_icon_button, create_row


class CommandRunner(QWidget):
    busy_changed = pyqtSignal(bool)

    def __init__(self, iface: QgisInterface, get_parent_directory: Callable[[], Path]) -> None:
        """`get_parent_directory` returns where each command's output directory is created."""
        super().__init__()
        self.iface, self._get_parent_directory = iface, get_parent_directory
        self.is_busy = False
        #: The report and warning events of the last command.
        self.reports: list[str] = []
        self.warnings: list[str] = []
        self._pending_copy_tasks: list[QgsVectorFileWriterTask] = []
        self._active_copy_task: QgsVectorFileWriterTask | None = None
        self._output_directory: Path | None = None
        self._arguments: list[str] = []
        self._on_success: Callable[[], None] | None = None

        self.message_view, self.progress_bar = QPlainTextEdit(), QProgressBar()
        self.message_view.setReadOnly(True)
        self.message_view.setFixedHeight(6 * self.fontMetrics().height())
        close_button = create_icon_button(
            "/mIconClose.svg", self.tr("Hide this message"), self.show_details
        )
        self.cancel_button = create_button(
            self.tr("Cancel"), self.tr("Stop. Earlier results stay as they are."), self.cancel
        )
        self._details_row = create_row(self.message_view, close_button)
        self._progress_row = create_row(self.progress_bar, self.cancel_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._details_row, self._progress_row):
            layout.addWidget(widget)
            widget.hide()

        self.engine = EngineProcess(self)
        self.engine.progressed.connect(self._show_progress)
        self.engine.reported.connect(self.reports.append)
        self.engine.warned.connect(self.warnings.append)
        self.engine.succeeded.connect(self._handle_success)
        self.engine.failed.connect(self._abort_command)
        self.engine.cancelled.connect(self._abort_command)

    def call_with_error_handling(self, action: Callable[[], object]) -> None:
        """Call `action`, and show an InputError or OSError as a message."""
        try:
            action()
        except (InputError, OSError) as error:
            if not self.is_busy:
                self._remove_output_directory()
            if isinstance(error, InputError):
                message_bar.show_message(self.iface, str(error), Qgis.MessageLevel.Critical)
            else:
                message = self.tr("{}: {}. Choose another folder, or close what has it open.")
                self.show_error(message.format(error.filename, error.strerror))

    def create_output_directory(self, name_suffix: str) -> Path:
        """Create a timestamped directory, which is removed if its command fails.

        An existing one is never reused, since QGIS may have its files open.
        """
        parent = self._get_parent_directory()
        stem = f"{datetime.now():%Y-%m-%d_%H%M%S}_{name_suffix}"
        candidates = (parent / f"{stem}{number or ''}" for number in count())
        directory = next(path for path in candidates if not path.exists())
        directory.mkdir(parents=True)
        self._output_directory = directory
        return directory

    def keep_output_directory(self) -> None:
        self._output_directory = None

    def start(
        self,
        arguments: Iterable[object],
        on_success: Callable[[], None],
        copy_tasks: Iterable[QgsVectorFileWriterTask] = (),
    ) -> None:
        """Run `copy_tasks`, then the engine with `arguments`, if any, then call `on_success`.

        The working directory is the last one from `create_output_directory`.
        """
        self._arguments = list(map(str, arguments))
        self._on_success = on_success
        self._pending_copy_tasks = list(copy_tasks)
        message_bar.clear_messages(self.iface)
        self.reports.clear()
        self.warnings.clear()
        self.show_details()
        self._set_busy(True)
        self._show_progress(0, self.tr("Starting"))
        self._start_next_step()

    def cancel(self) -> None:
        self.cancel_button.setEnabled(False)
        if self._active_copy_task is not None:
            task, self._active_copy_task = self._active_copy_task, None
            task.cancel()
            self._abort_command()
        self.engine.cancel()

    def shut_down(self) -> None:
        self._active_copy_task = None
        self.engine.shut_down()
        self._remove_output_directory()

    def show_error(self, message: str) -> None:
        """The message bar shows two lines at most, so the whole text stays in the dock."""
        message_bar.show_message(
            self.iface, strip_directory_prefix(message), Qgis.MessageLevel.Critical
        )
        self.show_details(message)

    def show_details(self, text: str = "") -> None:
        self.message_view.setPlainText(text)
        self._details_row.setVisible(bool(text))

    def _start_next_step(self) -> None:
        if self._pending_copy_tasks:
            task = self._active_copy_task = self._pending_copy_tasks.pop(0)
            # Connect bound methods: a closure may be garbage-collected before a cancelled task
            # calls it.
            task.writeComplete.connect(self._handle_copy_finished)
            task.errorOccurred.connect(self._handle_copy_failed)
            QgsApplication.taskManager().addTask(task)
        elif self._arguments and self._output_directory:
            self.engine.start(self._arguments, self._output_directory)
        else:
            self._handle_success()

    def _handle_copy_finished(self) -> None:
        if self._finish_copy_task():
            self._start_next_step()

    def _handle_copy_failed(self, _: int, error: str) -> None:
        if self._finish_copy_task():
            cause = error or self.tr("it was cancelled")
            self._abort_command(
                self.tr("A layer could not be copied: {}. Try again.").format(cause)
            )

    def _finish_copy_task(self) -> bool:
        """Whether the signal is from this command's task, and not from a cancelled one."""
        is_current = self._active_copy_task is not None and self.sender() is self._active_copy_task
        if is_current:
            self._active_copy_task = None
        return is_current

    def _handle_success(self) -> None:
        self.keep_output_directory()
        self._set_busy(False)
        if self._on_success:
            self.call_with_error_handling(self._on_success)

    def _abort_command(self, error: str = "") -> None:
        self._remove_output_directory()
        self._set_busy(False)
        if error:
            self.show_error(error)
        else:
            message_bar.show_message(self.iface, self.tr("Cancelled."), Qgis.MessageLevel.Info)

    def _remove_output_directory(self) -> None:
        if self._output_directory:
            shutil.rmtree(self._output_directory, ignore_errors=True)
        self._output_directory = None

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        self._progress_row.setVisible(is_busy)
        self.cancel_button.setEnabled(is_busy)
        self.busy_changed.emit(is_busy)

    def _show_progress(self, fraction: float, message: str) -> None:
        self.progress_bar.setValue(round(100 * fraction))
        self.progress_bar.setFormat(message)
