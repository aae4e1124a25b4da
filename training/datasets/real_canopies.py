"""Training samples from real photographs, with synthetic symptoms and camera augmentation."""

import io

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.special import ndtr, ndtri

from ...engine.core import Symptom
from ...engine.simulation import (
    CANOPY_MATERIALS,
    CanopyState,
    ColorCamera,
    Scene,
    degrade_image,
    generate_smooth_noise,
    sample_spectra,
)
from .leaf_labels import (
    COLOR_CHANNELS,
    DRY_LEAF_CHANNEL,
    GREEN_LEAF_CHANNEL,
    HEALTH_INDEX_CHANNEL,
    PLANT_CHANNEL,
    YELLOW_LEAF_CHANNEL,
)
from .photographs import PhotographSampler
from .samples import IGNORE_LABEL, Sample, draw_half_plane, draw_seam_gain, draw_white_balance_gains
from .textures import compose_field, crop_photograph

_COMPOSITE_PROBABILITY = 0.42
#: For close-range patches and for composed ones.
_SYNTHETIC_SYMPTOM_PROBABILITIES = 0.08, 0.3
#: For each symptom synthesized on green leaves: material, fraction of the leaf, and health index.
_SYNTHETIC_SYMPTOMS = {
    Symptom.FEW_LESIONS: ("lesion", (0.15, 0.33), 0.15),
    Symptom.MANY_LESIONS: ("lesion", (0.45, 0.85), 0.15),
    Symptom.CHLOROTIC: ("chlorotic", (0.95, 0.999), 0.55),
    Symptom.SENESCENT: ("straw", (0.7, 0.999), 0.15),
}


def sample_real_canopy(
    rng: np.random.Generator, photographs: PhotographSampler, size: int
) -> tuple[Sample, dict[str, np.ndarray]]:
    """Draw a close-range patch or a composed field.

    Returns:
        A sample with the keys of a simulated RGB sample, with `IGNORE_LABEL` for unknown symptoms,
        and the fraction of each pixel that is plant, chlorotic, lesion and straw.
    """
    is_composed = rng.random() < _COMPOSITE_PROBABILITY
    if is_composed:
        layers = compose_field(rng, photographs, size)
    else:
        layers = crop_photograph(rng, photographs.draw_layers(rng, "any"), size)
    layers = np.rot90(layers, int(rng.integers(4)), (1, 2))[:, :: rng.choice([1, -1])].copy()
    symptom = _label_symptoms(layers)
    fractions = {
        "plant": layers[PLANT_CHANNEL],
        "chlorotic": layers[YELLOW_LEAF_CHANNEL],
        "straw": layers[DRY_LEAF_CHANNEL],
    }
    fractions["lesion"] = np.zeros_like(layers[PLANT_CHANNEL])
    if rng.random() < _SYNTHETIC_SYMPTOM_PROBABILITIES[is_composed]:
        synthetic_symptom = list(_SYNTHETIC_SYMPTOMS)[rng.integers(len(_SYNTHETIC_SYMPTOMS))]
        region = draw_half_plane(rng, size) if rng.random() < 0.6 else np.ones((size, size), bool)
        material = _SYNTHETIC_SYMPTOMS[synthetic_symptom][0]
        fractions[material] = fractions[material] + _synthesize_symptom(
            rng, layers, region, synthetic_symptom
        )
        symptom[region] = np.where(
            symptom == Symptom.GREEN - 1, synthetic_symptom - 1, IGNORE_LABEL
        )[region]
    sample = {
        "rgb": _apply_camera_augmentation(rng, layers[COLOR_CHANNELS], is_composed),
        "plant": (layers[PLANT_CHANNEL] > 0.5).astype(np.uint8),
        "symptom": symptom,
        "index": layers[HEALTH_INDEX_CHANNEL],
    }
    return sample, fractions


def build_scene(
    rng: np.random.Generator, sample: Sample, fractions: dict[str, np.ndarray]
) -> Scene:
    """Build a simulator scene with a real patch's shapes and shading, to render other sensors."""
    cover = fractions["plant"]
    straw, lesions, chlorosis = (
        (fractions[name] / (cover + 1e-3)).clip(0, 1) for name in ("straw", "lesion", "chlorotic")
    )
    density, chlorophyll = (np.full_like(cover, level) for level in rng.random(2))
    abundances = CanopyState(
        cover, density, chlorophyll, chlorosis, lesions, straw
    ).compute_abundances()
    brightness = sample["rgb"].mean(axis=0) + 0.05
    for materials, fraction in ((abundances[:-2], cover), (abundances[-2:], 1 - cover)):
        mean = np.average(brightness, weights=fraction + 1e-3)
        materials *= (brightness / mean) ** rng.uniform(0.6, 1.4)
    temperature_offset = cover * (4 * lesions + 1.2 * chlorosis + 5 * straw) + (
        1 - cover
    ) * rng.uniform(2, 12)
    return Scene(abundances, sample["plant"], temperature_offset)


