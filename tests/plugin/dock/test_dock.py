import ast
import gc
import sys
from pathlib import Path

import pytest
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsFeatureRequest,
    QgsProject,
    QgsRasterLayer,
    QgsSettings,
    QgsVectorLayer,
)
from qgis.PyQt.QtWidgets import QComboBox, QLineEdit, QPushButton, QToolButton

import plotsight
from plotsight.plugin.client import engine_process
from plotsight.plugin.client.built_engine import InstallRecord

YIELD_INDEX = "Yield index (relative, uncalibrated)"


def test_demo_button_adds_styled_layers(driver, dock):
    fractions = []
    dock.runner.engine.progressed.connect(lambda fraction, _: fractions.append(fraction))
    driver.click_button(dock.demo_button)
    assert fractions[-1] == 1
    layers = driver.get_result_layers()
    assert all(layer.isValid() for layer in layers.values())
    assert len(set(driver.get_legend_labels(layers[YIELD_INDEX]).values())) >= 4
    vigour = layers["Relative vigour (against the same group)"]
    assert "Under 85% of the median plot" in driver.get_legend_labels(vigour).values()
    lodging = layers["Lodging grade (worst, uncalibrated)"]
    grades = {feature["plot_id"]: feature["lodging_grade"] for feature in lodging.getFeatures()}
    assert {
        plot: int(label[0]) for plot, label in driver.get_legend_labels(lodging).items()
    } == grades
    assert set(grades.values()) == {1, 3, 5, 7}
    assert 0.8 < layers["2026-06-29"].dataProvider().bandStatistics(1).maximumValue <= 1.001
    assert len(driver.get_flight_rows()) == 25
    assert not {"onnxruntime", "rasterio", "torch"} & sys.modules.keys()

    run_directory = dock.results.run_combo.run_directory
    assert driver.get_legend_labels(
        QgsVectorLayer(str(run_directory / "plots.gpkg"))
    ) == driver.get_legend_labels(layers[YIELD_INDEX])
    classes = QgsRasterLayer(str(run_directory / "health_class_2026-06-29.tif"))
    assert [item.label for item in classes.renderer().classes()][2] == "Mild disease"
    index = QgsRasterLayer(str(run_directory / "health_index_2026-06-29.tif"))
    stops = index.renderer().shader().rasterShaderFunction().colorRampItemList()
    assert [stop.value for stop in stops] == [0, 0.25, 0.5, 0.75, 1]
    assert [stop.color.name() for stop in stops[::2]] == ["#ffffcc", "#78c679", "#005a32"]


def test_filtered_memory_layer_and_its_selection_are_used_as_plots(driver, dock, demo):
    driver.load_demo_inputs(demo, "rgb_2026-06-29.tif")
    memory_layer = driver.plots.layer_combo.currentLayer().materialize(QgsFeatureRequest())
    memory_layer.setName("my <b>plots")
    memory_layer.setSubsetString('"plot" < 104')
    driver.plots.layer_combo.setLayer(QgsProject.instance().addMapLayer(memory_layer))
    first_layer = driver.run_analysis()[YIELD_INDEX]
    assert driver.get_legend_labels(first_layer) == dict.fromkeys(
        ["101", "102", "103"], "Not known (see flags)"
    )
    assert dock.results.inspector.stepper.map_kind_combo.currentData() == "health_class"
    assert not QgsProject.instance().layerTreeRoot().findLayer(first_layer).isVisible()
    assert (dock.results.run_combo.run_directory / "my_b_plots.json").is_file()
    assert dock.results.run_combo.currentText().startswith("my <b>plots")

    memory_layer.selectByExpression('"plot" = 102')
    driver.plots.selected_only_checkbox.click()
    assert list(driver.get_legend_labels(driver.run_analysis()[YIELD_INDEX])) == ["102"]
    assert len(driver.get_legend_labels(first_layer)) == 3
    groups = QgsProject.instance().layerTreeRoot().findGroups()
    assert [group.isVisible() for group in groups] == [True, False]
    assert driver.plots.layer_combo.count() == 3  # no result is offered as an input

    memory_layer.removeSelection()
    driver.click_button(dock.run_button)
    assert "No plot is selected" in driver.get_errors()[0]
    QgsProject.instance().removeMapLayer(memory_layer)
    assert driver.plots.layer_combo.currentLayer() is None


