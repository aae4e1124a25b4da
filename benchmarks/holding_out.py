"""Fits as ``plotsight train`` does, on some of a trial's plots, and predicts the others.

It calls the command's own steps, but extracts a trial's traits once and exports nothing.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from plotsight.engine.core.progress import Progress
from plotsight.engine.core.season import Columns
from plotsight.training.folds import FOLD_COUNT
from plotsight.training.plot_models.cross_fitting import CrossValidationData, fit_splits
from plotsight.training.plot_models.fit_request import FitRequest
from plotsight.training.plot_models.methods import select_methods
from plotsight.training.plot_models.nested_cv import StackingModel
from plotsight.training.plot_models.training_data import PlotDataset, load_plot_dataset

from .trials import PublicTrial, assign_blocks


@dataclass(frozen=True)
class HoldoutExperiment:
    dataset: PlotDataset
    cv_data: CrossValidationData
    block_indices: np.ndarray

    @classmethod
    def from_trial(
        cls, trial: PublicTrial, directory: Path, task: str = "yield", **options: Any
    ) -> HoldoutExperiment:
        request = FitRequest(task, [trial.write_study(directory)], trial.target, **options)
        dataset = load_plot_dataset(request, Progress())
        (group,) = dataset.groups
        ranges = group.alignment.trial.plots.attributes[trial.range_column].iloc[group.plot_indices]
        cv_data = CrossValidationData.from_dataset(
            dataset, select_methods(request, dataset.feature_config)
        )
        return cls(dataset, cv_data, assign_blocks(ranges))

    def shuffle_targets(self, seed: int) -> HoldoutExperiment:
        (group,) = self.dataset.groups
        targets = np.random.default_rng(seed).permutation(group.targets)
        dataset = replace(self.dataset, groups=[replace(group, targets=targets)])
        return HoldoutExperiment(
            dataset,
            CrossValidationData.from_dataset(dataset, self.cv_data.methods),
            self.block_indices,
        )

    def fit_predict(self, training_mask: np.ndarray) -> Columns:
        """Fit on `training_mask`, and return all plots' results and each method's output."""
        folds = self.dataset.assign_folds(training_mask)
        masks = [training_mask, *(training_mask & (folds != fold) for fold in range(FOLD_COUNT))]
        full_predictions, *parts = (fit.predictions for fit in fit_splits(self.cv_data, masks))
        out_of_fold = np.array(parts)[folds, np.arange(len(folds))]
        results = StackingModel.fit(
            self.dataset, self.cv_data, out_of_fold, training_mask
        ).combine_predictions(full_predictions)
        return results | dict(zip(self.cv_data.methods, full_predictions.T, strict=True))

    def cross_validate(self) -> Columns:
        """Run `fit_predict` for each block, training on the other blocks."""
        parts = [
            self.fit_predict(self.block_indices != block)
            for block in range(self.block_indices.max() + 1)
        ]
        return {
            name: self._merge_block_predictions([part[name] for part in parts]) for name in parts[0]
        }

    def cross_validate_method(self) -> np.ndarray:
        """Return the out-of-fold output of a single method, which needs no inner folds."""
        masks = [self.block_indices != block for block in range(self.block_indices.max() + 1)]
        return self._merge_block_predictions(
            [fit.predictions[:, 0] for fit in fit_splits(self.cv_data, masks)]
        )

    def _merge_block_predictions(self, by_block: list[np.ndarray]) -> np.ndarray:
        return np.array(by_block)[self.block_indices, np.arange(len(self.block_indices))]
