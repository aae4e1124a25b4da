"""Converts failures of the file system to `OutputError`."""

from collections.abc import Iterator
from contextlib import contextmanager

from .cache_paths import get_cache_directory
from .errors import OutputError


@contextmanager
def convert_file_system_errors(default_path: object) -> Iterator[None]:
    """Raise `OutputError` for a failed write. It names `default_path` if the cause has no path."""
    try:
        yield
    except OSError as error:
        raise OutputError(
            "file_system_error",
            "{path}: {reason}. Check that the output directory and the cache are writable and "
            "have free space, and that no other program has their files open.",
            path=error.filename or default_path,
            reason=error.strerror or error,
        ) from error
    except RuntimeError as error:
        if not str(error).startswith("cannot cache function"):  # Numba has no class for it
            raise
        raise OutputError(
            "compiler_cache_not_writable",
            "{path}: the cache directory is not writable. Set PLOTSIGHT_CACHE to a writable "
            "directory.",
            path=get_cache_directory(),
        ) from error
