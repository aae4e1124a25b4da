"""Lists the runs in the project's layer tree, so that a reopened project has them too."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsLayerTreeGroup, QgsProject
from qgis.PyQt.QtCore import QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox

from ..core.run_record import has_run_record
from ..layers.layer_files import get_layer_path
from ..layers.result_layers import RESULTS_PROPERTY
from ..widgets.controls import make_combo_compact


def iter_result_groups(
    parent: QgsLayerTreeGroup | None = None,
) -> Iterator[tuple[QgsLayerTreeGroup, Path]]:
    """Yield each run's layer group and directory, from the top of the layer tree."""
    for group in (QgsProject.instance().layerTreeRoot() if parent is None else parent).findGroups():
        if not group.customProperty(RESULTS_PROPERTY):
            yield from iter_result_groups(group)
            continue
        layers = (node.layer() for node in group.findLayers() if node.layer() is not None)
        paths = (
            get_layer_path(layer) for layer in layers if layer.customProperty(RESULTS_PROPERTY)
        )
        directories = (path.parent for path in paths if path and has_run_record(path.parent))
        if directory := next(directories, None):
            yield group, directory


class RunComboBox(QComboBox):
    #: Emitted when `run_directory` changes.
    run_changed = pyqtSignal()
    runs_refreshed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        make_combo_compact(self, self.tr("The run to inspect, score and report on."))
        self.run_directory: Path | None = None
        self._refresh_timer = QTimer(self)
        self._refresh_timer.setSingleShot(True)
        self._refresh_timer.timeout.connect(self.refresh)
        root = QgsProject.instance().layerTreeRoot()
        for signal in (root.addedChildren, root.removedChildren, root.nameChanged):
            signal.connect(self._schedule_refresh)
        QgsProject.instance().readProject.connect(self._schedule_refresh)
        self.activated.connect(self._show_only_current)

    def get_runs(self) -> dict[Path, str]:
        return {Path(self.itemData(index)): self.itemText(index) for index in range(self.count())}

    def refresh(self, directory_to_select: Path | None = None) -> None:
        runs = {str(directory): group.name() for group, directory in iter_result_groups()}
        self.clear()
        for directory, name in runs.items():
            self.addItem(name.removeprefix("PlotSight: "), directory)
        self.setCurrentIndex(
            max(
                self.findData(
                    str(
                        (directory_to_select and directory_to_select.resolve())
                        or self.run_directory
                    )
                ),
                0,
            )
        )
        self.runs_refreshed.emit()
        if directory_to_select:
            self._show_only_current()
        self._update_run_directory()

    def shut_down(self) -> None:
        self._refresh_timer.timeout.disconnect()

    def _schedule_refresh(self) -> None:
        self._refresh_timer.start()

    def _show_only_current(self) -> None:
        """Hide the other runs' groups, since runs of one trial overlap on the map."""
        for group, directory in iter_result_groups():
            is_current = str(directory) == self.currentData()
            group.setItemVisibilityChecked(is_current)
            group.setExpanded(not is_current)  # the Layers panel updates only on a change
            group.setExpanded(is_current)
        self._update_run_directory()

    def _update_run_directory(self) -> None:
        directory = Path(self.currentData()) if self.count() else None
        if directory != self.run_directory:
            self.run_directory = directory
            self.run_changed.emit()
