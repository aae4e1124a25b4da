"""Model files: one ZIP of ``card.json``, ONNX graphs and weights. Opening one runs no code."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import UnionType
from typing import Any

from .. import RESOURCES_DIRECTORY
from ..core import DeviceError, ModelError
from ..io import stage_file
from .fine_tuning_metadata import FineTuningMetadata
from .fit_schema import FitMetadata
from .health_inputs import HALF_PRECISION_SUFFIX
from .out_of_fold_predictions import HeldOutPredictions
from .runtime import OnnxNetwork

MODEL_FORMAT_VERSION = 3
#: Increment it whenever the same imagery would give a model different input values.
FEATURE_VERSION = 1
MODEL_TASKS = ("health", "lodging", "yield")
#: In a lodging or yield model, the `FitMetadata`.
FIT_FILE = "fit.json"
#: In a health model that was fine-tuned on plot scores, the `HeldOutPredictions`.
HELD_OUT_FILE = "held_out.json"
WEIGHTS_FILE = "weights.safetensors"
#: In a fine-tuned health model, the graph that scores the user's classes.
CLASSES_GRAPH = "classes"
#: In a lodging or yield model, a nested model file with the health graphs that it was fitted on.
HEALTH_FILE = "health.zip"
BUNDLED_MODELS_DIRECTORY = RESOURCES_DIRECTORY / "models"
#: Replaces `HEALTH_FILE` for the files of release 0.2.0, which have none.
LEGACY_HEALTH_MODEL_PATH = BUNDLED_MODELS_DIRECTORY / "health-0.2.0.zip"
_MAX_UNPACKED_BYTES = 2**30
_MODEL_CARD_FIELD_TYPES: dict[str, type | UnionType] = {
    "coarsest_pixel_m": int | float,
    "target": dict,
    "validation": dict,
}


@dataclass(frozen=True)
class Model:
    """The contents of a model file."""

    path: Path
    model_card: dict[str, Any]
    graphs: dict[str, bytes]
    fine_tuning: FineTuningMetadata | None = None
    fit: FitMetadata | None = None
    #: The digest of the torch weights, if the file contains them or its model card states it.
    weights_digest: bytes = b""
    #: The health model that computes this model's input traits, in place of the run's.
    health_model: Model | None = None
    held_out: HeldOutPredictions | None = None

    @cached_property
    def identity(self) -> str:
        """The digest that other models pin. A new ONNX export of the same weights keeps it."""
        return (
            self._compute_digest(self.weights_digest) if self.weights_digest else self.fingerprint
        )

    @cached_property
    def fingerprint(self) -> str:
        """A digest for cache keys, which changes with any graph, the user's classes or the fit."""
        return self._compute_digest(b"".join(self.graphs[name] for name in sorted(self.graphs)))

    @property
    def health_model_identity(self) -> str | None:
        return self.health_model.identity if self.health_model else None

    def _compute_digest(self, network_bytes: bytes) -> str:
        digest = hashlib.sha256(network_bytes)
        digest.update(self.fine_tuning.model_dump_json().encode() if self.fine_tuning else b"")
        digest.update(self.fit.serialize_identity() if self.fit else b"")
        return digest.hexdigest()[:16]

    def load_network(
        self, graph: str, device: str, thread_count: int = 0, inputs: Collection[str] = ()
    ) -> OnnxNetwork:
        """Create a session for `graph`. If `inputs` is given, its input names must equal them."""
        try:
            network = OnnxNetwork(self.graphs[graph], device, thread_count)
            if inputs and set(network.input_names) != set(inputs):
                raise KeyError(graph)
            return network
        except DeviceError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise ModelError(
                "model_graph_invalid",
                "{path}: its ONNX graph {graph} is missing, damaged or incompatible. Copy or "
                "train the model again.",
                path=self.path,
                graph=graph,
            ) from error


def _pack_model(model_card: Mapping[str, Any], files: Mapping[str, bytes]) -> bytes:
    versions = {"format_version": MODEL_FORMAT_VERSION, "feature_version": FEATURE_VERSION}
    members = {"card.json": json.dumps(versions | dict(model_card), indent=2).encode(), **files}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def pack_inference_model(model: Model) -> bytes:
    """Serialize `model` with its identity, but with only its full-precision graphs."""
    files = {
        f"{name}.onnx": graph
        for name, graph in model.graphs.items()
        if not name.endswith(HALF_PRECISION_SUFFIX)
    }
    return _pack_model(model.model_card | {"weights_sha256": model.weights_digest.hex()}, files)


