"""Translated labels of the traits, flags, maps and health classes that resources/ declares.

release/translations.py extracts these labels. An undeclared name, such as a column of the user's
trait table or a flag of a later release, is returned unchanged.
"""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any

from .. import RESOURCES_DIRECTORY, tr


@cache
def _load_resource(file_name: str) -> Any:
    return json.loads((RESOURCES_DIRECTORY / file_name).read_bytes())


def _get_declarations(section: str) -> dict[str, dict[str, Any]]:
    return _load_resource("declarations.json")[section]


def get_trait_label(name: str) -> str:
    """Return the label of the column `name`, followed by its unit if it has one."""
    if trait := _get_declarations("traits").get(name):
        label, unit = tr(trait["label"]), trait["unit"]
        return label if unit in (None, "1") else f"{label} ({unit})"
    stem, _, statistic = name.rpartition("_")
    for family in _get_declarations("trait_families").values():
        template = family["labels"].get(statistic)
        if template and re.fullmatch("|".join(family["stems"]), stem):
            return tr(template).format(stem.upper())
    return name


def get_flag_label(name: str) -> str:
    flag = _get_declarations("flags").get(name)
    return tr(flag["label"]) if flag else name


def get_map_labels() -> dict[str, str]:
    """Return each map's label by its key in a flight's entry of run.json."""
    return {name: tr(fields["label"]) for name, fields in _get_declarations("maps").items()}


def translate_class_label(label: str) -> str:
    """Translate a built-in health class's label; a user's class keeps its own."""
    is_built_in = any(item["label"] == label for item in _load_resource("health_classes.json"))
    return tr(label) if is_built_in else label
