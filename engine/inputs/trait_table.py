"""Reads traits that other software extracted, with one row per plot and date."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core import (
    MAX_REFLECTANCE,
    VEGETATION_INDICES,
    Band,
    Message,
    TableError,
    compute_index_band_weights,
    compute_spectral_derivatives,
    format_truncated_list,
    get_available_indices,
    parse_band,
)
from .field_book_exports import is_long_format, pivot_by_plot_and_date
from .plots import Plots
from .study import Study, TraitTableSpec
from .tables import find_column, has_column, read_filtered_table, suggest_row_filter
from .value_parsing import (
    build_invalid_number_error,
    find_invalid_numbers,
    parse_dates,
    parse_numbers,
)

_MAX_DAY_NUMBER = 1000
_FRACTION_COLUMNS = ("canopy_cover", "valid_fraction")
#: These come from this run's own masks and models, never from a table.
_RESERVED_PREFIXES = ("share_", "lodging_", "stage", "plot_id", "date", "day", "symptoms", "flags")


def normalize_trait_name(label: str) -> str:
    return re.sub(r"\W+", "_", label.lower()).strip("_")


@dataclass(frozen=True)
class TraitTable:
    spec: TraitTableSpec
    cells: pd.DataFrame
    id_column: str

    @classmethod
    def read(cls, spec: TraitTableSpec) -> "TraitTable":
        cells = read_filtered_table(spec, spec.id)
        id_column = find_column(cells, spec.id, spec.path)
        if is_long_format(cells.columns):
            cells = pivot_by_plot_and_date(cells, id_column, spec.date, spec.path)
        return cls(spec, cells, id_column)

    @property
    def ids(self) -> list[str]:
        return [text for text in self.cells[self.id_column].unique() if text]

    def group_by_day(
        self, study: Study, plots: Plots
    ) -> tuple[dict[int, dict[str, np.ndarray]], bool]:
        """Return each day's trait columns, and whether the days are date ordinals."""
        path = self.spec.path
        rows = plots.match_rows(self.cells, self.id_column, path)
        is_one_flight = not (
            study.flights or rows.index.has_duplicates or "date" in self.spec.model_fields_set
        )
        if is_one_flight and not has_column(rows.columns, "date"):
            rows, study = rows.assign(date="0"), study.model_copy(update={"sowing_date": None})
        date_column = find_column(rows, self.spec.date, path)
        days, has_dates = self._parse_days(rows[date_column], study)
        is_duplicate = pd.MultiIndex.from_arrays([rows.index, days]).duplicated()
        if is_duplicate.any():
            raise TableError(
                "trait_table_duplicate_rows",
                "{path}: plots {plot_ids} have several rows for one date. {remedy}",
                path=path,
                plot_ids=format_truncated_list(rows[self.id_column][is_duplicate].unique()),
                remedy=suggest_row_filter(rows, [self.id_column, date_column]),
            )
        traits = self._parse_traits(
            rows.drop(columns=[self.id_column, date_column]), plots.warnings
        )
        plot_indices = range(len(plots.ids))
        return {
            int(day): {
                str(name): column.to_numpy() for name, column in part.reindex(plot_indices).items()
            }
            for day, part in traits.groupby(days)
        }, has_dates

    def _parse_days(self, cells: pd.Series, study: Study) -> tuple[np.ndarray, bool]:
        numbers = parse_numbers(cells)
        if not (numbers.abs() <= _MAX_DAY_NUMBER).all() or (numbers % 1).any():
            return np.array([date.toordinal() for date in parse_dates(cells, self.spec.path)]), True
        if study.flights and not study.sowing_date:
            raise TableError(
                "day_numbers_need_sowing_date",
                "{path}: its day numbers cannot be aligned with the flight dates. Add sowing_date "
                "to the study, or write dates.",
                path=self.spec.path,
            )
        start = study.sowing_date.toordinal() if study.sowing_date else 0
        return numbers.to_numpy(int) + start, bool(start)

    def _parse_traits(self, rows: pd.DataFrame, warnings: list[Message]) -> pd.DataFrame:
        bands: dict[Band, np.ndarray] = {}
        other_traits: dict[str, np.ndarray] = {}
        for label, cells in rows.items():
            name = normalize_trait_name(str(label))
            stem = name.removesuffix("_mean")
            band = parse_band(str(label).lower().removesuffix("_mean"))
            is_band = band is not None and band.wavelength > 0
            numbers = parse_numbers(cells)
            invalid_cells, values = find_invalid_numbers(cells, numbers), numbers.to_numpy()
            if len(invalid_cells) and (
                is_band or stem in VEGETATION_INDICES or name in _FRACTION_COLUMNS
            ):
                raise build_invalid_number_error(self.spec.path, invalid_cells)
            if band and is_band:
                if band in bands:
                    raise TableError(
                        "trait_table_duplicate_band",
                        "{path}: two columns hold the {band} band. Remove one.",
                        path=self.spec.path,
                        band=band.name,
                    )
                bands[band] = np.where(values <= -99, np.nan, values)
            elif name in _FRACTION_COLUMNS and (values > 1).any():
                raise TableError(
                    "trait_table_fraction_above_one",
                    "{path}: column {column} has values above 1. Give fractions, not percentages.",
                    path=self.spec.path,
                    column=label,
                )
            elif np.isnan(values).all():
                continue
            elif len(invalid_cells):
                cell = invalid_cells.iloc[0]
                warnings.append(
                    Message(
                        "trait_table_column_skipped",
                        "{path}: column {column} is skipped, because '{value}' is not a valid "
                        "number.",
                        path=self.spec.path,
                        column=label,
                        value=cell,
                    )
                )
            else:
                name = f"table_{name}" if name.startswith(_RESERVED_PREFIXES) else name
                other_traits[
                    f"{stem}_mean" if stem in (*VEGETATION_INDICES, "temperature") else name
                ] = values
        if not bands and not other_traits:
            raise TableError(
                "trait_table_without_numbers",
                "{path}: has no numeric column. Add bands or indices.",
                path=self.spec.path,
            )
        return pd.DataFrame(compute_band_traits(bands) | other_traits, index=rows.index)


def compute_band_traits(bands: dict[Band, np.ndarray]) -> dict[str, np.ndarray]:
    """Compute the ``_mean`` columns of bands, derivatives and indices from plots' band means."""
    if not bands:
        return {}
    stack = np.array(list(bands.values()))
    valid_values = stack[~np.isnan(stack)]
    is_reflectance = bool(valid_values.size and np.percentile(valid_values, 99) <= MAX_REFLECTANCE)
    index_bands = {
        name: stack[weights > 0].mean(axis=0)
        for name, weights in compute_index_band_weights(list(bands)).items()
    }
    inputs = {name: np.maximum(values, 0) for name, values in index_bands.items()}
    traits = index_bands | {band.name: values for band, values in bands.items()}
    if is_reflectance:
        traits |= compute_spectral_derivatives(list(bands), traits)
    traits |= {
        name: index(inputs)
        for name, index in get_available_indices(index_bands, is_reflectance).items()
    }
    return {f"{name}_mean": values for name, values in traits.items()}
