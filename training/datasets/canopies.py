"""Simulated canopies for the health network: fixed scenes, with random spectra and cameras."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from scipy import ndimage
from scipy.special import expit

from ...engine.core import (
    NETWORK_WAVELENGTHS_NM,
    compute_health_index,
    compute_network_band_weights,
)
from ...engine.inference import AUXILIARY_SENSOR_STRIDE, encode_image, encode_thermal
from ...engine.simulation import (
    CANOPY_MATERIALS,
    CanopyState,
    ColorCamera,
    Scene,
    TrialLayout,
    apply_spectral_response,
    compute_band_values,
    compute_block_mean,
    degrade_image,
    generate_smooth_noise,
    mix_materials,
    render_scene,
    sample_spectra,
)
from .band_sets import BAND_SETS
from .camera_curves import CameraCurves
from .parallel import draw_in_parallel
from .samples import (
    IGNORE_LABEL,
    Sample,
    draw_half_plane,
    draw_log_uniform,
    draw_seam_gain,
    draw_white_balance_gains,
    mask_image_edge,
)

SCENE_SIZE = 128
#: The pixel sizes at which symptoms are trained and validated.
PIXEL_RANGE_M = (0.003, 0.4)
#: Some scenes are coarser, for the health index and for plant against soil.
_COARSE_PROBABILITY, _MAX_PIXEL_SIZE_M = 0.05, 20

_BAND_SETS: list[list[float]] = [
    *BAND_SETS,
    [475, 550, 670, 715, 840],
    [550, 660, 850],
    [660, 850],
    list(range(450, 951, 8)),
    list(range(450, 951, 8)),
]
#: A camera with up to this many bands has a lens for each.
_MAX_LENSES = 10
#: The maximum noise of a faulty sensor, in that sensor's unit.
_MAX_FAULT_NOISE = {"rgb": 0.25, "spectral": 0.12, "thermal": 10}
_get_band_weights = cache(compute_network_band_weights)


class SimulatedCanopies:
    """Image patches with exact symptom masks and health index."""

    def __init__(
        self,
        seed: int,
        scene_count: int,
        curves: Sequence[CameraCurves] = (),
        pixel_range: tuple[float, float] | None = None,
    ) -> None:
        """Draw the scenes.

        Args:
            seed: seed of the scenes.
            scene_count: number of scenes to keep in memory, at 0.4 MB each.
            curves: measured cameras, to draw beside those with Gaussian bands.
            pixel_range: the finest and coarsest pixel in metres; by default, all sizes.
        """
        default_range, coarse_range = PIXEL_RANGE_M, (PIXEL_RANGE_M[1], _MAX_PIXEL_SIZE_M)

        def draw(rng: np.random.Generator) -> Scene:
            is_coarse = rng.random() < _COARSE_PROBABILITY
            return _draw_scene(rng, pixel_range or (coarse_range if is_coarse else default_range))

        self.scenes = list(draw_in_parallel(draw, [(seed, index) for index in range(scene_count)]))
        self._cameras: list[list[float] | CameraCurves] = [*_BAND_SETS, *curves, *curves]

    def draw_sample(
        self, rng: np.random.Generator, sensors: Sequence[str], size: int, faulty_sensor: str = ""
    ) -> Sample:
        """Simulate the sensors' images of a random crop of a random scene.

        Args:
            rng: source of randomness.
            sensors: the sensors to simulate, the leading one first.
            size: side of the patch in pixels.
            faulty_sensor: a sensor that is darkened or noisy.

        Returns:
            The network's inputs by sensor, and the targets `plant`, `symptom` and `index`.
        """
        scene = self.scenes[rng.integers(len(self.scenes))]
        top, left = rng.integers(SCENE_SIZE - size + 1, size=2)
        crop = np.s_[..., top : top + size, left : left + size]
        cropped_scene = Scene(
            scene.illuminated_abundances[crop], scene.symptoms[crop], scene.temperature_offset[crop]
        )
        sample = self.capture_scene(rng, cropped_scene, sample_spectra(rng), sensors, faulty_sensor)
        if rng.random() < 0.15:
            mask_image_edge(rng, sample, sensors[0])
        return sample

    def capture_scene(
        self,
        rng: np.random.Generator,
        scene: Scene,
        spectra: np.ndarray,
        sensors: Sequence[str],
        faulty_sensor: str = "",
    ) -> Sample:
        """Like `draw_sample`, for the whole of `scene` with the material `spectra`."""
        abundances = scene.illuminated_abundances.astype(np.float32)
        camera = self._cameras[rng.integers(len(self._cameras))]
        band_weights, bands = _draw_bands(rng, camera, spectra)
        if "spectral" in sensors:
            # Panels and irradiance sensors leave errors in each band and in the overall level.
            bands *= np.exp(rng.normal(0, 0.06, (len(bands), 1)) * min(1, 6 / len(bands)))
            bands *= np.exp(rng.normal(-0.15, 0.35))
            abundances = abundances * draw_seam_gain(rng, abundances.shape[-1])
        reflectance = mix_materials(band_weights @ bands, abundances)
        if sensors[0] == "spectral" and len(bands) <= _MAX_LENSES and rng.random() < 0.3:
            reflectance = mix_materials(
                band_weights, _misalign_bands(rng, mix_materials(bands, abundances))
            )
        red, nir = (reflectance[NETWORK_WAVELENGTHS_NM.index(nm)] for nm in (660, 850))
        sample = {
            "plant": (scene.symptoms > 0).astype(np.uint8),
            "symptom": np.where(scene.symptoms > 0, scene.symptoms - 1, IGNORE_LABEL).astype(
                np.uint8
            ),
            "index": compute_health_index(red, nir),
        }
        if faulty_sensor == "spectral":
            sample["index"][:] = np.nan
        for sensor in sensors:
            if sensor == "rgb":
                observed = _simulate_rgb_image(rng, abundances, spectra)
            elif sensor == "spectral":
                observed = (
                    reflectance
                    if sensor == sensors[0]
                    else _simulate_support_sensor(rng, reflectance)
                )
                observed = degrade_image(rng, observed, noise=0.002 * rng.random())
            else:
                observed = _simulate_thermal_image(rng, scene.temperature_offset)
            if sensor == faulty_sensor:
                observed = _simulate_sensor_fault(rng, sensor, observed, band_weights)
            is_thermal = sensor == "thermal"
            sample[sensor] = (
                encode_thermal(observed, rng.normal(3, 2.5))
                if is_thermal
                else encode_image(observed)
            )
        return sample


def _draw_scene(rng: np.random.Generator, pixel_range: tuple[float, float]) -> Scene:
    log_uniform = partial(draw_log_uniform, rng)
    pixel_size_m = log_uniform(*pixel_range)
    spacing = log_uniform(0.13, 0.9)
    is_whole_field = rng.random() < 0.12
    layout = TrialLayout(
        column_count=40,
        range_count=40,
        plot_width=max(60, 30 * pixel_size_m)
        if is_whole_field
        else max(spacing * rng.integers(1, 9), 5 * pixel_size_m),
        plot_length=max(60, 30 * pixel_size_m)
        if is_whole_field
        else max(log_uniform(1, 7), 8 * pixel_size_m),
        side_gap=log_uniform(0.1, 0.8),
        alley=log_uniform(0.4, 2),
        row_spacing=spacing,
        leaf_size=log_uniform(0.012, 0.09),
        patchiness=rng.uniform(0.15, 0.7),
    )
    rows, columns = np.mgrid[:SCENE_SIZE, :SCENE_SIZE] * pixel_size_m
    rotated = (columns + 1j * rows) * np.exp(1j * rng.uniform(0, 2 * np.pi))
    center = rng.uniform(15, 25, 2) * layout.pitch
    position = rotated.real + center[0], rotated.imag + center[1]
    scene = render_scene(rng, layout, _draw_plots(rng, layout.plot_count), position, pixel_size_m)
    _add_green_to_soil(rng, scene, pixel_size_m)
    blur = rng.uniform(0, 0.9)
    scene.illuminated_abundances = ndimage.gaussian_filter(
        scene.illuminated_abundances, (0, blur, blur)
    ).astype(np.float16)
    scene.temperature_offset = scene.temperature_offset.astype(np.float16)
    return scene


def _draw_bands(
    rng: np.random.Generator, camera: list[float] | CameraCurves, spectra: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the matrix from a camera's bands to the network's, and its values of `spectra`."""
    if isinstance(camera, CameraCurves):
        nominal_wavelengths, bands = (
            camera.center_wavelengths,
            apply_spectral_response(spectra, camera.response),
        )
    else:
        nominal_wavelengths = np.array(camera, float)
        # Bands that are known only by name get nominal wavelengths.
        error_nm = rng.choice([1, 8]) if len(nominal_wavelengths) <= _MAX_LENSES else 0
        centers = nominal_wavelengths + rng.uniform(-1.7, 1.7, len(nominal_wavelengths)) * error_nm
        bands = compute_band_values(spectra, centers, rng.uniform(10, 40))
    # Many cameras have no blue band.
    is_kept = nominal_wavelengths > (510 if rng.random() < 0.15 else 0)
    return _get_band_weights(tuple(nominal_wavelengths[is_kept])), bands[is_kept]


