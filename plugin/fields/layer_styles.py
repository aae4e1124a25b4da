"""Styles for new plot layers, zones and scouting points."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsSymbol,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from .. import tr
from ..layers import styles
from ..viewing.controls import HIGHLIGHT_COLOR


def get_zone_level_styles() -> dict[str, tuple[str, str]]:
    """Return each level's label and color. Unassessed levels have no color, and are hatched."""
    return {
        "highest": (tr("Strongest"), "#01665e"),
        "high": (tr("Stronger"), "#35978f"),
        "medium": (tr("Middle"), "#f6e8c3"),
        "low": (tr("Weaker"), "#bf812d"),
        "lowest": (tr("Weakest"), "#8c510a"),
        "uniform": (tr("Even field"), "#c7eae5"),
        "bare": (tr("No green crop"), ""),
        "too_small": (tr("Too small"), ""),
        "not_seen": (tr("Not seen"), ""),
    }


def style_boundaries(layer: QgsVectorLayer) -> None:
    layer.setDisplayExpression('"plot_id"')
    styles.style_input_outlines(layer, "plot_id")
    _save_sidecar_style(layer)


def style_zones(layer: QgsVectorLayer) -> None:
    symbols, hatch_patterns = {}, iter(("horizontal", "dense6", "b_diagonal"))
    for level, (label, color) in get_zone_level_styles().items():
        fill = {"color": color or "#808080", "style": "solid" if color else next(hatch_patterns)}
        outline = {"outline_color": "#404040", "outline_width": "0.15"}
        symbols[level] = label, QgsFillSymbol.createSimple({**fill, **outline})
    _set_categorized_renderer(layer, "level", symbols)
    _save_sidecar_style(layer)


def style_points(layer: QgsVectorLayer) -> None:
    styles.style_input_outlines(layer, "point")
    labels = layer.labeling().settings()
    labels.fitInPolygonOnly, labels.dist = False, 2
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    purposes = {
        "weak": (tr("Weak patch"), {"name": "circle", "color": HIGHLIGHT_COLOR}),
        "reference": (tr("Good crop, to compare"), {"name": "square", "color": "white"}),
    }
    symbols = {
        purpose: (label, QgsMarkerSymbol.createSimple({**properties, "size": "3.2"}))
        for purpose, (label, properties) in purposes.items()
    }
    _set_categorized_renderer(layer, "purpose", symbols)
    _save_sidecar_style(layer)


def _set_categorized_renderer(
    layer: QgsVectorLayer, field: str, symbols: dict[str, tuple[str, QgsSymbol]]
) -> None:
    present_values = layer.uniqueValues(layer.fields().indexOf(field))
    categories = [
        QgsRendererCategory(value, symbol, label)
        for value, (label, symbol) in symbols.items()
        if value in present_values
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))


def _save_sidecar_style(layer: QgsVectorLayer) -> None:
    """Save a .qml sidecar. The engine would read an embedded style table as a second layer."""
    layer.saveNamedStyle(str(Path(layer.source().partition("|")[0]).with_suffix(".qml")))
