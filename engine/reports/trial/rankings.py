"""Ranks genotypes on each trait, with lodging and maturity as secondary traits."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ...core import Message, PlotSightError, Progress, format_truncated_list
from ...inputs import WarningCallback
from .genotype_values import GenotypeEstimates, fit_across_sites, fit_site
from .options import TrialReportOptions
from .pooling import FittedSite, pool_sites
from .studies import Site, StudyResults
from .traits import (
    LATENESS_TRAIT,
    RankingTrait,
    find_default_trait,
    find_ranking_trait,
    select_greenness_trait,
)

_MIN_GENOTYPES, _MAX_PLOTS = 5, 100_000
#: A residual of more than this many standard deviations causes a warning.
_OUTLIER_Z_SCORE = 5


@dataclass(frozen=True)
class TraitAnalysis:
    """The estimates of one trait over a pool of comparable sites."""

    sites: list[FittedSite]
    estimates: GenotypeEstimates

    @property
    def trait(self) -> RankingTrait:
        return self.sites[0].trait

    @property
    def values(self) -> pd.Series:
        """The estimates by genotype, or the raw means if the genotypes do not differ."""
        return self.estimates.table["value" if self.estimates.has_genotype_differences else "mean"]


@dataclass(frozen=True)
class GenotypeRanking:
    analysis: TraitAnalysis
    lowest_first: bool
    #: Why other sites with this trait are ranked apart, if any are.
    separation_reasons: list[str]
    #: Keyed by role: "lodging" or "maturity".
    secondary_analyses: dict[str, TraitAnalysis] = field(default_factory=dict)
    #: The estimates with maturity as a covariate.
    adjusted_estimates: GenotypeEstimates | None = None


class GenotypeRanker:
    """Computes the rankings that `options` request, fitting each site and trait only once."""

    def __init__(
        self,
        studies: list[StudyResults],
        options: TrialReportOptions,
        warn: WarningCallback,
        progress: Progress,
    ) -> None:
        self._studies, self._options, self._warn, self._progress = studies, options, warn, progress
        self._traits: dict[tuple[StudyResults, str], RankingTrait | None] = {}
        self._fits: dict[tuple[Site, str], FittedSite | None] = {}
        self._analyses: dict[tuple[FittedSite, ...], TraitAnalysis] = {}
        for name in filter(
            None, (*dict(options.traits), options.lodging_trait, options.maturity_trait)
        ):
            if not any(self.get_trait(study, name) for study in studies):
                raise _build_unknown_trait_error(studies[0], name)
            if studies_without_trait := [
                study.name for study in studies if not self.get_trait(study, name)
            ]:
                warn(
                    Message(
                        "ranking_trait_missing_in_studies",
                        "These studies have no values of {trait}: {studies}.",
                        trait=name,
                        studies=format_truncated_list(studies_without_trait),
                    )
                )
        self._ranked_studies = [study for study in studies if (study.genotypes != "").any()]

    def get_trait(self, study: StudyResults, name: str) -> RankingTrait | None:
        key = study, name.casefold()
        if key not in self._traits:
            self._traits[key] = find_ranking_trait(study, name, self._warn)
        return self._traits[key]

    def compute_rankings(self) -> list[GenotypeRanking]:
        if self._options.traits and not self._ranked_studies:
            raise PlotSightError(
                "no_genotypes_to_rank",
                "{directory}: has no genotypes to rank. Name their column with --genotype, or "
                "under [field_book] in the study.",
                directory=self._studies[0].results.directory,
            )
        if self._ranked_studies and (
            unranked_names := [
                study.name for study in self._studies if study not in self._ranked_studies
            ]
        ):
            self._warn(
                Message(
                    "studies_without_genotypes",
                    "These studies have no genotypes, and are not ranked: {studies}.",
                    studies=format_truncated_list(unranked_names),
                )
            )
        requested_traits = dict(self._options.traits) or dict.fromkeys(
            self._select_default_traits(), False
        )
        sites, rankings = [site for study in self._ranked_studies for site in study.sites], []
        for index, (name, lowest_first) in enumerate(requested_traits.items()):
            self._progress.update(
                index / len(requested_traits), Message("ranking_genotypes", "Ranking genotypes")
            )
            if fitted_sites := self._get_site_fits(sites, name):
                pools, reasons = pool_sites(fitted_sites)
                rankings += [
                    self._build_ranking(self._analyze_sites(pool), lowest_first, reasons)
                    for pool in pools
                ]
        return rankings

    def _select_default_traits(self) -> Iterator[str]:
        """Yield the names of the measured yields, and of each study's best imagery-based proxy."""
        measured = (
            find_default_trait(study, "yield", self._warn) for study in self._ranked_studies
        )
        yield from {trait.name.casefold(): trait.name for trait in measured if trait}.values()
        for study in self._ranked_studies:
            names = ("yield_pred", "yield_index", select_greenness_trait(study))
            yield from [name for name in names if name and self.get_trait(study, name)][:1]

    def _build_ranking(
        self, analysis: TraitAnalysis, lowest_first: bool, reasons: list[str]
    ) -> GenotypeRanking:
        ranking = GenotypeRanking(analysis, lowest_first or analysis.trait.lowest_first, reasons)
        if not (
            analysis.trait.is_yield or self._options.lodging_trait or self._options.maturity_trait
        ):
            return ranking
        for role, imagery_trait_name in (
            ("lodging", "lodging_score"),
            ("maturity", LATENESS_TRAIT),
        ):
            secondary = self._analyze_secondary_trait(
                [fitted_site.site for fitted_site in analysis.sites], role, imagery_trait_name
            )
            if secondary and secondary.trait.name != analysis.trait.name:
                ranking.secondary_analyses[role] = secondary
        maturity = ranking.secondary_analyses.get("maturity")
        return replace(
            ranking,
            adjusted_estimates=_adjust_for_maturity(analysis, maturity) if maturity else None,
        )

    def _analyze_secondary_trait(
        self, sites: list[Site], role: str, imagery_trait_name: str
    ) -> TraitAnalysis | None:
        default_traits = (find_default_trait(site.study, role, self._warn) for site in sites)
        requested_name = (
            self._options.lodging_trait if role == "lodging" else self._options.maturity_trait
        )
        for name in (
            [requested_name]
            if requested_name
            else [*(trait.name for trait in default_traits if trait), imagery_trait_name]
        ):
            if fitted_sites := self._get_site_fits(sites, name):
                return self._analyze_sites(pool_sites(fitted_sites)[0][0])
        return None

    def _analyze_sites(self, sites: list[FittedSite]) -> TraitAnalysis:
        if (key := tuple(sites)) not in self._analyses:
            site_estimates = [site.fit.estimates for site in sites]
            self._analyses[key] = TraitAnalysis(
                sites,
                fit_across_sites(site_estimates) if len(site_estimates) > 1 else site_estimates[0],
            )
        return self._analyses[key]

    def _get_site_fits(self, sites: list[Site], name: str) -> list[FittedSite]:
        fitted_sites = []
        for site in sites:
            if trait := self.get_trait(site.study, name):
                if (key := (site, trait.name)) not in self._fits:
                    self._fits[key] = self._fit_site(site, trait)
                fitted_sites.append(self._fits[key])
        return list(filter(None, fitted_sites))

    def _fit_site(self, site: Site, trait: RankingTrait) -> FittedSite | None:
        plots = site.layout.set_axis(site.plot_indices).assign(
            genotype=site.study.genotypes.to_numpy()[site.plot_indices],
            value=trait.values[site.plot_indices],
        )
        plots = plots[(plots["genotype"] != "") & np.isfinite(plots["value"])]
        if warning := _describe_unfittable_site(plots, site.name, trait.name):
            self._warn(warning)
            return None
        fitted_site = FittedSite(site, trait, fit_site(plots))
        self._warn_about_outliers(fitted_site)
        return fitted_site

    def _warn_about_outliers(self, fitted_site: FittedSite) -> None:
        """Outliers are kept, since only the user can tell a typing error from a failed plot."""
        plots, study = fitted_site.fit.plots, fitted_site.site.study
        absolute_residuals = abs(plots["residual"]).sort_values(ascending=False)
        outliers = plots["value"][
            absolute_residuals.index[
                absolute_residuals > _OUTLIER_Z_SCORE * plots["residual"].std()
            ]
        ]
        other_values = plots["value"].drop(outliers.index)
        outliers = outliers[~outliers.between(other_values.min(), other_values.max())]
        if len(outliers) and fitted_site.trait.basis == "measured":
            self._warn(
                Message(
                    "ranking_outliers_kept",
                    "{site}: these {trait} values are outliers. They are kept, so check them: "
                    "{values}.",
                    site=fitted_site.site.name,
                    trait=fitted_site.trait.name,
                    values=format_truncated_list(
                        (
                            Message(
                                "value_in_plot",
                                "{value} (plot {plot_id})",
                                value=f"{value:g}",
                                plot_id=study.plots.ids[index],
                            )
                            for index, value in outliers.items()
                        ),
                        5,
                    ),
                )
            )


