"""Uniquely named directories among the user's files."""

from __future__ import annotations

import secrets
from pathlib import Path


def create_unique_directory(parent: Path, prefix: str) -> Path:
    """Create a directory that inherits the permissions of `parent`.

    `tempfile.mkdtemp` sets an owner-only ACL on Windows, which files keep after a rename.
    """
    directory = parent / f"{prefix}{secrets.token_hex(4)}"
    directory.mkdir()
    return directory
