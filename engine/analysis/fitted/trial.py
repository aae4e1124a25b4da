"""One study as the input of a fitted model, in training and in prediction."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ...core import Message, Season, get_trait
from ...inputs import GroundTruthTable, Plots, Study

_HEIGHT_TRAIT_PREFIXES = ("height_", "lodging_", "lodged_")


def format_study_label(path: Path | None) -> str:
    """Name a study in messages: by its `path`, or generically if it has no file."""
    return str(path) if path else Message("study_without_file", "the study")


@dataclass(frozen=True)
class Trial:
    """Traits are addressed by qualified name: ``role:trait`` for a sensor's, else the column's."""

    #: The study's file, if it has one.
    path: Path | None
    study: Study
    plots: Plots
    season: Season
    ground_truth: GroundTruthTable
    #: By day and sensor, the file of the plot chips.
    chip_paths: dict[int, dict[str, Path]]
    #: The lodging columns of ``plots.csv``, from a fitted model if the run has one.
    plot_columns: Mapping[str, np.ndarray]

    @property
    def label(self) -> str:
        return format_study_label(self.path)

    @property
    def name(self) -> str:
        """The file's stem, or its directory's name if the stem is ``study``."""
        if self.path is None:
            return "study"
        return self.path.parent.name if self.path.stem == "study" else self.path.stem

    @cached_property
    def trait_columns(self) -> dict[str, str]:
        """Maps each scalar trait that has a value to its column in `season`."""
        return {
            self.season.qualified_names.get(name, name): name
            for name, values in self.season.columns.items()
            if values.ndim == 2 and not np.isnan(values).all()
        }

    @property
    def feature_traits(self) -> list[str]:
        """The keys of `trait_columns` that are declared as model features."""
        return [trait for trait in self.trait_columns if get_trait(trait).is_model_feature]

    def find_trait_column(self, trait: str) -> str | None:
        """Return the column of `trait`. Imagery may substitute for a ``table:`` trait."""
        role, _, name = trait.rpartition(":")
        fallback = name if role == "table" and name in self.trait_columns.values() else None
        return self.trait_columns.get(trait, fallback)

    def get_trait_values(self, trait: str, plot_indices: np.ndarray) -> np.ndarray:
        """Return `trait` as (dates, plots), with NaN where most of a plot was not observed."""
        season, role = self.season, trait.rpartition(":")[0]
        if (column := self.find_trait_column(trait)) is None:
            return np.full((len(season.days), len(plot_indices)), np.nan)
        if trait.startswith(_HEIGHT_TRAIT_PREFIXES):
            coverage = season["height_valid_fraction"][:, plot_indices]
            is_unusable = (coverage < 0.5) | season.get_flag("dsm_unreliable")[:, plot_indices]
        else:
            prefix = f"{role}_" if role and role != "table" else ""
            is_unusable = season[f"{prefix}valid_fraction"][:, plot_indices] < 0.5
        return np.where(is_unusable, np.nan, season[column][:, plot_indices])
