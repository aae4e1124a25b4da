"""The network for a user's own classes: the fusion network with a new head."""

import torch
from torch import Tensor, nn

from ...engine.inference import AUXILIARY_SENSOR_STRIDE
from .blocks import upsample
from .encoders import DETAIL_CHANNELS
from .fusion import FusionNet

#: Scales the new head's output, so that it learns faster than the pretrained layers.
_HEAD_GAIN = 4


class SpectrumHead(nn.Module):
    """Classes from all of a camera's bands, of which the fusion network sees only eight."""

    def __init__(self, band_count: int, class_count: int, width: int = 96) -> None:
        super().__init__()
        self.centre = nn.Buffer(torch.zeros(band_count + 1))
        self.whitening = nn.Buffer(torch.eye(band_count + 1))
        self.layers = nn.Sequential(
            nn.Linear(band_count + 1, width),
            nn.GELU(),
            nn.Linear(width, width),
            nn.GELU(),
            nn.Linear(width, class_count),
        )
        _zero_parameters(self.layers[-1])

    @staticmethod
    def compute_features(spectrum: Tensor) -> Tensor:
        """Return each cell's normalised spectrum and log brightness, along the last axis."""
        level = spectrum.mean(1, keepdim=True) + 1e-4
        return torch.cat([spectrum / level, 0.3 * level.log()], 1).movedim(1, -1)

    def fit_whitening(self, features: Tensor) -> None:
        """Fit PCA whitening: bands are correlated, and classes differ in the small components."""
        variances, eigenvectors = torch.linalg.eigh(features.T.cov())
        self.centre.copy_(features.mean(0))
        self.whitening.copy_(eigenvectors / (variances + 4e-3 * variances.max() + 1e-9).sqrt())

    def forward(self, features: Tensor) -> Tensor:
        whitened = (features - self.centre) @ self.whitening
        return self.layers(
            whitened + 0.2 * torch.randn_like(whitened) if self.training else whitened
        )


class UserClassNet(nn.Module):
    """Predicts a logit for each class at each pixel."""

    def __init__(self, class_count: int, band_count: int = 0, average_heads: bool = False) -> None:
        """Build the layers.

        Args:
            class_count: number of classes.
            band_count: number of a spectral camera's own bands, or 0 without one.
            average_heads: average two separately trained heads; else one fits the other's residual.
        """
        super().__init__()
        self.band_count, self.average_heads = band_count, average_heads
        self.trunk = FusionNet()
        self.head = nn.Conv2d(DETAIL_CHANNELS, class_count, 1)
        _zero_parameters(self.head)
        #: Set after training, so that each class is predicted as often as it was scored.
        self.bias = nn.Buffer(torch.zeros(class_count, 1, 1))
        self.spectrum = SpectrumHead(band_count, class_count) if band_count else None

    def forward(
        self,
        rgb: Tensor | None = None,
        spectral: Tensor | None = None,
        thermal: Tensor | None = None,
        spectrum: Tensor | None = None,
    ) -> Tensor:
        images = {"rgb": rgb, "spectral": spectral, "thermal": thermal}
        features, _ = self.trunk.extract_features(
            {k: v for k, v in images.items() if v is not None}
        )
        logits = _HEAD_GAIN * self.head(features)
        if self.spectrum is None or spectrum is None:
            return logits + self.bias
        cell_logits = self.spectrum(self.spectrum.compute_features(spectrum)).movedim(-1, 1)
        # Cells without data have no spectrum, and must not be interpolated into the image.
        valid_mask = (spectrum.sum(1, keepdim=True) > 0).float()
        spectrum_logits = upsample(cell_logits * valid_mask, AUXILIARY_SENSOR_STRIDE)
        return (
            (logits + 3 * spectrum_logits) / 4 if self.average_heads else logits + spectrum_logits
        ) + self.bias


def _zero_parameters(last_layer: nn.Module) -> None:
    for parameter in last_layer.parameters():
        nn.init.zeros_(parameter)
