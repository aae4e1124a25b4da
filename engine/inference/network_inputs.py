"""Builds the health network's inputs from a flight's layers, for both training and inference."""

from collections.abc import Sequence

import numpy as np

from ..core import NETWORK_WAVELENGTHS_NM, Grid, Patch, compute_network_band_weights
from ..imagery import SPECTRAL_ROLES, Layer, select_finest_layer
from .health_inputs import AUXILIARY_SENSOR_STRIDE, SPECTRUM_INPUT, encode_image, encode_thermal


def select_network_sources(layers: dict[str, Layer]) -> dict[str, Layer]:
    """Return the layer for each network sensor, primary first. It is empty without imagery."""
    sources = {"rgb": layers["rgb"]} if "rgb" in layers else {}
    spectral = [
        layer
        for role, layer in layers.items()
        if role in SPECTRAL_ROLES and {"red", "nir"} <= layer.index_band_weights.keys()
    ]
    if spectral:
        sources["spectral"] = select_finest_layer(spectral)
    if sources and "thermal" in layers:
        sources["thermal"] = layers["thermal"]
    return sources


def select_layer_with_most_bands(layers: dict[str, Layer]) -> Layer | None:
    """Return the spectral layer with the most bands, if any."""
    spectral = [layer for role, layer in layers.items() if role in SPECTRAL_ROLES]
    return max(spectral, key=lambda layer: len(layer.bands), default=None)


def build_network_inputs(
    sources: dict[str, Layer],
    patches: dict[str, Patch],
    grid: Grid,
    spectrum_wavelengths_nm: Sequence[float] = (),
) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """Return one tile's inputs, and a mask of where the primary sensor has data.

    Args:
        sources: The layer for each input, with the primary sensor first.
        patches: The tile's pixels, by layer role.
        grid: The tile's grid.
        spectrum_wavelengths_nm: The wavelengths of the input `SPECTRUM_INPUT`.
    """
    inputs: dict[str, np.ndarray] = {}
    for name, layer in sources.items():
        patch = _prepare_sensor_bands(
            name,
            layer,
            patches[layer.role],
            spectrum_wavelengths_nm if name == SPECTRUM_INPUT else NETWORK_WAVELENGTHS_NM,
        )
        image = patch.resample(grid.downsample(AUXILIARY_SENSOR_STRIDE) if inputs else grid)
        if not inputs:
            is_valid = ~np.isnan(image[0])
        is_thermal = name == "thermal"
        inputs[name] = (
            encode_thermal(image, layer.median_value) if is_thermal else encode_image(image)
        )
    return inputs, is_valid


def compute_auxiliary_valid_mask(inputs: dict[str, np.ndarray]) -> np.ndarray:
    """Return where all auxiliary sensors have data; a fine-tuned network may depend on each."""
    primary, *auxiliaries = inputs.values()
    cells = np.ones([size // AUXILIARY_SENSOR_STRIDE for size in primary.shape[1:]], bool)
    for image in auxiliaries:
        cells &= image.any(axis=0)
    return cells.repeat(AUXILIARY_SENSOR_STRIDE, 0).repeat(AUXILIARY_SENSOR_STRIDE, 1)


def _prepare_sensor_bands(
    sensor: str, layer: Layer, patch: Patch, wavelengths: Sequence[float]
) -> Patch:
    if sensor == "thermal":
        return patch
    if sensor == "rgb":
        bands = layer.extract_named_bands(patch.values)
        names = ["red", "green", "blue"]
        is_rgb_order = [band.name for band in layer.bands] == names
        rgb = patch.values if is_rgb_order else np.array([bands[name] for name in names])
        return patch.with_values(layer.normalize(rgb))
    weights = compute_network_band_weights([band.wavelength for band in layer.bands], wavelengths)
    is_used = weights.any(axis=0)
    return patch.with_values(
        layer.normalize(np.tensordot(weights[:, is_used], patch.values[is_used], 1))
    )
