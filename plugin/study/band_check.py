"""Shows the bands and units that the engine detects in each image, before a run."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from functools import partial
from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QGridLayout, QPushButton, QWidget

from ..client.discovery import DiscoveryClient
from ..client.engine_locator import get_engine_command
from ..client.messages import strip_directory_prefix, strip_path, translate_message
from ..widgets.controls import create_button, create_label
from .image_dialog import CAMERA_LABELS
from .images import Image, get_sensor_labels

_SENTENCE_END_PATTERN = re.compile(r"\. |。")
_MAX_LISTED_BANDS = 12
_CAMERA_KEY_PATTERN = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, CAMERA_LABELS))})(?![\w-])")


class BandCheck(QWidget):
    """Shows one summary line for each group of images with the same sensor, bands and units."""

    results_received = pyqtSignal()
    edit_requested = pyqtSignal(list)

    def __init__(self, discovery_client: DiscoveryClient) -> None:
        super().__init__()
        self._discovery_client = discovery_client
        self._responses: dict[str, dict[str, Any]] = {}
        self._requested_keys: set[str] = set()
        self.summary_lines: list[str] = []
        self.edit_buttons: list[QPushButton] = []
        self._grid = QGridLayout(self)
        self._grid.setColumnStretch(0, 1)

    def get_result(self, image: Image) -> dict[str, Any]:
        """Return the response of engine/cli/discovery.py for `image`; empty until it arrives."""
        return self._responses.get(_build_cache_key(image), {})

    def describe_image(self, image: Image) -> str:
        response = self.get_result(image)
        if "error" in response:
            message = strip_directory_prefix(response["error"])
            return _CAMERA_KEY_PATTERN.sub(lambda match: f"“{CAMERA_LABELS[match[1]]}”", message)
        return "\n".join(
            [
                self._format_summary(response),
                *map(strip_directory_prefix, response.get("warnings", [])),
            ]
        )

    def clear_cache(self) -> None:
        self._responses.clear()
        self._requested_keys.clear()

    def check_images(self, images: list[Image]) -> None:
        used_images = [image for image in images if image.role]
        if not self._discovery_client.is_busy():  # an earlier request may have failed
            self._requested_keys = set(self._responses)
        cache_keys = list(
            dict.fromkeys(
                _build_cache_key(image)
                for image in used_images
                if _build_cache_key(image) not in self._requested_keys
            )
        )
        if cache_keys and get_engine_command():
            self._requested_keys.update(cache_keys)
            request = {"about": "bands", "layers": [json.loads(key) for key in cache_keys]}
            self._discovery_client.send_request(request, partial(self._store_results, cache_keys))
        self._show_summaries(used_images)

    def _store_results(self, cache_keys: list[str], responses: list[dict[str, Any]]) -> None:
        for response in responses:
            if "error" in response:
                response["error"] = translate_message(response["error"])
            else:
                response["warnings"] = list(map(translate_message, response["warnings"]))
        self._responses.update(zip(cache_keys, responses))
        self.results_received.emit()

    def _show_summaries(self, images: list[Image]) -> None:
        while item := self._grid.takeAt(0):
            item.widget().hide()
            item.widget().deleteLater()
        images_by_summary: dict[tuple[str | None, str], list[Image]] = defaultdict(list)
        for image in images:
            images_by_summary[image.role, self._format_summary(self.get_result(image))].append(
                image
            )
        self.summary_lines, self.edit_buttons = [], []
        groups = sorted(
            images_by_summary.items(), key=lambda item: "error" not in self.get_result(item[1][0])
        )
        for row_index, ((role, summary), group_images) in enumerate(groups):
            self.summary_lines.append(
                f"{get_sensor_labels()[role]} × {len(group_images)}: {summary}"
            )
            label = create_label(self.summary_lines[-1])
            has_error = "error" in self.get_result(group_images[0])
            if has_error:
                label.setStyleSheet("color: #c0392b")
            self.edit_buttons.append(
                create_button(
                    self.tr("Fix…") if has_error else self.tr("Change…"),
                    self.tr("Set the band order, scale or unit of these images."),
                    partial(self.edit_requested.emit, group_images),
                )
            )
            self._grid.addWidget(label, row_index, 0)
            self._grid.addWidget(self.edit_buttons[-1], row_index, 1)

    def _format_summary(self, response: dict[str, Any]) -> str:
        if not response:
            return self.tr("not checked yet")
        if "error" in response:
            return _SENTENCE_END_PATTERN.split(strip_path(response["error"]))[0]
        bands = [re.sub(r"^nm(.*)", r"\1 nm", name).replace("_", " ") for name in response["bands"]]
        if len(bands) > _MAX_LISTED_BANDS:
            summary = self.tr("{} bands, {} to {}").format(len(bands), bands[0], bands[-1])
        elif len(bands) > 1:
            summary = ", ".join(f"{number}\u00a0{name}" for number, name in enumerate(bands, 1))
        else:
            summary = bands[0]
        if response["scale"] != [1]:
            summary += "; × " + ", ".join(f"{scale:g}" for scale in response["scale"][:3])
        return f"{summary} ({response['unit']})"


def _build_cache_key(image: Image) -> str:
    return json.dumps([image.role, image.layer_config], sort_keys=True)
