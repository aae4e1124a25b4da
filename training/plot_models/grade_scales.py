"""Lodging score scales, and the conversion of scores to ordinal grades."""

import re
from dataclasses import dataclass

import numpy as np

from ...engine.core import TableError

_MAX_GRADES = 11
#: Upper bin edges as fractions of the scale, for scores with too many distinct values.
_BIN_UPPER_EDGES = np.array([0, 5, 10, 20, 40, 60, 80]) / 100


@dataclass(frozen=True)
class LodgingScale:
    """A scale from `low` (upright) to `high` (flat)."""

    low: int
    high: int
    #: The valid values, if the scale skips some.
    allowed_values: tuple[int, ...] = ()

    def __str__(self) -> str:
        if self.allowed_values:
            return "/".join(map(str, self.allowed_values))
        return "percent" if (self.low, self.high) == (0, 100) else f"{self.low}-{self.high}"

    def contains(self, scores: np.ndarray) -> np.ndarray:
        """Return a mask of the `scores` that are valid on this scale."""
        return (
            np.isin(scores, self.allowed_values)
            if self.allowed_values
            else scores == scores.clip(self.low, self.high)
        )

    @classmethod
    def parse(cls, text: str) -> LodgingScale:
        """Parse a ``--scale`` value, such as ``1-5``, ``1/3/5/7`` or ``percent``."""
        text = text.replace(" ", "").casefold()
        if text in ("percent", "%"):
            return cls(0, 100)
        is_range = re.fullmatch(r"\d+[-–]\d+", text)
        numbers = [int(part) for part in re.findall(r"\d+", text)]
        if not (is_range or re.fullmatch(r"\d+([/,]\d+)+", text)) or numbers != sorted(
            set(numbers)
        ):
            raise TableError(
                "lodging_scale_invalid",
                "--scale {scale}: is not a valid scale. Write it from upright to flat, like "
                "1-5, 0-9, 1/3/5/7 or percent.",
                scale=text,
            )
        return cls(numbers[0], numbers[-1], () if is_range else tuple(numbers))

    @classmethod
    def from_scores(cls, scores: np.ndarray) -> LodgingScale:
        """Infer which common scale `scores` are on.

        Severe lodging is rare, so a high score counts as a typing error only if there are many
        lower ones.
        """
        scores = scores[(scores >= 0) & (scores <= 100)]
        lodged = scores[scores > 1]
        zero_count, one_count = (scores == 0).sum(), (scores == 1).sum()
        # If upright plots are scored 1, a few high scores are typing errors, not percentages.
        if (lodged > 10).sum() > (0.1 if zero_count >= one_count else 0.5) * len(lodged):
            return cls(0, 100)
        lodged = lodged[lodged <= 10]
        # Upright plots are never rare, so a few zeros among many ones mean missing values.
        low = int(4 * zero_count < one_count or not (scores < 1).any())
        if (lodged > 5).sum() <= 0.005 * len(lodged):
            return cls(low, 5)
        if low and set(lodged) <= {3, 5, 7}:
            return cls(1, 7, (1, 3, 5, 7))
        return cls(low, 10 if (lodged > 9).any() and ((lodged > 6) & (lodged <= 9)).any() else 9)

    def to_grades(self, scores: np.ndarray) -> np.ndarray:
        """Round `scores` half up to grades, and bin them if there are over `_MAX_GRADES` values."""
        rounded = np.floor(scores + 0.5)
        if len(set(rounded)) <= _MAX_GRADES:
            return rounded
        bin_indices = np.searchsorted(self.low + (self.high - self.low) * _BIN_UPPER_EDGES, rounded)
        medians = {
            bin_index: np.quantile(rounded[bin_indices == bin_index], 0.5, method="lower")
            for bin_index in set(bin_indices)
        }
        return np.array([medians[bin_index] for bin_index in bin_indices])
