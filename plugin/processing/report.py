"""The Processing algorithm ``plotsight:report``."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputVectorLayer,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingUtils,
)

from .. import InputError, tr
from .algorithm import EngineAlgorithm, ParameterValues
from .loading import load_table


class Report(EngineAlgorithm):
    def displayName(self) -> str:
        return tr("Trial or regional report")

    def shortHelpString(self) -> str:
        return tr(
            "Writes one page for the browser or the printer from the results of one or more "
            "runs, with an Excel workbook beside it.\nWith a layer of districts the report is "
            "regional, with hectares, health and yield in each district."
        )

    def initAlgorithm(self, _: ParameterValues | None = None) -> None:
        directory_behavior = QgsProcessingParameterFile.Behavior.Folder
        self.add_parameter(
            QgsProcessingParameterFile("RESULTS", tr("Results folder"), directory_behavior),
            tr("The folder that a run wrote."),
        )
        file_type = QgsProcessing.SourceType.TypeFile
        self.add_parameter(
            QgsProcessingParameterMultipleLayers(
                "MORE", tr("More results"), file_type, optional=True
            ),
            tr("Other results folders, or the run.json in each."),
        )
        source_types = [QgsProcessing.SourceType.TypeVectorPolygon]
        self.add_parameter(
            QgsProcessingParameterFeatureSource(
                "REGIONS", tr("Districts"), source_types, optional=True
            ),
            tr("With districts, the report is regional."),
        )
        self.add_parameter(
            QgsProcessingParameterField(
                "REGION_NAME", tr("Districts' names"), None, "REGIONS", optional=True
            ),
            tr("The column with the districts' names."),
        )
        self.add_parameter(
            QgsProcessingParameterBoolean("LOAD", tr("Add the styled layers to the project"), True),
            tr("For a regional report, the districts and their atlas layout."),
        )
        self.add_parameter(
            QgsProcessingParameterFileDestination("OUTPUT", tr("Report"), "HTML (*.html)"),
            tr("Its tables are written beside it."),
        )
        self.addOutput(QgsProcessingOutputVectorLayer("DISTRICTS", tr("Table of districts")))

    def produce_outputs(self) -> ParameterValues:
        from .sources import copy_features

        report_path = self.resolve_output_path()
        other_directories = [
            path if path.is_dir() else path.parent for path in self.get_paths("MORE")
        ]
        command = "report", self.get_path("RESULTS"), *other_directories, "--out", report_path
        regions = self.parameterAsSource(self.parameter_values, "REGIONS", self.context)
        if regions is None:
            self.run_engine(*command)
            return {"OUTPUT": str(report_path)}
        if not self.get_text("REGION_NAME"):
            raise InputError(tr("Choose the column with the districts' names."))
        districts_path = Path(QgsProcessingUtils.generateTempFilename("districts.gpkg"))
        copy_features(regions, districts_path, self.context)
        self.run_engine(*command, "--regions", districts_path, *self.build_options("REGION_NAME"))
        table_path = report_path.with_suffix(".csv")
        if self.parameterAsBoolean(self.parameter_values, "LOAD", self.context):
            load_table(
                self.context,
                table_path,
                tr("Table of districts"),
                lambda: _add_districts(report_path),
            )
        return {"OUTPUT": str(report_path), "DISTRICTS": str(table_path)}


def _add_districts(report_path: Path) -> None:
    from ..regions import add_districts

    add_districts(report_path, None)
