"""The health network: sensor encoders, gated cross-attention fusion and an FPN with two heads."""

from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...engine.core import HEALTH_NDVI_FLOOR, HEALTH_NDVI_SPAN, NETWORK_WAVELENGTHS_NM, Symptom
from ...engine.inference import AUXILIARY_SENSOR_STRIDE
from .blocks import ChannelAttention, build_conv_bn_relu, upsample
from .encoders import (
    DETAIL_CHANNELS,
    ENCODER_CHANNELS,
    WINDOW_SIZES,
    build_rgb_encoder,
    build_spectral_encoder,
    build_thermal_encoder,
)
from .scale_fusion import FUSION_STAGES, ScaleFusion


class HealthOutput(NamedTuple):
    """Logits of plant against background and of a plant's symptom, and the unclipped index."""

    plant: Tensor
    symptom: Tensor
    health_index: Tensor
    #: Each sensor's weight in each window, as the mean over the scales.
    gate: Tensor


class DecoderBlock(nn.Module):
    """Sums transposed-convolution and bilinear upsampling and the skip; weights the channels."""

    def __init__(self, fine_channels: int, coarse_channels: int, window: int) -> None:
        super().__init__()
        self.learned = nn.ConvTranspose2d(coarse_channels, fine_channels, 2, stride=2)
        self.smooth = nn.Conv2d(coarse_channels, fine_channels, 1)
        self.merge = nn.Conv2d(fine_channels, fine_channels, 3, padding=1)
        self.weights = ChannelAttention(fine_channels, window)

    def forward(self, coarse: Tensor, skip: Tensor) -> Tensor:
        merged = F.relu(self.merge(self.learned(coarse) + upsample(self.smooth(coarse), 2) + skip))
        return skip + merged * self.weights(merged)


