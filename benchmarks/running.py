"""What the accuracy benchmarks share."""

import argparse
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from plotsight.engine.pipeline.job import Job

from . import studies

Benchmark = Callable[[Path], dict[str, float] | pd.DataFrame]


def run_benchmark_study(
    study: dict[str, Any], directory: Path, models: Sequence[Path] = ()
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Run `study` into ``directory/out``, and return its tables of plots and of traits."""
    Job.from_file(studies.save_study(study, directory), model_paths=models).run(directory / "out")
    return pd.read_csv(directory / "out" / "plots.csv"), pd.read_csv(
        directory / "out" / "traits.csv"
    )


def compute_iou(predicted: np.ndarray, truth: np.ndarray) -> float:
    return float((predicted & truth).sum() / (predicted | truth).sum())


def compute_confusion_matrix(
    truth: np.ndarray, predicted: np.ndarray, class_count: int
) -> np.ndarray:
    """Count true by predicted class, over the pixels where both are below `class_count`."""
    is_valid = (truth < class_count) & (predicted < class_count)
    pairs = truth[is_valid].astype(int) * class_count + predicted[is_valid]
    return np.bincount(pairs, minlength=class_count**2).reshape(class_count, class_count)


def compute_macro_f1(counts: np.ndarray) -> float:
    present = counts.sum(axis=1) > 0
    return float(np.mean(2 * np.diag(counts)[present] / (counts + counts.T).sum(axis=1)[present]))


def run_benchmarks(real: list[Benchmark], simulated: list[Benchmark]) -> None:
    """Run the benchmarks that the command line names, or all, and print their results."""
    benchmarks = [*real, *simulated]
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", choices=[item.__name__ for item in benchmarks])
    selected_names = parser.parse_args().names
    for benchmark in benchmarks:
        if benchmark.__name__ in selected_names or not selected_names:
            print(
                f"{benchmark.__name__} ({'real' if benchmark in real else 'simulated'})", flush=True
            )
            with tempfile.TemporaryDirectory() as directory:
                metrics_by_name = benchmark(Path(directory))
            if isinstance(metrics_by_name, pd.DataFrame):
                print(
                    metrics_by_name.to_string(float_format="{:.3f}".format, na_rep="-"), flush=True
                )
            else:
                for name, value in metrics_by_name.items():
                    print(f"  {name:<64}{value:.4g}", flush=True)
