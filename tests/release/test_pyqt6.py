"""Checks the plugin's use of Qt against the stubs of PyQt6, on which QGIS 4 is built."""

import ast
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

PLUGIN_DIRECTORY = Path(__file__).parents[2] / "plugin"
MODULES = "QtCore", "QtGui", "QtWidgets", "QtNetwork", "QtSvg", "QtXml", "QtPrintSupport"
#: qgis.PyQt offers these as Qt 5 did.
KEPT_BY_QGIS = {"QAction", "QActionGroup", "QShortcut", "QVariant"}


def index_declarations(body):
    """Return the declarations in a module or class `body` by name."""
    return {
        getattr(node, "name", None) or ast.unparse(node).split()[0].rstrip(":"): node
        for node in body
    }


@cache
def read_declarations(binding, module=None):
    if module is None:
        return {
            name: node
            for module_name in MODULES
            for name, node in read_declarations(binding, module_name).items()
        }
    directory = Path(find_spec(binding).origin).parent
    return index_declarations(ast.parse((directory / f"{module}.pyi").read_text()).body)


@cache
def get_members(binding, node):
    if not isinstance(node, ast.ClassDef):
        return {}
    bases = (
        read_declarations(binding).get(ast.unparse(base).rpartition(".")[2]) for base in node.bases
    )
    inherited = {
        name: member for base in bases for name, member in get_members(binding, base).items()
    }
    return inherited | index_declarations(node.body)


def exists_in_qt6(root_name, *attributes):
    node = read_declarations("PyQt6").get(root_name)
    for name in attributes:
        node = get_members("PyQt6", node).get(name)
    return node is not None


@cache
def find_removed_methods(*classes):
    qt6_members = {
        name for node in read_declarations("PyQt6").values() for name in get_members("PyQt6", node)
    }
    return {
        name
        for class_name in classes
        for name in get_members("PyQt5", read_declarations("PyQt5").get(class_name))
    } - qt6_members


def iter_violations(source):
    nodes, imported = list(ast.walk(ast.parse(source))), []
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("qgis.PyQt.Qt"):
            names = [name.name for name in node.names if name.name not in KEPT_BY_QGIS]
            available = read_declarations("PyQt6", node.module.rpartition(".")[2])
            yield from (name for name in names if name not in available)
            imported += names
    for node in nodes:
        parts = ast.unparse(node).split(".") if isinstance(node, ast.Attribute) else [""]
        if parts[0] in imported and all(map(str.isidentifier, parts)):
            yield from [] if exists_in_qt6(*parts) else [".".join(parts)]
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            yield from {node.func.attr} & find_removed_methods("QDialog", *imported)


@pytest.mark.parametrize("path", sorted(PLUGIN_DIRECTORY.rglob("*.py")), ids=lambda path: path.name)
def test_plugin_uses_no_api_removed_in_qt6(path):
    assert list(iter_violations(path.read_text(encoding="utf-8"))) == []


def test_removed_names_are_detected():
    source = "from qgis.PyQt.QtCore import QRegExp, Qt\n"
    source += "Qt.AlignLeft, Qt.AlignmentFlag.AlignLeft, dialog.exec_(), dialog.exec()"
    assert list(iter_violations(source)) == ["QRegExp", "Qt.AlignLeft", "exec_"]
