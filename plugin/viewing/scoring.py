"""Scores lodging from the keyboard. Model predictions are never shown here."""

from __future__ import annotations

import html
from pathlib import Path
from typing import Any

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QPixmap
from qgis.PyQt.QtWidgets import QHBoxLayout, QLabel

from .. import InputError, tr
from ..widgets.controls import create_button, create_combo_box, create_label
from .controls import decode_pixmap, describe_image_kind
from .run_panel import RunPanel
from .score_keys import SCALES, ScoringImageView
from .score_sheet import ScoreSheet

_IMAGE_REQUEST_OPTIONS: dict[str, Any] = {"longest": 560, "margin": 0.2}


class ScoringPanel(RunPanel):
    #: Emitted when a score is saved or removed.
    scored = pyqtSignal()

    def __init__(self, iface: QgisInterface) -> None:
        super().__init__(iface)
        tooltip = tr("Your scale, from upright to flat. It is fixed once a plot has a score.")
        self.scale_combo = create_combo_box(
            {name: name.replace("percent", "0-100%") for name in SCALES}, tooltip
        )
        self.date_combo = create_combo_box(
            {}, tr("The flight to look at. The left and right keys change it.")
        )
        self.image_view = ScoringImageView()
        self.title_label = create_label()
        self.progress_label = create_label()
        self.undo_button = create_button(
            tr("Undo"), tr("Take back the last score or skip (Backspace)."), self._undo_last_action
        )
        self.skip_button = create_button(
            tr("Skip"), tr("Leave this plot without a score (Space)."), self._skip_plot
        )
        keyboard_help = tr(
            "Type the score; higher is worse. Space skips, Backspace undoes, ← → change date."
        )
        top_layout, bottom_layout = QHBoxLayout(), QHBoxLayout()
        for label, combo in ((tr("Scale"), self.scale_combo), (tr("Flight"), self.date_combo)):
            top_layout.addWidget(QLabel(label))
            top_layout.addWidget(combo, 1)
        bottom_layout.addWidget(self.progress_label, 1)
        bottom_layout.addWidget(self.undo_button)
        bottom_layout.addWidget(self.skip_button)
        self.body_layout.addLayout(top_layout)
        self.body_layout.addWidget(self.title_label)
        self.body_layout.addWidget(self.image_view, 1)
        self.body_layout.addLayout(bottom_layout)
        self.body_layout.addWidget(create_label(keyboard_help))

        self.image_view.score_entered.connect(self._score_plot)
        self.image_view.score_rejected.connect(self._show_invalid_score)
        self.image_view.date_step_requested.connect(self._step_date)
        self.image_view.skip_requested.connect(self._skip_plot)
        self.image_view.undo_requested.connect(self._undo_last_action)
        for signal in (
            self.undo_button.clicked,
            self.skip_button.clicked,
            self.scale_combo.activated,
            self.date_combo.activated,
        ):
            signal.connect(self._focus_image_view)
        self.scale_combo.currentIndexChanged.connect(self._apply_scale)
        self.date_combo.currentIndexChanged.connect(self._show_current_plot)
        self.reset_view()

    @property
    def plot_id(self) -> str:
        return self._queue[0] if self._queue else ""

    def get_scores_path(self) -> Path | None:
        """Return the CSV of ``plot_id`` and ``lodging_scored``; None while no plot has a score."""
        sheet = self._open_sheet()
        return sheet.path if sheet and self._read_scores() else None

    def get_scale(self) -> str:
        """Return the value for ``plotsight train lodging --scale``."""
        self._open_sheet()
        return self.scale_combo.currentData()

    def reset_view(self) -> None:
        self._sheet: ScoreSheet | None = None
        self._queue: list[str] = []
        self._skipped_ids: list[str] = []
        #: The undo stack of (plot id, score); the score is empty for a skipped plot.
        self._history: list[tuple[str, str]] = []
        self.date_combo.clear()
        self.title_label.clear()
        self.progress_label.clear()
        self.undo_button.setEnabled(False)
        self.image_view.show_image(QPixmap())

    def show_overview(self, overview: dict[str, Any]) -> None:
        if not overview["standing"]:
            self.show_status(tr("Scoring needs imagery from before harvest."))
            self.body.setEnabled(False)
            return
        for date in overview["standing"]:
            self.date_combo.addItem(date, date)
        self.date_combo.setCurrentIndex(self.date_combo.count() - 1)
        self._focus_image_view()
        sheet = self._open_sheet()
        self._advance_queue()
        if sheet and (
            moved_ids := sorted(set(sheet.moved_plot_ids) & set(self._read_scores() or ()))
        ):
            message = tr("These plots have moved since you scored them: {}. Check them in {}.")
            self.show_status(message.format(", ".join(moved_ids), sheet.path))

    def _open_sheet(self) -> ScoreSheet | None:
        if (
            self.run_directory
            and self.run_record["flights"]
            and (self._sheet is None or not self._sheet.path)
        ):
            try:
                self._sheet = ScoreSheet(self.run_directory, self.run_record)
            except (InputError, OSError) as error:
                self.show_status(str(error))
                return None
            if self._sheet.scale in SCALES:
                self.scale_combo.setCurrentIndex(self.scale_combo.findData(self._sheet.scale))
        return self._sheet

    def _read_scores(self) -> dict[str, str] | None:
        try:
            return self._sheet.read_scores() if self._sheet else None
        except (InputError, OSError) as error:
            self.show_status(str(error))
            return None

    def _advance_queue(self) -> None:
        scores = self._read_scores()
        if scores is None or self._sheet is None or self.overview is None:
            self.overview = None  # so that showing the panel tries again
            return
        self.scale_combo.setEnabled(not scores)
        self.undo_button.setEnabled(bool(self._history))
        self.progress_label.setText(
            tr("{} of {} scored").format(len(scores), len(self.overview["ids"]))
        )
        self.progress_label.setToolTip(f"<p>{html.escape(str(self._sheet.path or ''))}</p>")
        self._queue = [plot_id for plot_id in self._queue if plot_id not in scores]
        self.worker.cancel_requests()
        self._show_current_plot()
        if not self._queue:
            self.send_request(
                "suggest", self._handle_suggestions, scored=list(scores), skipped=self._skipped_ids
            )

    def _handle_suggestions(self, plot_ids: list[str]) -> None:
        self._queue = plot_ids
        self._show_current_plot()
        if not plot_ids:
            self.image_view.show_image(QPixmap(), tr("No plot is left to score."))

    def _show_current_plot(self) -> None:
        self.image_view.show_image(QPixmap())
        self.title_label.setText(tr("Plot {}").format(self.plot_id) if self.plot_id else " ")
        if self.plot_id and (date := self.date_combo.currentData()):
            self.send_request(
                "picture",
                self._show_image,
                plot_id=self.plot_id,
                date=date,
                **_IMAGE_REQUEST_OPTIONS,
            )

    def _show_image(self, response: dict[str, Any]) -> None:
        pixmap = decode_pixmap(response)
        self.image_view.show_image(pixmap, tr("This flight missed the plot.") * pixmap.isNull())
        if kind := describe_image_kind(response):
            self.title_label.setText(f"{tr('Plot {}').format(self.plot_id)} ({kind})")

    def _score_plot(self, score: str) -> None:
        # Ignore a score that is typed before the plot's image is shown.
        if not self.image_view.pixmap.isNull() and self._save_score(self.plot_id, score):
            self._complete_current_plot(score)

    def _skip_plot(self) -> None:
        if self._queue:
            self._skipped_ids.append(self.plot_id)
            self._complete_current_plot("")

    def _complete_current_plot(self, score: str) -> None:
        self._history.append((self._queue.pop(0), score))
        self._advance_queue()

    def _undo_last_action(self) -> None:
        if not self._history:
            return
        plot_id, score = self._history[-1]
        if score and not self._save_score(plot_id, ""):
            return
        self._history.pop()
        self._skipped_ids = [other_id for other_id in self._skipped_ids if other_id != plot_id]
        self._queue = [plot_id, *(other_id for other_id in self._queue if other_id != plot_id)]
        self._advance_queue()

    def _save_score(self, plot_id: str, score: str) -> bool:
        scale = self.scale_combo.currentData()
        if (sheet := self._open_sheet()) is None:
            return False
        if scale != self.scale_combo.currentData() and sheet.read_scores():
            return False  # another window has scored these plots on the scale now selected
        try:
            sheet.write_score(plot_id, score, scale)
        except (InputError, OSError) as error:
            self.show_status(str(error))
            return False
        self.show_status("")
        self.scored.emit()
        return True

    def _show_invalid_score(self, digits: str) -> None:
        self.show_status(
            tr("{} is not on the scale {}.").format(digits, self.scale_combo.currentText())
        )

    def _step_date(self, step: int) -> None:
        if 0 <= self.date_combo.currentIndex() + step < self.date_combo.count():
            self.date_combo.setCurrentIndex(self.date_combo.currentIndex() + step)

    def _apply_scale(self) -> None:
        self.image_view.allowed_scores = SCALES[self.scale_combo.currentData()]

    def _focus_image_view(self) -> None:
        self.image_view.setFocus()
