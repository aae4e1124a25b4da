"""Loads a user's studies and labels as chips, with the metadata for the model card."""

import datetime
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from ...engine.core import (
    Message,
    Progress,
    RasterError,
    StudyError,
    TableError,
    format_truncated_list,
)
from ...engine.imagery import Layer, select_reference_layer
from ...engine.inference import (
    BUNDLED_MODELS_DIRECTORY,
    SPECTRUM_INPUT,
    FineTuningMetadata,
    NetworkSegmenter,
    UserClass,
    get_fingerprint_values,
    hash_plot_ids,
    normalize_class_label,
    read_model,
    select_layer_with_most_bands,
    select_network_sources,
)
from ...engine.pipeline import configure_raster_io
from ..datasets.samples import IGNORE_LABEL
from .chips import CORE_SLICE, LabeledChips, extract_labeled_chips
from .class_names import encode_labels
from .labeled_studies import LabeledSite, open_labels, open_site
from .labels import Labels, MaskLabels

_MAX_BANDS = 48
_MIN_PLOTS = 10
#: A polygon class with a lower plant fraction is one that the bundled network classifies as soil.
_MIN_PLANT_FRACTION = 0.25


@dataclass(frozen=True)
class FineTuningRequest:
    """The arguments of ``plotsight train health``."""

    study_paths: Sequence[Path]
    target_column: str | None = None
    label_paths: Sequence[Path] = ()
    layer: str | None = None
    class_names: Mapping[str, str] = field(default_factory=dict)
    dates: Sequence[datetime.date] = ()
    seed: int = 0
    #: Scales the number of training steps (``--effort``).
    step_multiplier: float = 1
    device: str = "auto"


@dataclass(frozen=True)
class FineTuningDataset:
    chips: LabeledChips
    fine_tuning: FineTuningMetadata
    #: Each unit's numeric score, if plots are graded on a scale.
    scores: np.ndarray | None
    #: For plot scores, each unit's `id_digest`, `fingerprint_trait` and `fingerprint_value`.
    identities: pd.DataFrame | None = None


def load_fine_tuning_dataset(request: FineTuningRequest, progress: Progress) -> FineTuningDataset:
    """Read the labelled imagery that `request` names.

    Raises:
        PlotSightError: if the labels or the imagery are unusable, or there are too few labels.
    """
    with configure_raster_io(), ExitStack() as stack:
        sites = _open_sites(request, stack, progress)
        first_labels = sites[0].labels
        names = _collect_mask_class_names(sites) | dict(request.class_names)
        texts = pd.concat([site.labels.texts for site in sites], ignore_index=True)
        encoding = encode_labels(
            texts, names, first_labels.source, allow_grades=not request.label_paths
        )
        for message in encoding.warnings:
            progress.warning(message)
        metadata = _build_metadata(request, sites, encoding.classes)
        text_offsets = np.cumsum([0, *(len(site.labels.texts) for site in sites)])
        progress.update(0, Message("reading_labeled_imagery", "Reading the labelled imagery"))
        network = NetworkSegmenter(read_model(BUNDLED_MODELS_DIRECTORY / "health.zip"), "cpu")
        classes = np.split(encoding.class_indices, text_offsets[1:-1])
        chips = extract_labeled_chips(sites, classes, metadata, network, request.seed)
        identities = None if request.label_paths else _identify_plots(sites, chips, metadata)

    _configure_canopy_mask(chips, metadata)
    _check_label_counts(chips, metadata, first_labels.source, progress)
    text_indices = text_offsets[chips.units.site] + chips.units.text
    scores = None if encoding.scores is None else encoding.scores[text_indices]
    return FineTuningDataset(chips, metadata, scores, identities)


def _identify_plots(
    sites: list[LabeledSite], chips: LabeledChips, metadata: FineTuningMetadata
) -> pd.DataFrame:
    tables = []
    for index, site in enumerate(sites):
        assert site.season
        for flight in site.flights:
            plot_indices = chips.units.unit[
                (chips.units.site == index) & (chips.units.date == flight.date)
            ]
            trait = f"{metadata.select_sources(flight.layers)[metadata.inputs[0]].role}:red_mean"
            columns = {
                "id_digest": hash_plot_ids([site.plot_ids[plot] for plot in plot_indices]),
                "fingerprint_trait": trait,
                "fingerprint_value": get_fingerprint_values(site.season, flight.date, trait)[
                    plot_indices
                ],
            }
            tables.append(pd.DataFrame(columns, plot_indices.index))
    return pd.concat(tables)


