"""The table of a study's images, with the errors and warnings of each."""

from __future__ import annotations

import html

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QPalette
from qgis.PyQt.QtWidgets import QAbstractItemView, QHeaderView, QStyle, QTreeWidget, QTreeWidgetItem

from .band_check import BandCheck
from .images import Image, find_image_error, get_sensor_labels


class ImageTable(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self._images: list[Image] = []
        self.setHeaderLabels([self.tr("Date"), self.tr("Sensor"), self.tr("File")])
        self.setRootIsDecorated(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self.setToolTip(self.tr("Images of one date make a flight. Double-click one to change it."))

    def get_selected_images(self) -> list[Image]:
        rows = sorted(self.indexOfTopLevelItem(item) for item in self.selectedItems())
        return [self._images[row_index] for row_index in rows]

    def set_images(self, images: list[Image], band_check: BandCheck) -> None:
        selected, scroll_position = self.get_selected_images(), self.verticalScrollBar().value()
        self.clear()
        self._images = list(images)
        for image in images:
            item = self._create_item(image, band_check)
            self.addTopLevelItem(item)
            item.setSelected(image in selected)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scroll_position)

    def _create_item(self, image: Image, band_check: BandCheck) -> QTreeWidgetItem:
        date_placeholder = (
            self.tr("All dates") if image.is_shared_terrain_model else self.tr("Which date?")
        )
        item = QTreeWidgetItem(
            [image.date or date_placeholder, get_sensor_labels()[image.role], image.name]
        )
        date_source_texts = {
            "name": self.tr("The date is from the file's name."),
            "metadata": self.tr("The date is from the file's metadata."),
            "folder": self.tr("The date is from a folder's name."),
        }
        error, response = find_image_error(image, self._images), band_check.get_result(image)
        tooltips = (
            error or date_source_texts.get(image.date_source or "", ""),
            band_check.describe_image(image)
            if image.role
            else self.tr("Double-click to say what it holds."),
            "\n".join(image.layer_config["path"]),
        )
        for column, tooltip in enumerate(tooltips):
            if tooltip:
                item.setToolTip(column, "<p>" + html.escape(tooltip).replace("\n", "<br>"))
            if not image.role:
                disabled_brush = self.palette().brush(
                    QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text
                )
                item.setForeground(column, disabled_brush)
        error_icon = self.style().standardIcon(QStyle.StandardPixmap.SP_MessageBoxCritical)
        if error:
            item.setIcon(0, error_icon)
        if "error" in response:
            item.setIcon(1, error_icon)
        elif response.get("warnings"):
            item.setIcon(1, QgsApplication.getThemeIcon("/mIconWarning.svg"))
        return item
