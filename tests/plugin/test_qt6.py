"""Static check for names that this QGIS lacks or that QGIS 4 removes, in all code paths."""

import ast
import importlib
from pathlib import Path

import pytest

PLUGIN_DIRECTORY = Path(__file__).parents[2] / "plugin"


def resolve_qgis_imports(tree):
    return {
        name.asname or name.name: getattr(importlib.import_module(node.module), name.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("qgis.")
        for name in node.names
        if name.name != "sip"
    }


def iter_violations(source):
    tree = ast.parse(source)
    names = resolve_qgis_imports(tree)
    for node in ast.walk(tree):
        root_name, *attributes = (
            ast.unparse(node).split(".") if isinstance(node, ast.Attribute) else [""]
        )
        if root_name not in names or not all(map(str.isidentifier, attributes)):
            continue
        owner = names[root_name]
        for name in attributes[:-1]:
            owner = getattr(owner, name, None)
        if not hasattr(owner, attributes[-1]):
            yield f"{ast.unparse(node)} is missing"
            continue
        value_type = type(getattr(owner, attributes[-1]))
        is_enum = type(value_type).__name__ in ("enumtype", "EnumMeta", "EnumType")
        # qgis.PyQt keeps QVariant's types under their short names.
        if is_enum and len(attributes) == 1 and root_name != "QVariant":
            yield f"{ast.unparse(node)} is unscoped"


@pytest.mark.parametrize("path", sorted(PLUGIN_DIRECTORY.rglob("*.py")), ids=lambda path: path.name)
def test_names_exist_and_enums_are_scoped(path):
    assert list(iter_violations(path.read_text(encoding="utf-8"))) == []


def test_unscoped_and_missing_names_are_detected():
    source = "from qgis.core import Qgis\nfrom qgis.PyQt.QtCore import Qt\n"
    source += "Qt.AlignLeft, Qgis.Warning, Qgis.Newer, Qt.AlignmentFlag.AlignLeft"
    expected = ["Qt.AlignLeft is unscoped", "Qgis.Warning is unscoped", "Qgis.Newer is missing"]
    assert list(iter_violations(source)) == expected
