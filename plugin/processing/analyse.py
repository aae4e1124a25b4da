"""The algorithms run and traits, on a study file or on the layers of one flight."""

from __future__ import annotations

import shutil
from datetime import datetime
from pathlib import Path

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputFile,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)
from qgis.PyQt.QtCore import Qt

from .. import InputError, tr
from ..core.run_record import has_run_record, read_run
from ..core.staging import create_unique_directory
from .algorithm import EngineAlgorithm, ParameterValues
from .loading import load_table

_MODEL_PARAMETERS = "HEALTH_MODEL", "LODGING_MODEL", "YIELD_MODEL"


def create_study_parameter(optional: bool) -> QgsProcessingParameterFile:
    file_filter = tr("Studies") + " (*.toml *.json)"
    return QgsProcessingParameterFile(
        "STUDY", tr("Study file"), optional=optional, fileFilter=file_filter
    )


def add_device_parameter(algorithm: EngineAlgorithm) -> None:
    devices = ["auto", "cpu", "cuda", "webgpu"]
    device = QgsProcessingParameterEnum("DEVICE", tr("Device"), devices, defaultValue="auto")
    device.setUsesStaticStrings(True)
    algorithm.add_parameter(device, tr("auto takes the best that works."), True)


def create_model_parameter(name: str, title: str) -> QgsProcessingParameterFile:
    file_filter = tr("Models") + " (*.zip)"
    return QgsProcessingParameterFile(name, title, optional=True, fileFilter=file_filter)


def _get_image_parameter_labels() -> dict[str, str]:
    return {
        "RGB": tr("RGB image"),
        "MULTISPECTRAL": tr("Multispectral image"),
        "DSM": tr("Surface model (DSM)"),
        "HYPERSPECTRAL": tr("Hyperspectral image"),
        "THERMAL": tr("Thermal image"),
        "DTM": tr("Terrain model (DTM)"),
        "CLOUD_MASK": tr("Cloud mask"),
    }


