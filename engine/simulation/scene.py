"""Renders a nadir view of a field of plots."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from scipy.special import expit, ndtr, ndtri

from ..core import Symptom
from .materials import CanopyState


@dataclass(frozen=True)
class TrialLayout:
    """Plots on a grid, in metres; `across` runs over columns and `along` over ranges."""

    column_count: int = 8
    range_count: int = 6
    plot_width: float = 1.5
    plot_length: float = 3.0
    side_gap: float = 0.4
    alley: float = 1.2
    row_spacing: float = 0.25
    leaf_size: float = 0.03
    #: The standard deviation of log severity within a plot.
    patchiness: float = 0.2

    @property
    def plot_count(self) -> int:
        return self.column_count * self.range_count

    @property
    def pitch(self) -> tuple[float, float]:
        return self.plot_width + self.side_gap, self.plot_length + self.alley

    def build_outlines(self) -> np.ndarray:
        along, across = np.divmod(np.arange(self.plot_count), self.column_count)
        left, bottom = across * self.pitch[0], along * self.pitch[1]
        return shapely.box(left, bottom, left + self.plot_width, bottom + self.plot_length)

    def locate_points(self, across: np.ndarray, along: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return the nearest plot's index, and the position in it from 0 to 1 on each axis."""
        column = np.clip((across + self.side_gap / 2) // self.pitch[0], 0, self.column_count - 1)
        range_ = np.clip((along + self.alley / 2) // self.pitch[1], 0, self.range_count - 1)
        return (
            (range_ * self.column_count + column).astype(int),
            (across - column * self.pitch[0]) / self.plot_width,
            (along - range_ * self.pitch[1]) / self.plot_length,
        )


@dataclass
class Scene:
    """A rendered field. `illuminated_abundances` is each material's fraction × illumination."""

    illuminated_abundances: np.ndarray
    symptoms: np.ndarray
    #: °C above the air.
    temperature_offset: np.ndarray


def generate_smooth_noise(
    rng: np.random.Generator, shape: tuple[int, ...], size: float
) -> np.ndarray:
    """Generate noise with unit variance and a correlation length of about `size` cells."""
    step = max(1, int(size / 3))
    coarse = rng.standard_normal([length // step + 4 for length in shape], dtype=np.float32)
    coarse = ndimage.gaussian_filter(coarse, size / step / 2.5)
    coarse = (coarse - coarse.mean()) / coarse.std()
    fine = ndimage.zoom(coarse, step, order=1) if step > 1 else coarse
    return fine[tuple(slice(length) for length in shape)]


def compute_block_mean(image: np.ndarray, factor: int) -> np.ndarray:
    *leading_shape, height, width = image.shape
    return image.reshape(*leading_shape, height // factor, factor, width // factor, factor).mean(
        (-3, -1)
    )


def render_scene(
    rng: np.random.Generator,
    layout: TrialLayout,
    plots: CanopyState,
    position: tuple[np.ndarray, np.ndarray],
    pixel_size_m: float,
) -> Scene:
    """Render `plots` at the pixel centers `position`, as (across, along) in metres."""
    plot_indices, across, along = layout.locate_points(*position)
    canopy = plots.select_plots(plot_indices)
    shape, leaf_pixels = plot_indices.shape, layout.leaf_size / pixel_size_m

    def sample_noise(size: float) -> np.ndarray:
        return generate_smooth_noise(rng, shape, min(max(size, 1.0), 60))

    def cluster_fraction(fraction: np.ndarray, size: float) -> np.ndarray:
        """Keep the mean of `fraction`, but cluster it in blobs of `size` pixels if resolved."""
        sharpness = min(1.2 * size + 0.1, 8)
        level = ndtri(np.clip(fraction, 1e-5, 1 - 1e-5)) * np.hypot(1, sharpness)
        return ndtr(level + sharpness * sample_noise(size))

    edge_noise = 0.5 * layout.leaf_size * sample_noise(3 * leaf_pixels)
    edge_distance = np.minimum(
        (0.5 - abs(across - 0.5)) * layout.plot_width, (0.5 - abs(along - 0.5)) * layout.plot_length
    )
    row_count = max(1, round(layout.plot_width / layout.row_spacing))
    row_distance = 2 * abs(across * row_count % 1 - 0.5)
    row_cover = 0.985 * expit((canopy.cover + 0.3 * canopy.cover**8 - row_distance) / 0.07)
    row_visibility = np.clip(layout.row_spacing / pixel_size_m / 3 - 0.6, 0, 1)
    expected_cover = (
        row_visibility * row_cover * (canopy.cover > 0.01) + (1 - row_visibility) * canopy.cover
    )
    expected_cover *= expit((edge_distance + edge_noise) / (0.3 * pixel_size_m))

    severity_factor = np.exp(layout.patchiness * sample_noise(0.5 / pixel_size_m))
    for name in ("lesions", "chlorosis"):
        setattr(canopy, name, np.clip(getattr(canopy, name) * severity_factor, 0, 1))
    symptoms = _classify_symptoms(canopy)
    stress = 4 * canopy.lesions + 1.2 * canopy.chlorosis + 5 * canopy.straw
    canopy.cover = cluster_fraction(expected_cover, leaf_pixels)
    # Disease starts in foci, so it mottles a canopy even where single lesions are too small to see.
    foci = cluster_fraction(canopy.lesions, min(rng.uniform(0.03, 0.12) / pixel_size_m + 0.4, 2))
    canopy.lesions = cluster_fraction(foci, leaf_pixels * rng.uniform(0.1, 0.4))
    canopy.straw = cluster_fraction(canopy.straw, leaf_pixels * 0.4)
    canopy.chlorophyll = np.clip(
        canopy.chlorophyll + min(leaf_pixels, 1) * 0.15 * sample_noise(leaf_pixels), 0, 1
    )
    litter = cluster_fraction(
        np.full(shape, 0.6 * rng.random() ** 3), rng.uniform(0.01, 0.05) / pixel_size_m
    )

    shift = rng.normal(0, 0.1 / pixel_size_m, 2).clip(-12, 12)
    shadow = ndimage.shift(
        ndimage.gaussian_filter(canopy.cover, 0.7), shift, order=1, mode="mirror"
    )
    sun_on_soil = 1 - rng.uniform(0.1, 0.85) * np.maximum(shadow, expected_cover)
    roughness = rng.uniform(0.02, 0.3) * min(1, 0.03 / pixel_size_m) ** 0.6
    illuminated_abundances = canopy.compute_abundances(litter)
    illuminated_abundances[:-2] *= np.exp(
        rng.uniform(0.2, 0.6) * min(leaf_pixels, 1) ** 0.7 * (sample_noise(leaf_pixels) - 0.3)
    )
    illuminated_abundances[-2:] *= sun_on_soil * np.exp(
        roughness * sample_noise(0.02 / pixel_size_m) + 0.07 * sample_noise(1 / pixel_size_m)
    )
    temperature_offset = canopy.cover * stress + (1 - canopy.cover) * sun_on_soil * rng.uniform(
        2, 14
    )
    return Scene(
        illuminated_abundances,
        np.where(canopy.cover > 0.5, symptoms, 0).astype(np.uint8),
        temperature_offset,
    )


def _classify_symptoms(canopy: CanopyState) -> np.ndarray:
    return np.select(
        [canopy.straw > 0.4, canopy.lesions > 0.38, canopy.lesions > 0.1, canopy.chlorosis > 0.5],
        [Symptom.SENESCENT, Symptom.MANY_LESIONS, Symptom.FEW_LESIONS, Symptom.CHLOROTIC],
        Symptom.GREEN,
    )
