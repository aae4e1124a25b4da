"""Creates a plot grid from four clicked corners. The engine computes each preview."""

from __future__ import annotations

import base64
from collections.abc import Callable
from typing import Any

from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from .. import tr
from ..client.viewing_worker import WorkerClient
from ..viewing.controls import MapOverlay, create_map_tool_button
from ..widgets.controls import create_button, create_combo_box, create_label
from .corner_tool import CornerTool


def _create_count_spin_box(value: int, minimum: int, maximum: int, tooltip: str) -> QSpinBox:
    spin_box = QSpinBox()
    spin_box.setRange(minimum, maximum)
    spin_box.setValue(value)
    spin_box.setToolTip(tooltip)
    return spin_box


def _create_meters_spin_box(tooltip: str) -> QDoubleSpinBox:
    spin_box = QDoubleSpinBox()
    spin_box.setSuffix(" m")
    spin_box.setSingleStep(0.05)
    spin_box.setToolTip(tooltip)
    return spin_box


class GridForm(QWidget):
    def __init__(self, canvas: QgsMapCanvas, on_save: Callable[[list[str]], None]) -> None:
        super().__init__()
        self.tool, self.overlay = CornerTool(canvas, 4), MapOverlay(canvas)
        self.worker = WorkerClient(self)
        self.pick_button = create_map_tool_button(
            self.tool, tr("Click corners"), tr("Click the trial's four outer corners.")
        )
        self.restart_button = create_button(
            tr("Start again"), tr("Remove the corners (Escape)."), self.tool.clear
        )
        self.save_button = create_button(
            tr("Save grid"),
            tr("Write the plots, and use them for the study."),
            lambda: on_save(self.build_arguments()),
        )
        self.row_count_spin = _create_count_spin_box(
            10, 1, 1000, tr("Plots in each range, from corner 1 to corner 2.")
        )
        self.range_count_spin = _create_count_spin_box(
            4, 1, 1000, tr("Ranges, from corner 1 to corner 4.")
        )
        self.row_alley_spin = _create_meters_spin_box(
            tr("The gap between neighbouring plots of a range.")
        )
        self.range_alley_spin = _create_meters_spin_box(
            tr("The alley between one range and the next.")
        )
        self.buffer_spin = _create_meters_spin_box(
            tr("Cut from every side of each plot, to leave its border out.")
        )
        self.first_id_spin = _create_count_spin_box(
            1, 0, 99_999_999, tr("The number of the plot in the first corner.")
        )
        directions = {"ranges": tr("Along ranges"), "rows": tr("Along rows")}
        self.direction_combo = create_combo_box(
            directions, tr("Which way the numbers run; the white line shows it.")
        )
        self.serpentine_checkbox = QCheckBox(tr("Serpentine"))
        self.hundreds_checkbox = QCheckBox("101, 201…")
        self.serpentine_checkbox.setToolTip(tr("Number back and forth, as a planter drives."))
        self.hundreds_checkbox.setToolTip(tr("Start a new hundred with each range or row."))
        self.status_label = create_label()
        self._build_layout()

        # The worker starts while the corners are being clicked.
        self.tool.activated.connect(lambda: self.worker.send_request("ready", lambda _: None))
        self.worker.failed.connect(self._clear_preview)
        spin_boxes = (
            self.row_count_spin,
            self.range_count_spin,
            self.row_alley_spin,
            self.range_alley_spin,
            self.buffer_spin,
            self.first_id_spin,
        )
        for signal in (
            *(spin_box.valueChanged for spin_box in spin_boxes),
            *(
                self.serpentine_checkbox.toggled,
                self.hundreds_checkbox.toggled,
                self.direction_combo.currentIndexChanged,
            ),
            self.tool.changed,
        ):
            signal.connect(self._request_preview)
        self._request_preview()

    def build_arguments(self) -> list[str]:
        """Return the engine's arguments for the previewed grid, without ``--out``."""
        parameters = self._get_grid_parameters()
        corners = [f"{value:.12f}" for corner in parameters.pop("corners") for value in corner]
        options = [
            f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
            for name, value in parameters.items()
            if value is not False
        ]
        return ["grid", "--corners", *corners, *options]

    def shut_down(self) -> None:
        self.tool.shut_down()
        self.overlay.clear()
        self.worker.shut_down()

    def _get_grid_parameters(self) -> dict[str, Any]:
        wkt = QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED
        return {
            "corners": [[corner.x(), corner.y()] for corner in self.tool.corners],
            "crs": self.tool.crs.toWkt(wkt),
            "rows": self.row_count_spin.value(),
            "ranges": self.range_count_spin.value(),
            "row_alley": self.row_alley_spin.value(),
            "range_alley": self.range_alley_spin.value(),
            "buffer": self.buffer_spin.value(),
            "serpentine": self.serpentine_checkbox.isChecked(),
            "along": self.direction_combo.currentData(),
            "first": self.first_id_spin.value(),
            "hundreds": self.hundreds_checkbox.isChecked(),
        }

    def _request_preview(self) -> None:
        self.save_button.setEnabled(False)
        self.restart_button.setEnabled(bool(self.tool.corners))
        prompts = (
            tr("Corner 1: the outer corner of the first plot."),
            tr("Corner 2: the other end of the first range."),
            tr("Corner 3: the far corner of the trial."),
            tr("Corner 4: the last corner."),
        )
        if len(self.tool.corners) < len(prompts):
            self.worker.cancel_requests()
            self._clear_preview(prompts[len(self.tool.corners)])
        else:
            self.worker.send_request("grid", self._show_preview, **self._get_grid_parameters())

    def _show_preview(self, grid: dict[str, Any]) -> None:
        overlay_styles = {"plots": (1, 0, False), "first": (2, 140, False), "path": (1, 0, True)}
        for name, style in overlay_styles.items():
            geometry = QgsGeometry()
            geometry.fromWkb(base64.b64decode(grid["shapes"][name]))
            self.overlay.draw_geometry(name, geometry, self.tool.crs, *style)
        text = tr("{} plots of {:.2f} × {:.2f} m, numbered {} to {}. Drag a corner to adjust.")
        self.status_label.setText(text.format(grid["count"], *grid["size"], *grid["ids"]))
        self.save_button.setEnabled(True)

    def _clear_preview(self, status_text: str) -> None:
        self.overlay.clear()
        self.status_label.setText(status_text)

    def _build_layout(self) -> None:
        button_layout, grid_layout, layout = QHBoxLayout(), QGridLayout(), QVBoxLayout(self)
        button_layout.addWidget(self.pick_button)
        button_layout.addWidget(self.restart_button)
        labeled_widgets = (
            (tr("Rows"), self.row_count_spin),
            (tr("Ranges"), self.range_count_spin),
            (tr("Row gap"), self.row_alley_spin),
            (tr("Alley"), self.range_alley_spin),
            (tr("Buffer"), self.buffer_spin),
            (tr("First id"), self.first_id_spin),
        )
        for index, (label, spin_box) in enumerate(labeled_widgets):
            grid_layout.addWidget(QLabel(label), index // 2, index % 2 * 2)
            grid_layout.addWidget(spin_box, index // 2, index % 2 * 2 + 1)
        grid_layout.addWidget(self.direction_combo, 3, 0, 1, 2)
        grid_layout.addWidget(self.serpentine_checkbox, 3, 2, 1, 2)
        grid_layout.addWidget(self.hundreds_checkbox, 4, 2, 1, 2)
        for child_layout in (button_layout, grid_layout):
            layout.addLayout(child_layout)
        layout.addWidget(self.status_label)
        layout.addWidget(self.save_button)
        layout.addStretch()
