"""Plot id matching, shared by the engine and the plugin: Python 3.9, standard library only."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence


def map_ids_to_plot_indices(plot_ids: Sequence[str], table_ids: Iterable[str]) -> dict[str, int]:
    """Map each distinct id of a table to an index into `plot_ids`, or to -1 without a match.

    Spreadsheets drop leading zeros and append ``.0``. An id without an exact match is therefore
    compared ignoring those and case, unless that makes two plots or two table ids equal.
    """
    exact_indices = {plot_id: index for index, plot_id in enumerate(plot_ids)}
    normalized_ids = {table_id: _normalize_id(table_id) for table_id in dict.fromkeys(table_ids)}
    plot_counts = Counter(map(_normalize_id, plot_ids))
    table_counts = Counter(normalized_ids.values())
    normalized_indices = {
        normalized_id: index
        for index, normalized_id in enumerate(map(_normalize_id, plot_ids))
        if plot_counts[normalized_id] == table_counts[normalized_id] == 1
    }
    return {
        table_id: exact_indices.get(table_id, normalized_indices.get(normalized_id, -1))
        for table_id, normalized_id in normalized_ids.items()
    }


def _normalize_id(plot_id: str) -> str:
    return re.sub(r"^0*(\d+?)(\.0+)?$", r"\1", plot_id).casefold()
