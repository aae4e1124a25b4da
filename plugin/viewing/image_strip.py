"""A row of a plot's thumbnails, one for each date."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QIcon, QPixmap
from qgis.PyQt.QtWidgets import QListWidget, QListWidgetItem

from .. import tr
from .controls import decode_pixmap, describe_image_kind

THUMBNAIL_HEIGHT = 80


class ThumbnailStrip(QListWidget):
    date_selected = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setSpacing(1)
        self.setIconSize(QSize(THUMBNAIL_HEIGHT, THUMBNAIL_HEIGHT))
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_bar_height = self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(THUMBNAIL_HEIGHT + self.fontMetrics().height() + scroll_bar_height + 10)
        self.dates: list[str] = []
        self.itemClicked.connect(lambda item: self.date_selected.emit(self.dates[self.row(item)]))

    def set_dates(self, dates: list[str]) -> None:
        self.clear()
        self.dates = dates
        for date in dates:
            QListWidgetItem(date[len("2021-") :], self)
        self.setHidden(not dates)

    def clear_images(self) -> None:
        """Replace each thumbnail with a transparent one of the same size, to keep the layout."""
        for row in range(self.count()):
            pixmap = QPixmap(self.item(row).icon().actualSize(self.iconSize()))
            pixmap.fill(Qt.GlobalColor.transparent)
            self.item(row).setIcon(QIcon(pixmap))

    def show_image(self, date: str, response: dict[str, Any]) -> None:
        item, pixmap = self.item(self.dates.index(date)), decode_pixmap(response)
        note = tr("not seen") if pixmap.isNull() else describe_image_kind(response)
        if pixmap.isNull():
            pixmap = QPixmap(THUMBNAIL_HEIGHT // 3, THUMBNAIL_HEIGHT)
            pixmap.fill(self.palette().window().color())
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        item.setIcon(icon)
        item.setToolTip(f"{date}, {note}" if note else date)

    def highlight_date(self, date: str) -> None:
        self.setCurrentRow(self.dates.index(date) if date in self.dates else -1)
