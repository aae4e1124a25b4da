"""The GPU code paths, with a fake GPU that computes on the CPU."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime as ort
import pytest
import rasterio

from plotsight.engine.core.errors import DeviceError
from plotsight.engine.inference import runtime
from plotsight.engine.inference.model_files import BUNDLED_MODELS_DIRECTORY, read_model
from plotsight.engine.inference.tile_inference import TileInferenceRunner
from plotsight.engine.pipeline.job import Job
from tests.errors import raises_code
from tests.sites import RunOutputs

HEALTH_MODEL = read_model(BUNDLED_MODELS_DIRECTORY / "health.zip")
TIMEOUT_SECONDS = 60


class FakeGpu:
    def __init__(self):
        self.batches, self.max_batch_size, self.transform_outputs = [], 99, lambda outputs: outputs
        self.is_ready = threading.Event()
        self.is_ready.set()

    def wrap_session(self, cpu_session):
        gpu = self

        class Session:
            get_inputs, disable_fallback = cpu_session.get_inputs, cpu_session.disable_fallback

            def get_providers(self):
                return ["CUDAExecutionProvider"]

            def run(self, names, inputs):
                assert gpu.is_ready.wait(TIMEOUT_SECONDS), "the fake GPU was never released"
                primary_input = next(iter(inputs.values()))
                if primary_input.ndim == 4 and len(primary_input) > gpu.max_batch_size:
                    raise RuntimeError("BFCArena: Failed to allocate memory for requested buffer")
                gpu.batches.append((len(primary_input), primary_input.dtype))
                return gpu.transform_outputs(cpu_session.run(names, inputs))

        return Session()


@pytest.fixture
def gpu(monkeypatch):
    gpu, create_cpu_session = FakeGpu(), ort.InferenceSession

    def create_session(graph, options, providers, **_):
        session = create_cpu_session(graph, options)
        return session if providers == [runtime.CPU_PROVIDER] else gpu.wrap_session(session)

    monkeypatch.setattr(ort, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(ort, "preload_dlls", lambda: None)
    monkeypatch.setattr(ort, "InferenceSession", create_session)
    monkeypatch.setattr(runtime, "_list_webgpu_adapters", list)
    return gpu


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"timed out after {TIMEOUT_SECONDS} s"
        time.sleep(0.01)


def run_concurrently(gpu, runner, tiles):
    gpu.batches.clear()
    gpu.is_ready.clear()
    with ThreadPoolExecutor(len(tiles)) as pool:
        futures = [pool.submit(runner.run, "rgb", {"rgb": tile}) for tile in tiles]
        try:
            wait_until(lambda: len(runner._pending_requests) == len(tiles))
        finally:
            gpu.is_ready.set()
    return [future.result() for future in futures]


def build_tiles(*heights):
    rng = np.random.default_rng(0)
    return [rng.random((3, height, 64), np.float32) for height in heights]


@pytest.mark.parametrize("max_batch_size", [99, 2])
def test_batches_shrink_to_fit_memory_and_each_tile_gets_its_own_output(gpu, max_batch_size):
    runner, images = TileInferenceRunner(HEALTH_MODEL, "cuda"), build_tiles(*[64, 128] * 6)
    gpu.max_batch_size = max_batch_size
    outputs = run_concurrently(gpu, runner, images)
    sizes, types = zip(*gpu.batches, strict=True)
    assert sum(sizes) == 12
    assert max(sizes) == 6 if max_batch_size == 99 else max(sizes) <= 2
    assert set(types) == {np.dtype(np.uint8)}
    for image, (_, index, _) in zip(images, outputs, strict=True):
        np.testing.assert_allclose(index, runner.run("rgb", {"rgb": image})[1], atol=2e-3)


def test_out_of_memory_for_a_single_tile_raises(gpu):
    runner = TileInferenceRunner(HEALTH_MODEL, "cuda")
    gpu.max_batch_size = 0
    with raises_code("gpu_out_of_memory", DeviceError):
        run_concurrently(gpu, runner, build_tiles(64, 64, 64))
    assert not runner._pending_requests


def test_a_gpu_run_gives_the_same_classes_as_a_cpu_run(gpu, trial_study, trial_out, tmp_path):
    Job.from_file(trial_study).run(tmp_path)
    assert RunOutputs.from_directory(tmp_path).run_record["device"] == "cuda"
    for path in trial_out.glob("health_class_*.tif"):
        with rasterio.open(path) as cpu_map, rasterio.open(tmp_path / path.name) as gpu_map:
            expected = cpu_map.read(1)
            assert (gpu_map.read(1) == expected)[expected != 255].mean() > 0.995


def raise_driver_error(_):
    raise RuntimeError("cudnn could not be loaded\nat some line")


@pytest.mark.parametrize(
    ("transform_outputs", "expected_code"),
    [
        (lambda outputs: [outputs[0], outputs[1] * np.nan, outputs[2]], "gpu_output_mismatch"),
        (lambda outputs: [outputs[0] * 0, *outputs[1:]], "gpu_output_mismatch"),
        (raise_driver_error, "gpu_inference_failed"),
    ],
)
def test_a_gpu_that_loads_but_fails_falls_back_to_the_cpu(
    gpu, site, transform_outputs, expected_code
):
    gpu.transform_outputs = transform_outputs
    run = site.run_pipeline({"multispectral": site.write_leaf_raster()}).run_record
    assert run["device"] == "cpu"
    assert {model["provider"] for model in run["models"].values()} == {runtime.CPU_PROVIDER}
    causes = {
        warning["parameters"]["device"]: warning["parameters"]["cause"]["code"]
        for warning in run["warning_details"]
        if warning["code"] == "device_skipped"
    }
    assert causes["cuda"] == expected_code
    with raises_code("device_unavailable", DeviceError, device="cuda") as raised:
        TileInferenceRunner(HEALTH_MODEL, "cuda")
    assert raised.value.message.parameters["cause"].code == expected_code


def test_a_listed_provider_that_does_not_load_is_not_reported_as_used(gpu):
    """As with the GPU wheel and no CUDA: the provider is listed, and the session is on the CPU."""
    gpu.wrap_session = lambda cpu_session: cpu_session
    runner = TileInferenceRunner(HEALTH_MODEL, "auto")
    assert runner.rgb_network.provider == runtime.CPU_PROVIDER
    assert runner.device_errors["cuda"].code == "gpu_libraries_not_loaded"


def test_no_warning_about_devices_that_were_never_installed(site):
    run = site.run_pipeline({"multispectral": site.write_leaf_raster()}).run_record
    assert "device_skipped" not in [warning["code"] for warning in run["warning_details"]]
