"""Runs a health model's graphs on tiles from several threads, in batches on a GPU."""

import threading
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

import numba
import numpy as np

from ..core import DeviceError, DeviceMemoryError
from .health_inputs import ATTENTION_WINDOW_SIZE, AUXILIARY_SENSOR_STRIDE, HALF_PRECISION_SUFFIX
from .model_files import Model
from .runtime import OnnxNetwork, select_device

TileInputs = dict[str, np.ndarray]
_MAX_BATCH_SIZE = 16
#: The fraction of a test image's outputs that must match the CPU's. Near-ties can differ.
_MIN_CPU_AGREEMENT = 0.97


class TileInferenceRunner:
    def __init__(self, model: Model, device: str) -> None:
        """Load one graph now, so that a faulty device fails before any imagery is read."""
        self._model = model
        self.rgb_network, self.device_errors = select_device(
            device, partial(self._load_network, "rgb", ["rgb"])
        )
        self.device = self.rgb_network.device
        self._networks = {"rgb": self.rgb_network}
        self._lock = threading.Lock()
        self._gpu_executor = ThreadPoolExecutor(1)
        self._pending_requests: dict[Future[list[np.ndarray]], tuple[OnnxNetwork, TileInputs]] = {}
        self._batch_limit = _MAX_BATCH_SIZE

    def run(self, graph: str, inputs: TileInputs) -> list[np.ndarray]:
        """Return the outputs of `graph` for one tile. It is thread-safe."""
        with self._lock:
            if graph not in self._networks:
                self._networks[graph] = self._load_network(graph, inputs, self.device)
        network = self._networks[graph]
        inputs = _cast_inputs(network, inputs)
        if self.device == "cpu":
            return [output[0] for output in network({k: v[None] for k, v in inputs.items()})]
        outputs: Future[list[np.ndarray]] = Future()
        self._pending_requests[outputs] = network, inputs
        self._gpu_executor.submit(self._process_request, outputs)
        return outputs.result()

    def _process_request(self, request: Future[list[np.ndarray]]) -> None:
        """Run `request` in a batch with pending requests of the same graph and shape.

        After an out-of-memory error, retry with half the batch size.
        """
        while not request.done():
            batch_key = _get_batch_key(*self._pending_requests[request])
            compatible = [
                future
                for future, entry in self._pending_requests.copy().items()
                if _get_batch_key(*entry) == batch_key
            ]
            batch = [request, *(future for future in compatible if future is not request)][
                : self._batch_limit
            ]
            tiles = [self._pending_requests[future][1] for future in batch]
            try:
                outputs = batch_key[0](
                    {name: np.stack([t[name] for t in tiles]) for name in tiles[0]}
                )
            except Exception as error:  # any error must reach the waiting thread
                if isinstance(error, DeviceMemoryError) and len(batch) > 1:
                    self._batch_limit = len(batch) // 2
                else:
                    del self._pending_requests[request]
                    request.set_exception(error)
                continue
            for batch_index, future in enumerate(batch):
                del self._pending_requests[future]
                future.set_result([output[batch_index] for output in outputs])

    def _load_network(self, graph: str, input_names: Collection[str], device: str) -> OnnxNetwork:
        use_half_precision = (
            device == "cuda" and graph + HALF_PRECISION_SUFFIX in self._model.graphs
        )
        network = self._model.load_network(
            graph + HALF_PRECISION_SUFFIX * use_half_precision, device, 1, input_names
        )
        if device != "cpu":
            _verify_against_cpu(network, self._model.load_network(graph, "cpu", 1, input_names))
        return network


def _get_batch_key(network: OnnxNetwork, tile: TileInputs) -> tuple[OnnxNetwork, tuple[int, ...]]:
    return network, next(iter(tile.values())).shape


def _cast_inputs(network: OnnxNetwork, inputs: TileInputs) -> TileInputs:
    """Quantize the inputs that the graph takes as uint8, as half-precision graphs do for RGB."""
    return {
        name: _quantize(np.ravel(image)).reshape(image.shape)
        if name in network.uint8_input_names
        else image
        for name, image in inputs.items()
    }


@numba.njit(cache=True, nogil=True)
def _quantize(values: np.ndarray) -> np.ndarray:
    levels = np.empty(len(values), np.uint8)
    for i in range(len(values)):
        levels[i] = np.int32(min(values[i], np.float32(1)) * np.float32(255) + np.float32(0.5))
    return levels


def _verify_against_cpu(network: OnnxNetwork, cpu_network: OnnxNetwork) -> None:
    """Compare outputs on a test image, since a driver can load and then give wrong values."""
    rng = np.random.default_rng(0)
    inputs: TileInputs = {}
    for name, channels in cpu_network.input_channels.items():
        block_size = ATTENTION_WINDOW_SIZE // 4 // (AUXILIARY_SENSOR_STRIDE if inputs else 1)
        levels = rng.integers(10, 160, (2, channels, 8, 8)).astype(np.float32) / 255
        inputs[name] = levels.repeat(block_size, 2).repeat(block_size, 3)
    for actual, expected in zip(
        network(_cast_inputs(network, inputs)), cpu_network(inputs), strict=True
    ):
        if np.isclose(actual, expected, 0.03, 0.03).mean() < _MIN_CPU_AGREEMENT:
            raise DeviceError(
                "gpu_output_mismatch",
                "on a test image, the output of {device} differs from that of the CPU. Update the "
                "graphics driver, or run with --device cpu",
                device=network.device,
            )