def _describe_unfittable_site(plots: pd.DataFrame, site: str, trait: str) -> Message | None:
    """Return the reason why no model can be fitted to `plots`, or None if one can."""
    if plots["genotype"].nunique() < _MIN_GENOTYPES:
        return Message(
            "ranking_too_few_genotypes",
            "{site}: genotypes are not compared on {trait}, since fewer than {min_count} have a "
            "value.",
            site=site,
            trait=trait,
            min_count=_MIN_GENOTYPES,
        )
    if len(plots) > _MAX_PLOTS:
        return Message(
            "ranking_too_many_plots",
            "{site}: genotypes are not compared on {trait}, since more than {max_count} plots "
            "have a value. Split the study.",
            site=site,
            trait=trait,
            max_count=_MAX_PLOTS,
        )
    if plots["value"].nunique() == 1:
        return Message(
            "ranking_trait_constant",
            "{site}: genotypes are not compared on {trait}, since it is {value:g} on every plot.",
            site=site,
            trait=trait,
            value=plots["value"].iloc[0],
        )
    return None


def _adjust_for_maturity(
    analysis: TraitAnalysis, maturity: TraitAnalysis
) -> GenotypeEstimates | None:
    """Refit with maturity as a covariate; None if maturity is too sparse or does not vary.

    The covariate is per genotype and not per plot, so soil effects do not bias its slope.
    """
    covariate = maturity.values.dropna()
    covariate = covariate[covariate.index.isin(analysis.estimates.table.index)]
    if not maturity.estimates.has_genotype_differences or len(covariate) < 2 * _MIN_GENOTYPES:
        return None
    if len(analysis.sites) > 1:
        return fit_across_sites(
            [fitted_site.fit.estimates for fitted_site in analysis.sites], covariate
        )
    plots = analysis.sites[0].fit.plots
    return fit_site(plots[plots["genotype"].isin(covariate.index)], covariate).estimates


def _build_unknown_trait_error(study: StudyResults, name: str) -> PlotSightError:
    numeric_columns = [
        column for column in study.user_columns if study.plot_table[column].dtype.kind in "iuf"
    ]
    result_columns = [
        column
        for column in ("yield_pred", "yield_index", "lodging_score")
        if study.has_result(column)
    ]
    return PlotSightError(
        "ranking_trait_unknown",
        "{directory}: has no values of {trait}. Name one of {columns}, or a column of traits.csv, "
        "alone or followed by @max or a date such as @{date}.",
        directory=study.results.directory,
        trait=name,
        columns=format_truncated_list([*result_columns, *numeric_columns], 20),
        date=study.dates[-1].removeprefix("day "),
    )
