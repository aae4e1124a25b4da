"""The page that installs the engine and shows its diagnostics."""

from __future__ import annotations

import platform
from pathlib import Path

from qgis.gui import QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from .. import InputError
from ..client import engine_locator
from ..client.engine_process import EngineProcess
from .build import InstallThread
from .options import InstallOptions


class EnginePage(QWidget):
    """`ready` is emitted when an engine has been built or chosen."""

    ready = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._install_thread: InstallThread | None = None
        self._is_training_requested = False
        self._warnings: list[str] = []

        self.status_label = QLabel()
        self.status_label.setWordWrap(True)
        self.status_label.setTextFormat(Qt.TextFormat.PlainText)
        self.status_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.progress_bar = QProgressBar()
        self.install_button = QPushButton()
        self.install_button.setToolTip(
            self.tr("Builds the engine in a folder of its own. QGIS's Python is not changed.")
        )
        self.check_button = QPushButton(self.tr("Check"))
        self.check_button.setToolTip(self.tr("Tests the engine, and names any fault and its fix."))
        self.cancel_button = QPushButton(self.tr("Cancel"))
        self.cancel_button.setToolTip(self.tr("Stops, and leaves any earlier engine as it is."))
        self.options = InstallOptions()
        self.details = QPlainTextEdit()
        self.details.setReadOnly(True)
        self.details.setToolTip(self.tr("Copy this into a report of a problem."))
        self._details_group = QgsCollapsibleGroupBoxBasic(self.tr("Details"))
        QVBoxLayout(self._details_group).addWidget(self.details)
        self._details_group.setCollapsed(True)

        button_layout = QHBoxLayout()
        for button in (self.install_button, self.check_button, self.cancel_button):
            button_layout.addWidget(button)
        layout = QVBoxLayout(self)
        layout.addWidget(self.status_label)
        layout.addWidget(self.progress_bar)
        layout.addLayout(button_layout)
        layout.addWidget(self.options)
        layout.addWidget(self._details_group)
        layout.addStretch()

        self._doctor_process = EngineProcess(self)
        self._doctor_process.progressed.connect(self._show_progress)
        self._doctor_process.reported.connect(self._append_log)
        self._doctor_process.warned.connect(self._warnings.append)
        self._doctor_process.succeeded.connect(self._show_check_passed)
        self._doctor_process.failed.connect(self._show_status)
        self._doctor_process.cancelled.connect(self._show_status)
        self.install_button.clicked.connect(self._retry_install)
        self.check_button.clicked.connect(self.check_engine)
        self.cancel_button.clicked.connect(self.cancel)
        self.options.executable_widget.fileChanged.connect(self._use_external_executable)
        self._show_status()

    def is_busy(self) -> bool:
        return self._install_thread is not None or self._doctor_process.is_running()

    def install(self, training: bool = False) -> None:
        """Start an installation, with the training packages if requested or already installed."""
        if self._install_thread is not None:
            return
        self._doctor_process.cancel()
        install_record = engine_locator.get_install_record()
        self._is_training_requested = training
        try:
            config = self.options.get_config(
                training or bool(install_record and install_record.has_training_packages)
            )
        except InputError as error:
            self.options.setCollapsed(False)
            self._show_status(str(error))
            return
        self._install_thread = InstallThread(config)
        self._install_thread.progressed.connect(self._show_progress)
        self._install_thread.logged.connect(self._append_log)
        self._install_thread.finished.connect(self._handle_install_finished)
        self._begin_operation(self._format_install_message(config.training))
        self._install_thread.start()

    def check_engine(self) -> None:
        self._warnings.clear()
        self._begin_operation(self.tr("Checking the engine."))
        self._details_group.setCollapsed(False)
        self._doctor_process.start(["doctor"], Path.home())

    def cancel(self) -> None:
        self.cancel_button.setEnabled(False)
        self._doctor_process.cancel()
        if self._install_thread is not None:
            self._install_thread.requestInterruption()

    def shut_down(self) -> None:
        self._doctor_process.shut_down()
        if self._install_thread is not None:
            thread, self._install_thread = self._install_thread, None
            thread.requestInterruption()
            thread.wait()

    def _retry_install(self) -> None:
        self.install(self._is_training_requested)

    def _handle_install_finished(self) -> None:
        thread, self._install_thread = self._install_thread, None
        if thread is None:
            return
        thread.wait()
        if thread.report:
            self.options.save_settings()
            engine_locator.set_configured_executable("")
            self.options.executable_widget.setFilePath("")
            self.details.clear()
            self._append_log(thread.report)
            self._show_status(thread.warning and f"{self._describe_state()[0]} {thread.warning}")
            self.ready.emit()
        else:
            self._show_status(thread.error or self.tr("Cancelled. Nothing was changed."))
            self.install_button.setText(self.tr("Try again"))

    def _use_external_executable(self, executable: str) -> None:
        if executable != engine_locator.get_configured_executable():
            engine_locator.set_configured_executable(executable)
            self._show_status()
            if engine_locator.get_engine_command():
                self.ready.emit()

    def _format_install_message(self, training: bool) -> str:
        if not training:
            return self.tr("Installing the engine. You can go on using QGIS.")
        download_size = self.tr("3 GB") if platform.system() == "Linux" else self.tr("200 MB")
        return self.tr(
            "Installing the engine with the packages for calibration, which add a download of "
            "about {}. You can go on using QGIS."
        ).format(download_size)

    def _describe_state(self) -> tuple[str, str]:
        """Return the status text and the label of the install button."""
        install_record = engine_locator.get_install_record()
        configured_executable = engine_locator.get_configured_executable()
        install_label = self.tr("Install the engine")
        if install_record and engine_locator.get_engine_command():
            return self.tr("The engine is ready."), self.tr("Install again")
        if install_record:
            outdated_text = self.tr(
                "The engine is from another version of PlotSight, or has moved."
            )
            return outdated_text, self.tr("Update the engine")
        if engine_locator.get_engine_command():
            return self.tr("Using the engine {}.").format(
                engine_locator.find_external_executable()
            ), install_label
        if configured_executable and not Path(configured_executable).is_file():
            missing_text = self.tr("{} is not there. Choose another engine, or install one.")
            return missing_text.format(configured_executable), install_label
        if configured_executable:
            mismatch_text = self.tr(
                "{} is version {}, but the plugin is {}. Update it, or install one."
            )
            return mismatch_text.format(
                configured_executable,
                engine_locator.get_external_engine_version(),
                engine_locator.get_plugin_version(),
            ), install_label
        introduction = self.tr(
            "PlotSight works with an engine of its own, outside QGIS. Installing it downloads "
            "about 300 MB, or over 1 GB for an NVIDIA card, and needs no administrator."
        )
        return introduction, install_label

    def _begin_operation(self, message: str) -> None:
        self.status_label.setText(message)
        self.details.clear()
        self._show_progress(0, "")
        self._set_busy(True)

    def _show_status(self, message: str = "") -> None:
        if self._install_thread is None:
            state_text, button_label = self._describe_state()
            self.status_label.setText(message or state_text)
            self.install_button.setText(button_label)
            self._set_busy(False)

    def _show_check_passed(self) -> None:
        self._show_status("\n\n".join([self.tr("The engine works."), *self._warnings]))

    def _set_busy(self, is_busy: bool) -> None:
        self.progress_bar.setVisible(is_busy)
        self.cancel_button.setVisible(is_busy)
        self.cancel_button.setEnabled(is_busy)
        self.install_button.setVisible(not is_busy)
        self.check_button.setVisible(not is_busy and bool(engine_locator.get_engine_command()))
        self.options.setEnabled(not is_busy)

    def _show_progress(self, fraction: float, message: str) -> None:
        self.progress_bar.setValue(round(100 * fraction))
        self.progress_bar.setFormat(message)

    def _append_log(self, text: str) -> None:
        self.details.appendPlainText(text.replace(str(Path.home()), "~"))