def _open_sites(
    request: FineTuningRequest, stack: ExitStack, progress: Progress
) -> list[LabeledSite]:
    study_paths = request.study_paths
    if len({study.resolve() for study in study_paths}) < len(study_paths):
        raise StudyError(
            "training_study_repeated",
            "{paths}: a study is given twice. Give each study once.",
            paths=format_truncated_list(study_paths),
        )
    if len(request.label_paths) not in (0, len(study_paths)):
        raise StudyError(
            "labels_count_mismatch",
            "{path}: the number of label files ({label_file_count}) differs from the "
            "number of studies ({study_count}). Give --labels once for each study, in the"
            " same order.",
            path=request.label_paths[0],
            label_file_count=len(request.label_paths),
            study_count=len(study_paths),
        )
    opened_labels = [
        open_labels(path, request.layer, request.target_column, stack)
        for path in request.label_paths
    ]
    if len({type(labels) for labels in opened_labels}) > 1:
        raise StudyError(
            "label_types_mixed",
            "{path}: the label files mix polygons and masks. Give polygons for all "
            "studies, or masks for all.",
            path=request.label_paths[0],
        )
    if not opened_labels and request.target_column is None:
        raise StudyError(
            "training_target_missing",
            "{path}: no labels were given. Name the column of plot scores with --target, "
            "or give --labels.",
            path=study_paths[0],
        )
    labels: Sequence[Labels | str] = opened_labels or [str(request.target_column)] * len(
        study_paths
    )
    sites = [
        open_site(study, site_labels, request.dates, request.device, stack, progress)
        for study, site_labels in zip(study_paths, labels, strict=True)
    ]
    if missing_dates := set(request.dates) - {
        flight.date for site in sites for flight in site.flights
    }:
        raise StudyError(
            "training_date_without_imagery",
            "{path}: has no imagery of {date}. Correct --date.",
            path=study_paths[0],
            date=min(missing_dates),
        )
    return sites


def _collect_mask_class_names(sites: list[LabeledSite]) -> dict[str, str]:
    """Merge the masks' class names. Maps of two models may use one value for two classes."""
    names: dict[str, str] = {}
    for mask in (site.labels for site in sites if isinstance(site.labels, MaskLabels)):
        for value, name in mask.class_names.items():
            if normalize_class_label(names.setdefault(value, name)) != normalize_class_label(name):
                raise RasterError(
                    "mask_class_conflict",
                    "{path}: value {value} is the class {name}, but {earlier_name} in an earlier "
                    "mask. Give each class the same value in all masks.",
                    path=mask.source,
                    value=value,
                    name=name,
                    earlier_name=names[value],
                )
    return names


def _build_metadata(
    request: FineTuningRequest, sites: list[LabeledSite], classes: list[UserClass]
) -> FineTuningMetadata:
    """Describe the model, whose inputs are the sensors and bands that all labelled flights have."""
    flights = [flight for site in sites for flight in site.flights]
    sources = [select_network_sources(flight.layers) for flight in flights]
    inputs = [
        name for name in sources[0] if all(name in flight_sources for flight_sources in sources)
    ]
    if not {"rgb", "spectral"} & set(inputs):
        raise StudyError(
            "labeled_flights_share_no_sensor",
            "{path}: the labelled flights have no colour or spectral sensor in common. "
            "Train a model for each sensor.",
            path=request.study_paths[0],
        )
    spectral_layers = [
        layer for flight in flights if (layer := select_layer_with_most_bands(flight.layers))
    ]
    pixel_sizes = [
        round(select_reference_layer(flight.layers).pixel_size_m, 6) for flight in flights
    ]
    label_type = "mask" if isinstance(sites[0].labels, MaskLabels) else "polygons"
    metadata = FineTuningMetadata.model_validate(
        {
            "target": request.target_column or request.label_paths[0].stem,
            "label_type": label_type if request.label_paths else "plots",
            "classes": classes,
            "inputs": [*inputs, SPECTRUM_INPUT] if spectral_layers else inputs,
            "wavelengths_nm": _select_wavelengths(spectral_layers[0]) if spectral_layers else [],
            "is_reflectance": all(layer.is_reflectance for layer in spectral_layers),
            "pixel_size_range_m": (min(pixel_sizes), max(pixel_sizes)),
            "dates": sorted({flight.date for flight in flights}),
            "stages": sorted(set().union(*(flight.stages for flight in flights))),
            "classifies_background": bool(request.label_paths) and label_type == "mask",
            "min_canopy_cover": 0,
        }
    )
    if any(metadata.describe_incompatibility(flight.layers) for flight in flights):
        return metadata.model_copy(update={"inputs": inputs, "wavelengths_nm": []})
    return metadata


