"""Maps a study's flights to a model's timeline, by growth stage and not by flight number."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core import ModelError, compare_measurements, compute_nan_quantile
from ...inference import Timeline, TrainingStudyRecord
from ..growth_stages import MIN_PEAK_GREENNESS, compute_greenness
from .trial import Trial

#: Fractions of the season's peak greenness.
_CANOPY_CLOSURE_FRACTION, _SENESCENCE_FRACTION = 0.7, 0.85
#: The flights cover this many days before the first and after the last.
_MAX_EXTRAPOLATION_DAYS = 7


@dataclass(frozen=True)
class TimelineMapping:
    #: The season's date indices of the flights to use, and their days on the timeline.
    date_indices: np.ndarray
    timeline_days: np.ndarray
    #: The model's record of this study, if the model was trained on it.
    training_study: TrainingStudyRecord | None = None

    def covers_days(self, days: list[int]) -> np.ndarray:
        return (
            abs(np.clip(days, self.timeline_days[0], self.timeline_days[-1]) - days)
            <= _MAX_EXTRAPOLATION_DAYS
        )


def find_phenology_landmarks(trial: Trial) -> dict[str, float]:
    """Return the days of sowing, canopy closure and senescence, where they can be dated."""
    season, sowing_date = trial.season, trial.study.sowing_date
    landmarks: dict[str, float] = {}
    if sowing_date or not season.has_dates:
        landmarks["sowing"] = sowing_date.toordinal() if sowing_date else 0
    greenness = compute_nan_quantile(compute_greenness(season))
    days, greenness = season.days[~np.isnan(greenness)], greenness[~np.isnan(greenness)]
    if len(greenness) and greenness.max() >= MIN_PEAK_GREENNESS:
        relative = greenness / greenness.max()
        if first := int(np.argmax(relative >= _CANOPY_CLOSURE_FRACTION)):
            landmarks["closing"] = np.interp(
                _CANOPY_CLOSURE_FRACTION, relative[[first - 1, first]], days[first - 1 :][:2]
            )
        if (last := np.flatnonzero(relative >= _SENESCENCE_FRACTION)[-1]) < len(days) - 1:
            landmarks["fading"] = np.interp(
                -_SENESCENCE_FRACTION, -relative[last:][:2], days[last:][:2]
            )
    if landmarks.get("sowing", -np.inf) >= min([*days[:1] + 1, np.inf]) and season.has_dates:
        del landmarks["sowing"]
    return {name: round(float(day), 2) for name, day in landmarks.items()}


def find_preharvest_date_indices(trial: Trial) -> np.ndarray:
    """Return the indices of the dates on which fewer than half of the plots are harvested."""
    return np.flatnonzero(trial.season.get_flag("harvested").mean(axis=1) < 0.5)


def map_flights_to_timeline(trial: Trial, timeline: Timeline, reference: object) -> TimelineMapping:
    """Align the phenology landmarks of `trial` with those of `timeline`.

    `reference` names, in errors, the model or the study that defined `timeline`.
    """
    date_indices, landmarks = find_preharvest_date_indices(trial), find_phenology_landmarks(trial)
    days = trial.season.days[date_indices]
    shared_names = [name for name in landmarks if name in timeline.landmarks]
    if not len(date_indices):
        raise ModelError(
            "all_flights_after_harvest",
            "{study}: all its flights are after harvest. Add an earlier flight.",
            study=trial.label,
        )
    if shared_names:
        shifts = [timeline.landmarks[name] - landmarks[name] for name in shared_names]
        return TimelineMapping(
            date_indices, days + np.interp(days, [landmarks[name] for name in shared_names], shifts)
        )
    if np.isin(days, timeline.days).mean() >= 0.5:  # the studies share their flight dates
        return TimelineMapping(date_indices, days.astype(float))
    if len(days) == len(timeline.days) == 1:
        return TimelineMapping(date_indices, np.array(timeline.days, float))
    raise ModelError(
        "no_shared_growth_stage",
        "{study}: its flights cannot be aligned with those of {reference}, "
        "because they share no growth stage that can be dated. Give every study a "
        "sowing_date, including the training studies.",
        study=trial.label,
        reference=reference,
    )


def match_training_study(
    trial: Trial, studies: list[TrainingStudyRecord], model_path: Path
) -> TimelineMapping | None:
    """Return the mapping that was used in training, if `trial` is one of `studies`.

    Names and ids recur between seasons, so a study is identified by a fingerprint trait.
    """
    season, index_by_id = trial.season, {plot_id: i for i, plot_id in enumerate(trial.plots.ids)}
    for study in studies:
        shared_rows = [i for i, plot_id in enumerate(study.plot_ids) if plot_id in index_by_id]
        if not shared_rows:
            continue
        current = trial.get_trait_values(
            study.fingerprint_trait, np.array([index_by_id[study.plot_ids[i]] for i in shared_rows])
        )
        # A sowing date turns a table's day numbers into dates.
        shift = 0 if study.is_dated == season.has_dates else season.days[0] - study.days[0]
        days = np.add(study.days, shift)
        stored = np.array(study.fingerprint_values, float)[:, shared_rows]
        is_present = np.isin(days, season.days)
        date_indices = np.searchsorted(season.days, days[is_present])
        # A verdict needs more than a third of the shared flights.
        matches = np.reshape(
            list(map(compare_measurements, current[date_indices], stored[is_present], strict=True)),
            (-1, 2),
        )
        is_same, is_similar = 3 * matches.sum(axis=0) > len(matches)
        if is_similar and not is_same:
            raise ModelError(
                "training_imagery_changed",
                "{model}: seems to be fitted on {study}, but the plots or imagery have "
                "changed since. Fit the model again.",
                model=model_path,
                study=trial.label,
            )
        if not is_same:
            continue
        if not is_present.all():
            raise ModelError(
                "training_flights_missing",
                "{model}: was fitted on this study with {flight_count} more flights, so "
                "its validation does not apply. Restore those flights, or fit the model "
                "again.",
                model=model_path,
                flight_count=(~is_present).sum(),
            )
        return TimelineMapping(date_indices, np.array(study.timeline_days), study)
    if any(_has_renamed_plot_ids(trial, study) for study in studies):
        raise ModelError(
            "training_plot_ids_changed",
            "{model}: was fitted on the imagery of {study}, but with other plot ids. "
            "Select the same id column, or fit the model again.",
            model=model_path,
            study=trial.label,
        )
    return None


def _has_renamed_plot_ids(trial: Trial, study: TrainingStudyRecord) -> bool:
    """Match fingerprints without ids. Unlike a table's rounded values, pixel means are unique."""
    if study.fingerprint_trait.startswith("table:") or study.days[-1] not in trial.season.days:
        return False
    current = trial.get_trait_values(study.fingerprint_trait, np.arange(len(trial.plots.ids)))
    current = current[trial.season.days == study.days[-1]]
    stored = np.array(study.fingerprint_values[-1], float)
    return len(np.intersect1d(current.round(10), stored.round(10))) > max(len(stored) / 2, 5)
