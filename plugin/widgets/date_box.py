"""A date editor. QGIS's own replaces a typed year with the current one."""

from __future__ import annotations

import re

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QDate, Qt
from qgis.PyQt.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from .. import InputError, tr

_ISO_DATE_FORMAT = Qt.DateFormat.ISODate


def parse_date(text: str) -> QDate:
    """Parse a year-first date. Any other text gives an invalid QDate."""
    match = re.fullmatch(r"(\d{4})\D+(\d\d?)\D+(\d\d?)\D?", text.strip()) or re.fullmatch(
        r"((?:19|20)\d\d)(\d\d)(\d\d)", text.strip()
    )
    return QDate(*map(int, match.groups())) if match else QDate()


class DateLineEdit(QLineEdit):
    def __init__(self, tooltip: str) -> None:
        super().__init__()
        self.setPlaceholderText(tr("YYYY-MM-DD"))
        self.setToolTip(tooltip)
        icon = QgsApplication.getThemeIcon("/mIconFieldDate.svg")
        action = self.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
        action.setToolTip(tr("Pick the day in a calendar"))
        action.triggered.connect(self._open_calendar)

    def get_value(self) -> str | None:
        """Return the ISO date, or the raw text if it is invalid, so that the input is not lost."""
        return parse_date(self.text()).toString(_ISO_DATE_FORMAT) or self.text().strip() or None

    def set_value(self, date: str | None) -> None:
        self.setText(date or "")

    def validate_date(self) -> None:
        if self.get_value() and not parse_date(self.text()).isValid():
            message = tr("{} is not a date with the year first. Type one such as 2021-07-20.")
            raise InputError(message.format(self.get_value()))

    def _open_calendar(self) -> None:
        calendar, popup = QCalendarWidget(), QMenu(self)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar_action = QWidgetAction(popup)
        calendar_action.setDefaultWidget(calendar)
        popup.addAction(calendar_action)
        calendar.setSelectedDate(parse_date(self.text()))
        for signal in (calendar.clicked, calendar.activated):
            signal.connect(self._set_picked_date)
            signal.connect(popup.close)
        popup.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _set_picked_date(self, date: QDate) -> None:
        self.setText(date.toString(_ISO_DATE_FORMAT))
        self.textEdited.emit(self.text())