def _select_wavelengths(layer: Layer) -> list[float]:
    wavelengths = np.sort([band.wavelength for band in layer.bands])
    return wavelengths[
        np.linspace(0, len(wavelengths) - 1, min(len(wavelengths), _MAX_BANDS)).round().astype(int)
    ].tolist()


def _configure_canopy_mask(chips: LabeledChips, metadata: FineTuningMetadata) -> None:
    """Set how `metadata` treats background, and restrict polygon labels to plant pixels.

    Polygons are drawn around whole rows and include soil, so normally only their plants are
    labelled.
    """
    if metadata.label_type == "mask":
        return
    labeled_mask = chips.labels[CORE_SLICE] != IGNORE_LABEL
    is_plant = pd.Series(chips.plant_mask[CORE_SLICE][labeled_mask])
    if metadata.label_type == "plots":
        cover = is_plant.groupby(chips.unit_indices[CORE_SLICE][labeled_mask]).mean()
        metadata.min_canopy_cover = round(float(np.min(cover.to_numpy(), initial=1)), 3)
        return
    plant_classes = [index for index, item in enumerate(metadata.classes) if item.value]
    cover = is_plant.groupby(chips.labels[CORE_SLICE][labeled_mask]).mean().reindex(plant_classes)
    metadata.classifies_background = bool(cover.min() < _MIN_PLANT_FRACTION)
    if not metadata.classifies_background:
        chips.restrict_labels(chips.plant_mask | ~np.isin(chips.labels, plant_classes))


def _check_label_counts(
    chips: LabeledChips, metadata: FineTuningMetadata, source: Path, progress: Progress
) -> None:
    labeled_mask = chips.labels[CORE_SLICE] != IGNORE_LABEL
    pairs = pd.DataFrame(
        {
            "row": chips.unit_indices[CORE_SLICE][labeled_mask],
            "label": chips.labels[CORE_SLICE][labeled_mask],
        }
    )
    pairs = pairs.drop_duplicates().join(chips.units[["site", "unit"]], on="row")
    counts = pairs.drop_duplicates(["site", "unit", "label"]).label.value_counts()
    counts = counts.reindex(range(len(metadata.classes)), fill_value=0)
    counts.index = [item.label for item in metadata.classes]
    formatted_counts = format_truncated_list(f"{label}: {count}" for label, count in counts.items())
    has_too_few_classes = (counts >= 2).sum() < 2
    if metadata.label_type == "plots" and (has_too_few_classes or counts.sum() < _MIN_PLOTS):
        raise TableError(
            "too_few_labeled_plots",
            "{path}: too few labelled plots overlap the imagery ({counts}). Give at least"
            " two for each class, and {min_count} in all.",
            path=source,
            counts=formatted_counts,
            min_count=_MIN_PLOTS,
        )
    if has_too_few_classes:
        raise TableError(
            "too_few_labeled_regions",
            "{path}: too few labelled regions overlap the imagery ({counts}). Give at "
            "least two separate polygons or mask regions for each class.",
            path=source,
            counts=formatted_counts,
        )
    if rare_classes := format_truncated_list(counts.index[counts < 2]):
        progress.warning(
            Message(
                "classes_too_rare",
                "{path}: these classes have fewer than two labelled plots or regions on the "
                "imagery, so they cannot be both trained and validated: {classes}.",
                path=source,
                classes=rare_classes,
            )
        )
