"""Converts plot chips to the image features of fitted models."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ...core import NETWORK_WAVELENGTHS_NM, divide_or_nan
from ...extraction import read_chips
from ...inference import OnnxNetwork

#: The graph of the pretrained ResNet18 stages.
ENCODER_GRAPH = "encoder"
FEATURE_MAP_SHAPE = (8, 4)
#: The texture channels come last in a sensor's feature maps.
TEXTURE_CHANNEL_COUNT = 2
_BATCH_SIZE = 128
#: The encoder takes three channels: for spectral chips, the means of NIR, red edge and visible.
_COMPOSITE_BAND_MASK = np.digitize(NETWORK_WAVELENGTHS_NM, (700, 760)) == np.arange(3)[::-1, None]
_COMPOSITE_GAIN = 1.2


def compute_plot_embeddings(
    path: Path, plot_indices: np.ndarray, encoder: OnnxNetwork
) -> np.ndarray:
    """Return the encoder's features of the plots `plot_indices` in the chip file `path`."""

    def encode_chips(chips: np.ndarray) -> np.ndarray:
        if chips.shape[1] > 3:
            band_weights = (
                _COMPOSITE_GAIN
                * _COMPOSITE_BAND_MASK
                / _COMPOSITE_BAND_MASK.sum(axis=1, keepdims=True)
            )
            chips = np.einsum("cb,pbhw->pchw", band_weights, chips)
        return encoder({"pictures": np.ascontiguousarray(chips, np.float32)})[0]

    return _process_chips_in_batches(path, plot_indices, encode_chips)


def compute_plot_feature_maps(path: Path, plot_indices: np.ndarray) -> np.ndarray:
    """Return downsampled maps of each band, and of the gradients along and across the plot."""

    def downsample_chips(chips: np.ndarray) -> np.ndarray:
        gray = chips.mean(axis=1)
        gradients = [np.gradient(gray, axis=axis) for axis in (1, 2)]
        maps = np.concatenate([chips, abs(np.stack(gradients, axis=1))], 1)
        row_weights, column_weights = map(
            _compute_area_weights, FEATURE_MAP_SHAPE, maps.shape[2:], strict=True
        )
        return row_weights @ maps @ column_weights.T

    return _process_chips_in_batches(path, plot_indices, downsample_chips)


def _compute_area_weights(cell_count: int, pixel_count: int) -> np.ndarray:
    """Return the (cells, pixels) matrix that resamples by area-weighted averaging."""
    return (
        np.eye(pixel_count)
        .repeat(cell_count, 0)
        .reshape(cell_count, pixel_count, pixel_count)
        .mean(axis=1)
    )


def _process_chips_in_batches(
    path: Path, plot_indices: np.ndarray, compute_features: Callable[[np.ndarray], np.ndarray]
) -> np.ndarray:
    """Missing pixels get the plot's mean. The result is NaN for a plot with no valid pixel."""
    batches = []
    for start in range(0, len(plot_indices), _BATCH_SIZE):
        chips = read_chips(path, plot_indices[start : start + _BATCH_SIZE])
        is_missing = np.isnan(chips)
        means = divide_or_nan(
            np.nansum(chips, (2, 3), keepdims=True), (~is_missing).sum((2, 3), keepdims=True)
        )
        batches.append(
            compute_features(np.where(is_missing, np.nan_to_num(means), chips)).astype(np.float32)
        )
        batches[-1][is_missing.all(axis=(1, 2, 3))] = np.nan
    return np.concatenate(batches)
