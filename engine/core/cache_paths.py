"""The cache's location, and the source digests that invalidate its entries."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs


def get_cache_directory() -> Path:
    return Path(
        os.environ.get("PLOTSIGHT_CACHE") or platformdirs.user_cache_dir("plotsight", False)
    )


def hash_sources(containing: bytes = b"") -> str:
    """Hash the engine's modules, subpackages included, whose source has `containing` in it."""
    sources = (path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
    return hashlib.sha256(b"".join(text for text in sources if containing in text)).hexdigest()


def _get_numba_cache_directory() -> str:
    """The directory is named by a digest of all sources that use Numba.

    Numba invalidates a function only by its own source file, though it also compiles in functions
    from other files.
    """
    return str(get_cache_directory() / "numba" / hash_sources(containing=b"numba")[:12])


def configure_numba_cache() -> None:
    """Set NUMBA_CACHE_DIR for this process and its children. Call it before importing Numba."""
    os.environ.setdefault("NUMBA_CACHE_DIR", _get_numba_cache_directory())


@contextmanager
def use_numba_cache() -> Iterator[None]:
    """Like `configure_numba_cache`, but only for the modules that are imported in the block."""
    import numba

    config: Any = numba.config
    previous_directory = config.CACHE_DIR
    config.CACHE_DIR = previous_directory or _get_numba_cache_directory()
    try:
        yield
    finally:
        config.CACHE_DIR = previous_directory
