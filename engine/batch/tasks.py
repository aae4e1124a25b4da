"""Finds the studies of a batch, and assigns an output directory to each."""

import uuid
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import count
from pathlib import Path

from ..core import StudyError
from ..inference import select_models
from ..io import read_run_record

_STUDY_PATTERNS = ("*.toml", "study.json")
_MAX_NAME_COMPONENTS = 3


@dataclass(frozen=True)
class BatchTask:
    """One study to run. It holds only JSON values, since it is sent to other processes."""

    study_path: str
    output_directory: str
    model_paths: list[str]
    device: str
    #: Run the study even if its results are up to date.
    force_rerun: bool
    batch_id: str
    #: The version of PlotSight that the worker must have.
    version: str


def plan_tasks(
    paths: Sequence[Path],
    output_directory: Path,
    model_paths: Sequence[Path],
    device: str,
    force_rerun: bool,
) -> list[BatchTask]:
    """Return one task per study, each with its own subdirectory of `output_directory`.

    Args:
        paths: Study files, or directories to search recursively for them.
        force_rerun: Also run the studies whose results are up to date.
    """
    select_models(model_paths)  # fail early: an invalid model would fail every study
    study_paths = list(
        dict.fromkeys(study.resolve() for path in paths for study in _find_study_files(path))
    )
    common_fields = (
        [str(path.resolve()) for path in model_paths],
        device,
        force_rerun,
        uuid.uuid4().hex,
    )
    return [
        BatchTask(str(study), str(output_directory / name), *common_fields, version("plotsight"))
        for study, name in zip(
            study_paths, assign_output_directory_names(study_paths, output_directory), strict=True
        )
    ]


def _find_study_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    study_paths = [file for pattern in _STUDY_PATTERNS for file in path.rglob(pattern)]
    # Hidden files include the AppleDouble files (._*) that macOS leaves on shared disks.
    study_paths = [
        file
        for file in study_paths
        if not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not study_paths:
        raise StudyError(
            "no_study_files",
            "{path}: contains no .toml file and no study.json. Name the study files.",
            path=path,
        )
    return sorted(study_paths)


def assign_output_directory_names(study_paths: list[Path], output_directory: Path) -> list[str]:
    """A study keeps its existing subdirectory. Any other gets its shortest unique name."""
    study_by_name = {
        entry.name: _read_study_path(entry) for entry in sorted(output_directory.glob("*"))
    }
    name_by_study = {study_path: name for name, study_path in study_by_name.items() if study_path}
    used_names = {
        name.casefold()
        for name, study_path in study_by_name.items()
        if study_path or (output_directory / name).is_file()
    }
    candidates_by_study = {study: _list_candidate_names(study) for study in study_paths}
    candidate_counts = Counter(
        name.casefold() for names in candidates_by_study.values() for name in names
    )
    names = []
    for study, candidates in candidates_by_study.items():
        unique_names = (
            name
            for name in candidates
            if candidate_counts[name.casefold()] == 1 and name.casefold() not in used_names
        )
        numbered_names = (
            name
            for number in count(1)
            if (name := f"{candidates[0]}-{number}").casefold() not in used_names
        )
        names.append(
            name_by_study.get(str(study)) or next(unique_names, None) or next(numbered_names)
        )
        used_names.add(names[-1].casefold())
    return names


def _list_candidate_names(study: Path) -> list[str]:
    parts = [*study.parts[1:-1], *[study.stem] * (study.stem.casefold() != "study")] or ["study"]
    lengths = range(1, min(len(parts), _MAX_NAME_COMPONENTS) + 1)
    return ["-".join(parts[-length:]) for length in lengths]


def _read_study_path(directory: Path) -> str | None:
    """`Results` would reject a later release's directory, which another study could then take."""
    try:
        return str(read_run_record(directory)["study"])
    except OSError, ValueError, KeyError, TypeError:
        return None
