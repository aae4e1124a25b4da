"""Measures lodging and yield models on real trials, and repeats the paper's two tables."""

import datetime
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import metrics

from plotsight.engine.core.progress import Progress
from plotsight.training.plot_models.command import train_on_ground_truth
from plotsight.training.plot_models.fit_request import FitRequest

from . import lodging, yields
from .holding_out import HoldoutExperiment
from .running import run_benchmarks
from .trials import TRIAL_LOADERS, PublicTrial

_LATE_FLIGHT_COUNT = 5


def _get_late_dates(trial: PublicTrial) -> list[datetime.date]:
    return [
        datetime.date.fromisoformat(f["date"])
        for f in trial.study_config["flights"][-_LATE_FLIGHT_COUNT:]
    ]


def smote_by_date(directory: Path) -> pd.DataFrame:
    """The paper's table 2 for Bison-Fly, by blocks: ResNet features and a forest's vote."""
    trial, rows = lodging.load_bison_fly_lodging(), {}
    for date in _get_late_dates(trial):
        for name, use_smote in (("ResNet", False), ("SMOTE-ResNet", True)):
            experiment = HoldoutExperiment.from_trial(
                trial, directory, "lodging", method="resnet-rf", use_smote=use_smote, dates=[date]
            )
            truth, predicted = (
                experiment.cv_data.targets,
                experiment.cross_validate_method().round(),
            )
            rows.setdefault(date, {}).update(
                {
                    (name, "accuracy"): np.mean(predicted == truth),
                    (name, "recall"): metrics.balanced_accuracy_score(truth, predicted),
                    (name, "F1"): metrics.f1_score(truth, predicted, average="macro"),
                }
            )
    return pd.DataFrame(rows).T


def fusion_by_date(directory: Path) -> pd.DataFrame:
    """The paper's table 3 for Bison-Fly: yield R² by blocks, by the source of lodging."""
    trial, model, rows = TRIAL_LOADERS["Bison-Fly"](directory), directory / "lodging.zip", {}
    train_on_ground_truth(
        FitRequest("lodging", [trial.write_study(directory)], "LODG"), model, Progress()
    )
    sources = {
        "none": {},
        "measured": {"lodging_column": "LODG"},
        "predicted": {"model_paths": [model]},
    }
    for date in _get_late_dates(trial):
        for source, options in sources.items():
            experiment = HoldoutExperiment.from_trial(trial, directory, dates=[date], **options)
            (inputs,) = experiment.cv_data.inputs
            inputs["lodging"] *= source != "none"
            for method in ("resnet-ef", "resnet-mf"):
                single_method = replace(
                    experiment, cv_data=replace(experiment.cv_data, methods=[method])
                )
                r2 = metrics.r2_score(
                    experiment.dataset.targets, single_method.cross_validate_method()
                )
                rows.setdefault(date, {})[method, source] = r2
    return pd.DataFrame(rows).T.sort_index(axis=1, level=0, sort_remaining=False)


if __name__ == "__main__":
    yield_benchmarks = [yields.nine_yield_sets, yields.bison_fly_yield, yields.bundled_index]
    lodging_benchmarks = [
        lodging.lodging_grades,
        lodging.smote_on_rare_lodging,
        lodging.suggested_plots,
    ]
    run_benchmarks(
        [
            *yield_benchmarks,
            yields.one_trial_left_out,
            *lodging_benchmarks,
            smote_by_date,
            fusion_by_date,
        ],
        [],
    )
