"""The base class of the panels that show a finished run."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QVBoxLayout, QWidget

from .. import tr
from ..client.viewing_worker import WorkerClient
from ..core.run_record import read_run
from ..widgets.controls import create_label


class RunPanel(QWidget):
    """Requests the run's overview from the worker only once the panel is visible."""

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        self.iface = iface
        self.run_directory: Path | None = None
        self.run_record: dict[str, Any] = {}
        self.overview: dict[str, Any] | None = None
        self.worker = WorkerClient(self)
        self.status_label = create_label(tr("Run a study first."))
        self.worker.failed.connect(self.show_status)
        self.body = QWidget()
        self.body.setEnabled(False)
        self.body_layout = QVBoxLayout(self.body)
        self.body_layout.setContentsMargins(0, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.status_label)
        layout.addWidget(self.body, 1)

    def set_results(self, run_directory: Path | None) -> None:
        self.worker.cancel_requests()
        self.run_directory, self.run_record, self.overview = None, {}, None
        self.show_status(tr("Run a study first."))
        if run_directory is not None:
            try:
                self.run_record = read_run(Path(run_directory))
                self.run_directory = Path(run_directory).resolve()
            except (OSError, ValueError):
                self.show_status(
                    tr("{}: holds no results. Run the study again.").format(run_directory)
                )
        self.body.setEnabled(self.run_directory is not None)
        self.reset_view()
        if self.isVisible():
            self.request_overview()

    def showEvent(self, _: object) -> None:  # noqa: N802 (Qt's name)
        self.request_overview()

    def request_overview(self) -> None:
        if self.run_directory is not None and self.overview is None:
            self.show_status(tr("Opening the results…"))
            self.send_request("overview", self._handle_overview)

    def send_request(
        self, request_type: str, on_response: Any, topic: str = "", **parameters: Any
    ) -> None:
        self.worker.send_request(
            request_type, on_response, topic, folder=str(self.run_directory), **parameters
        )

    def show_status(self, text: str) -> None:
        self.status_label.setText(text)
        self.status_label.setHidden(not text)

    def shut_down(self) -> None:
        self.run_directory = None
        self.worker.shut_down()

    def reset_view(self) -> None:
        """Clear the state of the previous run. Subclasses override this."""

    def show_overview(self, overview: dict[str, Any]) -> None:
        """Show the overview that the worker returned. Subclasses override this."""

    def _handle_overview(self, overview: dict[str, Any]) -> None:
        self.overview = overview
        self.show_status("")
        self.show_overview(overview)
