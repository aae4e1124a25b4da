"""Band names and wavelengths, and the weights that map a camera's bands to standard bands."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import RESOURCES_DIRECTORY

#: Glint can reach a reflectance near 2. Values above this are in another unit.
MAX_REFLECTANCE = 2.5
_SENSOR_TABLE = json.loads((RESOURCES_DIRECTORY / "sensors.json").read_text(encoding="utf-8"))
NOMINAL_WAVELENGTHS_NM: dict[str, float] = _SENSOR_TABLE["bands"]
CAMERA_BANDS: dict[str, list[float | str]] = {
    key: item["bands"] for key, item in _SENSOR_TABLE["cameras"].items()
}
SENTINEL_2_BANDS: dict[str, float | str] = {
    **{"B01": 443, "B02": 490, "B03": 560, "B04": 665, "B05": 705, "B06": 740, "B07": 783},
    **{"B08": 842, "B8A": 865, "B09": 945, "B10": 1375, "B11": 1610, "B12": 2190, "SCL": "scl"},
}

#: The bands that vegetation indices use, and the range of wavelengths accepted for each.
INDEX_BAND_RANGES_NM = {
    "blue": (440, 510),
    "green": (525, 590),
    "red": (625, 690),
    "red_edge": (700, 745),
    "nir": (760, 920),
}
#: The wavelengths to which every spectral camera is resampled for the health network.
NETWORK_WAVELENGTHS_NM = (470, 550, 610, 660, 705, 730, 780, 850)

_BAND_ALIASES = {name.replace("_", ""): name for name in NOMINAL_WAVELENGTHS_NM} | {
    "b": "blue",
    "g": "green",
    "r": "red",
    "re": "red_edge",
    "nearinfrared": "nir",
    "nearir": "nir",
    "coastalblue": "coastal",
    "deepblue": "coastal",
    "greeni": "531",
    "alpha": "alpha",
    "scl": "scl",
    **dict.fromkeys(["lwir", "thermal", "thermalir", "tir"], "thermal"),
    **dict.fromkeys(["skip", "pan", "panchro", "panchrob", "panchromatic"], "skip"),
}
_SAME_BAND_TOLERANCE_NM = 10
_NEAREST_BAND_TOLERANCE_NM = 25


@dataclass(frozen=True)
class Band:
    """One band of a file. A band without a wavelength gives no spectral traits."""

    name: str
    wavelength: float = 0.0

    @classmethod
    def from_wavelength(cls, wavelength: float) -> "Band":
        return cls(f"nm{round(wavelength, 1):g}".replace(".", "_"), float(wavelength))


def parse_band(text: str | float) -> Band | None:
    """Parse a name such as ``Red edge``, ``Blue-444`` or ``717 nm``. Return None if unknown."""
    match = re.fullmatch(
        r"([a-z]*)(\d+(?:\.\d+)?)?(?:nm)?", re.sub(r"[\s_-]", "", str(text).lower())
    )
    if not match:
        return None
    word, number = match.groups()
    if number:
        is_known_prefix = (
            word in ("", "nm", "wl") or _BAND_ALIASES.get(word) in NOMINAL_WAVELENGTHS_NM
        )
        return (
            Band.from_wavelength(float(number))
            if is_known_prefix and 300 <= float(number) <= 2600
            else None
        )
    if not (name := _BAND_ALIASES.get(word)):
        return None
    return (
        Band.from_wavelength(float(name))
        if name.isdigit()
        else Band(name, NOMINAL_WAVELENGTHS_NM.get(name, 0.0))
    )


def parse_sentinel_band(text: str) -> Band | None:
    """Parse a Sentinel-2 name such as ``B4`` or ``T32UNE_20240701T102021_B04_10m``."""
    match = re.search(r"(?:^|_)(B\d[\dA]?|SCL)(_\d0M)?(_\(RAW\))?$", text.upper())
    name = match and re.sub(r"^B(\d)$", r"B0\1", match[1])
    return parse_band(SENTINEL_2_BANDS[name]) if name in SENTINEL_2_BANDS else None


def compute_index_band_weights(bands: Sequence[Band]) -> dict[str, np.ndarray]:
    """Return weights over `bands` for each of `INDEX_BAND_RANGES_NM` that the camera covers."""
    wavelengths = np.array([band.wavelength for band in bands], float)
    weights = {}
    for name, (low, high) in INDEX_BAND_RANGES_NM.items():
        distance = np.abs(wavelengths - NOMINAL_WAVELENGTHS_NM[name])
        distance[(wavelengths < low) | (wavelengths > high)] = np.inf
        if np.isfinite(distance).any():
            has_name = np.array([band.name == name for band in bands])
            is_selected = (
                has_name
                if has_name.any()
                else distance <= max(distance.min(), _SAME_BAND_TOLERANCE_NM)
            )
            weights[name] = (is_selected / is_selected.sum()).astype(np.float32)
    return weights


def compute_network_band_weights(
    wavelengths: Sequence[float] | np.ndarray, targets: Sequence[float] = NETWORK_WAVELENGTHS_NM
) -> np.ndarray:
    """Return the (targets, bands) matrix that resamples `wavelengths` to `targets`, in nm.

    A band near the target is preferred to interpolation, which across the red edge would raise red
    and lower NDVI.
    """
    centers = np.asarray(wavelengths, dtype=float)
    order = np.argsort(centers)
    rows = []
    for target in targets:
        distance = np.abs(centers - target)
        if distance.min() <= _NEAREST_BAND_TOLERANCE_NM:
            row = (distance <= max(distance.min(), _SAME_BAND_TOLERANCE_NM)).astype(float)
        else:
            row = np.array(
                [
                    np.interp(target, centers[order], unit_vector[order])
                    for unit_vector in np.eye(len(centers))
                ]
            )
        rows.append(row / row.sum())
    return np.array(rows, dtype=np.float32)
