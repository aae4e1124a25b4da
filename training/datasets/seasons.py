"""Simulated trials for the yield network, measured plot by plot as the engine would."""

from dataclasses import dataclass, replace

import numpy as np

from ...engine.analysis import (
    NODE_TRAIT_NOISE_FLOORS,
    build_yield_network_inputs,
    compute_greenness,
    has_green_crop,
)
from ...engine.core import NOMINAL_WAVELENGTHS_NM, Band, Columns, Season, compute_health_index
from ...engine.inputs import compute_band_traits
from ...engine.simulation import (
    STORM_TIME,
    CanopyState,
    ColorCamera,
    CropModel,
    TrialLayout,
    compute_band_values,
    generate_smooth_noise,
    mix_materials,
    sample_spectra,
)
from .band_sets import BAND_SETS


@dataclass(frozen=True)
class SimulatedSeason:
    """A simulated trial's true state, and its measured traits."""

    crop: CropModel
    spectra: np.ndarray
    #: Each flight's time, as a fraction of the season.
    times: np.ndarray
    season: Season
    outlines: np.ndarray

    def build_example(self) -> tuple[dict[str, np.ndarray], np.ndarray]:
        """Return the network's inputs, and the true yield as z-scores."""
        grain = self.crop.compute_yield()
        plot_indices, greenness = np.arange(len(grain)), compute_greenness(self.season)
        inputs = build_yield_network_inputs(self.season, plot_indices, greenness, self.outlines)
        return inputs, ((grain - grain.mean()) / grain.std()).astype(np.float32)


def draw_example(rng: np.random.Generator) -> tuple[dict[str, np.ndarray], np.ndarray]:
    """Return `SimulatedSeason.build_example` for a random layout and flight plan."""
    layout = TrialLayout(
        column_count=int(rng.integers(4, 15)),
        range_count=int(rng.integers(4, 15)),
        plot_width=rng.uniform(1, 3),
        plot_length=rng.uniform(2, 8),
        side_gap=rng.uniform(0, 0.6),
        alley=rng.uniform(0, 1.5),
    )
    flight_count = rng.choice([rng.integers(1, 4), rng.integers(4, 17)], p=(0.3, 0.7))
    return simulate_season(rng, layout, int(flight_count)).build_example()


def simulate_season(
    rng: np.random.Generator, layout: TrialLayout, flight_count: int
) -> SimulatedSeason:
    """Simulate a trial with a green crop, and a random camera on up to `flight_count` days."""
    while True:
        max_affected_fraction = float(rng.choice([0, 0.1, 0.4], p=(0.5, 0.3, 0.2)))
        crop = CropModel.sample_trial(rng, layout, max_affected_fraction=max_affected_fraction)
        sensors, season_days = _SensorSimulator(rng, layout), rng.uniform(85, 150)
        times = rng.uniform(rng.choice([0.03, 0.3]), 0.98, flight_count)
        days = np.unique(np.round(season_days * times)).astype(int)
        by_day = {day: sensors.simulate_flight(crop, day / season_days) for day in days}
        season = Season.from_daily_columns(by_day, layout.plot_count, has_dates=False)
        # Cameras lack bands, and users' tables hold any few of the traits.
        if rng.random() < 0.4:
            dropped = [name for name in NODE_TRAIT_NOISE_FLOORS if rng.random() < 0.4]
            columns = {k: v for k, v in season.columns.items() if k not in dropped}
            season = replace(season, columns=columns)
        if has_green_crop(compute_greenness(season)):
            outlines = (
                layout.build_outlines() if rng.random() < 0.8 else np.full(layout.plot_count, None)
            )
            return SimulatedSeason(crop, sensors.spectra, days / season_days, season, outlines)


