"""Segments a tile into soil and plant symptoms, with the health network or an index threshold."""

from dataclasses import dataclass, field
from typing import Protocol

import numba
import numpy as np
from rasterio.windows import Window

from ..core import NO_DATA, VEGETATION_INDICES, Grid, Patch
from ..imagery import IMAGE_ROLES, Layer
from .health_inputs import ATTENTION_WINDOW_SIZE, get_graph_name
from .model_files import Model
from .network_inputs import build_network_inputs, select_network_sources
from .tile_inference import TileInferenceRunner

#: A pixel is plant if the first of these indices that its layer supports exceeds the threshold.
_INDEX_THRESHOLDS = {"ndvi": 0.4, "exg": 0.06}
_INDEX_FORMULAS = {
    name: numba.vectorize(cache=True)(VEGETATION_INDICES[name].formula)
    for name in _INDEX_THRESHOLDS
}
#: Below this gate weight, relative to equal weights, the primary sensor counts as unreliable.
_MIN_PRIMARY_GATE_RATIO = 0.6


@dataclass(frozen=True)
class SegmentationResult:
    """One tile's symptoms, and its health index (NaN for no data) if the segmenter has one."""

    symptoms: np.ndarray
    health_index: np.ndarray | None = None
    #: By layer role, the gate weight in each window times the window's fraction of valid pixels.
    gate_weights: dict[str, np.ndarray] = field(default_factory=dict)
    #: From a fine-tuned model: each pixel's index among the user's classes, and their logits.
    classes: np.ndarray | None = None
    logits: np.ndarray | None = None


class Segmenter(Protocol):
    #: Part of the cache key.
    identity: str
    #: Where its network runs, if it has one.
    device: str | None

    def select_sources(self, layers: dict[str, Layer]) -> dict[str, Layer]:
        """Return the layers to segment from. It is empty if this flight cannot be segmented."""

    def __call__(
        self, sources: dict[str, Layer], patches: dict[str, Patch], grid: Grid
    ) -> SegmentationResult:
        """Segment one tile, on `grid`."""


class ThresholdSegmenter:
    """Detects green canopy with index thresholds, which are the same in every tile and flight."""

    identity = "colour mask"
    device: str | None = None

    def select_sources(self, layers: dict[str, Layer]) -> dict[str, Layer]:
        index_by_layer = {
            layer: name
            for name in reversed(_INDEX_THRESHOLDS)
            for role, layer in layers.items()
            if role in IMAGE_ROLES
            and set(VEGETATION_INDICES[name].bands) <= layer.index_band_weights.keys()
        }
        by_resolution = sorted(index_by_layer, key=lambda layer: layer.pixel_size_m)
        return {f"{index_by_layer[layer]} of {layer.role}": layer for layer in by_resolution}

    def __call__(
        self, sources: dict[str, Layer], patches: dict[str, Patch], grid: Grid
    ) -> SegmentationResult:
        symptoms = np.full((grid.height, grid.width), NO_DATA, np.uint8)
        for label, layer in sources.items():
            name, patch = label.split()[0], patches[layer.role]
            bands = layer.extract_named_bands(patch.values)
            with np.errstate(divide="ignore", invalid="ignore"):
                index = _INDEX_FORMULAS[name](
                    *(bands[band] for band in VEGETATION_INDICES[name].bands)
                )
            index = patch.with_values(index[None]).resample(grid)[0]
            if not _threshold_unclassified_pixels(
                index.ravel(), _INDEX_THRESHOLDS[name], symptoms.ravel()
            ):
                break
        return SegmentationResult(symptoms)


@numba.njit(cache=True, nogil=True)
def _threshold_unclassified_pixels(
    index: np.ndarray, threshold: float, symptoms: np.ndarray
) -> int:
    """Classify the `NO_DATA` pixels of `symptoms` in place, and return how many remain."""
    unclassified_count = 0
    for i in range(len(index)):
        symptom = (
            np.uint8(NO_DATA) if np.isnan(index[i]) else np.uint8(index[i] > np.float32(threshold))
        )
        symptoms[i] = symptom if symptoms[i] == NO_DATA else symptoms[i]
        unclassified_count += symptoms[i] == NO_DATA
    return unclassified_count


