import shutil
import subprocess

import pytest
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from plotsight.plugin.client.engine_locator import get_engine_command
from plotsight.plugin.fields.panel import FieldsPanel
from plotsight.plugin.fields.zones_panel import ZonesPanel
from tests.plugin.map_clicks import click_canvas, map_to_pixel, show_layer_on_canvas

RIGHT_BUTTON = Qt.MouseButton.RightButton


@pytest.fixture
def image(demo, qgis_new_project):
    path = sorted(demo.glob("simulated_trial/multispectral_*.tif"))[2]
    return QgsProject.instance().addMapLayer(QgsRasterLayer(str(path), "image"))


@pytest.fixture
def panel(qgis_iface, qgis_canvas, image, tmp_path):
    show_layer_on_canvas(qgis_canvas, image)
    item_count = len(qgis_canvas.scene().items())
    panel = FieldsPanel(qgis_iface)
    panel.directory_widget.setFilePath(str(tmp_path / "mes parcelles é"))
    panel.created_layers = []
    panel.plots_created.connect(panel.created_layers.append)
    yield panel
    panel.shut_down()
    assert len(qgis_canvas.scene().items()) == item_count
    assert qgis_canvas.mapTool() not in (panel.grid_form.tool, panel.drawing_form.tool)


def get_test_corners(canvas):
    extent = canvas.extent().scaled(0.5)
    left = extent.xMinimum()
    bottom = extent.yMinimum()
    right = extent.xMaximum()
    top = extent.yMaximum()
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


@pytest.mark.parametrize("in_degrees", [False, True])
def test_saved_grid_equals_the_preview(panel, qgis_canvas, wait_until, image, in_degrees):
    if in_degrees:
        qgis_canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
        settings = qgis_canvas.mapSettings()
        qgis_canvas.setExtent(settings.layerExtentToOutputExtent(image, image.extent()))
    grid = panel.grid_form
    grid.pick_button.click()
    for corner in get_test_corners(qgis_canvas):
        assert not grid.save_button.isEnabled()
        click_canvas(qgis_canvas, *corner)
    grid.row_count_spin.setValue(3)
    grid.range_alley_spin.setValue(0.5)
    grid.serpentine_checkbox.setChecked(True)
    grid.hundreds_checkbox.setChecked(True)
    wait_until(grid.save_button.isEnabled)
    assert grid.status_label.text().startswith("12 plots")
    preview = grid.overlay.rubber_bands["plots"].asGeometry().asGeometryCollection()

    grid.save_button.click()
    wait_until(lambda: panel.created_layers)
    plots = list(panel.created_layers[0].getFeatures())
    assert [(plot["plot_id"], plot["row"]) for plot in plots[2:4]] == [("103", 3), ("201", 3)]
    for previewed, plot in zip(preview, plots, strict=True):
        assert previewed.symDifference(plot.geometry()).area() < 1e-4 * previewed.area()
    assert panel.created_layers[0].crs() == qgis_canvas.mapSettings().destinationCrs()
    assert QgsVectorLayer(panel.created_layers[0].source()).labelsEnabled()
    assert not grid.pick_button.isChecked()
    assert not grid.overlay.rubber_bands


def test_corners_can_be_dragged_and_an_impossible_grid_cannot_be_saved(
    panel, qgis_canvas, wait_until
):
    grid, viewport = panel.grid_form, qgis_canvas.viewport()
    grid.pick_button.click()
    for corner in (corners := get_test_corners(qgis_canvas)):
        click_canvas(qgis_canvas, *corner)
    wait_until(grid.save_button.isEnabled)
    initial_area = grid.overlay.rubber_bands["plots"].asGeometry().area()
    press_position = map_to_pixel(qgis_canvas, *corners[2])
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=press_position)
    release_position = map_to_pixel(qgis_canvas, corners[2][0] + 3, corners[2][1])
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=release_position)
    wait_until(grid.save_button.isEnabled)
    assert grid.overlay.rubber_bands["plots"].asGeometry().area() > initial_area + 1

    grid.buffer_spin.setValue(50)
    wait_until(lambda: "no room" in grid.status_label.text())
    assert not grid.save_button.isEnabled()
    assert not grid.overlay.rubber_bands
    QTest.keyClick(qgis_canvas, Qt.Key.Key_Backspace)
    assert grid.status_label.text().startswith("Corner 4")


def test_drawn_fields_are_saved_immediately(panel, qgis_canvas):
    fields, (a, b, c, d) = panel.drawing_form, get_test_corners(qgis_canvas)

    def draw_field(name, *points):
        fields.tool.clear()
        fields.name_edit.setText(name)
        for point in points:
            click_canvas(qgis_canvas, *point)
        click_canvas(qgis_canvas, *points[0], RIGHT_BUTTON)

    def read_saved_ids():
        return [
            feature["plot_id"]
            for feature in QgsVectorLayer(panel.created_layers[0].source()).getFeatures()
        ]

    fields.draw_button.click()
    draw_field("", a, c, b, d)
    assert "do not cross" in fields.status_label.text()
    draw_field("", a, b, c)
    draw_field("<b>Müller's", a, c, d)
    draw_field("1", b, c, d)
    assert "Another field is called 1" in fields.status_label.text()
    assert read_saved_ids() == ["1", "<b>Müller's"]
    fields.remove_button.click()
    assert (read_saved_ids(), len(panel.created_layers)) == (["1"], 1)


def test_a_footprint_gets_zones_and_points(panel, qgis_iface, image, tmp_path, demo, wait_until):
    panel.image_combo.setLayer(image)
    panel.footprint_button.click()
    wait_until(lambda: panel.created_layers)
    shutil.copy(panel.created_layers[0].source(), tmp_path / "field.gpkg")
    shutil.copy(image.source(), tmp_path / "image.tif")
    study = '[plots]\npath="field.gpkg"\n[[flights]]\ndate=2026-06-29\nmultispectral="image.tif"'
    (tmp_path / "study.toml").write_text(study)
    subprocess.run(
        [*get_engine_command(), "run", "study.toml", "--out=out"], cwd=tmp_path, check=True
    )

    zones, root = ZonesPanel(qgis_iface), QgsProject.instance().layerTreeRoot()
    assert not zones.create_button.isEnabled()
    zones.set_results(tmp_path / "out")
    zones.create_button.click()
    wait_until(zones.create_button.isEnabled)
    points, layer = (node.layer() for node in root.findGroups()[0].findLayers())
    area = sum(field.geometry().area() for field in panel.created_layers[0].getFeatures())
    assert sum(zone["hectares"] for zone in layer.getFeatures()) == pytest.approx(area / 1e4, 1e-3)
    assert zones.table.topLevelItemCount() == layer.featureCount() > 1
    assert zones.table.topLevelItem(0).text(1) == "Weaker"
    assert QgsVectorLayer(layer.source()).renderer().classAttribute() == "level"
    assert [category.value() for category in points.renderer().categories()] == [
        "weak",
        "reference",
    ]

    zones.set_results(demo)
    zones.create_button.click()
    wait_until(zones.create_button.isEnabled)
    assert "too small" in qgis_iface.messageBar().messages[Qgis.MessageLevel.Critical][-1]
    zones.shut_down()
