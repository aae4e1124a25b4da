"""The engine's messages in the user's language, from their codes and parameters."""

from __future__ import annotations

import math
from pathlib import PurePath
from typing import Any

from qgis.PyQt.QtCore import QCoreApplication

#: The translation context in which release/translations.py stores each template under its code.
_CONTEXT = "Engine"


class EngineMessage(str):
    """Display text that remembers the file that it is about."""

    path = ""


def translate_message(record: dict[str, Any]) -> EngineMessage:
    """Format a record of `message`, `code` and `parameters`; without a translation, in English."""
    english, code = record["message"], record.get("code") or ""
    parameters = {
        name: translate_message(value) if isinstance(value, dict) else value
        for name, value in record.get("parameters", {}).items()
    }
    template = QCoreApplication.translate(_CONTEXT, code)
    # JSON has null in place of NaN.
    values = {name: math.nan if value is None else value for name, value in parameters.items()}
    try:
        message = EngineMessage(english if template == code else template.format_map(values))
    except (KeyError, ValueError):  # a stored warning whose template has changed since
        message = EngineMessage(english)
    paths = (getattr(value, "path", value) for value in parameters.values())
    message.path = max((path for path in paths if _is_subject(path, english)), key=len, default="")
    return message


def translate_run_warnings(run: dict[str, Any]) -> list[EngineMessage]:
    """The warnings in a ``run.json``. Those of release 0.2.0 are English text without a code."""
    records = run.get("warning_details") or [{"message": text} for text in run["warnings"]]
    return [translate_message(record) for record in records]


def strip_directory_prefix(message: str) -> str:
    """Name the message's file without its directory, for narrow widgets."""
    path = getattr(message, "path", "")
    return message.replace(path, PurePath(path).name, 1)


def strip_path(message: str) -> str:
    """Omit the message's file, so that the same fault in several files reads the same."""
    return message.replace(getattr(message, "path", ""), "", 1).lstrip(":： ")  # noqa: RUF001


def _is_subject(value: object, english: str) -> bool:
    return isinstance(value, str) and PurePath(value).is_absolute() and english.startswith(value)
