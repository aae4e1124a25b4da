"""One layer's band means, vegetation indices and extractor traits, accumulated on its own grid."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..core import Columns, compute_spectral_derivatives, divide_or_nan, get_available_indices
from ..imagery import Layer
from .layer_tile import LayerTile
from .trait_extractors import ExtractorAccumulator, load_extractors
from .zonal_statistics import compute_plot_means, compute_zonal_sums


@dataclass(frozen=True)
class LayerSums:
    """One tile's contribution to a layer's totals."""

    #: Of the bands and the per-pixel indices.
    zonal_sums: np.ndarray
    #: For each extractor; None if it does not apply to the layer.
    extractor_sums: list[np.ndarray | None]


class LayerTraitAccumulator:
    """`measure` is thread-safe; call `add` with its results from a single thread."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self._indices = get_available_indices(layer.index_band_weights, layer.is_reflectance)
        self._per_pixel_indices = [
            name for name, index in self._indices.items() if not index.has_singularity
        ]
        plot_count = len(layer.outlines)
        self._zonal_sums = np.zeros(
            (len(layer.bands) + len(self._per_pixel_indices), plot_count, 4)
        )
        self._accumulators = [
            ExtractorAccumulator(extractor, plot_count) for extractor in load_extractors()
        ]

    def measure(self, tile: LayerTile) -> LayerSums:
        zonal_sums = compute_zonal_sums(
            tile.coverage,
            tile.values,
            tile.canopy_or_zeros,
            self.layer.index_band_weights,
            self._per_pixel_indices,
        )
        return LayerSums(
            zonal_sums, [item.extractor.compute_tile_sums(tile) for item in self._accumulators]
        )

    def add(self, plot_indices: np.ndarray, tile_sums: LayerSums, is_complete: np.ndarray) -> None:
        """Add one tile's sums; `is_complete` marks the plots that no later tile intersects."""
        self._zonal_sums[:, plot_indices] += tile_sums.zonal_sums
        for accumulator, sums in zip(self._accumulators, tile_sums.extractor_sums, strict=True):
            if sums is not None:
                accumulator.add(plot_indices, sums, is_complete)

    def compute_valid_fraction(self) -> np.ndarray:
        valid_area = np.median(self._zonal_sums[: len(self.layer.bands), :, 1], axis=0)
        plot_area = shapely.area(self.layer.outlines)
        return np.nan_to_num(divide_or_nan(valid_area, plot_area)).clip(0, 1)

    def compute_columns(self) -> Columns:
        layer, band_count = self.layer, len(self.layer.bands)
        columns: Columns = {}
        for suffix, means in compute_plot_means(self._zonal_sums).items():
            traits = dict(zip((band.name for band in layer.bands), means, strict=False))
            if layer.is_reflectance:
                traits |= compute_spectral_derivatives(layer.bands, traits)
            index_means = dict(zip(self._per_pixel_indices, means[band_count:], strict=True))
            named_bands = layer.extract_named_bands(means[:band_count])
            clamped_bands = {name: np.maximum(band, 0) for name, band in named_bands.items()}
            indices = {
                name: index_means[name] if name in index_means else index(clamped_bands)
                for name, index in self._indices.items()
            }
            traits = named_bands | indices | traits
            columns |= {f"{name}_{suffix}": values for name, values in traits.items()}
        for accumulator in self._accumulators:
            columns |= accumulator.columns
        return columns
