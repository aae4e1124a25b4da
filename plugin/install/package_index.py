"""The package mirror that the user has configured. uv does not read pip's settings itself."""

from __future__ import annotations

import configparser
import os
from pathlib import Path

from .. import tr
from .process_runner import InstallError


def get_mirror_url() -> str | None:
    url = os.environ.get("UV_DEFAULT_INDEX") or os.environ.get("PIP_INDEX_URL")
    if url:
        return url
    config = configparser.RawConfigParser()
    config.optionxform = lambda key: key.lower().replace(("_"), "-")  # type: ignore[assignment, method-assign]
    try:
        config.read(_list_pip_config_paths())
    except (configparser.Error, UnicodeError) as error:
        raise InstallError(tr("pip's configuration cannot be read: {}").format(error)) from error
    urls = (config.get(section, "index-url", fallback=None) for section in ("install", "global"))
    return next(filter(None, urls), None)


def _list_pip_config_paths() -> list[Path]:
    """In ascending precedence: the system's, the user's, then PIP_CONFIG_FILE."""
    explicit_path, home = os.environ.get("PIP_CONFIG_FILE"), Path.home()
    if explicit_path == os.devnull:
        return []
    if os.name == "nt":
        roots = os.environ.get("PROGRAMDATA"), home, os.environ.get("APPDATA")
        paths = [Path(root, "pip/pip.ini") for root in roots if root]
    else:
        system_roots = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
        paths = [
            *(Path(root, "pip/pip.conf") for root in system_roots),
            Path("/etc/pip.conf"),
            Path("/Library/Application Support/pip/pip.conf"),
            home / ".pip/pip.conf",
            Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "pip/pip.conf"),
            home / "Library/Application Support/pip/pip.conf",
        ]
    return [*paths, Path(explicit_path)] if explicit_path else paths
