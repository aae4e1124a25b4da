"""Validates a lodging or yield model, and writes its file and its validation page."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from ...engine.analysis import ENCODER_GRAPH, predict_weighted_sum, suggest_plots
from ...engine.core import (
    Message,
    ModelError,
    OutputError,
    Progress,
    SubtaskProgress,
    join_messages,
)
from ...engine.inference import (
    BUNDLED_MODELS_DIRECTORY,
    FIT_FILE,
    HEALTH_FILE,
    FitMetadata,
    OnnxNetwork,
    pack_inference_model,
    read_model,
    write_model,
)
from ...engine.inputs import read_numeric_column
from ...engine.io import stage_file
from .cross_fitting import CrossValidationData
from .fit_metadata import build_fit_metadata, build_model_card
from .fit_request import FitRequest
from .importance import compute_feature_importance
from .methods import select_methods
from .metrics import compute_validation_metrics, format_metrics_summary, is_weak_model
from .nested_cv import run_nested_cv
from .training_data import EXTRACTION_PROGRESS_END, PlotDataset, load_plot_dataset
from .validation_page import PAGE_SIGNATURE, render_validation_page

_FITTING_PROGRESS_END = 0.92
_SUGGESTED_PLOT_COUNT = 20


def train_on_ground_truth(
    request: FitRequest, output_path: Path, parent_progress: Progress
) -> None:
    """Cross-validate and fit a model, then write it and its validation page.

    Args:
        request: the studies, the target column and the options.
        output_path: the model file. The page gets the same name with the suffix ``.html``.
        parent_progress: receives progress, warnings and the summary of the metrics.
    """
    page_path, progress = output_path.with_suffix(".html"), SubtaskProgress(parent_progress, 0, 1)
    _check_replaceable(request.task, output_path, page_path)
    dataset = load_plot_dataset(request, progress)
    cv_data = CrossValidationData.from_dataset(
        dataset, select_methods(request, dataset.feature_config)
    )

    def report_progress(fraction: float) -> None:
        progress.update(
            EXTRACTION_PROGRESS_END + (_FITTING_PROGRESS_END - EXTRACTION_PROGRESS_END) * fraction,
            Message("fitting_model", "Fitting the model"),
        )

    report_progress(0)
    validation = run_nested_cv(dataset, cv_data, dataset.assign_folds(), report_progress)
    progress.update(_FITTING_PROGRESS_END, Message("writing_model", "Writing the model"))
    method_weights = zip(cv_data.methods, validation.stacking_model.weights.tolist(), strict=True)
    weights = {name: weight for name, weight in method_weights if weight} or {
        cv_data.methods[0]: 0.0
    }
    networks = {name: OnnxNetwork(validation.graphs[name], "cpu") for name in weights}
    predict = partial(predict_weighted_sum, networks, weights)
    largest_group = max(dataset.groups, key=lambda group: len(group.labeled_rows))
    date_weights, trait_weights = compute_feature_importance(
        predict, largest_group.features, dataset.feature_config
    )
    metrics = compute_validation_metrics(dataset, cv_data, validation)
    fit = build_fit_metadata(dataset, validation, weights, date_weights, is_weak_model(metrics))
    model_card = build_model_card(dataset, fit, metrics)
    if fit.is_weak:
        progress.warning(
            Message(
                "plot_model_weak",
                "{path}: the model is hardly better than guessing. Check that the ground "
                "truth is joined to the right plots, and add values or later flights.",
                path=output_path,
            )
        )
    next_plots = _suggest_next_plots(dataset, fit, predict) if fit.grade_mapping else {}
    html = render_validation_page(
        dataset, validation, fit, model_card, trait_weights, next_plots, progress.warnings
    )

    graphs = {name: validation.graphs[name] for name in weights | fit.transfer_weights}
    if "encoder" in dataset.models:
        graphs[ENCODER_GRAPH] = dataset.models["encoder"].graphs[ENCODER_GRAPH]
    files = {f"{name}.onnx": graph for name, graph in graphs.items()}
    # Embed the bundled health network, which a later release may replace. A user's own health model
    # stays with the user, so it is not embedded.
    if (
        model_card["health_model"]
        and dataset.models["health"].path.parent == BUNDLED_MODELS_DIRECTORY
    ):
        files[HEALTH_FILE] = pack_inference_model(dataset.models["health"])
    with stage_file(page_path) as staged_page:
        staged_page.write_text(html, encoding="utf-8")
        write_model(output_path, model_card, files | {FIT_FILE: fit.model_dump_json().encode()})
    lines = format_metrics_summary(metrics, request.unit)
    lines += [
        Message(
            "plots_to_score_next",
            "Score next in {study}: {plot_ids}",
            study=name,
            plot_ids=", ".join(rows.plot_id),
        )
        for name, rows in next_plots.items()
        if len(rows)
    ]
    lines.append(Message("validation_page_written", "The validation is in {path}", path=page_path))
    parent_progress.report(join_messages("\n", lines))


def _suggest_next_plots(
    dataset: PlotDataset, fit: FitMetadata, predict: partial[np.ndarray]
) -> dict[str, pd.DataFrame]:
    assert fit.grade_mapping
    suggestions = {}
    for study, group in zip(fit.studies, dataset.groups, strict=True):
        trial = group.alignment.trial
        latent = fit.offset + predict(group.features.build_network_inputs())
        is_scored = ~np.isnan(read_numeric_column(trial.ground_truth, fit.target, lambda _: None))
        uncertainty = 1 - fit.grade_mapping(latent)["lodging_confidence"]
        suggestions[study.name] = suggest_plots(
            trial, is_scored, uncertainty, _SUGGESTED_PLOT_COUNT
        )
    return suggestions


def _check_replaceable(task: str, output_path: Path, page_path: Path) -> None:
    try:
        existing_fit = read_model(output_path, [task]).fit if output_path.exists() else None
    except ModelError:
        existing_fit = None
    if output_path == page_path:
        raise OutputError(
            "output_is_validation_page",
            "{path}: is the name of the validation page. End the model's name in .zip.",
            path=output_path,
        )
    if output_path.exists() and not existing_fit:
        raise OutputError(
            "output_not_fitted_model",
            "{path}: exists and is not a model from 'train {task}'. Choose another name.",
            path=output_path,
            task=task,
        )
    if page_path.exists() and not page_path.read_bytes().startswith(PAGE_SIGNATURE.encode()):
        raise OutputError(
            "output_not_validation_page",
            "{path}: exists and is not a validation page. Choose another name for the model.",
            path=page_path,
        )
