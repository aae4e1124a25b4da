"""Replaces a run's result files as one transaction, and protects other files in the directory."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ..core import OutputError
from .staging import STAGING_PREFIX, create_staging_directory

RUN_FILE = "run.json"
_LOCK_FILE = "running"
_RESULT_FILE_PATTERN = re.compile(
    r"plots\.(gpkg|csv)|traits\.csv|run\.json|health_(class|index)_[\d-]{10}\.tif"
)
#: Sidecar files, which GDAL and SQLite would apply to a new file of the same name.
_SIDECAR_SUFFIXES = (".aux.xml", ".ovr", "-wal", "-shm")


@contextmanager
def stage_output_files(
    output_directory: Path, names: Iterable[str], inputs: Iterable[Path]
) -> Iterator[Path]:
    """Yield a staging directory, whose files replace the previous results if the block succeeds.

    Args:
        output_directory: The destination. It is created if necessary.
        names: The names of the files that will be written, to check for conflicts in advance.
        inputs: Resolved paths that must not be overwritten.
    """
    for staging_directory in output_directory.glob(f"{STAGING_PREFIX}*"):
        _recover_interrupted_run(staging_directory)
    previous_names = _list_previous_results(output_directory)
    input_paths = set(inputs)
    for name in sorted({RUN_FILE, *names, *previous_names}):
        path = output_directory / name
        if path.exists() and path.resolve() in input_paths:
            raise OutputError(
                "output_overwrites_input",
                "{path}: is an input of this study, and would be overwritten. Choose another "
                "output folder.",
                path=path,
            )
        if path.exists() and name not in previous_names:
            raise OutputError(
                "output_overwrites_unrelated_file",
                "{path}: is not from an earlier run, and would be overwritten. Choose another "
                "output folder.",
                path=path,
            )
    staging_directory = create_staging_directory(output_directory)
    try:
        with FileLock(staging_directory / _LOCK_FILE):
            (new_directory := staging_directory / "new").mkdir()
            yield new_directory
            (staging_directory / "plan").write_text(
                "\n".join(path.name for path in new_directory.iterdir())
            )
            (staging_directory / "earlier").mkdir()
            old_paths = [
                output_directory / (name + suffix)
                for name in previous_names
                for suffix in ("", *_SIDECAR_SUFFIXES)
            ]
            # Readers open run.json first, so it is removed first and written last.
            old_paths.sort(key=lambda path: path.name != RUN_FILE)
            new_paths = sorted(new_directory.iterdir(), key=lambda path: path.name == RUN_FILE)
            moves = [
                (path, staging_directory / "earlier" / path.name)
                for path in old_paths
                if path.exists()
            ]
            move_files_with_rollback(
                moves + [(path, output_directory / path.name) for path in new_paths]
            )
    finally:
        if not any(staging_directory.glob("earlier/*")) or not any(staging_directory.glob("new/*")):
            shutil.rmtree(staging_directory, ignore_errors=True)


def _recover_interrupted_run(staging_directory: Path) -> None:
    """Delete a killed run's staging directory. If it was moving files, restore the old results."""
    if not any((staging_directory / name).exists() for name in (_LOCK_FILE, "earlier")):
        return
    try:
        with FileLock(staging_directory / _LOCK_FILE, blocking=False):
            if (staging_directory / "earlier").exists() and any(staging_directory.glob("new/*")):
                for name in filter(
                    _RESULT_FILE_PATTERN.fullmatch, (staging_directory / "plan").read_text().split()
                ):
                    if not (staging_directory / "new" / name).exists():
                        (staging_directory.parent / name).replace(staging_directory / "new" / name)
                for path in staging_directory.glob("earlier/*"):
                    path.replace(staging_directory.parent / path.name)
    except Timeout:
        raise OutputError(
            "output_directory_locked",
            "{path}: another run is writing to this folder. Wait for it, or choose another output "
            "folder.",
            path=staging_directory.parent,
        ) from None
    shutil.rmtree(staging_directory, ignore_errors=True)


def move_files_with_rollback(moves: list[tuple[Path, Path]]) -> None:
    """Rename each (source, target) pair in order. On any failure, undo the completed moves."""
    completed_moves = []
    try:
        for source, target in moves:
            source.replace(target)
            completed_moves.append((source, target))
    except BaseException:
        for source, target in reversed(completed_moves):
            target.replace(source)
        raise


def read_run_record(directory: Path) -> dict[str, Any]:
    """Parse ``run.json`` of any format version. `Results` also checks the version."""
    return json.loads((directory / RUN_FILE).read_bytes())


def _list_previous_results(output_directory: Path) -> list[str]:
    try:
        run_record = read_run_record(output_directory)
        return [name for name in run_record["files"] if _RESULT_FILE_PATTERN.fullmatch(name)]
    except OSError, ValueError, KeyError, TypeError:
        return []
