"""Applies the network for a user's classes to labelled chips."""

import numpy as np
import torch

from ...engine.core import divide_or_nan
from ..models.classes import UserClassNet
from .chips import CORE_SLICE, LabeledChips

_BATCH_SIZE = 8


@torch.no_grad()
def predict_units(
    model: UserClassNet, chips: LabeledChips, unit_mask: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Predict the pixels of some units.

    Args:
        model: the network, in evaluation mode.
        chips: the labelled imagery.
        unit_mask: for each unit, whether to predict it.

    Returns:
        The pixel confusion matrix (labelled by predicted), and each unit's mean logits or NaN.
    """
    class_count = len(model.bias)
    confusion_matrix, sums = (
        np.zeros((class_count, class_count)),
        np.zeros((len(unit_mask), class_count + 1)),
    )
    pixel_mask = np.append(unit_mask, False)[chips.unit_indices[CORE_SLICE]]
    chip_indices = np.flatnonzero(pixel_mask.any(axis=(1, 2)))
    for start in range(0, len(chip_indices), _BATCH_SIZE):
        batch_indices = chip_indices[start : start + _BATCH_SIZE]
        inputs = {
            name: torch.from_numpy(images[batch_indices]).float()
            for name, images in chips.inputs.items()
        }
        batch_mask = pixel_mask[batch_indices]
        logits = np.moveaxis(model(**inputs).numpy()[CORE_SLICE], 1, -1)[batch_mask]
        weights = chips.sampling_weights[batch_indices][np.nonzero(batch_mask)[0]]
        np.add.at(
            confusion_matrix,
            (chips.labels[batch_indices][CORE_SLICE][batch_mask], logits.argmax(axis=1)),
            weights,
        )
        rows = np.column_stack([logits, np.ones(len(logits))])
        np.add.at(sums, chips.unit_indices[batch_indices][CORE_SLICE][batch_mask], rows)
    return confusion_matrix, divide_or_nan(sums[:, :-1], sums[:, -1:])
