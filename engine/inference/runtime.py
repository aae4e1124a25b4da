"""Creates ONNX Runtime sessions, and falls back to the next device if one does not work."""

import re
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from importlib.util import find_spec

import numpy as np
import onnxruntime as ort

from ..core import DeviceError, DeviceMemoryError, Message

# The Windows build ignores ORT_DISABLE_TELEMETRY.
ort.disable_telemetry_events()

CPU_PROVIDER = "CPUExecutionProvider"
_PROVIDERS = {
    "cuda": "CUDAExecutionProvider",
    "webgpu": "WebGpuExecutionProvider",
    "cpu": CPU_PROVIDER,
}
_OUT_OF_MEMORY_PATTERN = re.compile(
    r"failed to allocate|out ?of ?memory|alloc_failed|bad_alloc", re.I
)


def _build_not_installed_error(package: str) -> DeviceError:
    return DeviceError("device_package_missing", "{package} is not installed", package=package)


def select_device[Result](
    device: str, load: Callable[[str], Result]
) -> tuple[Result, dict[str, DeviceError]]:
    """Call `load` with `device`, or for "auto" with each device in order until one works.

    Return its result, and the error of each device that failed before.
    """
    if device not in (names := ("auto", *_PROVIDERS)):
        raise DeviceError(
            "unknown_device",
            "{device} is not a device. Give one of {devices}.",
            device=device,
            devices=", ".join(names),
        )
    device_errors: dict[str, DeviceError] = {}
    for candidate in _PROVIDERS if device == "auto" else (device,):
        try:
            return load(candidate), device_errors
        except DeviceError as error:
            device_errors[candidate] = error
    cause = device_errors[device]
    raise DeviceError(
        "device_unavailable",
        "The device {device} does not work: {cause}. Fix that, or run with --device auto.",
        device=device,
        cause=cause,
    ) from cause


def format_fallback_warnings(device_errors: dict[str, DeviceError]) -> list[Message]:
    """Return a warning for each device that failed although it is installed."""
    return [
        Message(
            "device_skipped",
            "The device {device} is installed but not used: {cause}. Run plotsight doctor for "
            "details.",
            device=device,
            cause=error,
        )
        for device, error in device_errors.items()
        if error.code != "device_package_missing"
    ]


class OnnxNetwork:
    """A session for one ONNX graph.

    `provider` is read from the session, because ONNX Runtime also lists providers that cannot load.
    """

    def __init__(self, graph: bytes, device: str, thread_count: int = 0) -> None:
        self._session, self.device = _create_session(graph, device, thread_count), device
        self.provider = self._session.get_providers()[0]
        self._inputs = self._session.get_inputs()
        self.input_names = [item.name for item in self._inputs]
        self.uint8_input_names = {
            item.name for item in self._inputs if item.type == "tensor(uint8)"
        }

    @property
    def input_channels(self) -> dict[str, int]:
        return {item.name: item.shape[1] for item in self._inputs}

    def __call__(self, inputs: dict[str, np.ndarray]) -> list[np.ndarray]:
        try:
            return self._session.run(None, inputs)
        except Exception as error:  # ONNX Runtime's errors share no base class
            if self.device == "cpu":
                raise
            if _OUT_OF_MEMORY_PATTERN.search(str(error)):
                raise DeviceMemoryError(
                    "gpu_out_of_memory",
                    "The GPU is out of memory. Close other programs that use it, or run with "
                    "--device cpu.",
                ) from error
            raise DeviceError(
                "gpu_inference_failed",
                "Inference on the GPU failed: {detail}. Run with --device cpu.",
                detail=_get_first_line(error),
            ) from error


def _get_first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _create_session(graph: bytes, device: str, thread_count: int) -> ort.InferenceSession:
    options = ort.SessionOptions()
    options.intra_op_num_threads = thread_count
    options.log_severity_level = 4
    # Tiles have many shapes, and the memory pattern of each would never be freed.
    options.enable_mem_pattern = False
    ort.set_default_logger_severity(4)
    providers: list[object] | None = None
    if device == "webgpu":
        if not _list_webgpu_adapters():
            raise DeviceError("webgpu_adapter_missing", "WebGPU found no GPU")
        options.add_provider_for_devices(_list_webgpu_adapters()[:1], {})
    else:
        providers = [_PROVIDERS[device]]
    if device == "cuda":
        if _PROVIDERS[device] not in ort.get_available_providers():
            raise _build_not_installed_error("onnxruntime-gpu")
        # Tiles have many shapes; benchmarking every algorithm for each would outlast the run.
        provider_options = {
            "cudnn_conv_algo_search": "HEURISTIC",
            "arena_extend_strategy": "kSameAsRequested",
        }
        providers = [(_PROVIDERS[device], provider_options)]
        with redirect_stdout(None):  # it prints each missing library
            ort.preload_dlls()
    try:
        session = ort.InferenceSession(graph, options, providers, enable_fallback=0)
    except Exception as error:  # ONNX Runtime's errors share no base class
        if device == "cpu":
            raise
        raise DeviceError(
            "gpu_session_failed",
            "ONNX Runtime could not create a session ({detail})",
            detail=_get_first_line(error),
        ) from error
    if session.get_providers()[0] != _PROVIDERS[device]:
        raise DeviceError(
            "gpu_libraries_not_loaded", "ONNX Runtime could not load the GPU's driver or libraries"
        )
    session.disable_fallback()
    return session


@cache
def _list_webgpu_adapters() -> list[ort.OrtEpDevice]:
    if find_spec("onnxruntime_ep_webgpu") is None:
        raise _build_not_installed_error("onnxruntime-ep-webgpu")
    import onnxruntime_ep_webgpu as plugin

    ort.register_execution_provider_library("webgpu", plugin.get_library_path())
    return [
        ep_device for ep_device in ort.get_ep_devices() if ep_device.ep_name == plugin.get_ep_name()
    ]
