"""Generates the summary, explanation and warnings of a ranking, as English prose."""

import pandas as pd

from ...core import format_truncated_list
from ..common.run_results import list_low_confidence_flags
from ..common.tables import format_number
from .ranking_tables import select_estimate_format
from .rankings import GenotypeRanking, TraitAnalysis

_LOW_HERITABILITY = 0.3
#: With fewer plots or sites beyond one per genotype, variance estimates are imprecise.
_MIN_RELIABLE_REPLICATES = 30


def summarize_ranking(ranking: GenotypeRanking) -> str:
    """Return the text that follows the ranking's title in the page's summary."""
    analysis, estimates = ranking.analysis, ranking.analysis.estimates
    basis = analysis.trait.basis
    text = "Predicted from imagery. " if basis == "predicted" else f"{basis.capitalize()}. "
    if not estimates.has_genotype_differences:
        return f"{text}No differences between genotypes can be shown."
    values = analysis.values
    text += f"Of {len(values):,} genotypes, {_format_top_genotypes(values, ranking)} lead"
    best_value = values.min() if ranking.lowest_first else values.max()
    tied_count = (abs(values - best_value) < 2 * estimates.difference_standard_error).sum() - 3
    if basis == "predicted":
        # Its standard errors are too small, so the summary does not use them.
        text += " by that prediction"
    elif not estimates.is_replicated:
        text += ", with no replication to tell how sure that is"
    elif tied_count > 0:
        text += f", and {tied_count:,} more may be as good as the first"
    if ranking.adjusted_estimates and ranking.adjusted_estimates.has_genotype_differences:
        text += (
            ". At the same maturity: "
            f"{_format_top_genotypes(ranking.adjusted_estimates.table['value'], ranking)}"
        )
    return f"{text}."


def explain_ranking(ranking: GenotypeRanking, all_rankings: list[GenotypeRanking]) -> list[str]:
    analysis, estimates = ranking.analysis, ranking.analysis.estimates
    format_spec, sentences = select_estimate_format(estimates), []
    if len(analysis.sites) > 1:
        unit_clause = ", taken to share one unit" * (analysis.trait.basis == "measured")
        site_names = format_truncated_list(fitted_site.site.name for fitted_site in analysis.sites)
        sentences.append(f"Across {site_names}{unit_clause}.")
    sentences.append(f"The mean is {format_number(estimates.grand_mean, format_spec)}.")
    if estimates.is_replicated and estimates.has_genotype_differences:
        least_significant_difference = format_number(
            2 * estimates.difference_standard_error, format_spec
        )
        sentences.append(
            f"The heritability is {estimates.heritability:.2f}, and differences under about "
            f"{least_significant_difference} may be chance."
        )
    related_analyses = list(
        filter(
            None,
            (_find_measured_yield_analysis(analysis, other.analysis) for other in all_rankings),
        )
    )
    related_analyses += (
        [ranking.secondary_analyses["maturity"]] if ranking.adjusted_estimates else []
    )
    if estimates.has_genotype_differences and related_analyses:
        correlations = (
            f"{format_number(analysis.values.corr(other.values))} with {other.trait.label}"
            for other in related_analyses
        )
        sentences.append(f"The estimates correlate at {' and at '.join(correlations)}.")
    if adjusted := ranking.adjusted_estimates:
        sentences.append(
            "Adjusted values are at the mean maturity, allowing "
            f"{format_number(adjusted.covariate_slope, '.3g')} for each unit of "
            f"{related_analyses[-1].trait.label}"
            + ("." if adjusted.has_genotype_differences else ", and then no differences are left.")
        )
    return sentences


def _find_measured_yield_analysis(
    analysis: TraitAnalysis, other: TraitAnalysis
) -> TraitAnalysis | None:
    """Return the measured yield in `other` at exactly the sites where `analysis` predicts yield."""
    bases = (analysis.trait.basis, other.trait.basis)
    sites = [fitted_site.site for fitted_site in analysis.sites]
    if bases != ("predicted", "measured") or not (analysis.trait.is_yield and other.trait.is_yield):
        return None
    if [fitted_site.site for fitted_site in other.sites] == sites:
        return other
    return next(
        (
            TraitAnalysis([fitted_site], fitted_site.fit.estimates)
            for fitted_site in other.sites
            if [fitted_site.site] == sites
        ),
        None,
    )


