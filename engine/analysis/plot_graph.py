"""Builds the neighbour graph of the plots, and splits it into batches."""

from collections.abc import Callable

import numpy as np
import shapely
from scipy.spatial import KDTree

from ..core import Columns

#: The network inputs that do not have one row for each plot.
SHARED_INPUTS = ("flights", "edges", "edge_features", "weather")
_NEIGHBOR_COUNT, _CANDIDATE_COUNT = 6, 16
_BATCH_SIZE = 1000


def build_plot_edges(layout: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return edges as (2, n), from neighbour to plot, and their nearness and adjacency as (n, 2).

    `layout` holds a polygon or None for each plot. Every plot has a self-loop, and a plot without a
    polygon has no other edge.
    """
    self_loops = np.arange(len(layout))
    sources, targets, attributes = (
        [self_loops],
        [self_loops],
        [np.tile([1.0, 0.0], (len(layout), 1))],
    )
    located = np.flatnonzero(shapely.area(layout) > 0)
    if len(located) > 1:
        shapes = layout[located]
        centroids = shapely.get_coordinates(shapely.centroid(shapes))
        distance, neighbor = KDTree(centroids).query(centroids, min(_CANDIDATE_COUNT, len(located)))
        # A radius, not a count, so that equally distant plots of a grid are treated alike.
        radius = 1.03 * distance[:, min(_NEIGHBOR_COUNT, len(located) - 1)]
        median_radius = max(np.median(radius), 1e-9)
        is_linked = distance <= np.minimum(radius, 3 * median_radius)[:, None]
        is_linked &= neighbor != np.arange(len(located))[:, None]
        target, source = np.nonzero(is_linked)[0], neighbor[is_linked]
        max_gap = 0.3 * np.sqrt(np.median(shapely.area(shapes)))
        is_adjacent = shapely.dwithin(shapes[source], shapes[target], max_gap)
        sources.append(located[source])
        targets.append(located[target])
        attributes.append(
            np.column_stack([np.exp(-distance[is_linked] / median_radius), is_adjacent])
        )
    edges = np.array([np.concatenate(sources), np.concatenate(targets)], np.int64)
    return edges, np.vstack(attributes).astype(np.float32)


def extract_subgraph(inputs: Columns, rows: np.ndarray) -> Columns:
    """Return the inputs of the plots `rows`, then of their neighbours, with renumbered edges."""
    graph = {}
    if "edges" in inputs:
        is_incoming = np.isin(inputs["edges"][1], rows)
        edges = inputs["edges"][:, is_incoming]
        rows = np.concatenate([rows, np.setdiff1d(edges[0], rows)])
        order = np.argsort(rows)
        renumbered = order[np.searchsorted(rows, edges, sorter=order)]
        graph = {"edges": renumbered, "edge_features": inputs["edge_features"][is_incoming]}
    return {n: array if n in SHARED_INPUTS else array[rows] for n, array in inputs.items()} | graph


def predict_in_batches(predict: Callable[[Columns], np.ndarray], inputs: Columns) -> np.ndarray:
    """Return the output of `predict` for all plots, with bounded memory.

    The networks aggregate over one hop, so a batch needs only its direct neighbours.
    """
    plot_count = next(len(array) for name, array in inputs.items() if name not in SHARED_INPUTS)
    batches = np.array_split(np.arange(plot_count), plot_count // _BATCH_SIZE + 1)
    return np.concatenate(
        [predict(extract_subgraph(inputs, rows))[: len(rows)] for rows in batches]
    )
