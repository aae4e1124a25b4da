"""Selects the plots whose scores would improve a model most (active learning)."""

import hashlib

import numpy as np
import pandas as pd
from scipy.sparse.linalg import svds

from ...inference import FeatureConfig, Timeline
from .alignment import AlignedTrial
from .features import MAX_Z_SCORE
from .timeline import TimelineMapping, find_preharvest_date_indices
from .trial import Trial

RANDOM_SAMPLE_FRACTION = 0.25
_SVD_COMPONENT_COUNT, _LATE_FLIGHT_COUNT = 20, 4
#: A score's residual variance, relative to the variance that imagery explains.
_NOISE_VARIANCE = 0.5


def compute_hash_order(plot_ids: list[str]) -> np.ndarray:
    """Return a pseudorandom order of `plot_ids`, so that each round continues the same sample."""
    return np.argsort([hashlib.sha256(plot_id.encode()).hexdigest() for plot_id in plot_ids])


def suggest_plots(
    trial: Trial, is_scored: np.ndarray, uncertainty: np.ndarray, count: int
) -> pd.DataFrame:
    """Return ``plot_id`` and ``reason`` of up to `count` unscored plots, most useful first.

    Args:
        trial: Provides the traits.
        is_scored: Masks the plots that already have a score.
        uncertainty: A model's uncertainty for each plot, from 0 to 1, or NaN if unknown.
        count: The maximum number of plots.
    """
    components, is_observed = _compute_principal_components(trial)
    is_candidate = ~is_scored & is_observed
    count = min(count, int(is_candidate.sum()))
    order = compute_hash_order(trial.plots.ids)
    random_indices = order[is_candidate[order]][: round(count * RANDOM_SAMPLE_FRACTION)]
    is_candidate[random_indices] = False
    # Greedily select the plot that most reduces a Bayesian linear model's predictive variance.
    scored_components = components[is_observed & ~is_candidate]
    covariance = np.linalg.inv(
        np.eye(components.shape[1]) + scored_components.T @ scored_components / _NOISE_VARIANCE
    )
    trial_scatter, informative_indices = components[is_observed].T @ components[is_observed], []
    weight = 0.1 + np.nan_to_num(uncertainty, nan=1)
    for _ in range(count - len(random_indices)):
        projected = components @ covariance
        variance = (projected * components).sum(axis=1) + _NOISE_VARIANCE
        gain = ((projected @ trial_scatter) * projected).sum(axis=1) / variance
        best_index = int(np.where(is_candidate, gain * weight, -1).argmax())
        covariance -= np.outer(projected[best_index], projected[best_index]) / variance[best_index]
        is_candidate[best_index] = False
        informative_indices.append(best_index)
    rows = pd.DataFrame(
        {
            "plot": [*informative_indices, *random_indices],
            "reason": ["informative"] * len(informative_indices) + ["random"] * len(random_indices),
        }
    )
    # Interleave both reasons, so that any prefix of the list contains both.
    rows = rows.iloc[
        np.argsort(
            rows.groupby("reason")["plot"].transform(_compute_fractional_ranks), kind="stable"
        )
    ]
    plot_ids = [trial.plots.ids[index] for index in rows["plot"]]
    return pd.DataFrame({"plot_id": plot_ids, "reason": rows["reason"].to_numpy()})


def _compute_fractional_ranks(rows: pd.Series) -> np.ndarray:
    return (np.arange(len(rows)) + 0.5) / len(rows)


def _compute_principal_components(trial: Trial) -> tuple[np.ndarray, np.ndarray]:
    """Return the last flights' principal components with an intercept, and the observed plots."""
    date_indices = find_preharvest_date_indices(trial)[-_LATE_FLIGHT_COUNT:]
    days, plot_indices = trial.season.days[date_indices], np.arange(len(trial.plots.ids))
    timeline = Timeline(days=days.tolist(), is_dated=trial.season.has_dates, landmarks={})
    config = FeatureConfig(timeline=timeline, sensors=[], traits=trial.feature_traits)
    alignment = AlignedTrial(
        trial, plot_indices, TimelineMapping(date_indices, days), config, exclude_harvested=False
    )
    traits = np.array([alignment.interpolate_trait(name)[1] for name in config.traits])
    traits = traits.clip(-MAX_Z_SCORE, MAX_Z_SCORE)
    components = (
        np.concatenate([traits, np.diff(traits, axis=1)], axis=1).reshape(-1, len(plot_indices)).T
    )
    if min(components.shape) > _SVD_COMPONENT_COUNT and components.any():
        left_vectors, singular_values, _ = svds(components, _SVD_COMPONENT_COUNT, rng=0)
        components = left_vectors * singular_values
    components /= np.sqrt((components**2).sum(axis=1).mean()) or 1
    return np.column_stack([components, np.ones(len(plot_indices))]), alignment.ever_observed_mask
