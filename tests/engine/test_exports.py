"""The engine packages' lazy exports."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from plotsight import engine

ENGINE_DIRECTORY = Path(engine.__file__).parent
PACKAGES = sorted(path.parent.name for path in ENGINE_DIRECTORY.glob("*/__init__.py"))


def test_engine_packages_import_each_other_through_exports():
    violations = [
        f"{path}:{node.lineno}"
        for path in ENGINE_DIRECTORY.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        # The import is relative to engine/, and names a module inside a package.
        and node.level == len(path.relative_to(ENGINE_DIRECTORY).parts)
        and "." in (node.module or "")
    ]
    assert violations == []


@pytest.mark.parametrize(
    ("modules", "unexpected_libraries"),
    [
        ([f"engine.{name}" for name in PACKAGES], {"numpy", "pandas"}),
        (["engine.pipeline.job"], {"matplotlib", "jinja2", "mixedlm", "xlsxwriter"}),
        (
            ["training.trainers.health", "training.datasets.mixture", "training.models.fusion"],
            {"geopandas", "onnxruntime", "pydantic", "pyproj", "rasterio"},
        ),
    ],
)
def test_an_import_loads_only_the_libraries_that_it_needs(modules, unexpected_libraries):
    imports = ", ".join(f"plotsight.{name}" for name in modules)
    code = f"import sys, {imports}; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-P", "-c", code], text=True)
    assert not unexpected_libraries & set(output.split())
