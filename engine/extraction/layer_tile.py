"""The input of a trait extractor: one layer's pixels in one tile."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..imagery import Layer
from .coverage_weights import CoverageWeights
from .zonal_statistics import compute_zonal_sums


@dataclass(frozen=True)
class LayerTile:
    layer: Layer
    #: (bands, rows, columns) in the layer's unit, with NaN for no data. It includes a halo.
    values: np.ndarray
    #: The pixels of each plot that intersects the tile.
    coverage: CoverageWeights
    #: (rows, columns): each pixel's plant fraction. None if the flight has no plant mask.
    canopy: np.ndarray | None

    @cached_property
    def bands(self) -> dict[str, np.ndarray]:
        """Those of blue, green, red, red_edge and nir that the layer has, as (rows, columns)."""
        return self.layer.extract_named_bands(self.values)

    @property
    def canopy_or_zeros(self) -> np.ndarray:
        return np.zeros_like(self.values[0]) if self.canopy is None else self.canopy

    def sum_by_plot(self, *images: np.ndarray) -> np.ndarray:
        """Return the zonal sums of `images` as (plots, images, 4), for `compute_plot_means`."""
        sums = compute_zonal_sums(self.coverage, np.stack(images), self.canopy_or_zeros)
        return sums.swapaxes(0, 1)
