"""Selects the user's calibrated models, which replace the bundled ones in each run."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QWidget

from ..widgets.controls import create_file_widget

TASKS = ("health", "lodging", "yield")


class ModelFilesForm(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.file_widgets = {}
        form = QFormLayout(self)
        for task, label, placeholder in (
            ("health", self.tr("Health"), self.tr("Bundled symptoms")),
            ("lodging", self.tr("Lodging"), self.tr("From heights")),
            ("yield", self.tr("Yield"), self.tr("Bundled index")),
        ):
            self.file_widgets[task] = create_file_widget(
                self.tr("Models") + " (*.zip)",
                placeholder,
                self.tr("A calibrated model, which every run uses. Clear it to go back."),
            )
            self.file_widgets[task].fileChanged.connect(self.changed)
            form.addRow(label, self.file_widgets[task])

    def build_arguments(self, tasks: Iterable[str] = TASKS) -> list[str]:
        """Return a ``--model`` option for each of `tasks` that has a model file."""
        paths = filter(None, (self.file_widgets[task].filePath() for task in tasks))
        return [f"--model={Path(path).expanduser().resolve()}" for path in paths]

    def get_state(self) -> dict[str, dict[str, str]]:
        return {
            task: {"path": file_widget.filePath()}
            for task, file_widget in self.file_widgets.items()
        }

    def restore_state(self, state: dict[str, dict[str, str]]) -> None:
        for task, file_widget in self.file_widgets.items():
            file_widget.setFilePath(state.get(task, {}).get("path", ""))
