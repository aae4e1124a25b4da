"""The season table: every trait and flag, for every date and plot."""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, Self

import numpy as np

from .declarations import UndeclaredNameError, get_flag, get_trait
from .vegetation_indices import COLOR_INDICES

Columns = dict[str, np.ndarray]
#: The first of these roles that provides a trait gets its unprefixed column name.
_ROLE_PRIORITY = ("multispectral", "hyperspectral", "thermal", "rgb", "table")


def freeze_array(values: np.ndarray) -> np.ndarray:
    """Return a read-only view of `values`."""
    view = values.view()
    view.flags.writeable = False
    return view


def freeze_columns(columns: Mapping[str, np.ndarray]) -> Mapping[str, np.ndarray]:
    """Return a read-only mapping of read-only views. The data are not copied."""
    return MappingProxyType({name: freeze_array(values) for name, values in columns.items()})


@dataclass(frozen=True)
class Season:
    """An immutable table. `merge` returns a new one, which shares the unchanged arrays.

    Raises:
        UndeclaredNameError: if a column or a flag has no declaration.
    """

    #: Ascending. Date ordinals if `has_dates`, and otherwise the user's day numbers.
    days: np.ndarray
    #: Arrays of shape (dates, plots, ...), with NaN for missing values.
    columns: Mapping[str, np.ndarray]
    plot_count: int
    has_dates: bool = True
    #: Boolean arrays of shape (dates, plots).
    flags: Mapping[str, np.ndarray] = field(default_factory=dict)
    #: Maps a column name to ``role:trait``, which does not depend on the study's other sensors.
    qualified_names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.columns:
            get_trait(self.qualified_names.get(name, name))
        for name in self.flags:
            get_flag(name)
        object.__setattr__(self, "days", freeze_array(self.days))
        object.__setattr__(self, "columns", freeze_columns(self.columns))
        object.__setattr__(self, "flags", freeze_columns(self.flags))
        object.__setattr__(self, "qualified_names", MappingProxyType(dict(self.qualified_names)))

    def __reduce__(self) -> tuple[Any, ...]:
        """A `MappingProxyType` cannot be pickled."""
        columns, flags, names = dict(self.columns), dict(self.flags), dict(self.qualified_names)
        return type(self), (self.days, columns, self.plot_count, self.has_dates, flags, names)

    @classmethod
    def from_daily_columns(
        cls, columns_by_day: Mapping[int, Columns], plot_count: int, has_dates: bool = True
    ) -> Self:
        """Stack each day's columns of shape (plots, ...). A sensor's are named ``role:trait``."""
        days, stacked = sorted(columns_by_day), {}
        for date_index, day in enumerate(days):
            for name, values in columns_by_day[day].items():
                if name not in stacked:
                    stacked[name] = np.full((len(days), *values.shape), np.nan)
                stacked[name][date_index] = values
        qualified_names = _resolve_column_names(stacked)
        columns = {name: stacked[qualified] for name, qualified in qualified_names.items()}
        return cls(np.array(days), columns, plot_count, has_dates, qualified_names=qualified_names)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.days), self.plot_count

    @property
    def dates(self) -> list[str]:
        """ISO dates, or empty strings if the season has only day numbers."""
        return [
            datetime.date.fromordinal(day).isoformat() if self.has_dates else ""
            for day in self.days
        ]

    def __getitem__(self, name: str) -> np.ndarray:
        """Return the column `name`, or all NaN if it is declared and this study lacks it.

        Raises:
            UndeclaredNameError: if `name` is neither present nor declared by date.
        """
        if name in self.columns:
            return self.columns[name]
        trait = get_trait(name)
        # Any ``share_*`` name could be a user's class, so an absent one counts as a typing error.
        if "plot_date" not in trait.levels or (trait.is_user_defined and ":" not in name):
            raise UndeclaredNameError(f"Column {name!r} is not declared at level 'plot_date'.")
        return freeze_array(np.full(self.shape, np.nan))

    def get_trait_with_fallback(self, name: str) -> np.ndarray:
        """Return the column `name`, with its empty dates filled in from other sensors."""
        values = self[name].copy()
        for role in _ROLE_PRIORITY:
            if (fallback := self.columns.get(f"{role}_{name}")) is not None:
                is_empty = np.isnan(values).all(axis=1)
                values[is_empty] = fallback[is_empty]
        return values

    def get_flag(self, name: str) -> np.ndarray:
        """Return the mask of the declared flag `name`, which is all false if no step set it."""
        if name in self.flags:
            return self.flags[name]
        get_flag(name)
        return freeze_array(np.zeros(self.shape, bool))

    def merge(
        self,
        columns: Mapping[str, np.ndarray] | None = None,
        flags: Mapping[str, np.ndarray] | None = None,
    ) -> Self:
        """Return a season with additional columns and flags.

        Args:
            columns: Replace the columns of the same name.
            flags: Masks that broadcast to `shape`. They are ORed with the flags of the same name.
        """
        merged_flags = {name: self.get_flag(name) | mask for name, mask in (flags or {}).items()}
        return replace(
            self, columns={**self.columns, **(columns or {})}, flags={**self.flags, **merged_flags}
        )


def _resolve_column_names(columns: Columns) -> dict[str, str]:
    """Map column names to the keys of `columns`.

    One sensor gets a trait's unprefixed name for the whole season, and the others get
    ``role_trait``. A column therefore never mixes colour values with reflectance.
    """
    roles_by_trait = defaultdict(list)
    for key in columns:
        role, _, trait = key.rpartition(":")
        roles_by_trait[trait].append(role)
    qualified_names = {}
    for key in columns:
        role, _, trait = key.rpartition(":")
        prefers_rgb = trait.rpartition("_")[0] in COLOR_INDICES or trait.startswith("glcm_")
        priority = ["", *["rgb"] * prefers_rgb, *_ROLE_PRIORITY]
        is_preferred = role == min(roles_by_trait[trait], key=priority.index)
        qualified_names[trait if is_preferred else f"{role}_{trait}"] = key
    return qualified_names
