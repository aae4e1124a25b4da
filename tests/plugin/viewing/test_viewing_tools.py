import csv
import json
import shutil
import subprocess

import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QProcess, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from plotsight.plugin import ROOT, InputError
from plotsight.plugin.client.engine_locator import get_engine_command
from plotsight.plugin.client.viewing_worker import WorkerClient
from plotsight.plugin.core.run_record import read_run
from plotsight.plugin.layers.result_layers import add_results
from plotsight.plugin.viewing import plot_summary
from plotsight.plugin.viewing.inspector import PlotInspector
from plotsight.plugin.viewing.score_sheet import ScoreSheet
from plotsight.plugin.viewing.scoring import ScoringPanel
from tests.plugin.map_clicks import click_canvas, show_layer_on_canvas


@pytest.fixture(scope="module", autouse=True)
def _shared_worker(qgis_app):
    client = WorkerClient()
    client.send_request("ready", lambda _: None)
    yield
    worker = WorkerClient._worker
    client.shut_down()
    assert worker._process.state() == QProcess.ProcessState.NotRunning


@pytest.fixture
def copy_run(demo, tmp_path, qgis_new_project):
    def copy_demo_run(name, rename=None, year="2026"):
        directory = shutil.copytree(demo, tmp_path / name, ignore=shutil.ignore_patterns("simul*"))
        (directory / "run.json").write_text(
            (demo / "run.json").read_text().replace('"2026', f'"{year}')
        )
        if rename:
            layer = open_plots_layer(directory)
            column = layer.fields().indexOf("plot_id")
            changes = {
                feature.id(): {column: rename(feature["plot_id"])}
                for feature in layer.getFeatures()
            }
            layer.dataProvider().changeAttributeValues(changes)
        return directory

    return copy_demo_run


def open_plots_layer(directory):
    return QgsVectorLayer(f"{directory / 'plots.gpkg'}|layername=plots")


def open_score_sheet(directory):
    return ScoreSheet(directory, read_run(directory))


@pytest.fixture
def inspector(qgis_iface, copy_run, wait_until):
    panel = PlotInspector(qgis_iface)
    panel.set_results(copy_run("run"))
    panel.show()
    wait_until(lambda: panel.overview)
    yield panel
    panel.shut_down()


@pytest.fixture
def scoring(qgis_iface, copy_run, wait_until):
    panel = ScoringPanel(qgis_iface)
    panel.set_results(copy_run("run"))
    panel.show()

    def press_keys(*keys):
        """Wait for the image, press `keys`, and return the id of the plot that was shown."""
        wait_until(lambda: not panel.image_view.pixmap.isNull())
        plot = panel.plot_id
        for key in keys:
            QTest.keyClick(panel.image_view, key)
        return plot

    panel.press_keys = press_keys
    yield panel
    panel.shut_down()


def test_click_in_another_crs_shows_the_last_clicked_plot(inspector, qgis_canvas, wait_until):
    layer = open_plots_layer(inspector.run_directory)
    show_layer_on_canvas(qgis_canvas, layer)
    qgis_canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    settings = qgis_canvas.mapSettings()
    qgis_canvas.setExtent(settings.layerExtentToOutputExtent(layer, layer.extent()))
    inspector.pick_button.click()
    for plot in list(layer.getFeatures())[3:9]:
        click_canvas(
            qgis_canvas,
            *settings.layerToMapCoordinates(layer, plot.geometry().centroid().asPoint()),
        )
    wait_until(lambda: inspector.thumbnail_strip.item(4).toolTip())
    assert inspector.plot_id == plot["plot_id"]
    assert f"Index {plot['yield_index']:+.2f}" in inspector.summary_view.toPlainText()
    assert "Yield is only a ranking" in inspector.summary_view.toPlainText()
    curve = inspector.chart.curve
    plot_value = curve["own"][curve["dates"].index(plot["health_date"])]
    assert plot_value == pytest.approx(plot["health_index"], abs=1e-5)
    assert not inspector.grab().isNull()
    assert inspector.minimumSizeHint().width() <= 350
    assert inspector.minimumSizeHint().height() <= 560


def test_plot_search_works_after_the_worker_is_killed(inspector, wait_until):
    QTest.keyClicks(inspector.search_edit, "<b>9\r")
    assert inspector.status_label.text() == "No plot has the id <b>9."
    process = WorkerClient._worker._process
    process.kill()
    process.waitForFinished()
    QTest.keyClicks(inspector.search_edit, "102\r")
    inspector.previous_button.click()
    wait_until(inspector.summary_view.toPlainText)
    assert "plot 101" in inspector.summary_view.toPlainText()


