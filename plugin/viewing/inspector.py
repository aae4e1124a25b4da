"""The panel that shows the thumbnails, time series and results of a clicked plot."""

from __future__ import annotations

import html
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsCsException, QgsExpression, QgsFeatureRequest, QgsGeometry, QgsPointXY
from qgis.gui import QgisInterface, QgsMapToolEmitPoint
from qgis.PyQt.QtWidgets import QLineEdit, QSizePolicy, QTextBrowser

from .. import tr
from ..core.declarations import get_trait_label
from ..widgets.controls import create_combo_box, create_row
from . import image_strip, plot_summary
from .chart import TimeSeriesChart
from .controls import (
    MapOverlay,
    create_arrow_button,
    create_map_tool_button,
    get_result_plots_layer,
)
from .date_stepper import DateStepper
from .run_panel import RunPanel

#: The maximum distance between a click and the plot that it selects.
_CLICK_TOLERANCE_PIXELS = 3
#: The traits that lead the chart's list, in this order.
_LEADING_TRAITS = (
    "health_index_mean",
    "ndvi_mean",
    "ndre_mean",
    "canopy_cover",
    "green_cover",
    "height_p90",
    "lodged_fraction",
    "share_healthy",
    "temperature_canopy",
)


class PlotInspector(RunPanel):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(iface)
        self.plot_id = ""
        self._overlay = MapOverlay(iface.mapCanvas())
        self.tool = QgsMapToolEmitPoint(iface.mapCanvas())
        self.pick_button = create_map_tool_button(
            self.tool, tr("Click a plot"), tr("Then click plots on the map.")
        )
        self.search_edit = QLineEdit()
        self.search_edit.setPlaceholderText(tr("Plot id"))
        self.search_edit.setToolTip(tr("Type a plot's id, and press Enter."))
        self.previous_button = create_arrow_button(-1, tr("Previous plot"), self._step_plot)
        self.next_button = create_arrow_button(1, tr("Next plot"), self._step_plot)
        self.stepper = DateStepper()
        self.thumbnail_strip = image_strip.ThumbnailStrip()
        self.chart = TimeSeriesChart()
        self.trait_combo = create_combo_box({}, tr("The trait that the chart shows."))
        self.summary_view = QTextBrowser()
        self.summary_view.setToolTip(tr("This plot's results, and your own columns."))
        self.summary_view.setMinimumHeight(6 * self.fontMetrics().height())
        self.summary_view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.body_layout.setSpacing(3)

        search_row = create_row(
            self.pick_button, self.previous_button, self.search_edit, self.next_button
        )
        for widget in (
            self.stepper,
            search_row,
            self.thumbnail_strip,
            self.trait_combo,
            self.chart,
        ):
            self.body_layout.addWidget(widget)
        self.body_layout.addWidget(self.summary_view, 1)

        self.tool.canvasClicked.connect(self._handle_map_click)
        self.search_edit.returnPressed.connect(self._find_plot)
        self.trait_combo.currentIndexChanged.connect(self._request_curve)
        self.stepper.date_changed.connect(self.chart.highlight_date)
        self.stepper.date_changed.connect(self.thumbnail_strip.highlight_date)
        self.thumbnail_strip.date_selected.connect(self.stepper.show_date)
        self.reset_view()

    def reset_view(self) -> None:
        self.plot_id = ""
        self._overlay.clear()
        self.search_edit.clear()
        self.summary_view.setPlaceholderText(tr("Press “Click a plot”, and click one on the map."))
        self._clear_plot_views()
        self.thumbnail_strip.set_dates([])
        self.chart.highlight_date("")
        self.stepper.set_run(self.run_directory or Path(), self.run_record)
        if self.run_directory is None:
            self.iface.mapCanvas().unsetMapTool(self.tool)

    def show_overview(self, overview: dict[str, Any]) -> None:
        self.thumbnail_strip.set_dates(overview["dates"])
        traits, selected_trait = overview["traits"], self.trait_combo.currentData()
        self.trait_combo.clear()
        for name in dict.fromkeys([*filter(traits.__contains__, _LEADING_TRAITS), *traits]):
            self.trait_combo.addItem(get_trait_label(name), name)
        self.trait_combo.setCurrentIndex(max(self.trait_combo.findData(selected_trait), 0))
        if self.plot_id or len(overview["ids"]) == 1:
            self.show_plot(self.plot_id or overview["ids"][0])
        elif overview["ids"]:
            # Prefetch, since the worker opens a flight's rasters for its first image.
            self._request_images(overview["ids"][0], lambda *_: None)

    def show_plot(self, plot_id: str) -> None:
        self.plot_id = plot_id
        self.summary_view.setPlaceholderText("")
        self.search_edit.setText(plot_id)
        self._clear_plot_views()
        self._highlight_plot(plot_id)
        if self.overview is None:
            self.request_overview()
            return
        self.worker.cancel_requests()
        self.show_status("")
        self.send_request("plot", self._show_summary, plot_id=plot_id)
        self._request_curve()
        self._request_images(plot_id, self.thumbnail_strip.show_image)

    def hideEvent(self, event: Any) -> None:  # noqa: N802 (Qt's name)
        if not event.spontaneous():
            self.iface.mapCanvas().unsetMapTool(self.tool)
            self._overlay.clear()

    def shut_down(self) -> None:
        self.iface.mapCanvas().unsetMapTool(self.tool)
        self.tool.deleteLater()
        self._overlay.clear()
        super().shut_down()

    def _clear_plot_views(self) -> None:
        self.thumbnail_strip.clear_images()
        self.chart.show_curve(None)
        self.summary_view.clear()

    def _request_curve(self) -> None:
        if self.plot_id and self.overview and (trait := self.trait_combo.currentData()):
            self.send_request("curve", self.chart.show_curve, plot_id=self.plot_id, trait=trait)

    def _request_images(self, plot_id: str, on_image: Any) -> None:
        for date in self.thumbnail_strip.dates:
            parameters = {"plot_id": plot_id, "date": date, "longest": image_strip.THUMBNAIL_HEIGHT}
            self.send_request("picture", partial(on_image, date), date, **parameters)

    def _show_summary(self, plot: dict[str, Any]) -> None:
        rows = "".join(
            f'<tr><th align="left">{html.escape(title)}&nbsp;</th>'
            f'<td style="white-space: pre-wrap">{html.escape(text)}</td></tr>'
            for title, text in plot_summary.describe_plot(plot, self.run_record)
        )
        self.summary_view.setHtml(f"<table>{rows}</table>")

    def _handle_map_click(self, point: QgsPointXY, _: object) -> None:
        if self.run_directory is None:
            return
        layer, canvas = get_result_plots_layer(self.run_directory), self.iface.mapCanvas()
        search_rect = QgsGeometry.fromPointXY(point).boundingBox()
        search_rect.grow(_CLICK_TOLERANCE_PIXELS * canvas.mapUnitsPerPixel())
        try:
            search_rect = canvas.mapSettings().mapToLayerCoordinates(layer, search_rect)
        except QgsCsException:  # outside the valid area of the plots' CRS
            return
        request = QgsFeatureRequest(search_rect).setFlags(QgsFeatureRequest.Flag.ExactIntersect)
        click_point = QgsGeometry.fromPointXY(search_rect.center())
        candidates = [
            (feature.geometry(), feature["plot_id"]) for feature in layer.getFeatures(request)
        ]
        if candidates and layer.isSpatial():
            self.show_plot(
                min(candidates, key=lambda item: (item[0].distance(click_point), item[0].area()))[1]
            )

    def _highlight_plot(self, plot_id: str) -> None:
        self._overlay.clear()
        layer = get_result_plots_layer(self.run_directory or Path())
        for feature in layer.getFeatures(f'"plot_id" = {QgsExpression.quotedString(plot_id)}'):
            if feature.hasGeometry():
                self._overlay.draw_geometry("plot", feature.geometry(), layer.crs(), 3)

    def _find_plot(self) -> None:
        if self.overview is None:
            self.request_overview()
            return
        text, ids = self.search_edit.text().strip(), self.overview["ids"]
        matches = (
            [text]
            if text in ids
            else [plot_id for plot_id in ids if plot_id.casefold() == text.casefold()]
        )
        if matches:
            self.show_plot(matches[0])
        else:
            self.search_edit.setText(self.plot_id)
            self.show_status(tr("No plot has the id {}.").format(text))

    def _step_plot(self, step: int) -> None:
        if self.overview is None:
            self.request_overview()
            return
        ids = self.overview["ids"]
        self.show_plot(ids[(ids.index(self.plot_id) + step) % len(ids) if self.plot_id else 0])
