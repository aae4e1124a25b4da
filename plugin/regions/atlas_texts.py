"""QGIS expressions for the text of an atlas page. A missing value is shown as a dash."""

from __future__ import annotations

from qgis.core import QgsVectorLayer

from .. import tr
from .atlas_items import TableColumn


def build_statistic_rows(
    districts: QgsVectorLayer, user_classes: dict[str, str]
) -> list[tuple[str, str]]:
    """Return a label and an expression for each statistic that any district has a value for."""
    rows = [
        ("field", tr("Fields")),
        ("observed", tr("Observed")),
        ("assessed", tr("Assessed")),
        ("not_assessed", tr("Not assessed")),
        ("healthy", tr("Healthy")),
        ("mild", tr("Mild disease")),
        ("severe", tr("Severe disease")),
        ("nutrient", tr("Nutrient deficiency")),
        ("ripening", tr("Ripening")),
        ("unknown", tr("Yellow or brown, cause unknown")),
        *user_classes.items(),
        ("vigour_weak", tr("Weak vigour")),
        ("vigour_poor", tr("Poor vigour")),
        ("lodged", tr("Lodged")),
        ("graded_lodged", tr("Graded as lodged")),
        ("visit", tr("To visit")),
    ]
    statistic_rows = []
    for name, label in rows:
        if _has_values(districts, f"{name}_ha"):
            value = f"{_build_amount_expression(f'{name}_ha')} || ' ha'"
            if f"share_{name}" in districts.fields().names():
                value += (
                    f" || coalesce('  (' || {_build_percent_expression(f'share_{name}')} || ')', "
                    "'')"
                )
            statistic_rows.append((label, _coalesce_to_dash(value)))
    return [
        *statistic_rows,
        (tr("Fields to visit"), _coalesce_to_dash('"visit_fields" || \' / \' || "fields"')),
    ]


def build_crop_columns(crops: QgsVectorLayer) -> list[TableColumn]:
    columns = [
        ("crop", tr("Crop"), '"crop"', 3),
        ("field_ha", tr("ha"), _build_amount_expression("field_ha"), 1.3),
        ("share_assessed", tr("Assessed"), _build_percent_expression("share_assessed"), 1.7),
        ("health_index", tr("Health"), 'format_number("health_index", 2)', 1.3),
        ("health_change", tr("Change"), 'format_number("health_change", 2)', 1.4),
        (
            "yield_mean",
            tr("Yield"),
            f"{_build_amount_expression('yield_mean')} || ' ' || \"yield_unit\"",
            2,
        ),
        (
            "production",
            tr("Production"),
            f"{_build_amount_expression('production')} || ' ' || \"production_unit\"",
            2.2,
        ),
    ]
    return [
        (heading, _coalesce_to_dash(value), width)
        for field, heading, value, width in columns
        if _has_values(crops, field)
    ]


def build_visit_columns() -> list[TableColumn]:
    return [
        (tr("Field"), "plot_id", 1.3),
        (tr("Study"), "study", 1.6),
        (tr("Crop"), "crop", 1.5),
        (tr("ha"), _build_amount_expression("ha"), 1.3),
        (tr("Reasons"), "reasons", 6.8),
    ]


def _has_values(layer: QgsVectorLayer, field: str) -> bool:
    return next(layer.getFeatures(f'"{field}" IS NOT NULL'), None) is not None


def _build_amount_expression(field: str) -> str:
    """Format `field` with about three significant digits, for areas from a plot to a province."""
    # The factor gives 99.95 and above, which round to 100, the same decimals as 100.
    decimals = f'if("{field}" > 0, clamp(0, 2 - floor(log10("{field}" / 0.9995)), 5), 0)'
    return f'format_number("{field}", {decimals})'


def _build_percent_expression(field: str) -> str:
    return f"format_number(100 * \"{field}\", 1) || '%'"


def _coalesce_to_dash(expression: str) -> str:
    return f"coalesce({expression}, '–')"
