"""Reads numeric ground truth. Blanks are missing; invalid values are excluded with a warning."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ..core import Message, TableError, format_truncated_list
from .plots import Plots
from .tables import find_column, has_column, match_plot_ids
from .trait_table import TraitTable
from .value_parsing import find_invalid_numbers, parse_numbers

WarningCallback = Callable[[Message], None]
#: A column with a larger fraction of text is rejected as not numeric.
_MAX_TEXT_FRACTION = 0.2
_OUTLIER_Z_SCORE = 8


@dataclass(frozen=True)
class GroundTruthTable:
    """The columns of a study's field book, plot layer and trait table."""

    #: The file to name in messages.
    source_path: Path
    plots: Plots
    trait_table: TraitTable | None

    def has_column(self, name: str) -> bool:
        in_table = self.trait_table is not None and has_column(self.trait_table.cells.columns, name)
        return in_table or has_column(self.plots.attributes.columns, name)

    def get_text_column(self, name: str) -> pd.Series:
        """Return the text of column `name` for each plot."""
        table, plots = self.trait_table, self.plots
        if table is None or has_column(plots.attributes.columns, name):
            return plots.get_text_column(name, self.source_path)
        names = [*plots.attributes.columns, *table.cells.columns]
        cells = table.cells[find_column(dict.fromkeys(names), name, self.source_path)]
        plot_indices = match_plot_ids(plots.ids, table.cells[table.id_column])
        by_plot = cells[cells != ""].groupby(plot_indices[cells != ""])
        if varying_ids := [plots.ids[i] for i, n in by_plot.nunique().items() if n > 1 and i >= 0]:
            raise TableError(
                "ground_truth_varies_by_date",
                "{path}: column {column} has several values for plots {plot_ids}. Give one value "
                "for each plot, in a field book.",
                path=table.spec.path,
                column=name,
                plot_ids=format_truncated_list(varying_ids),
            )
        return by_plot.first().reindex(range(len(plots.ids)), fill_value="")


def read_numeric_column(
    ground_truth: GroundTruthTable, column: str, warn: WarningCallback
) -> np.ndarray:
    """Return each plot's number in `column`, with NaN for blanks and occasional text."""
    texts = ground_truth.get_text_column(column).str.removesuffix("%").str.strip()
    numbers, source = parse_numbers(texts), ground_truth.source_path
    invalid_cells = find_invalid_numbers(texts, numbers)
    # Elsewhere "none" is a missing value, but here it could also mean no lodging.
    is_text = texts.index.isin(invalid_cells.index) | (texts.str.casefold() == "none").to_numpy()
    if len(ambiguous_cells := invalid_cells[numbers[invalid_cells.index].notna()]):
        raise TableError(
            "ambiguous_number_separator",
            "{path}: in column {column}, the separator in {value} could be a thousands or a "
            "decimal separator. Write numbers with a decimal point and no thousands separator.",
            path=source,
            column=column,
            value=ambiguous_cells.iloc[0],
        )
    if is_text.sum() > _MAX_TEXT_FRACTION * (is_text.sum() + numbers.count()):
        raise TableError(
            "column_not_numeric",
            "{path}: column {column} holds text, such as {examples}. Write numbers, and leave "
            "unknown values blank.",
            path=source,
            column=column,
            examples=format_truncated_list(texts[is_text].unique(), 3),
        )
    warn_excluded_values(
        ground_truth,
        column,
        is_text,
        texts.to_numpy(),
        Message("values_not_numeric", "are not numbers"),
        warn,
    )
    return numbers.to_numpy(copy=True)


def read_yields(ground_truth: GroundTruthTable, column: str, warn: WarningCallback) -> np.ndarray:
    """Return each plot's yield, with NaN for codes such as -99 and for extreme outliers."""
    yields = read_numeric_column(ground_truth, column, warn)
    is_known = ~np.isnan(yields)
    is_missing_code = np.isin(yields, (-9, -99, -999, -9999)) & (
        (yields < 0).sum() < is_known.sum() / 3
    )
    is_missing_code |= (yields < 0) & ((yields[~is_missing_code] < 0).sum() < 0.1 * is_known.sum())
    is_outlier = is_missing_code.copy()
    for group in ground_truth.plots.groups:
        plot_indices = group[is_known[group] & ~is_missing_code[group]]
        if len(plot_indices):
            distance = abs(yields[plot_indices] - np.median(yields[plot_indices]))
            robust_deviation = max(1.48 * np.median(distance), np.quantile(distance, 0.8) / 1.28)
            is_outlier[plot_indices] = (distance > _OUTLIER_Z_SCORE * robust_deviation) & (
                robust_deviation > 0
            )
            # Real crop failures come with low yields nearby. Otherwise, 0 means missing.
            nonzero_yields = yields[plot_indices][yields[plot_indices] != 0]
            is_outlier[plot_indices] |= (yields[plot_indices] == 0) & (
                nonzero_yields > 0.25 * np.median(np.r_[nonzero_yields, 0])
            ).all()
    warn_excluded_values(
        ground_truth,
        column,
        is_outlier,
        yields,
        Message("values_are_yield_outliers", "are extreme outliers among the yields"),
        warn,
    )
    return np.where(is_outlier, np.nan, yields)


def warn_excluded_values(
    ground_truth: GroundTruthTable,
    column: str,
    is_excluded: np.ndarray,
    values: np.ndarray,
    reason: str,
    warn: WarningCallback,
) -> None:
    """Warn once, listing each distinct excluded value with its first plots.

    Args:
        ground_truth: The table that has `column`.
        is_excluded: For each plot, whether its entry in `values` is excluded.
        reason: A message that completes "these values ...", such as "are not numbers".
    """
    descriptions = []
    for value in sorted(set(values[is_excluded])):
        plot_ids = [
            ground_truth.plots.ids[i] for i in np.flatnonzero(is_excluded & (values == value))
        ]
        text = f"'{value}'" if isinstance(value, str) else f"{value:g}"
        descriptions.append(
            Message("value_in_plot", "{value} (plot {plot_id})", value=text, plot_id=plot_ids[0])
            if len(plot_ids) == 1
            else Message(
                "value_in_plots",
                "{value} (plots {plot_ids})",
                value=text,
                plot_ids=format_truncated_list(plot_ids, 3),
            )
        )
    if descriptions:
        warn(
            Message(
                "values_excluded",
                "{path}: these {column} values {reason}, and are excluded: {values}.",
                path=ground_truth.source_path,
                column=column,
                reason=reason,
                values=format_truncated_list(descriptions, 20),
            )
        )
