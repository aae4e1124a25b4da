"""The 33 vegetation indices, the health index and spectral derivatives."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba.extending import register_jitable

from .bands import Band

Array = np.ndarray
#: The NDVI at which the health index is 0, and the NDVI range over which it rises to 1.
HEALTH_NDVI_FLOOR, HEALTH_NDVI_SPAN = 0.2, 0.7
#: Keeps a function callable on arrays, and also lets Numba kernels call it on scalars.
jitable = register_jitable(error_model="numpy", forceinline=True)


@dataclass(frozen=True)
class VegetationIndex:
    """A formula whose parameters are named after the bands that it needs."""

    formula: Callable[..., Array]
    needs_reflectance: bool = False
    #: The formula divides by one band or by a difference, so a single pixel could dominate a plot's
    #: mean. Such an index is computed from the plot's band means.
    has_singularity: bool = False

    @cached_property
    def bands(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.formula).parameters)

    def __call__(self, bands: Mapping[str, Array]) -> Array:
        """Compute the index, with NaN where it is undefined."""
        with np.errstate(divide="ignore", invalid="ignore"):
            values = self.formula(*(bands[name] for name in self.bands))
        return np.where(np.isinf(values), np.nan, values) if self.has_singularity else values


@jitable
def _normalized_difference(first: Array, second: Array) -> Array:
    return (first - second) / (first + second)


@jitable
def _exg(red: Array, green: Array, blue: Array) -> Array:
    # Numba would promote 2 * green to float64.
    return (green + green - red - blue) / (red + green + blue)


@jitable
def _exr(red: Array, green: Array, blue: Array) -> Array:
    return (1.4 * red - green) / (red + green + blue)


def _exgr(red: Array, green: Array, blue: Array) -> Array:
    return _exg(red, green, blue) - _exr(red, green, blue)


def _cive(red: Array, green: Array, blue: Array) -> Array:
    return (0.441 * red - 0.811 * green + 0.385 * blue) / (red + green + blue) + 18.78745


def _veg(red: Array, green: Array, blue: Array) -> Array:
    return green / (red**0.667 * blue**0.333)


def _com(red: Array, green: Array, blue: Array) -> Array:
    rgb = red, green, blue
    return 0.25 * _exg(*rgb) + 0.30 * _exgr(*rgb) + 0.33 * _cive(*rgb) + 0.12 * _veg(*rgb)


def _com2(red: Array, green: Array, blue: Array) -> Array:
    rgb = red, green, blue
    return 0.36 * _exg(*rgb) + 0.47 * _cive(*rgb) + 0.17 * _veg(*rgb)


@jitable
def _osavi(red: Array, nir: Array) -> Array:
    return (nir - red) / (nir + red + 0.16)


def _mcari(red: Array, green: Array, red_edge: Array) -> Array:
    return (red_edge - red - 0.2 * (red_edge - green)) * red_edge / red


def _tcari_osavi(red: Array, green: Array, red_edge: Array, nir: Array) -> Array:
    tcari = 3 * (red_edge - red - 0.2 * (red_edge - green) * red_edge / red)
    return tcari / (1.16 * _osavi(red, nir))


def _build_singular_index(formula: Callable[..., Array]) -> VegetationIndex:
    return VegetationIndex(formula, has_singularity=True)


def _build_reflectance_index(formula: Callable[..., Array]) -> VegetationIndex:
    return VegetationIndex(formula, needs_reflectance=True)


COLOR_INDICES = {
    "exg": VegetationIndex(_exg),
    "exr": VegetationIndex(_exr),
    "exgr": VegetationIndex(_exgr),
    "mgrvi": VegetationIndex(lambda red, green: _normalized_difference(green**2, red**2)),
    "ngrdi": VegetationIndex(lambda red, green: _normalized_difference(green, red)),
    "rgri": _build_singular_index(lambda red, green: red / green),
    "pprb": VegetationIndex(lambda green, blue: _normalized_difference(green, blue)),
    "cive": VegetationIndex(_cive),
    "vari": _build_singular_index(lambda red, green, blue: (green - red) / (green + red - blue)),
    "wi": _build_singular_index(lambda red, green, blue: (green - blue) / (red - green)),
    "gli": VegetationIndex(lambda red, green, blue: _normalized_difference(2 * green, red + blue)),
    "rgbvi": VegetationIndex(lambda red, green, blue: _normalized_difference(green**2, red * blue)),
    "veg": _build_singular_index(_veg),
    "com": _build_singular_index(_com),
    "com2": _build_singular_index(_com2),
}
VEGETATION_INDICES = COLOR_INDICES | {
    "cire": _build_singular_index(lambda red_edge, nir: nir / red_edge - 1),
    "dvi": _build_reflectance_index(lambda red, nir: nir - red),
    "gndvi": VegetationIndex(lambda green, nir: _normalized_difference(nir, green)),
    "grvi": _build_singular_index(lambda green, nir: nir / green),
    "mcari": VegetationIndex(_mcari, needs_reflectance=True, has_singularity=True),
    "mnli": _build_reflectance_index(lambda red, nir: 1.5 * (nir**2 - red) / (nir**2 + red + 0.5)),
    "msr": _build_singular_index(lambda red, nir: (nir / red - 1) / np.sqrt(nir / red + 1)),
    "mtci": _build_singular_index(lambda red, red_edge, nir: (nir - red_edge) / (red_edge - red)),
    "ndre": VegetationIndex(lambda red_edge, nir: _normalized_difference(nir, red_edge)),
    "ndvi": VegetationIndex(lambda red, nir: _normalized_difference(nir, red)),
    "nli": _build_reflectance_index(lambda red, nir: _normalized_difference(nir**2, red)),
    "osavi": _build_reflectance_index(_osavi),
    "rdvi": _build_reflectance_index(lambda red, nir: (nir - red) / np.sqrt(nir + red)),
    "rvi1": _build_singular_index(lambda red, nir: nir / red),
    "rvi2": _build_singular_index(lambda green, nir: nir / green),
    "tcari_osavi": VegetationIndex(_tcari_osavi, needs_reflectance=True, has_singularity=True),
    "savi": _build_reflectance_index(lambda red, nir: 1.5 * (nir - red) / (nir + red + 0.5)),
    "tvi": _build_reflectance_index(
        lambda red, green, nir: 60 * (nir - green) - 100 * (red - green)
    ),
}


def get_available_indices(
    bands: Mapping[str, object], is_reflectance: bool
) -> dict[str, VegetationIndex]:
    """Return the indices that can be computed from the band names in `bands`."""
    return {
        name: index
        for name, index in VEGETATION_INDICES.items()
        if all(band in bands for band in index.bands)
        and (is_reflectance or not index.needs_reflectance)
    }


def compute_health_index(red: Array, nir: Array) -> Array:
    ndvi = VEGETATION_INDICES["ndvi"]({"red": red, "nir": nir})
    return np.clip((ndvi - HEALTH_NDVI_FLOOR) / HEALTH_NDVI_SPAN, 0, 1)


def compute_spectral_derivatives(
    bands: Sequence[Band], means: Mapping[str, Array]
) -> dict[str, Array]:
    """Compute central differences of `means`, per nm, for each band with two neighbours."""
    sorted_bands = sorted(bands, key=lambda band: band.wavelength)
    return {
        f"fod_{band.name}": (means[above.name] - means[below.name])
        / (above.wavelength - below.wavelength)
        for below, band, above in zip(
            sorted_bands, sorted_bands[1:], sorted_bands[2:], strict=False
        )
    }
