"""Finds the modules of `extractors`, and accumulates their sums over the tiles of a layer."""

import importlib
import pkgutil
from typing import Protocol, cast

import numpy as np

from ..core import Columns, get_trait
from . import extractors
from .layer_tile import LayerTile


class TraitExtractor(Protocol):
    """The two functions of a module in `extractors`. See docs/adding-a-trait.md."""

    def compute_tile_sums(self, tile: LayerTile) -> np.ndarray | None:
        """Return (plots, ...) sums that are additive over tiles. It runs on any thread.

        Return None, for every tile, if the layer cannot give the traits.
        """

    def compute_traits(self, sums: np.ndarray) -> Columns:
        """Return each declared trait as (plots,), from the plots' `sums` over all tiles."""


def load_extractors() -> list[TraitExtractor]:
    """Import the modules of `extractors`, in alphabetical order."""
    names = sorted(module.name for module in pkgutil.iter_modules(extractors.__path__))
    modules = [importlib.import_module(f"{extractors.__name__}.{name}") for name in names]
    return cast(list[TraitExtractor], modules)


class ExtractorAccumulator:
    """One extractor's traits for one layer.

    A plot's sums are kept only until its last tile, so memory does not grow with the trial.
    """

    def __init__(self, extractor: TraitExtractor, plot_count: int) -> None:
        self.extractor, self._plot_count = extractor, plot_count
        self.columns: Columns = {}
        self._partial_sums: dict[int, np.ndarray] = {}

    def add(self, plot_indices: np.ndarray, sums: np.ndarray, is_complete: np.ndarray) -> None:
        """Add one tile's `sums`; `is_complete` marks the plots that no later tile intersects."""
        for row, plot_index in enumerate(plot_indices.tolist()):
            sums[row] += self._partial_sums.pop(plot_index, 0)
            if not is_complete[row]:
                self._partial_sums[plot_index] = sums[row].copy()
        for name, values in self.extractor.compute_traits(sums[is_complete]).items():
            if name not in self.columns:
                get_trait(name)  # An undeclared name raises at the first tile, not after the pass.
                self.columns[name] = np.full(self._plot_count, np.nan)
            self.columns[name][plot_indices[is_complete]] = values
