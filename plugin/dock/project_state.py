"""Stores the dock's state in the QGIS project."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from qgis.core import QgsProject

from .. import InputError, tr
from ..core.study_files import make_relative_path, transform_paths

_PROJECT_ENTRY, _FORMAT_VERSION = ("plotsight", "dock"), 1


def write_state(state: dict[str, Any]) -> None:
    project = QgsProject.instance()
    stored_state = {"format_version": _FORMAT_VERSION, "folder": project.absolutePath()} | state
    project.writeEntry(*_PROJECT_ENTRY, json.dumps(stored_state))


def read_state() -> dict[str, Any]:
    """Read the state, and update the paths of the files that moved with the project."""
    project = QgsProject.instance()
    stored_state = json.loads(project.readEntry(*_PROJECT_ENTRY)[0] or "{}")
    if stored_state.get("format_version", _FORMAT_VERSION) > _FORMAT_VERSION:
        raise InputError(tr("This project's study is from a later PlotSight. Upgrade to see it."))
    if not stored_state.get("folder"):
        return stored_state

    def relocate_path(path: str) -> str:
        relocated_path = Path(
            project.absolutePath(), make_relative_path(path, Path(stored_state["folder"]))
        )
        return str(relocated_path.resolve()) if relocated_path.exists() else path

    return transform_paths(stored_state, relocate_path)
