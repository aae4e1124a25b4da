"""Linear mixed models with independent random effects, fitted by REML."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from mixedlm.estimation import LMMOptimizer
from mixedlm.matrices.design import ModelMatrices, RandomEffectStructure
from scipy import linalg, sparse

RandomTerms = Mapping[str, sparse.csr_array]
#: The standard deviation of added noise, without which an exact fit has an infinite variance ratio.
_JITTER = 1e-5
_CHUNK_ROW_COUNT = 4096


@dataclass(frozen=True)
class MixedModelFit:
    fixed_effects: np.ndarray
    random_effects: dict[str, np.ndarray]
    #: Each term's variance divided by `error_variance`.
    variance_ratios: dict[str, float]
    error_variance: float
    converged: bool


def build_indicator_matrix(labels: np.ndarray) -> sparse.csr_array:
    """One-hot encode `labels`, with columns in sorted order. A missing label gives a zero row."""
    codes, distinct_labels = pd.factorize(labels, sort=True)
    rows = np.flatnonzero(codes >= 0)
    return sparse.csr_array(
        (np.ones(len(rows)), (rows, codes[rows])), (len(codes), len(distinct_labels))
    )


def fit_mixed_model(
    values: np.ndarray,
    fixed_design: np.ndarray,
    terms: RandomTerms,
    weights: np.ndarray | None = None,
) -> MixedModelFit:
    """Fit the model. A value's error variance is `error_variance` divided by its weight."""
    row_count, scale = len(values), values.std() or 1.0
    ols_effects = linalg.lstsq(fixed_design, values)[0]
    standardized = (values - fixed_design @ ols_effects) / scale
    standardized += _JITTER * np.random.default_rng(0).standard_normal(row_count)
    weights = np.ones(row_count) if weights is None else weights
    # Normalize the weights: the optimizer starts at ratios near 1, and stalls far from them.
    weight_scale = 1 / np.mean(1 / weights)
    term_sizes = [term.shape[1] for term in terms.values()]
    design = ModelMatrices(
        y=standardized,
        X=np.ascontiguousarray(fixed_design, float),
        Z=sparse.csc_matrix(sparse.hstack(list(terms.values()))),
        fixed_names=[str(column) for column in range(fixed_design.shape[1])],
        random_structures=[
            RandomEffectStructure(name, ["effect"], size, 1, False, {})
            for name, size in zip(terms, term_sizes, strict=True)
        ],
        n_obs=row_count,
        n_fixed=fixed_design.shape[1],
        n_random=sum(term_sizes),
        weights=weights / weight_scale,
        offset=np.zeros(row_count),
    )
    solution = LMMOptimizer(design).optimize(
        np.full(len(terms), 0.5), options={"ftol": 1e-8}, use_analytic_gradient=True
    )
    return MixedModelFit(
        ols_effects + scale * solution.beta,
        dict(zip(terms, np.split(scale * solution.u, np.cumsum(term_sizes)[:-1]), strict=True)),
        dict(zip(terms, (solution.theta**2 / weight_scale).tolist(), strict=True)),
        weight_scale * (scale * solution.sigma) ** 2,
        solution.converged,
    )


def compute_level_variances(
    indicators: sparse.csr_array,
    ratio: float,
    weights: np.ndarray,
    fixed_design: np.ndarray,
    other_terms: list[sparse.csr_array],
) -> tuple[np.ndarray, np.ndarray]:
    """Return two variances per level of a random term, in units of the error variance.

    The first is the prediction error variance of the level's deviation from the mean of all levels.
    The second is the variance of its unshrunk estimate, including the term's own variance. Unlike
    mixedlm's conditional variances, both include the uncertainty of all other effects.

    Args:
        indicators: The term's `build_indicator_matrix`.
        ratio: The term's variance ratio.
        weights: The weight of each observation.
        fixed_design: The design matrix of the fixed effects.
        other_terms: Each other random term, times the square root of its variance ratio.
    """
    other_design = sparse.hstack([sparse.csr_array(fixed_design), *other_terms], format="csr")
    weighted_design = other_design.multiply(weights[:, None]).tocsr()
    level_weights = indicators.T @ weights
    # This term's block of Henderson's equations is diagonal, so only its Schur complement is
    # inverted.
    shrinkage = 1 / (1 + ratio * level_weights)
    cross_products = (indicators.T @ weighted_design).tocsr()
    shrunk_products = cross_products.multiply(shrinkage[:, None]).tocsr()
    penalties = np.diag(np.arange(other_design.shape[1]) >= fixed_design.shape[1])
    inverse = np.linalg.inv(
        (other_design.T @ weighted_design - ratio * cross_products.T @ shrunk_products).toarray()
        + penalties
    )
    level_count = len(level_weights)
    chunks = (
        shrunk_products[start : start + _CHUNK_ROW_COUNT]
        for start in range(0, level_count, _CHUNK_ROW_COUNT)
    )
    information_loss = np.concatenate(
        [chunk.multiply(chunk @ inverse).sum(axis=1) for chunk in chunks]
    )
    covariance_with_mean = (
        ratio
        * (shrinkage + ratio * shrunk_products @ (inverse @ shrunk_products.sum(axis=0)))
        / level_count
    )
    deviation_variances = (
        ratio * (shrinkage + ratio * information_loss)
        - 2 * covariance_with_mean
        + covariance_with_mean.mean()
    )
    return np.maximum(deviation_variances, 0), 1 / np.maximum(
        level_weights * shrinkage - information_loss, 1e-12
    )
