import json
import shutil

import pytest
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QCalendarWidget, QTableView

BAND_ORDER = ["blue", "green", "red", "red_edge", "nir"]


def test_ambiguous_date_and_invalid_bands_are_corrected_before_a_run(driver, dock, demo, tmp_path):
    trial_directory, flights = demo / "simulated_trial", driver.flights
    shutil.copy(trial_directory / "multispectral_2026-06-29.tif", tmp_path / "ms 06-07-2026.tif")
    shutil.copy(trial_directory / "true_health_2026-06-29.tif", tmp_path / "notes.tif")
    driver.click_button(flights.directory_button, tmp_path)
    driver.click_button(driver.plots.open_button, trial_directory / "plots.gpkg")
    assert driver.get_flight_rows() == [
        ("Which date?", "Multispectral", "ms 06-07-2026.tif"),
        ("Which date?", "Not used", "notes.tif"),
    ]
    assert "(reflectance)" in flights.band_check.summary_lines[0]
    assert QgsProject.instance().mapLayersByName("ms 06-07-2026")
    driver.click_button(dock.run_button)
    assert "is not certain" in driver.get_errors()[0]

    driver.click_button(flights.band_check.edit_buttons[0])
    assert [button.text() for button in flights.dialog.date_buttons] == [
        "7 June 2026",
        "6 July 2026",
    ]
    flights.dialog.date_buttons[1].click()
    driver.type_text(flights.dialog.bands_combo.lineEdit(), "blue, green, <i>red, red edge, nir")
    driver.type_text(flights.dialog.scale_edit, "one")
    driver.accept_dialog()
    assert "one is not a number" in flights.dialog.error_label.text()
    driver.type_text(flights.dialog.scale_edit, "1/10,000")
    driver.accept_dialog()
    assert "two ways" in flights.dialog.error_label.text()
    flights.dialog.scale_edit.clear()
    driver.accept_dialog()
    assert "<i>red is not a band" in flights.band_check.summary_lines[0]
    driver.click_button(dock.run_button)
    assert driver.get_errors()[1].startswith(
        "PlotSight:ms 06-07-2026.tif: &lt;i&gt;red is not a band"
    )

    driver.get_errors().clear()
    driver.click_button(flights.band_check.edit_buttons[0])
    driver.type_text(flights.dialog.bands_combo.lineEdit(), " ".join(BAND_ORDER))
    driver.accept_dialog()
    assert "3\u00a0red, 4\u00a0red edge" in flights.band_check.summary_lines[0]
    assert "2026-07-06" in driver.run_analysis()


@pytest.mark.parametrize("text", ["2021-05-07", "2021/5/7", " 20210507", "2021.05.07."])
def test_year_first_dates_are_parsed(driver, text):
    driver.type_text(driver.flights.sowing_date_edit, text)
    assert driver.flights.get_season_config()["sowing_date"] == "2021-05-07"


def test_a_date_is_picked_in_the_calendar(driver):
    date_edit = driver.flights.sowing_date_edit
    driver.type_text(date_edit, "2021-05-07")
    date_edit.actions()[0].trigger()
    calendar_view = date_edit.findChild(QCalendarWidget).findChild(QTableView)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(calendar_view, key)
    assert date_edit.get_value() == "2021-05-08"
    assert QApplication.activePopupWidget() is None


@pytest.mark.parametrize("text", ["05/07/2021", "2021-02-30", "21-5-7", "05072021"])
def test_invalid_or_ambiguous_date_prevents_the_run(driver, dock, text):
    driver.type_text(driver.flights.harvest_date_edit, text)
    driver.click_button(dock.run_button)
    assert f"{text} is not a date" in driver.get_errors()[0]


def test_project_layers_are_added_and_an_undated_dtm_applies_to_all_flights(driver, demo, tmp_path):
    trial_directory = demo / "simulated_trial"
    shutil.copy(trial_directory / "dsm_2026-05-28.tif", tmp_path / "bare.tif")
    files = {"Terrain": tmp_path / "bare.tif"} | {
        path.stem: path for path in trial_directory.glob("[dr]*_2026-06-*.tif")
    }
    for name, path in files.items():
        QgsProject.instance().addMapLayer(QgsRasterLayer(str(path), name))
    driver.click_button(driver.flights.layers_button)
    driver.click_button(driver.plots.open_button, trial_directory / "plots.gpkg")
    assert driver.get_flight_rows()[0] == ("All dates", "Terrain (DTM)", "bare.tif")
    driver.select_flight_rows(2)
    driver.click_button(driver.flights.edit_button)
    driver.select_combo_item(driver.flights.dialog.stage_combo, "Ripening")
    driver.accept_dialog()
    driver.trigger_study_action("Save", tmp_path / "mine")
    first, second = json.loads((tmp_path / "mine.json").read_text())["flights"]
    assert first["dtm"] == second["dtm"] == {"path": ["bare.tif"]}
    assert (first["stage"], second.get("stage")) == ("ripening", None)

    driver.select_flight_rows(1, 2)
    driver.click_button(driver.flights.combine_button)
    assert ("2026-06-20", "Multispectral", "dsm_2026-06-20.tif (+1)") in driver.get_flight_rows()


