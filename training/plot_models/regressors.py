"""Linear and tree regressors for yield."""

import numpy as np
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.linear_model import Ridge, RidgeCV

from .tabular_model import (
    FeatureTransform,
    ForestEstimator,
    LinearEstimator,
    TabularModel,
    build_feature_matrix,
)
from .training_split import TrainingSplit

_RIDGE_ALPHAS = np.logspace(-1, 5, 25)
_PER_DATE_INPUTS = ("traits", "contrast", "lodging")
_BASE_TREE_COUNT = 80


def fit_ridge_cv(features: np.ndarray, target: np.ndarray) -> LinearEstimator:
    """Fit a ridge regression whose penalty is chosen by leave-one-out cross-validation."""
    ridge = RidgeCV(_RIDGE_ALPHAS).fit(features.astype(float), target)
    return LinearEstimator(ridge.coef_, ridge.intercept_)


def get_tree_count(split: TrainingSplit) -> int:
    """Return the number of trees of a forest, scaled by the request's `step_multiplier`."""
    return max(10, round(_BASE_TREE_COUNT * split.request.step_multiplier))


def fit_line(split: TrainingSplit) -> TabularModel:
    """Fit a linear regression on the greenness integrated over the season."""
    return TabularModel([FeatureTransform("prior")], _fit_greenness_regression(split))


def fit_ridge(split: TrainingSplit) -> TabularModel:
    """Fit ridge on every date's traits and on their contrast with the neighbouring plots."""
    transforms = list(map(FeatureTransform, _PER_DATE_INPUTS))
    return TabularModel(
        transforms, fit_ridge_cv(build_feature_matrix(transforms, split), split.target)
    )


def fit_line_ridge(split: TrainingSplit) -> TabularModel:
    """Fit `fit_line`'s regression, plus ridge on its residuals.

    With few yields, the ridge term shrinks to zero and the line remains.
    """
    greenness_fit, transforms = (
        _fit_greenness_regression(split),
        list(map(FeatureTransform, _PER_DATE_INPUTS)),
    )
    residual_fit = fit_ridge_cv(
        build_feature_matrix(transforms, split), split.target - greenness_fit(split["prior"])
    )
    combined = LinearEstimator(
        np.r_[greenness_fit.weights, residual_fit.weights],
        greenness_fit.offset + residual_fit.offset,
    )
    return TabularModel([FeatureTransform("prior"), *transforms], combined)


def fit_season_ridge(split: TrainingSplit) -> TabularModel:
    """Fit ridge on the traits' season means, which are robust to one outlying flight."""
    transforms = [
        FeatureTransform("season"),
        FeatureTransform("prior"),
        FeatureTransform("lodging"),
    ]
    return TabularModel(
        transforms, fit_ridge_cv(build_feature_matrix(transforms, split), split.target)
    )


def fit_forest(split: TrainingSplit) -> TabularModel:
    """Fit extremely randomised trees on the per-date traits, season means and greenness."""
    transforms = list(map(FeatureTransform, (*_PER_DATE_INPUTS, "season", "prior")))
    features = build_feature_matrix(transforms, split)
    trees = ExtraTreesRegressor(
        get_tree_count(split),
        min_samples_leaf=max(3, len(features) // 300),
        max_features=min(features.shape[1] // 5 + 1, 150),
        random_state=split.request.seed,
    )
    return TabularModel(transforms, ForestEstimator(trees.fit(features, split.target)))


def _fit_greenness_regression(split: TrainingSplit) -> LinearEstimator:
    regression = Ridge(0.1).fit(split["prior"], split.target)
    return LinearEstimator(regression.coef_, regression.intercept_)
