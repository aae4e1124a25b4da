"""Fields at a drone's scale, composed from the textures of close-range photographs."""

import numpy as np
import torch
import torch.nn.functional as F
from scipy import ndimage
from scipy.special import expit

from ...engine.simulation import generate_smooth_noise
from .leaf_labels import COLOR_CHANNELS, PLANT_CHANNEL
from .photographs import PhotographSampler
from .samples import draw_half_plane, draw_log_uniform

#: Source pixels to an output pixel. VegAnn's are about 3 mm, so this spans 5 mm to 4 cm.
_DOWNSCALE_RANGE = 1.5, 13


def crop_photograph(rng: np.random.Generator, layers: np.ndarray, size: int) -> np.ndarray:
    """Return a float patch of `size` pixels on a side, near the photograph's own scale."""
    zoom = draw_log_uniform(rng, 0.6, 1.25) if rng.random() < 0.8 else rng.uniform(1.25, 2.5)
    side = min(int(size * zoom), *layers.shape[1:])
    top, left = (rng.integers(length - side + 1) for length in layers.shape[1:])
    return _resize_layers(layers[:, top : top + side, left : left + side], size)


def compose_field(
    rng: np.random.Generator, photographs: PhotographSampler, size: int
) -> np.ndarray:
    """Compose float layers of bare soil, of closed canopy, or of rows and alleys of both."""
    downscale_factor = draw_log_uniform(rng, *_DOWNSCALE_RANGE)
    layout = rng.choice(["bare", "closed", "rows"], p=(0.2, 0.3, 0.5))
    if layout != "closed":
        soil = _tile_texture(rng, photographs.draw_layers(rng, "soil"), size, downscale_factor)
        if rng.random() < 0.3:  # tillage and wheel tracks
            soil[COLOR_CHANNELS] *= 1 + rng.uniform(0.03, 0.2) * _draw_stripes(rng, size, 3, 30)
        if layout == "bare":
            return soil
    canopy = _tile_texture(rng, photographs.draw_layers(rng, "canopy"), size, downscale_factor)
    if rng.random() < 0.4:
        canopy = _apply_directional_blur(rng, canopy)
    if layout == "closed":
        return canopy
    cover = _draw_rows(rng, size, downscale_factor)
    shadow = ndimage.shift(cover, rng.normal(0, 15 / downscale_factor, 2), order=1, mode="mirror")
    soil[COLOR_CHANNELS] *= 1 - rng.uniform(0, 0.6) * shadow
    return soil + cover * (canopy - soil)


def _resize_layers(layers: np.ndarray, side: int) -> np.ndarray:
    batch = torch.from_numpy(np.ascontiguousarray(layers))[None].float()
    mode = "bilinear" if side < layers.shape[1] else "bicubic"
    resized = F.interpolate(batch, (side, side), mode=mode, antialias=True)
    return (resized[0].numpy() / 255).clip(0, 1)


def _tile_texture(
    rng: np.random.Generator, layers: np.ndarray, size: int, downscale_factor: float
) -> np.ndarray:
    """Fill a patch with irregular cells, each from a random offset in the shrunk photograph."""
    side = max(8, int(min(layers.shape[1:]) / downscale_factor))
    source = _resize_layers(layers, side)
    # Light that varies across the photograph would show as a pattern of cells.
    brightness = source[COLOR_CHANNELS].mean(axis=0) + 0.02
    source[COLOR_CHANNELS] *= (
        brightness.mean() / ndimage.uniform_filter(brightness, side // 2)
    ) ** 0.8
    cell_side = max(side * rng.uniform(0.4, 0.9), 5)
    position = np.mgrid[:size, :size]
    warp = np.array([generate_smooth_noise(rng, (size, size), max(6, side / 3)) for _ in range(2)])
    cell_rows, cell_columns = ((position + 0.2 * side * warp) // cell_side).astype(int) % 32
    cell = 32 * cell_rows + cell_columns
    position = np.where((rng.random(32**2) < 0.5)[cell], position, position[::-1])
    mirrored = np.r_[:side, side - 1 : -1 : -1]
    rows, columns = mirrored[
        (position + rng.integers(2 * side, size=(2, 32**2))[:, cell]) % (2 * side)
    ]
    texture = source.reshape(len(source), -1).take(rows * side + columns, axis=1)
    unevenness = rng.uniform(0, 0.12) * generate_smooth_noise(rng, (size, size), rng.uniform(9, 50))
    texture[COLOR_CHANNELS] *= np.exp(unevenness)
    return texture


def _apply_directional_blur(rng: np.random.Generator, layers: np.ndarray) -> np.ndarray:
    """Blur along a smooth direction field, as wind and lodging align stems."""
    size = layers.shape[-1]
    bend = rng.uniform(0.1, 1) * generate_smooth_noise(rng, (size, size), rng.uniform(20, 60))
    angle = rng.uniform(0, np.pi) + bend
    direction = np.array([np.sin(angle), np.cos(angle)]) * rng.uniform(0.7, 1.5)
    position, flat = np.mgrid[:size, :size] + 0.5, layers.reshape(len(layers), -1)
    radius = rng.integers(1, 5)
    total = np.zeros_like(layers)
    for step in range(-radius, radius + 1):
        rows, columns = (position + step * direction).astype(int).clip(0, size - 1)
        total += flat.take(rows * size + columns, axis=1)
    total /= 2 * radius + 1
    # Aligned stems close the gaps.
    total[PLANT_CHANNEL:] /= np.maximum(total[PLANT_CHANNEL], 0.3)
    return total


def _draw_stripes(rng: np.random.Generator, size: int, low: float, high: float) -> np.ndarray:
    """Draw a sine wave in a random direction, with a period from `low` to `high` pixels."""
    rows, columns = np.ogrid[:size, :size]
    angle = rng.uniform(0, np.pi) if rng.random() < 0.6 else rng.integers(2) * np.pi / 2
    distance = rows * np.sin(angle) + columns * np.cos(angle)
    phase = distance / draw_log_uniform(rng, low, high) + rng.random()
    return np.sin(2 * np.pi * phase).astype(np.float32)


def _draw_rows(rng: np.random.Generator, size: int, downscale_factor: float) -> np.ndarray:
    """Draw each pixel's canopy fraction, in irregular rows that may end at an alley."""
    edge_noise = generate_smooth_noise(
        rng, (size, size), max(2, rng.uniform(15, 40) / downscale_factor)
    )
    level = _draw_stripes(rng, size, 70 / downscale_factor, 600 / downscale_factor) + rng.uniform(
        -0.6, 1.1
    )
    if rng.random() < 0.4:
        alley = ndimage.uniform_filter(draw_half_plane(rng, size).astype(np.float32), 7)
        level = level - 3.5 * alley
    return expit(rng.uniform(4, 12) * (level + rng.uniform(0.1, 0.4) * edge_noise))
