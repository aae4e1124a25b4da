"""A fine-tuned health model's out-of-fold predictions for its training plots."""

import datetime
import hashlib
from typing import Annotated, Any, Self

import numpy as np
import pandas as pd
from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..core import Season, compare_measurements

#: Macro F1 must exceed its chance level by this much.
_MIN_F1_GAIN = 0.1
#: The minimum correlation for numeric scores. It equals an R² of 0.1, as for yield.
_MIN_SCORE_R = 0.32


class HeldOutFlight(BaseModel):
    """The lists have an entry per scored plot. They reveal neither its id nor its score."""

    model_config = ConfigDict(allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True)

    date: datetime.date
    id_digests: list[str]
    #: The trait, as ``role:trait``, whose values identify the flight. Ids and dates recur between
    #: studies, but a band's plot means do not.
    fingerprint_trait: Annotated[str, Field(alias="witness_trait")]
    fingerprint_values: Annotated[list[float], Field(alias="witness")]
    logits: list[list[float]]

    @model_validator(mode="after")
    def _check_lengths(self) -> Self:
        if not 0 < len(self.logits) == len(self.fingerprint_values) == len(self.id_digests):
            raise ValueError(
                "id_digests, fingerprint_values and logits differ in length, or are empty"
            )
        return self

    def match_plots(self, season: Season, ids: list[str]) -> np.ndarray:
        """Return the index in the lists of each of `ids`, or -1."""
        current, stored = (
            get_fingerprint_values(season, self.date, self.fingerprint_trait),
            np.array(self.fingerprint_values),
        )
        indices = pd.Index(self.id_digests).get_indexer(hash_plot_ids(ids))
        if any(compare_measurements(current[indices >= 0], stored[indices[indices >= 0]])):
            return indices
        # Match renamed plots by value, since pixel means are not equal by chance.
        index_by_value = {value: i for i, value in enumerate(stored.astype(np.float32).tolist())}
        indices = np.array([index_by_value.get(v, -1) for v in current.astype(np.float32).tolist()])
        match_count = len(set(indices) - {-1})
        return indices if 2 * match_count > min(len(stored), len(ids)) else np.full(len(ids), -1)


class HeldOutPredictions(BaseModel):
    flights: list[HeldOutFlight]

    def get_logits(self, season: Season, ids: list[str], class_count: int) -> np.ndarray:
        """Return (dates, plots, classes), with NaN for plots outside the training set."""
        logits = np.full((*season.shape, class_count), np.nan)
        for flight in self.flights:
            for row in np.flatnonzero(season.days == flight.date.toordinal()):
                indices = flight.match_plots(season, ids)
                logits[row, indices >= 0] = np.array(flight.logits)[indices[indices >= 0]]
        return logits


def hash_plot_ids(ids: list[str]) -> list[str]:
    return [hashlib.sha256(plot_id.encode()).hexdigest()[:16] for plot_id in ids]


def get_fingerprint_values(season: Season, date: datetime.date, trait: str) -> np.ndarray:
    """Return each plot's value of `trait`, named as ``role:trait``, on a `date` of `season`."""
    names = {origin: name for name, origin in season.qualified_names.items()}
    return season[names.get(trait, trait)][np.searchsorted(season.days, date.toordinal())]


def is_validation_weak(validation: dict[str, Any]) -> bool:
    """Return whether the `validation` scores of a model card are barely above chance."""
    if "score_r" in validation:
        return (validation["score_r"] or 0) < _MIN_SCORE_R
    return validation.get("macro_f1", 1) < validation.get("macro_f1_by_chance", 0) + _MIN_F1_GAIN
