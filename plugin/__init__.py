"""The QGIS side of PlotSight. It imports only QGIS and the standard library."""

from pathlib import Path

from qgis.PyQt.QtCore import QCoreApplication

ROOT = Path(__file__).resolve().parent.parent
RESOURCES_DIRECTORY = ROOT / "resources"


class InputError(Exception):
    """Invalid user input. The message is translated, and names what to change."""


def tr(text: str) -> str:
    return QCoreApplication.translate("PlotSight", text)
