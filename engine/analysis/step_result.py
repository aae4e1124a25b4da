"""The return type of every analysis step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..core import Message


@dataclass(frozen=True)
class StepResult:
    """What one step computed. A step modifies none of its arguments; the pipeline merges this."""

    #: For ``traits.csv``, with shape (dates, plots). They replace columns of the same name.
    date_columns: Mapping[str, np.ndarray] = field(default_factory=dict)
    #: For ``traits.csv``: boolean arrays that broadcast to (dates, plots).
    date_flags: Mapping[str, np.ndarray] = field(default_factory=dict)
    #: For ``plots.csv``, with shape (plots,). They replace columns of the same name.
    plot_columns: Mapping[str, np.ndarray] = field(default_factory=dict)
    #: For ``plots.csv``: boolean arrays of shape (plots,).
    plot_flags: Mapping[str, np.ndarray] = field(default_factory=dict)
    warnings: Sequence[Message] = ()
