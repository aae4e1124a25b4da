"""Builds the inputs of a fitted model's graphs, for both training and prediction."""

from dataclasses import dataclass, field
from functools import partial

import numpy as np
from scipy import sparse

from ...core import (
    Columns,
    ModelError,
    Season,
    compute_nan_quantile,
    divide_or_nan,
    format_truncated_list,
)
from ...inference import FeatureConfig, OnnxNetwork
from ...inputs import read_weather
from ..growth_stages import compute_greenness
from ..plot_graph import build_plot_edges
from ..yield_inputs import (
    NODE_TRAIT_NOISE_FLOORS,
    build_yield_network_inputs,
    compute_integral_contributions,
)
from .alignment import AlignedTrial, compute_winsorized_mean_and_std
from .chip_features import TEXTURE_CHANNEL_COUNT, compute_plot_embeddings, compute_plot_feature_maps
from .timeline import TimelineMapping
from .trial import Trial

#: Z-scores are clipped to this, which limits the influence of one outlying plot.
MAX_Z_SCORE = 4


@dataclass(frozen=True)
class ModelFeatures:
    #: Arrays of shape (plots, timeline dates, ...).
    temporal_features: Columns
    #: Arrays of shape (plots, image dates, ...).
    image_features: Columns
    static_features: Columns = field(default_factory=dict)

    def build_network_inputs(self) -> Columns:
        """Return the graphs' inputs by name. ``traits`` is flattened in date-major order."""
        traits, derived = self.temporal_features["traits"], {}
        flat = traits.reshape(len(traits), -1)
        if "edges" in self.static_features:
            neighbor_mean = _build_neighbor_mean_matrix(
                self.static_features["edges"], self.static_features["edge_features"], len(flat)
            )
            season_mean = np.einsum("pdt,d->pt", traits, self.static_features["flight_shares"])
            prior = self.temporal_features["greenness"].sum(axis=1).clip(-MAX_Z_SCORE, MAX_Z_SCORE)
            derived = {
                "contrast": flat - neighbor_mean @ flat,
                "season": np.hstack([season_mean, season_mean - neighbor_mean @ season_mean]),
                "prior": prior[:, None],
            }
        else:
            derived = {"change": np.diff(traits, axis=1).reshape(len(traits), -1)}
        arrays = (
            self.temporal_features
            | self.image_features
            | self.static_features
            | derived
            | {"traits": flat}
        )
        return {
            name: np.ascontiguousarray(array, np.int64 if name == "edges" else np.float32)
            for name, array in arrays.items()
            if name not in ("greenness", "flight_shares")
        }


def build_lodging_features(alignment: AlignedTrial, encoder: OnnxNetwork | None) -> ModelFeatures:
    """Traits are not standardised, since z-scores would hide lodging that affects all plots."""
    config = alignment.feature_config
    read_embeddings = partial(compute_plot_embeddings, encoder=encoder)  # type: ignore[arg-type]
    traits = np.array([alignment.interpolate_trait(name)[0] for name in config.traits], np.float32)
    image_features = {
        f"resnet_{sensor}": alignment.read_image_features(sensor, read_embeddings)
        for sensor in config.image_sensors
    }
    return ModelFeatures({"traits": np.nan_to_num(traits).T}, image_features)


