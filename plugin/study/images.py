"""A study's images, and their grouping into flights."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from .. import InputError, tr

#: The spelling of `Image`'s fields in QGIS projects and in the engine's discovery response.
_STORED_KEYS = {
    "layer_config": "keys",
    "role": "role",
    "date": "date",
    "stage": "stage",
    "date_source": "date_from",
    "candidate_dates": "date_choices",
}


def get_sensor_labels() -> dict[str | None, str]:
    return {
        "rgb": tr("RGB"),
        "multispectral": tr("Multispectral"),
        "hyperspectral": tr("Hyperspectral"),
        "thermal": tr("Thermal"),
        "dsm": tr("Surface (DSM)"),
        "dtm": tr("Terrain (DTM)"),
        "cloud_mask": tr("Cloud mask"),
        None: tr("Not used"),
    }


@dataclass(eq=False)
class Image:
    #: The study's configuration of this raster, with `path` as a list.
    layer_config: dict[str, Any]
    role: str | None = None
    date: str | None = None
    stage: str | None = None
    #: The source of a detected date, and the candidates for an ambiguous one.
    date_source: str | None = None
    candidate_dates: list[str] = field(default_factory=list)

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Image:
        return cls(**{name: state[key] for name, key in _STORED_KEYS.items() if key in state})

    def to_state(self) -> dict[str, Any]:
        return {_STORED_KEYS[name]: value for name, value in asdict(self).items()}

    @property
    def name(self) -> str:
        first, *others = self.layer_config["path"]
        return Path(first).name + (f" (+{len(others)})" if others else "")

    @property
    def is_shared_terrain_model(self) -> bool:
        """A DTM without a date applies to every flight that has a DSM."""
        return self.role == "dtm" and not self.date


def convert_flights_to_images(flights: list[dict[str, Any]]) -> list[Image]:
    return [
        Image(dict(flight[role]), role, flight["date"], flight.get("stage"))
        for flight in flights
        for role in get_sensor_labels()
        if role in flight
    ]


def find_image_error(image: Image, images: list[Image]) -> str | None:
    """Return why `image` cannot be assigned to a flight, or None."""
    if not image.role:
        return None
    if not image.date and not image.is_shared_terrain_model:
        if image.candidate_dates:
            return tr("The date of {} is not certain. Double-click it and choose.").format(
                image.name
            )
        return tr("{} has no date. Double-click it and set one.").format(image.name)
    for other in images:
        if other is not image and (other.role, other.date) == (image.role, image.date):
            return tr("{} and {} have the same date and sensor. Remove one, or correct it.").format(
                image.name, other.name
            )
    return None


def group_images_into_flights(images: list[Image]) -> list[dict[str, Any]]:
    flights: dict[str, dict[str, Any]] = {}
    for image in images:
        if message := find_image_error(image, images):
            raise InputError(message)
        if image.role and image.date:
            flight = flights.setdefault(image.date, {"date": image.date})
            flight[image.role] = image.layer_config
            if image.stage:
                flight["stage"] = image.stage
    for image in images:
        for flight in flights.values():
            if image.is_shared_terrain_model and "dsm" in flight:
                flight.setdefault("dtm", image.layer_config)
    return [flights[date] for date in sorted(flights)]
