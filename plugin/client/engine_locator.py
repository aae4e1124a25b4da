"""Locates the engine: the configured executable, else the installed engine, else a search."""

from __future__ import annotations

import configparser
import os
import shutil
from importlib.metadata import distributions
from pathlib import Path

from qgis.core import QgsSettings

from .. import ROOT
from .built_engine import InstallRecord, get_engine_directory, get_python_path, read_record
from .environment import build_engine_environment
from .launch import build_command

__all__ = [
    "build_engine_environment",
    "get_engine_command",
    "has_training_packages",
    "set_configured_executable",
]

_EXECUTABLE_SETTING = "plotsight/engine"


def get_engine_command() -> list[str]:
    """Return the executable and its leading arguments; empty without a compatible engine."""
    install_record = get_install_record()
    if install_record:
        return (
            build_environment_command(install_record.environment_directory)
            if install_record.is_current()
            else []
        )
    executable = find_external_executable()
    is_compatible = Path(executable).is_file() and get_external_engine_version() in (
        None,
        get_plugin_version(),
    )
    return [executable] if is_compatible else []


def has_training_packages() -> bool:
    if not get_engine_command():
        return False
    install_record = get_install_record()
    if install_record:
        return install_record.has_training_packages
    # If the packages cannot be listed, as for a wrapper script, the engine reports missing ones.
    return (
        get_external_engine_version() is None
        or _get_external_package_version("skl2onnx") is not None
    )


def set_configured_executable(executable: str) -> None:
    """Set the path of an external ``plotsight`` executable; an empty string clears it."""
    QgsSettings().setValue(_EXECUTABLE_SETTING, executable)


def get_configured_executable() -> str:
    return QgsSettings().value(_EXECUTABLE_SETTING) or ""


def get_install_record() -> InstallRecord | None:
    return None if get_configured_executable() else read_record(get_engine_directory())


def find_external_executable() -> str:
    """Return the configured executable, else the one in the checkout's .venv, else one on PATH."""
    directories = [str(ROOT / ".venv" / name) for name in ("bin", "Scripts")]
    search_path = os.pathsep.join([*directories, os.environ.get("PATH", "")])
    return get_configured_executable() or shutil.which("plotsight", path=search_path) or ""


def build_environment_command(environment: Path) -> list[str]:
    return build_command(get_python_path(environment))


def get_external_engine_version() -> str | None:
    return _get_external_package_version("plotsight")


def get_plugin_version() -> str:
    metadata = configparser.ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]


def _get_external_package_version(name: str) -> str | None:
    """Read a package's version from the external engine's environment, without starting it."""
    prefix = Path(find_external_executable()).resolve().parent.parent
    directories = [*prefix.glob("lib/python3*/site-packages"), prefix / "Lib" / "site-packages"]
    packages = distributions(name=name, path=[str(directory) for directory in directories])
    return next((package.version for package in packages), None)
