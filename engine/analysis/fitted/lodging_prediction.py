"""Predicts lodging on the user's own scale, with a fitted model."""

import numpy as np

from ..step_result import StepResult
from .alignment import AlignedTrial
from .chip_features import ENCODER_GRAPH
from .ensemble import EnsemblePredictor, find_training_plots
from .features import build_lodging_features
from .trial import Trial

BASIS_OUT_OF_FOLD, BASIS_MODEL = "out_of_fold", "model"
#: Lodging is sudden, so it cannot be interpolated from the flights before or after it.
MIN_LODGING_COVERAGE = 0.5


def predict_lodging(ensemble: EnsemblePredictor, trial: Trial, device: str) -> StepResult:
    """Return each plot's lodging; training plots get their stored out-of-fold predictions.

    `device` runs the image encoder, if the model has one.
    """
    fit, plot_count = ensemble.fit_metadata, len(trial.plots.ids)
    assert fit.grade_mapping
    config, mapping = fit.feature_config, ensemble.map_trial_to_timeline(trial)
    alignment = AlignedTrial(trial, np.arange(plot_count), mapping, config, exclude_harvested=False)
    encoder = ensemble.model.load_network(ENCODER_GRAPH, device) if config.image_sensors else None
    inputs = build_lodging_features(alignment, encoder).build_network_inputs()
    columns = fit.grade_mapping(ensemble(inputs, mapping))
    training_indices, stored_columns = find_training_plots(trial, mapping)
    is_unobserved = ensemble.compute_coverage(alignment) < MIN_LODGING_COVERAGE
    for name, values in columns.items():
        values[training_indices] = stored_columns.get(name, [])
        values[is_unobserved] = np.nan
    basis = np.full(plot_count, BASIS_MODEL, object)
    basis[training_indices] = BASIS_OUT_OF_FOLD
    basis[is_unobserved] = ""
    is_out_of_distribution = ensemble.detect_out_of_distribution(alignment) & ~is_unobserved
    is_unvalidated = ~is_unobserved & (mapping.training_study is None)
    columns["lodging_confidence"][is_out_of_distribution | is_unvalidated] = np.nan
    columns |= {"lodging_basis": basis, "lodging_date": np.full(plot_count, "", object)}
    return StepResult(
        plot_columns=columns,
        plot_flags={
            "lodging_not_seen": is_unobserved,
            "lodging_imagery_unlike": is_out_of_distribution,
            "lodging_not_validated": is_unvalidated,
            "lodging_model_weak": np.full(plot_count, fit.is_weak),
        },
        warnings=ensemble.build_warnings(is_out_of_distribution),
    )