def test_date_stepper_shows_one_map_and_hides_covering_layers(inspector):
    group = add_results(inspector.run_directory, inspector.run_record, "run", None)

    def list_visible_layers():
        return [node.name() for node in group.findLayers() if node.isVisible()]

    initial_layers = list_visible_layers()
    stepper = inspector.stepper
    dates = inspector.overview["dates"]
    stepper.previous_button.click()
    assert list_visible_layers() == [initial_layers[0], dates[-2]]
    stepper.map_kind_combo.setCurrentIndex(2)
    for _ in range(2):
        stepper.next_button.click()
    (map_layer,) = (
        node.layer() for node in group.findLayers() if node.isVisible() and node.name() in dates
    )
    assert map_layer.source().endswith(f"health_index_{dates[-1]}.tif")
    QgsProject.instance().removeMapLayer(map_layer)
    stepper.next_button.click()
    assert stepper.error_label.isVisible()
    stepper.map_kind_combo.setCurrentIndex(0)
    assert list_visible_layers() == initial_layers


def test_a_calibrated_plot_has_its_unit_interval_and_scale(demo):
    row = next(csv.DictReader((demo / "plots.csv").read_text().splitlines()))
    row.update(yield_pred="7.4321", yield_low="6.81", yield_high="8.052", health_index="")
    row.update(lodging_grade="2", lodging_confidence="0.614", relative_vigour="", flags="new")
    models = {
        "yield": {"card": {"target": {"unit": "t/ha"}}},
        "lodging": {"card": {"target": {"scale": "1-5"}}},
    }
    lines = dict(
        plot_summary.describe_plot(
            {"columns": row, "genotype": "", "rank": None}, {"models": models}
        )
    )
    assert lines["Yield"] == "7.43 t/ha, predicted\n90% interval: 6.81 to 8.05"
    assert lines["Lodging"].startswith("Grade 2 on your scale 1-5, predicted\n61%")
    assert (lines["Health"], lines["Flags"]) == ("Not known", "new")


def test_keys_score_skip_and_undo(scoring):
    assert scoring.get_scores_path() is None
    first, skipped = scoring.press_keys("3"), scoring.press_keys(Qt.Key.Key_Space)
    mistyped = scoring.press_keys("5")
    assert open_score_sheet(scoring.run_directory).read_scores() == {first: "3", mistyped: "5"}
    assert not scoring.scale_combo.isEnabled()
    scoring.press_keys(Qt.Key.Key_Backspace)
    assert open_score_sheet(scoring.run_directory).read_scores() == {first: "3"}
    assert scoring.press_keys("7") == mistyped
    assert scoring.status_label.text() == "7 is not on the scale 1-5."
    scoring.press_keys(Qt.Key.Key_Backspace)
    assert scoring.press_keys(Qt.Key.Key_Left) == skipped
    assert scoring.date_combo.currentText() == scoring.overview["standing"][-2]

    # A key pressed before the next image is shown, or auto-repeated, is ignored.
    scoring.press_keys("1", "2")
    scoring.press_keys()
    repeat_event = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_4, Qt.KeyboardModifier.NoModifier, "4", True
    )
    QApplication.sendEvent(scoring.image_view, repeat_event)
    assert open_score_sheet(scoring.run_directory).read_scores() == {first: "3", skipped: "1"}


def test_new_run_reuses_the_scores_and_their_scale(scoring, copy_run):
    scoring.scale_combo.setCurrentIndex(scoring.scale_combo.findData("percent"))
    scoring.press_keys(*"101")
    first = scoring.press_keys("3", "5", Qt.Key.Key_Return)
    path = scoring.get_scores_path()
    scoring.scale_combo.setCurrentIndex(0)
    scoring.set_results(copy_run("second"))
    assert (scoring.get_scores_path(), scoring.get_scale()) == (path, "percent")
    assert open_score_sheet(scoring.run_directory).read_scores() == {first: "35"}
    assert scoring.press_keys() != first
    assert open_score_sheet(copy_run("next year", year="2027")).read_scores() == {}
    mirrored = copy_run("renumbered", lambda name: name[:-1] + str(9 - int(name[-1])))
    assert open_score_sheet(mirrored).read_scores() == {}
    swapped = open_score_sheet(
        copy_run("swapped", lambda name: {"101": "102", "102": "101"}.get(name, name))
    )
    assert (swapped.path, swapped.moved_plot_ids) == (path, ["101", "102"])


