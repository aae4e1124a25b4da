"""Feature importance: the change in predictions when a date or trait is set to its mean."""

import re
from collections.abc import Callable

import numpy as np

from ...engine.analysis import NODE_TRAIT_NOISE_FLOORS, SHARED_INPUTS, ModelFeatures
from ...engine.core import Columns
from ...engine.inference import FeatureConfig

_MAX_PLOTS = 1000
_TRAIT_FAMILIES = {
    "fod_": "spectral derivatives",
    "glcm_": "texture",
    "height_": "height",
    "lodg": "lodging from height",
    "share_": "health classes",
}


def get_trait_family(trait: str) -> str:
    """Return the name of the group of highly correlated traits that `trait` belongs to.

    A family is ablated together, because its members would substitute for each other.
    """
    name = re.sub(r"_(mean|canopy)$", "", trait.rpartition(":")[2])
    if band := re.match(r"nm(\d+)", name):
        start_nm = int(band[1]) // 50 * 50
        return f"{start_nm}–{start_nm + 49} nm"
    return next(
        (label for prefix, label in _TRAIT_FAMILIES.items() if name.startswith(prefix)), name
    )


def compute_feature_importance(
    predict: Callable[[Columns], np.ndarray], features: ModelFeatures, feature_config: FeatureConfig
) -> tuple[np.ndarray, dict[str, float]]:
    """Measure the importance of each date and each trait family.

    Args:
        predict: maps network inputs to one prediction per plot.
        features: the features of one group of plots.
        feature_config: names the dates and traits of `features`.

    Returns:
        Importances by date, and by family in descending order. Each set sums to 1.
    """
    features = _truncate_plots(features)
    baseline = predict(features.build_network_inputs())

    def measure_shift(selections: dict[str, tuple]) -> float:
        """Return the predictions' change with `selections` (by array) set to the plot mean."""
        feature_groups = [
            dict(part)
            for part in (
                features.temporal_features,
                features.image_features,
                features.static_features,
            )
        ]
        for part in feature_groups:
            for name in part.keys() & selections.keys():
                array, selection = part[name].copy(), (slice(None), *selections[name])
                array[selection] = array[selection].mean(axis=0)
                part[name] = array
        return float(
            np.std(predict(ModelFeatures(*feature_groups).build_network_inputs()) - baseline)
        )

    date_shifts = [
        measure_shift(
            dict.fromkeys(features.temporal_features, (date_index,))
            | dict.fromkeys(
                features.image_features, (np.equal(feature_config.image_date_indices, date_index),)
            )
        )
        for date_index in range(len(feature_config.timeline.days))
    ]
    trait_families, node_families = (
        np.array(list(map(get_trait_family, names)))
        for names in (feature_config.traits, NODE_TRAIT_NOISE_FLOORS)
    )
    family_shifts = {
        str(name): measure_shift(
            {"traits": (..., trait_families == name), "nodes": (..., node_families == name)}
            | (
                {"greenness": ()}
                if name == get_trait_family(feature_config.greenness_trait or "")
                else {}
            )
        )
        for name in dict.fromkeys(trait_families)
    }
    if features.image_features:
        family_shifts["plot pictures"] = measure_shift(dict.fromkeys(features.image_features, ()))
    if np.any(features.static_features.get("lodging", 0)):
        family_shifts["lodging"] = measure_shift({"lodging": ()})
    importances = zip(
        family_shifts, _normalize_importances(list(family_shifts.values())).tolist(), strict=True
    )
    return _normalize_importances(date_shifts), dict(sorted(importances, key=lambda item: -item[1]))


def _normalize_importances(shifts: list[float]) -> np.ndarray:
    return np.add(shifts, 1e-9) / np.add(shifts, 1e-9).sum()


def _truncate_plots(features: ModelFeatures) -> ModelFeatures:
    shared_names = (*SHARED_INPUTS, "flight_shares")
    temporal, images, static = (
        {
            name: array if name in shared_names else array[:_MAX_PLOTS]
            for name, array in part.items()
        }
        for part in (features.temporal_features, features.image_features, features.static_features)
    )
    if "edges" in static:
        is_kept_edge = (static["edges"] < _MAX_PLOTS).all(axis=0)
        static["edges"] = static["edges"][:, is_kept_edge]
        static["edge_features"] = static["edge_features"][is_kept_edge]
    return ModelFeatures(temporal, images, static)
