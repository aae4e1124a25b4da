import numpy as np
import pandas as pd
import pytest
import shapely

from plotsight.engine.analysis.growth_stages import compute_greenness
from plotsight.engine.analysis.plot_graph import build_plot_edges, predict_in_batches
from plotsight.engine.analysis.yield_inputs import build_yield_network_inputs
from plotsight.engine.core.season import Season
from plotsight.engine.inference.model_files import select_models
from plotsight.training.datasets.seasons import draw_example
from tests.sites import BAND_NAMES, SOIL_REFLECTANCE, build_uniform_image


@pytest.fixture(scope="module")
def predict():
    network = select_models([])["yield"].load_network("yield", "cpu")
    return lambda inputs: network(inputs)[0]


@pytest.fixture(scope="module")
def examples():
    rng = np.random.default_rng(987)
    samples = [draw_example(rng) for _ in range(120)]
    return [(i, y) for i, y in samples if len(i["traits"]) > 3 and i["edges"].shape[1] > len(y)]


def compute_mean_correlation(predict, examples, transform=lambda inputs: inputs):
    return np.mean(
        [np.corrcoef(predict(transform(inputs)), truth)[0, 1] for inputs, truth in examples]
    )


def test_the_index_follows_the_simulated_yield(trial):
    assert trial.plots.yield_index.corr(trial.plots.true_yield_t_ha) > 0.75
    assert trial.plots[["yield_pred", "yield_low", "yield_high"]].isna().all(axis=None)


def test_true_neighbours_predict_better_than_random_ones(predict, examples):
    rng = np.random.default_rng(0)

    def shuffle_edges(inputs):
        return inputs | {"edges": rng.permutation(inputs["traits"].shape[1])[inputs["edges"]]}

    inputs = examples[0][0]
    assert np.std(predict(inputs) - predict(shuffle_edges(inputs))) > 0.02
    assert compute_mean_correlation(predict, examples) > compute_mean_correlation(
        predict, examples, shuffle_edges
    )


def test_the_true_order_of_dates_predicts_better_than_its_reverse(predict, examples):
    def reverse_dates(*names):
        return lambda inputs: inputs | {name: inputs[name][::-1].copy() for name in names}

    # With each flight's context kept, only the GRU can notice the order.
    inputs = examples[0][0]
    assert np.std(predict(inputs) - predict(reverse_dates("traits", "flights")(inputs))) > 0.01
    assert (
        compute_mean_correlation(predict, examples)
        > compute_mean_correlation(predict, examples, reverse_dates("traits")) + 0.05
    )


def test_edges_join_near_plots_and_mark_the_adjacent():
    x, y = np.mgrid[:5, :5].reshape(2, -1)
    layout = np.append(
        shapely.box(2 * x, 6 * y, 2 * x + 1.8, 6 * y + 4), [shapely.box(900, 0, 902, 4), None]
    )
    edges, features = build_plot_edges(layout)
    is_into_center = edges[1] == 12
    assert sorted(edges[0, is_into_center]) == [2, 7, 11, 12, 13, 17, 22]
    assert sorted(edges[0, is_into_center & (features[:, 1] == 1)]) == [7, 17]
    assert edges[:, edges[1] >= 25].tolist() == [[25, 26], [25, 26]]


def test_batched_prediction_matches_unbatched(predict):
    x, y = np.mgrid[:50, :50].reshape(2, -1)
    ndre = np.random.default_rng(0).normal(0.4, 0.03, (3, 2500))
    season = Season(np.array([0, 10, 30]), {"ndre_mean": ndre}, 2500)
    inputs = build_yield_network_inputs(
        season, np.arange(2500), compute_greenness(season), shapely.box(x, y, x + 1, y + 1)
    )

    def swap_axes(arrays):
        return arrays | {"traits": arrays["traits"].swapaxes(0, 1).copy()}

    batched = predict_in_batches(lambda batch: predict(swap_axes(batch)), swap_axes(inputs))
    np.testing.assert_allclose(batched, predict(inputs), atol=1e-5)


def test_missing_plots_are_interpolated_and_calibration_cancels():
    ndre = np.outer([0.3, 0.5, 0.4], np.ones(11)) + np.linspace(-0.05, 0.05, 11)

    def build_traits(values):
        season = Season(np.array([0, 10, 30]), {"ndre_mean": values}, 11)
        return build_yield_network_inputs(
            season, np.arange(11), compute_greenness(season), np.full(11, None)
        )["traits"]

    perturbed = ndre + np.array([[0], [0.1], [0]])
    perturbed[1, [0, 10]] = np.nan
    np.testing.assert_allclose(build_traits(perturbed), build_traits(ndre), atol=1e-5)


def test_groups_are_ranked_separately_and_small_groups_are_skipped(site):
    groups = ["a"] * 12 + ["b"] * 12 + ["c"] * 4
    site.write_plots([(n, 0, n + 1, 3) for n in range(28)], trial=groups)
    nir = np.concatenate([np.linspace(0.3, 0.4, 12), np.linspace(0.5, 0.6, 12), [0.5] * 4])
    table = pd.DataFrame(
        {"id": range(1, 29), "date": "2024-07-01", "Red": 0.04, "RedEdge": 0.2, "NIR": nir}
    )
    table.to_csv(site.directory / "traits.csv", index=False)
    plots = site.run_pipeline(
        plots={"path": "plots.gpkg", "id": "id", "group": "trial"},
        trait_table={"path": "traits.csv", "id": "id"},
    ).plots
    for name in "ab":
        index = plots.yield_index[plots.trial == name]
        assert index.mean() == pytest.approx(0, abs=1e-5)
        assert index.corr(pd.Series(nir)) > 0.95
    assert plots.yield_index[24:].isna().all()
    assert plots["flags"][24:].str.contains("yield_too_few_plots").all()


def test_bare_soil_gives_no_index(site):
    site.write_plots([(0.3 * n, 0, 0.3 * n + 0.3, 3) for n in range(12)])
    plots = site.run_pipeline(
        {
            "multispectral": site.write_raster(
                "a.tif", build_uniform_image(SOIL_REFLECTANCE.values()), names=BAND_NAMES
            )
        }
    ).plots
    assert plots.yield_index.isna().all()
    assert plots["flags"].str.contains("yield_no_green_crop_seen").all()


def test_a_flight_with_another_camera_is_included():
    ndvi = np.linspace(0.5, 0.8, 11)
    season = Season.from_daily_columns(
        {0: {"multispectral:ndvi_mean": ndvi}, 9: {"hyperspectral:ndvi_mean": ndvi}}, 11
    )
    assert (
        len(
            build_yield_network_inputs(
                season, np.arange(11), compute_greenness(season), np.full(11, None)
            )["traits"]
        )
        == 2
    )
