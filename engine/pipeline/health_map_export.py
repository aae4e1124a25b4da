"""Exports each flight's health class map and health index map."""

import operator
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..core import Message, Progress
from ..extraction import FINE_TUNED_STAGE, get_map_file_names, get_thread_count, map_in_order
from ..inference import FineTuningMetadata, build_map_legend
from .assessment import SeasonAssessment


def export_health_maps(
    directory: Path,
    assessment: SeasonAssessment,
    fine_tuning: FineTuningMetadata | None,
    progress: Progress,
) -> dict[int, dict[str, Any]]:
    """Write the maps to `directory`, and return by day the keys that describe them in run.json."""
    exports: list[Callable[[], None]] = []
    records = {}
    for flight in assessment.flights:
        if not (symptom_map := flight.symptom_map):
            continue
        date_index = np.searchsorted(assessment.season.days, flight.day)
        is_fine_tuned = assessment.fine_tuned_mask[date_index]
        stages = np.where(is_fine_tuned, FINE_TUNED_STAGE, assessment.stages.reported[date_index])
        legend = build_map_legend(fine_tuning, is_fine_tuned)
        records[flight.day] = {"calibrated": bool(is_fine_tuned.any()), "legend": legend}
        class_path, index_path = (directory / name for name in get_map_file_names(flight.flight))
        outlines, crop_outlines = flight.outlines, assessment.crop_outlines.get(flight.day)
        exports += [
            partial(symptom_map.export_index_map, index_path, outlines, not flight.has_nir),
            partial(
                symptom_map.export_class_map, class_path, outlines, stages, legend, crop_outlines
            ),
        ]
    for count, _ in enumerate(map_in_order(operator.call, exports, get_thread_count()), 1):
        progress.update(count / len(exports), Message("writing_maps", "Writing maps"))
    return records
