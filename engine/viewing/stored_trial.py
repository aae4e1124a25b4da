"""Rebuilds a finished run's `Trial` from its tables, without reading imagery."""

import datetime

import numpy as np
import pandas as pd

from ..analysis import Trial
from ..core import Season, qualify_stored_column
from ..inputs import GroundTruthTable, Plots, Study
from ..results import Results

#: The flags that mask values in a `Trial`.
_MASKING_FLAGS = ("harvested", "dsm_unreliable")


def load_stored_trial(results: Results, plots: Plots) -> Trial:
    table = results.traits.dropna(subset="plot_id")
    is_dated = "day" not in table
    date_indices, labels = pd.factorize(table["date" if is_dated else "day"], sort=True)
    days = (
        [datetime.date.fromisoformat(text).toordinal() for text in labels] if is_dated else labels
    )
    cell_indices = date_indices, pd.Index(plots.ids).get_indexer(table["plot_id"])

    def pivot_to_matrix(values: pd.Series) -> np.ndarray:
        matrix = np.full((len(days), len(plots.ids)), np.nan, np.float32)
        matrix[cell_indices] = values
        return matrix

    numeric_table = table.select_dtypes("number").drop(columns="day", errors="ignore")
    columns = {name: pivot_to_matrix(values) for name, values in numeric_table.items()}
    flags = {
        name: pivot_to_matrix(table["flags"].str.contains(name)) == 1 for name in _MASKING_FLAGS
    }
    qualified_names = {name: qualify_stored_column(name) for name in columns}
    season = Season(np.array(days), columns, len(plots.ids), is_dated, flags, qualified_names)
    ground_truth = GroundTruthTable(plots.source_path, plots, None)
    return Trial(results.directory, Study.model_construct(), plots, season, ground_truth, {}, {})
