"""The part of a fine-tuned health model's card that describes its classes and its imagery."""

import datetime
import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ..core import HEALTH_LEGEND, HealthClass, Message
from ..imagery import Layer, select_reference_layer
from .health_inputs import SPECTRUM_INPUT
from .network_inputs import select_layer_with_most_bands, select_network_sources

MAX_USER_CLASSES = 16
_BAND_TOLERANCE_NM = 15
#: A model accepts pixels up to this many times finer or coarser than its training pixels.
_MAX_PIXEL_SIZE_RATIO = 1.5
_BUILT_IN_CLASS_VALUES = {
    **{item["label"].casefold(): item["value"] for item in HEALTH_LEGEND},
    **{member.name.lower(): member.value for member in HealthClass},
    **dict.fromkeys(("soil", "bare soil", "ground"), HealthClass.BACKGROUND.value),
}
#: Paul Tol's colorblind-safe schemes.
_CATEGORICAL_COLORS = [
    *("#4477aa", "#ee6677", "#ccbb44", "#aa3377", "#66ccee", "#228833", "#ee7733", "#332288"),
    *("#999933", "#882255", "#44aa99", "#ddcc77", "#cc3311", "#000000", "#bbccee", "#ffaabb"),
]
_SEQUENTIAL_COLOR_STOPS = ("#fff7bc", "#fec44f", "#d95f0e", "#662506")


