"""PlotSight's messages in QGIS's message bar."""

from __future__ import annotations

import html

from qgis.core import Qgis
from qgis.gui import QgisInterface

_DURATION_SECONDS, _ERROR_DURATION_SECONDS = 8, 20


def show_message(iface: QgisInterface, text: str, level: Qgis.MessageLevel) -> None:
    seconds = _ERROR_DURATION_SECONDS if level == Qgis.MessageLevel.Critical else _DURATION_SECONDS
    # The bar renders HTML, and messages contain user-provided names.
    iface.messageBar().pushMessage("PlotSight", html.escape(text), level, seconds)


def clear_messages(iface: QgisInterface) -> None:
    """Remove PlotSight's messages, which would reappear, outdated, when a later one expires."""
    for item in iface.messageBar().items():
        if item.title() == "PlotSight":
            iface.messageBar().popWidget(item)
