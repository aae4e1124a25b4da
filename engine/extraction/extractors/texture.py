"""Gray-level co-occurrence matrix (GLCM) texture of the canopy."""

import numba
import numpy as np

from ...core import Columns
from ...imagery import IMAGE_ROLES
from ..coverage_weights import CoverageWeights
from ..layer_tile import LayerTile

GRAY_LEVEL_COUNT = 32
#: The NIR reflectance of the highest gray level.
_MAX_REFLECTANCE = 0.8


def compute_tile_sums(tile: LayerTile) -> np.ndarray | None:
    """Return each plot's co-occurrence counts, of green for RGB imagery and else of NIR."""
    layer = tile.layer
    if tile.canopy is None or layer.role not in IMAGE_ROLES:
        return None
    if layer.role == "rgb":
        gray = layer.normalize(tile.bands["green"])
    else:
        gray = layer.normalize(tile.bands.get("nir", tile.values[-1])) / _MAX_REFLECTANCE
    return compute_cooccurrence(tile.coverage, gray, tile.canopy)


def compute_cooccurrence(
    coverage: CoverageWeights, gray: np.ndarray, canopy: np.ndarray
) -> np.ndarray:
    """Count each zone's pairs of adjacent canopy pixels by gray level; `gray` is in [0, 1]."""
    levels = _quantize_gray_levels(gray.ravel(), canopy.ravel())
    counts = _count_pixel_pairs(
        coverage.offsets, coverage.pixel_indices, coverage.weights, levels, gray.shape[1]
    )
    return counts[:, :GRAY_LEVEL_COUNT, :GRAY_LEVEL_COUNT]


@numba.njit(cache=True, nogil=True)
def _quantize_gray_levels(gray: np.ndarray, canopy: np.ndarray) -> np.ndarray:
    """Pixels that are NaN or mostly background get the sentinel level `GRAY_LEVEL_COUNT`."""
    levels = np.empty(len(gray), np.uint8)
    for i in range(len(gray)):
        is_valid = (canopy[i] >= 0.5) & ~np.isnan(gray[i])
        level = min(
            max(gray[i] * np.float32(GRAY_LEVEL_COUNT), np.float32(0)),
            np.float32(GRAY_LEVEL_COUNT - 1),
        )
        levels[i] = np.int32(level if is_valid else np.float32(GRAY_LEVEL_COUNT))
    return levels


@numba.njit(cache=True, nogil=True)
def _count_pixel_pairs(
    offsets: np.ndarray,
    pixel_indices: np.ndarray,
    weights: np.ndarray,
    levels: np.ndarray,
    width: int,
) -> np.ndarray:
    counts = np.empty((len(offsets) - 1, GRAY_LEVEL_COUNT + 1, GRAY_LEVEL_COUNT + 1))
    next_row_steps = np.uint64(width - 1), np.uint64(width), np.uint64(width + 1)
    for zone in range(len(counts)):
        # One table per direction avoids data dependencies between the four additions.
        tables = np.zeros((4, GRAY_LEVEL_COUNT + 1, GRAY_LEVEL_COUNT + 1))
        for i in range(np.uint32(offsets[zone]), np.uint32(offsets[zone + 1])):
            pixel, weight = np.uint64(pixel_indices[i]), np.float64(weights[i])
            level = levels[pixel]
            tables[0, level, levels[pixel + np.uint64(1)]] += weight
            tables[1, level, levels[pixel + next_row_steps[0]]] += weight
            tables[2, level, levels[pixel + next_row_steps[1]]] += weight
            tables[3, level, levels[pixel + next_row_steps[2]]] += weight
        counts[zone] = tables[0] + tables[1] + tables[2] + tables[3]
    return counts


def compute_traits(sums: np.ndarray) -> Columns:
    """Return Haralick's features of (plots, levels, levels) counts; NaN if a plot has no pairs."""
    first, second = np.indices((GRAY_LEVEL_COUNT, GRAY_LEVEL_COUNT)).reshape(2, -1).astype(float)
    symmetric = (sums + sums.transpose(0, 2, 1)).reshape(-1, GRAY_LEVEL_COUNT**2)
    with np.errstate(divide="ignore", invalid="ignore"):
        probability = symmetric / symmetric.sum(axis=1, keepdims=True)
        mean = probability @ first
        variance = np.maximum(probability @ first**2 - mean**2, 0)
        covariance = probability @ (first * second) - mean**2
        return {
            "glcm_mean": mean,
            "glcm_variance": variance,
            "glcm_homogeneity": probability @ (1 / (1 + (first - second) ** 2)),
            "glcm_contrast": probability @ (first - second) ** 2,
            "glcm_dissimilarity": probability @ abs(first - second),
            "glcm_entropy": -(probability * np.log(np.maximum(probability, 1e-30))).sum(axis=1),
            "glcm_second_moment": (probability**2).sum(axis=1),
            "glcm_correlation": np.where(variance > 1e-9, covariance / variance, np.nan),
        }