def write_model(path: Path, model_card: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
    """Write a model file atomically. The same contents give the same bytes."""
    with stage_file(path) as staged_path:
        staged_path.write_bytes(_pack_model(model_card, files))


def read_model(
    path: Path, tasks: Sequence[str] = MODEL_TASKS, content: bytes | None = None
) -> Model:
    """Read and validate a model file.

    Args:
        path: The file to read, which errors name.
        tasks: The tasks to accept.
        content: The bytes of a model file that is nested in `path`, to read instead.
    """
    try:
        with zipfile.ZipFile(path if content is None else io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise ModelError(
                    "model_too_large",
                    "{path}: unpacks to more than 1 GiB, the limit. Use a smaller model.",
                    path=path,
                )
            model_card = dict(json.loads(archive.read("card.json")))
            names = [name for name in archive.namelist() if name.endswith(".onnx")]
            graphs = {name.removesuffix(".onnx"): archive.read(name) for name in names}
            held_out = None
            if HELD_OUT_FILE in archive.namelist():
                held_out = HeldOutPredictions.model_validate_json(archive.read(HELD_OUT_FILE))
            fit_json = archive.read(FIT_FILE) if FIT_FILE in archive.namelist() else None
            weights_digest = bytes.fromhex(model_card.get("weights_sha256", ""))
            if WEIGHTS_FILE in archive.namelist():
                weights_digest = hashlib.sha256(archive.read(WEIGHTS_FILE)).digest()
            has_health = content is None and HEALTH_FILE in archive.namelist()
            health_content = archive.read(HEALTH_FILE) if has_health else None
    except (
        OSError,
        EOFError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise ModelError(
            "model_unreadable",
            "{path}: is missing, damaged or not a PlotSight model. Give a model's ZIP file.",
            path=path,
        ) from error
    for key, supported in (
        ("format_version", range(1, MODEL_FORMAT_VERSION + 1)),
        ("feature_version", [FEATURE_VERSION]),
    ):
        if model_card.get(key) not in supported:
            raise ModelError(
                "model_version_unsupported",
                "{path}: has {key} {version}, and this PlotSight needs {expected_version}. Update "
                "PlotSight, or train the model again.",
                path=path,
                key=key,
                version=model_card.get(key),
                expected_version=supported[-1],
            )
    if model_card.get("task") not in tasks:
        raise ModelError(
            "model_task_unsupported",
            "{path}: its task is {task}. Give a health, lodging or yield model.",
            path=path,
            task=model_card.get("task"),
        )
    for key, expected_type in _MODEL_CARD_FIELD_TYPES.items():
        if key in model_card and not isinstance(model_card[key], expected_type):
            raise ModelError(
                "model_card_field_invalid",
                "{path}: the field {key} of its model card is invalid. Copy or train the model "
                "again.",
                path=path,
                key=key,
            )
    try:
        fine_tuning = (
            FineTuningMetadata.model_validate(model_card["calibration"])
            if "calibration" in model_card
            else None
        )
    except ValueError as error:
        raise ModelError(
            "model_classes_invalid",
            "{path}: the classes in its model card are invalid. Train the model again.",
            path=path,
        ) from error
    try:
        is_fitted = (
            fit_json is not None or model_card["task"] == "lodging" or "target" in model_card
        )
        fit = FitMetadata.model_validate_json(fit_json or "") if is_fitted else None
    except ValueError as error:
        raise ModelError(
            "model_fit_file_invalid",
            "{path}: its fit.json is missing or invalid. Copy or train the model again.",
            path=path,
        ) from error
    health_model = read_model(path, ["health"], health_content) if health_content else None
    return Model(path, model_card, graphs, fine_tuning, fit, weights_digest, health_model, held_out)


def select_models(paths: Sequence[Path]) -> dict[str, Model]:
    """Return each task's model from `paths`, else the bundled one. None is bundled for lodging."""
    models: dict[str, Model] = {}
    for model in map(read_model, paths):
        if (other := models.setdefault(model.model_card["task"], model)) is not model:
            raise ModelError(
                "duplicate_model_task",
                "{path}: {other_path} is a model for the same task. Give only one of them.",
                path=model.path,
                other_path=other.path,
            )
    for task in ("health", "yield"):
        models[task] = models.get(task) or read_model(BUNDLED_MODELS_DIRECTORY / f"{task}.zip")
    models = {
        task: _resolve_health_model(model, models["health"]) for task, model in models.items()
    }
    for model in models.values():
        for task, dependency in (
            ("health", model.health_model or models["health"]),
            ("lodging", models.get("lodging")),
        ):
            identity = model.model_card.get(f"{task}_model")
            if identity and not dependency:
                raise ModelError(
                    "pinned_model_missing",
                    "{path}: was fitted on the output of {task} model {identity}. Give that "
                    "{task} model too, or fit this model again.",
                    path=model.path,
                    task=task,
                    identity=identity,
                )
            if identity and dependency and identity != dependency.identity:
                raise ModelError(
                    "pinned_model_mismatch",
                    "{path}: was fitted on the output of {task} model {identity}, not of "
                    "{other_path}. Give that {task} model, or fit this model again.",
                    path=model.path,
                    task=task,
                    identity=identity,
                    other_path=models[task].path,
                )
    return models


def _resolve_health_model(model: Model, run_health_model: Model) -> Model:
    """Set `health_model` only if the model card pins another one than `run_health_model`."""
    if model.model_card.get("health_model") in (None, run_health_model.identity):
        return replace(model, health_model=None)
    return replace(model, health_model=model.health_model or read_model(LEGACY_HEALTH_MODEL_PATH))
