"""The health network's input contract, shared by training and inference."""

from collections.abc import Collection

import numba
import numpy as np

#: The side, in pixels, of the windows within which the network pools and attends.
ATTENTION_WINDOW_SIZE = 64
#: Sensors other than the primary one are downsampled by this factor.
AUXILIARY_SENSOR_STRIDE = 4
#: There is one graph per set. Its first sensor is the primary one, at full resolution.
SENSOR_SETS = (
    ("rgb",),
    ("spectral",),
    ("rgb", "spectral"),
    ("rgb", "thermal"),
    ("spectral", "thermal"),
    ("rgb", "spectral", "thermal"),
)
#: An extra input of a fine-tuned network: the spectral camera's native bands, as an auxiliary
#: sensor.
SPECTRUM_INPUT = "spectrum"
#: The name suffix of a graph's half-precision variant, for CUDA.
HALF_PRECISION_SUFFIX = ".half"
_THERMAL_SPAN_C = 5.0


def get_graph_name(sensors: Collection[str]) -> str:
    return "-".join(sorted(sensors))


def encode_image(values: np.ndarray) -> np.ndarray:
    """Clip color (0 to 1) or reflectance to the range 0 to 1.5, with NaN as 0."""
    return _clip_values(np.ravel(values).astype(np.float32, copy=False)).reshape(values.shape)


@numba.njit(cache=True, nogil=True)
def _clip_values(values: np.ndarray) -> np.ndarray:
    clipped = np.empty_like(values)
    for i in range(len(values)):
        clipped[i] = min(values[i], np.float32(1.5)) if values[i] > 0 else np.float32(0)
    return clipped


def encode_thermal(celsius: np.ndarray, reference_celsius: float) -> np.ndarray:
    """Return two channels: the scaled difference from `reference_celsius`, and a validity mask."""
    contrast = np.clip((celsius - reference_celsius) / _THERMAL_SPAN_C, -4, 4)
    return np.concatenate([np.nan_to_num(contrast), np.isfinite(celsius)], dtype=np.float32)
