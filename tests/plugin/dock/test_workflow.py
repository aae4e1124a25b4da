"""End-to-end tests of the dock, from simulated mosaics to calibrated results and reports."""

import csv
import math
from pathlib import Path

import pytest
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsProject, QgsVectorLayer
from qgis.PyQt.QtTest import QTest


def read_true_geometries(demo):
    layer = QgsVectorLayer(str(demo / "simulated_trial" / "plots.gpkg"))
    return {str(feature["plot"]): feature.geometry() for feature in layer.getFeatures()}


def read_field_book(demo):
    with (demo / "simulated_trial" / "field_book.csv").open() as file:
        return {row["plot"]: row for row in csv.DictReader(file)}


def add_training_options(dock, monkeypatch, *options):
    """Append `options` to the dock's train commands, to shorten them."""
    start = dock.runner.engine.start
    monkeypatch.setattr(
        dock.runner.engine,
        "start",
        lambda arguments, directory: start(
            [*arguments, *options] if arguments[0] == "train" else arguments, directory
        ),
    )


def draw_grid(driver, plots, directory):
    driver.dock.show_page(driver.plots)
    driver.plots.draw_section.setCollapsed(False)
    driver.plots.fields_panel.directory_widget.setFilePath(str(directory))
    grid, center = driver.plots.fields_panel.grid_form, plots["305"].centroid().asPoint()
    grid.pick_button.click()
    corners = [
        max(map(QgsPointXY, plots[name].vertices()), key=center.distance)
        for name in ("101", "110", "510", "501")
    ]
    for corner in corners:
        driver.click_map(corner)
    first_plot_vertices = list(map(QgsPointXY, plots["101"].vertices()))
    width, length = sorted(
        first_plot_vertices[index].distance(first_plot_vertices[index + 1]) for index in (0, 1)
    )
    grid.row_count_spin.setValue(10)
    grid.range_count_spin.setValue(5)
    grid.row_alley_spin.setValue((corners[0].distance(corners[1]) - 10 * width) / 9)
    grid.range_alley_spin.setValue((corners[1].distance(corners[2]) - 5 * length) / 4)
    grid.first_id_spin.setValue(101)
    grid.hundreds_checkbox.setChecked(True)
    grid.serpentine_checkbox.setChecked(False)
    driver.wait_until(grid.save_button.isEnabled)
    assert grid.status_label.text().startswith("50 plots")
    grid.save_button.click()
    driver.wait_until(driver.plots.layer_combo.currentLayer)


def test_workflow_from_image_directory_to_calibrated_report(
    driver, dock, demo, tmp_path, monkeypatch
):
    trial_directory = demo / "simulated_trial"
    plots = read_true_geometries(demo)
    field_book = read_field_book(demo)
    add_training_options(dock, monkeypatch, "--method", "ridge")
    window, canvas = dock.iface.mainWindow(), dock.iface.mapCanvas()
    canvas.resize(900, 700)
    canvas.show()
    window.show()
    dock.show()

    driver.click_button(driver.flights.directory_button, trial_directory)
    rows = driver.get_flight_rows()
    driver.select_flight_rows(
        *(index for index, row in enumerate(rows) if row[1] not in ("RGB", "Surface (DSM)"))
    )
    driver.click_button(driver.flights.remove_button)
    assert driver.flights.summary_label.text() == "Flights: 5"
    canvas.setDestinationCrs(QgsProject.instance().crs())
    draw_grid(driver, plots, tmp_path)
    driver.plots.field_book_form.file_widget.setFilePath(str(trial_directory / "field_book.csv"))
    driver.wait_until_idle()
    for feature in driver.run_analysis()["Plots, with all results"].getFeatures():
        assert feature.geometry().hausdorffDistance(plots[feature["plot_id"]]) < 0.15

    scoring, calibration, scores = dock.scoring, dock.calibration, {}
    dock.show_page(scoring)
    for _ in range(30):
        driver.wait_until(lambda: not scoring.image_view.pixmap.isNull())
        scores[scoring.plot_id] = 4 if "lodged" in field_book[scoring.plot_id]["planted"] else 1
        QTest.keyClicks(scoring.image_view, str(scores[scoring.plot_id]))
    assert len(scores) == 30
    driver.click_button(calibration.calibrate_button)
    assert "30 plots, held out" in calibration.validation_view.summary_label.text()
    driver.click_button(calibration.validation_view.apply_button)
    lodging = driver.get_result_layers()["Lodging, 1-5 (predicted, calibrated)"]
    assert set(driver.get_legend_labels(lodging).values()) == {"1", "4"}
    assert lodging.uniqueValues(lodging.fields().indexOf("lodging_basis")) == {
        "out_of_fold",
        "model",
    }

    driver.select_combo_item(calibration.task_combo, "Yield")
    driver.click_button(calibration.calibrate_button)
    assert "Choose the column" in driver.get_errors().pop()
    driver.select_combo_item(calibration.target_combo, "true_yield_t_ha")
    driver.type_text(calibration.unit_edit, "t/ha")
    driver.click_button(calibration.calibrate_button)
    assert "R² 0." in calibration.validation_view.summary_label.text()
    driver.click_button(calibration.validation_view.report_button)
    assert driver.opened_urls.pop().fileName() == "yield.html"
    driver.click_button(calibration.validation_view.apply_button)
    yields = driver.get_result_layers()["Yield, t/ha (predicted, calibrated)"]
    labels = driver.get_legend_labels(yields)
    assert len(set(labels.values())) >= 4
    for feature in yields.getFeatures():
        if " – " in labels[feature["plot_id"]]:
            low, high = map(float, labels[feature["plot_id"]].split(" – "))
            assert low <= feature["yield_pred"] < high

    inspector = dock.results.inspector
    inspector.pick_button.click()
    driver.click_map(plots["304"].centroid().asPoint())
    driver.wait_until(lambda: "t/ha" in inspector.summary_view.toPlainText())
    assert inspector.plot_id == "304"

    driver.click_button(dock.results.report_form.write_button)
    assert not driver.get_errors()
    assert "t/ha" in dock.results.report_form.report_path.read_text(encoding="utf-8")
    assert driver.opened_urls.pop().toLocalFile() == str(dock.results.report_form.report_path)
    window.hide()
    canvas.hide()


