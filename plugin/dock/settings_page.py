"""The page for the engine's installation and the results directory."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProject, QgsSettings
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from .. import InputError
from ..install.page import EnginePage
from ..widgets.controls import create_file_widget, create_section

_RESULTS_DIRECTORY_SETTING = "plotsight/results_folder"


class SettingsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.engine_page = EnginePage()
        self.results_directory_widget = create_file_widget(
            "",
            self.tr("Beside the project"),
            self.tr(
                "Each run, model and report gets a new folder in here. By default it is "
                "“PlotSight results” beside the project, or in your home folder."
            ),
        )
        self.results_directory_widget.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.results_directory_widget.setFilePath(
            QgsSettings().value(_RESULTS_DIRECTORY_SETTING) or ""
        )
        self.results_directory_widget.fileChanged.connect(
            lambda path: QgsSettings().setValue(_RESULTS_DIRECTORY_SETTING, path)
        )
        form = QFormLayout()
        form.addRow(self.tr("Folder"), self.results_directory_widget)
        layout = QVBoxLayout(self)
        layout.addWidget(create_section(self.tr("Engine"), self.engine_page, True))
        layout.addWidget(create_section(self.tr("Results"), form, True))
        layout.addStretch()

    def get_results_directory(self) -> Path:
        default_directory = (
            Path(QgsProject.instance().homePath() or Path.home()) / "PlotSight results"
        )
        directory = Path(self.results_directory_widget.filePath() or default_directory).expanduser()
        if not directory.is_absolute():
            raise InputError(
                self.tr("Choose a results folder under Settings, with its whole path.")
            )
        return directory
