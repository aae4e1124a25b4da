"""Measured spectral response curves of real cameras."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ...engine.simulation import WAVELENGTHS_NM


@dataclass(frozen=True)
class CameraCurves:
    """Each band's response at the simulator's wavelengths."""

    response: np.ndarray

    @classmethod
    def from_csv(cls, path: Path) -> "CameraCurves":
        """Read a CSV with the wavelength in nm first, and a column for each band."""
        table = pd.read_csv(path, index_col=0).fillna(0)
        bands = [np.interp(WAVELENGTHS_NM, table.index, table[band], 0, 0) for band in table]
        return cls(np.array(bands).clip(0))

    @property
    def center_wavelengths(self) -> np.ndarray:
        """The centroid of each band above half its maximum, as camera makers specify it."""
        peaks = self.response * (self.response >= self.response.max(axis=1, keepdims=True) / 2)
        return peaks @ WAVELENGTHS_NM / peaks.sum(axis=1)