@pytest.mark.parametrize("is_started", [False, True])
def test_cancel_stops_the_engine_and_adds_nothing(driver, dock, demo, is_started):
    driver.load_demo_inputs(demo, "rgb_2026-06-29.tif")
    dock.run_button.click()
    if is_started:
        driver.wait_until(dock.runner.engine.is_running)
    dock.runner.cancel_button.click()
    gc.collect()
    driver.wait_until_idle()
    driver.wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    assert not dock.runner.engine.is_running()
    assert not QgsProject.instance().layerTreeRoot().findGroups()
    assert "Cancelled" in driver.get_messages(Qgis.MessageLevel.Info)[0]


@pytest.mark.parametrize(
    ("executable", "message"),
    [("/no/engine", "could not be started"), ("/bin/false", "stopped without a result")],
)
def test_a_missing_or_crashing_engine_is_reported(driver, dock, monkeypatch, executable, message):
    monkeypatch.setattr(engine_process, "get_engine_command", lambda: [executable])
    driver.click_button(dock.demo_button)
    assert message in driver.get_errors()[0]
    assert not any(dock.settings.get_results_directory().iterdir())


def test_action_is_deferred_until_the_engine_is_installed(driver, dock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("plotsight.plugin.dock.dock_widget.get_engine_command", list)
        driver.click_button(dock.demo_button)
    assert dock.tabs.currentWidget().isAncestorOf(dock.settings)
    assert "Install the engine" in driver.get_messages(Qgis.MessageLevel.Info)[0]
    dock.settings.engine_page.ready.emit()
    assert dock.runner.engine.is_running()


@pytest.mark.parametrize(
    ("device", "is_installed", "expected_options"),
    [("cpu", True, ["--device=cpu"]), ("webgpu", True, []), ("cpu", False, [])],
)
def test_training_uses_the_cpu_if_the_engine_was_installed_for_it(
    driver, dock, demo, monkeypatch, device, is_installed, expected_options
):
    driver.load_demo_inputs(demo, "rgb_2026-06-29.tif")
    dock.calibration.target_combo.set_value("yield")
    arguments = []
    monkeypatch.setattr(dock.runner, "start", lambda command, *_: arguments.extend(command))
    record = InstallRecord(Path(), "", True) if is_installed else None
    monkeypatch.setattr("plotsight.plugin.install.options.get_install_record", lambda: record)
    options = dock.settings.engine_page.options
    options.device_combo.setCurrentIndex(options.device_combo.findData(device))
    options.save_settings()
    try:
        dock.calibration.start_training()
    finally:
        QgsSettings().remove("plotsight")

    assert arguments[:2] == ["train", "yield"]
    assert [option for option in map(str, arguments) if "--device" in option] == expected_options


def test_unloading_during_a_run_leaves_no_process(plugin, dock):
    dock.demo_button.click()
    assert dock.runner.engine.is_running()
    plugin.unload()
    assert not dock.runner.engine.is_running()
    plugin.initGui()


def test_dock_minimum_size_and_control_tooltips(dock):
    minimum_size = dock.minimumSizeHint()
    assert minimum_size.width() < 1366 / 3
    assert minimum_size.height() < 450
    controls = dock.findChildren((QPushButton, QComboBox, QLineEdit, QToolButton))
    plugin_controls = [
        control for control in controls if control.parent().metaObject().className() == "QWidget"
    ]
    assert len(plugin_controls) > 20
    assert not [
        (type(control), control.parent()) for control in plugin_controls if not control.toolTip()
    ]


def test_the_plugin_imports_only_qgis_and_the_standard_library():
    imported = set()
    for path in (Path(plotsight.__file__).parent / "plugin").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"qgis"}
