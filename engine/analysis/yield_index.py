"""Predicts the relative yield of each plot within its group, with the bundled network."""

import numpy as np

from ..core import Columns, Season
from ..inference import OnnxNetwork
from ..inputs import Plots
from .growth_stages import compute_greenness
from .plot_graph import predict_in_batches
from .step_result import StepResult
from .yield_inputs import (
    NODE_TRAIT_NOISE_FLOORS,
    build_yield_network_inputs,
    compute_integral_contributions,
    has_green_crop,
    select_integrated_trait,
)

MIN_YIELD_INDEX_PLOTS = 10
#: The network is trained on simulation alone. On real trials it predicts from greenness no better
#: than the season's integral does, and their weighted mean is better than either.
_NETWORK_WEIGHT = 1 / 3
#: The integral ignores these traits, so their effect on the network's output has full weight.
_DAMAGE_TRAIT_MASK = np.isin(
    list(NODE_TRAIT_NOISE_FLOORS), ("lodging_score", "share_mild", "share_severe")
)


def standardize_yield_index(values: np.ndarray) -> np.ndarray:
    """Return z-scores. The floor on the deviation keeps nearly identical plots close together."""
    return (values - values.mean()) / max(values.std(), 0.1)


def predict_yield_index(network: OnnxNetwork, season: Season, plots: Plots) -> StepResult:
    """Return ``yield_index``, standardised within each group, and its flags."""
    greenness = compute_greenness(season)
    yield_index = np.full(season.plot_count, np.nan)
    is_in_small_group = np.zeros(season.plot_count, bool)
    for group in plots.groups:
        # Observations before emergence or after ripening carry no information on yield.
        is_informative = [has_green_crop(row[None, group]) for row in greenness]
        plot_indices = group[~np.isnan(greenness[is_informative][:, group]).all(axis=0)]
        observed_counts = (~np.isnan(greenness[:, plot_indices])).sum(axis=1)
        if observed_counts.max() < MIN_YIELD_INDEX_PLOTS:
            is_in_small_group[plot_indices] = True
            continue
        inputs = build_yield_network_inputs(season, plot_indices, greenness, plots.layout)
        prediction = undamaged = _run_network(network, inputs)
        if inputs["traits"][..., _DAMAGE_TRAIT_MASK].any():
            undamaged_traits = inputs["traits"] * ~_DAMAGE_TRAIT_MASK
            undamaged = _run_network(network, inputs | {"traits": undamaged_traits})
        trait, is_usable = str(select_integrated_trait(season)), observed_counts >= 2
        values = np.where(np.isnan(greenness), np.nan, season.get_trait_with_fallback(trait))
        integral = compute_integral_contributions(
            trait, values[is_usable][:, plot_indices], season.days[is_usable]
        ).sum(axis=0)
        blended = _NETWORK_WEIGHT * undamaged + (1 - _NETWORK_WEIGHT) * undamaged.std() * integral
        yield_index[plot_indices] = standardize_yield_index(blended + prediction - undamaged)
    return StepResult(
        plot_columns={"yield_index": yield_index},
        plot_flags={
            "yield_too_few_plots": is_in_small_group,
            "yield_no_green_crop_seen": np.isnan(yield_index) & ~is_in_small_group,
            "yield_not_calibrated": ~np.isnan(yield_index),
        },
    )


def _run_network(network: OnnxNetwork, inputs: Columns) -> np.ndarray:
    def swap_axes(arrays: Columns) -> Columns:
        """The network takes ``traits`` with dates first, and batching needs plots first."""
        return arrays | {"traits": np.ascontiguousarray(arrays["traits"].swapaxes(0, 1))}

    return predict_in_batches(lambda batch: network(swap_axes(batch))[0], swap_axes(inputs))
