"""Genotype estimates, compared with simulated true values and with dense matrix algebra."""

import numpy as np
import pandas as pd
import pytest
import shapely
from scipy import sparse
from threadpoolctl import threadpool_limits

from plotsight.engine.analysis.season_statistics import (
    compute_season_mean,
    compute_season_peak,
    compute_senescence_delay,
)
from plotsight.engine.reports.trial.field_layout import (
    build_field_layout,
    compute_rotation_angle,
    rotate_points,
)
from plotsight.engine.reports.trial.genotype_values import fit_across_sites, fit_site
from plotsight.engine.reports.trial.mixed_models import (
    build_indicator_matrix,
    compute_level_variances,
    fit_mixed_model,
)
from tests.genotype_trials import (
    DESIGNS,
    compare_with_truth,
    randomize_entries,
    simulate_field_plots,
)


@pytest.fixture(autouse=True, scope="module")
def _limit_blas_threads():
    with threadpool_limits(1, "blas"):
        yield


@pytest.mark.parametrize(
    "design",
    [
        "100 genotypes twice",
        "200 once, and 6 checks",
        "80 twice at three sites",
        "80 once at three sites",
        "80 twice at one site and once at two",
    ],
)
def test_estimates_errors_and_heritability_match_the_truth(design):
    trials = [
        compare_with_truth(*DESIGNS[design](np.random.default_rng(seed))) for seed in range(15)
    ]
    trials = pd.DataFrame(trials)
    means = trials.mean()
    assert means["r"] > means["r_plain_mean"] + 0.06
    assert 0.91 < means["coverage"] < 0.975
    # Heritability is the expected squared correlation with the true values.
    assert means["heritability"] == pytest.approx((trials["r"] ** 2).mean(), abs=0.06)
    assert means["genotype_variance"] == pytest.approx(1, abs=0.2)


def test_trend_correction_barely_reduces_accuracy_without_a_trend():
    design = DESIGNS["the same, with no trend"]
    means = pd.DataFrame(
        compare_with_truth(*design(np.random.default_rng(seed))) for seed in range(8)
    ).mean()
    assert means["r"] > means["r_plain_mean"] - 0.01
    assert means["heritability"] == pytest.approx(1 / (1 + 1 / 2), abs=0.05)


def test_a_balanced_trial_matches_anova():
    rng = np.random.default_rng(0)
    plots = simulate_field_plots(rng, rng.normal(size=30), randomize_entries(rng, 30, 3), trend=0)
    plots[["x", "row", "column"]] = np.nan
    estimates, groups = fit_site(plots).estimates, plots.groupby("genotype")["value"]
    heritability = 1 - groups.var().mean() / (3 * groups.mean().var())
    assert estimates.heritability == pytest.approx(heritability, abs=1e-3)
    expected = plots["value"].mean() + heritability * (groups.mean() - plots["value"].mean())
    assert estimates.table["value"].to_numpy() == pytest.approx(expected.to_numpy(), abs=5e-3)


def test_effects_and_variances_match_the_dense_covariance_solution():
    rng = np.random.default_rng(1)
    levels, blocks = (build_indicator_matrix(rng.permutation(90) % count) for count in (20, 6))
    fixed, weights = np.c_[np.ones(90), rng.normal(size=90)], rng.uniform(0.5, 2, 90)
    values = levels @ rng.normal(size=20) + blocks @ rng.normal(size=6) + rng.normal(size=90)
    fit = fit_mixed_model(values, fixed, {"levels": levels, "blocks": blocks}, weights)
    ratio, scaled_blocks = (
        fit.variance_ratios["levels"],
        blocks * np.sqrt(fit.variance_ratios["blocks"]),
    )
    covariance = (
        ratio * levels @ levels.T
        + scaled_blocks @ scaled_blocks.T
        + sparse.diags_array(1 / weights)
    )
    inverse = np.linalg.inv(covariance.toarray())
    projection = inverse - inverse @ fixed @ np.linalg.solve(
        fixed.T @ inverse @ fixed, fixed.T @ inverse
    )
    information, centering = levels.T @ projection @ levels, np.eye(20) - 1 / 20
    errors = centering @ (ratio * np.eye(20) - ratio**2 * information) @ centering
    deviation_variances, total_variances = compute_level_variances(
        levels, ratio, weights, fixed, [scaled_blocks]
    )
    assert fit.random_effects["levels"] == pytest.approx(
        ratio * levels.T @ projection @ values, abs=1e-3
    )
    assert deviation_variances == pytest.approx(np.diag(errors))
    assert total_variances == pytest.approx(1 / np.diag(information))


def test_an_unreplicated_trial_is_corrected_but_has_no_errors_or_heritability():
    rng = np.random.default_rng(2)
    truth = rng.normal(size=200)
    fit = fit_site(simulate_field_plots(rng, truth, rng.permutation(200)))
    metrics = compare_with_truth(fit.estimates, truth)
    assert metrics["r"] > metrics["r_plain_mean"] + 0.1
    assert fit.plots["trend"].corr(fit.plots["true_trend"]) > 0.8
    assert np.isnan([metrics["heritability"], fit.estimates.difference_standard_error]).all()
    assert fit.estimates.table["error"].isna().all()


def test_genotypes_with_equal_means_get_no_estimates():
    plots = simulate_field_plots(
        np.random.default_rng(0), np.zeros(20), np.repeat(np.arange(20), 2)
    )
    plots[["x", "row", "column"]] = np.nan
    estimates = fit_site(plots.assign(value=np.tile([1.0, 2.0], 20))).estimates
    assert not estimates.has_genotype_differences
    assert estimates.table[["value", "error"]].isna().all(axis=None)


