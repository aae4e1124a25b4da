"""The registry of traits, flags and maps, read from resources/declarations.json.

The plugin reads the same file. docs/adding-a-trait.md describes how to extend it.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from .. import RESOURCES_DIRECTORY

DECLARATIONS_PATH = RESOURCES_DIRECTORY / "declarations.json"
#: ``plot`` is a row of plots.csv, and ``plot_date`` a row of traits.csv.
type Level = Literal["plot", "plot_date"]

_SOURCE_PREFIX_PATTERN = re.compile(r"(?:rgb|multispectral|hyperspectral|thermal|table)[:_](.+)")
#: The columns of a user's trait table are model features, except those with these suffixes.
_NON_FEATURE_TABLE_SUFFIXES = ("valid_fraction", "dsm_pixel_m", "relative_vigour", "lodging_grade")


class UndeclaredNameError(LookupError):
    """A programming error: a column or flag name is missing from declarations.json."""


@dataclass(frozen=True)
class TraitDeclaration:
    """One column of the season table or of a result table."""

    name: str
    #: In English. It equals `name` for a column that has no label of its own.
    label: str
    #: A symbol, ``1`` if dimensionless, or None for text and for a camera's or a user's own unit.
    unit: str | None
    levels: Sequence[Level]
    #: Whether fitted models and plot suggestions may use its values by date.
    is_model_feature: bool = False
    #: The levels whose table always has the column, empty if nothing computed it.
    required_at: Sequence[Level] = ()
    is_text: bool = False
    #: An array for each plot and date, which analysis steps read and no table contains.
    is_internal: bool = False
    #: A trait table's column or a user class's share. Its name is not checked for typing errors.
    is_user_defined: bool = False
    #: Whether reports may pool its values between sites with different cameras.
    is_camera_independent: bool = False
    lower_is_better: bool = False

    @property
    def label_with_unit(self) -> str:
        is_plain = self.unit in (None, "1") or self.label == self.name
        return self.label if is_plain else f"{self.label} ({self.unit})"


@dataclass(frozen=True)
class FlagDeclaration:
    name: str
    label: str
    levels: Sequence[Level]


@dataclass(frozen=True)
class MapDeclaration:
    """A raster that is written for each flight. `name` is its key in run.json."""

    name: str
    label: str
    unit: str | None
    #: A template with the field ``date``.
    file_name: str


@cache
def _load_declarations() -> dict[str, dict[str, dict[str, Any]]]:
    return json.loads(DECLARATIONS_PATH.read_bytes())


def list_traits(level: Level) -> list[TraitDeclaration]:
    """Return the traits with a fixed name in the result table of `level`, in declaration order."""
    traits = map(get_trait, _load_declarations()["traits"])
    return [trait for trait in traits if level in trait.levels and not trait.is_internal]


def list_required_columns(level: Level) -> list[str]:
    """Return the names of the columns that the result table of `level` always has."""
    return [trait.name for trait in list_traits(level) if level in trait.required_at]


def list_flags() -> list[FlagDeclaration]:
    return [get_flag(name) for name in _load_declarations()["flags"]]


def list_maps() -> list[MapDeclaration]:
    return [MapDeclaration(name, **fields) for name, fields in _load_declarations()["maps"].items()]


def get_flag(name: str) -> FlagDeclaration:
    """Return the flag `name`, or raise `UndeclaredNameError`."""
    if name not in (flags := _load_declarations()["flags"]):
        raise UndeclaredNameError(f"Flag {name!r} is not declared in {DECLARATIONS_PATH}.")
    return FlagDeclaration(name, **flags[name])


def get_trait(name: str) -> TraitDeclaration:
    """Like `find_trait`, but raise `UndeclaredNameError` if `name` is not declared."""
    if trait := find_trait(name):
        return trait
    raise UndeclaredNameError(f"Column {name!r} is not declared in {DECLARATIONS_PATH}.")


@cache
def find_trait(name: str) -> TraitDeclaration | None:
    """Return the declaration of a column, or None if it has none.

    Args:
        name: A fixed name (``canopy_cover``), a member of a family (``nm670_mean``) or a user
            class's share (``share_rust``), optionally with its source (``rgb:red_mean``,
            ``rgb_red_mean``). A trait table's column is declared only as ``table:NAME``.
    """
    if fields := _load_declarations()["traits"].get(name):
        return TraitDeclaration(name, **fields)
    if name.startswith("table:"):
        is_feature = not name.endswith(_NON_FEATURE_TABLE_SUFFIXES)
        return TraitDeclaration(name, name, None, ["plot_date"], is_feature, is_user_defined=True)
    if name.startswith("share_"):
        return TraitDeclaration(name, name, "1", ["plot_date"], True, is_user_defined=True)
    if (match := _SOURCE_PREFIX_PATTERN.fullmatch(name)) and (base := find_trait(match[1])):
        return TraitDeclaration(
            name,
            name,
            base.unit,
            ["plot_date"],
            base.is_model_feature,
            is_user_defined=base.is_user_defined,
        )
    return _find_family_member(name)


def _find_family_member(name: str) -> TraitDeclaration | None:
    """Match ``STEM_STATISTIC`` against each family's stem patterns and labels by statistic."""
    stem, _, statistic = name.rpartition("_")
    for family in _load_declarations()["trait_families"].values():
        if statistic in family["labels"] and re.fullmatch("|".join(family["stems"]), stem):
            template = family["labels"][statistic]
            label = template.format(stem.upper()) if template else name
            return TraitDeclaration(
                name, label, family["unit"], ["plot_date"], family["is_model_feature"]
            )
    return None


def qualify_stored_column(name: str) -> str:
    """Return a name that `get_trait` accepts for the column `name` of a stored traits.csv.

    That file does not record sources, so an undeclared column is taken for a trait table's.
    """
    trait = find_trait(name)
    return name if trait and "plot_date" in trait.levels else f"table:{name}"
