"""Layers that pool and attend within fixed windows.

Pooling over a whole tile would make a pixel's class depend on where its tile fell, and full
attention would cost the square of the tile's area.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_KEYS_PER_SIDE = 4


def build_conv_bn_relu(
    in_channels: int, out_channels: int, kernel_size: int = 3, stride: int = 1, groups: int = 1
) -> nn.Module:
    """Build a convolution followed by batch normalisation and ReLU."""
    return nn.Sequential(
        nn.Conv2d(
            in_channels,
            out_channels,
            kernel_size,
            stride,
            kernel_size // 2,
            groups=groups,
            bias=False,
        ),
        nn.BatchNorm2d(out_channels),
        nn.ReLU(inplace=True),
    )


def build_separable_conv(in_channels: int, out_channels: int, stride: int = 1) -> nn.Module:
    """Build a depthwise convolution followed by a pointwise one."""
    return nn.Sequential(
        build_conv_bn_relu(in_channels, in_channels, 3, stride, in_channels),
        build_conv_bn_relu(in_channels, out_channels, 1),
    )


def upsample(features: Tensor, factor: int) -> Tensor:
    """Upsample `features` bilinearly by `factor`."""
    return F.interpolate(features, scale_factor=factor, mode="bilinear")


def pool_keys(features: Tensor, window: int) -> Tensor:
    """Reduce each window to the few cells that serve as keys and values."""
    return F.avg_pool2d(features, window // _KEYS_PER_SIDE) if window > _KEYS_PER_SIDE else features


def compute_window_attention(
    query: Tensor, key: Tensor, value: Tensor, window: int, heads: int = 1
) -> Tensor:
    """Compute scaled dot-product attention from each cell to its window's pooled cells.

    Args:
        query: features with shape (batch, channels, height, width).
        key: features from `pool_keys`.
        value: features from `pool_keys`.
        window: the side of a window, in cells of `query`.
        heads: number of attention heads.
    """
    batch, channels, height, width = query.shape
    columns = width // window

    # With channels last, cutting windows moves whole lines, which ONNX Runtime does quickly.
    def split_windows(features: Tensor, side: int) -> Tensor:
        lines = features.permute(0, 2, 3, 1).reshape(-1, side, columns, side * channels)
        return lines.transpose(1, 2).reshape(-1, side * side, channels)

    # A head sees its own channels through a mask, so the large maps are not split by head.
    masks = torch.eye(heads).repeat_interleave(channels // heads, 1).to(query)[:, None]
    keys, values = (
        (split_windows(pooled, _KEYS_PER_SIDE)[:, None] * masks).flatten(1, 2)
        for pooled in (key, value)
    )
    scores = split_windows(query, window) @ (keys * (channels // heads) ** -0.5).transpose(1, 2)
    weights = scores.reshape(-1, _KEYS_PER_SIDE**2).softmax(-1).reshape_as(scores)
    lines = (weights @ values).reshape(-1, columns, window, window * channels).transpose(1, 2)
    return lines.reshape(batch, height, width, channels).permute(0, 3, 1, 2)


class WindowAttention(nn.Module):
    """Multi-head attention from one feature map to another."""

    def __init__(self, channels: int, window: int, heads: int) -> None:
        super().__init__()
        self.window, self.heads = window, heads
        self.query, self.key, self.value, self.output = (
            nn.Conv2d(channels, channels, 1) for _ in range(4)
        )

    def forward(self, query_features: Tensor, source: Tensor) -> Tensor:
        pooled = pool_keys(source, self.window)
        query, key, value = self.query(query_features), self.key(pooled), self.value(pooled)
        return self.output(compute_window_attention(query, key, value, self.window, self.heads))


class ChannelAttention(nn.Module):
    """A weight from 0 to 1 for each channel, blended between the windows' centres."""

    def __init__(self, channels: int, window: int) -> None:
        super().__init__()
        self.window = window
        self.score = nn.Conv2d(channels, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        return upsample(self.score(F.avg_pool2d(features, self.window)).sigmoid(), self.window)