class FusionNet(nn.Module):
    """Segments symptoms and regresses the health index from any set of sensors."""

    def __init__(self, stages: frozenset[str] = FUSION_STAGES) -> None:
        """Build the layers.

        Args:
            stages: the stages of fusion to use; a subset is only for ablation studies.
        """
        super().__init__()
        width = DETAIL_CHANNELS
        self.encoders = nn.ModuleDict(
            {
                "rgb": build_rgb_encoder(),
                "spectral": build_spectral_encoder(),
                "thermal": build_thermal_encoder(),
            }
        )
        self.fusions = nn.ModuleList(
            ScaleFusion(*scale, stages)
            for scale in zip(ENCODER_CHANNELS, WINDOW_SIZES, strict=True)
        )
        self.decoder = nn.ModuleList(
            DecoderBlock(*pair, window)
            for pair, window in zip(pairwise(ENCODER_CHANNELS), WINDOW_SIZES, strict=False)
        )
        self.context = nn.Conv2d(ENCODER_CHANNELS[0], width, 1)
        self.refine = nn.Sequential(nn.Conv2d(width, width, 3, padding=1), nn.ReLU(inplace=True))
        self.detail = nn.ModuleDict(
            {
                "rgb": nn.Sequential(nn.Conv2d(3, width, 3, padding=1), nn.BatchNorm2d(width)),
                "spectral": nn.Sequential(
                    build_conv_bn_relu(len(NETWORK_WAVELENGTHS_NM), width, 1),
                    nn.Conv2d(width, width, 1),
                ),
            }
        )
        self.mix = nn.Sequential(
            nn.ReLU(inplace=True), nn.Conv2d(width, width, 1), nn.ReLU(inplace=True)
        )
        # The plant logit, one logit for each symptom of a plant, and the index.
        self.heads = nn.Conv2d(width, len(Symptom) + 1, 1)

    def forward(self, images: dict[str, Tensor]) -> HealthOutput:
        """Run on `images` as `engine.inference` encodes them, the leading sensor first."""
        features, gate = self.extract_features(images)
        plant, symptom, index = self.heads(features).split([1, len(Symptom) - 1, 1], 1)
        index = index.float()

        # With NIR, the head predicts only a correction to the measured index.
        if "rgb" not in images:
            index = _compute_health_index(images["spectral"]) + 0.02 * index
        elif "spectral" in images:
            measured = _compute_health_index(images["spectral"])
            valid_mask = _compute_valid_mask("spectral", images["spectral"])
            pooled_index = F.avg_pool2d(index, AUXILIARY_SENSOR_STRIDE)
            index = index + upsample(
                valid_mask * (measured - pooled_index), AUXILIARY_SENSOR_STRIDE
            )
        return HealthOutput(plant[:, 0], symptom, index[:, 0], gate)

    def extract_features(self, images: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """Return the heads' per-pixel input features, and the gate's weights."""
        leading_sensor, *auxiliary_sensors = images
        # Logarithms are taken in full precision, also where the weights are in half.
        dtype = self.heads.weight.dtype
        inputs = {
            sensor: preprocess_image(sensor, image).to(dtype) for sensor, image in images.items()
        }
        coverage = {
            sensor: _compute_valid_mask(sensor, images[sensor]).to(dtype)
            for sensor in auxiliary_sensors
        }
        detail = self.detail[leading_sensor](inputs[leading_sensor])
        if leading_sensor == "spectral":
            inputs[leading_sensor] = F.avg_pool2d(inputs[leading_sensor], AUXILIARY_SENSOR_STRIDE)
        encoded = {sensor: self.encoders[sensor](image) for sensor, image in inputs.items()}
        stem = (
            encoded[leading_sensor].pop(0) if leading_sensor == "rgb" else F.avg_pool2d(detail, 2)
        )

        fused = [
            fusion({sensor: scales[scale] for sensor, scales in encoded.items()}, coverage)
            for scale, fusion in enumerate(self.fusions)
        ]
        *skips, features = (scale for scale, _ in fused)
        for step, skip in zip(reversed(self.decoder), reversed(skips), strict=True):
            features = step(features, skip)
        if auxiliary_sensors:
            # The stem and detail features bypass the gate, so scale them by its weight on the
            # leading sensor.
            bypass_weight = (len(images) * fused[0][1][:, :1]).clamp(max=1)
            # As a convolution, not a broadcast, it keeps ONNX Runtime in its fast layout.
            bypass_weight = F.conv2d(
                bypass_weight, bypass_weight.new_ones(DETAIL_CHANNELS, 1, 1, 1)
            )
            stem, detail = stem * upsample(bypass_weight, 2), detail * upsample(bypass_weight, 4)
        context = upsample(self.context(features), 2)
        context = context + self.refine(context + stem)
        gates = [
            F.avg_pool2d(gate, side) for (_, gate), side in zip(fused, WINDOW_SIZES, strict=True)
        ]
        return self.mix(detail + upsample(context, 2)), torch.stack(gates).mean(0)


def preprocess_image(sensor: str, image: Tensor) -> Tensor:
    """Convert a sensor's image to the input of its encoder."""
    if sensor == "thermal":
        return image
    return _compute_opponent_colors(image) if sensor == "rgb" else _compute_log_band_ratios(image)


def _compute_valid_mask(sensor: str, image: Tensor) -> Tensor:
    return image[:, 1:] if sensor == "thermal" else (image[:, -1:] > 0).float()


def _compute_opponent_colors(rgb: Tensor) -> Tensor:
    """Brightness and two colour contrasts, which exposure leaves nearly unchanged."""
    axes = rgb.new_tensor([[0.4, 0.4, 0.4], [-5, 5, 0], [1.5, 1.5, -3]])
    # A convolution would be padded to 16 channels in ONNX Runtime.
    mixed = axes @ torch.log(rgb + 0.08).flatten(2) + rgb.new_tensor([[1], [0], [-1]])
    return mixed.reshape_as(rgb)


def _compute_log_band_ratios(reflectance: Tensor) -> Tensor:
    """Log ratios of neighbouring bands, and the overall level."""
    count = len(NETWORK_WAVELENGTHS_NM)
    axes = 3 * (torch.eye(count) - torch.eye(count).roll(-1, 1)).to(reflectance)
    axes[0] = 1 / count
    return F.conv2d(torch.log(8 * reflectance + 0.03), axes[:, :, None, None])


def _compute_health_index(reflectance: Tensor) -> Tensor:
    red, nir = (reflectance.narrow(1, NETWORK_WAVELENGTHS_NM.index(nm), 1) for nm in (660, 850))
    ndvi = (nir - red) / (nir + red + 1e-6)
    return ((ndvi - HEALTH_NDVI_FLOOR) / HEALTH_NDVI_SPAN).clamp(0, 1)
