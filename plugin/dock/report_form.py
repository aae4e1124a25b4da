"""Writes the trial report, or the regional one with its district layer and atlas."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsFeedback, QgsProject
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QCheckBox, QFormLayout, QProgressDialog, QWidget

from .. import InputError
from ..layers.layer_files import PolygonLayerComboBox, create_copy_task
from ..regions import add_districts, export_atlas
from ..viewing.controls import get_result_plots_layer
from ..widgets import message_bar
from ..widgets.controls import (
    ColumnComboBox,
    create_button,
    create_row,
    make_combo_compact,
    open_in_browser,
    set_row_visible,
)
from .command_runner import CommandRunner
from .run_list import RunComboBox

_NAME_COLUMNS = ("name", "district", "region", "county", "municipality")


class ReportForm(QWidget):
    def __init__(self, runner: CommandRunner, run_combo: RunComboBox) -> None:
        super().__init__()
        self._runner, self._run_combo = runner, run_combo
        #: The path of the last report, and the name of its atlas layout.
        self.report_path, self._atlas_name = Path(), ""
        self.other_runs_combo = make_combo_compact(
            QgsCheckableComboBox(), self.tr("Runs of other sites or fields, to report on together.")
        )
        self.other_runs_combo.setDefaultText(self.tr("No other run"))
        self.districts_combo = PolygonLayerComboBox(
            self.tr("With districts, the report is regional: hectares and health in each.")
        )
        self.district_name_combo = ColumnComboBox(self.tr("The column with the districts' names."))
        self.trait_combo = ColumnComboBox(
            self.tr("What genotypes are ranked on. By default, yield.")
        )
        self.lowest_first_checkbox = QCheckBox(self.tr("Lowest first"))
        self.lowest_first_checkbox.setToolTip(self.tr("For a trait such as lodging or disease."))
        self.lowest_first_checkbox.setEnabled(False)
        self.trait_combo.activated.connect(self._update_lowest_first_checkbox)
        self._trait_row = create_row(self.trait_combo, self.lowest_first_checkbox)
        self.maturity_combo = ColumnComboBox(
            self.tr("Your notes of maturity, to adjust for. By default they are found by name.")
        )
        self.write_button = create_button(
            "",
            self.tr("One page for the browser or the printer, with an Excel workbook beside it."),
            partial(runner.call_with_error_handling, self._write_report),
        )
        self.atlas_button = create_button(
            self.tr("Atlas as PDF"),
            self.tr("Export a page for each district. To change them, see Project > Layouts."),
            partial(runner.call_with_error_handling, self._export_atlas),
        )
        self._report_buttons = create_row(
            create_button(
                self.tr("Open"),
                self.tr("Open the last report."),
                lambda: open_in_browser(self.report_path),
            ),
            create_button(
                self.tr("Show files"),
                self.tr("Show the last report's folder, with its Excel workbook."),
                lambda: open_in_browser(self.report_path.parent),
            ),
            self.atlas_button,
        )
        self._form = QFormLayout(self)
        for label, widget in (
            (self.tr("Together with"), self.other_runs_combo),
            (self.tr("Rank on"), self._trait_row),
            (self.tr("Maturity"), self.maturity_combo),
            (self.tr("Districts"), self.districts_combo),
            (self.tr("Their names"), self.district_name_combo),
        ):
            self._form.addRow(label, widget)
        self._form.addRow(self.write_button)
        self._form.addRow(self._report_buttons)
        self._report_buttons.hide()
        self.districts_combo.layerChanged.connect(self._handle_districts_changed)
        runner.busy_changed.connect(self.write_button.setDisabled)
        run_combo.runs_refreshed.connect(self._populate_other_runs)
        run_combo.run_changed.connect(self._handle_run_changed)
        self._handle_districts_changed()

    def _get_checked_run_directories(self) -> list[str]:
        checked = Qt.CheckState.Checked
        indices = range(self.other_runs_combo.count())
        return [
            self.other_runs_combo.itemData(index)
            for index in indices
            if self.other_runs_combo.itemCheckState(index) == checked
        ]

    def _populate_other_runs(self) -> None:
        checked_directories = self._get_checked_run_directories()
        self.other_runs_combo.clear()
        for directory, name in self._run_combo.get_runs().items():
            if directory != self._run_combo.run_directory:
                self.other_runs_combo.addItem(name, str(directory))
                if str(directory) in checked_directories:
                    self.other_runs_combo.setItemCheckState(
                        self.other_runs_combo.count() - 1, Qt.CheckState.Checked
                    )
        set_row_visible(self._form, self.other_runs_combo, bool(self.other_runs_combo.count()))

    def _handle_run_changed(self) -> None:
        self._populate_other_runs()
        self._report_buttons.hide()
        fields = (
            get_result_plots_layer(self._run_combo.run_directory).fields()
            if self._run_combo.run_directory
            else []
        )
        for combo in (self.trait_combo, self.maturity_combo):
            combo.set_columns(
                field.name() for field in fields if field.isNumeric() and field.name() != "fid"
            )
            combo.select_default_column([])
        self._update_lowest_first_checkbox()

    def _update_lowest_first_checkbox(self) -> None:
        self.lowest_first_checkbox.setEnabled(bool(self.trait_combo.get_value()))

    def _handle_districts_changed(self) -> None:
        layer = self.districts_combo.currentLayer()
        self.district_name_combo.set_columns(layer.fields().names() if layer is not None else [])
        self.district_name_combo.select_default_column(_NAME_COLUMNS)
        set_row_visible(self._form, self.district_name_combo, layer is not None)
        for widget in (self._trait_row, self.maturity_combo):
            set_row_visible(self._form, widget, layer is None)
        trial_label = self.tr("Write the trial report")
        regional_label = self.tr("Write the regional report")
        self.write_button.setText(trial_label if layer is None else regional_label)

    def _write_report(self) -> None:
        districts = self.districts_combo.currentLayer()
        name_column = self.district_name_combo.get_value()
        if districts is not None and not name_column:
            raise InputError(self.tr("Choose the column with the districts' names."))
        report_path = self._runner.create_output_directory("report") / "report.html"
        arguments = [
            "report",
            self._run_combo.run_directory,
            *self._get_checked_run_directories(),
            "--out",
            report_path,
        ]
        copy_tasks = []
        if districts is not None:
            districts_path = report_path.with_name("input_districts.gpkg")
            options = {"regions": str(districts_path), "region-name": name_column}
            copy_tasks.append(create_copy_task(districts, districts_path))
        else:
            trait_option = "low-trait" if self.lowest_first_checkbox.isChecked() else "trait"
            options = {
                trait_option: self.trait_combo.get_value(),
                "maturity": self.maturity_combo.get_value(),
            }
        arguments += [f"--{option}={value}" for option, value in options.items() if value]
        self._runner.start(
            arguments, partial(self._show_report, report_path, bool(copy_tasks)), copy_tasks
        )

    def _show_report(self, report_path: Path, is_regional: bool) -> None:
        self.report_path, iface = report_path, self._runner.iface
        self._atlas_name = add_districts(report_path, iface).name() if is_regional else ""
        self.atlas_button.setVisible(is_regional)
        self._report_buttons.show()
        self._runner.show_details("\n\n".join(self._runner.warnings))
        text = self.tr("The report is written, and opens in your browser.")
        message_bar.show_message(iface, text, Qgis.MessageLevel.Success)
        open_in_browser(report_path)

    def _export_atlas(self) -> None:
        layout = QgsProject.instance().layoutManager().layoutByName(self._atlas_name)
        if layout is None:
            raise InputError(self.tr("The atlas was removed or renamed. Write the report again."))
        pdf_path = self.report_path.with_suffix(".pdf")
        dialog = QProgressDialog(self.tr("Drawing the atlas"), self.tr("Cancel"), 0, 100, self)
        dialog.setWindowModality(Qt.WindowModality.WindowModal)  # so that it handles events
        feedback = QgsFeedback(dialog)
        feedback.progressChanged.connect(lambda percent: dialog.setValue(int(percent)))
        dialog.canceled.connect(feedback.cancel)
        try:
            if export_atlas(layout, pdf_path, feedback):
                open_in_browser(pdf_path)
        finally:
            dialog.reset()
            dialog.deleteLater()
