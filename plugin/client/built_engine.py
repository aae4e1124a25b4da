"""The install record of the engine that the plugin built, and the digest of its sources."""

from __future__ import annotations

import hashlib
import json
import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QStandardPaths

from .. import ROOT

ENGINE_DIRECTORY_SETTING = "plotsight/engine_folder"
_RECORD_FILE_NAME, _RECORD_FORMAT_VERSION = "plotsight-engine.json", 1
_SOURCE_FILES = "__init__.py", "__main__.py", "plot_ids.py", "pyproject.toml", "constraints.txt"
_SOURCE_DIRECTORIES = "engine", "training", "resources"


class InstallRecord(NamedTuple):
    environment_directory: Path
    #: The result of `compute_source_digest` at installation.
    source_digest: str
    has_training_packages: bool

    def is_current(self) -> bool:
        return (
            self.source_digest == compute_source_digest()
            and get_python_path(self.environment_directory).is_file()
        )


def get_engine_directory() -> Path:
    """Return the directory that holds the engine's environments.

    The default is outside QGIS's profile, which roams on Windows and whose long path breaks some
    packages.
    """
    data_directory = QStandardPaths.writableLocation(
        QStandardPaths.StandardLocation.GenericDataLocation
    )
    return Path(
        QgsSettings().value(ENGINE_DIRECTORY_SETTING) or Path(data_directory) / "plotsight"
    ).expanduser()


def get_python_path(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def read_record(directory: Path) -> InstallRecord | None:
    try:
        record = json.loads((directory / _RECORD_FILE_NAME).read_text(encoding="utf-8"))
        if record["format"] != _RECORD_FORMAT_VERSION:
            return None
        return InstallRecord(
            directory / record["environment"], record["source"], record["training"]
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write_record(install_record: InstallRecord) -> None:
    """Activate a complete environment by atomically replacing the install record."""
    record = {
        "format": _RECORD_FORMAT_VERSION,
        "environment": install_record.environment_directory.name,
        "source": install_record.source_digest,
        "training": install_record.has_training_packages,
    }
    temporary_path = install_record.environment_directory / _RECORD_FILE_NAME
    temporary_path.write_text(json.dumps(record, indent=2), encoding="utf-8")
    temporary_path.replace(install_record.environment_directory.parent / _RECORD_FILE_NAME)


def list_source_files() -> list[Path]:
    nested_paths = (path for name in _SOURCE_DIRECTORIES for path in (ROOT / name).rglob("*.*"))
    files = [path for path in nested_paths if path.is_file() and "__pycache__" not in path.parts]
    return sorted([*files, *(ROOT / name for name in _SOURCE_FILES)])


@cache
def compute_source_digest() -> str:
    digest = hashlib.sha256()
    for path in list_source_files():
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()
