"""Small controls that the dock's pages share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget, QgsScrollArea
from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)


def create_button(text: str, tooltip: str, on_click: Callable[[], object]) -> QPushButton:
    button = QPushButton(text)
    button.setToolTip(tooltip)
    button.setAutoDefault(False)
    button.clicked.connect(lambda: on_click())
    return button


def create_icon_button(icon_name: str, tooltip: str, on_click: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIcon(QgsApplication.getThemeIcon(icon_name))
    button.setToolTip(tooltip)
    button.setAccessibleName(tooltip)
    button.clicked.connect(lambda: on_click())
    return button


def make_combo_compact(combo: QComboBox, tooltip: str) -> QComboBox:
    """Set the tooltip, and keep long item texts from widening the dock."""
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(6)
    combo.setToolTip(tooltip)
    return combo


def create_combo_box(options: dict[Any, str], tooltip: str) -> QComboBox:
    combo = make_combo_compact(QComboBox(), tooltip)
    for value, label in options.items():
        combo.addItem(label, value)
    return combo


def select_combo_value(combo: QComboBox, value: object) -> None:
    combo.setCurrentIndex(max(combo.findData(value), 0))


def create_label(text: str = "") -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setMinimumWidth(1)  # a long file name cannot be wrapped
    return label


def create_file_widget(file_filter: str, placeholder: str, tooltip: str) -> QgsFileWidget:
    file_widget = QgsFileWidget()
    file_widget.setFilter(file_filter)
    file_widget.lineEdit().setPlaceholderText(placeholder)
    file_widget.setToolTip(tooltip)
    return file_widget


def create_row(*widgets: QWidget) -> QWidget:
    container = QWidget()
    layout = QHBoxLayout(container)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return container


def create_section(
    title: str, content: QLayout | QWidget, is_expanded: bool
) -> QgsCollapsibleGroupBoxBasic:
    group = QgsCollapsibleGroupBoxBasic(title)
    if isinstance(content, QLayout):
        # Expanding a group box shows all its direct children, so hideable widgets are nested.
        container = QWidget()
        container.setLayout(content)
        content = container
    content.layout().setContentsMargins(0, 0, 0, 0)
    layout = QVBoxLayout(group)
    layout.setContentsMargins(6, 6, 6, 6)
    layout.addWidget(content)
    group.setCollapsed(not is_expanded)
    return group


def set_row_visible(form: QFormLayout, widget: QWidget, is_visible: bool) -> None:
    widget.setVisible(is_visible)
    form.labelForField(widget).setVisible(is_visible)


def create_scroll_area(page: QWidget) -> QgsScrollArea:
    page.layout().setContentsMargins(6, 6, 6, 6)
    scroll_area = QgsScrollArea()
    scroll_area.setWidgetResizable(True)
    scroll_area.setFrameShape(QFrame.Shape.NoFrame)
    scroll_area.setWidget(page)
    return scroll_area


def make_tabs_compact(tabs: QTabWidget) -> None:
    """Reduce the tabs' padding, and set a minimum width at which all titles are visible."""
    tabs.tabBar().setStyleSheet("QTabBar::tab { padding: 4px 7px }")
    tabs.setMinimumWidth(tabs.tabBar().sizeHint().width())


class ColumnComboBox(QComboBox):
    """Selects a column name or None. The selection is kept while the columns are loading."""

    def __init__(self, tooltip: str) -> None:
        super().__init__()
        make_combo_compact(self, tooltip)
        self._column_names: list[str] = []
        self.addItem("")

    def get_value(self) -> str | None:
        return self.currentText() or None

    def set_value(self, name: str | None) -> None:
        was_blocked = self.blockSignals(True)
        self.clear()
        self.addItems(list(dict.fromkeys(["", *self._column_names, name or ""])))
        self.setCurrentText(name or "")
        self.blockSignals(was_blocked)

    def set_columns(self, names: Iterable[str]) -> None:
        self._column_names = list(names)
        self.set_value(self.get_value())

    def select_default_column(self, default_names: Iterable[str]) -> None:
        """Keep the selection if it is a column, else select the first match in `default_names`."""
        columns = {_normalize_column_name(name): name for name in self._column_names}
        candidates = map(_normalize_column_name, [self.currentText(), *default_names])
        self.set_value(next((columns[name] for name in candidates if name in columns), None))


def _normalize_column_name(name: str) -> str:
    return name.replace("_", "").replace(" ", "").casefold()


def open_in_browser(path: Path) -> None:
    """Open `path` with the default application; a directory opens in the file manager."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
