"""Zonal sums of bands and vegetation indices, in one pass over chunks that fit the CPU cache."""

from collections.abc import Callable, Sequence

import numba
import numpy as np

from ..core import COLOR_INDICES, INDEX_BAND_RANGES_NM, VEGETATION_INDICES, divide_or_nan, jitable
from .coverage_weights import CoverageWeights

#: The indices that are computed per pixel and then averaged. Color indices come first.
PER_PIXEL_INDICES = tuple(
    name for name, index in VEGETATION_INDICES.items() if not index.has_singularity
)
_COLOR_INDEX_COUNT, _INDEX_COUNT = (
    len(COLOR_INDICES.keys() & PER_PIXEL_INDICES),
    len(PER_PIXEL_INDICES),
)
_CHUNK_SIZE = 512


def compute_zonal_sums(
    coverage: CoverageWeights,
    image: np.ndarray,
    canopy: np.ndarray,
    index_band_weights: dict[str, np.ndarray] | None = None,
    indices: Sequence[str] = (),
) -> np.ndarray:
    """Return (bands + indices, zones, 4) sums over the pixels that are not NaN.

    The last axis holds the weighted sum and the total weight, then both for the canopy alone.

    Args:
        coverage: Each zone's pixels in `image`.
        image: (bands, rows, columns).
        canopy: (rows, columns), each pixel's plant fraction.
        index_band_weights: `Layer.index_band_weights`; needed only with `indices`.
        indices: Names from `PER_PIXEL_INDICES`.
    """
    band_weights = np.zeros((len(INDEX_BAND_RANGES_NM), len(image)), np.float32)
    for name, weights in (index_band_weights or {}).items():
        band_weights[list(INDEX_BAND_RANGES_NM).index(name)] = weights
    index_slots = np.array([PER_PIXEL_INDICES.index(name) for name in indices], np.int64)
    values = np.ascontiguousarray(image, np.float32).reshape(len(image), -1)
    return _accumulate_zonal_sums(
        coverage.offsets,
        coverage.pixel_indices,
        coverage.weights,
        values,
        canopy.ravel(),
        band_weights,
        index_slots,
    )


def compute_plot_means(sums: np.ndarray) -> dict[str, np.ndarray]:
    """Return the ``mean`` and ``canopy`` means from the last axis of `compute_zonal_sums`."""
    return {
        "mean": divide_or_nan(sums[..., 0], sums[..., 1]),
        "canopy": divide_or_nan(sums[..., 2], sums[..., 3]),
    }


def _build_index_writer(names: Sequence[str]) -> Callable[..., None]:
    """Return a jitable function that writes the indices `names` of one pixel into a buffer."""
    if not names:
        return jitable(lambda bands, out, i: None)
    write_remaining, slot, index = (
        _build_index_writer(names[1:]),
        PER_PIXEL_INDICES.index(names[0]),
        VEGETATION_INDICES[names[0]],
    )
    formula = jitable(index.formula)
    first, second, *rest = (list(INDEX_BAND_RANGES_NM).index(band) for band in index.bands)
    (third,) = rest or (0,)
    select_bands = jitable(
        (lambda bands: (bands[first], bands[second], bands[third]))
        if rest
        else (lambda bands: (bands[first], bands[second]))
    )

    def write_indices(bands: tuple[float, ...], out: np.ndarray, i: int) -> None:
        out[slot * _CHUNK_SIZE + i] = formula(*select_bands(bands))
        write_remaining(bands, out, i)

    return jitable(write_indices)


