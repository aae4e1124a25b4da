"""One streaming pass over a flight: every tile is read once and feeds all measurements."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely

from ..core import Message, Patch, clip_shapes, is_plant
from ..imagery import (
    TRAIT_ROLES,
    Layer,
    compute_layer_footprint,
    read_layers,
    select_reference_layer,
)
from ..inference import Segmenter, UserClassifier
from .alleys import PROFILE_BINS, PROFILES_COLUMN
from .canopy_height import HeightAccumulator, HeightSamples
from .chips import MAX_CHIP_SHAPES, PlotChipAccumulator
from .coverage_weights import CoverageWeights
from .health_maps import SymptomMap
from .layer_tile import LayerTile
from .layer_traits import LayerSums, LayerTraitAccumulator
from .plot_frames import PlotFrames
from .plot_profiles import PlotProfiles
from .registration import HARMONIC_BIN_COUNT, compute_harmonics
from .segmentation_traits import SegmentSums, SegmentTraitAccumulator
from .tiles import (
    HALO_PIXELS,
    Tile,
    compute_strip_width,
    get_thread_count,
    map_in_order,
    plan_tiles,
    select_tile_size,
)

_CORE_SLICE = np.s_[..., HALO_PIXELS:-HALO_PIXELS, HALO_PIXELS:-HALO_PIXELS]
#: The network's working memory for a pixel, in units of one float32 band.
_SEGMENTER_MEMORY_BANDS = 8


@dataclass(frozen=True)
class FlightTraits:
    """One flight's columns by plot. A single layer's traits are named ``role:trait``."""

    columns: dict[str, np.ndarray]
    warnings: list[Message]
    #: The network's mean weight on each layer, over the plots.
    gate_weights: dict[str, float] = field(default_factory=dict)


@dataclass
class _TileResult:
    tile: Tile
    layers: dict[str, LayerSums]
    segments: SegmentSums | None = None
    heights: HeightSamples | None = None
    profiles: dict[PlotProfiles, np.ndarray] = field(default_factory=dict)
    chips: list[np.ndarray] = field(default_factory=list)


class FlightExtractor:
    """Computes one flight's traits from its open `layers`, keyed by role.

    `tile_size` is in pixels of the reference layer; by default it follows from a memory budget.
    """

    def __init__(
        self,
        layers: dict[str, Layer],
        segmenter: Segmenter,
        tile_size: int | None = None,
        classifier: UserClassifier | None = None,
    ) -> None:
        self.layers, self.segmenter, self.classifier = layers, segmenter, classifier
        self.reference = reference = select_reference_layer(layers)
        self.sources = segmenter.select_sources(layers)
        band_load = sum(
            len(layer.raster.band_sources) * (reference.pixel_size_m / layer.pixel_size_m) ** 2
            for layer in layers.values()
        )
        if segmenter.device is None:  # without a network, its memory is available for larger tiles
            band_load /= 2
        else:
            band_load += _SEGMENTER_MEMORY_BANDS * (segmenter.device == "cpu")
            band_load += classifier.class_count if classifier else 0
        self.tile_size = tile_size or select_tile_size(band_load)
        self._layer_accumulators = {
            role: LayerTraitAccumulator(layer)
            for role, layer in layers.items()
            if role in TRAIT_ROLES
        }
        self._heights = (
            HeightAccumulator(layers["dsm"], reference.grid, "dtm" in layers)
            if "dsm" in layers
            else None
        )
        self._segments = SegmentTraitAccumulator(reference.outlines, classifier)
        frames = PlotFrames(reference)
        self._canopy_profiles = PlotProfiles(frames, HARMONIC_BIN_COUNT)
        self._health_profiles = PlotProfiles(frames, PROFILE_BINS)
        self._chips: list[PlotChipAccumulator] = []

    def run(
        self,
        map_path: Path | None,
        report_progress: Callable[[float], None],
        thread_count: int | None = None,
    ) -> FlightTraits:
        """Read every tile once, and return the flight's traits.

        Args:
            map_path: Where to write the symptom map; the plot chips go into the same directory.
                None writes neither.
            report_progress: Called with the fraction of tiles that is finished.
            thread_count: By default, from the core count and the device.
        """
        grid = self.reference.grid
        self._chips = [
            PlotChipAccumulator(sensor, layer, map_path.parent)
            for sensor, layer in self.sources.items()
            if map_path and sensor in MAX_CHIP_SHAPES
        ]
        measured_layers = [
            layer for role, layer in self.layers.items() if role not in ("dtm", "cloud_mask")
        ]
        footprint = shapely.GeometryCollection(
            [compute_layer_footprint(layer, grid) for layer in measured_layers]
        )
        read_extents = self._heights.read_extents if self._heights else self.reference.outlines
        strip_width = compute_strip_width(self.layers.values(), self.reference, self.tile_size)
        tiles = plan_tiles(grid, read_extents, footprint, self.tile_size, strip_width)
        remaining_tile_counts = np.zeros(len(read_extents), int)
        for tile in tiles:
            remaining_tile_counts[tile.plot_indices] += 1

        with ExitStack() as stack:
            symptom_map = SymptomMap(map_path, grid) if map_path else None
            dataset = (
                stack.enter_context(symptom_map.create(self.tile_size, bool(self.classifier)))
                if symptom_map
                else None
            )
            thread_count = thread_count or get_thread_count(
                self.segmenter.device not in (None, "cpu")
            )
            results = map_in_order(self._measure_tile, tiles, thread_count)
            for finished_count, result in enumerate(stack.enter_context(closing(results)), 1):
                remaining_tile_counts[result.tile.plot_indices] -= 1
                self._add_tile_result(result, remaining_tile_counts[result.tile.plot_indices] == 0)
                if symptom_map and result.segments:
                    bands = result.segments.map_bands[_CORE_SLICE]
                    symptom_map.write(dataset, result.tile.core_window, bands)
                report_progress(finished_count / len(tiles))
        return self._build_flight_traits()

    def _measure_tile(self, tile: Tile) -> _TileResult:
        patches = read_layers(self.layers, self.reference.grid, tile.padded_window)
        result = _TileResult(tile, {})
        grid = patches[self.reference.role].grid
        clipped_outlines = clip_shapes(self.reference.outlines[tile.plot_indices], tile.bounds)
        coverages = {
            patch_grid: CoverageWeights.from_shapes(
                self.reference.grid.transform_shapes(patch_grid, clipped_outlines), patch_grid
            )
            for patch_grid in {patches[role].grid for role in self._layer_accumulators}
        }
        canopy, symptoms = None, None
        if self.sources:
            segments = self.segmenter(self.sources, patches, grid)
            if self.classifier:
                segments = self.classifier(segments, patches, grid)
            canopy = Patch(is_plant(segments.symptoms).astype(np.float32)[None], grid)
            symptoms = Patch(segments.symptoms[None], grid)
            result.segments = self._segments.measure(segments, coverages[grid], canopy.values[0])
            images = {self._canopy_profiles: canopy}
            if segments.health_index is not None:
                images[self._health_profiles] = Patch(segments.health_index[None], grid)
            for profiles, image in images.items():
                result.profiles[profiles] = profiles.measure(
                    image, coverages[grid], tile.plot_indices
                )
        for role, accumulator in self._layer_accumulators.items():
            patch = patches[role]
            plant_fraction = canopy.resample(patch.grid)[0] if canopy else None
            if (
                plant_fraction is not None and patch.grid != grid
            ):  # the patch extends beyond the tile
                plant_fraction[np.isnan(plant_fraction)] = 0
            result.layers[role] = accumulator.measure(
                LayerTile(accumulator.layer, patch.values, coverages[patch.grid], plant_fraction)
            )
        for chips in self._chips:
            patch = patches[chips.layer.role]
            result.chips.append(chips.measure(patch, coverages[patch.grid], tile.plot_indices))
        if self._heights:
            result.heights = self._heights.measure(tile, patches, symptoms)
        return result

    def _add_tile_result(self, result: _TileResult, is_complete: np.ndarray) -> None:
        plot_indices = result.tile.plot_indices
        for role, layer_sums in result.layers.items():
            self._layer_accumulators[role].add(plot_indices, layer_sums, is_complete)
        for chips, sums in zip(self._chips, result.chips, strict=True):
            chips.add(plot_indices, sums, is_complete)
        if result.segments:
            self._segments.add(plot_indices, result.segments)
        for profiles, sums in result.profiles.items():
            profiles.add(plot_indices, sums)
        if self._heights and result.heights:
            self._heights.add(result.heights)

    def _build_flight_traits(self) -> FlightTraits:
        columns, warnings = self._heights.compute_columns() if self._heights else ({}, [])
        for role, accumulator in self._layer_accumulators.items():
            columns[f"{role}_valid_fraction"] = accumulator.compute_valid_fraction()
            columns |= {
                f"{role}:{name}": values for name, values in accumulator.compute_columns().items()
            }
        if self.sources:
            columns |= self._segments.compute_columns()
            columns["canopy_waves"] = compute_harmonics(self._canopy_profiles.sums)
            if "health_index_mean" in columns:
                columns[PROFILES_COLUMN] = self._health_profiles.get_means()
        else:
            reference_fraction = columns.get(f"{self.reference.role}_valid_fraction")
            columns["valid_fraction"] = (
                columns["height_valid_fraction"]
                if reference_fraction is None
                else reference_fraction
            )
        return FlightTraits(columns, warnings, self._segments.compute_gate_weights())
