"""Applies a fine-tuned health model to a tile."""

from dataclasses import replace

import numpy as np

from ..core import NO_DATA, Grid, HealthClass, Patch, Symptom
from ..imagery import Layer
from .fine_tuning_metadata import FineTuningMetadata
from .model_files import CLASSES_GRAPH
from .network_inputs import build_network_inputs, compute_auxiliary_valid_mask
from .segmentation import NetworkSegmenter, SegmentationResult


class UserClassifier:
    """Adds a fine-tuned model's classes to the segmentation of a compatible flight."""

    def __init__(
        self,
        segmenter: NetworkSegmenter,
        fine_tuning: FineTuningMetadata,
        layers: dict[str, Layer],
        override_canopy_mask: bool,
    ) -> None:
        """With `override_canopy_mask`, a user's soil class also changes the plant mask."""
        self.overrides_canopy_mask = override_canopy_mask and fine_tuning.has_soil_class
        self.segmenter, self.fine_tuning = segmenter, fine_tuning
        self.sources = fine_tuning.select_sources(layers)
        #: Maps a class index to its map value. The index `class_count` means soil.
        self.class_values = np.full(256, NO_DATA, np.uint8)
        self.class_count = len(fine_tuning.classes)
        self.class_values[: self.class_count + 1] = [
            *(item.value for item in fine_tuning.classes),
            0,
        ]

    def __call__(
        self, segmentation: SegmentationResult, patches: dict[str, Patch], grid: Grid
    ) -> SegmentationResult:
        fine_tuning, symptoms = self.fine_tuning, segmentation.symptoms.copy()
        inputs, is_valid = build_network_inputs(
            self.sources, patches, grid, fine_tuning.wavelengths_nm
        )
        is_valid &= compute_auxiliary_valid_mask(inputs)
        (logits,) = self.segmenter.runner.run(CLASSES_GRAPH, inputs)
        classes, is_soil = logits.argmax(axis=0).astype(np.uint8), symptoms == Symptom.BACKGROUND
        if not fine_tuning.classifies_background:
            classes[is_soil] = self.class_count
        classes[~is_valid] = NO_DATA
        # Logits are averaged over a plot only for a model that was trained on plot scores.
        plot_logits = (
            np.where(is_valid, logits, np.nan) if fine_tuning.label_type == "plots" else None
        )
        if self.overrides_canopy_mask:
            is_background = self.class_values[classes] == HealthClass.BACKGROUND
            # A plant that only the fine-tuned model detects must not count as green.
            symptoms[is_soil & is_valid & ~is_background] = Symptom.SENESCENT
            symptoms[is_background] = Symptom.BACKGROUND
        return replace(segmentation, symptoms=symptoms, classes=classes, logits=plot_logits)
