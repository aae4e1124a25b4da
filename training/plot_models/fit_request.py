"""Options of a fit. The command line imports this module, so it imports no heavy library."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

AUTO_METHOD = "auto"
FEATURE_SETS = ("resnet", "indices", "derivatives", "all")
CLASSIFIERS = ("rf", "svm")
METHODS_BY_TASK = {
    "lodging": (
        "ridge",
        *(f"{name}-{classifier}" for name in FEATURE_SETS for classifier in CLASSIFIERS),
    ),
    "yield": (
        *("line", "ridge", "line-ridge", "season-ridge", "forest"),
        *("stgcn", "resnet-ef", "resnet-mf"),
    ),
}


@dataclass(frozen=True)
class FitRequest:
    """The arguments of ``plotsight train lodging`` and ``plotsight train yield``."""

    task: str
    study_paths: Sequence[Path]
    target_column: str
    method: str = AUTO_METHOD
    unit: str | None = None
    #: The scale of lodging scores; inferred from the scores if None.
    scale: str | None = None
    #: For yield, the column of measured lodging.
    lodging_column: str | None = None
    model_paths: Sequence[Path] = ()
    dates: Sequence[datetime.date] = ()
    use_smote: bool = True
    seed: int = 0
    #: Scales the number of training steps and trees (``--effort``).
    step_multiplier: float = 1.0
    #: The device of the health network. These small models are always fitted on the CPU.
    device: str = "auto"
