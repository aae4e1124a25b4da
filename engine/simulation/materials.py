"""Models a field as a linear mixture of a few materials, each with a reflectance spectrum."""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np
from scipy.special import expit

from .. import RESOURCES_DIRECTORY

WAVELENGTHS_NM = np.arange(400, 1001, 5.0)
CANOPY_MATERIALS = (
    "thin_pale",
    "thin_dark",
    "dense_pale",
    "dense_dark",
    "chlorotic",
    "lesion",
    "straw",
)
CANOPY_SPECTRA_PATH = RESOURCES_DIRECTORY / "canopy_spectra.npy"


@dataclass
class CanopyState:
    """The state of a crop, as fractions, in arrays over plots or over pixels."""

    cover: np.ndarray
    density: np.ndarray
    chlorophyll: np.ndarray
    chlorosis: np.ndarray
    lesions: np.ndarray
    straw: np.ndarray

    def select_plots(self, plot_indices: np.ndarray) -> "CanopyState":
        return CanopyState(*(getattr(self, field.name)[plot_indices] for field in fields(self)))

    def compute_abundances(self, litter: np.ndarray | float = 0.0) -> np.ndarray:
        """Return the fractions of `CANOPY_MATERIALS`, soil and litter, along a new first axis."""
        living = self.cover * (1 - self.straw)
        lesion_free = living * (1 - self.lesions)
        green = lesion_free * (1 - self.chlorosis)
        abundances = [
            green * thickness * darkness
            for thickness in (1 - self.density, self.density)
            for darkness in (1 - self.chlorophyll, self.chlorophyll)
        ]
        abundances += [lesion_free * self.chlorosis, living * self.lesions, self.cover * self.straw]
        abundances += [(1 - self.cover) * (1 - litter), (1 - self.cover) * litter]
        return np.array(abundances, dtype=np.float32)


@cache
def _load_canopy_spectra() -> np.ndarray:
    return np.load(CANOPY_SPECTRA_PATH).astype(np.float32)


def sample_spectra(rng: np.random.Generator) -> np.ndarray:
    """Sample a crop's and a soil's spectra, in the order of `CanopyState.compute_abundances`."""
    library = _load_canopy_spectra()
    # Wax reflects all wavelengths alike, which makes some crops grey-green.
    canopy = library[rng.integers(len(library))] + 0.035 * rng.random() ** 2.5
    canopy[CANOPY_MATERIALS.index("straw")] *= rng.uniform(0.45, 1.1)
    # Ripe crops run from pale straw to orange-brown pods.
    canopy[CANOPY_MATERIALS.index("straw")] *= np.exp(
        np.interp(WAVELENGTHS_NM, (450, 570), (-0.9 * rng.random() ** 2, 0))
    )
    # Lesions run from dull brown spots to bright rust pustules.
    canopy[CANOPY_MATERIALS.index("lesion")] *= np.interp(
        WAVELENGTHS_NM, (700, 800), (rng.uniform(1.3, 2.4), 1)
    )
    soil = _sample_soil_spectrum(rng) * np.exp(rng.uniform(np.log(0.04), np.log(0.3)))
    litter = _sample_soil_spectrum(rng) * min(0.5, soil.mean() * rng.uniform(1.1, 2.4))
    return np.vstack([canopy, soil, litter]).astype(np.float32)


def _sample_soil_spectrum(rng: np.random.Generator) -> np.ndarray:
    """Sample a rising spectrum with an iron oxide absorption edge, normalized to 1 at 660 nm."""
    slope = rng.uniform(0.1, 1.1) * (WAVELENGTHS_NM - 660) / 500
    iron = 0.85 * rng.random() ** 2 * expit((WAVELENGTHS_NM - rng.uniform(495, 575)) / 28)
    shape = np.exp(slope + iron)
    return shape / np.interp(660, WAVELENGTHS_NM, shape)
