"""The methods for lodging. Each predicts a plot's fractional index among the sorted grades."""

from dataclasses import replace

import numpy as np
from imblearn.over_sampling import SMOTE
from sklearn.ensemble import RandomForestClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

from ...engine.inference import FeatureConfig
from .regressors import fit_ridge_cv, get_tree_count
from .tabular_model import (
    FeatureTransform,
    ForestEstimator,
    LinearEstimator,
    OrdinalSVM,
    TabularModel,
    build_feature_matrix,
)
from .training_split import TrainingSplit

HEAD_FEATURE_COUNT = 64
_HEAD_DATE_COUNT = 2
_MAX_COLUMNS = 200
_SMOTE_NEIGHBOR_COUNT = 5
#: Interpolating between a few plots adds no information beyond this factor.
_MAX_OVERSAMPLING_FACTOR = 10
_MAX_SVM_SAMPLES = 2000


def get_trait_mask(feature_set: str, feature_config: FeatureConfig) -> np.ndarray:
    """Return a mask of the traits of `feature_config` that belong to `feature_set`."""
    roles, _, names = np.char.rpartition(feature_config.traits, ":").T
    is_derivative = np.char.startswith(names, "fod_")
    is_spectral = (roles != "") & ~np.char.startswith(names, "glcm_")
    masks_by_set = {"indices": is_spectral & ~is_derivative, "derivatives": is_derivative}
    return masks_by_set.get(feature_set, np.full(len(names), feature_set == "all"))