def build_yield_features(
    alignment: AlignedTrial, lodging: np.ndarray, weather: np.ndarray
) -> ModelFeatures:
    """Features are relative to the group's other plots, so a flight's calibration cancels."""
    config, trial = alignment.feature_config, alignment.trial
    plot_indices, days = alignment.plot_indices, alignment.days
    traits = np.array([alignment.interpolate_trait(name)[1] for name in config.traits], np.float32)
    temporal = {"traits": traits.clip(-MAX_Z_SCORE, MAX_Z_SCORE).T}
    static = {"lodging": _standardize_values(lodging[None, plot_indices]).T, "weather": weather}
    greenness, temporal["greenness"] = (
        np.ones((len(days), 1)),
        np.zeros((len(plot_indices), len(days))),
    )
    if config.greenness_trait:
        columns = {
            name: alignment.interpolate_to_timeline(
                trial.season.get_trait_with_fallback(name)[:, plot_indices]
            )[0]
            for name in NODE_TRAIT_NOISE_FLOORS
        }
        season = Season(days, columns, len(plot_indices))
        greenness = np.nan_to_num(compute_greenness(season))
        static |= build_yield_network_inputs(
            season, np.arange(len(plot_indices)), greenness, trial.plots.layout[plot_indices]
        )
        temporal["nodes"] = static.pop("traits").transpose(1, 0, 2)
        temporal["greenness"] = compute_integral_contributions(
            config.greenness_trait, season[config.greenness_trait], days
        ).T
    else:
        static["edges"], static["edge_features"] = build_plot_edges(
            trial.plots.layout[plot_indices]
        )
    weights = (np.gradient(days) if len(days) > 1 else 1) * compute_nan_quantile(greenness).clip(
        0.05, 1
    )
    static["flight_shares"] = weights / weights.sum()

    image_features = {}
    if maps := [
        alignment.read_image_features(sensor, compute_plot_feature_maps)
        for sensor in config.image_sensors
    ]:
        for name, channels in (
            ("bands", np.s_[:-TEXTURE_CHANNEL_COUNT]),
            ("texture", np.s_[-TEXTURE_CHANNEL_COUNT:]),
        ):
            stack = np.concatenate([sensor_maps[:, :, channels] for sensor_maps in maps], axis=2)
            # Subtracting the mean map over all plots removes alleys and edge effects.
            stack -= stack.mean(axis=0)
            std = stack.std(axis=(0, 3, 4), keepdims=True) + 1e-6
            image_features[f"{name}_maps"] = (stack / std).clip(-MAX_Z_SCORE, MAX_Z_SCORE)
    return ModelFeatures(temporal, image_features, static)


def read_study_weather(trial: Trial, mapping: TimelineMapping) -> dict[str, float]:
    if not trial.study.weather:
        return {}
    days = trial.season.days[mapping.date_indices]
    return read_weather(trial.study.weather, days if trial.season.has_dates else None)


def build_weather_input(
    trial: Trial, mapping: TimelineMapping, config: FeatureConfig
) -> np.ndarray:
    """Return z-scores against the training seasons, or one zero if the model uses no weather."""
    means = read_study_weather(trial, mapping) if config.weather_statistics else {}
    if missing_columns := [name for name in config.weather_statistics if name not in means]:
        raise ModelError(
            "model_weather_missing",
            "{study}: the yield model needs weather with the columns {columns}. Add "
            "them under [weather], or fit the model without weather.",
            study=trial.label,
            columns=format_truncated_list(missing_columns),
        )
    values = [(means[name] - mean) / std for name, (mean, std) in config.weather_statistics.items()]
    return np.clip(values or [0], -2, 2)


def _standardize_values(values: np.ndarray) -> np.ndarray:
    if np.isnan(values).all():
        return np.zeros(values.shape)
    mean, std = compute_winsorized_mean_and_std(values)
    return np.nan_to_num((values - mean) / std).clip(-MAX_Z_SCORE, MAX_Z_SCORE)


def _build_neighbor_mean_matrix(
    edges: np.ndarray, edge_features: np.ndarray, plot_count: int
) -> sparse.csr_array:
    """Return the nearness-weighted neighbour mean as a matrix; an isolated plot maps to itself."""
    source, target = edges
    weights = np.where(source == target, 1e-9, edge_features[:, 0].astype(float) ** 3) * 1e3
    normalized = divide_or_nan(weights, np.bincount(target, weights, plot_count)[target])
    return sparse.csr_array(
        (normalized.astype(np.float32), (target, source)), (plot_count, plot_count)
    )