_write_color_indices, _write_infrared_indices = (
    _build_index_writer(PER_PIXEL_INDICES[:_COLOR_INDEX_COUNT]),
    _build_index_writer(PER_PIXEL_INDICES[_COLOR_INDEX_COUNT:]),
)


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _accumulate_zonal_sums(
    offsets: np.ndarray,
    pixel_indices: np.ndarray,
    weights: np.ndarray,
    values: np.ndarray,
    canopy: np.ndarray,
    band_weights: np.ndarray,
    index_slots: np.ndarray,
) -> np.ndarray:
    sums = np.zeros((len(values) + len(index_slots), len(offsets) - 1, 4))
    band, chunk_canopy = np.empty(_CHUNK_SIZE, np.float32), np.empty(_CHUNK_SIZE, np.float32)
    named_bands = np.empty((len(band_weights), _CHUNK_SIZE), np.float32)
    indices = np.empty(_INDEX_COUNT * _CHUNK_SIZE, np.float32)
    has_color, has_infrared = (
        (index_slots < _COLOR_INDEX_COUNT).any(),
        (index_slots >= _COLOR_INDEX_COUNT).any(),
    )
    for zone in range(len(offsets) - 1):
        for start in range(offsets[zone], offsets[zone + 1], _CHUNK_SIZE):
            pixel_count = min(_CHUNK_SIZE, offsets[zone + 1] - start)
            chunk_pixels, areas = (
                pixel_indices[start : start + pixel_count],
                weights[start : start + pixel_count],
            )
            _gather_pixels(canopy, chunk_pixels, chunk_canopy)
            named_bands[:] = 0
            for band_index in range(len(values)):
                _gather_pixels(values[band_index], chunk_pixels, band)
                # Double precision, as indices with a singularity are computed from these means.
                _add_weighted_sums(band, areas, chunk_canopy, sums[band_index, zone], np.float64(0))
                for row in range(len(band_weights)):
                    weight = band_weights[row, band_index]
                    for i in range(pixel_count if weight else 0):
                        named_bands[row, i] += weight * band[i]
            if has_color:
                for i in range(pixel_count):
                    _write_color_indices(_clamp_negative_bands(named_bands, i), indices, i)
            if has_infrared:
                for i in range(pixel_count):
                    _write_infrared_indices(_clamp_negative_bands(named_bands, i), indices, i)
            for position, slot in enumerate(index_slots):
                totals = sums[len(values) + position, zone]
                _add_weighted_sums(
                    indices[slot * _CHUNK_SIZE :], areas, chunk_canopy, totals, np.float32(0)
                )
    return sums


@jitable
def _gather_pixels(image: np.ndarray, pixel_indices: np.ndarray, out: np.ndarray) -> None:
    for i in range(len(pixel_indices)):
        out[i] = image[np.uint32(pixel_indices[i])]


@jitable
def _clamp_negative_bands(named_bands: np.ndarray, i: int) -> tuple[np.float32, ...]:
    """Clamp at 0: noise makes dark bands negative, which would put indices out of range."""
    zero = np.float32(0)
    return (
        zero if named_bands[0, i] < 0 else named_bands[0, i],
        zero if named_bands[1, i] < 0 else named_bands[1, i],
        zero if named_bands[2, i] < 0 else named_bands[2, i],
        zero if named_bands[3, i] < 0 else named_bands[3, i],
        zero if named_bands[4, i] < 0 else named_bands[4, i],
    )


# Reassociation lets the sums vectorise; the other fast-math flags would drop the NaN checks.
@numba.njit(cache=True, nogil=True, fastmath={"reassoc"})
def _add_weighted_sums(
    values: np.ndarray, areas: np.ndarray, canopy: np.ndarray, totals: np.ndarray, zero: np.floating
) -> None:
    """Add one chunk's four sums to `totals`, accumulating in the dtype of `zero`."""
    total = area = canopy_total = canopy_area = zero
    for i in range(len(areas)):
        is_valid = not np.isnan(values[i])
        weight = areas[i] if is_valid else zero
        value = weight * (values[i] if is_valid else zero)
        total += value
        area += weight
        canopy_total += value * canopy[i]
        canopy_area += weight * canopy[i]
    totals[0] += total
    totals[1] += area
    totals[2] += canopy_total
    totals[3] += canopy_area
