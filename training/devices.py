"""The torch device that training runs on."""

from collections.abc import Callable
from contextvars import ContextVar

import torch

from ..engine.core import DeviceError, Message

_DEVICE = ContextVar("training_device", default="cpu")


def get_training_device() -> torch.device:
    """Return the device of the last `select_training_device`, by default the CPU."""
    return torch.device(_DEVICE.get())


def select_training_device(requested: str, warn: Callable[[Message], None]) -> None:
    """Use CUDA if `requested` allows it and a trial step succeeds, else the CPU.

    Args:
        requested: ``auto``, ``cpu``, ``cuda``, or ``webgpu``, which torch does not support.
        warn: receives the reason if ``auto`` skips a GPU that torch lists.

    Raises:
        DeviceError: if `requested` is ``cuda`` and the trial step fails.
    """
    _DEVICE.set("cpu")
    if requested != "cuda" and not (requested == "auto" and torch.cuda.is_available()):
        return
    try:
        _run_cuda_smoke_test()
    # A build without CUDA raises AssertionError; a missing kernel or driver, RuntimeError.
    except (AssertionError, RuntimeError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        if requested == "cuda":
            raise DeviceError(
                "training_cuda_failed",
                "torch cannot train on the device cuda: {reason}. Run with --device auto.",
                reason=reason,
            ) from error
        warn(
            Message(
                "training_cpu_fallback",
                "Training runs on the CPU, because torch cannot use the GPU: {reason}.",
                reason=reason,
            )
        )
    else:
        _DEVICE.set("cuda")


def _run_cuda_smoke_test() -> None:
    """`torch.cuda.is_available` is true also for GPUs that this build has no kernels for."""
    kernel = torch.ones(4, 4, 3, 3, device="cuda", requires_grad=True)
    loss = torch.conv2d(torch.ones(1, 4, 8, 8, device="cuda"), kernel).sum()
    loss.backward()
    torch.cuda.synchronize()
