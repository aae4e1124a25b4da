"""Fits every method on each training split, in parallel."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from joblib import Parallel, delayed

from ...engine.analysis import extract_subgraph
from ...engine.core import Columns
from ...engine.extraction import get_thread_count
from ...engine.inference import FeatureConfig
from .fit_request import FitRequest
from .methods import FIT_FUNCTIONS
from .training_data import PlotDataset
from .training_split import TrainingSplit

#: A larger training set is randomly subsampled to this size.
MAX_TRAINING_PLOTS = 5000
_EXPORT_CHECK_PLOT_COUNT = 200
#: Each worker holds torch and a copy of the features, about 1 GB.
_MAX_WORKERS = 4


@dataclass(frozen=True)
class CrossValidationData:
    """The part of a `PlotDataset` that is sent to the worker processes."""

    request: FitRequest
    feature_config: FeatureConfig
    methods: list[str]
    #: Each group's inputs, with the labelled plots first.
    inputs: list[Columns]
    group_indices: np.ndarray
    #: Yields, or indices into the sorted grades.
    targets: np.ndarray

    @classmethod
    def from_dataset(cls, dataset: PlotDataset, methods: list[str]) -> CrossValidationData:
        """Extract the inputs and targets of the labelled plots, for fitting `methods`."""
        inputs = [
            extract_subgraph(group.features.build_network_inputs(), group.labeled_rows)
            for group in dataset.groups
        ]
        targets = dataset.targets
        if dataset.scale:
            targets = np.unique(dataset.grades, return_inverse=True)[1].astype(float)
        return cls(
            dataset.request, dataset.feature_config, methods, inputs, dataset.group_indices, targets
        )

    def compute_group_statistics(self, training_mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return, for each plot, the mean and standard deviation of its group's yields.

        Only the plots of `training_mask` are used. For lodging, the values are 0 and 1.
        """
        means, deviations = np.zeros(len(training_mask)), np.ones(len(training_mask))
        for group_index in range(len(self.inputs)) if self.request.task == "yield" else ():
            in_group = self.group_indices == group_index
            training_targets = self.targets[in_group & training_mask]
            means[in_group], deviations[in_group] = (
                training_targets.mean(),
                training_targets.std() or 1e-9,
            )
        return means, deviations


@dataclass(frozen=True)
class SplitResult:
    """All plots' predictions from one training split, and the ONNX graphs by method."""

    #: Shape (plots, methods), in the unit of `CrossValidationData.targets`.
    predictions: np.ndarray
    graphs: dict[str, bytes]


def fit_splits(
    cv_data: CrossValidationData,
    training_masks: Sequence[np.ndarray],
    report_progress: Callable[[float], None] = lambda _: None,
    export_first: bool = False,
) -> list[SplitResult]:
    """Fit all methods once for each mask, in worker processes.

    Args:
        cv_data: the inputs, targets and methods.
        training_masks: for each split, a boolean mask of its training plots.
        report_progress: receives the completed fraction of the splits.
        export_first: whether to export the first split's models to ONNX.
    """
    jobs = (
        delayed(_fit_split)(cv_data, mask, export_first and index == 0)
        for index, mask in enumerate(training_masks)
    )
    results = []
    for result in Parallel(
        min(get_thread_count(), _MAX_WORKERS), return_as="generator", max_nbytes=None
    )(jobs):
        results.append(result)
        report_progress(len(results) / len(training_masks))
    return results


def _fit_split(
    cv_data: CrossValidationData, training_mask: np.ndarray, export: bool
) -> SplitResult:
    means, deviations = cv_data.compute_group_statistics(training_mask)
    rng = np.random.default_rng(cv_data.request.seed)
    sampled_mask = np.isin(
        np.arange(len(training_mask)),
        rng.permutation(np.flatnonzero(training_mask))[:MAX_TRAINING_PLOTS],
    )
    group_masks = [
        cv_data.group_indices == group_index for group_index in range(len(cv_data.inputs))
    ]
    rows = [np.flatnonzero(sampled_mask[in_group]) for in_group in group_masks]
    target = ((cv_data.targets - means) / deviations)[sampled_mask]
    split = TrainingSplit(cv_data.request, cv_data.feature_config, cv_data.inputs, rows, target)
    predictions, graphs = np.empty((len(training_mask), len(cv_data.methods))), {}
    with warnings.catch_warnings(action="ignore"):  # a worker process would print them
        for column, name in enumerate(cv_data.methods):
            member = FIT_FUNCTIONS[cv_data.request.task][name](split)
            for inputs, in_group in zip(cv_data.inputs, group_masks, strict=True):
                predictions[in_group, column] = member.predict(inputs)[: in_group.sum()]
            if export:
                check_rows = np.arange(min(group_masks[0].sum(), _EXPORT_CHECK_PLOT_COUNT))
                graphs[name] = member.export_onnx(extract_subgraph(cv_data.inputs[0], check_rows))
    return SplitResult(means[:, None] + deviations[:, None] * predictions, graphs)
