"""Fuses the sensors' features at one scale."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .blocks import WindowAttention, compute_window_attention, pool_keys, upsample
from .encoders import WINDOW_SIZES

FUSION_STAGES = frozenset({"self-attention", "cross-attention", "gate"})
_SENSORS = ("rgb", "spectral", "thermal")


class ScaleFusion(nn.Module):
    """Self-attention within a sensor, cross-attention from the leading one, and a softmax gate."""

    def __init__(self, channels: int, window: int, stages: frozenset[str]) -> None:
        super().__init__()
        self.window, self.stages = window, stages
        self.self_gain = nn.ParameterDict({s: torch.full((channels, 1, 1), 0.1) for s in _SENSORS})
        self.cross = nn.ModuleDict({s: WindowAttention(channels, window, 2) for s in _SENSORS[1:]})
        self.gate = nn.ModuleDict(
            {
                sensor: nn.Sequential(nn.Conv2d(channels, 16, 1), nn.ReLU(), nn.Conv2d(16, 1, 1))
                for sensor in _SENSORS
            }
        )

    def forward(
        self, features: dict[str, Tensor], coverage: dict[str, Tensor]
    ) -> tuple[Tensor, Tensor]:
        """Return the fused features, and each sensor's weight at each cell."""
        enhanced = dict(features)
        for sensor, sensor_features in features.items() if "self-attention" in self.stages else ():
            pooled = pool_keys(sensor_features, self.window)
            attended = compute_window_attention(sensor_features, pooled, pooled, self.window)
            enhanced[sensor] = sensor_features + self.self_gain[sensor] * attended
        leading_sensor, *auxiliary_sensors = enhanced
        if not auxiliary_sensors:
            return enhanced[leading_sensor], torch.ones_like(enhanced[leading_sensor][:, :1])
        scores = {
            sensor: self._compute_gate_logits(sensor, sensor_features)
            for sensor, sensor_features in enhanced.items()
        }
        for sensor in auxiliary_sensors:
            if "cross-attention" in self.stages:
                attended = self.cross[sensor](enhanced[leading_sensor], enhanced[sensor])
                enhanced[sensor] = enhanced[sensor] + attended
            valid_fraction = F.avg_pool2d(coverage[sensor], WINDOW_SIZES[0] // self.window)
            scores[sensor] = scores[sensor] - 10 * (1 - valid_fraction)
        weights = torch.cat(list(scores.values()), 1).softmax(1)
        leading_weight, *auxiliary_weights = weights.split(1, 1)
        fused = leading_weight * enhanced[leading_sensor]
        for weight, sensor in zip(auxiliary_weights, auxiliary_sensors, strict=True):
            fused = fused + weight * enhanced[sensor]
        return fused, weights

    def _compute_gate_logits(self, sensor: str, sensor_features: Tensor) -> Tensor:
        """Use only the sensor's own features, so that a faulty leading sensor has no effect."""
        if "gate" not in self.stages:
            return torch.zeros_like(sensor_features[:, :1])
        return upsample(self.gate[sensor](F.avg_pool2d(sensor_features, self.window)), self.window)