class _SensorSimulator:
    """One trial's sensors, with the systematic errors that last all season."""

    def __init__(self, rng: np.random.Generator, layout: TrialLayout) -> None:
        self.rng, self.layout = rng, layout
        self.spectra = sample_spectra(rng)
        self.center_wavelengths = BAND_SETS[rng.integers(len(BAND_SETS))]
        self.has_nir, self.has_masks, self.has_dsm, self.has_thermal = rng.random(4) < (
            0.7,
            0.75,
            0.5,
            0.2,
        )
        #: Outlines include part of the alleys, by a fraction that varies between plots.
        self.crop_fraction = (rng.uniform(0.55, 1.1) * self._draw_noise(0.025, 1)).clip(max=1)
        #: Color differences between genotypes that are unrelated to yield.
        self.reflectance_offset = self._draw_noise(0.004)
        self.brightness = self._draw_noise(0.05, 1)

    def simulate_flight(self, crop: CropModel, time: float) -> Columns:
        canopy = crop.compute_canopy(time)
        lodging = crop.lodged_fraction * crop.lean_degrees / 90 * (time > STORM_TIME)
        # A flattened crop spreads over the alleys and looks denser.
        canopy.cover *= np.minimum(self.crop_fraction * (1 + 0.3 * lodging), 1)
        columns = self._simulate_band_traits(canopy)
        if self.has_masks:
            columns |= self._simulate_health_traits(canopy, time)
        if self.has_dsm:
            columns["height_p90"] = (
                crop.compute_height(time) * (1 - 0.6 * lodging)
                + self._draw_noise(0.03)
                + self._draw_spatial_drift(0.03)
            )
            columns["lodging_score"] = (lodging + self._draw_noise(0.08) * (time > 0.6)).clip(0, 1)
        if self.has_thermal:
            temperature_offset = 8 * (1 - canopy.cover) + canopy.cover * (
                4 * canopy.lesions + 5 * canopy.straw
            )
            columns["temperature_mean"] = (
                24 + temperature_offset + self._draw_noise(0.3) + self._draw_spatial_drift(0.8)
            )
        missed = self.rng.random(self.layout.plot_count) < self.rng.choice([0, 0.2], p=(0.9, 0.1))
        return {name: np.where(missed, np.nan, values) for name, values in columns.items()}

    def _simulate_band_traits(self, canopy: CanopyState) -> Columns:
        rng, abundances, camera = self.rng, canopy.compute_abundances(), ColorCamera()
        abundances[:-2] *= self.brightness
        abundances[-2:] *= 1 + self._draw_spatial_drift(0.1)
        values = (
            compute_band_values(self.spectra, self.center_wavelengths, 25)
            if self.has_nir
            else camera.compute_linear_rgb(self.spectra)
        )
        image = mix_materials(values, abundances) + self.reflectance_offset * canopy.cover
        # Calibration is off for the whole flight, light drifts over the field, and plots are noisy.
        image *= np.exp(rng.normal(0, 0.06, (len(image), 1))) * (1 + self._draw_spatial_drift(0.05))
        image *= [self._draw_noise(0.012, 1) + self._draw_spatial_drift(0.012) for _ in image]
        if self.has_nir:
            return compute_band_traits(
                dict(zip(map(Band.from_wavelength, self.center_wavelengths), image, strict=True))
            )
        color_bands = [
            Band(name, NOMINAL_WAVELENGTHS_NM[name]) for name in ("red", "green", "blue")
        ]
        return compute_band_traits(
            dict(zip(color_bands, 255 * camera.apply_tone_curve(image), strict=True))
        )

    def _simulate_health_traits(self, canopy: CanopyState, time: float) -> Columns:
        def to_class_fraction(amount: np.ndarray, threshold: float) -> np.ndarray:
            """Threshold `amount` softly, with an error that is mostly common to the flight."""
            limit = threshold * np.exp(self.rng.normal(0, 0.3)) * self._draw_noise(0.15, 1)
            return (0.5 + (amount - limit) / threshold).clip(0, 1)

        straw, severe = (
            to_class_fraction(canopy.straw, 0.4),
            to_class_fraction(canopy.lesions, 0.38),
        )
        mild = (to_class_fraction(canopy.lesions, 0.1) - severe).clip(0)
        chlorotic = to_class_fraction(canopy.chlorosis, 0.5) * (1 - mild - severe)
        class_fractions = {"mild": mild, "severe": severe, "nutrient": chlorotic}
        class_fractions = {
            name: fraction * (1 - straw) for name, fraction in class_fractions.items()
        } | {
            "ripening": 0 * straw,
            "unknown": straw,
        }
        if time > 0.65 or self.rng.random() < 0.3:
            merged = "ripening" if time > 0.78 and self.rng.random() < 0.8 else "unknown"
            class_fractions = {
                name: sum(class_fractions.values()) * (name == merged) + 0 * straw
                for name in class_fractions
            }
        red, nir = mix_materials(
            compute_band_values(self.spectra, (660, 850), 25), canopy.compute_abundances()
        )
        index = (
            compute_health_index(red, nir)
            + self._draw_noise(0.02)
            + self._draw_spatial_drift(0.01 if self.has_nir else 0.03)
        )
        cover = to_class_fraction(canopy.cover, 0.4) * self.crop_fraction + self._draw_noise(
            0.03 + 0.1 * straw.mean()
        )
        share_columns = {f"share_{name}": fraction for name, fraction in class_fractions.items()}
        return share_columns | {"health_index_mean": index, "canopy_cover": cover}

    def _draw_noise(self, deviation: float, mean: float = 0) -> np.ndarray:
        return self.rng.normal(mean, deviation * self.rng.uniform(0.3, 1.7), self.layout.plot_count)

    def _draw_spatial_drift(self, deviation: float) -> np.ndarray:
        field = generate_smooth_noise(
            self.rng, (self.layout.range_count, self.layout.column_count), 5.9
        ).ravel()
        return field * deviation * self.rng.uniform(0, 1.5)