class UserClass(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    label: str
    #: Its pixel value in the health map.
    value: int = Field(ge=0, lt=len(HealthClass) + MAX_USER_CLASSES)
    color: Annotated[str, Field(alias="colour", pattern=r"^#[0-9a-f]{6}$")]
    #: The column of its area fraction in ``traits.csv``.
    column: str = Field(pattern=r"^share_\w+$")
    #: Its numeric value, if the user's scores are numbers.
    score: float | None = None


class FineTuningMetadata(BaseModel):
    """Aliases are the keys in ``card.json``. They and the field order enter a model's identity."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    target: str
    label_type: Annotated[Literal["plots", "polygons", "mask"], Field(alias="labels")]
    classes: list[UserClass] = Field(min_length=2, max_length=MAX_USER_CLASSES)
    #: The graph's inputs, with the primary sensor first.
    inputs: list[Literal["rgb", "spectral", "thermal", "spectrum"]] = Field(min_length=1)
    wavelengths_nm: list[float]
    is_reflectance: bool
    pixel_size_range_m: Annotated[tuple[float, float], Field(alias="pixel_m")]
    dates: list[datetime.date]
    stages: list[str]
    #: Whether pixels that the bundled network calls background are classified too.
    classifies_background: Annotated[bool, Field(alias="beyond_canopy")]
    #: The lowest canopy cover among the scored plots.
    min_canopy_cover: Annotated[float, Field(alias="least_cover")]

    @property
    def has_soil_class(self) -> bool:
        return any(item.value == HealthClass.BACKGROUND for item in self.classes)

    def select_sources(self, layers: dict[str, Layer]) -> dict[str, Layer]:
        """Return the layer for each of `inputs` that the flight has."""
        available = select_network_sources(layers) | {
            SPECTRUM_INPUT: select_layer_with_most_bands(layers)
        }
        return {name: layer for name in self.inputs if (layer := available.get(name))}

    def describe_incompatibility(self, layers: dict[str, Layer]) -> str:
        """Return why the model cannot be applied to a flight's `layers`, or "" if it can."""
        sources = self.select_sources(layers)
        if missing_inputs := [name for name in self.inputs if name not in sources]:
            return Message(
                "fine_tuning_needs_sensor",
                "it needs {sensor} imagery",
                sensor=missing_inputs[0].replace(SPECTRUM_INPUT, "spectral"),
            )
        pixel_size_m, (finest, coarsest) = (
            select_reference_layer(layers).pixel_size_m,
            self.pixel_size_range_m,
        )
        if (
            not finest / _MAX_PIXEL_SIZE_RATIO
            <= round(pixel_size_m, 6)
            <= coarsest * _MAX_PIXEL_SIZE_RATIO
        ):
            nearest = min(self.pixel_size_range_m, key=lambda size: abs(size - pixel_size_m))
            return Message(
                "fine_tuning_pixel_size_mismatch",
                "it was trained on pixels of {expected_m:.3g} m, and these are {actual_m:.3g} m",
                expected_m=nearest,
                actual_m=pixel_size_m,
            )
        if spectrum := sources.get(SPECTRUM_INPUT):
            wavelengths = np.array([band.wavelength for band in spectrum.bands])
            for expected_nm in self.wavelengths_nm:
                if abs(wavelengths - expected_nm).min() > _BAND_TOLERANCE_NM:
                    return Message(
                        "fine_tuning_needs_band",
                        "it needs a band at {wavelength_nm:.0f} nm",
                        wavelength_nm=expected_nm,
                    )
            if self.is_reflectance and not spectrum.is_reflectance:
                return Message("fine_tuning_needs_reflectance", "it was trained on reflectance")
            if spectrum.is_reflectance and not self.is_reflectance:
                return Message(
                    "fine_tuning_needs_unknown_scale", "it was trained on values of unknown scale"
                )
        return ""

    def is_applicable(self, date: datetime.date, stages: np.ndarray) -> np.ndarray:
        """Return, for each plot's stage on `date`, whether the model was trained for it.

        A model that was trained on a green crop would classify a ripening one as diseased.
        """
        trained_stages = {"unknown", *self.stages, *["green"] * ("unknown" in self.stages)}
        return np.isin(stages, list(trained_stages)) | (date in self.dates)


def normalize_class_label(label: str) -> str:
    """Map all spellings of a class, including synonyms of built-in classes, to one key."""
    normalized = " ".join(label.casefold().replace("_", " ").split())
    return (
        HealthClass(_BUILT_IN_CLASS_VALUES[normalized]).name.lower()
        if normalized in _BUILT_IN_CLASS_VALUES
        else normalized
    )


def build_user_classes(labels: Sequence[str], scores: Sequence[float] | None) -> list[UserClass]:
    """Assign map values, colors and columns. Built-in names keep theirs; others start at 7."""
    classes: list[UserClass] = []
    used_columns = {f"share_{member.name.lower()}" for member in HealthClass}
    for index, label in enumerate(labels):
        key = normalize_class_label(label)
        if key in _BUILT_IN_CLASS_VALUES:
            value = _BUILT_IN_CLASS_VALUES[key]
            color, column = HEALTH_LEGEND[value]["colour"], f"share_{key}"
        else:
            user_class_index = sum(existing.value >= len(HealthClass) for existing in classes)
            value = len(HealthClass) + user_class_index
            color = (
                _sample_sequential_colors(len(labels))[index]
                if scores
                else _CATEGORICAL_COLORS[user_class_index]
            )
            column = "share_" + re.sub(r"\W+", "_", key).strip("_")
            while column in used_columns or column == "share_":
                column = f"{column.rstrip('_')}_class_{value}"
            used_columns.add(column)
        score = scores[index] if scores else None
        classes.append(UserClass(label=label, value=value, color=color, column=column, score=score))
    return classes


def build_map_legend(
    fine_tuning: FineTuningMetadata | None, is_fine_tuned: np.ndarray
) -> list[dict[str, Any]]:
    """Return the classes that a flight's map can contain. `is_fine_tuned` has a flag per plot."""
    if fine_tuning is None or not is_fine_tuned.any():
        return HEALTH_LEGEND
    items = {
        item["value"]: item
        for item in (HEALTH_LEGEND[:1] if is_fine_tuned.all() else HEALTH_LEGEND)
    }
    for user_class in fine_tuning.classes:
        items[user_class.value] = user_class.model_dump(include={"value", "label", "color"})
    return [items[value] for value in sorted(items)]


def _sample_sequential_colors(count: int) -> list[str]:
    """Return `count` evenly spaced hex colors, from light yellow to dark brown."""
    # Only calibration needs Matplotlib, which is slow to import.
    from matplotlib.colors import LinearSegmentedColormap, to_hex

    colormap = LinearSegmentedColormap.from_list("scores", _SEQUENTIAL_COLOR_STOPS, count)
    # The first rounding removes the floating-point error that would decide ties in the second.
    channels = (255 * colormap(np.arange(count))).round(6).round()
    return [to_hex(color) for color in channels / 255]