def _misalign_bands(rng: np.random.Generator, bands: np.ndarray) -> np.ndarray:
    """Shift each band by a fraction of a pixel, as parallax between lenses does."""
    shift_std = rng.uniform(0.1, 0.5)
    return np.array(
        [
            ndimage.shift(band, rng.normal(0, shift_std, 2), order=1, mode="nearest")
            for band in bands
        ]
    )


def _add_green_to_soil(rng: np.random.Generator, scene: Scene, pixel_size_m: float) -> None:
    """Real soil is greener than its spectrum: leaves scatter NIR onto it, and small weeds grow."""
    leaves = scene.illuminated_abundances[:4].sum(axis=0)
    soil = scene.illuminated_abundances[-2:].sum(axis=0)
    nearby = ndimage.gaussian_filter(leaves, np.clip(0.2 / pixel_size_m, 0.5, 12))
    scene.illuminated_abundances[CANOPY_MATERIALS.index("dense_dark")] += (
        rng.uniform(0, 0.5) * nearby * soil
    )
    if rng.random() < 0.3:
        weeds = rng.uniform(0.05, 0.4) * expit(
            2 * generate_smooth_noise(rng, soil.shape, rng.uniform(2, 30))
        )
        scene.illuminated_abundances[CANOPY_MATERIALS.index("thin_pale")] += weeds * soil
        scene.illuminated_abundances[-2:] *= 1 - weeds


