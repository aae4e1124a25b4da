"""Builds the genotype ranking tables and the reliability table."""

import numpy as np
import pandas as pd

from ..common.tables import ReportTable, select_number_format
from .field_trend import format_term_names
from .genotype_values import GenotypeEstimates
from .pooling import FittedSite
from .rankings import GenotypeRanking, TraitAnalysis
from .traits import LATENESS_TRAIT


def format_ranking_title(ranking: GenotypeRanking) -> str:
    sites, label = ranking.analysis.sites, ranking.analysis.trait.label
    if not ranking.separation_reasons:
        return label
    return f"{label}: {sites[0].site.name}" + f" and {len(sites) - 1} more" * (len(sites) > 1)


def select_estimate_format(estimates: GenotypeEstimates) -> str:
    """Return a format spec that resolves the differences between genotypes, whatever their mean."""
    means = estimates.table["mean"].to_numpy()
    spread_format = select_number_format(np.array([10 * means.std() + 1e-9]))
    return max(
        spread_format,
        select_number_format(means + 1e-9),
        key=lambda format_spec: int(format_spec[-2]),
    )


def format_secondary_trait_heading(role: str, analysis: TraitAnalysis) -> str:
    trait = analysis.trait
    label_states_role = trait.label.casefold().startswith((role, LATENESS_TRAIT))
    label = (
        trait.label[0].upper() + trait.label[1:]
        if label_states_role
        else f"{role.capitalize()} ({trait.label})"
    )
    return label + ", predicted" * (trait.basis == "predicted")


def build_ranking_table(ranking: GenotypeRanking, include_sites: bool = False) -> ReportTable:
    """Return the genotypes, best first. `include_sites` adds a column of estimates per site."""
    analysis, estimates = ranking.analysis, ranking.analysis.estimates
    table, format_spec = estimates.table, select_estimate_format(estimates)

    def compute_ranks(values: pd.Series) -> pd.Series:
        return values.round(9).rank(method="min", ascending=ranking.lowest_first)

    estimate_heading = "Estimate" if estimates.is_replicated else "Corrected value"
    columns = {
        "Rank": compute_ranks(table["value"]),
        "Genotype": table.index.to_series(),
        estimate_heading: table["value"],
        "SE": table["error"],
        "Plain mean": table["mean"],
        "Plots": table["plots"],
    }
    formats = dict.fromkeys(
        (estimate_heading, "SE", "Plain mean", "Adjusted", "Adjusted SE"), format_spec
    )
    if len(analysis.sites) > 1:
        columns["Sites"] = table["sites"]
    for role, secondary in ranking.secondary_analyses.items():
        columns[heading := format_secondary_trait_heading(role, secondary)] = secondary.values
        formats[heading] = select_estimate_format(secondary.estimates)
    if ranking.adjusted_estimates:
        adjusted = ranking.adjusted_estimates.table
        columns["Adjusted"], columns["Adjusted SE"] = adjusted["value"], adjusted["error"]
        columns["Adjusted rank"] = compute_ranks(adjusted["value"])
    if include_sites and len(analysis.sites) > 1:
        for fitted_site in analysis.sites:
            heading = f"At {fitted_site.site.name}"
            columns[heading] = fitted_site.fit.estimates.table["value"]
            formats[heading] = format_spec
    order = analysis.values.sort_values(ascending=ranking.lowest_first, kind="stable").index
    rows = pd.DataFrame(columns).loc[order].dropna(axis=1, how="all").reset_index(drop=True)
    return ReportTable(format_ranking_title(ranking), rows, formats)


def build_reliability_table(rankings: list[GenotypeRanking]) -> ReportTable:
    analyses = [ranking.analysis for ranking in rankings] + [
        analysis for ranking in rankings for analysis in ranking.secondary_analyses.values()
    ]
    rows: dict[tuple[FittedSite, ...], dict[str, object]] = {}
    for analysis in analyses:
        trait = analysis.trait
        trait_columns = {"Trait": trait.label, "Basis": trait.basis}
        for fitted_site in analysis.sites:
            rows[(fitted_site,)] = (
                trait_columns
                | {"Site": fitted_site.site.name}
                | _compute_reliability_statistics(fitted_site.fit.estimates)
                | {"Corrected for": format_term_names(fitted_site.fit.terms)}
            )
        if len(analysis.sites) > 1:
            rows[tuple(analysis.sites)] = (
                trait_columns
                | {"Site": f"Across {len(analysis.sites)} sites"}
                | _compute_reliability_statistics(analysis.estimates)
                | {"Corrected for": "site"}
            )
    table = pd.DataFrame(list(rows.values()))
    return ReportTable(
        "Reliability",
        table,
        {"H²": ".2f", "Mean": ".4g", "Genetic SD": ".3g", "SED": ".2g"},
        "H² is the heritability of genotype means: near 1, the ranking would repeat. SED is the "
        "standard error of a difference between two genotypes. A dash means that too few "
        "genotypes are replicated to tell.",
    )


def _compute_reliability_statistics(estimates: GenotypeEstimates) -> dict[str, float]:
    return {
        "Plots": estimates.table["plots"].sum(),
        "Genotypes": len(estimates.table),
        "Mean": round(
            estimates.grand_mean, 2 - int(np.log10(estimates.table["mean"].std() + 1e-9))
        ),
        "H²": estimates.heritability,
        "Genetic SD": np.sqrt(estimates.genotype_variance) * estimates.has_genotype_differences,
        "SED": estimates.difference_standard_error,
    }
