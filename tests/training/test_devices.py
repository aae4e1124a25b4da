import pytest
import torch

from plotsight.__main__ import main
from plotsight.engine.core.errors import DeviceError
from plotsight.training.devices import get_training_device, select_training_device
from tests.errors import raises_code

NO_KERNEL = "CUDA error: no kernel image is available for execution on the device"


@pytest.fixture
def unsupported_gpu(monkeypatch):
    """A GPU that torch lists and has no kernels for. Returns the devices that were tried."""
    attempts = []

    def fail(*_, device, **__):
        attempts.append(device)
        raise RuntimeError(f"{NO_KERNEL}\nCompile with TORCH_USE_CUDA_DSA")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", fail)
    return attempts


def test_auto_falls_back_to_the_cpu_with_the_reason(unsupported_gpu):
    warnings = []
    select_training_device("auto", warnings.append)
    assert get_training_device().type == "cpu"
    assert unsupported_gpu == ["cuda"]
    assert [(warning.code, warning.parameters) for warning in warnings] == [
        ("training_cpu_fallback", {"reason": NO_KERNEL})
    ]


@pytest.mark.parametrize("requested", ["cpu", "webgpu"])
def test_non_cuda_devices_skip_the_cuda_check(unsupported_gpu, requested):
    select_training_device(requested, pytest.fail)
    assert get_training_device().type == "cpu"
    assert unsupported_gpu == []


def test_a_requested_gpu_that_fails_is_an_error(unsupported_gpu):
    with raises_code("training_cuda_failed", DeviceError, reason=NO_KERNEL):
        select_training_device("cuda", pytest.fail)


def test_the_command_checks_the_device_before_it_writes(unsupported_gpu, tmp_path, capsys):
    assert main(["train", "bundled", "--device", "cuda", "--out", str(tmp_path / "models")]) == 1
    assert NO_KERNEL in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
