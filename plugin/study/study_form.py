"""The study that the Flights and Plots pages describe together."""

from __future__ import annotations

import re
from itertools import count
from pathlib import Path
from typing import Any

from qgis.core import QgsProject, QgsVectorFileWriterTask
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from .. import InputError
from ..client.discovery import DiscoveryClient
from ..core.study_files import drop_empty_values, write_study
from ..layers.layer_files import create_copy_task, get_layer_file_config
from ..widgets.controls import create_label
from .flights_page import FlightsPage
from .images import Image, convert_flights_to_images, group_images_into_flights
from .plots_page import PlotsPage

_MAX_FILE_STEM_LENGTH = 40
_EDITABLE_KEYS = ("crop", "sowing_date", "harvest_date", "plots", "field_book", "flights")


class StudyForm(QObject):
    changed = pyqtSignal()
    #: Emitted when another study is loaded.
    study_replaced = pyqtSignal()
    #: Emitted with the page that has invalid or missing input.
    page_requested = pyqtSignal(QWidget)

    def __init__(
        self, iface: QgisInterface, discovery_client: DiscoveryClient, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._discovery_client = discovery_client
        self.flights_page = FlightsPage(iface, discovery_client)
        self.plots_page = PlotsPage(iface, discovery_client)
        #: The sections of a loaded study that the dock cannot edit, and saves unchanged.
        self._extra_sections: dict[str, Any] = {}
        self._extra_sections_label = create_label()
        self.flights_page.layout().addWidget(self._extra_sections_label)
        self._extra_sections_label.hide()
        self.flights_page.changed.connect(self.changed)
        self.plots_page.changed.connect(self.changed)

    def is_empty(self) -> bool:
        return not self.flights_page.images and not self._extra_sections

    def get_name(self) -> str:
        layer = self.plots_page.layer_combo.currentLayer()
        default_name = layer.name() if layer is not None else self.tr("Trait table")
        return self.flights_page.name_edit.text().strip() or default_name

    def get_file_name(self) -> str:
        """Return the study's file name, which reports show. ``run.json`` is reserved."""
        stem = re.sub(r"[^\w-]+", "_", self.get_name())[:_MAX_FILE_STEM_LENGTH].strip("_-")
        return "study.json" if stem.lower() in ("", "run") else f"{stem}.json"

    def write_file(
        self, study_path: Path, always_copy: bool = True
    ) -> list[QgsVectorFileWriterTask]:
        """Write the study, and return the tasks that must run to write its plot layer.

        Without `always_copy`, a layer that equals its file is referenced instead of copied.
        """
        config: dict[str, Any] = self._get_config() | {"flights": self._build_validated_flights()}
        layer = self.plots_page.layer_combo.currentLayer()
        selected_only = self.plots_page.selected_only_checkbox.isChecked()
        self._validate_plots(config)
        tasks = []
        if layer is None:
            del config["plots"]
        elif (
            not always_copy and not selected_only and (file_config := get_layer_file_config(layer))
        ):
            config["plots"] = file_config | config["plots"]
        else:
            names = (f"{study_path.stem}_plots{number or ''}.gpkg" for number in count())
            plots_path = next(
                study_path.with_name(name)
                for name in names
                if not study_path.with_name(name).exists()
            )
            config["plots"] = {"path": str(plots_path)} | config["plots"]
            tasks.append(create_copy_task(layer, plots_path, selected_only))
        write_study(config, study_path)
        return tasks

    def open_study(self, config: dict[str, Any], name: str = "") -> None:
        """Load `config`, a validated study with absolute paths."""
        plots = config.get("plots")
        layer = (
            self.plots_page.open_file(Path(plots["path"]), plots.get("layer")) if plots else None
        )
        self._load_config(
            config, convert_flights_to_images(config.get("flights", [])), layer, False
        )
        self.flights_page.name_edit.setText(name)
        self.changed.emit()

    def get_state(self) -> dict[str, Any]:
        """Return the form's contents, without validating them."""
        layer = self.plots_page.layer_combo.currentLayer()
        return {
            "name": self.flights_page.name_edit.text(),
            "study": drop_empty_values(self._get_config()),
            "images": [image.to_state() for image in self.flights_page.images],
            "plot_layer": layer.id() if layer is not None else "",
            "selected": self.plots_page.selected_only_checkbox.isChecked(),
        }

    def restore_state(self, state: dict[str, Any]) -> None:
        self.flights_page.name_edit.setText(state.get("name", ""))
        self._load_config(
            state.get("study", {}),
            [Image.from_state(image) for image in state.get("images", [])],
            QgsProject.instance().mapLayer(state.get("plot_layer", "")),
            state.get("selected", False),
        )

    def _load_config(
        self, config: dict[str, Any], images: list[Image], layer: Any, selected_only: bool
    ) -> None:
        self._discovery_client.cancel_requests()
        self._extra_sections = {
            key: value for key, value in config.items() if key not in _EDITABLE_KEYS
        }
        file_names = ", ".join(
            Path(section.get("path", key)).name for key, section in self._extra_sections.items()
        )
        self._extra_sections_label.setText(self.tr("The study also uses {}.").format(file_names))
        self._extra_sections_label.setVisible(bool(self._extra_sections))
        self.flights_page.load_config(config, images)
        self.plots_page.load_config(layer, config.get("plots", {}), selected_only)
        self.plots_page.field_book_form.load_config(config.get("field_book", {}))
        self.study_replaced.emit()

    def _get_config(self) -> dict[str, Any]:
        tables = {
            "plots": self.plots_page.get_config(),
            "field_book": self.plots_page.field_book_form.get_config(),
        }
        return self.flights_page.get_season_config() | tables | self._extra_sections

    def _build_validated_flights(self) -> list[dict[str, Any]]:
        try:
            self.flights_page.sowing_date_edit.validate_date()
            self.flights_page.harvest_date_edit.validate_date()
            flights = group_images_into_flights(self.flights_page.images)
            if not flights and "trait_table" not in self._extra_sections:
                raise InputError(self.tr("There is no flight yet. Add a folder of mosaics."))
        except InputError:
            self.page_requested.emit(self.flights_page)
            raise
        return flights

    def _validate_plots(self, config: dict[str, Any]) -> None:
        layer = self.plots_page.layer_combo.currentLayer()
        if layer is None:
            error = config["flights"] and self.tr("Choose the plots' outlines, or draw them.")
        elif (
            self.plots_page.selected_only_checkbox.isChecked() and not layer.selectedFeatureCount()
        ):
            error = self.tr("No plot is selected. Select some, or analyse them all.")
        elif "path" in config["field_book"] and not config["plots"]["id"]:
            error = self.tr("The field book is joined by plot id. Choose the layer's id column.")
        else:
            return
        if error:
            if layer is None:
                self.plots_page.draw_section.setCollapsed(False)
            self.page_requested.emit(self.plots_page)
            raise InputError(error)
