"""The dock widget: its pages in workflow order, and the Run button under them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsApplication, QgsProject
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from ..client.discovery import DiscoveryClient
from ..client.engine_locator import get_engine_command, has_training_packages
from ..core.run_record import read_run
from ..layers.imagery_layers import show_image
from ..study.study_form import StudyForm
from ..viewing.scoring import ScoringPanel
from ..widgets import message_bar
from ..widgets.controls import create_button, create_row, create_scroll_area, make_tabs_compact
from .calibration_page import CalibrationPage
from .command_runner import CommandRunner
from .project_state import read_state, write_state
from .results_page import ResultsPage
from .settings_page import SettingsPage
from .study_menu import StudyMenu

_FRAME_AND_SCROLL_BAR_WIDTH = 50


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__("PlotSight", iface.mainWindow())
        self.setObjectName("PlotSightDock")
        self.iface = iface
        #: The action to resume once the engine is installed.
        self._pending_action: Callable[[], None] | None = None
        self._return_page_index = 0
        self._is_restoring = self._is_changed = False
        self.discovery_client, self.settings = DiscoveryClient(self), SettingsPage()
        self.runner = CommandRunner(iface, self.settings.get_results_directory)
        self.form = StudyForm(iface, self.discovery_client, self)
        self.results, self.scoring = ResultsPage(self.runner), ScoringPanel(iface)
        self.calibration = CalibrationPage(
            self.runner, self.form, self.results.run_combo, self.scoring
        )
        self.study_menu = StudyMenu(self.form, self.runner, self.discovery_client)
        self._build_layout()
        self._connect_signals()
        self._restore_state()
        self.results.run_combo.refresh()
        if not get_engine_command():
            self.show_page(self.settings)

    def show_page(self, page: QWidget) -> None:
        self.tabs.setCurrentWidget(self._tab_widgets[page])

    def run_study(self) -> None:
        self._run_when_engine_ready(self._start_run)

    def shut_down(self) -> None:
        project = QgsProject.instance()
        project.writeProject.disconnect(self._save_state)
        project.readProject.disconnect(self._restore_state)
        project.cleared.disconnect(self._restore_state)
        self._save_state()
        self.form.blockSignals(True)
        components = (
            self.runner,
            self.discovery_client,
            self.results,
            self.scoring,
            self.form.plots_page.fields_panel,
        )
        for component in (*components, self.settings.engine_page):
            component.shut_down()

    def _build_layout(self) -> None:
        self.tabs = QTabWidget()
        self._tab_widgets: dict[QWidget, QWidget] = {}
        for page, title, tooltip in (
            (self.form.flights_page, self.tr("Flights"), self.tr("First, add your mosaics")),
            (
                self.form.plots_page,
                self.tr("Plots"),
                self.tr("Then choose or draw the plots, and run"),
            ),
            (self.results, self.tr("Results"), self.tr("Inspect plots, and write a report")),
            (self.scoring, self.tr("Score"), self.tr("Score lodging on the plots' pictures")),
            (self.calibration, self.tr("Calibrate"), self.tr("Get results in your own scale")),
            (self.settings, "", self.tr("Settings: the engine and the results folder")),
        ):
            self._tab_widgets[page] = page if page is self.results else create_scroll_area(page)
            self.tabs.setTabToolTip(self.tabs.addTab(self._tab_widgets[page], title), tooltip)
        self.tabs.setTabIcon(
            self.tabs.count() - 1, QgsApplication.getThemeIcon("/mActionOptions.svg")
        )
        make_tabs_compact(self.tabs)
        fields_panel_width = (
            self.form.plots_page.fields_panel.minimumSizeHint().width()
            + _FRAME_AND_SCROLL_BAR_WIDTH
        )
        self.tabs.setMinimumWidth(max(self.tabs.minimumWidth(), fields_panel_width))
        self.run_button = create_button(
            self.tr("Run"),
            self.tr("Map health, lodging and yield for these plots."),
            self.run_study,
        )
        self.run_button.setIcon(QgsApplication.getThemeIcon("/mActionStart.svg"))
        self.demo_button = create_button(
            self.tr("Try the demo"),
            self.tr("Simulate a small wheat trial, and run it."),
            partial(self._run_when_engine_ready, self._start_demo),
        )
        self._button_row = create_row(self.study_menu, self.demo_button, self.run_button)
        self.setWidget(QWidget())
        layout = QVBoxLayout(self.widget())
        layout.setContentsMargins(4, 2, 4, 4)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.runner)
        layout.addWidget(self._button_row)

    def _connect_signals(self) -> None:
        self.runner.busy_changed.connect(self._update_button_visibility)
        self.tabs.currentChanged.connect(self._update_button_visibility)
        self.discovery_client.failed.connect(self._show_discovery_error)
        self.discovery_client.busy_changed.connect(self._update_busy_indicator)
        self.form.page_requested.connect(self.show_page)
        self.form.study_replaced.connect(self.calibration.reset_models)
        self.results.run_combo.run_changed.connect(
            lambda: self.scoring.set_results(self.results.run_combo.run_directory)
        )
        self.scoring.scored.connect(self.calibration.select_scores_source)
        self.results.run_combo.run_changed.connect(self._update_button_visibility)
        self.settings.engine_page.ready.connect(self._resume_pending_action)
        self.calibration.training_requested.connect(
            lambda: self._run_when_engine_ready(self.calibration.start_training, True)
        )
        self.calibration.model_applied.connect(self.run_study)
        self.calibration.model_fitted.connect(self._show_validation)
        self.form.changed.connect(self._mark_changed)
        self.calibration.model_files.changed.connect(self._mark_changed)
        project = QgsProject.instance()
        project.writeProject.connect(self._save_state)
        project.readProject.connect(self._restore_state)
        project.cleared.connect(self._restore_state)

    def _run_when_engine_ready(
        self, action: Callable[[], None], needs_training: bool = False
    ) -> None:
        if has_training_packages() if needs_training else get_engine_command():
            self.runner.call_with_error_handling(action)
            return
        self._pending_action = partial(self._run_when_engine_ready, action, needs_training)
        self._return_page_index = self.tabs.currentIndex() if needs_training else 0
        self.show_page(self.settings)
        if needs_training:
            text = self.tr("Calibration needs more packages. It starts once they are installed.")
            self.settings.engine_page.install(training=True)
        else:
            text = self.tr("Install the engine first. PlotSight then goes on by itself.")
        message_bar.show_message(self.iface, text, Qgis.MessageLevel.Info)

    def _resume_pending_action(self) -> None:
        pending_action, self._pending_action = self._pending_action, None
        self.form.flights_page.refresh()
        self.form.plots_page.field_book_form.read_columns()
        if self.tabs.currentWidget() is self._tab_widgets[self.settings]:
            self.tabs.setCurrentIndex(self._return_page_index if pending_action else 0)
            message_bar.show_message(
                self.iface, self.tr("The engine is ready."), Qgis.MessageLevel.Success
            )
        if pending_action and not self.runner.is_busy:
            pending_action()

    def _show_discovery_error(self, message: str) -> None:
        if not get_engine_command():
            self.show_page(self.settings)
        self.runner.show_error(message)

    def _update_button_visibility(self) -> None:
        """Hide the buttons during a command, and on the pages that need the height for images."""
        image_pages = self._tab_widgets[self.results], self._tab_widgets[self.scoring]
        is_viewing_run = (
            bool(self.results.run_combo.run_directory) and self.tabs.currentWidget() in image_pages
        )
        self._button_row.setHidden(self.runner.is_busy or is_viewing_run)

    def _update_busy_indicator(self) -> None:
        busy_title = self.tr("PlotSight (reading files…)")
        is_busy, cursor_shapes = self.discovery_client.is_busy(), Qt.CursorShape
        self.setWindowTitle(busy_title if is_busy else "PlotSight")
        self.tabs.setCursor(cursor_shapes.BusyCursor if is_busy else cursor_shapes.ArrowCursor)

    def _start_run(self) -> None:
        name = self.form.get_file_name()
        run_directory = self.runner.create_output_directory(Path(name).stem)
        copy_tasks = self.form.write_file(run_directory / name)
        arguments = ["run", run_directory / name, "--out", run_directory]
        on_success = partial(self._show_run, run_directory, self.form.get_name())
        self.runner.start(
            [*arguments, *self.calibration.model_files.build_arguments()], on_success, copy_tasks
        )

    def _show_run(self, run_directory: Path, name: str) -> None:
        self.results.add_finished_run(run_directory, name)
        self.show_page(self.results)

    def _show_validation(self) -> None:
        scroll_area = self._tab_widgets[self.calibration]
        self.calibration.adjustSize()
        scroll_area.ensureWidgetVisible(self.calibration.validation_view)

    def _start_demo(self) -> None:
        if self.study_menu.confirm_replace():
            run_directory = self.runner.create_output_directory("demo")
            self.runner.start(
                ["demo", "--out", run_directory], partial(self._show_demo, run_directory)
            )

    def _show_demo(self, run_directory: Path) -> None:
        study = read_run(run_directory)["inputs"]
        self.form.open_study(study, self.tr("Simulated demo"))
        show_image(Path(study["flights"][len(study["flights"]) // 2]["rgb"]["path"][0]), [])
        self._show_run(run_directory, self.form.get_name())

    def _mark_changed(self) -> None:
        if not self._is_restoring:
            self._is_changed = True
            QgsProject.instance().setDirty(True)

    def _save_state(self) -> None:
        """Write the dock's state to the project, unless PlotSight was not used in it."""
        if self._is_changed or not self.form.is_empty():
            write_state(
                self.form.get_state() | {"models": self.calibration.model_files.get_state()}
            )

    def _restore_state(self) -> None:
        self._is_restoring, self._is_changed, self._pending_action = True, False, None
        self.runner.call_with_error_handling(self._load_state)
        self._is_restoring = False

    def _load_state(self) -> None:
        self.form.restore_state({})
        if state := read_state():
            self.form.restore_state(state)
            self.calibration.model_files.restore_state(state["models"])
