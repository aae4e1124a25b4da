"""Renders a report's self-contained HTML page, and writes it with its sidecar files."""

import datetime
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2

from ... import RESOURCES_DIRECTORY
from ...core import OutputError
from ...io import move_files_with_rollback, open_staging_directory
from .tables import format_number

#: The page's last line is a manifest of its sidecar files and their hashes. A later report replaces
#: only those files.
_MANIFEST_TEMPLATE = "\n<!-- PlotSight report, format 1: {} -->\n"
_MANIFEST_PATTERN = re.compile(rb"<!-- PlotSight report, format 1: (\{.*\}) -->\s*$")
#: Only these files are checked for edits, since QGIS modifies a GeoPackage just by opening it.
_USER_EDITABLE_SUFFIXES = (".xlsx", ".csv")


def render_template(template_name: str, **context: Any) -> str:
    """Render a template of resources/templates, with HTML autoescaping."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES_DIRECTORY / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = format_number
    return environment.get_template(template_name).render(
        version=version("plotsight"), today=datetime.date.today(), **context
    )


@contextmanager
def stage_report_files(
    output_path: Path, sidecar_suffixes: Iterable[str], input_paths: Iterable[Path] = ()
) -> Iterator[Path]:
    """Yield a staging path for the page, and move the report into place if the block succeeds.

    Args:
        output_path: The final path of the page.
        sidecar_suffixes: The suffixes of the files beside it, as `get_sidecar_path` takes them. The
            block need not write all of them.
        input_paths: Files that the report reads, and must not overwrite.
    """
    sidecar_paths = {suffix: get_sidecar_path(output_path, suffix) for suffix in sidecar_suffixes}
    _check_replaceable(output_path, sidecar_paths, {path.resolve() for path in input_paths})
    with open_staging_directory(output_path.parent) as staging_directory:
        (new_directory := staging_directory / "new").mkdir()
        yield (page_path := new_directory / output_path.name)
        sidecar_hashes = {
            suffix: _hash_file(staged_path)
            for suffix in sidecar_paths
            if (staged_path := get_sidecar_path(page_path, suffix)).exists()
        }
        with page_path.open("a", encoding="utf-8") as file:
            file.write(_MANIFEST_TEMPLATE.format(json.dumps(sidecar_hashes)))
        backup_moves = [
            (path, staging_directory / path.name)
            for path in (output_path, *sidecar_paths.values())
            if path.exists()
        ]
        move_files_with_rollback(
            [
                *backup_moves,
                *(
                    (get_sidecar_path(page_path, suffix), sidecar_paths[suffix])
                    for suffix in sidecar_hashes
                ),
                (page_path, output_path),
            ]
        )


def get_sidecar_path(page_path: Path, suffix: str) -> Path:
    """Return `page_path` with `suffix`, such as "_crops.csv", in place of its extension."""
    return page_path.with_name(page_path.stem + suffix)


def _check_replaceable(
    output_path: Path, sidecar_paths: dict[str, Path], input_paths: set[Path]
) -> None:
    """Raise `OutputError` unless each existing file is an unedited part of an earlier report."""
    manifest_match = (
        _MANIFEST_PATTERN.search(output_path.read_bytes()[-2000:])
        if output_path.is_file()
        else None
    )
    stored_hashes = json.loads(manifest_match[1]) if manifest_match else {}
    for suffix, path in {"": output_path, **sidecar_paths}.items():
        if not path.exists():
            continue
        if path.resolve() in input_paths:
            raise OutputError(
                "report_overwrites_input",
                "{path}: is an input of this report, and would be overwritten. Choose another "
                "name for the report.",
                path=path,
            )
        if not manifest_match or (suffix and suffix not in stored_hashes):
            raise OutputError(
                "report_overwrites_other_file",
                "{path}: is not from an earlier report, and would be overwritten. Move it, or "
                "choose another name for the report.",
                path=path,
            )
        if suffix.endswith(_USER_EDITABLE_SUFFIXES) and stored_hashes[suffix] != _hash_file(path):
            raise OutputError(
                "report_overwrites_edited_file",
                "{path}: was changed after the last report, and would be overwritten. Move it, or "
                "choose another name for the report.",
                path=path,
            )


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]
