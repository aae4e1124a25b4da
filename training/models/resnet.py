"""Residual blocks, and the early stages of ResNet18 as an encoder of plot chips."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_IMAGENET_MEAN, _IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def build_zero_init_linear(in_features: int) -> nn.Linear:
    """Build a linear layer with one output, initialised to zero for use as a residual."""
    layer = nn.Linear(in_features, 1)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class BasicBlock(nn.Module):
    """Two convolutions and a shortcut, with the names that timm's weights have."""

    def __init__(self, in_channels: int, out_channels: int, stride: int = 1) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(in_channels, out_channels, 3, stride, 1, bias=False)
        self.bn1 = nn.BatchNorm2d(out_channels)
        self.conv2 = nn.Conv2d(out_channels, out_channels, 3, 1, 1, bias=False)
        self.bn2 = nn.BatchNorm2d(out_channels)
        self.downsample = nn.Sequential()
        if (in_channels, stride) != (out_channels, 1):
            self.downsample.append(nn.Conv2d(in_channels, out_channels, 1, stride, bias=False))
            self.downsample.append(nn.BatchNorm2d(out_channels))

    def forward(self, images: Tensor) -> Tensor:
        residual = self.bn2(self.conv2(self.bn1(self.conv1(images)).relu()))
        return (self.downsample(images) + residual).relu()


class ChipEncoder(nn.Module):
    """ResNet18's first two stages, which suit small plot chips better than its last."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False)
        self.bn1 = nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(BasicBlock(64, 64), BasicBlock(64, 64))
        self.layer2 = nn.Sequential(BasicBlock(64, 128, 2), BasicBlock(128, 128))
        self.mean = nn.Buffer(torch.tensor(_IMAGENET_MEAN)[:, None, None], persistent=False)
        self.spread = nn.Buffer(torch.tensor(_IMAGENET_STD)[:, None, None], persistent=False)

    def forward(self, pictures: Tensor) -> Tensor:
        """Map RGB images of any size, in [0, 1], to the spatial mean of both stages' features."""
        pictures = F.interpolate(pictures, (96, 48), mode="bilinear")
        stem = self.bn1(self.conv1((pictures - self.mean) / self.spread)).relu()
        layer1_features = self.layer1(F.max_pool2d(stem, 3, 2, 1))
        return torch.cat(
            [layer1_features.mean((2, 3)), self.layer2(layer1_features).mean((2, 3))], 1
        )
