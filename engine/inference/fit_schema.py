"""The schema of ``fit.json``, which a lodging or yield model stores beside its ONNX graphs.

An alias is a field's key in the file. Users have stored these files, so aliases never change.
"""

from typing import Annotated, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator
from scipy.special import expit


class _FrozenModel(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True
    )


class Timeline(_FrozenModel):
    """The days at which a model samples traits: the flights of its longest training season."""

    days: list[int] = Field(min_length=1)
    #: Whether `days` are date ordinals, and not the user's day numbers.
    is_dated: Annotated[bool, Field(alias="dated")]
    #: The days of sowing, canopy closure and senescence, as far as they are known.
    landmarks: dict[str, float]


class FeatureConfig(_FrozenModel):
    """Defines how the graphs' inputs are computed from a study."""

    timeline: Timeline
    sensors: list[str]
    traits: list[str]
    #: The vegetation index that is integrated over the season.
    greenness_trait: Annotated[str | None, Field(alias="greenness")] = None
    #: The sensors whose plot images are inputs.
    image_sensors: Annotated[list[str], Field(alias="picture_sensors")] = []
    #: The indices in `timeline.days` at which plot images are inputs.
    image_date_indices: Annotated[list[int], Field(alias="picture_dates")] = []
    #: Each weather variable's mean and standard deviation over the training seasons.
    weather_statistics: Annotated[dict[str, tuple[float, float]], Field(alias="weather")] = {}
    #: For yield, the column of measured lodging. If None, the run's lodging score is used.
    lodging_column: str | None = None


class TrainingStudyRecord(_FrozenModel):
    """A training study, with the out-of-fold predictions for its plots."""

    name: str
    is_dated: Annotated[bool, Field(alias="dated")]
    #: The days of the flights that were used.
    days: list[int]
    #: `days`, mapped to the model's timeline.
    timeline_days: Annotated[list[float], Field(alias="times")]
    plot_ids: Annotated[list[str], Field(alias="ids")]
    #: The target value of each of `plot_ids`.
    ground_truth: Annotated[list[float], Field(alias="notes")]
    #: The trait whose values identify this study when the model is applied to it again.
    fingerprint_trait: Annotated[str, Field(alias="witness_trait")]
    #: That trait's values, as (days, plots).
    fingerprint_values: Annotated[list[list[float | None]], Field(alias="witness")]
    #: Result columns from cross-validation, with a value for each of `plot_ids`.
    out_of_fold_columns: Annotated[dict[str, list[float]], Field(alias="held_out")]
    #: The final model's in-sample prediction for each of `plot_ids`.
    fitted_values: Annotated[list[float], Field(alias="fitted")]


class GradeMapping(_FrozenModel):
    """An ordinal logistic mapping from a model's latent lodging value to the user's grades."""

    grades: list[int]
    #: The mean of the training scores in each grade.
    grade_means: Annotated[list[float], Field(alias="means")]
    #: The latent values that separate adjacent grades.
    cut_points: Annotated[list[float], Field(alias="cuts")]
    #: The probability of exceeding a grade is expit(slope × latent − that grade's threshold).
    slope: float
    thresholds: list[float]

    def __call__(self, latent: np.ndarray) -> dict[str, np.ndarray]:
        """Return the lodging result columns for one `latent` value per plot."""
        exceedance = expit(self.slope * latent[:, None] - self.thresholds)
        probabilities = -np.diff(exceedance, axis=1, prepend=1, append=0)
        grade_indices = np.searchsorted(self.cut_points, latent)
        return {
            "lodging_score": probabilities @ self.grade_means,
            "lodging_grade": np.array(self.grades, float)[grade_indices],
            "lodging_confidence": probabilities[np.arange(len(latent)), grade_indices],
        }


class SeasonYieldPrior(_FrozenModel):
    """The yield distribution expected in a new season, estimated from the training seasons."""

    mean: float
    #: Between the plots of one season.
    standard_deviation: Annotated[float, Field(alias="spread")]
    #: Of the prediction interval.
    half_width: float


class FitMetadata(_FrozenModel):
    """The root of ``fit.json``."""

    target: str
    min_target_value: Annotated[float, Field(alias="lowest")]
    crop: str | None
    feature_config: Annotated[FeatureConfig, Field(alias="recipe")]
    #: The prediction is `offset` plus the sum of each graph's output times its weight.
    weights: dict[str, float]
    offset: float
    #: If set, they replace `weights` and `offset` for studies outside the training set.
    transfer_weights: Annotated[dict[str, float], Field(alias="carried_weights")] = {}
    #: The relative importance of each day of the timeline.
    date_weights: list[float]
    #: For out-of-distribution checks: a trait's lower and upper bound at each day of the timeline.
    training_ranges: Annotated[dict[str, tuple[list[float], list[float]]], Field(alias="usual")]
    studies: list[TrainingStudyRecord]
    #: Whether its validation score was barely above chance.
    is_weak: bool
    grade_mapping: Annotated[GradeMapping | None, Field(alias="grading")] = None
    #: Of the 90% interval of yield, in standard deviations of a group's yields.
    half_width: float = 0
    season_yield_prior: Annotated[SeasonYieldPrior | None, Field(alias="season_level")] = None

    @model_validator(mode="after")
    def _validate_weights(self) -> Self:
        if len(self.date_weights) != len(self.feature_config.timeline.days) or not self.weights:
            raise ValueError("weights is empty, or date_weights and the timeline differ in length")
        return self

    def serialize_identity(self) -> bytes:
        """Return the bytes that this fit adds to its model's identity.

        Stored yield models pin a lodging model's identity, so this format must never change.
        """
        mapping = "None"
        if self.grade_mapping:
            fields = (f"{key}={value}" for key, value in self.grade_mapping.model_dump().items())
            mapping = f"Grading({', '.join(fields)})"
        return f"({self.weights}, {mapping})".encode()