def _label_symptoms(layers: np.ndarray) -> np.ndarray:
    """Return the clearly dominant leaf class of each plant pixel, or else `IGNORE_LABEL`."""
    green = layers[GREEN_LEAF_CHANNEL]
    yellow = layers[YELLOW_LEAF_CHANNEL]
    dry = layers[DRY_LEAF_CHANNEL]
    threshold = np.maximum(0.65 * (green + yellow + dry), 0.35 * layers[PLANT_CHANNEL])
    labels = np.full(green.shape, IGNORE_LABEL, np.uint8)
    for fraction, symptom in (
        (green, Symptom.GREEN),
        (yellow, Symptom.CHLOROTIC),
        (dry, Symptom.SENESCENT),
    ):
        labels[(fraction > threshold) & (layers[PLANT_CHANNEL] > 0.5)] = symptom - 1
    return labels


def _synthesize_symptom(
    rng: np.random.Generator, layers: np.ndarray, region: np.ndarray, symptom: Symptom
) -> np.ndarray:
    """Recolor green leaves in place, and return the recolored fraction of each pixel.

    Without this, the network would learn that real images have no lesions.
    """
    material, extent, index = _SYNTHETIC_SYMPTOMS[symptom]
    camera = ColorCamera(rng.uniform(0.8, 1.4))
    colors = camera.apply_tone_curve(camera.compute_linear_rgb(sample_spectra(rng)))
    symptom_color, leaf = (
        colors[:, CANOPY_MATERIALS.index(name)] for name in (material, "thin_pale")
    )
    sharpness = rng.uniform(0.5, 4)
    level = ndtri(rng.uniform(*extent)) * np.hypot(1, sharpness)
    spots = ndtr(level + sharpness * generate_smooth_noise(rng, region.shape, rng.uniform(1.2, 5)))
    fraction = (spots * region * (layers[PLANT_CHANNEL] - layers[DRY_LEAF_CHANNEL]).clip(0)).astype(
        np.float32
    )
    gain = symptom_color / leaf[1]
    if symptom == Symptom.CHLOROTIC:
        # Dim yellow is olive, which many cameras make of a healthy leaf.
        level = max(1.2, rng.uniform(0.5, 0.8) / np.average(layers[1], weights=fraction + 1e-6))
        gain = min(level, 3) * np.array([rng.uniform(0.86, 1.1), 1, rng.uniform(0.2, 0.55)])
    layers[COLOR_CHANNELS] += fraction * (gain[:, None, None] * layers[1] - layers[COLOR_CHANNELS])
    layers[HEALTH_INDEX_CHANNEL] += fraction * (index - layers[HEALTH_INDEX_CHANNEL])
    return fraction


def _apply_camera_augmentation(
    rng: np.random.Generator, rgb: np.ndarray, is_composed: bool
) -> np.ndarray:
    """Vary exposure, color, sharpness and compression, more strongly for composed fields."""
    strength = 1 if is_composed else 0.6
    if rng.random() < (0.6 if is_composed else 0.1):
        blur = rng.uniform(0.3, 1.1) * strength
        rgb = ndimage.gaussian_filter(rgb, (0, blur, blur))
    gray = rgb.mean(axis=0)
    rgb = gray + (rgb - gray) * np.float32(np.exp(rng.normal(0, 0.2 * strength)))
    mean = rgb.mean(axis=(1, 2), keepdims=True)
    rgb = mean + (rgb - mean) * np.float32(np.exp(rng.normal(0, 0.25 * strength)))
    gain = np.exp(rng.normal(0.08 * is_composed, 0.22 * strength))
    gain = gain * draw_white_balance_gains(rng)[:, None, None] ** (0.45 * strength)
    rgb = gain.astype(np.float32) * rgb.clip(0) ** np.float32(
        np.exp(rng.normal(0, 0.15 * strength))
    )
    rgb = degrade_image(
        rng, rgb * draw_seam_gain(rng, rgb.shape[-1]), noise=0.012 * rng.random() ** 2
    )
    rgb = rgb.clip(1 / 255, 1)
    if rng.random() < 0.35 * strength:
        buffer = io.BytesIO()
        image = Image.fromarray((255 * rgb + 0.5).astype(np.uint8).transpose(1, 2, 0))
        image.save(buffer, "JPEG", quality=int(rng.integers(60, 96)))
        rgb = np.array(Image.open(buffer)).transpose(2, 0, 1) / np.float32(255)
    return rgb.astype(np.float32)
