"""Layer styles. All color ramps are readable with the common kinds of color blindness."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsColorRampShader,
    QgsExpression,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRuleBasedRenderer,
    QgsSimpleFillSymbolLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from .. import tr
from ..core.declarations import translate_class_label

_YELLOW_TO_GREEN = ("#ffffcc", "#c2e699", "#78c679", "#31a354", "#005a32")
_BROWN_TO_TEAL = ("#8c510a", "#d8b365", "#f5f5f5", "#5ab4ac", "#01665e")
_YELLOW_TO_BROWN = ("#ffffd4", "#fec44f", "#ec7014", "#662506")
_YIELD_BOUNDS = (-1.25, -0.4, 0.4, 1.25)
_VIGOUR_BOUNDS = (0.85, 0.95, 1.05, 1.15)


def style_yield(layer: QgsVectorLayer) -> None:
    labels = [
        tr("Far below the mean (under −1.25 SD)"),
        tr("Below (−1.25 to −0.4 SD)"),
        tr("Near the mean (±0.4 SD)"),
        tr("Above (0.4 to 1.25 SD)"),
        tr("Far above (over 1.25 SD)"),
    ]
    _set_class_renderer(
        layer, "yield_index", _YIELD_BOUNDS, labels, _BROWN_TO_TEAL, highest_first=True
    )


def style_lodging(layer: QgsVectorLayer) -> None:
    labels = [
        tr("1  Upright (mean lean under 15°)"),
        tr("3  Slight (15° to 37.5°)"),
        tr("5  Moderate (37.5° to 52.5°)"),
        tr("7  Severe (over 52.5°)"),
    ]
    _set_class_renderer(
        layer, "lodging_grade", (2, 4, 6), labels, _YELLOW_TO_BROWN, highest_first=False
    )


def style_predicted_yield(layer: QgsVectorLayer) -> None:
    """Five classes of equal width between the 2nd and 98th percentiles; the outer two are open."""
    values = sorted(_get_field_values(layer, "yield_pred"))
    if not values or values[0] == values[-1]:
        rules = [
            (_YELLOW_TO_GREEN[2], '"yield_pred" IS NOT NULL', f"{value:g}") for value in values[:1]
        ]
        _set_rule_renderer(layer, "yield_pred", rules)
        return
    low, high = values[len(values) // 50], values[-1 - len(values) // 50]
    step = ((high - low) or (values[-1] - values[0])) / len(_YELLOW_TO_GREEN)
    digits = -math.floor(math.log10(step / 2))
    bounds = [round(low, digits) + round(step, digits) * number for number in range(1, 5)]
    texts = [f"{bound:.{max(digits, 0)}f}" for bound in bounds]
    labels = [
        tr("Under {}").format(texts[0]),
        *(f"{lower} – {upper}" for lower, upper in zip(texts, texts[1:])),
        tr("{} or more").format(texts[-1]),
    ]
    limits = [float(text) for text in texts]
    _set_class_renderer(layer, "yield_pred", limits, labels, _YELLOW_TO_GREEN, highest_first=True)


def style_grades(layer: QgsVectorLayer, grades: list[int]) -> None:
    ramp = _create_color_ramp(_YELLOW_TO_BROWN)
    rules = [
        (ramp.color(index / (len(grades) - 1)).name(), f'"lodging_grade" = {grade:d}', str(grade))
        for index, grade in enumerate(grades)
    ]
    _set_rule_renderer(layer, "lodging_grade", rules)


def style_plot_health(layer: QgsVectorLayer) -> None:
    """The classes span only the layer's range, since the plots of a trial differ little."""
    values = _get_field_values(layer, "health_index") or [0, 1]
    low, high = math.floor(100 * min(values)), math.ceil(100 * max(values))
    step = max(2, math.ceil((high - low) / len(_YELLOW_TO_GREEN)))
    low = min(low, 100 - step * len(_YELLOW_TO_GREEN))
    edges = [(low + step * number) / 100 for number in range(len(_YELLOW_TO_GREEN) + 1)]
    labels = [f"{lower:.2f} – {upper:.2f}" for lower, upper in zip(edges, edges[1:])]
    _set_class_renderer(
        layer, "health_index", edges[1:-1], labels, _YELLOW_TO_GREEN, highest_first=True
    )


def style_vigour(layer: QgsVectorLayer) -> None:
    labels = [
        tr("Under 85% of the median plot"),
        tr("85 to 95%"),
        tr("95 to 105%"),
        tr("105 to 115%"),
        tr("Over 115%"),
    ]
    _set_class_renderer(
        layer, "relative_vigour", _VIGOUR_BOUNDS, labels, _BROWN_TO_TEAL, highest_first=True
    )


