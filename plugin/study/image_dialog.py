"""A dialog for the date, sensor, bands and units of one or more images."""

from __future__ import annotations

import datetime
import json
import re
from functools import partial
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QDate, QLocale
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from .. import RESOURCES_DIRECTORY, InputError
from ..widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_row,
    select_combo_value,
)
from ..widgets.date_box import DateLineEdit
from .images import Image, get_sensor_labels

_SENSOR_TABLE = json.loads((RESOURCES_DIRECTORY / "sensors.json").read_text(encoding="utf-8"))
CAMERA_LABELS: dict[str, str] = {
    key: camera["label"] for key, camera in _SENSOR_TABLE["cameras"].items()
}
_IMAGE_ATTRIBUTES = ("date", "role", "stage")
_MAX_LISTED_FILES = 12


class ImageDialog(QDialog):
    """Shows the first image's settings, and applies only the changed ones to all images."""

    def __init__(self, images: list[Image], band_description: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.images, first_image = images, images[0]
        count_title = self.tr("{} images").format(len(images))
        self.setWindowTitle(count_title if len(images) > 1 else first_image.name)
        self.setMinimumWidth(520)
        self.changes: dict[str, Any] = {}
        form = QFormLayout(self)
        if len(files := first_image.layer_config["path"]) > 1:
            names = ", ".join(Path(file).name for file in files[:_MAX_LISTED_FILES])
            form.addRow(create_label(self.tr("Files, in order: {}").format(names)))
        if band_description:
            form.addRow(create_label(band_description))
        self._add_flight_rows(form, first_image)
        self._add_band_rows(form, first_image.layer_config)
        self.error_label = create_label()
        self.error_label.setStyleSheet("color: #c0392b")
        form.addRow(self.error_label)
        standard_buttons = QDialogButtonBox.StandardButton
        self.button_box = QDialogButtonBox(standard_buttons.Ok | standard_buttons.Cancel)
        self.button_box.accepted.connect(self._apply_changes)
        self.button_box.rejected.connect(self.reject)
        form.addRow(self.button_box)
        self._initial_values = self._get_values()

    def _add_flight_rows(self, form: QFormLayout, image: Image) -> None:
        self.date_edit = DateLineEdit(self.tr("The day of the flight. A terrain model needs none."))
        self.date_edit.set_value(image.date)
        # One date for images of several flights would merge them.
        self.date_edit.setEnabled(len({other.date for other in self.images} - {None}) <= 1)
        if not self.date_edit.isEnabled():
            self.date_edit.setPlaceholderText(self.tr("Several"))
            self.date_edit.clear()
        form.addRow(self.tr("Date"), self.date_edit)
        self.date_buttons = [
            create_button(
                QLocale().toString(
                    QDate(datetime.date.fromisoformat(date)), self.tr("d MMMM yyyy")
                ),
                self.tr("Take this date"),
                partial(self.date_edit.set_value, date),
            )
            for date in image.candidate_dates[:3]
        ]
        if self.date_buttons:
            form.addRow(self.tr("The name may mean"), create_row(*self.date_buttons))
        self.role_combo = create_combo_box(get_sensor_labels(), self.tr("What the image holds."))
        self.role_combo.setCurrentIndex(list(get_sensor_labels()).index(image.role))
        form.addRow(self.tr("Sensor"), self.role_combo)
        self.stage_combo = create_combo_box(
            {
                None: self.tr("Tell from the season"),
                "green": self.tr("Green"),
                "ripening": self.tr("Ripening"),
            },
            self.tr(
                "Yellowing is called disease or deficiency only in a crop that should be green."
            ),
        )
        select_combo_value(self.stage_combo, image.stage)
        form.addRow(self.tr("Crop stage"), self.stage_combo)

    def _add_band_rows(self, form: QFormLayout, layer_config: dict[str, Any]) -> None:
        self.bands_combo = create_combo_box(
            {None: "", **CAMERA_LABELS},
            self.tr(
                "Pick the camera and software, or type the bands in file order: "
                "red, green, blue, red_edge, nir. Wavelengths in nm work too."
            ),
        )
        self.bands_combo.setEditable(True)
        self.bands_combo.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.bands_combo.setCompleter(None)
        self.bands_combo.lineEdit().setPlaceholderText(
            self.tr("Pick a camera, or type: blue, green, red, red_edge, nir")
        )
        band_order = ", ".join(map(str, layer_config.get("bands", [])))
        self.bands_combo.setEditText(CAMERA_LABELS.get(layer_config.get("camera", ""), band_order))
        form.addRow(self.tr("Band order"), self.bands_combo)
        self.trust_bands_checkbox = QCheckBox(
            self.tr("Keep this order even if the pixels speak against it")
        )
        self.trust_bands_checkbox.setToolTip(
            self.tr("For a purple crop or blue mulch, for example.")
        )
        self.trust_bands_checkbox.setChecked(bool(layer_config.get("trust_bands")))
        form.addRow("", self.trust_bands_checkbox)
        self.scale_edit, self.offset_edit = (
            QLineEdit(str(layer_config.get(key, ""))) for key in ("scale", "offset")
        )
        for label, line_edit in (
            (self.tr("Scale"), self.scale_edit),
            (self.tr("Offset"), self.offset_edit),
        ):
            line_edit.setPlaceholderText(self.tr("From the file"))
            line_edit.setToolTip(
                self.tr(
                    "Stored value × scale + offset is reflectance, temperature or height. "
                    "A scale may be written as 0.0001 or 1/32768."
                )
            )
            form.addRow(label, line_edit)
        units = {"celsius": "°C", "kelvin": "K", "centikelvin": "0.01 K"}
        self.unit_combo = create_combo_box(
            {None: self.tr("From the file"), **units, "m": "m", "cm": "cm", "ft": "ft"},
            self.tr("Of temperatures or heights."),
        )
        select_combo_value(self.unit_combo, layer_config.get("unit"))
        form.addRow(self.tr("Unit"), self.unit_combo)

    def _get_values(self) -> dict[str, Any]:
        return {
            "date": self.date_edit.get_value(),
            "role": self.role_combo.currentData(),
            "stage": self.stage_combo.currentData(),
            "order": self.bands_combo.currentText().strip(),
            "trust_bands": self.trust_bands_checkbox.isChecked() or None,
            "scale": self._parse_number(self.scale_edit.text()),
            "offset": self._parse_number(self.offset_edit.text()),
            "unit": self.unit_combo.currentData(),
        }

    def _apply_changes(self) -> None:
        try:
            self.date_edit.validate_date()
            values = self._get_values()
        except InputError as error:
            self.error_label.setText(str(error))
            return
        self.changes = {
            key: value for key, value in values.items() if value != self._initial_values[key]
        }
        if "order" in self.changes:
            self.changes |= _parse_band_order(self.changes.pop("order"))
        for image in self.images:
            for key in self.changes.keys() & _IMAGE_ATTRIBUTES:
                setattr(image, key, self.changes[key])
            if "date" in self.changes:
                image.date_source = None
            layer_config = image.layer_config | {
                key: value for key, value in self.changes.items() if key not in _IMAGE_ATTRIBUTES
            }
            image.layer_config = {
                key: value for key, value in layer_config.items() if value is not None
            }
        self.accept()

    def _parse_number(self, text: str) -> float | None:
        if re.search(r"(/\s*\d{1,3}[.,]\d{3}|(?<![\d.,])[1-9]\d{0,2}[.,]000)(?!\d)", text):
            message = self.tr("{} can be read in two ways. Leave out any thousands separator.")
            raise InputError(message.format(text))
        numerator, _, denominator = text.replace(",", ".").replace("−", "-").partition("/")
        try:
            return float(numerator) / float(denominator or 1) if text.strip() else None
        except (ValueError, ZeroDivisionError) as error:
            raise InputError(
                self.tr("{} is not a number. Type one such as 0.0001.").format(text)
            ) from error


def _parse_band_order(band_order: str) -> dict[str, Any]:
    camera = next((key for key, label in CAMERA_LABELS.items() if band_order in (key, label)), None)
    separator = "[,;]" if re.search("[,;]", band_order) else r"\s+"
    bands = [band.strip() for band in re.split(separator, band_order) if band.strip()]
    return {"camera": camera, "bands": None if camera else bands or None}
