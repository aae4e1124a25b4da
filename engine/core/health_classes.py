"""The health network's symptoms, and the map classes that they become at each growth stage."""

import json
from enum import IntEnum
from typing import Any

import numpy as np

from .. import RESOURCES_DIRECTORY

NO_DATA = 255
#: The value, label and colour of each `HealthClass`.
HEALTH_LEGEND: list[dict[str, Any]] = json.loads(
    (RESOURCES_DIRECTORY / "health_classes.json").read_bytes()
)


class Symptom(IntEnum):
    """The appearance of a pixel in one flight, regardless of the growth stage."""

    BACKGROUND = 0
    GREEN = 1
    FEW_LESIONS = 2
    MANY_LESIONS = 3
    CHLOROTIC = 4
    SENESCENT = 5


class HealthClass(IntEnum):
    """The values of a health map."""

    BACKGROUND = 0
    HEALTHY = 1
    MILD = 2
    SEVERE = 3
    NUTRIENT = 4
    RIPENING = 5
    UNKNOWN = 6


def is_plant(symptoms: np.ndarray) -> np.ndarray:
    return (symptoms != Symptom.BACKGROUND.value) & (symptoms != NO_DATA)


def build_class_lookup(stage: str) -> np.ndarray:
    """Return a symptom-to-class lookup table for `stage`: green, ripening or unknown."""
    lookup = np.arange(256, dtype=np.uint8)
    discolored = slice(Symptom.FEW_LESIONS, Symptom.SENESCENT + 1)
    if stage == "green":
        lookup[Symptom.SENESCENT] = HealthClass.UNKNOWN
    else:
        lookup[discolored] = HealthClass.RIPENING if stage == "ripening" else HealthClass.UNKNOWN
    return lookup