def list_ranking_warnings(ranking: GenotypeRanking) -> list[str]:
    analysis, estimates = ranking.analysis, ranking.analysis.estimates
    sentences = _list_prediction_warnings(ranking)
    if ranking.separation_reasons:
        sentences.append(
            "Other sites have their own ranking on this trait, which cannot be compared with this "
            f"one: {'; '.join(ranking.separation_reasons)}."
        )
    if not estimates.is_replicated:
        sentences.append(
            "Too few genotypes are replicated to tell a genotype from the luck of its plot, so "
            "there are no standard errors and no heritability. Expect the leaders to fall back."
        )
    elif not estimates.has_genotype_differences:
        sentences.append(
            "The genotypes differ no more than their replicates do, so there are no ranks, only "
            "plain means."
        )
    elif estimates.heritability < _LOW_HERITABILITY:
        sentences.append("The heritability is low, so much of this order is chance.")
    sentences += _list_design_warnings(ranking)
    maturity = ranking.secondary_analyses.get("maturity")
    if (
        ranking.adjusted_estimates
        and maturity
        and "measured" not in (maturity.trait.basis, analysis.trait.basis)
    ):
        sentences.append(
            "Maturity and this trait come from the same imagery, so adjusting may take away real "
            "differences too."
        )
    if ranking.adjusted_estimates and (
        adjusted_count := len(ranking.adjusted_estimates.table)
    ) < len(estimates.table):
        sentences.append(
            f"Maturity is known for only {adjusted_count:,} genotypes; adjusted ranks are among "
            "those."
        )
    if not estimates.converged:
        sentences.append("The fit did not fully converge, so its errors are rough.")
    return sentences


def _list_prediction_warnings(ranking: GenotypeRanking) -> list[str]:
    analysis = ranking.analysis
    if analysis.trait.basis != "predicted":
        return []
    sentences = [
        "This ranking rests on predictions. Its standard errors and heritability show only how "
        "well the predictions repeat, and flatter: a genotype that misleads the model does so in "
        "every replicate."
    ]
    task = analysis.trait.name.partition("_")[0]
    flags = {flag for fitted_site in analysis.sites for flag in fitted_site.site.study.flag_counts}
    if low_confidence_flags := [flag for flag in list_low_confidence_flags(task) if flag in flags]:
        sentences.append(
            f"The model is in doubt here: see {format_truncated_list(low_confidence_flags)} under "
            "Flags."
        )
    return sentences


def _list_design_warnings(ranking: GenotypeRanking) -> list[str]:
    sites, estimates = ranking.analysis.sites, ranking.analysis.estimates
    table, sentences = estimates.table, []
    if sites_without_trend := [
        fitted_site.site.name for fitted_site in sites if "slope" not in fitted_site.fit.terms
    ]:
        sentences.append(
            f"Not corrected for a smooth field trend, which needs 20 plots with outlines, or with "
            f"a row and a column of their own: {format_truncated_list(sites_without_trend)}."
        )
    counts, unit = (table["sites"], "site") if len(sites) > 1 else (table["plots"], "plot")
    replicated_count = (counts > 1).sum()
    if estimates.is_replicated and replicated_count < len(table) / 2:
        sentences.append(
            f"Most genotypes have one {unit}. The errors and the heritability rest on the "
            f"{replicated_count} that have more, and hold only if those are typical."
        )
    elif estimates.is_replicated and (counts - 1).sum() < _MIN_RELIABLE_REPLICATES:
        sentences.append("In so small a trial, the errors and the heritability are rough.")
    if len(sites) > 1 and table.index.str.fullmatch(r"\d{1,3}").all():
        sentences.append("Genotypes are bare numbers. Check that they mean the same at every site.")
    return sentences


def _format_top_genotypes(values: pd.Series, ranking: GenotypeRanking) -> str:
    ordered = values.sort_values(ascending=ranking.lowest_first, kind="stable")
    first, second, third = ordered.index[:3]
    return f"{first}, {second} and {third}"
