"""Formats one plot's results as text that says whether each is measured or predicted."""

from __future__ import annotations

import math
from typing import Any

from .. import tr
from ..core.declarations import get_flag_label

#: The first column that the engine adds; the user's columns precede it.
_FIRST_RESULT_COLUMN = "health_index"


def describe_plot(plot: dict[str, Any], run: dict[str, Any]) -> list[tuple[str, str]]:
    """Return (title, text) rows for the worker's response about a plot."""
    row, models = plot["columns"], run["models"]
    lines = [
        (tr("Genotype"), plot["genotype"]),
        (tr("Yield"), _format_yield(row, plot["rank"], models.get("yield")) or tr("Not known")),
        (tr("Lodging"), _format_lodging(row, models.get("lodging")) or tr("Not known")),
        (tr("Health"), _format_health(row) or tr("Not known")),
        (tr("Flags"), "\n".join(map(get_flag_label, filter(None, row["flags"].split(";"))))),
    ]
    names = list(row)
    user_columns = names[1 : names.index(_FIRST_RESULT_COLUMN)]
    notes = "; ".join(f"{name} {row[name]}" for name in user_columns if row[name])
    return [(title, text) for title, text in [*lines, (tr("Notes"), notes)] if text]


def _format_yield(row: dict[str, str], rank: list[int] | None, model: dict[str, Any] | None) -> str:
    lines = []
    if row["yield_pred"] and model:
        value, low, high = (
            float(row[f"yield_{suffix}"] or "nan") for suffix in ("pred", "low", "high")
        )
        # Show no more digits than the width of the prediction interval supports.
        spread = (high - low if high > low else abs(value) / 10) or 1
        digits = max(0, 1 - math.floor(math.log10(spread / 2)))
        text = f"{value:.{digits}f} {model['card']['target']['unit'] or ''}".strip()
        lines.append(tr("{}, predicted").format(text))
        if high >= low:
            bounds = f"{low:.{digits}f}", f"{high:.{digits}f}"
            lines.append(tr("90% interval: {} to {}").format(*bounds))
    if rank:
        index = f"{float(row['yield_index']):+.2f}"
        lines.append(tr("Index {}, rank {} of {}").format(index, *rank))
    return "\n".join(lines)


def _format_lodging(row: dict[str, str], model: dict[str, Any] | None) -> str:
    grade = row["lodging_grade"]
    if not grade:
        return ""
    if model is None:
        grade_labels = {
            "1": tr("upright"),
            "3": tr("slight"),
            "5": tr("moderate"),
            "7": tr("severe"),
        }
        return tr("Grade {} ({}), from heights").format(grade, grade_labels[grade])
    text = tr("Grade {} on your scale {}, predicted").format(
        grade, model["card"]["target"]["scale"]
    )
    if row["lodging_confidence"]:
        probability = f"{float(row['lodging_confidence']):.0%}"
        text += "\n" + tr("{} chance that you would agree").format(probability)
    return text


def _format_health(row: dict[str, str]) -> str:
    lines = []
    if row.get("health_pred"):
        lines.append(tr("{}, predicted").format(row["health_pred"]))
    if row["health_index"]:
        index = f"{float(row['health_index']):.2f}"
        lines.append(tr("Index {} on {}").format(index, row["health_date"]))
    if row["relative_vigour"]:
        lines.append(tr("{} of the median plot").format(f"{float(row['relative_vigour']):.0%}"))
    return "\n".join(lines)
