"""Opens, saves and clears the study."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProject
from qgis.PyQt.QtWidgets import QFileDialog, QMenu, QMessageBox, QPushButton

from .. import InputError
from ..client.discovery import DiscoveryClient
from ..study.study_form import StudyForm
from ..widgets import message_bar
from .command_runner import CommandRunner


class StudyMenu(QPushButton):
    def __init__(
        self, form: StudyForm, runner: CommandRunner, discovery_client: DiscoveryClient
    ) -> None:
        super().__init__()
        self._form, self._runner, self._discovery_client = form, runner, discovery_client
        self.setText(self.tr("Study"))
        self.setToolTip(
            self.tr(
                "Your flights and plots are saved with the QGIS project. A study file takes them "
                "to another project, or to the command line."
            )
        )
        self.setMenu(QMenu(self))
        for text, action in (
            (self.tr("Open a study file…"), self._show_open_dialog),
            (self.tr("Save as a study file…"), self._show_save_dialog),
            (self.tr("Start a new study"), self._clear_study),
        ):
            self.menu().addAction(text, partial(runner.call_with_error_handling, action))

    def confirm_replace(self) -> bool:
        prompt = self.tr("Clear the flights and plots that you have entered? No file is deleted.")
        return (
            self._form.is_empty()
            or QMessageBox.question(self, "PlotSight", prompt) == QMessageBox.StandardButton.Yes
        )

    def open_file(self, study_path: Path) -> None:
        name = study_path.resolve().parent.name if study_path.stem == "study" else study_path.stem
        request = {"about": "study", "path": str(study_path.resolve())}
        self._discovery_client.send_request(request, partial(self._handle_study_loaded, name))

    def save_file(self, study_path: Path) -> None:
        """Save the study. A plot layer that differs from its file is copied beside it."""
        message = self.tr("The study is saved as {}.").format(study_path.name)
        on_success = partial(
            message_bar.show_message, self._runner.iface, message, Qgis.MessageLevel.Success
        )
        self._runner.start([], on_success, self._form.write_file(study_path, always_copy=False))

    def _handle_study_loaded(self, name: str, config: dict[str, Any]) -> None:
        self._runner.call_with_error_handling(partial(self._form.open_study, config, name))

    def _show_open_dialog(self) -> None:
        file_filter = self.tr("Studies") + " (*.toml *.json)"
        project_directory = QgsProject.instance().homePath()
        path = QFileDialog.getOpenFileName(
            self, self.tr("Open a study"), project_directory, file_filter
        )[0]
        if path and self.confirm_replace():
            self.open_file(Path(path))

    def _show_save_dialog(self) -> None:
        default_path = (
            Path(QgsProject.instance().homePath() or Path.home()) / self._form.get_file_name()
        )
        file_filter = self.tr("Studies") + " (*.json)"
        title = self.tr("Save the study")
        if path := QFileDialog.getSaveFileName(self, title, str(default_path), file_filter)[0]:
            study_path = Path(path if path.lower().endswith(".json") else f"{path}.json")
            if (
                study_path != Path(path) and study_path.exists()
            ):  # the dialog confirmed another name
                raise InputError(
                    self.tr("{} exists. Pick it to replace it, or use another name.").format(
                        study_path.name
                    )
                )
            self.save_file(study_path)

    def _clear_study(self) -> None:
        if self.confirm_replace():
            self._form.open_study({})
