"""Renders the charts of a trial report."""

import datetime

import matplotlib as mpl
import matplotlib.dates as mdates
import numpy as np

from ...core import compute_nan_quantile
from ..common.figures import BLUE, GRAY, ORANGE, ReportFigure, create_axes, encode_figure_data_uri
from .rankings import GenotypeRanking
from .studies import StudyResults
from .traits import get_trait_label, select_greenness_trait

#: The number of genotypes per ranking that the page shows.
TOP_GENOTYPE_COUNT = 15
_MAX_VECTOR_POINTS, _MAX_GROUPS, _MAX_CURVES, _MAX_NAME_LENGTH = 1000, 8, 4, 24
_CURVE_TRAITS = ("canopy_cover", "height_p90", "temperature_mean", "health_index_mean")


def render_ranking_charts(ranking: GenotypeRanking) -> list[ReportFigure]:
    analysis = ranking.analysis
    if not analysis.estimates.has_genotype_differences:
        return []
    table = analysis.estimates.table.sort_values(
        "value", ascending=ranking.lowest_first, kind="stable"
    )
    top_genotypes, axes = table[:TOP_GENOTYPE_COUNT], create_axes(2.5)
    positions = np.arange(len(top_genotypes))
    axes.errorbar(
        top_genotypes["value"],
        positions,
        xerr=1.96 * top_genotypes["error"].fillna(0),
        fmt="o",
        color=BLUE,
        ms=4,
        lw=1.2,
    )
    axes.axvline(analysis.estimates.grand_mean, color=GRAY, linewidth=0.8, linestyle="--")
    names = [
        name if len(name) <= _MAX_NAME_LENGTH else f"{name[: _MAX_NAME_LENGTH - 1]}…"
        for name in top_genotypes.index
    ]
    axes.set_yticks(positions, names, size=7.5)
    axes.set(xlabel=analysis.trait.label, ylim=(len(top_genotypes) - 0.4, -0.6))
    interval_caption = "Bars are 95% intervals. " * analysis.estimates.is_replicated
    charts = [
        ReportFigure(
            encode_figure_data_uri(axes),
            f"{analysis.trait.label}: the leaders",
            f"{interval_caption}The dashed line is the mean.",
        )
    ]

    if ranking.adjusted_estimates:
        maturity, axes = ranking.secondary_analyses["maturity"], create_axes(2.5)
        x, y = maturity.values.reindex(table.index), table["value"]
        axes.scatter(
            x[TOP_GENOTYPE_COUNT:],
            y[TOP_GENOTYPE_COUNT:],
            14,
            BLUE,
            alpha=0.5,
            linewidths=0,
            rasterized=len(x) > _MAX_VECTOR_POINTS,
        )
        axes.scatter(
            x[:TOP_GENOTYPE_COUNT], y[:TOP_GENOTYPE_COUNT], 24, ORANGE, marker="^", linewidths=0
        )
        # Estimates are shrunk, so this line is flatter than the slope of the maturity adjustment.
        has_maturity = x.notna()
        regression_line = np.polynomial.Polynomial.fit(x[has_maturity], y[has_maturity], 1)
        axes.plot(*regression_line.linspace(2), color=GRAY, linewidth=0.8)
        axes.set(xlabel=maturity.trait.label, ylabel=analysis.trait.label)
        caption = "Each point is a genotype; triangles are the leaders."
        charts.append(ReportFigure(encode_figure_data_uri(axes), "Against maturity", caption))
    return charts


def select_main_traits(study: StudyResults) -> list[str]:
    """Return up to `_MAX_CURVES` standard traits that vary, or else the first ones that do."""
    preferred_names = [
        name
        for name in (select_greenness_trait(study) or "", *_CURVE_TRAITS)
        if name in study.trait_names
    ]
    if "green_cover" in study.trait_names and study.traits["canopy_cover"].isna().all():
        preferred_names.insert(1, "green_cover")
    for names in (
        preferred_names,
        [name for name in study.trait_names if "valid_fraction" not in name],
    ):
        if varying_names := [name for name in names if study.traits[name].nunique() > 1]:
            return varying_names[:_MAX_CURVES]
    return []


def render_season_curves(study: StudyResults) -> list[ReportFigure]:
    curves, sites = [], sorted(study.sites, key=lambda site: -len(site.plot_indices))[:_MAX_GROUPS]
    days = np.array([*map(datetime.date.fromordinal, study.days)] if study.is_dated else study.days)
    colors = [BLUE, ORANGE, *mpl.color_sequences["tab10"][2:]]
    for name in select_main_traits(study):
        values = study.get_valid_trait_matrix(name)
        if (~np.isnan(values)).any(axis=1).sum() < 2:
            continue
        axes = create_axes(2.1)
        for site, color in zip(sites, colors, strict=False):
            low, median, high = (
                compute_nan_quantile(values[:, site.plot_indices], quantile)
                for quantile in (0.1, 0.5, 0.9)
            )
            is_observed = ~np.isnan(median)
            axes.fill_between(
                days[is_observed], low[is_observed], high[is_observed], color=color, alpha=0.2, lw=0
            )
            axes.plot(days[is_observed], median[is_observed], "o-", color=color, ms=3)
        if len(study.sites) > 1:
            axes.legend(axes.lines, [site.group or "No group" for site in sites], fontsize=7)
        if study.is_dated:
            axes.xaxis.set_major_locator(mdates.AutoDateLocator(minticks=3, maxticks=7))
            axes.xaxis.set_major_formatter(mdates.DateFormatter("%d %b"))
        else:
            axes.set_xlabel("Day")
        curves.append(ReportFigure(encode_figure_data_uri(axes), get_trait_label(name)))
    return curves
