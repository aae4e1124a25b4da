"""One encoder for each sensor; all end with features at strides 4, 8 and 16."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from ...engine.core import NETWORK_WAVELENGTHS_NM
from ...engine.inference import ATTENTION_WINDOW_SIZE
from .blocks import ChannelAttention, WindowAttention, build_conv_bn_relu, build_separable_conv

ENCODER_CHANNELS = (32, 48, 64)
#: At strides 1 and 2, where every channel costs most.
DETAIL_CHANNELS = 16
#: A window's side in cells at each scale.
WINDOW_SIZES = (ATTENTION_WINDOW_SIZE // 4, ATTENTION_WINDOW_SIZE // 8, ATTENTION_WINDOW_SIZE // 16)


class Encoder(nn.Module):
    """Stages that each give one scale."""

    def __init__(self, *stages: nn.Module) -> None:
        super().__init__()
        self.stages = nn.ModuleList(stages)

    def forward(self, features: Tensor) -> list[Tensor]:
        scales = []
        for stage in self.stages:
            features = stage(features)
            scales.append(features)
        return scales


class SplitAttention(nn.Module):
    """A ResNeSt block of radix 2: two branches, mixed channel by channel."""

    def __init__(self, channels: int, window: int) -> None:
        super().__init__()
        self.first, self.second = (
            build_conv_bn_relu(channels, channels),
            build_separable_conv(channels, channels),
        )
        self.weights = ChannelAttention(channels, window)

    def forward(self, features: Tensor) -> Tensor:
        first, second = self.first(features), self.second(features)
        return features + second + self.weights(first + second) * (first - second)


class SpectralConvolution(nn.Module):
    """A 3×3×3 convolution over space and wavelength, then a mix of all bands."""

    def __init__(self, outputs: int, filters: int = 4) -> None:
        super().__init__()
        self.volume = nn.Sequential(
            nn.Conv3d(1, filters, 3, padding=1, bias=False), nn.BatchNorm3d(filters), nn.ReLU()
        )
        self.mix = build_conv_bn_relu((filters + 1) * len(NETWORK_WAVELENGTHS_NM), 2 * outputs, 1)
        self.reduce = build_conv_bn_relu(2 * outputs, outputs, 1)

    def forward(self, bands: Tensor) -> Tensor:
        filtered = self.volume(bands.unsqueeze(1)).flatten(1, 2)
        return self.reduce(self.mix(torch.cat([bands, filtered], 1)))


class MobileViTBlock(nn.Module):
    """A depthwise convolution for local features and four heads for the window."""

    def __init__(self, channels: int, window: int) -> None:
        super().__init__()
        self.local = build_separable_conv(channels, channels)
        self.attention = WindowAttention(channels, window, heads=4)
        self.merge = build_conv_bn_relu(2 * channels, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        local = self.local(features)
        return self.merge(torch.cat([features, local + self.attention(local, local)], 1))


def build_rgb_encoder() -> Encoder:
    """Takes full-resolution colour, and gives its stem at stride 2 as well."""
    return Encoder(
        build_conv_bn_relu(3, DETAIL_CHANNELS, stride=2),
        *(
            nn.Sequential(build_conv_bn_relu(*pair, stride=2), SplitAttention(pair[1], window))
            for pair, window in zip(
                pairwise((DETAIL_CHANNELS, *ENCODER_CHANNELS)), WINDOW_SIZES, strict=True
            )
        ),
    )


def build_spectral_encoder() -> Encoder:
    """Takes log reflectance at stride 4."""
    coarser = [build_separable_conv(*pair, stride=2) for pair in pairwise(ENCODER_CHANNELS)]
    return Encoder(SpectralConvolution(ENCODER_CHANNELS[0]), *coarser)


def build_thermal_encoder() -> Encoder:
    """Takes temperature and its mask at stride 4."""
    fine, middle, coarse = ENCODER_CHANNELS
    return Encoder(
        build_conv_bn_relu(2, fine),
        build_separable_conv(fine, middle, stride=2),
        nn.Sequential(
            build_separable_conv(middle, coarse, stride=2), MobileViTBlock(coarse, WINDOW_SIZES[2])
        ),
    )
