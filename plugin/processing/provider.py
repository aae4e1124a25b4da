"""PlotSight's entry in the Processing toolbox."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import algorithm
from .analyse import Run, Traits
from .grid import Grid
from .report import Report
from .train import Train


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "plotsight"

    def name(self) -> str:
        return "PlotSight"

    def icon(self) -> QIcon:
        return QIcon(algorithm.ICON_PATH)

    def loadAlgorithms(self) -> None:
        for algorithm_class in (Run, Traits, Train, Grid, Report):
            self.addAlgorithm(algorithm_class())

    def shut_down(self) -> None:
        algorithm.cancel_active_runs()