def test_study_round_trip_keeps_all_keys(driver, demo, tmp_path):
    for name in ("plots.gpkg", "field_book.csv"):
        shutil.copy(demo / "simulated_trial" / name, tmp_path)
    for name in ("a.tif", "b.tif", "weather.csv", "traits.csv"):
        (tmp_path / name).touch()
    layer = {"path": ["a.tif", "b.tif"], "bands": ["red", 842.0], "scale": 0.5, "offset": 0.0}
    design = {"genotype": "planted", "row": "RANGE", "column": "column", "block": "range"}
    study = {
        "crop": "blé",
        "sowing_date": "2026-04-20",
        "harvest_date": "2026-08-20",
        "plots": {
            **{"path": "plots.gpkg", "layer": "plots", "id": "plot", "group": "range"},
            "where": {"plot": "101"},
        },
        "field_book": {"path": "field_book.csv", "id": "plot", "sheet": "2026", **design}
        | {"replicate": "column", "where": {"range": "1", "planted": "short"}},
        "flights": [
            {
                "date": "2026-06-20",
                "stage": "green",
                "multispectral": layer | {"trust_bands": True},
                "hyperspectral": {"path": ["b.tif"], "camera": "rededge-odm"},
                "dsm": {"path": ["a.tif"], "unit": "ft"},
                "cloud_mask": {"path": ["b.tif"]},
            }
        ],
        "weather": {"path": "weather.csv", "date": "day", "where": {"path": "north"}},
        "trait_table": {"path": "traits.csv", "id": "plot"},
    }
    (tmp_path / "in.json").write_text(json.dumps(study))
    driver.trigger_study_action("Open", tmp_path / "in.json")
    assert driver.dock.form.get_name() == "in"
    driver.trigger_study_action("Save", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text(encoding="utf-8")) == study

    driver.plots.layer_combo.currentLayer().setSubsetString('"plot" < 104')
    driver.trigger_study_action("Save", tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_bytes())["plots"]["path"] == "out_plots.gpkg"
    assert (tmp_path / "out_plots.gpkg").is_file()
    driver.trigger_study_action("Start a new")
    assert not any(driver.dock.form.get_state().values())


def test_a_project_that_has_moved_keeps_its_study_and_results(driver, dock, demo, tmp_path):
    old_directory = tmp_path / "old"
    new_directory = tmp_path / "new"
    project = QgsProject.instance()
    shutil.copytree(demo / "simulated_trial", old_directory / "simulated_trial")
    field_book_path = old_directory / "book.csv"
    rows = "".join(f"{plot};L{plot % 3};{1 + plot // 106}\n" for plot in range(101, 111))
    field_book_path.write_text(f"Yield trial\n\nPlot;Variety;Trial\n{rows}")
    dock.settings.results_directory_widget.setFilePath(str(old_directory / "results"))
    driver.load_demo_inputs(old_directory, "rgb_2026-06-29.tif")
    driver.plots.field_book_form.file_widget.setFilePath(str(field_book_path))
    driver.wait_until_idle()
    driver.select_combo_item(driver.plots.field_book_form.row_filter.condition_rows[0][0], "Trial")
    driver.select_combo_item(driver.plots.field_book_form.row_filter.condition_rows[0][1], "2")
    assert driver.plots.field_book_form.id_combo.get_value() == "Plot"
    assert driver.plots.field_book_form.design_combos["genotype"].get_value() == "Variety"
    plots = driver.run_analysis()["Plots, with all results"]
    assert [feature["plot_id"] for feature in plots.getFeatures("Variety = 'L2'")] == ["107", "110"]
    (old_directory / "yield.zip").touch()
    dock.calibration.model_files.file_widgets["yield"].setFilePath(str(old_directory / "yield.zip"))
    saved_state = json.dumps([dock.form.get_state(), dock.calibration.model_files.get_state()])
    assert project.write(str(old_directory / "trial.qgz"))

    project.clear()
    driver.wait_until(lambda: dock.results.run_combo.run_directory is None)
    assert dock.form.is_empty()
    assert not project.isDirty()
    old_directory.rename(new_directory)
    assert project.read(str(new_directory / "trial.qgz"))
    driver.wait_until_idle()
    restored_state = json.dumps([dock.form.get_state(), dock.calibration.model_files.get_state()])
    assert restored_state == saved_state.replace(str(old_directory), str(new_directory))
    driver.wait_until(lambda: dock.results.run_combo.run_directory)
    assert (
        dock.results.inspector.run_directory.parent
        == dock.scoring.run_directory.parent
        == new_directory / "results"
    )
    assert not project.isDirty()


def test_images_are_stored_with_the_keys_of_release_0_2_0(dock):
    image = {"keys": {"path": ["a.tif"]}, "role": None, "date": None, "stage": "green"}
    image |= {"date_from": "name", "date_choices": ["2026-06-07", "2026-07-06"]}
    dock.form.restore_state({"images": [image]})
    assert dock.form.get_state()["images"] == [image]


def test_results_of_the_command_line_can_be_opened(driver, dock, demo, tmp_path):
    driver.click_button(dock.results.open_button, tmp_path)
    assert "holds no results" in driver.get_errors().pop()
    driver.click_button(dock.results.open_button, demo)
    assert dock.results.run_combo.run_directory == demo
    assert "Lodging grade (worst, uncalibrated)" in driver.get_result_layers()
