"""Adds PlotSight's translation, algorithms and button to QGIS, and the dock on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QCoreApplication, Qt
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction

from . import tr
from .core.translation import load_translator
from .processing.algorithm import ICON_PATH
from .processing.provider import Provider

if TYPE_CHECKING:
    from .dock.dock_widget import Dock


class PlotSightPlugin:
    """The plugin. qgis_process has no `iface`, and calls `initProcessing` instead of `initGui`."""

    def __init__(self, iface: QgisInterface) -> None:
        self.iface = iface
        self.dock: Dock | None = None
        self.action: QAction = None
        self.provider: Provider | None = None
        self.translator = load_translator()
        if self.translator is not None:
            QCoreApplication.installTranslator(self.translator)

    def initProcessing(self) -> None:  # noqa: N802
        if self.provider is None:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()
        self.action = QAction(QIcon(ICON_PATH), "PlotSight", self.iface.mainWindow())
        self.action.setToolTip(tr("PlotSight: crop health, lodging and yield for field plots"))
        self.action.triggered.connect(self.show_dock)
        self.iface.addToolBarIcon(self.action)
        self.iface.addPluginToRasterMenu("PlotSight", self.action)

    def show_dock(self) -> None:
        from .dock.dock_widget import Dock

        if self.dock is None:
            self.dock = Dock(self.iface)
            self.iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self.dock.setUserVisible(True)

    def unload(self) -> None:
        if self.dock is not None:
            self.dock.shut_down()
            self.iface.removeDockWidget(self.dock)
            self.dock.deleteLater()
        if self.action is not None:
            self.iface.removeToolBarIcon(self.action)
            self.iface.removePluginRasterMenu("PlotSight", self.action)
            self.action.deleteLater()
        if self.provider is not None:
            self.provider.shut_down()
            QgsApplication.processingRegistry().removeProvider(self.provider)
        if self.translator is not None:
            QCoreApplication.removeTranslator(self.translator)
        self.dock = self.action = self.provider = self.translator = None
