"""Rules that both reports apply when they read a run's results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pandas.errors import InvalidIndexError
from pyogrio.errors import DataLayerError, DataSourceError

from ...core import TableError
from ...results import Results

#: A plot is assessed on a date only if its `valid_fraction` is at least this.
MIN_OBSERVED_FRACTION = 0.5
#: The built-in health classes that are symptoms of a disease or a deficiency.
SYMPTOM_CLASSES = ("mild", "severe", "nutrient")
_READ_ERRORS = (OSError, KeyError, ValueError, InvalidIndexError, DataSourceError, DataLayerError)


@contextmanager
def translate_read_errors(directory: Path) -> Iterator[None]:
    """Raise a `TableError` if the block fails on a missing or malformed table in `directory`."""
    try:
        yield
    except _READ_ERRORS as error:
        raise TableError(
            "report_results_corrupt",
            "{directory}: its tables are missing, damaged or edited. Run the study again.",
            directory=directory,
        ) from error


def disambiguate_study_names(names: Sequence[str], directories: Sequence[Path]) -> list[str]:
    """Replace each empty or repeated name by the shortest unique suffix of its directory."""
    for depth in range(1, max(len(directory.parts) for directory in directories) + 1):
        counts = Counter(names)
        names = [
            name if name and counts[name] == 1 else "/".join(directory.parts[-depth:])
            for name, directory in zip(names, directories, strict=True)
        ]
    return list(names)


def get_model_card(results: Results, task: str) -> dict[str, Any]:
    """Return the card of the model for `task`, such as "yield"; empty if the run used none."""
    return results.run_record["models"].get(task, {}).get("card", {})


def get_model_target(results: Results, task: str) -> dict[str, Any]:
    """Return the `column`, `unit` and `scale` that the model predicts; empty without a model."""
    return get_model_card(results, task).get("target") or {}


def get_lowest_lodging_grade(results: Results) -> int:
    """Return the grade of an upright plot: the model's lowest, or 1 for grades from heights."""
    card = get_model_card(results, "lodging")
    return card["validation"]["grades"][0] if card else 1


def list_low_confidence_flags(*tasks: str) -> list[str]:
    """Return the flags that would mark a prediction of one of `tasks` as unreliable."""
    suffixes = ("model_weak", "imagery_unlike", "not_validated")
    return [f"{task}_{suffix}" for task in tasks for suffix in suffixes]
