"""Each plot's cover, symptoms, health index and user classes, accumulated over tiles."""

from dataclasses import dataclass, field

import numpy as np
import shapely

from ..core import NO_DATA, Symptom, divide_or_nan
from ..inference import SegmentationResult, UserClassifier, compute_window_coverage
from .coverage_weights import CoverageWeights
from .health_maps import quantize_health_index
from .zonal_statistics import compute_plot_means, compute_zonal_sums


@dataclass
class SegmentSums:
    """One tile's contribution to the totals, and its pixels of the symptom map."""

    plot_sums: dict[str, np.ndarray]
    map_bands: np.ndarray = field(default_factory=lambda: np.empty((0, 0, 0)))
    gate_weights: dict[str, float] = field(default_factory=dict)


class SegmentTraitAccumulator:
    """`measure` is thread-safe; call `add` with its results from a single thread."""

    def __init__(self, outlines: np.ndarray, classifier: UserClassifier | None) -> None:
        self.outlines, self.classifier = outlines, classifier
        class_count = classifier.class_count if classifier else 0
        shapes = {
            "symptoms": (len(Symptom),),
            "index": (4,),
            "classes": (class_count,),
            "logits": (class_count, 4),
        }
        self._totals = {name: np.zeros((len(outlines), *shape)) for name, shape in shapes.items()}
        self._gate_totals: dict[str, float] = {}

    def measure(
        self, segmentation: SegmentationResult, coverage: CoverageWeights, canopy: np.ndarray
    ) -> SegmentSums:
        sums = {"symptoms": coverage.compute_histogram(segmentation.symptoms, len(Symptom))}
        if segmentation.health_index is None:
            return SegmentSums(sums)
        (sums["index"],) = compute_zonal_sums(coverage, segmentation.health_index[None], canopy)
        values = [segmentation.symptoms, quantize_health_index(segmentation.health_index)]
        if self.classifier and segmentation.classes is not None:
            sums["classes"] = coverage.compute_histogram(
                segmentation.classes, self.classifier.class_count
            )
            values.append(self.classifier.class_values[segmentation.classes])
        if segmentation.logits is not None:
            sums["logits"] = compute_zonal_sums(coverage, segmentation.logits, canopy).transpose(
                1, 0, 2
            )
        bands = np.full((len(values), *canopy.shape), NO_DATA, np.uint8)
        for band, band_values in zip(bands, values, strict=True):
            coverage.copy_covered_pixels(band_values, band)
        plot_coverage = compute_window_coverage(bands[0] != NO_DATA)
        gate_weights = {
            role: float((weights * plot_coverage).sum())
            for role, weights in segmentation.gate_weights.items()
        }
        return SegmentSums(sums, bands, gate_weights)

    def add(self, plot_indices: np.ndarray, tile_sums: SegmentSums) -> None:
        for name, sums in tile_sums.plot_sums.items():
            self._totals[name][plot_indices] += sums
        for role, weight in tile_sums.gate_weights.items():
            self._gate_totals[role] = self._gate_totals.get(role, 0) + weight

    def compute_columns(self) -> dict[str, np.ndarray]:
        totals = self._totals
        valid_area = totals["symptoms"].sum(axis=1)
        symptoms = divide_or_nan(totals["symptoms"], valid_area[:, None])
        columns = {
            "valid_fraction": np.nan_to_num(
                divide_or_nan(valid_area, shapely.area(self.outlines))
            ).clip(0, 1),
            "symptoms": symptoms,
            "canopy_cover": 1 - symptoms[:, Symptom.BACKGROUND],
            "green_cover": symptoms[:, Symptom.GREEN],
        }
        if not totals["index"].any():  # threshold segmentation cannot separate dry plants from soil
            columns["canopy_cover"] = np.full(len(valid_area), np.nan)
        else:
            columns |= {
                f"health_index_{suffix}": means
                for suffix, means in compute_plot_means(totals["index"]).items()
            }
        if self.classifier:
            columns["class_areas"] = totals["classes"]
            columns["class_logits"] = compute_plot_means(totals["logits"])["mean"]
        return columns

    def compute_gate_weights(self) -> dict[str, float]:
        """Return the network's mean weight on each layer over the plots; they sum to 1."""
        total = sum(self._gate_totals.values())
        return {
            role: round(weight / total, 4) for role, weight in self._gate_totals.items() if total
        }
