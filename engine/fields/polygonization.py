"""Converts a label raster to polygons that share their borders."""

import numpy as np
import shapely
from rasterio import features

#: Enough to remove the staircase from a diagonal border.
_SIMPLIFY_TOLERANCE_CELLS = 1.5


def polygonize_labels(labels: np.ndarray) -> dict[int, shapely.MultiPolygon]:
    """Each label's geometry in cell coordinates. Together they partition the raster."""
    labeled_shapes = list(features.shapes(labels))
    polygons = np.array([shapely.geometry.shape(shape) for shape, _ in labeled_shapes])
    values = np.array([value for _, value in labeled_shapes], int)
    if len(polygons) > 1:
        # Adjacent polygons are simplified consistently only if they share all border vertices.
        polygons = shapely.transform(shapely.segmentize(polygons, 1.000001), np.rint)
        polygons = shapely.coverage_simplify(
            polygons, _SIMPLIFY_TOLERANCE_CELLS, simplify_boundary=False
        )
        polygons = shapely.simplify(polygons, 0)
    return {int(value): shapely.multipolygons(polygons[values == value]) for value in set(values)}
