"""The form for the installation's advanced options."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsSettings
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from .. import InputError
from ..client.built_engine import ENGINE_DIRECTORY_SETTING, get_engine_directory
from ..client.engine_locator import get_configured_executable, get_install_record
from .build import InstallConfig

_DEVICE_SETTING = "plotsight/engine_device"
_SOURCE_SETTING = "plotsight/engine_source"
_WHEELS_SETTING = "plotsight/wheels"


class InstallOptions(QgsCollapsibleGroupBoxBasic):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("Installation options"))
        self.device_combo = _create_setting_combo(
            _DEVICE_SETTING,
            auto=self.tr("Best for this computer"),
            cuda=self.tr("NVIDIA card (CUDA)"),
            webgpu=self.tr("Other card (WebGPU)"),
            cpu=self.tr("Processor only"),
        )
        self.source_combo = _create_setting_combo(
            _SOURCE_SETTING,
            internet=self.tr("From the internet"),
            copy=self.tr("From the internet, and keep a copy"),
            folder=self.tr("From a folder of wheels"),
        )
        self.training_checkbox = QCheckBox(self.tr("Add its packages now"))
        self.directory_widget = _create_directory_widget(str(get_engine_directory()))
        self.wheels_widget = _create_directory_widget(QgsSettings().value(_WHEELS_SETTING) or "")
        self.executable_widget = QgsFileWidget()
        self.executable_widget.setFilePath(get_configured_executable())
        form = QFormLayout(self)
        for label, widget, tooltip in (
            (self.tr("Device"), self.device_combo, self.tr("CUDA adds a download of over 1 GB.")),
            (
                self.tr("Calibration"),
                self.training_checkbox,
                self.tr("Otherwise they are added when you first calibrate a model."),
            ),
            (self.tr("Folder"), self.directory_widget, self.tr("Where the engine is installed.")),
            (
                self.tr("Packages"),
                self.source_combo,
                self.tr("For a computer without internet, keep a copy on one that has it."),
            ),
            (
                self.tr("Wheels"),
                self.wheels_widget,
                self.tr("The folder with the copy of the packages."),
            ),
            (
                self.tr("Existing engine"),
                self.executable_widget,
                self.tr("A plotsight program that you installed with pip, to be used instead."),
            ),
        ):
            widget.setToolTip(tooltip)
            form.addRow(label, widget)
        self.source_combo.currentIndexChanged.connect(self._enable_wheels)
        self._enable_wheels()
        self.setCollapsed(True)

    def get_config(self, training: bool) -> InstallConfig:
        source, directory = self.source_combo.currentData(), _get_widget_path(self.directory_widget)
        wheel_directory = None if source == "internet" else _get_widget_path(self.wheels_widget)
        if not directory.is_absolute():
            raise InputError(self.tr("Choose a folder for the engine."))
        if wheel_directory and not (
            wheel_directory.is_absolute() and (source == "copy" or wheel_directory.is_dir())
        ):
            raise InputError(self.tr("Choose the folder of wheels."))
        training = training or self.training_checkbox.isChecked()
        return InstallConfig(
            directory,
            self.device_combo.currentData(),
            training,
            wheel_directory,
            source == "folder",
        )

    def save_settings(self) -> None:
        """Call only after a successful installation, so that a failure keeps the old directory."""
        settings = QgsSettings()
        settings.setValue(ENGINE_DIRECTORY_SETTING, self.directory_widget.filePath())
        settings.setValue(_WHEELS_SETTING, self.wheels_widget.filePath())
        settings.setValue(_DEVICE_SETTING, self.device_combo.currentData())
        settings.setValue(_SOURCE_SETTING, self.source_combo.currentData())

    def _enable_wheels(self) -> None:
        self.wheels_widget.setEnabled(self.source_combo.currentData() != "internet")


def get_installed_device() -> str:
    """Return the device that was chosen for the installed engine; "auto" for an external one."""
    return (get_install_record() and QgsSettings().value(_DEVICE_SETTING)) or "auto"


def _create_setting_combo(setting: str, **labels: str) -> QComboBox:
    combo = QComboBox()
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for value, label in labels.items():
        combo.addItem(label, value)
    combo.setCurrentIndex(max(combo.findData(QgsSettings().value(setting)), 0))
    return combo


def _create_directory_widget(path: str) -> QgsFileWidget:
    widget = QgsFileWidget()
    widget.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
    widget.setFilePath(path)
    return widget


def _get_widget_path(widget: QgsFileWidget) -> Path:
    return Path(widget.filePath()).expanduser()
