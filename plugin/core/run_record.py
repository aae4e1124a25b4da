"""Reads ``run.json``, the record that the engine writes into each results directory."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

RUN_FILE_NAME = "run.json"
_MAX_FORMAT_VERSION = 1


def has_run_record(run_directory: Path) -> bool:
    return (run_directory / RUN_FILE_NAME).is_file()


def read_run(run_directory: Path) -> dict[str, Any]:
    """Raises OSError if the file cannot be read, and ValueError if it is not JSON."""
    return json.loads((run_directory / RUN_FILE_NAME).read_text(encoding="utf-8"))


def has_supported_format(run: dict[str, Any]) -> bool:
    return run["format_version"] <= _MAX_FORMAT_VERSION


def list_flights_with_maps(run: dict[str, Any]) -> list[dict[str, Any]]:
    """Return the flights that have maps, whose file names are `health_class` and `health_index`."""
    return [flight for flight in run.get("flights", []) if "health_class" in flight]
