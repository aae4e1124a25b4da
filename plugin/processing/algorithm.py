"""The base class of the algorithms, each of which runs one engine command."""

from __future__ import annotations

import tempfile
import threading
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtCore import QEventLoop, Qt
from qgis.PyQt.QtGui import QIcon

from .. import RESOURCES_DIRECTORY, InputError, tr

ICON_PATH = str(RESOURCES_DIRECTORY / "icons" / "plotsight.svg")
ParameterValues = dict[str, Any]
_STOP_TIMEOUT_SECONDS = 10
#: For each running engine process: an event that is set when it ends, and its feedback.
_active_runs: dict[threading.Event, QgsProcessingFeedback] = {}


class EngineAlgorithm(QgsProcessingAlgorithm):
    """QGIS creates an instance for each run. The lowercase class name is the algorithm's id."""

    def name(self) -> str:
        return type(self).__name__.lower()

    def createInstance(self) -> EngineAlgorithm:
        return type(self)()

    def icon(self) -> QIcon:
        return QIcon(ICON_PATH)

    def tags(self) -> list[str]:
        return tr("crop,plot,trial,phenotyping,drone,health,lodging,yield").split(",")

    def add_parameter(
        self, parameter: QgsProcessingParameterDefinition, help_text: str, advanced: bool = False
    ) -> None:
        parameter.setHelp(help_text)
        if advanced:
            flag = QgsProcessingParameterDefinition.Flag.FlagAdvanced
            parameter.setFlags(parameter.flags() | flag)
        self.addParameter(parameter)

    def prepareAlgorithm(
        self, _: ParameterValues, context: QgsProcessingContext, __: object
    ) -> bool:
        """Collect the project's open files. Only this method runs on the project's thread."""
        from ..layers.layer_files import get_layer_path

        layers = context.project().mapLayers().values() if context.project() else ()
        self._open_paths = {path for path in map(get_layer_path, layers) if path}
        return True

    def processAlgorithm(
        self,
        values: ParameterValues,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> ParameterValues:
        self.parameter_values, self.context, self.feedback = values, context, feedback
        try:
            return self.produce_outputs()
        except InputError as error:
            raise QgsProcessingException(str(error)) from None
        except OSError as error:
            message = tr("{}: {}. Choose another place for the output.")
            raise QgsProcessingException(message.format(error.filename, error.strerror)) from None

    def produce_outputs(self) -> ParameterValues:
        raise NotImplementedError

    def would_overwrite(self, output_path: Path, open_path: Path) -> bool:
        """Whether writing to `output_path` would replace `open_path`."""
        return open_path.with_suffix("") == output_path.with_suffix("")

    def get_text(self, name: str) -> str:
        return self.parameterAsString(self.parameter_values, name, self.context).strip()

    def get_path(self, name: str) -> Path | None:
        text = self.parameterAsFile(self.parameter_values, name, self.context)
        return Path(text).resolve() if text else None

    def get_paths(self, name: str) -> list[Path]:
        files = self.parameterAsFileList(self.parameter_values, name, self.context)
        return [Path(file).resolve() for file in files if file]

    def resolve_output_path(self) -> Path:
        """Return OUTPUT, or an unused path if that would replace a file that the project has open.

        Windows cannot replace an open file, and elsewhere its layer would show stale data.
        """
        from ..layers.layer_files import find_unused_path

        requested_path = Path(
            self.parameterAsFileOutput(self.parameter_values, "OUTPUT", self.context)
        ).resolve()
        if not requested_path.exists() or not any(
            self.would_overwrite(requested_path, open_path) for open_path in self._open_paths
        ):
            return requested_path
        unused_path = find_unused_path(
            requested_path.parent, requested_path.stem, requested_path.suffix
        )
        message = tr("The project has layers of {}, so the output goes to {}.")
        self.feedback.pushWarning(message.format(requested_path, unused_path))
        return unused_path

    def build_options(self, *names: str) -> list[str]:
        """Return ``--some-name=VALUE`` for each parameter SOME_NAME that is set."""
        options = {name.lower().replace("_", "-"): self.get_text(name) for name in names}
        return [f"--{name}={value}" for name, value in options.items() if value]

    def run_engine(self, *arguments: object) -> None:
        from ..client.engine_locator import get_engine_command
        from ..client.engine_process import EngineProcess

        if not get_engine_command():
            raise InputError(
                tr("The engine is not installed, or is out of date. Install it in the dock.")
            )
        feedback, engine, loop = self.feedback, EngineProcess(), QEventLoop()
        errors: list[str] = []
        self._progress_text = ""
        engine.progressed.connect(self._show_progress, Qt.ConnectionType.DirectConnection)
        engine.reported.connect(lambda line: feedback.pushInfo(line))
        engine.warned.connect(lambda line: feedback.pushWarning(line))
        engine.failed.connect(errors.append)
        engine.cancelled.connect(lambda: errors.append(tr("Cancelled.")))
        # Queued, since a start can fail before the loop runs.
        for signal in (engine.succeeded, engine.failed, engine.cancelled):
            signal.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
        feedback.canceled.connect(engine.cancel)
        finished_event = threading.Event()
        _active_runs[finished_event] = feedback
        try:
            engine.start([str(argument) for argument in arguments], Path(tempfile.gettempdir()))
            if feedback.isCanceled():
                engine.cancel()
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        finally:
            feedback.canceled.disconnect(engine.cancel)
            engine.shut_down()
            del _active_runs[finished_event]
            finished_event.set()
        if errors:
            raise InputError(errors[0])

    def _show_progress(self, fraction: float, message: str) -> None:
        self.feedback.setProgress(100 * fraction)
        if message != self._progress_text:
            self._progress_text = message
            self.feedback.setProgressText(message)


def cancel_active_runs() -> None:
    for finished_event, feedback in _active_runs.copy().items():
        feedback.cancel()
        finished_event.wait(_STOP_TIMEOUT_SECONDS)
