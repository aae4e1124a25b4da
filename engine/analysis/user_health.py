"""Replaces the built-in health classes with those of a fine-tuned model."""

import numpy as np
from scipy.special import softmax

from ..core import Columns, Message, Season, divide_or_nan, format_truncated_list
from ..extraction import ProcessedFlight
from ..inference import FineTuningMetadata, HeldOutPredictions, Model, is_validation_weak
from .fitted.ensemble import build_weak_model_warning
from .fitted.lodging_prediction import BASIS_MODEL, BASIS_OUT_OF_FOLD
from .health import CLASS_FRACTION_COLUMNS
from .step_result import StepResult


def compute_fine_tuned_mask(
    fine_tuning: FineTuningMetadata,
    season: Season,
    stages: np.ndarray,
    flights: list[ProcessedFlight],
) -> np.ndarray:
    """Return the mask, of shape (dates, plots), where the user's classes apply."""
    mask = np.zeros(season.shape, bool)
    for flight in flights:
        if flight.has_user_classes:
            is_flight_date = season.days == flight.day
            mask[is_flight_date] = fine_tuning.is_applicable(
                flight.flight.date, stages[is_flight_date]
            )
    return mask


def compute_user_class_fractions(
    fine_tuning: FineTuningMetadata, season: Season, fine_tuned_mask: np.ndarray
) -> StepResult:
    """Return class fractions: the user's within `fine_tuned_mask`, and `season`'s outside it."""
    columns = {
        name: np.where(fine_tuned_mask, np.nan, season[name])
        for name in CLASS_FRACTION_COLUMNS
        if name in season.columns
    }
    plant_classes = {index: item for index, item in enumerate(fine_tuning.classes) if item.value}
    areas = season["class_areas"][..., list(plant_classes)]
    fractions = divide_or_nan(areas, areas.sum(axis=-1, keepdims=True))
    for item, fraction in zip(plant_classes.values(), np.moveaxis(fractions, -1, 0), strict=True):
        columns[item.column] = np.where(fine_tuned_mask, fraction, columns.get(item.column, np.nan))
    is_training_date = _is_training_date(fine_tuning, season)
    flags = {
        "health_not_calibrated": ~fine_tuned_mask & ~np.isnan(season["health_index_mean"]),
        "health_flight_not_validated": fine_tuned_mask & ~is_training_date[:, None],
    }
    return StepResult(columns, flags)


def predict_plot_classes(
    fine_tuning: FineTuningMetadata,
    season: Season,
    fine_tuned_mask: np.ndarray,
    held_out: HeldOutPredictions | None,
    plot_ids: list[str],
) -> StepResult:
    """Predict one class for each date and plot, with a model that was trained on plot scores.

    `held_out` replaces the predictions for the plots that the model was trained on.
    """
    logits = season["class_logits"]
    basis = np.full(season.shape, BASIS_MODEL, object)
    if held_out:
        held_out_logits = held_out.get_logits(season, plot_ids, len(fine_tuning.classes))
        basis[~np.isnan(held_out_logits[..., 0])] = BASIS_OUT_OF_FOLD
        logits = np.where(np.isnan(held_out_logits), logits, held_out_logits)
    is_sparse = fine_tuned_mask & (season["canopy_cover"] < fine_tuning.min_canopy_cover / 2)
    is_predicted = fine_tuned_mask & ~is_sparse & ~np.isnan(logits[..., 0])
    is_predicted &= season["valid_fraction"] >= 0.5
    labels = np.array([item.label for item in fine_tuning.classes], object)
    predictions = labels[np.nan_to_num(logits).argmax(axis=-1)]
    predictions[~is_predicted] = basis[~is_predicted] = None
    date_columns: Columns = {"health_pred": predictions}
    if fine_tuning.classes[0].score is not None:
        scores = compute_expected_score(fine_tuning, logits)
        date_columns["health_score"] = np.where(is_predicted, scores, np.nan)
    date_columns["health_basis"] = basis

    # A plot is summarised by its last training date with a prediction, or else by its last date
    # with one.
    is_training_date, date_count = _is_training_date(fine_tuning, season), len(season.days)
    priority = is_predicted * (1 + np.arange(date_count) + date_count * is_training_date)[:, None]
    date_indices = priority.argmax(axis=0)
    summary_cells = date_indices, np.arange(season.plot_count)
    has_class, is_validated = is_predicted[summary_cells], is_training_date[date_indices]
    plot_columns = {name: values[summary_cells] for name, values in date_columns.items()}
    dates = np.array(season.dates, object)[date_indices]
    plot_columns["health_pred_date"] = np.where(has_class, dates, "")
    plot_flags = {
        "health_not_predicted": ~has_class,
        "health_flight_not_validated": has_class & ~is_validated,
        "health_may_be_in_sample": has_class & is_validated & (held_out is None),
    }
    date_flags = {"canopy_thinner_than_fitted": is_sparse}
    return StepResult(date_columns, date_flags, plot_columns, plot_flags)


def check_fine_tuned_model(
    model: Model, season: Season, fine_tuned_mask: np.ndarray, flights: list[ProcessedFlight]
) -> StepResult:
    """Report a weak validation, and the compatible flights that are at another growth stage."""
    flags, warnings = {}, []
    if is_validation_weak(model.model_card.get("validation", {})):
        flags["health_model_weak"] = fine_tuned_mask.any(axis=0)
        warnings.append(build_weak_model_warning(model))
    is_compatible = np.isin(season.days, [f.day for f in flights if f.has_user_classes])
    if (is_other_stage := is_compatible & ~fine_tuned_mask.all(axis=1)).any():
        warnings.append(
            Message(
                "health_model_stage_mismatch",
                "The health model was fitted at another growth stage than that of {dates}. "
                "Those flights have the built-in classes.",
                dates=format_truncated_list(np.array(season.dates)[is_other_stage]),
            )
        )
    return StepResult(plot_flags=flags, warnings=warnings)


def _is_training_date(fine_tuning: FineTuningMetadata, season: Season) -> np.ndarray:
    return np.isin(season.days, [date.toordinal() for date in fine_tuning.dates])


def compute_expected_score(fine_tuning: FineTuningMetadata, logits: np.ndarray) -> np.ndarray:
    """Return the classes' scores, weighted by the softmax of `logits` over the last axis."""
    return softmax(logits, axis=-1) @ np.array([item.score for item in fine_tuning.classes])
