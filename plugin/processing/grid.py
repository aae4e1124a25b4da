"""The Processing algorithm ``plotsight:grid``."""

from __future__ import annotations

from qgis.core import (
    QgsFeatureSink,
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterNumber,
    QgsProcessingParameterPoint,
    QgsProcessingUtils,
    QgsVectorLayer,
)

from .. import InputError, tr
from .algorithm import EngineAlgorithm, ParameterValues
from .loading import register_post_processor

_CORNER_PARAMETERS = "CORNER_1", "CORNER_2", "CORNER_3", "CORNER_4"


class Grid(EngineAlgorithm):
    def displayName(self) -> str:
        return tr("Plot grid")

    def shortHelpString(self) -> str:
        return tr(
            "Lays out and numbers the plots of a trial from its four outer corners. Start at the "
            "first plot, go along the first range, and on around the trial.\nAlleys and the "
            "buffer are in metres on the ground, whatever the CRS."
        )

    def initAlgorithm(self, _: ParameterValues | None = None) -> None:
        help_texts = (
            tr("At the first plot."),
            tr("At the other end of the first range."),
            tr("Opposite corner 1."),
            tr("At the start of the last range."),
        )
        for number, (name, help_text) in enumerate(zip(_CORNER_PARAMETERS, help_texts), 1):
            self.add_parameter(
                QgsProcessingParameterPoint(name, tr("Corner {}").format(number)), help_text
            )
        integer_type = QgsProcessingParameterNumber.Type.Integer
        double_type = QgsProcessingParameterNumber.Type.Double
        for name, title, number_type, minimum, help_text in (
            (
                "ROWS",
                tr("Rows"),
                integer_type,
                1,
                tr("The plots in each range, from corner 1 to 2."),
            ),
            ("RANGES", tr("Ranges"), integer_type, 1, tr("From corner 1 to corner 4.")),
            (
                "ROW_ALLEY",
                tr("Alley between rows (m)"),
                double_type,
                0,
                tr("Left out of the plots."),
            ),
            (
                "RANGE_ALLEY",
                tr("Alley between ranges (m)"),
                double_type,
                0,
                tr("Left out of the plots."),
            ),
            (
                "BUFFER",
                tr("Inward buffer (m)"),
                double_type,
                0,
                tr("Cut from every side of each plot."),
            ),
        ):
            self.add_parameter(
                QgsProcessingParameterNumber(name, title, number_type, minimum, False, minimum),
                help_text,
            )
        self._add_numbering_parameters()
        self.add_parameter(
            QgsProcessingParameterCrs("CRS", tr("CRS of the grid"), optional=True),
            tr("By default that of corner 1. Corners without a CRS are taken to be in it."),
        )
        source_type = QgsProcessing.SourceType.TypeVectorPolygon
        self.add_parameter(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Plots"), source_type),
            tr("The plots, with their ids, rows and ranges."),
        )

    def _add_numbering_parameters(self) -> None:
        for name, title, help_text in (
            ("SERPENTINE", tr("Serpentine"), tr("Number back and forth.")),
            ("HUNDREDS", tr("Number in hundreds"), tr("101, 102, then 201, 202.")),
        ):
            self.add_parameter(QgsProcessingParameterBoolean(name, title, False), help_text)
        directions = ["ranges", "rows"]
        along = QgsProcessingParameterEnum(
            "ALONG", tr("Number along"), directions, defaultValue=directions[0]
        )
        along.setUsesStaticStrings(True)
        self.add_parameter(along, tr("What the numbers follow."), True)
        first_id = QgsProcessingParameterNumber("FIRST", tr("First number"), defaultValue=1)
        self.add_parameter(first_id, tr("The number of the first plot."), True)

    def produce_outputs(self) -> ParameterValues:
        from ..layers.styles import style_input_outlines

        values, context = self.parameter_values, self.context
        crs = self.parameterAsCrs(values, "CRS", context)
        if not crs.isValid():
            crs = self.parameterAsPointCrs(values, _CORNER_PARAMETERS[0], context)
        if not crs.isValid():
            raise InputError(tr("The corners have no CRS. Choose the CRS of the grid."))
        points = [self.parameterAsPoint(values, name, context, crs) for name in _CORNER_PARAMETERS]
        # Fixed-point, since argparse takes a negative number with an exponent for an option.
        corners = [f"{number:.12f}" for point in points for number in (point.x(), point.y())]
        flag_parameters = {"--serpentine": "SERPENTINE", "--hundreds": "HUNDREDS"}
        grid_path = QgsProcessingUtils.generateTempFilename("grid.gpkg")
        self.run_engine(
            *("grid", "--corners", *corners, "--out", grid_path),
            f"--crs={crs.toWkt(crs.WktVariant.WKT_PREFERRED)}",
            *self.build_options("ROW_ALLEY", "RANGE_ALLEY", "BUFFER", "ALONG"),
            *(
                f"--{name.lower()}={self.parameterAsInt(values, name, context)}"
                for name in ("ROWS", "RANGES", "FIRST")
            ),
            *(
                option
                for option, name in flag_parameters.items()
                if self.parameterAsBool(values, name, context)
            ),
        )
        grid = QgsVectorLayer(grid_path, "grid", "ogr")
        schema = grid.fields(), grid.wkbType(), grid.crs()
        sink, output = self.parameterAsSink(values, "OUTPUT", context, *schema)
        if sink is None or not sink.addFeatures(grid.getFeatures(), QgsFeatureSink.Flag.FastInsert):
            raise InputError(self.invalidSinkError(values, "OUTPUT"))
        register_post_processor(
            context, output, lambda layer: style_input_outlines(layer, "plot_id")
        )
        return {"OUTPUT": output}
