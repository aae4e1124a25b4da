"""Random terms for a field's experimental design and its smooth spatial trend."""

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.interpolate import BSpline

from .mixed_models import build_indicator_matrix

#: With fewer positioned plots, a spatial trend is indistinguishable from noise.
_MIN_PLOTS = 20
#: These limit the fitting time, which is cubic in the number of columns.
_MAX_LEVELS, _MAX_KNOTS = 1500, 400
#: The knot spacing of the finest smooth terms, in plots.
_KNOT_SPACING = 3.0
#: Knots of the three quadratic B-splines that are nonzero on [0, 1).
_UNIT_INTERVAL_KNOTS = np.arange(-2.0, 4.0)
_DESIGN_TERM_NAMES = {
    "replicate": "replicates",
    "block": "blocks",
    "row": "rows",
    "column": "columns",
}


def build_trend_terms(layout: pd.DataFrame) -> dict[str, sparse.csr_array]:
    """Return the design matrices by term name, for rows of a `build_field_layout` table.

    Each term has its own variance, so an unnecessary one shrinks to zero.
    """
    terms = {}
    for column, name in _DESIGN_TERM_NAMES.items():
        indicators = build_indicator_matrix(layout[column].to_numpy())
        if 2 <= indicators.shape[1] <= min(indicators.nnz / 2, _MAX_LEVELS):
            terms[name] = indicators
    points, field_indices = layout[["x", "y"]].to_numpy(), layout["field"].to_numpy()
    has_position = ~np.isnan(points).any(axis=1)
    if has_position.sum() < _MIN_PLOTS:
        return terms
    points = points - np.nanmin(points, axis=0)
    extents = np.nanmax(points, axis=0)
    long_axes = np.flatnonzero(extents >= _KNOT_SPACING)
    if len(long_axes):
        centered_points = np.nan_to_num(points - np.nanmean(points, axis=0))
        slopes = [
            build_indicator_matrix(field_indices).multiply(
                centered_points[:, [axis]] / extents[axis]
            )
            for axis in long_axes
        ]
        terms["slope"] = sparse.hstack(slopes, format="csr")
    for axis in long_axes:
        terms[f"curve {axis}"] = _build_smooth_term(
            points[:, [axis]], field_indices, _KNOT_SPACING
        )[0]
    if len(long_axes) == 2:
        terms["surface"], spacing = _build_smooth_term(points, field_indices, _KNOT_SPACING)
        if extents.min() > 3 * spacing:
            terms["coarse surface"] = _build_smooth_term(points, field_indices, 3 * spacing)[0]
    return terms


def format_term_names(terms: list[str]) -> str:
    """List `terms` for display, with all smooth terms combined as "trend"."""
    names = (name if name in _DESIGN_TERM_NAMES.values() else "trend" for name in terms)
    return ", ".join(dict.fromkeys(names)) or "nothing"


def _build_smooth_term(
    points: np.ndarray, field_indices: np.ndarray, spacing: float
) -> tuple[sparse.csr_array, float]:
    """Return a spline basis and its knot spacing, widened until the basis is small enough."""
    max_column_count = max(_MAX_KNOTS, 16 * len(set(field_indices)))
    basis = _build_spline_basis(points / spacing, field_indices)
    while basis.shape[1] > max_column_count:
        spacing *= 1.2
        basis = _build_spline_basis(points / spacing, field_indices)
    return basis, spacing


def _build_spline_basis(points: np.ndarray, field_indices: np.ndarray) -> sparse.csr_array:
    """Return a tensor-product basis of quadratic B-splines with integer knots, per field.

    It has columns only for the splines whose support contains one of `points`.
    """
    rows = np.flatnonzero(~np.isnan(points).any(axis=1))
    spline_ids, products = field_indices[rows, None], np.ones((len(rows), 1))
    for interval, fraction in zip(*np.divmod(points[rows].T, 1), strict=True):
        axis_ids = pd.factorize((interval[:, None] + np.arange(3)).ravel())[0].reshape(-1, 1, 3)
        spline_ids = (spline_ids[:, :, None] * (axis_ids.max() + 1) + axis_ids).reshape(
            len(rows), -1
        )
        axis_values = BSpline.design_matrix(fraction, _UNIT_INTERVAL_KNOTS, 2).toarray()
        products = (products[:, :, None] * axis_values[:, None]).reshape(len(rows), -1)
    columns, distinct_ids = pd.factorize(spline_ids.ravel())
    coordinates = np.repeat(rows, spline_ids.shape[1]), columns
    return sparse.csr_array((products.ravel(), coordinates), (len(points), len(distinct_ids)))
