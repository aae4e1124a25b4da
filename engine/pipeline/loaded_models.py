"""Loads the models of one run onto their devices."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..analysis import YIELD_INPUT_NAMES, EnsemblePredictor
from ..core import DeviceError
from ..inference import (
    FineTuningMetadata,
    Model,
    NetworkSegmenter,
    OnnxNetwork,
    Segmenter,
    ThresholdSegmenter,
    select_models,
)
from ..inputs import Study


@dataclass(frozen=True)
class LoadedModels:
    """The defaults describe a traits-only run, which uses no network."""

    by_task: dict[str, Model] = field(default_factory=dict)
    segmenter: Segmenter = field(default_factory=ThresholdSegmenter)
    #: By task: the health network, and the bundled yield network unless an ensemble replaces it.
    networks: dict[str, OnnxNetwork] = field(default_factory=dict)
    #: By task: the lodging and yield models that were fitted on ground truth.
    ensembles: dict[str, EnsemblePredictor] = field(default_factory=dict)
    #: By model identity: the other health networks that the ensembles were fitted with.
    pinned_segmenters: dict[str, NetworkSegmenter] = field(default_factory=dict)
    device: str = "cpu"
    #: By name: the preferred devices that failed.
    device_errors: dict[str, DeviceError] = field(default_factory=dict)

    @property
    def fine_tuning(self) -> FineTuningMetadata | None:
        return self.by_task["health"].fine_tuning if self.by_task else None


def load_models(
    model_paths: Sequence[Path], device: str, study: Study, study_label: str
) -> LoadedModels:
    """Load `model_paths`, and the bundled models of the remaining tasks.

    Raises:
        ModelError: if a model is unreadable or needs a sensor that `study` lacks.
        DeviceError: if the requested `device` does not work.
    """
    models = select_models(model_paths)
    ensembles = {
        task: EnsemblePredictor(model, model.fit, study, study_label)
        for task, model in models.items()
        if model.fit
    }
    segmenter = NetworkSegmenter(models["health"], device)
    runner = segmenter.runner
    networks = {"health": runner.rgb_network}
    if "yield" not in ensembles:
        # The network is small, and the device check does not cover its operators on a GPU.
        networks["yield"] = models["yield"].load_network("yield", "cpu", inputs=YIELD_INPUT_NAMES)
    pinned_segmenters = {
        model.health_model.identity: NetworkSegmenter(model.health_model, runner.device)
        for model in models.values()
        if model.health_model
    }
    return LoadedModels(
        models,
        segmenter,
        networks,
        ensembles,
        pinned_segmenters,
        runner.device,
        runner.device_errors,
    )