def test_a_trait_that_repeats_exactly_is_fully_heritable_at_one_site_and_across_two():
    rng = np.random.default_rng(0)
    truth = rng.integers(1, 6, 30).astype(float)
    sites = [
        fit_site(
            simulate_field_plots(rng, truth, randomize_entries(rng, 30), trend=0, error=0)
        ).estimates
        for _ in range(2)
    ]
    for estimates in (sites[0], fit_across_sites(sites)):
        assert estimates.heritability > 0.99
        assert estimates.table["value"].to_numpy() == pytest.approx(50 + truth, abs=0.01)


@pytest.mark.parametrize("replicate_count", [1, 2])
@pytest.mark.parametrize("factor", [1e-4, 1e3])
def test_the_fit_across_sites_is_scale_invariant(factor, replicate_count):
    rng = np.random.default_rng(5)
    truth = rng.normal(size=40)
    fields = [
        simulate_field_plots(rng, truth, randomize_entries(rng, 40, replicate_count))
        for _ in range(2)
    ]
    unscaled, scaled = (
        fit_across_sites(
            [
                fit_site(site_plots.assign(value=site_plots["value"] * multiplier)).estimates
                for site_plots in fields
            ]
        )
        for multiplier in (1, factor)
    )
    assert scaled.heritability == pytest.approx(unscaled.heritability, abs=0.005)
    for name in ("value", "error"):
        assert (scaled.table[name] / factor - unscaled.table[name]).abs().max() < 0.01


def test_site_effects_do_not_bias_genotypes_grown_at_one_site():
    rng = np.random.default_rng(3)
    truth = rng.normal(size=120)
    sites = [
        fit_site(
            simulate_field_plots(rng, truth, first_entry + randomize_entries(rng, 80), level=level)
        ).estimates
        for first_entry, level in ((0, 40), (40, 70))
    ]
    metrics = compare_with_truth(fit_across_sites(sites), truth)
    assert metrics["r"] > 0.75 > 0.3 > metrics["r_plain_mean"]


@pytest.mark.parametrize("site_count", [1, 2])
def test_adjusting_for_maturity_recovers_the_rest_of_the_genetic_value(site_count):
    rng = np.random.default_rng(4)
    days, residual_value = rng.normal(size=(2, 120))
    plots = [
        simulate_field_plots(rng, residual_value + 2 * days, randomize_entries(rng, 120))
        for _ in range(site_count)
    ]
    covariate = pd.Series(200 + days, [f"G{entry:04d}" for entry in range(120)])
    if site_count == 1:
        estimates = fit_site(plots[0], covariate).estimates
    else:
        estimates = fit_across_sites(
            [fit_site(site_plots).estimates for site_plots in plots], covariate
        )
    assert estimates.covariate_slope == pytest.approx(2, abs=0.3)
    assert compare_with_truth(estimates, residual_value)["r"] > 0.7
    assert estimates.table["value"].mean() == pytest.approx(50 + np.mean(2 * days), abs=0.4)


def test_rows_and_columns_are_detected_in_a_rotated_grid_of_outlines():
    rows, columns = np.divmod(np.arange(60), 12)
    boxes = shapely.box(2 * columns, 6 * rows, 2 * columns + 1.5, 6 * rows + 4)
    shapes = shapely.transform(boxes, lambda points: rotate_points(points, 0.3) + 5e5)
    aligned = shapely.transform(
        shapes, lambda points: rotate_points(points, compute_rotation_angle(shapes))
    )
    layout = build_field_layout({}, aligned)
    line_labels = {tuple(layout[name]) for name in ("row", "column")}
    assert {len(set(lines)) for lines in line_labels} == {5, 12}
    assert all(len({*zip(lines, rows, strict=True)}) in (5, 60) for lines in line_labels)
    assert sorted(layout[["x", "y"]].max()) == pytest.approx([4, 11])


def test_positions_that_restart_in_each_block_are_separate_fields():
    texts = {"row": "1122" * 2, "column": "1212" * 2, "block": "AAAABBBB"}
    design_columns = {key: pd.Series(list(text)) for key, text in texts.items()}
    layout = build_field_layout(design_columns, np.full(8, None))
    assert layout["field"].tolist() == [0] * 4 + [1] * 4
    assert layout["row"].nunique() == 4
    del design_columns["block"]
    assert build_field_layout(design_columns, np.full(8, None))["x"].isna().all()


def test_a_missing_date_does_not_bias_the_season_mean_or_peak():
    days = np.array([0, 10, 20, 30, 40])
    values = np.array([0.1, 0.5, 0.9, 0.5, 0.1])[:, None] + np.array([0, 0, 0.1, -0.1, 0])
    values[2, 1] = values[:3, 4] = np.nan
    assert compute_season_mean(values, days) == pytest.approx(
        [0.5, 0.5, 0.6, 0.4, np.nan], nan_ok=True
    )
    assert compute_season_peak(values, days) == pytest.approx(
        [0.9, np.nan, 1, 0.8, np.nan], nan_ok=True
    )


def test_senescence_delay_is_independent_of_vigor():
    days, delays = np.arange(40, 120, 5), np.array([-4, 0, 4, 0])
    greenness = np.clip((100 + delays - days[:, None]) / 30, 0, 1) * (1, 1, 1, 0.6)
    assert compute_senescence_delay(greenness, days) == pytest.approx(delays)
    assert np.isnan(compute_senescence_delay(greenness[:7], days[:7])).all()
