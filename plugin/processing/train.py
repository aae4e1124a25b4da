"""The Processing algorithm ``plotsight:train``."""

from __future__ import annotations

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputHtml,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)

from .. import InputError, tr
from .algorithm import EngineAlgorithm, ParameterValues
from .analyse import add_device_parameter, create_model_parameter, create_study_parameter

#: The task-specific parameters of each task.
_TASK_PARAMETERS = {
    "health": ("LABELS",),
    "lodging": ("METHOD", "UNIT", "MODEL", "SCALE"),
    "yield": ("METHOD", "UNIT", "MODEL"),
}


class Train(EngineAlgorithm):
    def displayName(self) -> str:
        return tr("Train a model")

    def shortHelpString(self) -> str:
        return tr(
            "Fits a model of health, lodging or yield on the plots that have a value in a column "
            "of the field book or the plot layer, and validates it on plots that were held out. "
            "A blank is unknown.\nGive the model to the algorithm Crop health, lodging and yield."
        )

    def initAlgorithm(self, _: ParameterValues | None = None) -> None:
        task = QgsProcessingParameterEnum(
            "TASK", tr("Task"), list(_TASK_PARAMETERS), defaultValue="yield"
        )
        task.setUsesStaticStrings(True)
        self.add_parameter(task, tr("What the model is to predict."))
        self.add_parameter(
            create_study_parameter(False), tr("A whole season, as the dock saves it.")
        )
        file_type = QgsProcessing.SourceType.TypeFile
        self.add_parameter(
            QgsProcessingParameterMultipleLayers(
                "MORE", tr("More studies"), file_type, optional=True
            ),
            tr("Other sites or seasons with the same column."),
        )
        for name, title, help_text, advanced in (
            ("TARGET", tr("Column"), tr("The scores, yields or the polygons' classes."), False),
            ("UNIT", tr("Unit"), tr("Of the column, for labels. Nothing is converted."), False),
            ("SCALE", tr("Lodging scale"), tr("Such as 1-5, 0-9 or percent."), True),
            (
                "METHOD",
                tr("Method"),
                tr("Such as ridge or stgcn. By default, all methods are weighed."),
                True,
            ),
        ):
            self.add_parameter(
                QgsProcessingParameterString(name, title, optional=True), help_text, advanced
            )
        self.add_parameter(
            QgsProcessingParameterFile("LABELS", tr("Health labels"), optional=True),
            tr("A file of polygons or a mask, in place of plot scores."),
        )
        base_model = create_model_parameter("MODEL", tr("Model to build on"))
        self.add_parameter(base_model, tr("A model of yours whose results this one uses."), True)
        double_type = QgsProcessingParameterNumber.Type.Double
        self.add_parameter(
            QgsProcessingParameterNumber("EFFORT", tr("Effort"), double_type, 1, minValue=0.01),
            tr("The share of the usual number of training steps."),
            True,
        )
        add_device_parameter(self)
        self.add_parameter(
            QgsProcessingParameterFileDestination("OUTPUT", tr("Model"), "ZIP (*.zip)"),
            tr("For lodging and yield, a page with the validation is written beside it."),
        )
        self.addOutput(QgsProcessingOutputHtml("VALIDATION", tr("Validation")))

    def produce_outputs(self) -> ParameterValues:
        from ..client.engine_locator import get_engine_command, has_training_packages

        task, model_path = self.get_text("TASK"), self.resolve_output_path()
        self._validate_parameters(task)
        if get_engine_command() and not has_training_packages():
            raise InputError(
                tr("Install the engine with the packages for calibration, in the dock's Settings.")
            )
        path_options = {"--labels": self.get_path("LABELS"), "--model": self.get_path("MODEL")}
        self.run_engine(
            *("train", task, self.get_path("STUDY"), *self.get_paths("MORE"), "--out", model_path),
            *self.build_options("TARGET", "UNIT", "SCALE", "METHOD", "EFFORT", "DEVICE"),
            *(f"{option}={path}" for option, path in path_options.items() if path),
        )
        validation_output = (
            {} if task == "health" else {"VALIDATION": str(model_path.with_suffix(".html"))}
        )
        return {"OUTPUT": str(model_path), **validation_output}

    def _validate_parameters(self, task: str) -> None:
        if task not in _TASK_PARAMETERS:
            raise InputError(tr("Choose the task: health, lodging or yield."))
        if not self.get_text("TARGET") and not self.get_text("LABELS"):
            raise InputError(tr("Enter the column that holds the scores or yields."))
        for name in sorted(
            {name for names in _TASK_PARAMETERS.values() for name in names}
            - set(_TASK_PARAMETERS[task])
        ):
            if self.get_text(name):
                title = self.parameterDefinition(name).description()
                raise InputError(tr("{} does not apply to {}. Leave it empty.").format(title, task))
