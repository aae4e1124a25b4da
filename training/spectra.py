"""The simulator's library of canopy spectra, from the PROSPECT-D and 4SAIL models."""

import numpy as np
import prosail

from ..engine.simulation import CANOPY_MATERIALS, WAVELENGTHS_NM

Range = tuple[float, float]
#: Chlorophyll (µg/cm²), brown pigment and leaf area index.
_MATERIAL_PARAMETER_RANGES: dict[str, tuple[Range, Range, Range]] = {
    "thin_pale": ((24, 34), (0, 0.05), (1.3, 2)),
    "thin_dark": ((52, 75), (0, 0.05), (1.3, 2)),
    "dense_pale": ((24, 34), (0, 0.05), (4.5, 7)),
    "dense_dark": ((52, 75), (0, 0.05), (4.5, 7)),
    "chlorotic": ((3, 11), (0, 0.1), (2, 4)),
    "lesion": ((0, 2), (1.6, 3), (2, 4)),
    "straw": ((0, 2), (0.1, 0.85), (1.5, 4)),
}


def simulate_canopy_library(seed: int, crop_count: int = 160) -> np.ndarray:
    """Simulate the canopy materials of several crops.

    Args:
        seed: seed of the leaf, canopy and sun parameters.
        crop_count: number of crops, each with one structure for all of its materials.

    Returns:
        Reflectance, as (crops, materials, wavelengths).
    """
    rng = np.random.default_rng(seed)
    library = np.empty((crop_count, len(CANOPY_MATERIALS), len(WAVELENGTHS_NM)), np.float16)
    for crop in library:
        structure = {
            "n": rng.uniform(1.2, 1.9),
            "cm": rng.uniform(0.003, 0.009),
            "lidfa": rng.uniform(30, 70),
            "hspot": rng.uniform(0.02, 0.3),
            "tts": rng.uniform(20, 55),
            "tto": rng.uniform(0, 12),
            "psi": rng.uniform(0, 180),
            "rsoil": rng.uniform(0.2, 0.6),
            "psoil": rng.random(),
        }
        for spectrum, name in zip(crop, CANOPY_MATERIALS, strict=True):
            chlorophyll, brown, leaf_area = (
                rng.uniform(*value_range) for value_range in _MATERIAL_PARAMETER_RANGES[name]
            )
            is_dry = name in ("lesion", "straw")
            reflectance = prosail.run_prosail(
                cab=chlorophyll,
                car=0.17 * chlorophyll + rng.uniform(0.5, 3.5 if is_dry else 5),
                cbrown=brown,
                cw=0.002 if is_dry else 0.014,
                lai=leaf_area,
                ant=rng.uniform(0, 2.5 if is_dry else 0.8),
                prospect_version="D",
                **structure,
            )
            spectrum[:] = np.interp(WAVELENGTHS_NM, np.arange(400, 2501), reflectance)
    return library