class Traits(EngineAlgorithm):
    def displayName(self) -> str:
        return tr("Plot traits")

    def shortHelpString(self) -> str:
        return tr(
            "Measures each plot on each date: canopy cover, bands, vegetation indices, height and "
            "temperature, and lodging where there are DSMs. Soil is masked by colour, with no "
            "neural network.\nGive a study file, or the plots and the images of one flight."
        )

    def initAlgorithm(self, _: ParameterValues | None = None) -> None:
        self.add_parameter(
            create_study_parameter(True), tr("A whole season, as the dock saves it.")
        )
        self._add_flight_parameters()
        self.add_parameter(
            QgsProcessingParameterBoolean("LOAD", tr("Add the styled layers to the project"), True),
            tr("The files open styled in any case."),
        )
        self.add_parameter(
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Results folder")),
            tr("An earlier run's results in it are replaced, unless they are loaded."),
        )
        self.addOutput(QgsProcessingOutputVectorLayer("RESULTS", tr("Plots, with all results")))
        self.addOutput(QgsProcessingOutputVectorLayer("TRAITS", tr("Traits by plot and date")))
        self.addOutput(QgsProcessingOutputFile("STUDY_USED", tr("Study file")))

    def produce_outputs(self) -> ParameterValues:
        from ..layers.result_layers import add_results, save_styles

        output_directory, study_path = self.resolve_output_path(), self.get_path("STUDY")
        layer_parameters = [
            name
            for name in ("PLOTS", *_get_image_parameter_labels())
            if self.parameter_values.get(name)
        ]
        if bool(study_path) == bool(layer_parameters):
            raise InputError(tr("Give either a study file, or plots and the images of a flight."))
        if study_path:
            self._analyze_study(study_path, output_directory)
        else:
            study_path = self._analyze_flight(output_directory)
        run = read_run(output_directory)
        save_styles(output_directory, run)
        if self.parameterAsBoolean(self.parameter_values, "LOAD", self.context):
            # QGIS names every temporary output directory OUTPUT.
            label = (
                f"{datetime.now():%H:%M}"
                if output_directory.name == "OUTPUT"
                else output_directory.name
            )
            name, title = f"PlotSight: {label}", tr("Traits by plot and date") + f" ({label})"
            traits_path = output_directory / "traits.csv"
            load_table(
                self.context,
                traits_path,
                title,
                lambda: add_results(output_directory, run, name, None),
            )
        map_outputs = {
            key.upper(): str(output_directory / flight[key])
            for flight in run["flights"]
            for key in ("health_class", "health_index")
            if key in flight
        }
        return map_outputs | {
            "OUTPUT": str(output_directory),
            "RESULTS": f"{output_directory / 'plots.gpkg'}|layername=plots",
            "TRAITS": str(output_directory / "traits.csv"),
            "STUDY_USED": str(study_path),
        }

    def would_overwrite(self, output_path: Path, open_path: Path) -> bool:
        return open_path.parent == output_path and has_run_record(output_path)

    def _analyze_study(self, study_path: Path, output_directory: Path) -> None:
        self.run_engine("traits", study_path, "--out", output_directory)

    def _add_flight_parameters(self) -> None:
        source_types = [QgsProcessing.SourceType.TypeVectorPolygon]
        self.add_parameter(
            QgsProcessingParameterFeatureSource("PLOTS", tr("Plots"), source_types, optional=True),
            tr("Without a study file, the outlines of the plots or fields."),
        )
        for name, title, help_text in (
            ("ID", tr("Plot id"), tr("Unique. Without it, plots are numbered from 1.")),
            ("GROUP", tr("Group"), tr("Plots are compared only within a group, such as a trial.")),
        ):
            field = QgsProcessingParameterField(name, title, None, "PLOTS", optional=True)
            self.add_parameter(field, help_text, advanced=name == "GROUP")
        # A string parameter, since QGIS's date editor drops part of the typed text.
        self.add_parameter(
            QgsProcessingParameterString("DATE", tr("Date of the flight"), optional=True),
            tr("Needed with plots and images.") + " " + tr("YYYY-MM-DD"),
        )
        for index, (name, title) in enumerate(_get_image_parameter_labels().items()):
            image = QgsProcessingParameterRasterLayer(name, title, optional=True)
            self.add_parameter(image, tr("A file on this computer."), advanced=index > 2)
        self.add_parameter(
            QgsProcessingParameterString("BANDS", tr("Multispectral bands"), optional=True),
            tr("If the file does not name them, their order, such as red, green, blue, nir."),
        )
        stage = QgsProcessingParameterEnum(
            "STAGE", tr("Stage"), ["green", "ripening"], optional=True
        )
        stage.setUsesStaticStrings(True)
        self.add_parameter(
            stage, tr("Without it, one flight's yellowing is mapped as of unknown cause.")
        )

    def _analyze_flight(self, output_directory: Path) -> Path:
        """Write a study into the results directory, where training can use it, and run it."""
        from ..core.study_files import write_study
        from .sources import copy_features

        plots = self.parameterAsSource(self.parameter_values, "PLOTS", self.context)
        flight = self._build_flight_config()
        if plots is None:
            raise InputError(tr("Choose the layer of plots."))
        output_directory.mkdir(parents=True, exist_ok=True)
        inputs_directory = create_unique_directory(output_directory, "inputs_")
        plots_path, study_path = inputs_directory / "plots.gpkg", inputs_directory / "study.json"
        columns = {name.lower(): self.get_text(name) or None for name in ("ID", "GROUP")}
        try:
            copy_features(plots, plots_path, self.context)
            write_study(
                {"plots": {"path": str(plots_path), **columns}, "flights": [flight]}, study_path
            )
            self._analyze_study(study_path, output_directory)
        except InputError:
            shutil.rmtree(inputs_directory, ignore_errors=True)
            raise
        return study_path

    def _build_flight_config(self) -> ParameterValues:
        from ..widgets.date_box import parse_date
        from .sources import get_raster_path

        date = parse_date(self.get_text("DATE"))
        if not date.isValid():
            raise InputError(tr("Enter the date of the flight, such as 2021-07-20."))
        flight: ParameterValues = {"date": date.toString(Qt.DateFormat.ISODate)}
        flight["stage"] = self.get_text("STAGE") or None
        for name in filter(self.parameter_values.get, _get_image_parameter_labels()):
            layer = self.parameterAsRasterLayer(self.parameter_values, name, self.context)
            if layer is None:
                raise InputError(self.invalidRasterError(self.parameter_values, name))
            flight[name.lower()] = {"path": get_raster_path(layer)}
        if self.get_text("BANDS") and "multispectral" in flight:
            bands = [band.strip() for band in self.get_text("BANDS").split(",")]
            flight["multispectral"]["bands"] = bands
        return flight


class Run(Traits):
    def displayName(self) -> str:
        return tr("Crop health, lodging and yield")

    def shortHelpString(self) -> str:
        return tr(
            "Maps crop health, grades lodging, ranks yield and measures the traits of each plot.\n"
            "Give a study file, or the plots and the images of one flight.\nWith the bundled "
            "models, health classes are visible symptoms and no diagnosis, lodging needs DSMs, "
            "and yield is a ranking within the trial. Your own models give your own classes, "
            "scale and unit."
        )

    def initAlgorithm(self, _: ParameterValues | None = None) -> None:
        super().initAlgorithm()
        titles = tr("Your health model"), tr("Your lodging model"), tr("Your yield model")
        for name, title in zip(_MODEL_PARAMETERS, titles):
            self.add_parameter(
                create_model_parameter(name, title), tr("From the algorithm Train a model."), True
            )
        add_device_parameter(self)
        for name, title in (
            ("HEALTH_CLASS", tr("Health classes of the last flight")),
            ("HEALTH_INDEX", tr("Health index of the last flight")),
        ):
            self.addOutput(QgsProcessingOutputRasterLayer(name, title))

    def _analyze_study(self, study_path: Path, output_directory: Path) -> None:
        models = [f"--model={path}" for path in map(self.get_path, _MODEL_PARAMETERS) if path]
        self.run_engine(
            "run", study_path, "--out", output_directory, *models, *self.build_options("DEVICE")
        )
