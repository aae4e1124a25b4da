"""ResNet-EF and ResNet-MF: yield from each plot's spectral, texture and lodging maps."""

import torch
from torch import Tensor, nn

from .resnet import BasicBlock, build_zero_init_linear

_HIDDEN_CHANNELS = 12


class _FusionResNet(nn.Module):
    """The dates' maps are stacked as channels, and lodging is one grey map.

    A few hundred plots are too few for a ResNet18, so the encoders have one block, and each
    map's mean also takes a linear path.
    """

    def __init__(self, channels: tuple[int, int], fused_channels: int) -> None:
        super().__init__()
        self.direct = build_zero_init_linear(sum(channels) + 1)
        self.head = nn.Sequential(
            nn.Dropout(0.3),
            nn.Linear(fused_channels, _HIDDEN_CHANNELS),
            nn.ReLU(),
            build_zero_init_linear(_HIDDEN_CHANNELS),
        )

    def fuse_maps(self, maps: list[Tensor]) -> Tensor:
        raise NotImplementedError

    def forward(self, bands_maps: Tensor, texture_maps: Tensor, lodging: Tensor) -> Tensor:
        """Run on the arrays of `engine.analysis.fitted.features`."""
        lodging_map = lodging[..., None, None].expand(-1, -1, *bands_maps.shape[-2:])
        maps = [bands_maps.flatten(1, 2), texture_maps.flatten(1, 2), lodging_map]
        return (self.direct(torch.cat(maps, 1).mean((2, 3))) + self.head(self.fuse_maps(maps)))[
            :, 0
        ]


def _build_encoder(channels: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(channels, _HIDDEN_CHANNELS, 2, 2), BasicBlock(_HIDDEN_CHANNELS, _HIDDEN_CHANNELS)
    )


class EarlyFusion(_FusionResNet):
    """All maps enter one encoder."""

    def __init__(self, channels: tuple[int, int]) -> None:
        """`channels` counts the spectral maps and the texture maps."""
        super().__init__(channels, _HIDDEN_CHANNELS)
        self.encoder = _build_encoder(sum(channels) + 1)

    def fuse_maps(self, maps: list[Tensor]) -> Tensor:
        return self.encoder(torch.cat(maps, 1)).mean((2, 3))


class MiddleFusion(_FusionResNet):
    """An encoder for each kind of map, then spatial and channel self-attention."""

    def __init__(self, channels: tuple[int, int]) -> None:
        """`channels` counts the spectral maps and the texture maps."""
        super().__init__(channels, 3 * _HIDDEN_CHANNELS)
        self.encoders = nn.ModuleList(map(_build_encoder, (*channels, 1)))
        self.places = nn.Linear(3 * _HIDDEN_CHANNELS, 9 * _HIDDEN_CHANNELS)
        self.gains = nn.Parameter(torch.full((2,), 0.5))

    def fuse_maps(self, maps: list[Tensor]) -> Tensor:
        encoded = [
            encoder(feature_map) for encoder, feature_map in zip(self.encoders, maps, strict=True)
        ]
        bands = torch.cat(encoded, 1).flatten(2)
        spatial_attention = _compute_attention(*self.places(bands.mT).chunk(3, -1)).mT
        channel_attention = _compute_attention(bands, bands, bands)
        return (bands + self.gains[0] * spatial_attention + self.gains[1] * channel_attention).mean(
            2
        )


def _compute_attention(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    return (query @ key.mT / query.shape[-1] ** 0.5).softmax(-1) @ value