class NetworkSegmenter:
    """The fusion network, with one graph for each set of sensors."""

    def __init__(self, model: Model, device: str) -> None:
        self.model = model
        self.runner = TileInferenceRunner(model, device)
        self.device: str | None = self.runner.device
        self.identity = f"{model.fingerprint} on {self.device}"

    def select_sources(self, layers: dict[str, Layer]) -> dict[str, Layer]:
        return select_network_sources(layers)

    def __call__(
        self, sources: dict[str, Layer], patches: dict[str, Patch], grid: Grid
    ) -> SegmentationResult:
        symptoms = np.full((grid.height, grid.width), NO_DATA, np.uint8)
        health_index = np.full(symptoms.shape, np.nan, np.float32)
        gate_weights: dict[str, np.ndarray] = {}
        is_pending = np.ones(symptoms.shape, bool)
        # RGB is the primary sensor. Where it has no data or a low gate weight, a second pass makes
        # the spectral layer primary, so that it is used at full resolution.
        for primary in [name for name in ("rgb", "spectral") if name in sources]:
            if not is_pending.any():
                break
            used_sources = {
                name: layer for name, layer in sources.items() if name != "rgb" or primary == name
            }
            window = _compute_padded_window(is_pending)
            slices = window.toslices()
            inputs, is_valid = build_network_inputs(
                used_sources, patches, grid.crop_to_window(window)
            )
            is_updated = is_pending[slices] & is_valid
            if not is_updated.any():
                continue
            if not inputs.get("spectral", is_valid).any():
                del inputs["spectral"]
            window_symptoms, window_index, *gates = self.runner.run(get_graph_name(inputs), inputs)
            new_coverage = compute_window_coverage(is_updated & (symptoms[slices] == NO_DATA))
            np.copyto(symptoms[slices], window_symptoms, where=is_updated)
            np.copyto(health_index[slices], window_index, where=is_updated)
            is_pending[slices] = ~is_valid
            cells = tuple(
                slice(span.start // ATTENTION_WINDOW_SIZE, span.stop // ATTENTION_WINDOW_SIZE)
                for span in slices
            )
            for weights in gates:  # a model of format 1 outputs none
                for name, weight in zip(inputs, weights, strict=True):
                    zeros = np.zeros(
                        (grid.height // ATTENTION_WINDOW_SIZE, grid.width // ATTENTION_WINDOW_SIZE)
                    )
                    gate_weights.setdefault(sources[name].role, zeros)[cells] += (
                        weight * new_coverage
                    )
                if (has_low_weight := weights[0] * len(weights) < _MIN_PRIMARY_GATE_RATIO).any():
                    is_pending[slices] |= has_low_weight.repeat(ATTENTION_WINDOW_SIZE, 0).repeat(
                        ATTENTION_WINDOW_SIZE, 1
                    )
        return SegmentationResult(symptoms, health_index, gate_weights)


def _compute_padded_window(mask: np.ndarray) -> Window:
    """Return the bounding box of the attention windows that `mask` touches, padded by one."""
    spans = [
        np.flatnonzero(mask.any(axis=1 - axis))[[0, -1]] // ATTENTION_WINDOW_SIZE for axis in (0, 1)
    ]
    rows, columns = (
        (np.add(spans, (-1, 2)) * ATTENTION_WINDOW_SIZE).T.clip(0, mask.shape)
    ).T.tolist()
    return Window.from_slices(rows, columns)


def compute_window_coverage(mask: np.ndarray) -> np.ndarray:
    """Estimate the fraction of each attention window that `mask` covers, from a subsample."""
    step, (height, width) = 4, mask.shape
    cells = mask[::step, ::step].reshape(
        height // ATTENTION_WINDOW_SIZE,
        ATTENTION_WINDOW_SIZE // step,
        width // ATTENTION_WINDOW_SIZE,
        -1,
    )
    return cells.mean(axis=(1, 3))
