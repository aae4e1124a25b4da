"""Spatial folds. Neighbouring plots are correlated, so random folds would inflate scores."""

import numpy as np
import pandas as pd
import shapely
from sklearn.cluster import KMeans
from sklearn.model_selection import StratifiedGroupKFold

FOLD_COUNT = 5
_BLOCK_COUNT = 4 * FOLD_COUNT


def assign_strip_folds(layout: np.ndarray, traits: np.ndarray) -> np.ndarray:
    """Split plots into strips, along the field axis on which the strips' traits differ most.

    That is the harder test, as when treatments run along one side. Without positions, the strips
    are consecutive runs of plots.

    Args:
        layout: each plot's geometry, or None.
        traits: the plots' traits, with plots on the first axis.

    Returns:
        Each plot's fold index.
    """
    fold_by_rank = np.arange(len(layout)) * FOLD_COUNT // len(layout)
    points = shapely.get_coordinates(shapely.centroid(layout))
    if len(points) < len(layout):
        return fold_by_rank
    corners = shapely.get_coordinates(shapely.oriented_envelope(shapely.multipoints(points)))
    traits = traits.reshape(len(traits), -1).astype(float)
    traits = (traits - traits.mean(axis=0)) / (traits.std(axis=0) + 1e-12)
    candidates = []
    for side in np.diff(corners[:3], axis=0):
        order = np.argsort(((points - points[0]) @ side).round(6), kind="stable")
        candidates.append(fold_by_rank[order.argsort()])

    def compute_contrast(folds: np.ndarray) -> float:
        return sum((traits[folds == fold].mean(axis=0) ** 2).sum() for fold in range(FOLD_COUNT))

    return max(candidates, key=compute_contrast, default=fold_by_rank)


def assign_spatial_folds(units: pd.DataFrame, seed: int) -> np.ndarray:
    """Cluster units into small spatial blocks, and assign those to label-stratified folds.

    Args:
        units: a table with the columns `site`, `unit`, `x`, `y` and `label`.
        seed: seed of the clustering and the assignment.

    Returns:
        The fold index of each row of `units`.
    """
    unique_units = units.groupby(["site", "unit"]).first()
    blocks = pd.Series(0, unique_units.index)
    for site, site_units in unique_units.groupby("site"):
        coordinates = site_units[["x", "y"]].to_numpy()
        cluster_count = min(_BLOCK_COUNT, len(np.unique(coordinates, axis=0)))
        cluster_labels = KMeans(cluster_count, random_state=seed).fit_predict(coordinates)
        # Plots much smaller than a cell have too few distinct positions, so each is its own block.
        blocks[site_units.index] = site * len(unique_units) + (
            cluster_labels if cluster_count >= FOLD_COUNT else np.arange(len(site_units))
        )
    folds = pd.Series(0, unique_units.index)
    fold_count = min(FOLD_COUNT, blocks.nunique(), unique_units.label.value_counts().max())
    splitter = StratifiedGroupKFold(fold_count, shuffle=True, random_state=seed)
    for fold, (_, held_out) in enumerate(splitter.split(unique_units, unique_units.label, blocks)):
        folds.iloc[held_out] = fold
    return folds[pd.MultiIndex.from_frame(units[["site", "unit"]])].to_numpy()