def test_failed_save_keeps_the_current_plot(scoring):
    scoring.press_keys("1")
    (path := scoring.get_scores_path()).write_text("my notes")
    plot = scoring.press_keys("2")
    assert "save it as UTF-8 CSV" in scoring.status_label.text()
    assert (scoring.plot_id, path.read_text()) == (plot, "my notes")
    path.unlink()
    assert scoring.press_keys("2") == plot
    assert open_score_sheet(scoring.run_directory).read_scores() == {plot: "2"}


def test_sheet_accepts_spreadsheet_edits_and_escapes_formulas(copy_run):
    sheet = open_score_sheet(copy_run("run", lambda name: "=é,1" if name == "101" else f"0{name}"))
    sheet.write_score("=é,1", "2", "1-5")
    assert sheet.path.read_text("utf-8-sig") == 'plot_id,lodging_scored\n" =é,1",2\n'
    sheet.path.write_text("plot_id,lodging_scored\n102.0,5\n")
    assert sheet.read_scores() == {"0102": "5"}
    sheet.path.write_bytes(b"Note;Plot_ID;lodging_scored\r\nwet;102;3\r\n\r\n;other;1\r\n")
    assert sheet.read_scores() == {"0102": "3"}
    sheet.write_score("0102", "4", "1-5")
    assert sheet.path.read_text("utf-8-sig") == "Note;Plot_ID;lodging_scored\nwet;102;4\n;other;1\n"
    sheet.path.with_suffix(".json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="later PlotSight"):
        open_score_sheet(sheet.path.parents[1] / "run")


def test_sheet_and_engine_match_the_same_plot_ids(copy_run):
    renamed_ids = {"101": "A1", "102": "B1", "103": "b1", "104": "0104", "105": "é5", "106": "C1"}
    run_directory = copy_run("run", lambda plot_id: renamed_ids.get(plot_id, plot_id))
    sheet = open_score_sheet(run_directory)
    sheet.write_score("A1", "0", "percent")
    row_ids = ["a1", "b1", "104.0", " e\u03015", "c1", "C1", "0107", "107.0", "\uff11\uff108"]
    rows = "".join(f"{row_id},{score}\n" for score, row_id in enumerate(row_ids))
    sheet.path.write_text(f"plot_id,lodging_scored\n{rows}", "utf-8")
    script = """
import json, pathlib, sys
from plotsight.engine.inputs.tables import match_plot_ids, read_table
table, ids = read_table(pathlib.Path(sys.argv[1]), "plot_id", None), sys.argv[2:]
matches = zip(match_plot_ids(ids, table["plot_id"]), table["lodging_scored"])
print(json.dumps({ids[index]: score for index, score in matches if index >= 0}))
"""
    plot_ids = [feature["plot_id"] for feature in open_plots_layer(run_directory).getFeatures()]
    command = [ROOT / ".venv/bin/python", "-I", "-c", script, sheet.path, *plot_ids]
    engine_scores = json.loads(subprocess.check_output(command))

    expected_scores = {"A1": "0", "b1": "1", "0104": "2", "é5": "3", "C1": "5"}
    assert sheet.read_scores() == engine_scores == expected_scores


def test_the_scores_file_is_a_field_book_for_the_engine(scoring, tmp_path):
    true_grades = {
        feature["plot_id"]: feature["lodging_grade"]
        for feature in open_plots_layer(scoring.run_directory).getFeatures()
    }
    for _ in range(24):  # past the first list of suggestions
        scoring.press_keys("1" if true_grades[scoring.press_keys()] == 1 else "4")
    assert len(open_score_sheet(scoring.run_directory).read_scores()) == 24
    study = dict(
        scoring.run_record["inputs"],
        field_book={"path": str(scoring.get_scores_path()), "id": "plot_id"},
    )
    (tmp_path / "study.json").write_text(json.dumps(study))
    command = [
        *get_engine_command(),
        "suggest",
        "study.json",
        "--target=lodging_scored",
        "--out=n.csv",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    suggested_ids = {
        row["plot_id"] for row in csv.DictReader((tmp_path / "n.csv").read_text().split())
    }
    assert len(suggested_ids) == 20
    assert not suggested_ids & set(open_score_sheet(scoring.run_directory).read_scores())