def _draw_plots(rng: np.random.Generator, count: int) -> CanopyState:
    def draw_normal(level: float, spread: float) -> np.ndarray:
        return np.clip(level + spread * rng.standard_normal(count), 0, 1)

    def draw_severity(
        is_affected: np.ndarray, low: float, high: float, background_max: float
    ) -> np.ndarray:
        return np.where(
            is_affected, rng.uniform(low, high, count), background_max * rng.random(count) ** 3
        )

    # Green, mild, severe, chlorotic, ripening: mixed, all green, ripening, or all ripe.
    mixtures = [(3, 2.5, 1.5, 1.5, 0.7), (1, 0, 0, 0, 0), (2, 0, 0, 1, 4), (0, 0, 0, 0, 1)]
    mixture = np.array(mixtures[rng.choice(4, p=(0.6, 0.16, 0.12, 0.12))], float)
    kind = rng.choice(5, count, p=mixture / mixture.sum())
    levels = [0, rng.uniform(0.1, 0.7), rng.uniform(0.7, 1.1)]
    level = levels[rng.choice(3, p=(0.08, 0.25, 0.67))]
    return CanopyState(
        cover=draw_normal(level, 0.06 * level),
        density=draw_normal(level * rng.uniform(0.3, 1), 0.1),
        chlorophyll=draw_normal(rng.random(), 0.12),
        chlorosis=draw_severity(kind == 3, 0.7, 1, 0.25),
        lesions=draw_severity(kind == 1, 0.1, 0.33, 0.04) + draw_severity(kind == 2, 0.42, 0.85, 0),
        straw=draw_severity(kind == 4, 0.45, 1.3, 0.35 * rng.random() ** 2).clip(0, 1),
    )


