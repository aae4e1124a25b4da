"""Simulates how color and spectral cameras record reflectance."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .materials import WAVELENGTHS_NM


def compute_band_values(
    spectra: np.ndarray, centers_nm: Sequence[float] | np.ndarray, fwhm_nm: float
) -> np.ndarray:
    """Integrate `spectra` over Gaussian bands. The result is (bands, spectra)."""
    response = np.exp(
        -0.5 * ((WAVELENGTHS_NM - np.array(centers_nm)[:, None]) / (fwhm_nm / 2.355)) ** 2
    )
    return apply_spectral_response(spectra, response)


def apply_spectral_response(spectra: np.ndarray, response: np.ndarray) -> np.ndarray:
    """Like `compute_band_values`, for response curves of (bands, wavelengths)."""
    return (response / response.sum(axis=1, keepdims=True) @ spectra.T).astype(np.float32)


def mix_materials(values: np.ndarray, abundances: np.ndarray) -> np.ndarray:
    """Mix (bands, materials) `values` by (materials, rows, columns) `abundances` into an image."""
    return np.tensordot(values, abundances, axes=1)


@dataclass(frozen=True)
class ColorCamera:
    """A consumer RGB camera, with its in-camera processing."""

    saturation: float = 1.25
    white_balance: tuple[float, float, float] = (1.0, 1.0, 1.0)
    exposure: float = 2.2
    gamma: float = 1.9

    def compute_linear_rgb(self, spectra: np.ndarray) -> np.ndarray:
        """Return the red, green and blue of each spectrum, before the tone curve."""
        rgb = compute_band_values(spectra, (618, 540, 462), 60)
        gray = rgb.mean(axis=0)
        saturated = gray * (rgb / gray) ** self.saturation
        return saturated * self.exposure * np.array(self.white_balance, np.float32)[:, None]

    def apply_tone_curve(self, linear: np.ndarray) -> np.ndarray:
        return np.clip(linear, 0, 1) ** (1 / self.gamma)


def degrade_image(
    rng: np.random.Generator, image: np.ndarray, gain: float = 1, noise: float = 0
) -> np.ndarray:
    """Multiply `image` by `gain`, and add Gaussian noise with the standard deviation `noise`."""
    unit_noise = rng.standard_normal(image.shape, dtype=np.float32)
    return image * np.float32(gain) + np.float32(noise) * unit_noise
