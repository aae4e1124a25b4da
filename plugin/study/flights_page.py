"""The dock's page of images, their bands and the season."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from .. import InputError
from ..client.discovery import DiscoveryClient
from ..layers.imagery_layers import show_image
from ..layers.layer_files import get_layer_path, has_crs_override, list_input_layers
from ..layers.result_layers import zoom_to_layer
from ..widgets import message_bar
from ..widgets.controls import (
    create_button,
    create_icon_button,
    create_label,
    create_row,
    create_section,
)
from ..widgets.date_box import DateLineEdit
from .band_check import BandCheck
from .image_dialog import ImageDialog
from .image_table import ImageTable
from .images import Image, find_image_error, get_sensor_labels


class FlightsPage(QWidget):
    changed = pyqtSignal()

    def __init__(self, iface: QgisInterface, discovery_client: DiscoveryClient) -> None:
        super().__init__()
        self.iface, self._discovery_client = iface, discovery_client
        self.images: list[Image] = []
        self._should_show_image = False
        self.dialog: ImageDialog | None = None
        self.table = ImageTable()
        self.band_check = BandCheck(discovery_client)
        self.summary_label = create_label()
        self.table.itemDoubleClicked.connect(
            lambda: self.edit_images(self.table.get_selected_images())
        )
        self.table.itemSelectionChanged.connect(self._enable_tools)
        self.band_check.results_received.connect(self.refresh)
        self.band_check.results_received.connect(self._show_first_image)
        self.band_check.edit_requested.connect(self.edit_images)
        self._bands_section = create_section(
            self.tr("Are these bands right?"), self.band_check, True
        )
        layout = QVBoxLayout(self)
        layout.addWidget(self._build_add_buttons())
        self._welcome_label = create_label(
            self.tr(
                "1. Add your mosaics. Their dates and sensors are read from their names.\n\n"
                "2. Under Plots, choose or draw the outlines.\n\n"
                "3. Press Run."
            )
        )
        self._tool_row = self._build_tool_row()
        layout.addWidget(self._welcome_label, 1)
        layout.addWidget(self.table, 1)
        layout.addWidget(self._tool_row)
        layout.addWidget(self._bands_section)
        layout.addWidget(self._build_season_section())
        self.refresh()

    def get_season_config(self) -> dict[str, Any]:
        return {
            "crop": self.crop_edit.text().strip() or None,
            "sowing_date": self.sowing_date_edit.get_value(),
            "harvest_date": self.harvest_date_edit.get_value(),
        }

    def load_config(self, config: dict[str, Any], images: list[Image]) -> None:
        self.crop_edit.setText(config.get("crop", ""))
        self.sowing_date_edit.set_value(config.get("sowing_date"))
        self.harvest_date_edit.set_value(config.get("harvest_date"))
        self.images, self._should_show_image = images, False
        self.band_check.clear_cache()
        self.refresh()

    def refresh(self) -> None:
        roles = list(get_sensor_labels())
        self.images.sort(
            key=lambda image: (not image.role, image.date or "", roles.index(image.role))
        )
        self.band_check.check_images(self.images)
        self.table.set_images(self.images, self.band_check)
        dates = {image.date for image in self.images if image.role and image.date}
        errors = (find_image_error(image, self.images) for image in self.images)
        self.summary_label.setText(
            next(filter(None, errors), self.tr("Flights: {}").format(len(dates)))
        )
        self._welcome_label.setHidden(bool(self.images))
        self.table.setVisible(bool(self.images))
        self._tool_row.setVisible(bool(self.images))
        self._bands_section.setVisible(bool(self.band_check.summary_lines))
        self._enable_tools()

    def add_paths(self, paths: list[str], titles: dict[str, str] | None = None) -> None:
        resolved_paths = [str(Path(path).resolve()) for path in paths]
        request = {"about": "images", "paths": resolved_paths, "titles": titles or {}}
        self._discovery_client.send_request(request, self._add_discovered_images)

    def add_layers(self) -> None:
        titles = {}
        for layer in list_input_layers():
            if isinstance(layer, QgsRasterLayer) and (path := get_layer_path(layer)):
                if has_crs_override(layer):
                    message = self.tr(
                        "{} has another CRS in QGIS than in its file. Export it as a GeoTIFF, "
                        "and use that."
                    )
                    self._show_warning(message.format(layer.name()))
                else:
                    titles[str(path)] = layer.name()
        if titles:
            self.add_paths(list(titles), titles)
        else:
            self._show_warning(
                self.tr("The project has no image that is a file. Add a folder instead.")
            )

    def edit_images(self, images: list[Image]) -> None:
        if images:
            band_description = (
                self.band_check.describe_image(images[0])
                if self.band_check.get_result(images[0])
                else ""
            )
            self.dialog = ImageDialog(images, band_description, self)
            self.dialog.accepted.connect(self._handle_images_edited)
            self.dialog.finished.connect(self.dialog.deleteLater)
            self.dialog.open()

    def show_on_map(self, image: Image) -> None:
        rgb_bands = (
            self.band_check.get_result(image).get("colour", [])
            if len(image.layer_config["path"]) == 1
            else []
        )
        try:
            zoom_to_layer(
                self.iface.mapCanvas(), show_image(Path(image.layer_config["path"][0]), rgb_bands)
            )
        except InputError as error:
            self._show_warning(str(error))

    def _show_first_image(self) -> None:
        """If the project has no raster yet, show a mid-season image to check or draw plots on."""
        color_images = [
            image
            for image in self.images
            if len(self.band_check.get_result(image).get("colour", [])) == 3
        ]
        color_images = [image for image in color_images if image.role == "rgb"] or color_images
        color_images = [
            image for image in color_images if image.name.lower().endswith((".tif", ".tiff"))
        ]
        if self._should_show_image and color_images:
            self._should_show_image = False
            if not any(isinstance(layer, QgsRasterLayer) for layer in list_input_layers()):
                self.show_on_map(color_images[len(color_images) // 2])

    def _add_discovered_images(self, response: dict[str, Any]) -> None:
        self._should_show_image = not self.images
        known_paths = {path for image in self.images for path in image.layer_config["path"]}
        new_items = [item for item in response["images"] if known_paths.isdisjoint(item["path"])]
        new_images = [
            Image.from_state(item | {"keys": {"path": item["path"]}}) for item in new_items
        ]
        self._set_images([*self.images, *new_images])
        if skipped := response["skipped"]:
            message = self.tr(
                "Files that are unreadable or have no position were left out: {} ({})"
            )
            self._show_warning(message.format(len(skipped), Path(skipped[0]).name))
        elif not new_items:
            self._show_warning(
                self.tr("No new image was found. Choose a folder with GeoTIFF mosaics.")
            )

    def _handle_images_edited(self) -> None:
        if self.dialog and "stage" in self.dialog.changes:  # a stage applies to the whole flight
            dates = {image.date for image in self.dialog.images} - {None}
            for image in self.images:
                if image.date in dates:
                    image.stage = self.dialog.changes["stage"]
        self._set_images(self.images)

    def _remove_selected_images(self) -> None:
        selected = self.table.get_selected_images()
        self._set_images([image for image in self.images if image not in selected])

    def _combine_selected_images(self) -> None:
        first, *others = selected = self.table.get_selected_images()
        first.layer_config = {
            "path": sorted(path for image in selected for path in image.layer_config["path"])
        }
        first.role = "multispectral"
        self._set_images([image for image in self.images if image not in others])

    def _set_images(self, images: list[Image]) -> None:
        self.images = images
        self.refresh()
        self.changed.emit()

    def _show_warning(self, message: str) -> None:
        message_bar.show_message(self.iface, message, Qgis.MessageLevel.Warning)

    def _choose_directory(self) -> None:
        if directory := QFileDialog.getExistingDirectory(self, self.tr("Folder of mosaics")):
            self.add_paths([directory])

    def _choose_files(self) -> None:
        if files := QFileDialog.getOpenFileNames(self, self.tr("Mosaics"))[0]:
            self.add_paths(files)

    def _build_add_buttons(self) -> QWidget:
        self.directory_button = create_button(
            self.tr("Add folder…"),
            self.tr("Add all mosaics in a folder and its subfolders."),
            self._choose_directory,
        )
        self.files_button = create_button(
            self.tr("Add files…"),
            self.tr("Add mosaics, the files of single bands, or Sentinel-2 ZIPs."),
            self._choose_files,
        )
        self.layers_button = create_button(
            self.tr("Add layers"), self.tr("Add the images of this project."), self.add_layers
        )
        return create_row(self.directory_button, self.files_button, self.layers_button)

    def _build_tool_row(self) -> QWidget:
        self.edit_button = create_icon_button(
            "/mActionToggleEditing.svg",
            self.tr("Change the date, sensor or bands of the selected images"),
            lambda: self.edit_images(self.table.get_selected_images()),
        )
        self.show_button = create_icon_button(
            "/mActionShowAllLayers.svg",
            self.tr("Show the selected image on the map"),
            lambda: self.show_on_map(self.table.get_selected_images()[0]),
        )
        self.combine_button = create_icon_button(
            "/mActionAddGroup.svg",
            self.tr("Join the selected one-band files into one image"),
            self._combine_selected_images,
        )
        self.remove_button = create_icon_button(
            "/symbologyRemove.svg",
            self.tr("Take the selected images off the list"),
            self._remove_selected_images,
        )
        tool_buttons = self.edit_button, self.show_button, self.combine_button, self.remove_button
        return create_row(self.summary_label, *tool_buttons)

    def _enable_tools(self) -> None:
        selected = self.table.get_selected_images()
        self.edit_button.setEnabled(bool(selected))
        self.remove_button.setEnabled(bool(selected))
        self.show_button.setEnabled(len(selected) == 1)
        self.combine_button.setEnabled(
            len(selected) > 1 and len({image.date for image in selected}) == 1
        )

    def _build_season_section(self) -> QWidget:
        self.name_edit, self.crop_edit = QLineEdit(), QLineEdit()
        self.name_edit.setPlaceholderText(self.tr("By default the plot layer's name"))
        self.name_edit.setToolTip(self.tr("Such as Fargo 2024. Results and reports carry it."))
        self.name_edit.textEdited.connect(self.changed)
        self.crop_edit.setToolTip(self.tr("Such as wheat. Reports never pool different crops."))
        self.crop_edit.textEdited.connect(self.changed)
        self.sowing_date_edit = DateLineEdit(self.tr("Helps a model carry over to another season."))
        self.harvest_date_edit = DateLineEdit(
            self.tr("Later flights do not count for lodging or yield.")
        )
        form = QFormLayout()
        form.addRow(self.tr("Name"), self.name_edit)
        form.addRow(self.tr("Crop"), self.crop_edit)
        for label, date_edit in (
            (self.tr("Sown"), self.sowing_date_edit),
            (self.tr("Harvested"), self.harvest_date_edit),
        ):
            date_edit.textEdited.connect(self.changed)
            form.addRow(label, date_edit)
        self.season_section = create_section(self.tr("Name, crop and season"), form, False)
        return self.season_section