def oversample_classes(
    features: np.ndarray, classes: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Apply SMOTE to one class at a time, since each allows a different neighbour count.

    A class with one sample has nothing to interpolate with, and is not oversampled.
    """
    unique_classes, counts = np.unique(classes, return_counts=True)
    for grade, count in zip(unique_classes, counts, strict=True):
        if 1 < count < counts.max():
            smote = SMOTE(
                sampling_strategy={grade: min(counts.max(), _MAX_OVERSAMPLING_FACTOR * count)},
                k_neighbors=min(_SMOTE_NEIGHBOR_COUNT, count - 1),
                random_state=seed,
            )
            features, classes = smote.fit_resample(features, classes)
    return features, classes


def fit_lodging_ridge(split: TrainingSplit) -> TabularModel:
    """Fit ridge on all traits and on their change between flights."""
    transforms = _build_trait_transforms(split, "all", max_columns=None)
    return TabularModel(
        transforms, fit_ridge_cv(build_feature_matrix(transforms, split), split.target)
    )


def fit_ordinal_classifier(split: TrainingSplit, feature_set: str, classifier: str) -> TabularModel:
    """Fit a classifier of grades, after SMOTE unless the request disables it.

    Args:
        split: the training plots.
        feature_set: one of `FEATURE_SETS`.
        classifier: ``rf`` for a random forest, or ``svm``.
    """
    classes, seed = _get_class_labels(split), split.request.seed
    if len(set(classes)) == 1:  # the other grades are all in the held-out folds
        return TabularModel(
            [FeatureTransform("traits", np.array([0]))], LinearEstimator(np.zeros(1), classes[0])
        )
    if feature_set not in split.cache:
        transforms = _build_trait_transforms(split, feature_set, _MAX_COLUMNS)
        if feature_set in ("resnet", "all"):
            transforms += [
                _fit_mlp_head(split, sensor) for sensor in split.feature_config.image_sensors
            ]
        features = build_feature_matrix(transforms, split)
        samples = (
            oversample_classes(features, classes, seed)
            if split.request.use_smote
            else (features, classes)
        )
        split.cache[feature_set] = transforms, *samples
    transforms, features, classes = split.cache[feature_set]
    if classifier == "rf":
        min_leaf_size = max(2, len(classes) // 300)
        forest = RandomForestClassifier(
            get_tree_count(split), min_samples_leaf=min_leaf_size, random_state=seed
        )
        return TabularModel(transforms, ForestEstimator(forest.fit(features, classes)))
    unique_classes, first_indices = np.unique(classes, return_index=True)
    sample_indices = np.union1d(
        np.random.default_rng(seed).permutation(len(classes))[:_MAX_SVM_SAMPLES], first_indices
    )
    gamma = 0.5 / (float(features.var(axis=0).sum()) or 1)
    svms = [
        SVC(gamma=gamma).fit(features[sample_indices], classes[sample_indices] > c)
        for c in unique_classes[:-1]
    ]
    return TabularModel(transforms, OrdinalSVM(svms, unique_classes))


def _get_class_labels(split: TrainingSplit) -> np.ndarray:
    return np.floor(split.target + 0.5).astype(int)


def _compute_relevance(
    split: TrainingSplit, input_name: str, date_count: int
) -> tuple[FeatureTransform, np.ndarray]:
    """Return an input's standardisation, and its r² with the target as (dates, columns)."""
    values = split[input_name].reshape(len(split.target), -1)
    center, deviation = values.mean(axis=0), values.std(axis=0)
    is_varying = deviation > 1e-6 * abs(center) + 1e-12
    factor = np.divide(1, deviation, out=np.zeros_like(deviation), where=is_varying)
    transform = FeatureTransform(input_name, standardization=(center, factor))
    target = split.target - split.target.mean()
    r = target @ transform(split) / len(target) / (target.std() or 1)
    return transform, (r**2).reshape(date_count, -1)


def _select_columns(transform: FeatureTransform, columns: np.ndarray) -> FeatureTransform:
    assert transform.standardization
    return replace(
        transform,
        columns=columns,
        standardization=tuple(v[columns] for v in transform.standardization),
    )


def _build_trait_transforms(
    split: TrainingSplit, feature_set: str, max_columns: int | None
) -> list[FeatureTransform]:
    """Weight each column by its own and its date's relevance: most flights show no lodging."""
    trait_mask = get_trait_mask(feature_set, split.feature_config)
    date_count = len(split.feature_config.timeline.days)
    transforms = []
    for input_name, count in (
        ("traits", date_count),
        ("change", (date_count - 1) * (feature_set == "all")),
    ):
        if count and trait_mask.any():
            transform, relevance = _compute_relevance(split, input_name, count)
            weights = np.sqrt(
                relevance + relevance[:, trait_mask].mean(axis=1, keepdims=True)
            ).ravel()
            columns = np.flatnonzero(np.tile(trait_mask, count))
            columns = np.sort(columns[np.argsort(-weights[columns], kind="stable")[:max_columns]])
            # The factor 3 matches the scale of the MLP head's features and of ridge's penalties.
            transforms.append(
                replace(_select_columns(transform, columns), weights=3 * weights[columns])
            )
    return transforms


def _fit_mlp_head(split: TrainingSplit, sensor: str) -> FeatureTransform:
    """Train an MLP on the most relevant dates' image features, and return its hidden layer."""
    input_name = f"resnet_{sensor}"
    if (key := f"head_{sensor}") not in split.cache:
        transform, relevance = _compute_relevance(
            split, input_name, len(split.feature_config.image_date_indices)
        )
        best_dates = np.argsort(-relevance.mean(axis=1), kind="stable")[:_HEAD_DATE_COUNT]
        transform = _select_columns(
            transform,
            np.arange(relevance.size).reshape(relevance.shape)[np.sort(best_dates)].ravel(),
        )
        head = MLPClassifier(
            (HEAD_FEATURE_COUNT,),
            alpha=10,
            learning_rate_init=3e-3,
            max_iter=max(5, round(60 * split.request.step_multiplier)),
            random_state=split.request.seed,
        ).fit(transform(split), _get_class_labels(split))
        transform = replace(transform, hidden_layer=(head.coefs_[0], head.intercepts_[0]))
        scale = float(np.sqrt(transform(split).var(axis=0).mean())) or 1
        split.cache[key] = replace(transform, weights=np.full(HEAD_FEATURE_COUNT, 1 / scale))
    return split.cache[key]
