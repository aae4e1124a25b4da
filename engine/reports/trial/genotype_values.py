"""Estimates genotype values (BLUPs) and their standard errors, within and across sites."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import linalg, optimize

from .field_trend import build_trend_terms
from .mixed_models import (
    MixedModelFit,
    RandomTerms,
    build_indicator_matrix,
    compute_level_variances,
    fit_mixed_model,
)

#: The minimum number of plots beyond one per genotype for estimating the error variance.
MIN_REPLICATED_PLOTS = 8
#: Below this heritability, the model gives all genotypes the same value.
_MIN_HERITABILITY = 0.01
_GENOTYPE_TERM = "genotype"


@dataclass(frozen=True)
class GenotypeEstimates:
    #: Indexed by genotype: `value`, its standard `error`, the raw `mean`, the counts `plots` and
    #: `sites`, and the value without shrinkage, `unshrunk`, with `unshrunk_variance`.
    table: pd.DataFrame
    #: The mean of all genotypes, without field trend.
    grand_mean: float
    #: The residual variance of a plot; 1 across sites. Without replicates, it includes the genotype
    #: variance.
    error_variance: float
    #: The change in the trait for a unit of the covariate, if there was one.
    covariate_slope: float
    converged: bool
    #: These are NaN without replication.
    heritability: float = np.nan
    genotype_variance: float = np.nan

    @property
    def is_replicated(self) -> bool:
        return not np.isnan(self.heritability)

    @property
    def has_genotype_differences(self) -> bool:
        return not self.heritability < _MIN_HERITABILITY

    @property
    def difference_standard_error(self) -> float:
        """The standard error of the difference between two genotypes, on average."""
        return np.sqrt(2 * (self.table["error"] ** 2).sum(min_count=1) / (len(self.table) - 1))


@dataclass(frozen=True)
class SiteFit:
    #: The plots that have a value: the columns of `build_field_layout`, and `genotype`, `value`,
    #: `trend` and `residual`.
    plots: pd.DataFrame
    terms: list[str]
    estimates: GenotypeEstimates


def fit_site(plots: pd.DataFrame, covariate: pd.Series | None = None) -> SiteFit:
    """Fit one site, with random genotype and trend terms.

    Args:
        plots: The columns of `build_field_layout`, and `genotype` and `value`.
        covariate: A fixed covariate, indexed by genotype.
    """
    trend_terms = build_trend_terms(plots)
    replicate_count = len(plots) - plots["genotype"].nunique()
    estimates, trend, residuals = _fit_genotype_model(
        plots,
        np.ones((len(plots), 1)),
        covariate,
        trend_terms,
        np.ones(len(plots)),
        replicate_count,
    )
    counts = plots.groupby("genotype")["value"].agg(mean="mean", plots="size").assign(sites=1)
    return SiteFit(
        plots.assign(trend=trend - trend.mean(), residual=residuals),
        list(trend_terms),
        replace(estimates, table=estimates.table.join(counts)),
    )


def fit_across_sites(
    sites: list[GenotypeEstimates], covariate: pd.Series | None = None
) -> GenotypeEstimates:
    """Combine the sites' unshrunk values, weighted by their error and interaction variances.

    Sites are fixed effects, and genotypes random. Genotypes that `covariate` lacks are omitted.
    """
    site_values = pd.concat(
        dict(enumerate(_build_site_genotype_table(site, sites) for site in sites)), names=["site"]
    )
    site_values = site_values.reset_index().assign(value=site_values["unshrunk"].to_numpy())
    if covariate is not None:
        site_values = site_values[site_values["genotype"].isin(covariate.index)]
    site_design = build_indicator_matrix(site_values["site"].to_numpy()).toarray()
    replicate_count = len(site_values) - site_values["genotype"].nunique()
    max_interaction = (
        4
        * site_values.groupby("site")["value"].var().max()
        / site_values["interaction_scale"].min()
    )

    def fit_with_interaction(interaction_variance: float) -> GenotypeEstimates:
        interaction = interaction_variance * site_values["interaction_scale"]
        weights = 1 / (site_values["unshrunk_variance"] + interaction).to_numpy()
        return _fit_genotype_model(
            site_values,
            site_design,
            covariate,
            {},
            weights,
            max(replicate_count, MIN_REPLICATED_PLOTS),
        )[0]

    def compute_log_dispersion(log_interaction: float) -> float:
        return np.log(fit_with_interaction(np.exp(log_interaction)).error_variance)

    # Paule-Mandel estimator: the interaction variance at which the weighted residual variance is 1.
    min_log_interaction = np.log(max_interaction * 1e-6)
    log_interaction = (
        optimize.brentq(
            compute_log_dispersion, min_log_interaction, np.log(max_interaction), xtol=0.01
        )
        if compute_log_dispersion(min_log_interaction) > 0
        else min_log_interaction
    )
    estimates = fit_with_interaction(np.exp(log_interaction))
    by_genotype = site_values.assign(total=site_values["mean"] * site_values["plots"]).groupby(
        "genotype"
    )
    counts = by_genotype[["total", "plots", "sites"]].sum()
    counts["mean"] = counts.pop("total") / counts["plots"]
    converged = estimates.converged and all(site.converged for site in sites)
    return replace(estimates, table=estimates.table.join(counts), converged=converged)


def _build_site_genotype_table(
    site: GenotypeEstimates, sites: list[GenotypeEstimates]
) -> pd.DataFrame:
    """Return the table of `site` with `interaction_scale`, a factor of the interaction variance.

    If no site is replicated, the interaction variance includes the plot error.
    """
    table, total_variance = site.table, site.error_variance
    if site.is_replicated:
        return table.assign(interaction_scale=1.0)
    error_fractions = [
        other.error_variance / (other.error_variance + other.genotype_variance)
        for other in sites
        if other.is_replicated
    ]
    trend_variance = np.maximum(table["unshrunk_variance"] - total_variance / table["plots"], 0)
    if error_fractions:
        # Assume the replicated sites' mean ratio of error variance to total variance.
        return table.assign(
            unshrunk_variance=trend_variance
            + np.mean(error_fractions) * total_variance / table["plots"],
            interaction_scale=1.0,
        )
    return table.assign(
        unshrunk_variance=trend_variance, interaction_scale=total_variance / sites[0].error_variance
    )


def _fit_genotype_model(
    rows: pd.DataFrame,
    intercept_design: np.ndarray,
    covariate: pd.Series | None,
    trend_terms: RandomTerms,
    weights: np.ndarray,
    replicate_count: int,
) -> tuple[GenotypeEstimates, np.ndarray, np.ndarray]:
    """Return the estimates, and each row's trend and residual.

    `replicate_count` is the number of rows beyond one per genotype.
    """
    values = rows["value"].to_numpy()
    genotype_design = build_indicator_matrix(rows["genotype"].to_numpy())
    genotype_names = pd.Index(np.unique(rows["genotype"]), name="genotype")
    fixed_design = intercept_design
    if covariate is not None:
        fixed_design = np.column_stack(
            [intercept_design, rows["genotype"].map(covariate) - covariate[genotype_names].mean()]
        )
    is_replicated = replicate_count >= MIN_REPLICATED_PLOTS
    terms = {_GENOTYPE_TERM: genotype_design, **trend_terms} if is_replicated else trend_terms
    fit = (
        fit_mixed_model(values, fixed_design, terms, weights)
        if terms
        else _fit_least_squares(values, fixed_design)
    )
    trend = sum((term @ fit.random_effects[name] for name, term in trend_terms.items()), 0 * values)
    effects = fit.random_effects.get(_GENOTYPE_TERM, np.zeros(len(genotype_names)))
    ratio = fit.variance_ratios.get(_GENOTYPE_TERM, 0)
    residuals = values - fixed_design @ fit.fixed_effects - trend - genotype_design @ effects

    scaled_trend_terms = [
        term * np.sqrt(fit.variance_ratios[name]) for name, term in trend_terms.items()
    ]
    prediction_variances, total_variances = compute_level_variances(
        genotype_design, ratio, weights, fixed_design, scaled_trend_terms
    )
    # Deviations are from the mean of all genotypes, not from that of the other genotypes.
    total_variances *= 1 - 1 / len(genotype_names)
    grand_mean = fit.fixed_effects[: intercept_design.shape[1]].mean() + trend.mean()
    # The two forms are algebraically equal; each is numerically stable in its range of `ratio`.
    is_ratio_large = ratio * weights.mean() > 1
    unshrunk = total_variances * (
        effects / ratio if is_ratio_large else genotype_design.T @ (weights * residuals)
    )
    unshrunk_variance = np.maximum(total_variances - ratio, 1e-6) * fit.error_variance
    table = pd.DataFrame(
        {"unshrunk": grand_mean + unshrunk, "unshrunk_variance": unshrunk_variance}, genotype_names
    )
    slope = np.nan if covariate is None else fit.fixed_effects[-1]
    estimates = GenotypeEstimates(table, grand_mean, fit.error_variance, slope, fit.converged)
    if not is_replicated:
        corrected = grand_mean + genotype_design.T @ residuals / genotype_design.sum(axis=0)
        return (
            replace(estimates, table=table.assign(value=corrected, error=np.nan)),
            trend,
            residuals,
        )

    # Generalized heritability (Cullis, Smith and Coombes, 2006), which is valid for unbalanced and
    # spatial designs.
    heritability = (
        max(1 - prediction_variances.sum() / (len(genotype_names) - 1) / ratio, 0) if ratio else 0.0
    )
    # The shrinkage factor is itself estimated, which adds variance (Prasad and Rao, 1990).
    shrinkage_variance = (
        4 * (1 / (len(genotype_names) - 1) + 1 / replicate_count) * (unshrunk - effects) ** 2
    )
    errors = np.sqrt(prediction_variances * fit.error_variance + shrinkage_variance)
    if heritability < _MIN_HERITABILITY:
        effects = errors = np.full(len(genotype_names), np.nan)
    estimates = replace(
        estimates,
        table=table.assign(value=grand_mean + effects, error=errors),
        heritability=heritability,
        genotype_variance=ratio * fit.error_variance,
    )
    return estimates, trend, residuals


def _fit_least_squares(values: np.ndarray, fixed_design: np.ndarray) -> MixedModelFit:
    effects = linalg.lstsq(fixed_design, values)[0]
    return MixedModelFit(
        effects, {}, {}, np.var(values - fixed_design @ effects, ddof=fixed_design.shape[1]), True
    )
