"""Simulates each plot's growth, disease, lodging, senescence and yield.

Time runs from 0 at sowing to 1 at harvest.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from .materials import CanopyState
from .scene import TrialLayout, generate_smooth_noise

STORM_TIME = 0.7


@dataclass
class CropModel:
    """The growth parameters of a trial, each with one value per plot."""

    leaf_area: np.ndarray
    chlorophyll: np.ndarray
    emergence: np.ndarray
    maturity: np.ndarray
    max_height_m: np.ndarray
    #: The final fraction of leaf area with lesions.
    disease_severity: np.ndarray
    deficiency: np.ndarray
    lodged_fraction: np.ndarray
    #: From upright, in the lodged fraction.
    lean_degrees: np.ndarray
    #: The effects that imagery cannot show: the soil's on grain filling, and the harvest index.
    latent_yield_effect: np.ndarray

    @classmethod
    def sample_trial(
        cls, rng: np.random.Generator, layout: TrialLayout, max_affected_fraction: float
    ) -> "CropModel":
        """Sample a trial, in which each stress affects up to `max_affected_fraction` of plots."""
        plot_count = layout.plot_count

        def sample_plot_effect(standard_deviation: float) -> np.ndarray:
            return rng.normal(0, standard_deviation * rng.uniform(0.5, 1.5), plot_count)

        def sample_spatial_effect() -> np.ndarray:
            noise = generate_smooth_noise(
                rng, (layout.range_count, layout.column_count), rng.uniform(3, 12)
            ).ravel()
            return noise * rng.uniform(0.3, 1.5)

        def sample_stress(low: float, high: float) -> np.ndarray:
            return (rng.random(plot_count) < max_affected_fraction * rng.random()) * rng.uniform(
                low, high, plot_count
            )

        fertility, water, genotype = (
            sample_spatial_effect(),
            sample_spatial_effect(),
            sample_plot_effect(1),
        )
        return cls(
            leaf_area=rng.uniform(3, 6)
            * np.exp(0.1 * fertility + 0.05 * genotype + sample_plot_effect(0.08)),
            chlorophyll=(
                rng.uniform(0.35, 0.7)
                + 0.08 * fertility
                + 0.04 * genotype
                + sample_plot_effect(0.07)
            ).clip(0, 1),
            emergence=rng.uniform(0.27, 0.38)
            + sample_plot_effect(0.012)
            + 0.008 * sample_spatial_effect(),
            maturity=rng.uniform(0.8, 0.88)
            + 0.01 * water
            + 0.004 * fertility
            + sample_plot_effect(0.015),
            max_height_m=rng.uniform(0.6, 1.1)
            * np.exp(0.03 * fertility + sample_plot_effect(0.07)),
            disease_severity=sample_stress(0.1, 0.7),
            deficiency=sample_stress(0.3, 0.9),
            lodged_fraction=sample_stress(0.2, 1),
            lean_degrees=rng.uniform(25, 75, plot_count),
            latent_yield_effect=0.02 * fertility
            + 0.02 * water
            + 0.015 * genotype
            + sample_plot_effect(0.04),
        )

    def compute_leaf_area(self, time: float) -> np.ndarray:
        growth_fraction = expit((time - self.emergence) / 0.055) * min(1, time / 0.15) ** 2
        return self.leaf_area * (1 - 0.25 * self.deficiency) * growth_fraction

    def compute_canopy(self, time: float) -> CanopyState:
        leaf_area = self.compute_leaf_area(time)
        senescence = expit((time - self.maturity) / 0.03)
        return CanopyState(
            cover=1 - np.exp(-0.75 * leaf_area),
            density=((leaf_area - 1) / 5).clip(0, 1),
            chlorophyll=self.chlorophyll * (1 - expit((time - self.maturity + 0.08) / 0.04)),
            chlorosis=np.maximum(self.deficiency * expit((time - 0.3) / 0.05), 0.7 * senescence),
            lesions=self.disease_severity * expit((time - 0.47) / 0.03),
            straw=senescence,
        )

    def compute_height(self, time: float) -> np.ndarray:
        """Return the upright crop's height in metres. It shrinks slightly as the crop dries."""
        drying = 1 - 0.08 * expit((time - self.maturity) / 0.03)
        return self.max_height_m * expit((time - self.emergence - 0.08) / 0.06) * drying

    def compute_yield(self) -> np.ndarray:
        """Return t/ha, from the light that green leaves intercept, mostly during grain fill."""
        intercepted_light = np.zeros(len(self.leaf_area))
        for time in np.arange(0.2, 1, 0.04):
            canopy = self.compute_canopy(time)
            active_fraction = (
                (1 - canopy.straw) * (1 - canopy.lesions) * (1 - 0.5 * canopy.chlorosis)
            )
            efficiency = (0.7 + 0.5 * canopy.chlorophyll) * (0.25 + expit((time - 0.55) / 0.05))
            intercepted_light += (
                1 - np.exp(-0.45 * self.compute_leaf_area(time) * active_fraction)
            ) * efficiency
        lodging_loss = 0.5 * self.lodged_fraction * self.lean_degrees / 90
        return 0.8 * intercepted_light * (1 - lodging_loss) * np.exp(self.latent_yield_effect)
