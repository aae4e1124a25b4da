"""Labels the plant pixels of a photograph by color, since no public mask gives symptoms.

A labelled image is a stack of layers: color, then the fraction of each pixel that is plant, and
that is clearly green, yellow or dry. Resampling and blending the stack keeps its labels aligned.
"""

import numpy as np
from scipy import ndimage

COLOR_CHANNELS = slice(0, 3)
PLANT_CHANNEL, GREEN_LEAF_CHANNEL, YELLOW_LEAF_CHANNEL, DRY_LEAF_CHANNEL, HEALTH_INDEX_CHANNEL = (
    range(3, 8)
)
#: The health index of a leaf by its green/red ratio, after the simulator's materials.
_HEALTH_INDEX_CURVE = (0.8, 0.95, 1.05, 1.15, 1.3), (0.1, 0.35, 0.65, 0.85, 0.97)


def label_leaves(image: np.ndarray, mask: np.ndarray, has_yellow_flowers: bool) -> np.ndarray:
    """Return the uint8 layers of an image. Ambiguous colors get no leaf class.

    Args:
        image: RGB, with shape (rows, columns, 3).
        mask: the plant mask.
        has_yellow_flowers: whether yellow pixels are flowers, and so no symptom.
    """
    color = image.transpose(2, 0, 1)
    red, green, blue = ndimage.uniform_filter(color * mask / np.float32(255), (1, 3, 3)) + 1e-3
    ratio = green / red
    is_vivid = (blue < 0.6 * green) & (green > 0.45)
    is_lit = mask & (color.max(axis=0) > 20)
    is_green = (ratio > np.where(is_vivid, 1.16, 1.03)) & (blue < 1.25 * green)
    is_yellow = is_vivid & (ratio > 0.89) & (ratio < 1.02) & (not has_yellow_flowers)
    is_dry = (ratio < np.where(is_vivid, 0.87, 0.98)) & ~(is_vivid & has_yellow_flowers)
    index = mask * np.interp(ratio, *_HEALTH_INDEX_CURVE)
    fractions = [mask, is_lit & is_green, is_lit & is_yellow, is_lit & is_dry, index]
    return np.concatenate([color, (255 * np.array(fractions, np.float32)).astype(np.uint8)])
