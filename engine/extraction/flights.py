"""Opens a study's flights, and extracts each one's traits or loads them from the cache."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core import Band, Message, RasterError, list_maps
from ..imagery import (
    AUXILIARY_BAND_ROLES,
    IMAGE_ROLES,
    SPECTRAL_ROLES,
    Layer,
    ProductSpec,
    Raster,
    apply_product_metadata,
    select_reference_layer,
)
from ..inference import NetworkSegmenter, Segmenter, UserClassifier
from ..inputs import LAYER_ROLES, Flight, LayerSpec, Plots
from .flight_cache import FlightCache, compute_flight_cache_key
from .flight_pass import FlightExtractor, FlightTraits
from .health_maps import SymptomMap

_NO_IMAGERY_REASON = "plants and their symptoms cannot be told without colour, or red and NIR"


@dataclass(frozen=True)
class ProcessedFlight:
    flight: Flight
    traits: FlightTraits
    warnings: list[Message]
    #: This flight's entry in ``run.json``.
    run_record: dict[str, Any]
    pixel_size_m: float
    is_segmented: bool
    has_user_classes: bool
    has_nir: bool
    #: The flags that its layers raised.
    flags: set[str]
    symptom_map: SymptomMap | None
    outlines: np.ndarray
    #: The file of each sensor's plot chips.
    chip_paths: dict[str, Path]

    @property
    def day(self) -> int:
        return self.flight.date.toordinal()


def get_map_file_names(flight: Flight) -> tuple[str, str]:
    """Return the file names of the health class map and the health index map."""
    names = _get_map_file_names_by_key(flight)
    return names["health_class"], names["health_index"]


def _get_map_file_names_by_key(flight: Flight) -> dict[str, str]:
    return {item.name: item.file_name.format(date=flight.date) for item in list_maps()}


def open_layers(flight: Flight, plots: Plots, stack: ExitStack) -> dict[str, Layer]:
    """Open the layers by role, with any cloud mask or thermal band of the spectral imagery.

    Their files stay open until `stack` is closed.
    """
    layers = {}
    for role, study_spec in flight.layers.items():
        spec = apply_product_metadata(study_spec) if role in SPECTRAL_ROLES else study_spec
        layers[role] = Layer(role, spec, plots, Raster(spec.path, stack))
    for layer in [layers[role] for role in SPECTRAL_ROLES if role in layers]:
        spec = layer.spec
        if isinstance(spec, ProductSpec) and spec.mask_path and "cloud_mask" not in layers:
            mask = LayerSpec(path=[spec.mask_path])
            layers["cloud_mask"] = Layer("cloud_mask", mask, plots, Raster(mask.path, stack))
        for band, role in AUXILIARY_BAND_ROLES.items():
            if Band(band) in layer.band_mapping and role not in layers:
                _add_auxiliary_layer(layers, role, layer, plots)
    return {role: layers[role] for role in LAYER_ROLES if role in layers}


def _add_auxiliary_layer(layers: dict[str, Layer], role: str, host: Layer, plots: Plots) -> None:
    """Add a band of `host` as the layer `role`, without the study's reflectance scale."""
    unit = host.spec.unit if role == "thermal" else None
    spec = host.spec.model_copy(update={"scale": None, "offset": None, "unit": unit})
    try:
        layers[role] = Layer(role, spec, plots, host.raster)
    except RasterError as error:
        if role != "thermal" or unit:
            raise
        host.warnings_by_flag["thermal_band_unread"] = Message(
            "thermal_band_unread",
            "{name}: its thermal band is left out. To use it, also list the file as thermal, with "
            "its unit or scale. Cause: {cause}",
            name=host.raster.name,
            cause=error,
        )


def process_flight(
    flight: Flight,
    layers: dict[str, Layer],
    segmenter: Segmenter,
    cache: FlightCache,
    report_progress: Callable[[float], None],
    apply_soil_class: bool = True,
) -> ProcessedFlight:
    """Extract the traits of `flight`, or load them from `cache`.

    Args:
        flight: The flight's entry in the study.
        layers: The result of `open_layers`.
        segmenter: Gives the plant mask and, if it is a network, symptoms and the health index.
        cache: Also holds the symptom map and the plot chips.
        report_progress: Called with the fraction of tiles that is finished.
        apply_soil_class: Whether a fine-tuned model's soil class may change the plant mask.
    """
    start_time = time.perf_counter()
    sources, reference = segmenter.select_sources(layers), select_reference_layer(layers)
    has_maps = bool(sources) and isinstance(segmenter, NetworkSegmenter)

    classifier, warnings = None, _collect_layer_warnings(layers, bool(sources))
    if (
        sources
        and isinstance(segmenter, NetworkSegmenter)
        and (fine_tuning := segmenter.model.fine_tuning)
    ):
        if incompatibility := fine_tuning.describe_incompatibility(layers):
            warnings.append(
                Message(
                    "fine_tuned_model_skipped_flight",
                    "{path}: not used on {date}, because {reason}. That flight has the built-in "
                    "classes.",
                    path=segmenter.model.path,
                    date=flight.date,
                    reason=incompatibility,
                )
            )
        else:
            classifier = UserClassifier(segmenter, fine_tuning, layers, apply_soil_class)

    def run_pass(map_path: Path) -> FlightTraits:
        flight_pass = FlightExtractor(layers, segmenter, classifier=classifier)
        return flight_pass.run(map_path if has_maps else None, report_progress)

    key = compute_flight_cache_key(layers, f"{segmenter.identity} {apply_soil_class}")
    cached_traits = cache.load(key)
    traits = cached_traits or cache.store(key, run_pass)
    has_nir = "spectral" in sources
    record = {
        "date": flight.date.isoformat(),
        "layers": {role: layer.describe() for role, layer in layers.items()},
        "segmented_from": list(sources),
        "from_cache": cached_traits is not None,
        "seconds": round(time.perf_counter() - start_time, 3),
    }
    if has_maps:
        record |= _get_map_file_names_by_key(flight)
        record["health_index_estimated"] = not has_nir
        record["gate"] = traits.gate_weights
    elif not sources:
        record["no_health_because"] = _NO_IMAGERY_REASON
    return ProcessedFlight(
        flight,
        traits,
        traits.warnings + warnings,
        record,
        reference.pixel_size_m,
        bool(sources),
        classifier is not None,
        has_nir,
        {flag for layer in layers.values() for flag in layer.warnings_by_flag},
        SymptomMap(cache.get_map_path(key), reference.grid) if has_maps else None,
        reference.outlines,
        cache.get_chip_paths(key),
    )


def _collect_layer_warnings(layers: dict[str, Layer], is_segmented: bool) -> list[Message]:
    warnings: list[Message] = []
    for role, layer in layers.items():
        warnings += layer.warnings_by_flag.values()
        if role in IMAGE_ROLES and not is_segmented:
            warnings.append(
                Message(
                    "layer_lacks_red_or_nir",
                    "{name}: lacks a red or NIR band, so plants cannot be separated from soil. If "
                    "it is a colour image, list it as rgb.",
                    name=layer.raster.name,
                )
            )
        if role == "thermal" and not is_segmented:
            warnings.append(
                Message(
                    "thermal_only_flight",
                    "{name}: gives temperatures but no health results. Add colour imagery, or red "
                    "and NIR bands, to that flight.",
                    name=layer.raster.name,
                )
            )
    return warnings