def style_user_classes(layer: QgsVectorLayer, classes: list[dict[str, Any]]) -> None:
    rules = [
        (
            item["colour"],
            f'"health_pred" = {QgsExpression.quotedString(item["label"])}',
            item["label"],
        )
        for item in classes
    ]
    _set_rule_renderer(layer, "health_pred", rules)


def style_outlines(layer: QgsVectorLayer) -> None:
    """Outlines, with each plot's id once the map is close enough for it to fit."""
    layer.renderer().setSymbol(_create_fill_symbol("#000000", "no"))
    _set_labels(layer, "plot_id")


def _set_labels(layer: QgsVectorLayer, field: str) -> None:
    text_buffer = QgsTextBufferSettings()
    text_format = QgsTextFormat()
    labels = QgsPalLayerSettings()
    text_buffer.setEnabled(True)
    text_buffer.setSize(0.6)
    text_format.setSize(8)
    text_format.setBuffer(text_buffer)
    labels.fieldName, labels.fitInPolygonOnly = field, True
    labels.setFormat(text_format)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


def create_hatched_symbol() -> QgsFillSymbol:
    """The symbol for a missing value: hatching on white, so that no other layer shows through."""
    symbol = _create_fill_symbol("#808080", "b_diagonal")
    symbol.insertSymbolLayer(0, QgsSimpleFillSymbolLayer.create({"color": "#ffffff"}))
    return symbol


def style_input_outlines(layer: QgsVectorLayer, label_field: str = "") -> None:
    """Draw unfilled outlines, so that their alignment with the imagery is visible."""
    outline = {"style": "no", "outline_color": "#ffd500", "outline_width": "0.3"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(outline)))
    if label_field:
        _set_labels(layer, label_field)


def style_health_classes(layer: QgsRasterLayer, legend: list[dict[str, Any]]) -> None:
    classes = [
        QgsPalettedRasterRenderer.Class(
            item["value"], QColor(item["colour"]), translate_class_label(item["label"])
        )
        for item in legend
    ]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))


def style_health_index(layer: QgsRasterLayer) -> None:
    ramp_shader = QgsColorRampShader(0, 1, _create_color_ramp(_YELLOW_TO_GREEN))
    ramp_shader.setLabelPrecision(2)
    ramp_shader.classifyColorRamp(len(_YELLOW_TO_GREEN), -1)
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(ramp_shader)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(1)
    layer.setRenderer(renderer)


def _get_field_values(layer: QgsVectorLayer, field: str) -> list[float]:
    request = QgsFeatureRequest().setFilterExpression(f'"{field}" IS NOT NULL')
    request.setFlags(QgsFeatureRequest.Flag.NoGeometry).setSubsetOfAttributes(
        [field], layer.fields()
    )
    return [feature[field] for feature in layer.getFeatures(request)]


def _create_color_ramp(colors: Sequence[str]) -> QgsGradientColorRamp:
    last_index = len(colors) - 1
    stops = [
        QgsGradientStop(index / last_index, QColor(colors[index])) for index in range(1, last_index)
    ]
    return QgsGradientColorRamp(QColor(colors[0]), QColor(colors[-1]), False, stops)


def _create_fill_symbol(color: str, pattern: str = "solid") -> QgsFillSymbol:
    return QgsFillSymbol.createSimple(
        {"color": color, "style": pattern, "outline_color": "#404040", "outline_width": "0.15"}
    )


def _set_class_renderer(
    layer: QgsVectorLayer,
    field: str,
    bounds: Sequence[float],
    labels: Sequence[str],
    colors: Sequence[str],
    highest_first: bool,
) -> None:
    limits = [-1e9, *bounds, 1e9]
    rules = [
        (color, f'"{field}" >= {low} AND "{field}" < {high}', label)
        for low, high, label, color in zip(limits, limits[1:], labels, colors)
    ]
    _set_rule_renderer(layer, field, rules[::-1] if highest_first else rules)


def _set_rule_renderer(
    layer: QgsVectorLayer, field: str, rules: list[tuple[str, str, str]]
) -> None:
    """Each rule is a color, a filter and a label. A hatched rule for NULL is appended."""
    root = QgsRuleBasedRenderer.Rule(None)
    for color, expression, label in rules:
        root.appendChild(
            QgsRuleBasedRenderer.Rule(_create_fill_symbol(color), 0, 0, expression, label)
        )
    null_filter, label = f'"{field}" IS NULL', tr("Not known (see flags)")
    root.appendChild(QgsRuleBasedRenderer.Rule(create_hatched_symbol(), 0, 0, null_filter, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))
