"""Reads imagery, runs ONNX models and writes results.

The public API is the names in ``__init__.pyi``; see docs/python-api.md. Each is imported on first
use. The subpackages are internal.
"""

import os
from pathlib import Path

import lazy_loader

# ONNX Runtime sends telemetry to Microsoft unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

RESOURCES_DIRECTORY = Path(__file__).parent.parent / "resources"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
