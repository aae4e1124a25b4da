"""Helpers that send mouse events to the map canvas."""

from qgis.core import QgsPointXY
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtTest import QTest


def show_layer_on_canvas(canvas, layer):
    canvas.resize(800, 800)
    canvas.show()
    canvas.setDestinationCrs(layer.crs())
    canvas.setExtent(layer.extent().scaled(1.2))


def map_to_pixel(canvas, x, y):
    pixel = canvas.getCoordinateTransform().transform(QgsPointXY(x, y))
    return QPoint(round(pixel.x()), round(pixel.y()))


def click_canvas(canvas, x, y, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(canvas.viewport(), button, pos=map_to_pixel(canvas, x, y))
