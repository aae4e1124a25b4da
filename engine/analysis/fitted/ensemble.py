"""Checks a study against a fitted model, and predicts with the weighted sum of its graphs."""

import numpy as np

from ...core import Columns, Message, ModelError, format_truncated_list
from ...inference import FitMetadata, Model, OnnxNetwork
from ...inputs import Study
from ..plot_graph import predict_in_batches
from .alignment import AlignedTrial
from .timeline import TimelineMapping, map_flights_to_timeline, match_training_study
from .trial import Trial

#: A plot is out of distribution if more than this fraction of its monitored traits is outside the
#: training ranges.
_OUT_OF_DISTRIBUTION_FRACTION = 1 / 3
_MIN_TIMELINE_COVERAGE = 0.5


def predict_weighted_sum(
    networks: dict[str, OnnxNetwork], weights: dict[str, float], inputs: Columns
) -> np.ndarray:
    """Return, for each plot, the weighted sum of the outputs of the networks in `weights`."""

    def predict_batch(batch: Columns) -> np.ndarray:
        outputs = [
            weight * networks[name]({key: batch[key] for key in networks[name].input_names})[0]
            for name, weight in weights.items()
        ]
        return np.sum([output.ravel() for output in outputs], axis=0, dtype=float)

    return predict_in_batches(predict_batch, inputs)


def build_weak_model_warning(model: Model) -> Message:
    return Message(
        "weak_model_used",
        "{model}: was hardly better than guessing in its validation.",
        model=model.path,
    )


class EnsemblePredictor:
    def __init__(self, model: Model, fit: FitMetadata, study: Study, study_label: str) -> None:
        """Raise `ModelError` if `study` lacks a sensor, so that no imagery is read in vain."""
        self.model, self.fit_metadata = model, fit
        required_sensors = [name for name in fit.feature_config.sensors if name != "table"]
        if missing_sensors := [name for name in required_sensors if name not in study.sensors]:
            raise ModelError(
                "model_sensors_missing",
                "{model}: needs the sensors {sensors}, which {study} lacks. Add them, or fit a "
                "model on this study's sensors.",
                model=model.path,
                sensors=format_truncated_list(missing_sensors),
                study=study_label,
            )
        # The graphs are small, and GPU providers have no tree ensemble operators.
        self.networks = {
            name: model.load_network(name, "cpu") for name in fit.weights | fit.transfer_weights
        }

    def __call__(self, inputs: Columns, mapping: TimelineMapping) -> np.ndarray:
        fit = self.fit_metadata
        if fit.transfer_weights and not mapping.training_study:
            return predict_weighted_sum(self.networks, fit.transfer_weights, inputs)
        return fit.offset + predict_weighted_sum(self.networks, fit.weights, inputs)

    def map_trial_to_timeline(self, trial: Trial) -> TimelineMapping:
        """Raise `ModelError` if `trial` lacks traits or growth stages that the model relies on."""
        fit, path = self.fit_metadata, self.model.path
        sensor_traits = [name for name in fit.feature_config.traits if ":" in name]
        if missing_traits := [
            name.replace(":", " ") for name in sensor_traits if not trial.find_trait_column(name)
        ]:
            raise ModelError(
                "model_traits_missing",
                "{model}: needs traits that {study} lacks: {traits}. Use the same bands and scale "
                "as in training, or fit a model on this study.",
                model=path,
                study=trial.label,
                traits=format_truncated_list(missing_traits, 5),
            )
        if mapping := match_training_study(trial, fit.studies, path):
            return mapping
        timeline = fit.feature_config.timeline
        mapping = map_flights_to_timeline(trial, timeline, path)
        uncovered_weights = np.where(mapping.covers_days(timeline.days), 0, fit.date_weights)
        if uncovered_weights.sum() <= 1 - _MIN_TIMELINE_COVERAGE:
            return mapping
        uncovered_day = timeline.days[uncovered_weights.argmax()]
        if uncovered_day > mapping.timeline_days[-1]:
            raise ModelError(
                "model_needs_later_flight",
                "{model}: relies on a growth stage about {day_count:.0f} days after the last "
                "flight of {study}. Add a later flight, or fit the model on fewer flights with "
                "--date.",
                model=path,
                day_count=uncovered_day - mapping.timeline_days[-1],
                study=trial.label,
            )
        raise ModelError(
            "model_needs_earlier_flight",
            "{model}: relies on a growth stage about {day_count:.0f} days before the first flight "
            "of {study}. Add an earlier flight, or fit the model on fewer flights with --date.",
            model=path,
            day_count=mapping.timeline_days[0] - uncovered_day,
            study=trial.label,
        )

    def compute_coverage(self, alignment: AlignedTrial) -> np.ndarray:
        """Return each plot's fraction of observed timeline dates, weighted by their importance."""
        fit, mapping = self.fit_metadata, alignment.timeline_mapping
        weights = np.array(fit.date_weights)
        # A training study's validation already reflects the dates that the whole study lacks.
        if mapping.training_study:
            weights /= weights[mapping.covers_days(fit.feature_config.timeline.days)].sum()
        return alignment.observed_mask @ weights

    def detect_out_of_distribution(self, alignment: AlignedTrial) -> np.ndarray:
        """Mask the plots whose traits are outside the training ranges; all, for another crop."""
        fit = self.fit_metadata
        outside_fraction = np.zeros(alignment.observed_mask.shape)
        for name, (low, high) in fit.training_ranges.items():
            values = alignment.interpolate_trait(name)[0].T
            outside_fraction += ((values < low) | (values > high)) / len(fit.training_ranges)
        excess = (outside_fraction - _OUT_OF_DISTRIBUTION_FRACTION) * alignment.observed_mask
        crops = filter(None, (fit.crop, alignment.trial.study.crop))
        is_other_crop = len({crop.strip().casefold() for crop in crops}) > 1
        return (excess @ np.array(fit.date_weights) > 0) | is_other_crop

    def build_warnings(self, is_out_of_distribution: np.ndarray) -> list[Message]:
        """Warn of a weak validation, and of the plots in the mask `is_out_of_distribution`."""
        warnings = [build_weak_model_warning(self.model)] if self.fit_metadata.is_weak else []
        if plot_count := is_out_of_distribution.sum():
            warnings.append(
                Message(
                    "plots_out_of_distribution",
                    "{model}: {plot_count} plots differ from its training data in crop or imagery, "
                    "and are flagged. Fit a model with field notes on such plots.",
                    model=self.model.path,
                    plot_count=plot_count,
                )
            )
        return warnings


def find_training_plots(trial: Trial, mapping: TimelineMapping) -> tuple[np.ndarray, Columns]:
    """Return the indices of the plots that the model was trained on, and their stored columns."""
    if not (study := mapping.training_study):
        return np.empty(0, int), {}
    index_by_id = {plot_id: index for index, plot_id in enumerate(trial.plots.ids)}
    indices = np.array([index_by_id.get(plot_id, -1) for plot_id in study.plot_ids])
    columns = study.out_of_fold_columns | {"fitted": study.fitted_values}
    is_present = indices >= 0
    return indices[is_present], {k: np.array(v)[is_present] for k, v in columns.items()}
