"""Drives the dock in tests with clicks, key presses and mocked file dialogs."""

from qgis.core import Qgis, QgsProject, QgsRenderContext
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDialogButtonBox, QFileDialog, QMessageBox


class DockDriver:
    def __init__(self, dock, wait_until, monkeypatch):
        self.dock, self.wait_until, self._monkeypatch = dock, wait_until, monkeypatch
        self.flights, self.plots = dock.form.flights_page, dock.form.plots_page
        self.opened_urls = []
        monkeypatch.setattr(QDesktopServices, "openUrl", self.opened_urls.append)
        monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)

    def wait_until_idle(self):
        dock = self.dock
        busy_checks = (
            dock.discovery_client.is_busy,
            self.plots.field_book_form.debounce_timer.isActive,
        )
        self.wait_until(
            lambda: not dock.runner.is_busy and not any(is_busy() for is_busy in busy_checks)
        )

    def click_button(self, button, path=None):
        assert button.isEnabled()
        self.mock_file_dialogs(path)
        button.click()
        self.wait_until_idle()

    def mock_file_dialogs(self, path):
        self._monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))
        for name in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))

    def trigger_study_action(self, text_prefix, path=None):
        self.mock_file_dialogs(path)
        actions = self.dock.study_menu.menu().actions()
        next(action for action in actions if action.text().startswith(text_prefix)).trigger()
        self.wait_until_idle()

    def select_combo_item(self, combo, text):
        assert combo.findText(text) >= 0
        combo.setCurrentIndex(combo.findText(text))
        combo.activated.emit(combo.currentIndex())
        self.wait_until_idle()

    def type_text(self, line_edit, text):
        line_edit.clear()
        QTest.keyClicks(line_edit, text)

    def accept_dialog(self):
        ok_button = self.flights.dialog.button_box.button(QDialogButtonBox.StandardButton.Ok)
        self.click_button(ok_button)

    def click_map(self, point):
        canvas = self.dock.iface.mapCanvas()
        pixel = canvas.getCoordinateTransform().transform(point).toQPointF().toPoint()
        QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=pixel)

    def load_demo_inputs(self, demo, *patterns):
        """Load the demo's plots, and its images that match the glob `patterns`."""
        trial_directory = demo / "simulated_trial"
        self.flights.add_paths(
            [str(path) for pattern in patterns for path in trial_directory.glob(pattern)]
        )
        self.click_button(self.plots.open_button, trial_directory / "plots.gpkg")

    def run_analysis(self):
        """Click Run, and return the result layers by name."""
        self.click_button(self.dock.run_button)
        return self.get_result_layers()

    def get_result_layers(self):
        assert not self.get_errors(), self.get_errors()
        nodes = QgsProject.instance().layerTreeRoot().findGroups()[0].findLayers()
        return {node.name(): node.layer() for node in nodes}

    def get_messages(self, level):
        return self.dock.iface.messageBar().get_messages(level)

    def get_errors(self):
        return self.get_messages(Qgis.MessageLevel.Critical)

    def get_flight_rows(self):
        table = self.flights.table
        items = (table.topLevelItem(row_index) for row_index in range(table.topLevelItemCount()))
        return [tuple(item.text(column) for column in range(3)) for item in items]

    def select_flight_rows(self, *rows):
        self.flights.table.clearSelection()
        for row_index in rows:
            self.flights.table.topLevelItem(row_index).setSelected(True)

    @staticmethod
    def get_legend_labels(layer):
        """Return the label of the legend entry that each plot is rendered with, by plot id."""
        renderer, context = layer.renderer().clone(), QgsRenderContext()
        names = {item.ruleKey(): item.label() for item in renderer.legendSymbolItems()}
        renderer.startRender(context, layer.fields())
        labels = {}
        for feature in layer.getFeatures():
            context.expressionContext().setFeature(feature)
            (key,) = renderer.legendKeysForFeature(feature, context) & names.keys()
            labels[feature["plot_id"]] = names[key]
        renderer.stopRender(context)
        return labels
