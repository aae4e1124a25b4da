"""The widget that shows the plot being scored, and handles the scoring keys."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QEvent, QRect, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QPainter, QPen, QPixmap
from qgis.PyQt.QtWidgets import QSizePolicy, QWidget

from .. import tr

#: Maps each ``--scale`` of ``plotsight train lodging`` to its allowed scores.
SCALES = {
    "1-5": range(1, 6),
    "0-5": range(6),
    "0-3": range(4),
    "1-9": range(1, 10),
    "0-9": range(10),
    "0-10": range(11),
    "1/3/5/7": range(1, 8, 2),
    "percent": range(101),
}
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROW_KEY_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ScoringImageView(QWidget):
    score_entered = pyqtSignal(str)
    score_rejected = pyqtSignal(str)
    skip_requested = pyqtSignal()
    undo_requested = pyqtSignal()
    date_step_requested = pyqtSignal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(200)
        self.setToolTip(tr("Click here, then type the score of the outlined plot."))
        self.allowed_scores = SCALES["1-5"]
        self.pixmap = QPixmap()
        self._text = self._typed_digits = ""

    def sizeHint(self) -> QSize:  # noqa: N802 (Qt's name)
        return QSize(200, 320)

    def show_image(self, pixmap: QPixmap, text: str = "") -> None:
        self.pixmap, self._text, self._typed_digits = pixmap, text, ""
        self.update()

    def event(self, event: Any) -> bool:
        # QGIS has shortcuts of its own on plain keys, and Ctrl+Z would undo an edit on the map.
        if event.type() == QEvent.Type.ShortcutOverride and self._is_handled_key(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: Any) -> None:  # noqa: N802 (Qt's name)
        key = event.key()
        if not self._is_handled_key(event):
            event.ignore()
        elif key in _ARROW_KEY_STEPS:
            self.date_step_requested.emit(_ARROW_KEY_STEPS[key])
        elif event.isAutoRepeat():  # auto-repeat would score plots before they are seen
            return
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Z):
            self._handle_backspace()
        elif key == Qt.Key.Key_Space:
            self.skip_requested.emit()
        else:
            self._enter_digit("" if key in _ENTER_KEYS else str(int(event.text())))
        self.update()

    def paintEvent(self, _: object) -> None:  # noqa: N802 (Qt's name)
        painter, area = QPainter(self), self.rect()
        painter.fillRect(area, Qt.GlobalColor.darkGray)
        if not self.pixmap.isNull():
            size = self.pixmap.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
            target_rect = QRect(area.topLeft(), size)
            target_rect.moveCenter(area.center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(target_rect, self.pixmap)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self._text)
        input_hint = tr("{}, then Enter").format(self._typed_digits) if self._typed_digits else ""
        hint = input_hint if self.hasFocus() else tr("Click here to score")
        if hint and not self.pixmap.isNull():
            hint_rect = area.adjusted(0, area.height() - 2 * self.fontMetrics().height(), 0, 0)
            painter.fillRect(hint_rect, Qt.GlobalColor.black)
            painter.drawText(hint_rect, Qt.AlignmentFlag.AlignCenter, hint)
        if self.hasFocus():
            painter.setPen(QPen(self.palette().highlight(), 4))
            painter.drawRect(area)
        painter.end()

    def _is_handled_key(self, event: Any) -> bool:
        unmodified_keys = (*_ENTER_KEYS, *_ARROW_KEY_STEPS, Qt.Key.Key_Space, Qt.Key.Key_Backspace)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return event.key() == Qt.Key.Key_Z
        return event.key() in unmodified_keys or event.text().isdecimal()

    def _handle_backspace(self) -> None:
        if self._typed_digits:
            self._typed_digits = self._typed_digits[:-1]
        else:
            self.undo_requested.emit()

    def _enter_digit(self, digit: str) -> None:
        """Append `digit`; empty means Enter, which every score needs on a scale above 9."""
        digits, self._typed_digits = self._typed_digits + digit, ""
        if not digits:
            return
        if int(digits) not in self.allowed_scores:
            self.score_rejected.emit(digits)
        elif digit and self.allowed_scores[-1] > 9:
            self._typed_digits = digits
        else:
            self.score_entered.emit(str(int(digits)))
