"""The input and the output of a method's fit function."""

from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np

from ...engine.core import Columns
from ...engine.inference import FeatureConfig
from .fit_request import FitRequest


class EnsembleMember(Protocol):
    """One fitted method."""

    def predict(self, inputs: Columns) -> np.ndarray:
        """Return one value for each plot of a group."""

    def export_onnx(self, inputs: Columns) -> bytes:
        """Return an ONNX graph that was verified against `predict` on `inputs`."""


@dataclass(frozen=True)
class TrainingSplit:
    """The training plots of one fit."""

    request: FitRequest
    feature_config: FeatureConfig
    #: Each group's inputs, and the indices of its training rows.
    inputs: list[Columns]
    rows: list[np.ndarray]
    #: Yield as a z-score within its group, or lodging as an index into the sorted grades.
    target: np.ndarray
    #: Intermediate results that several methods share, such as a trained head.
    cache: dict[str, Any] = field(default_factory=dict)

    def __getitem__(self, name: str) -> np.ndarray:
        """Return the input `name` for the training plots, in the order of `target`."""
        if name not in self.cache:
            parts = zip(self.inputs, self.rows, strict=True)
            self.cache[name] = np.concatenate([inputs[name][rows] for inputs, rows in parts])
        return self.cache[name]
