"""Writes the list of plots to score next."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..analysis import suggest_plots
from ..core import OutputError, PlotSightError, Progress
from ..extraction import FlightCache
from ..inputs import read_numeric_column
from ..io import write_csv
from .job import Job, configure_raster_io

_HEADER = b"plot_id,reason\n"


def write_next_plots(
    study_path: Path,
    output_path: Path,
    target: str | None,
    model_paths: Sequence[Path],
    count: int,
    progress: Progress,
) -> None:
    """Write a CSV file of up to `count` plots to score next.

    Args:
        study_path: The study file.
        output_path: A new file, or an earlier list of suggestions.
        target: The column of existing scores. By default, that of the lodging model, if any.
        model_paths: Models to use. A lodging model's uncertainty weights the selection.
        count: The maximum number of plots.
        progress: Receives progress updates and warnings.
    """
    if count < 1:
        raise PlotSightError(
            "invalid_suggestion_count",
            "{path}: cannot list {count} plots. Give a count of 1 or more.",
            path=output_path,
            count=count,
        )
    if output_path.exists() and not output_path.read_bytes().startswith(_HEADER):
        raise OutputError(
            "suggestion_file_exists",
            "{path}: exists, and is not a list of suggested plots. Choose another name.",
            path=output_path,
        )
    job = Job.from_file(study_path, model_paths=model_paths, progress=progress)
    with configure_raster_io():
        trial = job.build_trial(FlightCache())
    ensemble = job.models.ensembles.get("lodging")
    fit = ensemble.fit_metadata if ensemble else None
    if not target and fit and trial.ground_truth.has_column(fit.target):
        target = fit.target
    all_missing = np.full(len(trial.plots.ids), np.nan)
    is_scored = ~np.isnan(
        read_numeric_column(trial.ground_truth, target, progress.warning) if target else all_missing
    )
    uncertainty = 1 - trial.plot_columns.get("lodging_confidence", all_missing)
    output_path.parent.mkdir(parents=True, exist_ok=True)
    write_csv(suggest_plots(trial, is_scored, uncertainty, count), output_path)
