"""The layers that the engine writes beside a regional report, with their styles."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFillSymbol,
    QgsPalLayerSettings,
    QgsRuleBasedLabeling,
    QgsRuleBasedRenderer,
    QgsTextBufferSettings,
    QgsVectorLayer,
)

from .. import InputError, tr
from ..layers import styles
from .atlas_items import create_text_format

_LAYERS_VERSION = 1
#: Selects the fields that an atlas page lists.
PRIORITY_VISITS_FILTER = '"district_rank" <= 12'
_OTHER_DISTRICT_FILTER = "coalesce(\"region\" != attribute(@atlas_feature, 'region'), false)"
_VISIT_BOUNDS = (0.05, 0.1, 0.2, 0.4)
_LIGHT_TO_RED = ("#fee5d9", "#fcae91", "#fb6a4a", "#de2d26", "#a50f15")
_OUTLINE_STYLE = {"outline_color": "#333333", "outline_width": "0.3"}
#: A filter expression, a label and fill properties. Empty properties give a hatched fill.
_Rule = tuple[str, str, dict[str, str]]


@dataclass(frozen=True)
class RegionLayers:
    districts: QgsVectorLayer
    borders: QgsVectorLayer
    fields: QgsVectorLayer
    crops: QgsVectorLayer
    #: A projected CRS in meters, with north up.
    map_crs: QgsCoordinateReferenceSystem
    #: Maps the column name of each user-defined health class to its label.
    user_classes: dict[str, str]


def get_layers_path(report_html: Path) -> Path:
    return report_html.with_name(f"{report_html.stem}_layers.gpkg")


def load_layers(report_html: Path) -> RegionLayers:
    path = get_layers_path(report_html)

    def load_layer(name: str, title: str) -> QgsVectorLayer:
        layer_options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        layer = QgsVectorLayer(f"{path}|layername={name}", title, "ogr", layer_options)
        if not layer.isValid():
            text = tr("{} is missing or damaged. Write the regional report again.")
            raise InputError(text.format(path))
        return layer

    metadata = next(load_layer("about", "").getFeatures())
    if metadata["format_version"] > _LAYERS_VERSION:
        raise InputError(tr("{} is from a later PlotSight. Upgrade the plugin.").format(path))
    layers = RegionLayers(
        load_layer("districts", tr("Districts (share of the area to visit)")),
        load_layer("districts", tr("District borders")),
        load_layer("fields", tr("Fields")),
        load_layer("crops", tr("Crops by district")),
        QgsCoordinateReferenceSystem(metadata["map_crs"]),
        json.loads(metadata["own_classes"]),
    )
    _set_rule_renderer(layers.districts, _build_district_rules())
    _set_rule_renderer(layers.borders, _build_border_rules())
    _set_rule_renderer(layers.fields, _build_field_rules())
    _set_labels(layers.borders, "region", "", 9)
    _set_labels(
        layers.fields, "plot_id", f"{PRIORITY_VISITS_FILTER} AND NOT {_OTHER_DISTRICT_FILTER}", 6
    )
    for layer in (layers.districts, layers.borders, layers.crops):
        layer.setDisplayExpression('"region"')
    layers.fields.setDisplayExpression('"plot_id"')
    return layers


def save_styles(report_html: Path) -> None:
    """Store default styles in the GeoPackage. Layers that have it open may fail their next read."""
    layers = load_layers(report_html)
    for layer in (layers.districts, layers.fields):
        if layer.listStylesInDatabase()[0] <= 0:  # QGIS 3.22 would ask before it replaces one
            layer.saveStyleToDatabase("PlotSight", layer.name(), True, "")


def _build_district_rules() -> list[_Rule]:
    lower_bounds, upper_bounds = (0, *_VISIT_BOUNDS), (*_VISIT_BOUNDS, 2)
    rules = [
        (
            f'"share_visit" >= {low} AND "share_visit" < {high}',
            f"{100 * low:.0f}–{min(high, 1):.0%}",
            {"color": color, **_OUTLINE_STYLE},
        )
        for low, high, color in zip(lower_bounds, upper_bounds, _LIGHT_TO_RED)
    ]
    return [*rules[::-1], ('"share_visit" IS NULL', tr("Not assessed"), {})]


def _build_border_rules() -> list[_Rule]:
    """On an atlas page, the other districts get a translucent white fill."""
    return [
        (
            f"NOT {_OTHER_DISTRICT_FILTER}",
            tr("District"),
            {"style": "no", **_OUTLINE_STYLE, "outline_width": "0.5"},
        ),
        (
            _OTHER_DISTRICT_FILTER,
            tr("Its neighbours, in the atlas"),
            {"color": "255,255,255,170", **_OUTLINE_STYLE},
        ),
    ]


def _build_field_rules() -> list[_Rule]:
    states = (
        ("'visit'", tr("Needs a visit"), "#b2182b"),
        ("'weak'", tr("Weak vigour"), "#f0c442"),
        ("'assessed'", tr("No finding"), "#7fcdbb"),
        ("'bare'", tr("Bare"), "#c9b18f"),
        ("'clouded'", tr("Cloud or no data"), "#dcdcdc"),
        ("'too_small', 'unreliable', 'no_health'", tr("Not assessed, other"), "#77709e"),
    )
    # An outline of the same color keeps a small field visible on the map of a large district.
    return [
        (
            f'"state" IN ({names})',
            label,
            {"color": color, "outline_color": color, "outline_width": "0.15"},
        )
        for names, label, color in states
    ]


def _set_labels(
    layer: QgsVectorLayer, field: str, filter_expression: str, font_size: float
) -> None:
    text_buffer = QgsTextBufferSettings()
    text_format = create_text_format(font_size)
    settings = QgsPalLayerSettings()
    text_buffer.setEnabled(True)
    text_buffer.setSize(font_size / 15)
    text_format.setBuffer(text_buffer)
    settings.fieldName = field
    settings.setFormat(text_format)
    root = QgsRuleBasedLabeling.Rule(None)
    root.appendChild(QgsRuleBasedLabeling.Rule(settings, 0, 0, filter_expression))
    layer.setLabeling(QgsRuleBasedLabeling(root))
    layer.setLabelsEnabled(True)


def _set_rule_renderer(layer: QgsVectorLayer, rules: list[_Rule]) -> None:
    root = QgsRuleBasedRenderer.Rule(None)
    for expression, label, properties in rules:
        symbol = (
            QgsFillSymbol.createSimple(properties) if properties else styles.create_hatched_symbol()
        )
        root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, expression, label))
    layer.setRenderer(QgsRuleBasedRenderer(root))
