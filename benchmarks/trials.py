"""The public trials that have yields or lodging scores, with their blocks for validation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from . import studies

NMBU_DIRECTORY = studies.DATA_DIRECTORY / "nmbu-wheat-2019-2020"
NMBU_TRIALS = ("Graminor_2019", "Masbasis_2019", "Robot_2020", "Staur_2019", "Staur_2020")


@dataclass(frozen=True)
class PublicTrial:
    study_config: dict[str, Any]
    target: str
    #: The column of ranges; runs of them make the blocks.
    range_column: str

    def write_study(self, directory: Path) -> Path:
        directory.mkdir(parents=True, exist_ok=True)
        return studies.save_study(self.study_config, directory)


def assign_blocks(ranges: pd.Series) -> np.ndarray:
    """Five blocks of adjacent ranges, or one for each range if there are fewer."""
    distinct, positions = np.unique(ranges.astype(float), return_inverse=True)
    return positions * min(5, len(distinct)) // len(distinct)


def _write_tables(
    directory: Path, traits: pd.DataFrame, field_book: pd.DataFrame, **layout: str
) -> dict:
    """Both tables have the plot id first."""
    directory.mkdir(parents=True, exist_ok=True)
    traits.to_csv(directory / "traits.csv", index=False)
    field_book.to_csv(directory / "book.csv", index=False)
    return {
        "trait_table": {"path": directory / "traits.csv", "id": traits.columns[0]},
        "field_book": {"path": directory / "book.csv"} | layout,
    }


def load_nmbu_trial(name: str, directory: Path) -> PublicTrial:
    field_book = pd.read_csv(NMBU_DIRECTORY / "plots.csv")
    directory.mkdir(parents=True, exist_ok=True)
    field_book = field_book.assign(range=field_book.Plot_ID // 100, place=field_book.Plot_ID % 100)
    field_book[field_book.trial == name].to_csv(directory / "book.csv", index=False)
    row_filter = {"where": {"trial": name}}
    study_config = {
        "crop": "wheat",
        "trait_table": {"path": NMBU_DIRECTORY / "bands.csv", "id": "Plot_ID"} | row_filter,
        "field_book": {"path": directory / "book.csv", "row": "place", "column": "range"},
        "weather": {"path": NMBU_DIRECTORY / "weather_season.csv"} | row_filter,
    }
    return PublicTrial(study_config, "GrainYield", "range")


def load_potato_trial(directory: Path) -> PublicTrial:
    table = pd.read_csv(studies.DATA_DIRECTORY / "potato-uav-yield-2020" / "dt_potato.csv")
    field_book = table.groupby("Plot", as_index=False)[["Row", "Range", "Yield"]].first()
    traits = table.rename(columns={"DAP": "date"}).set_index("Plot").reset_index()
    return PublicTrial(
        _write_tables(directory, traits, field_book, row="Range", column="Row"), "Yield", "Range"
    )


def load_cimmyt_trial(directory: Path) -> PublicTrial:
    table = pd.read_csv(studies.DATA_DIRECTORY / "cimmyt-wheat-hyperspectral" / "lines.csv").copy()
    # The flight's date is not published.
    traits = table.filter(regex="^(gid|wl)").assign(date=100)
    return PublicTrial(_write_tables(directory, traits, table[["gid", "CV", "E1"]]), "E1", "CV")


TRIAL_LOADERS: dict[str, Callable[[Path], PublicTrial]] = {
    "Bison-Fly": lambda _: PublicTrial(studies.build_bison_fly_study(), "YLD", "RANGE"),
    **{name: partial(load_nmbu_trial, name) for name in NMBU_TRIALS},
    "Potato": load_potato_trial,
    "Maize": lambda _: PublicTrial(studies.build_hips_maize_study(), "yieldPerAcre", "range"),
    "CIMMYT": load_cimmyt_trial,
}
