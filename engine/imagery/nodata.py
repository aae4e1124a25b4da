"""Converts stored values to physical values, with NaN for no data, in one pass over the pixels."""

import numba
import numpy as np


@numba.njit(cache=True, nogil=True)
def decode_pixel_values(
    stored: np.ndarray,
    covered: np.ndarray,
    band_indices: np.ndarray,
    alpha_indices: np.ndarray,
    fill_values: np.ndarray,
    nodata_values: np.ndarray,
    conversion: np.ndarray,
) -> np.ndarray:
    """Decode the bands `band_indices` to float32.

    Args:
        stored: Stored values, as (bands, pixels).
        covered: Whether the file covers each pixel.
        alpha_indices: A pixel has no data if one of these bands is 0.
        fill_values: A pixel has no data if all decoded bands equal one of these.
        nodata_values: For each decoded band, two stored values that mean no data.
        conversion: For each decoded band, its scale, offset, and minimum and maximum valid value.
    """
    values = np.empty((len(band_indices), stored.shape[1]), np.float32)
    is_visible, is_fill = np.empty((2, 4096), np.bool_)
    # Process chunks that fit in the CPU cache.
    for start in range(0, stored.shape[1], len(is_visible)):
        end = min(start + len(is_visible), stored.shape[1])
        pixel_count = end - start
        chunk_covered = covered[start:end]
        for i in range(pixel_count):
            is_visible[i] = chunk_covered[i]
        for alpha_index in alpha_indices:
            band = stored[alpha_index, start:end]
            for i in range(pixel_count):
                is_visible[i] &= band[i] > 0
        for fill in fill_values:
            is_fill[:] = True
            for band_index in band_indices:
                band = stored[band_index, start:end]
                for i in range(pixel_count):
                    is_fill[i] &= np.float32(band[i]) == fill
            for i in range(pixel_count):
                is_visible[i] &= not is_fill[i]
        for output_index, band_index in enumerate(band_indices):
            band, out = stored[band_index, start:end], values[output_index, start:end]
            first_nodata, second_nodata = (
                nodata_values[output_index, 0],
                nodata_values[output_index, 1],
            )
            scale, offset = conversion[output_index, 0], conversion[output_index, 1]
            low, high = conversion[output_index, 2], conversion[output_index, 3]
            for i in range(pixel_count):
                raw = np.float32(band[i])
                value = raw * scale + offset
                is_valid = (
                    is_visible[i]
                    & (raw != first_nodata)
                    & (raw != second_nodata)
                    & (value >= low)
                    & (value <= high)
                )
                out[i] = value if is_valid else np.float32(np.nan)
    return values
