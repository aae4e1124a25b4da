"""The dock's page for a finished run: single plots, zones and reports."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from pathlib import Path

from qgis.core import Qgis
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QFileDialog, QPlainTextEdit, QTabWidget, QVBoxLayout, QWidget

from .. import InputError
from ..client.messages import strip_directory_prefix, translate_run_warnings
from ..core.run_record import has_supported_format, read_run
from ..fields.zones_panel import ZonesPanel
from ..layers.result_layers import add_results, save_styles
from ..viewing.inspector import PlotInspector
from ..widgets import message_bar
from ..widgets.controls import (
    create_icon_button,
    create_label,
    create_row,
    create_scroll_area,
    make_tabs_compact,
    open_in_browser,
)
from .command_runner import CommandRunner
from .report_form import ReportForm
from .run_list import RunComboBox

#: With at most this many fields, the health map is shown instead of one fill color per field.
_MAX_FIELDS_FOR_HEALTH_MAP = 5


class ResultsPage(QWidget):
    def __init__(self, runner: CommandRunner) -> None:
        super().__init__()
        self.iface = runner.iface
        self.run_combo = RunComboBox()
        self.inspector, self.zones_panel = PlotInspector(self.iface), ZonesPanel(self.iface)
        self.report_form = ReportForm(runner, self.run_combo)
        self.warnings_view = QPlainTextEdit()
        self.warnings_view.setReadOnly(True)
        self.warnings_view.setToolTip(self.tr("What the engine noticed in your data."))
        self.tabs = QTabWidget()
        self.tabs.setDocumentMode(True)
        for page, title in (
            (self.inspector, self.tr("One plot")),
            (self.report_form, self.tr("Report")),
            (self.zones_panel, self.tr("Zones")),
        ):
            self.tabs.addTab(create_scroll_area(page), title)
        self.inspector.layout().setContentsMargins(2, 2, 2, 0)
        self.tabs.addTab(self.warnings_view, "")
        make_tabs_compact(self.tabs)
        self.open_button = create_icon_button(
            "/mActionAddOgrLayer.svg",
            self.tr("Add the results of an earlier run to the map"),
            partial(runner.call_with_error_handling, self._choose_directory),
        )
        self._directory_button = create_icon_button(
            "/mActionFileOpen.svg",
            self.tr("Show this run's folder, with its tables for Excel"),
            lambda: open_in_browser(self.run_combo.run_directory or Path()),
        )
        self._empty_label = create_label(
            self.tr("There are no results yet. Add flights and plots, and press Run.")
        )
        self._empty_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(create_row(self.run_combo, self._directory_button, self.open_button))
        layout.addWidget(self._empty_label, 1)
        layout.addWidget(self.tabs, 1)
        self.run_combo.run_changed.connect(self._handle_run_changed)
        self._handle_run_changed()

    def add_finished_run(self, run_directory: Path, name: str) -> None:
        """Save the styles of a run that has just finished, and add its layers to the project."""
        run = read_run(run_directory)
        save_styles(run_directory, run)
        add_results(
            run_directory,
            run,
            f"PlotSight: {name} ({datetime.now():%Y-%m-%d %H:%M})",
            self.iface.mapCanvas(),
        )
        self.run_combo.refresh(run_directory)
        if run["plots"] <= _MAX_FIELDS_FOR_HEALTH_MAP:
            self.inspector.stepper.show_map()
        device = "CPU" if run["device"] == "cpu" else "GPU"
        message = self.tr("Plots analysed: {}, on the {}.").format(run["plots"], device)
        if run["warnings"]:
            message += " " + self.tr("See the warnings under Results.")
        level = Qgis.MessageLevel.Warning if run["warnings"] else Qgis.MessageLevel.Success
        message_bar.show_message(self.iface, message, level)

    def add_existing_run(self, run_directory: Path) -> None:
        if run_directory.resolve() not in self.run_combo.get_runs():
            try:
                run = read_run(run_directory)
                is_supported = has_supported_format(run)
            except (OSError, ValueError, KeyError, TypeError) as error:
                message = self.tr("{} holds no results. Choose a folder with a run.json in it.")
                raise InputError(message.format(run_directory.name)) from error
            if not is_supported:
                message = self.tr("{} is from a later PlotSight. Upgrade to open it.")
                raise InputError(message.format(run_directory.name))
            add_results(
                run_directory, run, f"PlotSight: {run_directory.name}", self.iface.mapCanvas()
            )
        self.run_combo.refresh(run_directory)

    def shut_down(self) -> None:
        for component in (self.run_combo, self.inspector, self.zones_panel):
            component.shut_down()

    def _choose_directory(self) -> None:
        if run_directory := QFileDialog.getExistingDirectory(self, self.tr("Folder of a run")):
            self.add_existing_run(Path(run_directory))

    def _handle_run_changed(self) -> None:
        run_directory = self.run_combo.run_directory
        self._empty_label.setVisible(not run_directory)
        self.tabs.setVisible(bool(run_directory))
        self._directory_button.setEnabled(bool(run_directory))
        self.inspector.set_results(run_directory)
        self.zones_panel.set_results(run_directory)
        warnings = translate_run_warnings(read_run(run_directory)) if run_directory else []
        self.warnings_view.setPlainText("\n\n".join(map(strip_directory_prefix, warnings)))
        title = self.tr("Warnings ({})").format(len(warnings))
        self.tabs.setTabText(self.tabs.indexOf(self.warnings_view), title)
