"""The Python API, on which the command line is built.

Nothing here may change the state of the caller's process. Signal handlers, garbage collection,
warning filters and exit statuses belong to `cli`.
"""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path

from .core import (
    EventProgress,
    Progress,
    ProgressEvent,
    convert_file_system_errors,
    use_numba_cache,
)
from .inputs import Study, load_study
from .results import Results

type StrPath = str | PathLike[str]


def run_study(
    study: Study | StrPath,
    output_directory: StrPath,
    *,
    models: Iterable[StrPath] = (),
    device: str = "auto",
    on_progress: Callable[[ProgressEvent], object] | None = None,
) -> Results:
    """Compute health, lodging, yield and traits, write them, and return them.

    Args:
        study: A `Study`, or the path of a study file.
        output_directory: Created if necessary. Earlier results in it are replaced only on success.
        models: Model files, each of which replaces the bundled model for its task.
        device: ``auto``, ``cpu``, ``cuda`` or ``webgpu``.
        on_progress: Called with each event of ``--progress json``, except ``error``. An exception
            that it raises cancels the run.

    Raises:
        PlotSightError: An input is invalid, the device fails or the results cannot be written.
    """
    progress = EventProgress(on_progress) if on_progress else Progress()
    execute_study(study, output_directory, progress, models=models, device=device)
    return load_results(output_directory)


def load_results(directory: StrPath) -> Results:
    """Read the results in `directory` into memory, where a later run does not affect them.

    Raises:
        PlotSightError: `directory` has no complete results, or a later release wrote them.
    """
    results = Results(Path(directory).resolve())
    results.load_tables()
    return results


def execute_study(
    study: Study | StrPath,
    output_directory: StrPath,
    progress: Progress,
    *,
    models: Iterable[StrPath] = (),
    device: str = "auto",
    use_networks: bool = True,
) -> None:
    """`run_study` for the command line, which has no use for the tables and does not read them.

    Args:
        use_networks: If false, only traits and height-based lodging are computed.
    """
    study = study if isinstance(study, Study) else load_study(study)
    # A string is an iterable of strings too.
    model_paths = [Path(models)] if isinstance(models, str | PathLike) else list(map(Path, models))
    with convert_file_system_errors(output_directory), use_numba_cache():
        from .pipeline import Job

        job = Job(
            study,
            study.source_path,
            use_networks=use_networks,
            model_paths=model_paths,
            device=device,
            progress=progress,
        )
        job.run(Path(output_directory))
