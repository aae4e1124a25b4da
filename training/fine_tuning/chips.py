"""Extracts labelled image chips on the engine's tile grid, in bounded memory."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from rasterio.windows import Window

from ...engine.core import Symptom, TableError
from ...engine.extraction import HALO_PIXELS, Tile, compute_tile_origin
from ...engine.imagery import read_layers, select_reference_layer
from ...engine.inference import (
    ATTENTION_WINDOW_SIZE,
    SPECTRUM_INPUT,
    FineTuningMetadata,
    NetworkSegmenter,
    build_network_inputs,
    compute_auxiliary_valid_mask,
    get_graph_name,
)
from ..datasets.samples import IGNORE_LABEL
from .labeled_studies import LabeledSite

CORE_SLICE = np.s_[..., HALO_PIXELS:-HALO_PIXELS, HALO_PIXELS:-HALO_PIXELS]
_MAX_CHIPS = 2000


@dataclass
class LabeledChips:
    """Stacked chips, two attention windows on a side, whose cores do not overlap."""

    inputs: dict[str, np.ndarray]
    #: Each pixel's class, or `IGNORE_LABEL`.
    labels: np.ndarray
    #: Each pixel's row in `units`, or -1.
    unit_indices: np.ndarray
    #: The bundled network's plant mask.
    plant_mask: np.ndarray
    #: Each chip's inverse inclusion probability; 1 unless the chips were subsampled.
    sampling_weights: np.ndarray
    #: A row for each unit in each flight: `site`, `date`, `unit`, `text`, rarest `label`, `x`, `y`.
    units: pd.DataFrame

    def restrict_labels(self, mask: np.ndarray) -> None:
        """Mark the pixels outside `mask` as unlabelled, in place."""
        self.labels[~mask], self.unit_indices[~mask] = IGNORE_LABEL, -1


def extract_labeled_chips(
    sites: Sequence[LabeledSite],
    class_indices: Sequence[np.ndarray],
    metadata: FineTuningMetadata,
    network: NetworkSegmenter,
    seed: int,
) -> LabeledChips:
    """Read the labelled chips, or a sample that is stratified by class or polygon.

    Args:
        sites: the studies.
        class_indices: for each site, the class of each of its labels' texts, or -1.
        metadata: names the inputs to extract.
        network: the bundled network, for its plant mask.
        seed: seed of the sample.

    Raises:
        TableError: if no label lies on a site's imagery.
    """
    flights = [(index, flight) for index, site in enumerate(sites) for flight in site.flights]
    rng, max_chip_count = np.random.default_rng(seed), _MAX_CHIPS // len(flights)
    chip_records: list[dict[str, np.ndarray]] = []
    unit_tables, unit_offset = [], 0
    for site_index, flight in flights:
        labels, site_classes = sites[site_index].labels, class_indices[site_index]
        grid = select_reference_layer(flight.layers).grid
        sources = metadata.select_sources(flight.layers)
        label_cells = labels.locate_cells(grid, site_classes >= 0)
        if not len(label_cells.units):
            raise TableError(
                "labels_outside_imagery",
                "{path}: no label overlaps the imagery of {date}. Check that the file belongs"
                " to this site and has the right coordinate system.",
                path=labels.source,
                date=flight.date,
            )
        rows = pd.DataFrame(label_cells.cells, columns=["x", "y"]).assign(
            site=site_index,
            unit=label_cells.units,
            text=label_cells.text_indices,
            label=site_classes[label_cells.text_indices],
        )
        units = _summarize_units(rows)
        unit_tables.append(units.assign(date=flight.date))
        image_layers = {
            layer.role: layer
            for layer in flight.layers.values()
            if layer.role not in ("dsm", "dtm")
        }
        for (x, y), weight in _sample_cells(
            rng, rows, max_chip_count, metadata.label_type == "mask"
        ).items():
            left, top = np.add(
                compute_tile_origin(grid), (x * ATTENTION_WINDOW_SIZE, y * ATTENTION_WINDOW_SIZE)
            ).tolist()
            window = Tile(
                Window(left, top, ATTENTION_WINDOW_SIZE, ATTENTION_WINDOW_SIZE), np.empty(0)
            ).padded_window
            patches = read_layers(image_layers, grid, window)
            inputs, valid_mask = build_network_inputs(
                sources, patches, grid.crop_to_window(window), metadata.wavelengths_nm
            )
            sensors = {name: image for name, image in inputs.items() if name != SPECTRUM_INPUT}
            symptoms = network.runner.run(get_graph_name(sensors), sensors)[0]
            unit_indices, text_indices = labels.rasterize_window(window)
            unit_rows = (
                pd.Index(units.unit).get_indexer(unit_indices.ravel()).reshape(valid_mask.shape)
            )
            labeled_mask = (
                valid_mask
                & compute_auxiliary_valid_mask(inputs)
                & (unit_rows >= 0)
                & (site_classes[text_indices] >= 0)
            )
            record = {name: image.astype(np.float16) for name, image in inputs.items()}
            record["labels"] = np.where(
                labeled_mask, site_classes[text_indices], IGNORE_LABEL
            ).astype(np.uint8)
            record["unit_indices"] = np.where(labeled_mask, unit_offset + unit_rows, -1).astype(
                np.int32
            )
            record["plant_mask"] = symptoms != Symptom.BACKGROUND
            chip_records.append(record | {"sampling_weights": np.array(weight)})
        unit_offset += len(units)
    stacked = {
        name: np.stack([record.pop(name) for record in chip_records])
        for name in list(chip_records[0])
    }
    inputs = {name: stacked.pop(name) for name in metadata.inputs}
    return LabeledChips(inputs, units=pd.concat(unit_tables, ignore_index=True), **stacked)


def _summarize_units(rows: pd.DataFrame) -> pd.DataFrame:
    rarest_first = rows.iloc[np.argsort(rows.label.map(rows.label.value_counts()), kind="stable")]
    aggregations = {"site": "first", "text": "first", "label": "first", "x": "mean", "y": "mean"}
    return rarest_first.groupby("unit").agg(aggregations).reset_index()


def _sample_cells(
    rng: np.random.Generator, rows: pd.DataFrame, max_chip_count: int, by_class: bool
) -> pd.Series:
    """Sample cells round-robin from each class or unit, and return their sampling weights."""
    rows = rows.assign(group=rows.label if by_class else rows.unit).sample(frac=1, random_state=rng)
    rows["size"] = rows.groupby("group").x.transform("size")
    rows["draw_order"] = rows.groupby("group").cumcount()
    sampled = (
        rows.sort_values("draw_order", kind="stable")
        .drop_duplicates(["x", "y"])
        .head(max_chip_count)
    )
    if len(sampled) < max_chip_count:
        return pd.Series(1.0, pd.MultiIndex.from_frame(sampled[["x", "y"]])).sort_index()
    miss_probability = 1 - ((sampled.draw_order.max() + 1) / rows["size"]).clip(upper=1)
    inclusion_probability = 1 - miss_probability.groupby([rows.x, rows.y]).prod()
    return 1 / inclusion_probability.loc[pd.MultiIndex.from_frame(sampled[["x", "y"]])].sort_index()
