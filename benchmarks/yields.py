"""Benchmarks of the yield models on real trials."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import RidgeCV
from sklearn.metrics import r2_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

from plotsight.engine.core.progress import Progress
from plotsight.training.plot_models.command import train_on_ground_truth
from plotsight.training.plot_models.fit_request import FitRequest

from .holding_out import HoldoutExperiment
from .running import run_benchmark_study
from .trials import NMBU_TRIALS, TRIAL_LOADERS, PublicTrial

_REPEAT_COUNT, _LOCAL_YIELD_COUNT = 40, 20


def _build_baseline_features(experiment: HoldoutExperiment) -> pd.DataFrame:
    """The plot means and indices of every date, which the baselines learn from."""
    (group,) = experiment.dataset.groups
    names = [
        n
        for n in experiment.dataset.feature_config.traits
        if ":" in n and not n.endswith("_canopy")
    ]
    values = [
        group.alignment.trial.get_trait_values(n, group.plot_indices)
        for n in names
        if "glcm_" not in n
    ]
    table = pd.DataFrame(np.vstack(values).T).dropna(axis=1, how="all")
    return table.fillna(table.mean())


def _build_ridge_pipeline() -> Pipeline:
    # Clip outliers of indices whose denominator nears zero, which would handicap the baseline.
    limit = FunctionTransformer(lambda values: values.clip(-4, 4))
    return make_pipeline(StandardScaler(), limit, RidgeCV(np.logspace(-1, 5, 25)))


def _evaluate_baselines(experiment: HoldoutExperiment) -> dict[str, float]:
    forest = RandomForestRegressor(
        200, max_features=0.3, min_samples_leaf=3, n_jobs=-1, random_state=0
    )
    features = _build_baseline_features(experiment)
    targets = experiment.dataset.targets
    split = PredefinedSplit(experiment.block_indices)
    return {
        name: r2_score(targets, cross_val_predict(model, features, targets, cv=split))
        for name, model in (("ridge", _build_ridge_pipeline()), ("forest", forest))
    }


def nine_yield_sets(directory: Path) -> pd.DataFrame:
    """R² by blocks."""
    rows = {}
    for name, trial in TRIAL_LOADERS.items():
        experiment = HoldoutExperiment.from_trial(trial(directory / name), directory / name)
        targets, predicted, baseline_scores = (
            experiment.dataset.targets,
            experiment.cross_validate(),
            _evaluate_baselines(experiment),
        )
        r2 = r2_score(targets, predicted["yield_pred"])
        rows[name] = baseline_scores | {
            "stgcn": r2_score(targets, predicted["stgcn"]),
            "default": r2,
            "gain": r2 - max(baseline_scores.values()),
            "coverage": np.mean(abs(targets - predicted["yield_pred"]) <= predicted["half_width"]),
        }
    table = pd.DataFrame(rows).T
    return pd.concat([table, table.mean().to_frame("Mean").T])


def bison_fly_yield(directory: Path) -> dict[str, float]:
    trial = TRIAL_LOADERS["Bison-Fly"](directory)
    experiment, rng = HoldoutExperiment.from_trial(trial, directory), np.random.default_rng(0)
    targets, baseline_features, metrics_by_name = (
        experiment.dataset.targets,
        _build_baseline_features(experiment),
        {},
    )
    for name, count in (("20 plots known", 20), ("random 70/30", round(0.7 * len(targets)))):
        scores, covered, baseline_scores = [], [], []
        for _ in range(_REPEAT_COUNT):
            training_mask = rng.permutation(len(targets)) < count
            results = experiment.fit_predict(training_mask)
            scores.append(r2_score(targets[~training_mask], results["yield_pred"][~training_mask]))
            baseline_scores.append(
                _build_ridge_pipeline()
                .fit(baseline_features[training_mask], targets[training_mask])
                .score(baseline_features[~training_mask], targets[~training_mask])
            )
            covered.append(
                np.mean(
                    (abs(targets - results["yield_pred"]) <= results["half_width"])[~training_mask]
                )
            )
        metrics_by_name[f"R², {name}, mean of {_REPEAT_COUNT} draws"] = np.mean(scores)
        metrics_by_name[f"  its standard error ({name})"] = np.std(scores, ddof=1) / np.sqrt(
            _REPEAT_COUNT
        )
        metrics_by_name[f"  ridge on the same draws ({name})"] = np.mean(baseline_scores)
        metrics_by_name[f"  coverage ({name})"] = np.mean(covered)
    shuffled = experiment.shuffle_targets(0)
    predicted = shuffled.cross_validate()["yield_pred"]
    metrics_by_name["R², shuffled yields, blocks"] = r2_score(shuffled.dataset.targets, predicted)
    command = [
        "train",
        "yield",
        trial.write_study(directory),
        "--target",
        "YLD",
        "--out",
        directory / "m.zip",
    ]
    start_time = time.perf_counter()
    subprocess.run([sys.executable, "-m", "plotsight", *command], check=True, capture_output=True)
    return metrics_by_name | {"seconds for the whole command": time.perf_counter() - start_time}


def _integrate_ndre(plots: pd.DataFrame, traits: pd.DataFrame) -> pd.Series:
    wide = traits.pivot(index="date", columns="plot_id", values="ndre_mean")[plots.plot_id]
    filled = wide.T.fillna(wide.median(axis=1)).T
    return pd.Series(np.trapezoid(filled, pd.to_datetime(wide.index).day_of_year, axis=0))


def bundled_index(directory: Path) -> pd.DataFrame:
    """Pearson's r with measured yield, without any yield to learn from."""
    rows = {}
    for name in ("Bison-Fly", *NMBU_TRIALS):
        trial = TRIAL_LOADERS[name](directory)
        plots, traits = run_benchmark_study(trial.study_config, directory)
        rows[name] = {
            "yield_index": plots.yield_index.corr(plots[trial.target]),
            "integrated NDRE": _integrate_ndre(plots, traits).corr(plots[trial.target]),
        }
    table = pd.DataFrame(rows).T
    return pd.concat([table, table.mean().to_frame("Mean").T])


