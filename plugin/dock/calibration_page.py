"""The page that fits a model on the user's ground truth, shows its validation and applies it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsVectorFileWriterTask
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QLineEdit, QVBoxLayout, QWidget

from .. import InputError
from ..client.messages import strip_directory_prefix, translate_run_warnings
from ..core.run_record import read_run
from ..install.options import get_installed_device
from ..layers.layer_files import PolygonLayerComboBox, create_copy_task
from ..study.study_form import StudyForm
from ..viewing.scoring import ScoringPanel
from ..widgets import message_bar
from ..widgets.controls import (
    ColumnComboBox,
    create_button,
    create_combo_box,
    create_icon_button,
    create_label,
    create_row,
    create_section,
    select_combo_value,
    set_row_visible,
)
from .command_runner import CommandRunner
from .model_files import ModelFilesForm
from .run_list import RunComboBox, iter_result_groups
from .training_files import CLASS_COLUMN, SCORES_COLUMN, create_example_layer, write_scored_study
from .validation_view import ValidationView

_DEFAULT_TARGET_COLUMNS = {
    "yield": ("yield", "yld", "grain_yield", "gy"),
    "lodging": ("lodging", "lodg", "lodging_score"),
    "health": (CLASS_COLUMN, "disease", "health"),
}


class CalibrationPage(QWidget):
    #: Asks the dock to call `start_training` once the training packages are installed.
    training_requested = pyqtSignal()
    model_fitted = pyqtSignal()
    model_applied = pyqtSignal()

    def __init__(
        self,
        runner: CommandRunner,
        form: StudyForm,
        run_combo: RunComboBox,
        scoring_panel: ScoringPanel,
    ) -> None:
        super().__init__()
        self._runner = runner
        self._study_form = form
        self._run_combo = run_combo
        self._scoring_panel = scoring_panel
        self._fitted_model = "", Path()
        self.validation_view, self.model_files = ValidationView(), ModelFilesForm()
        self.calibrate_button = create_button(
            self.tr("Calibrate"),
            self.tr("Fit a model, and test it on plots that it has not seen. This takes minutes."),
            partial(runner.call_with_error_handling, self._request_training),
        )
        self.models_section = create_section(self.tr("Models in use"), self.model_files, False)
        layout = QVBoxLayout(self)
        layout.addWidget(
            create_label(
                self.tr("Harvest or score 10 plots or more, and get the rest in your own scale.")
            )
        )
        layout.addLayout(self._build_form())
        for widget in (self.calibrate_button, self.validation_view, self.models_section):
            layout.addWidget(widget)
        layout.addStretch()

        self.task_combo.currentIndexChanged.connect(self._populate_sources)
        self.source_combo.currentIndexChanged.connect(self._populate_columns)
        self.examples_combo.layerChanged.connect(self._populate_columns)
        form.plots_page.field_book_form.columns_changed.connect(self._populate_columns)
        form.changed.connect(self._populate_dates)
        form.study_replaced.connect(self._populate_dates)
        self.validation_view.apply_button.clicked.connect(self._apply_model)
        for control in (self.calibrate_button, self.validation_view.apply_button, self.draw_button):
            runner.busy_changed.connect(control.setDisabled)
        self._populate_sources()

    def reset_models(self) -> None:
        """Clear the selected models, which are specific to a study."""
        self.model_files.restore_state({})
        self.validation_view.hide()

    def select_scores_source(self) -> None:
        select_combo_value(self.task_combo, "lodging")
        select_combo_value(self.source_combo, "scores")

    def start_training(self) -> None:
        self._validate_inputs()
        task, source = self.task_combo.currentData(), self.source_combo.currentData()
        study_path = (
            self._runner.create_output_directory(f"{task}_model") / self._study_form.get_file_name()
        )
        model_path, copy_tasks = study_path.with_name(f"{task}.zip"), self._write_study(study_path)
        target = SCORES_COLUMN if source == "scores" else self.target_combo.get_value()
        arguments = ["train", task, study_path, f"--target={target}", "--out", model_path]
        if source == "polygons":
            labels_path = study_path.with_name("input_examples.gpkg")
            copy_tasks.append(create_copy_task(self.examples_combo.currentLayer(), labels_path))
            arguments += ["--labels", labels_path]
        if task == "health":
            arguments += (
                ["--date", self.date_combo.currentData()] if self.date_combo.currentData() else []
            )
        else:
            arguments += self.model_files.build_arguments(["health"])
        if task == "yield" and self.unit_edit.text().strip():
            arguments.append(f"--unit={self.unit_edit.text().strip()}")
        scale = (
            self._scoring_panel.get_scale()
            if source == "scores"
            else self.scale_edit.text().strip()
        )
        if task == "lodging" and scale:
            arguments.append(f"--scale={scale}")
        if get_installed_device() == "cpu":  # torch would use a GPU whichever runtime is installed
            arguments.append("--device=cpu")
        title = f"{self.task_combo.currentText()} ({target})"
        self._runner.start(
            arguments, partial(self._show_validation, task, model_path, title), copy_tasks
        )

    def _write_study(self, study_path: Path) -> list[QgsVectorFileWriterTask]:
        if self.source_combo.currentData() == "scores" and self._run_combo.run_directory:
            write_scored_study(self._run_combo.run_directory, study_path)
            return []
        return self._study_form.write_file(study_path)

    def _request_training(self) -> None:
        self._validate_inputs()  # before the training packages are downloaded
        self.training_requested.emit()

    def _validate_inputs(self) -> None:
        source = self.source_combo.currentData()
        if source == "scores" and not self._scoring_panel.get_scores_path():
            raise InputError(self.tr("No plot is scored yet. Score some under Score."))
        examples = self.examples_combo.currentLayer()
        if source == "polygons" and (examples is None or not examples.featureCount()):
            raise InputError(
                self.tr("There are no examples yet. Choose their layer, or draw some.")
            )
        if source != "scores" and not self.target_combo.get_value():
            raise InputError(
                self.tr("Choose the column of your notes. A field book can be added under Plots.")
            )

    def _show_validation(self, task: str, model_path: Path, title: str) -> None:
        self._fitted_model = task, model_path
        runner, run_directory = self._runner, self._run_combo.run_directory
        # Omit the run's warnings, which the Results page shows, so that the model's stand out.
        run_warnings = list(
            map(
                strip_directory_prefix,
                translate_run_warnings(read_run(run_directory)) if run_directory else [],
            )
        )
        warnings = [
            warning
            for warning in map(strip_directory_prefix, runner.warnings)
            if warning not in run_warnings
        ]
        self.validation_view.show_validation(title, model_path, runner.reports, warnings)
        self.model_fitted.emit()
        text = self.tr("The model is fitted. Read its validation under Calibrate, then apply it.")
        level = Qgis.MessageLevel.Warning if warnings else Qgis.MessageLevel.Success
        message_bar.show_message(runner.iface, text, level)

    def _apply_model(self) -> None:
        task, model_path = self._fitted_model
        if task == "health" and self.model_files.build_arguments(["lodging", "yield"]):
            self.model_files.restore_state({})
            text = self.tr("Calibrate lodging and yield again: they build on the health model.")
            message_bar.show_message(self._runner.iface, text, Qgis.MessageLevel.Warning)
        self.model_files.file_widgets[task].setFilePath(str(model_path))
        self.models_section.setCollapsed(False)
        self.model_applied.emit()

    def _start_drawing_examples(self) -> None:
        iface = self._runner.iface
        layer = create_example_layer(self._runner.create_output_directory("examples"))
        self._runner.keep_output_directory()
        self.examples_combo.setLayer(layer)
        for group, _ in iter_result_groups():  # they would cover the imagery
            group.setItemVisibilityChecked(False)
        iface.setActiveLayer(layer)
        layer.startEditing()
        iface.actionAddFeature().trigger()
        text = self.tr("Draw two or more patches of each class; a right click ends one.")
        message_bar.show_message(iface, text, Qgis.MessageLevel.Info)

    def _build_form(self) -> QFormLayout:
        self.task_combo = create_combo_box(
            {"yield": self.tr("Yield"), "lodging": self.tr("Lodging"), "health": self.tr("Health")},
            self.tr("What the model is to predict."),
        )
        self.source_combo = create_combo_box({}, self.tr("Where your notes are."))
        self.examples_combo = PolygonLayerComboBox(
            self.tr("Patches that you drew, each with its class.")
        )
        self.draw_button = create_icon_button(
            "/mActionCapturePolygon.svg",
            self.tr("Draw examples on a new layer"),
            partial(self._runner.call_with_error_handling, self._start_drawing_examples),
        )
        self._polygon_row = create_row(self.examples_combo, self.draw_button)
        self.target_combo = ColumnComboBox(self.tr("Your notes. A blank is unknown."))
        self.unit_edit, self.scale_edit = QLineEdit(), QLineEdit()
        self.unit_edit.setPlaceholderText(self.tr("Such as t/ha"))
        self.unit_edit.setToolTip(self.tr("The unit of your yields. Nothing is converted."))
        self.scale_edit.setPlaceholderText(self.tr("Tell from the scores"))
        self.scale_edit.setToolTip(self.tr("Such as 1-9, 1/3/5/7 or percent. Higher is worse."))
        self.date_combo = create_combo_box({}, self.tr("The flight that your notes describe."))
        self._form = QFormLayout()
        for label, widget in (
            (self.tr("Predict"), self.task_combo),
            (self.tr("From"), self.source_combo),
            (self.tr("Examples"), self._polygon_row),
            (self.tr("Column"), self.target_combo),
            (self.tr("Unit"), self.unit_edit),
            (self.tr("Scale"), self.scale_edit),
            (self.tr("Flight"), self.date_combo),
        ):
            self._form.addRow(label, widget)
        return self._form

    def _populate_sources(self) -> None:
        task = self.task_combo.currentData()
        self.target_combo.set_value(None)
        self.source_combo.clear()
        self.source_combo.addItem(self.tr("The field book or plot layer"), "column")
        if task == "lodging":
            self.source_combo.addItem(self.tr("My scores under Score"), "scores")
        elif task == "health":
            self.source_combo.addItem(self.tr("Examples drawn on the map"), "polygons")
        set_row_visible(self._form, self.unit_edit, task == "yield")
        set_row_visible(self._form, self.date_combo, task == "health")

    def _populate_columns(self) -> None:
        source, layer = self.source_combo.currentData(), self.examples_combo.currentLayer()
        example_columns = layer.fields().names() if layer is not None else []
        self.target_combo.set_columns(
            example_columns
            if source == "polygons"
            else self._study_form.plots_page.field_book_form.get_columns()
        )
        self.target_combo.select_default_column(
            _DEFAULT_TARGET_COLUMNS[self.task_combo.currentData()]
        )
        set_row_visible(self._form, self._polygon_row, source == "polygons")
        set_row_visible(self._form, self.target_combo, source != "scores")
        set_row_visible(
            self._form,
            self.scale_edit,
            (self.task_combo.currentData(), source) == ("lodging", "column"),
        )

    def _populate_dates(self) -> None:
        selected_date = self.date_combo.currentData()
        self.date_combo.clear()
        self.date_combo.addItem(self.tr("The last before ripening"), None)
        for date in sorted(
            {
                image.date
                for image in self._study_form.flights_page.images
                if image.role and image.date
            }
        ):
            self.date_combo.addItem(date, date)
        select_combo_value(self.date_combo, selected_date)