def _simulate_rgb_image(
    rng: np.random.Generator, abundances: np.ndarray, spectra: np.ndarray
) -> np.ndarray:
    red, green, blue = draw_white_balance_gains(rng)
    camera = ColorCamera(
        rng.uniform(0.8, 1.6),
        (red, green, blue),
        np.exp(rng.normal(1.0, 0.35)),
        rng.uniform(1.4, 2.3),
    )
    linear = mix_materials(camera.compute_linear_rgb(spectra), abundances)
    if rng.random() < 0.08:  # from an aircraft, haze lifts the shadows and turns them blue
        linear += rng.random() * np.array([0.02, 0.045, 0.08], np.float32)[:, None, None]
    image = camera.apply_tone_curve(linear)
    black = 0.13 * rng.random() ** 2  # contrast curves crush shadows, and with them a leaf's blue
    image = degrade_image(rng, (image - black) / (1 - black), noise=0.015 * rng.random())
    if rng.random() < 0.25:  # JPEG keeps colour at half the resolution
        gray = image.mean(axis=0)
        image = gray + ndimage.uniform_filter(image - gray, (1, 3, 3))
    return image


def _simulate_thermal_image(rng: np.random.Generator, temperature_offset: np.ndarray) -> np.ndarray:
    """Vary the contrast as weather does, and add dry ground that warms a healthy crop."""
    observed = _simulate_support_sensor(
        rng, temperature_offset[None].astype(np.float32)
    ) * rng.uniform(0.5, 1.3)
    dry = draw_half_plane(rng, observed.shape[-1]) * 4 * rng.random() ** 3
    return degrade_image(rng, observed + dry, noise=0.6 * rng.random())


def _simulate_sensor_fault(
    rng: np.random.Generator, sensor: str, image: np.ndarray, band_weights: np.ndarray
) -> np.ndarray:
    max_noise = _MAX_FAULT_NOISE[sensor]
    darkened = sensor != "thermal" and rng.random() < 0.5
    noise = max_noise * (rng.uniform(0.01, 0.08) if darkened else rng.uniform(0.25, 1))
    gain = np.exp(rng.uniform(-3.2, -1.4)) if darkened else 1
    if sensor != "spectral" or band_weights.shape[1] > len(band_weights):
        return degrade_image(rng, image, gain, noise)
    # Interpolated wavelengths share the noise of the camera's few bands.
    bands = np.zeros((band_weights.shape[1], *image.shape[1:]), np.float32)
    return image * np.float32(gain) + mix_materials(
        band_weights, degrade_image(rng, bands, noise=noise)
    )


def _simulate_support_sensor(rng: np.random.Generator, image: np.ndarray) -> np.ndarray:
    """Simulate an auxiliary sensor: coarser, slightly misregistered, sometimes cut off."""
    shifted = np.roll(image, rng.integers(-1, 2, 2), axis=(1, 2))
    blur = 1.5 * rng.random() ** 2
    downsampled = ndimage.gaussian_filter(
        compute_block_mean(shifted, AUXILIARY_SENSOR_STRIDE), (0, blur, blur)
    )
    if rng.random() < 0.15:
        downsampled[:, draw_half_plane(rng, downsampled.shape[-1])] = np.nan
    return downsampled
