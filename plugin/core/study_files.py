"""Writes a study's configuration as a JSON file."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QIODevice, QSaveFile


def drop_empty_values(config: Any) -> Any:
    """Return a copy of `config` without the keys whose value is None, {} or [], recursively."""
    if isinstance(config, dict):
        cleaned = {key: drop_empty_values(value) for key, value in config.items()}
        return {key: value for key, value in cleaned.items() if value not in (None, {}, [])}
    return [drop_empty_values(item) for item in config] if isinstance(config, list) else config


def transform_paths(config: Any, transform: Callable[[str], str]) -> Any:
    """Return a copy of `config` with `transform` applied to each "path", except under "where"."""
    if isinstance(config, list):
        return [transform_paths(item, transform) for item in config]
    if not isinstance(config, dict):
        return config
    transformed = {
        key: value if key == "where" else transform_paths(value, transform)
        for key, value in config.items()
    }
    if path := config.get("path"):
        transformed["path"] = (
            list(map(transform, path)) if isinstance(path, list) else transform(path)
        )
    return transformed


def make_relative_path(path: str, directory: Path) -> str:
    """Return `path` relative to `directory` if the two are likely to be moved together.

    That is the case under `directory` or its two nearest ancestors, the root excepted. Any other
    path is returned absolute.
    """
    absolute_path, directory = Path(path).expanduser().resolve(), directory.resolve()
    is_near = any(
        parent in absolute_path.parents for parent in [directory, *directory.parents][:-1][:3]
    )
    return Path(os.path.relpath(absolute_path, directory) if is_near else absolute_path).as_posix()


def write_study(config: dict[str, Any], output_path: Path) -> None:
    relative_config = transform_paths(
        drop_empty_values(config), lambda path: make_relative_path(path, output_path.parent)
    )
    text = json.dumps(relative_config, indent=2, ensure_ascii=False)
    save_file = QSaveFile(str(output_path))
    if save_file.open(QIODevice.OpenModeFlag.WriteOnly):
        save_file.write(f"{text}\n".encode())
    if not save_file.commit():
        raise OSError(0, save_file.errorString(), str(output_path))
