"""Staging directories, from which finished files are renamed to their destination."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STAGING_PREFIX = ".plotsight-"


def create_staging_directory(parent: Path, prefix: str = STAGING_PREFIX) -> Path:
    """Create a uniquely named directory that inherits the permissions of `parent`.

    `tempfile.mkdtemp` sets an owner-only ACL on Windows, which files keep after a rename.
    """
    directory = parent / f"{prefix}{secrets.token_hex(4)}"
    directory.mkdir(parents=True)
    return directory


@contextmanager
def open_staging_directory(parent: Path, prefix: str = STAGING_PREFIX) -> Iterator[Path]:
    """Yield a new directory in `parent`, and delete it with its contents on exit."""
    directory = create_staging_directory(parent, prefix)
    try:
        yield directory
    finally:
        shutil.rmtree(directory, ignore_errors=True)


@contextmanager
def stage_file(destination: Path) -> Iterator[Path]:
    """Yield a path whose file atomically replaces `destination` if the block succeeds."""
    with open_staging_directory(destination.parent) as directory:
        yield (staged_path := directory / destination.name)
        staged_path.replace(destination)
