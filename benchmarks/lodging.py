"""Benchmarks of the fitted lodging models on real trials."""

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score, precision_score, roc_auc_score

from plotsight.engine.analysis.fitted.plot_suggestions import suggest_plots

from .holding_out import HoldoutExperiment
from .trials import TRIAL_LOADERS, PublicTrial

#: Every third, ending with the last.
_FIVE_FLIGHTS = slice(2, None, 3)
_ROUND_COUNT, _PLOTS_PER_ROUND, _REPEAT_COUNT = 3, 20, 6


def load_bison_fly_lodging() -> PublicTrial:
    return replace(TRIAL_LOADERS["Bison-Fly"](Path()), target="LODG")


def _compute_metrics(
    experiment: HoldoutExperiment, lodged_threshold: float, with_methods: bool = False
) -> dict[str, float]:
    predicted, lodged = experiment.cross_validate(), experiment.dataset.targets >= lodged_threshold
    predicted_lodged = predicted["lodging_grade"] >= lodged_threshold
    blocks = [experiment.block_indices == block for block in np.unique(experiment.block_indices)]
    return {
        "AUC": roc_auc_score(lodged, predicted["lodging_score"]),
        "AUC within blocks": np.mean(
            [roc_auc_score(lodged[b], predicted["lodging_score"][b]) for b in blocks]
        ),
        "recall": predicted_lodged[lodged].mean(),
        "precision": precision_score(lodged, predicted_lodged, zero_division=0),
        "macro F1": f1_score(lodged, predicted_lodged, average="macro"),
        "right": np.mean(predicted["lodging_grade"] == experiment.dataset.grades),
        "confidence": predicted["lodging_confidence"].mean(),
    } | {
        name: roc_auc_score(lodged, predicted[name])
        for name in experiment.cv_data.methods * with_methods
    }


def lodging_grades(directory: Path) -> pd.DataFrame:
    """By blocks. Lodged is 2 or more on Bison-Fly and 10 or more on Staur; methods show AUC."""
    bison = load_bison_fly_lodging()
    staur = replace(TRIAL_LOADERS["Staur_2020"](directory), target="Lodging")
    flights = [
        {k: v for k, v in flight.items() if k != "dsm"} for flight in bison.study_config["flights"]
    ]
    sparse = replace(bison, study_config=bison.study_config | {"flights": flights[_FIVE_FLIGHTS]})
    full_experiment = HoldoutExperiment.from_trial(bison, directory, "lodging")
    rows = {
        "Bison-Fly": _compute_metrics(full_experiment, 2, True),
        "no DSM, 5 flights": _compute_metrics(
            HoldoutExperiment.from_trial(sparse, directory, "lodging"), 2
        ),
        "shuffled": pd.DataFrame(
            _compute_metrics(full_experiment.shuffle_targets(n), 2) for n in range(_REPEAT_COUNT)
        ).mean(),
        "Staur_2020": _compute_metrics(
            HoldoutExperiment.from_trial(staur, directory, "lodging"), 10, True
        ),
        "no SMOTE": _compute_metrics(
            HoldoutExperiment.from_trial(staur, directory, "lodging", use_smote=False), 10, True
        ),
    }
    return pd.DataFrame(rows).loc[list(rows["Bison-Fly"])]


def smote_on_rare_lodging(directory: Path) -> pd.DataFrame:
    """Staur_2020 as lodged or not, by a classifier's own vote, as in the paper."""
    trial, rows = replace(TRIAL_LOADERS["Staur_2020"](directory), target="Lodging"), {}
    for method in ("all-rf", "all-svm"):
        for use_smote in (False, True):
            experiment = HoldoutExperiment.from_trial(
                trial, directory, "lodging", method=method, use_smote=use_smote
            )
            lodged = experiment.dataset.targets >= 10
            experiment = replace(
                experiment, cv_data=replace(experiment.cv_data, targets=lodged.astype(float))
            )
            predicted = experiment.cross_validate_method() > 0.5
            rows[method + " with SMOTE" * use_smote] = {
                "recall": predicted[lodged].mean(),
                "false alarms": predicted[~lodged].mean(),
            }
    return pd.DataFrame(rows).T


def suggested_plots(directory: Path) -> pd.DataFrame:
    """AUC on the plots left unscored, after rounds of suggested or of random plots."""
    experiment = HoldoutExperiment.from_trial(load_bison_fly_lodging(), directory, "lodging")
    (group,) = experiment.dataset.groups
    lodged, trial, rows = group.targets >= 2, group.alignment.trial, []
    for repeat_index in range(_REPEAT_COUNT):
        # Different ids give a different random part of the suggestions.
        plots = copy.copy(trial.plots)
        plots.ids = [f"{name}-{repeat_index}" for name in plots.ids]
        scored, uncertainty = np.ones(len(plots.ids), bool), np.full(len(plots.ids), np.nan)
        scored[group.plot_indices] = False
        order = np.random.default_rng(repeat_index).permutation(len(lodged))
        for count in _PLOTS_PER_ROUND * np.arange(1, _ROUND_COUNT + 1):
            suggestions = suggest_plots(
                replace(trial, plots=plots), scored, uncertainty, _PLOTS_PER_ROUND
            )
            scored |= np.isin(plots.ids, suggestions.plot_id)
            for name, training_mask in (
                ("random", order < count),
                ("suggested", scored[group.plot_indices]),
            ):
                predicted = experiment.fit_predict(training_mask)
                auc = roc_auc_score(
                    lodged[~training_mask], predicted["lodging_score"][~training_mask]
                )
                rows.append({"notes": count, "chosen": name, "AUC": auc})
            uncertainty[group.plot_indices] = 1 - predicted["lodging_confidence"]
    return pd.DataFrame(rows).pivot_table("AUC", "notes", "chosen", ["mean", "sem"])
