"""Creates a plot layer from a grid, from drawn fields, or from an image's footprint."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsMapLayerProxyModel, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface, QgsFileWidget, QgsMapLayerComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QTabWidget, QVBoxLayout, QWidget

from .. import InputError, tr
from ..client.engine_process import EngineProcess
from ..client.messages import strip_directory_prefix
from ..layers.layer_files import find_unused_path
from ..widgets import message_bar
from ..widgets.controls import create_button, create_label, make_combo_compact
from .drawn_fields import FieldDrawingForm
from .grid_form import GridForm
from .layer_styles import style_boundaries


class FieldsPanel(QWidget):
    plots_created = pyqtSignal(QgsVectorLayer)

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.iface = iface
        self.grid_form = GridForm(
            iface.mapCanvas(), lambda command: self._start_command(command, "plots")
        )
        self.drawing_form = FieldDrawingForm(
            iface.mapCanvas(), lambda: self._allocate_output_path("fields")
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(self.grid_form, tr("Plot grid"))
        self.tabs.addTab(self.drawing_form, tr("Fields"))
        self.tabs.addTab(self._build_footprint_page(), tr("Whole image"))
        self.directory_widget = QgsFileWidget()
        self.directory_widget.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.directory_widget.lineEdit().setPlaceholderText(tr("The project's folder"))
        self.directory_widget.setToolTip(
            tr("Where new layers are saved. Without a project, in “PlotSight results” at home.")
        )
        layout = QFormLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addRow(self.tabs)
        layout.addRow(tr("Save in"), self.directory_widget)

        self.engine = EngineProcess(self)
        self.engine.succeeded.connect(self._load_output)
        self.engine.failed.connect(self._show_error)
        self.drawing_form.layer_created.connect(self._add_layer)
        self.tabs.currentChanged.connect(self._deactivate_map_tools)

    def hideEvent(self, event: Any) -> None:  # noqa: N802 (Qt's name)
        if not event.spontaneous():
            self._deactivate_map_tools()

    def shut_down(self) -> None:
        self.engine.shut_down()
        self.grid_form.shut_down()
        self.drawing_form.tool.shut_down()

    def _build_footprint_page(self) -> QWidget:
        self.image_combo = QgsMapLayerComboBox()
        self.image_combo.setFilters(QgsMapLayerProxyModel.Filter.RasterLayer)
        make_combo_compact(self.image_combo, tr("The orthomosaic to outline."))
        self.footprint_button = create_button(
            tr("Take the footprint"), tr("Outline where the image has data."), self._start_footprint
        )
        hint = tr("All that the image shows becomes a field. Draw fields if it has roads or trees.")
        page = QWidget()
        layout = QVBoxLayout(page)
        for widget in (self.image_combo, self.footprint_button, create_label(hint)):
            layout.addWidget(widget)
        layout.addStretch()
        return page

    def _start_footprint(self) -> None:
        layer = self.image_combo.currentLayer()
        if layer is None or layer.providerType() != "gdal" or not Path(layer.source()).is_file():
            self._show_error(tr("Choose an image that is a file on this computer."))
        else:
            self._start_command(["footprint", str(Path(layer.source()).resolve())], "footprint")

    def _allocate_output_path(self, stem: str) -> Path:
        default_directory = QgsProject.instance().homePath() or Path.home() / "PlotSight results"
        directory = Path(self.directory_widget.filePath() or default_directory).expanduser()
        if not directory.is_absolute():
            raise InputError(tr("Choose a folder to save in."))
        directory.mkdir(parents=True, exist_ok=True)
        return find_unused_path(directory, stem, ".gpkg")

    def _start_command(self, arguments: list[str], stem: str) -> None:
        try:
            path = self._allocate_output_path(stem)
        except (InputError, OSError) as error:
            self._show_error(str(error))
            return
        self.tabs.setEnabled(False)
        self.engine.start([*arguments, "--out", str(path)], path.parent)

    def _load_output(self, path: str) -> None:
        self.tabs.setEnabled(True)
        self._deactivate_map_tools()
        self._add_layer(QgsVectorLayer(path, Path(path).stem, "ogr"))

    def _add_layer(self, layer: QgsVectorLayer) -> None:
        style_boundaries(layer)
        QgsProject.instance().addMapLayer(layer, False)
        QgsProject.instance().layerTreeRoot().insertLayer(0, layer)
        text = tr("Saved as {}.").format(layer.source())
        message_bar.show_message(self.iface, text, Qgis.MessageLevel.Success)
        self.plots_created.emit(layer)

    def _show_error(self, message: str) -> None:
        self.tabs.setEnabled(True)
        message_bar.show_message(
            self.iface, strip_directory_prefix(message), Qgis.MessageLevel.Critical
        )

    def _deactivate_map_tools(self) -> None:
        """The corners are kept, in case a saved grid needs a change."""
        for tool in (self.grid_form.tool, self.drawing_form.tool):
            self.iface.mapCanvas().unsetMapTool(tool)
            tool.overlay.clear()
        self.grid_form.overlay.clear()
