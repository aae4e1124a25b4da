"""A map tool for clicking the corners of a shape, and dragging them afterwards."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal

from ..viewing.controls import MapOverlay

#: The maximum distance at which a mouse press starts dragging a corner.
_HIT_TOLERANCE_PIXELS = 9


class CornerTool(QgsMapTool):
    changed = pyqtSignal()
    #: Emitted on a right click or Enter.
    polygon_closed = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas, max_corner_count: int | None = None) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.corners: list[QgsPointXY] = []
        #: The CRS of `corners`.
        self.crs = canvas.mapSettings().destinationCrs()
        self._max_corner_count, self.overlay = max_corner_count, MapOverlay(canvas)
        self._dragged_index: int | None = None
        self._drag_start = QPoint()
        # The corners are in map coordinates, which a CRS change invalidates.
        canvas.destinationCrsChanged.connect(self.clear)

    def activate(self) -> None:
        super().activate()
        self.redraw()

    def clear(self) -> None:
        self.corners, self._dragged_index = [], None
        self.redraw()

    def shut_down(self) -> None:
        self.canvas().destinationCrsChanged.disconnect(self.clear)
        self.canvas().unsetMapTool(self)
        self.overlay.clear()
        self.deleteLater()

    def canvasPressEvent(self, event: Any) -> None:  # noqa: N802 (QGIS's name)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = event.mapPoint()
        tolerance = _HIT_TOLERANCE_PIXELS * self.canvas().mapUnitsPerPixel()
        distances = [corner.distance(point) for corner in self.corners]
        if distances and min(distances) <= tolerance:
            self._dragged_index = distances.index(min(distances))
            self._drag_start = QPoint(event.pos())
        elif len(self.corners) != self._max_corner_count:
            self.crs = self.canvas().mapSettings().destinationCrs()
            self.corners.append(event.snapPoint())
            self.redraw()

    def canvasMoveEvent(self, event: Any) -> None:  # noqa: N802 (QGIS's name)
        if self._dragged_index is not None:
            self.corners[self._dragged_index] = event.snapPoint()
            self.redraw()
        elif self.corners and len(self.corners) != self._max_corner_count:
            self._draw_outline([*self.corners, event.mapPoint()])

    def canvasReleaseEvent(self, event: Any) -> None:  # noqa: N802 (QGIS's name)
        if self._dragged_index is not None and event.pos() != self._drag_start:
            self.canvasMoveEvent(event)
        self._dragged_index = None
        if event.button() == Qt.MouseButton.RightButton:
            self.polygon_closed.emit()

    def keyPressEvent(self, event: Any) -> None:  # noqa: N802 (QGIS's name)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.polygon_closed.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.corners, self._dragged_index = self.corners[:-1], None
            self.redraw()
            event.ignore()  # keeps QGIS from deleting the selected features

    def redraw(self) -> None:
        self._draw_outline(self.corners)
        self.changed.emit()

    def _draw_outline(self, points: list[QgsPointXY]) -> None:
        self.overlay.clear()
        if len(points) > 1:
            self.overlay.draw_geometry(
                "line", QgsGeometry.fromPolylineXY([*points, points[0]]), self.crs
            )
        if self.corners:
            self.overlay.draw_geometry(
                "corners", QgsGeometry.fromMultiPointXY(self.corners), self.crs, 2, 90
            )
