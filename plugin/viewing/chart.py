"""A chart of a plot's time series, with the median and the 80% band of its group."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from .. import tr
from .controls import HIGHLIGHT_COLOR

_PointTransform = Callable[[int, float], QPointF]
_SERIES_KEYS = ("own", "low", "median", "high")


def compute_axis_ticks(low: float, high: float) -> list[float]:
    """Return evenly spaced round values that cover the range from `low` to `high`."""
    span = max(high - low, abs(high) / 100) or 1
    magnitude = 10 ** math.floor(math.log10(span / 4))
    step = magnitude * next(
        multiple for multiple in (1, 2, 5, 10) if span / (magnitude * multiple) <= 4.001
    )
    first = math.floor(low / step + 1e-6)
    last = max(math.ceil(high / step - 1e-6), first + 1)
    return [number * step for number in range(first, last + 1)]


class TimeSeriesChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(8 * self.fontMetrics().height())
        self.curve: dict[str, Any] | None = None
        self._date = ""

    def show_curve(self, curve: dict[str, Any] | None) -> None:
        self.curve = curve
        tooltip_lines = [tr("The band holds the middle 80% of the plots in this plot's group.")]
        if curve:
            values = zip(self._format_date_labels(curve, 0), curve["own"])
            tooltip_lines += [f"{name}: {value:.4g}" for name, value in values if value is not None]
        self.setToolTip("\n".join(tooltip_lines))
        self.update()

    def highlight_date(self, date: str) -> None:
        self._date = date
        self.update()

    def paintEvent(self, _: object) -> None:  # noqa: N802 (Qt's name)
        curve, painter = self.curve, QPainter(self)
        painter.fillRect(self.rect(), self.palette().base())
        values = (
            [value for name in _SERIES_KEYS for value in curve[name] if value is not None]
            if curve
            else []
        )
        if curve and values:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            to_point = self._draw_axes(painter, curve, compute_axis_ticks(min(values), max(values)))
            self._draw_lines(painter, curve, to_point)
            self._draw_legend(painter, curve)
        painter.end()

    def _get_text_color(self, alpha: int) -> QColor:
        color = QColor(self.palette().text().color())
        color.setAlpha(alpha)
        return color

    def _format_date_labels(self, curve: dict[str, Any], prefix_length: int) -> list[str]:
        return [
            date[prefix_length:] or f"{day:g}" for date, day in zip(curve["dates"], curve["days"])
        ]

    def _draw_axes(
        self, painter: QPainter, curve: dict[str, Any], ticks: list[float]
    ) -> _PointTransform:
        metrics, days = self.fontMetrics(), curve["days"]
        line_height, labels = metrics.height(), [f"{tick:.5g}" for tick in ticks]
        left = max(map(metrics.horizontalAdvance, labels)) + 10
        area = QRectF(self.rect()).adjusted(
            left, 1.6 * line_height, -1.4 * line_height, -1.4 * line_height
        )

        def to_point(date_index: int, value: float) -> QPointF:
            x_fraction = (
                (days[date_index] - days[0]) / (days[-1] - days[0]) if len(days) > 1 else 0.5
            )
            y_fraction = (value - ticks[0]) / (ticks[-1] - ticks[0])
            return QPointF(
                area.left() + x_fraction * area.width(), area.bottom() - y_fraction * area.height()
            )

        for tick, label in zip(ticks, labels):
            y = to_point(0, tick).y()
            painter.setPen(self._get_text_color(30))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(self._get_text_color(200))
            painter.drawText(QPointF(left - 6 - metrics.horizontalAdvance(label), y + 4), label)
        next_label_x = 0.0
        for date_index, name in enumerate(self._format_date_labels(curve, len("2021-"))):
            tick_point = to_point(date_index, ticks[0])
            half_width = metrics.horizontalAdvance(name) / 2
            if self._date and curve["dates"][date_index] == self._date:
                painter.drawLine(tick_point, to_point(date_index, ticks[-1]))
            if tick_point.x() - half_width >= next_label_x:
                painter.drawLine(tick_point, tick_point + QPointF(0, 3))
                painter.drawText(tick_point + QPointF(-half_width, line_height), name)
                next_label_x = tick_point.x() + half_width + line_height
        return to_point

    def _draw_lines(
        self, painter: QPainter, curve: dict[str, Any], to_point: _PointTransform
    ) -> None:
        plot_points, low, median, high = (
            [
                to_point(date_index, value)
                for date_index, value in enumerate(curve[name])
                if value is not None
            ]
            for name in _SERIES_KEYS
        )
        painter.setPen(QPen(self._get_text_color(45), 12 if len(low) == 1 else 0))
        painter.setBrush(self._get_text_color(35))
        painter.drawPolygon(QPolygonF(low + high[::-1]))
        for points, color, width in (
            (median, self._get_text_color(170), 1),
            (plot_points, QColor(HIGHLIGHT_COLOR), 2),
        ):
            painter.setPen(QPen(color, width))
            painter.setBrush(color)
            painter.drawPolyline(QPolygonF(points))
            for point in points:
                painter.drawEllipse(point, width, width)

    def _draw_legend(self, painter: QPainter, curve: dict[str, Any]) -> None:
        entries = [(tr("This plot"), QColor(HIGHLIGHT_COLOR), 2)]
        if any(value is not None for value in curve["median"]):
            entries += [
                (tr("Median"), self._get_text_color(170), 1),
                (tr("80% of plots"), self._get_text_color(45), 9),
            ]
        x, y = 10.0, 0.8 * self.fontMetrics().height()
        for text, color, width in entries:
            painter.setPen(QPen(color, width, cap=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QPointF(x, y), QPointF(x + 14, y))
            painter.setPen(self._get_text_color(200))
            painter.drawText(QPointF(x + 18, y + 4), text)
            x += 30 + self.fontMetrics().horizontalAdvance(text)
