"""Synthetic breeding trials, whose genotypes' true values are known."""

from functools import partial

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter

from plotsight.engine.reports.trial.field_layout import build_field_layout
from plotsight.engine.reports.trial.genotype_values import fit_across_sites, fit_site


def simulate_field_plots(rng, truth, entries, width=10, trend=1.5, error=1.0, level=50.0):
    """`entries` are indices into `truth`, in field order.

    The trend is smoothed noise and a slope, which is not the form that the model assumes.
    """
    row, column = np.divmod(np.arange(len(entries)), width)
    noise = rng.normal(size=(row.max() + 21, width + 20))
    surface = gaussian_filter(noise, (3, 2))[row + 10, column + 10]
    surface = surface / surface.std() + rng.normal() * row / row.max()
    surface = trend * (surface - surface.mean()) / surface.std()
    layout_columns = {"row": pd.Series(row).astype(str), "column": pd.Series(column).astype(str)}
    return build_field_layout(layout_columns, np.full(len(entries), None)).assign(
        genotype=[f"G{entry:04d}" for entry in entries],
        value=level + truth[entries] + surface + error * rng.normal(size=len(entries)),
        true_trend=surface,
    )


def randomize_entries(rng, count, replicates=2):
    return np.concatenate([rng.permutation(count) for _ in range(replicates)])


def fit_single_site_trial(rng, count=100, **field_options):
    truth = rng.normal(size=count)
    return fit_site(
        simulate_field_plots(rng, truth, randomize_entries(rng, count), **field_options)
    ).estimates, truth


def fit_augmented_trial(rng):
    truth = rng.normal(size=206)
    entries = rng.permutation(np.r_[np.arange(206), np.repeat(np.arange(6), 6)])
    return fit_site(simulate_field_plots(rng, truth, entries)).estimates, truth


def fit_three_site_trial(rng, replicates=(2, 2, 2), count=80):
    """The sites differ in mean and in error variance, and genotypes interact with them."""
    truth, sites = rng.normal(size=count), []
    for replicate_count, error, level in zip(replicates, (1, 1.5, 0.7), (40, 50, 70), strict=True):
        site_truth, entries = (
            truth + 0.7 * rng.normal(size=count),
            randomize_entries(rng, count, replicate_count),
        )
        sites.append(
            fit_site(
                simulate_field_plots(rng, site_truth, entries, error=error, level=level)
            ).estimates
        )
    return fit_across_sites(sites), truth


DESIGNS = {
    "100 genotypes twice": fit_single_site_trial,
    "the same, with no trend": partial(fit_single_site_trial, trend=0),
    "the same, with much error": partial(fit_single_site_trial, error=2.5),
    "20 genotypes twice": partial(fit_single_site_trial, count=20, width=5),
    "200 once, and 6 checks": fit_augmented_trial,
    "80 twice at three sites": fit_three_site_trial,
    "80 once at three sites": partial(fit_three_site_trial, replicates=(1, 1, 1)),
    "80 twice at one site and once at two": partial(fit_three_site_trial, replicates=(2, 1, 1)),
}


def compare_with_truth(estimates, truth):
    """Return correlations with `truth`, and the coverage of the 95% intervals."""
    table = estimates.table
    true_values = truth[table.index.str[1:].astype(int)]
    absolute_errors = abs(
        table["value"] - table["value"].mean() - (true_values - true_values.mean())
    )
    return {
        "r": np.corrcoef(table["value"], true_values)[0, 1],
        "r_plain_mean": np.corrcoef(table["mean"], true_values)[0, 1],
        "coverage": (absolute_errors <= 1.96 * table["error"])[absolute_errors.notna()].mean(),
        "heritability": estimates.heritability,
        "genotype_variance": estimates.genotype_variance / true_values.var(ddof=1),
    }