def test_districts_give_a_regional_report_with_an_atlas(driver, dock, demo):
    driver.click_button(dock.results.open_button, demo)
    project, report = QgsProject.instance(), dock.results.report_form
    districts = QgsVectorLayer("Polygon?crs=EPSG:32632&field=Name:string", "Districts", "memory")
    district = QgsFeature(districts.fields())
    district.setAttributes(["North"])
    district.setGeometry(QgsGeometry.unaryUnion(read_true_geometries(demo).values()).buffer(5, 2))
    districts.dataProvider().addFeatures([district])
    report.districts_combo.setLayer(project.addMapLayer(districts))
    driver.click_button(report.write_button)
    assert not driver.get_errors()
    with report.report_path.with_suffix(".csv").open(encoding="utf-8") as file:
        north = next(csv.DictReader(file))
    hectares = sum(plot.area() for plot in read_true_geometries(demo).values()) / 1e4
    assert north["region"] == "North"
    assert math.isclose(float(north["observed_ha"]), hectares, rel_tol=0.01)
    driver.click_button(report.atlas_button)
    assert Path(driver.opened_urls.pop().toLocalFile()).read_bytes().startswith(b"%PDF")


@pytest.mark.slow
def test_drawn_examples_train_health_classes(driver, dock, demo, monkeypatch):
    add_training_options(dock, monkeypatch, "--effort", "0.02")
    driver.load_demo_inputs(demo, "rgb_2026-06-29.tif")
    calibration, plots = dock.calibration, read_true_geometries(demo)
    driver.select_combo_item(calibration.task_combo, "Health")
    driver.select_combo_item(calibration.source_combo, "Examples drawn on the map")
    driver.click_button(calibration.draw_button)
    examples = calibration.examples_combo.currentLayer()
    driver.click_button(calibration.calibrate_button)
    assert "no examples yet" in driver.get_errors().pop()
    names = {"severe disease": "O'Hara <b>rust", "nothing": "healthy"}
    for planted, name in names.items():
        for plot in [
            plot_id for plot_id, row in read_field_book(demo).items() if row["planted"] == planted
        ][:2]:
            patch = QgsFeature(examples.fields())
            patch["class"] = name
            patch.setGeometry(plots[plot])
            examples.addFeature(patch)
    driver.select_combo_item(calibration.date_combo, "2026-06-29")
    driver.click_button(calibration.calibrate_button)
    assert "Macro F1" in calibration.validation_view.summary_label.text()
    assert "&lt;b&gt;rust" in calibration.validation_view.summary_label.text()
    driver.click_button(calibration.validation_view.apply_button)
    classes = driver.get_result_layers()["2026-06-29"]
    assert "O'Hara <b>rust" in [item.label for item in classes.renderer().classes()]
    examples.rollBack()