def one_trial_left_out(directory: Path) -> pd.DataFrame:
    """A model of four NMBU trials on the fifth: with none of its yields, and with a few."""
    trials = {name: TRIAL_LOADERS[name](directory / name) for name in NMBU_TRIALS}
    paths, rows = {name: trial.write_study(directory / name) for name, trial in trials.items()}, {}
    for name, trial in trials.items():
        model, others = directory / "model.zip", [paths[other] for other in paths if other != name]
        train_on_ground_truth(FitRequest("yield", others, trial.target), model, Progress())
        field_book = pd.read_csv(trial.study_config["field_book"]["path"])
        truth, rng = field_book.set_index("Plot_ID")[trial.target], np.random.default_rng(0)

        metrics_by_name = [
            _evaluate_transfer(
                trial, field_book, rng.choice(truth.dropna().index, count, False), model
            )
            for count in (0, *[_LOCAL_YIELD_COUNT] * 10)
        ]
        local = pd.DataFrame(metrics_by_name[1:]).mean()
        rows[name] = metrics_by_name[0] | {f"{k}, local": local[k] for k in ("R²", "coverage", "±")}
    return pd.DataFrame(rows).T


def _evaluate_transfer(
    trial: PublicTrial, field_book: pd.DataFrame, known_plot_ids: np.ndarray, model: Path
) -> dict[str, float]:
    """Run the model with the yields of the `known_plot_ids` plots alone in the field book."""
    directory, has_yield = model.parent, field_book.Plot_ID.isin(known_plot_ids)
    field_book.assign(**{trial.target: field_book[trial.target].where(has_yield)}).to_csv(
        directory / "few.csv"
    )
    study_config = trial.study_config | {
        "field_book": trial.study_config["field_book"] | {"path": directory / "few.csv"}
    }
    plots, _ = run_benchmark_study(study_config, directory, [model])
    plots["truth"] = plots.plot_id.map(field_book[~has_yield].set_index("Plot_ID")[trial.target])
    plots, predicted_plots = (
        plots.dropna(subset="truth"),
        plots.dropna(subset=["truth", "yield_pred"]),
    )
    return {
        "index r": plots.yield_index.corr(plots.truth),
        "unlike": plots["flags"].str.contains("unlike").astype(float).mean(),
        "R²": r2_score(predicted_plots.truth, predicted_plots.yield_pred)
        if len(predicted_plots)
        else np.nan,
        "coverage": predicted_plots.truth.between(
            predicted_plots.yield_low, predicted_plots.yield_high
        ).mean(),
        "±": (predicted_plots.yield_high - predicted_plots.yield_pred).mean(),
    }
