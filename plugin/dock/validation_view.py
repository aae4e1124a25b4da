"""Shows the held-out validation of a newly fitted model."""

from __future__ import annotations

import html
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QGroupBox, QLabel, QPushButton, QVBoxLayout

from ..widgets.controls import create_button, create_row, open_in_browser


class ValidationView(QGroupBox):
    def __init__(self) -> None:
        super().__init__()
        self.setTitle(self.tr("Validation"))
        self.report_path = Path()
        self.summary_label = QLabel()
        self.summary_label.setTextFormat(Qt.TextFormat.RichText)
        self.summary_label.setWordWrap(True)
        self.summary_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.report_button = create_button(
            self.tr("See the charts"),
            self.tr("Open the whole validation in the browser."),
            lambda: open_in_browser(self.report_path),
        )
        self.apply_button = QPushButton(self.tr("Apply the model"))
        self.apply_button.setToolTip(self.tr("Run again with this model, and keep using it."))
        layout = QVBoxLayout(self)
        layout.addWidget(self.summary_label)
        layout.addWidget(create_row(self.report_button, self.apply_button))
        self.hide()

    def show_validation(
        self, title: str, model_path: Path, reports: list[str], warnings: list[str]
    ) -> None:
        self.report_path = model_path.with_suffix(".html")
        parts = [f"<b>{html.escape(title)}</b>"]
        for line in "\n".join(reports).splitlines():
            if "  " in line:  # a line of a table
                parts.append(f"<pre style='margin: 0; font-size: small'>{html.escape(line)}</pre>")
            elif self.report_path.name not in line:
                parts.append(f"<p style='margin: 3px 0'>{html.escape(line)}</p>")
        for warning in warnings:
            text = html.escape(warning).replace("_", "_\u200b")  # long file names may break there
            parts.append(f"<p style='margin: 3px 0; color: #b35c00'>{text}</p>")
        self.summary_label.setText("".join(parts))
        self.report_button.setVisible(self.report_path.is_file())
        self.show()
