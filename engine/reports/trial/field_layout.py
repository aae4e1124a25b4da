"""Derives the plots' grid positions from the field book, or else from their outlines."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import shapely

from ...inputs import parse_numbers

#: Centres closer than this fraction of the median plot size are in the same row or column.
_GRID_LINE_TOLERANCE = 0.4


def compute_rotation_angle(shapes: np.ndarray) -> float:
    """Return the rotation that aligns a trial with the page, in radians anticlockwise.

    It is 0 if the plots have no common orientation.
    """
    boxes = shapely.oriented_envelope(shapes[shapely.area(shapes) > 0])
    corners = shapely.get_coordinates(boxes).reshape(-1, 5, 2)
    sides = (corners[:, 1] - corners[:, 0]) @ (1, 1j)
    # The fourth power maps the four side directions of a rectangle to one.
    direction = np.mean((sides / abs(sides)) ** 4)
    if abs(direction) < 0.7:
        return 0.0
    angle = -float(np.angle(direction)) / 4
    width, height = np.ptp(rotate_points(corners.reshape(-1, 2), angle), axis=0)
    return angle - np.pi / 2 if height > 1.2 * width else angle


def rotate_points(points: np.ndarray, angle: float) -> np.ndarray:
    return points @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def build_field_layout(design_columns: Mapping[str, pd.Series], shapes: np.ndarray) -> pd.DataFrame:
    """Return one row per plot, with NaN for unknown values.

    `x` and `y` are in units of plots, within a `field`. `row`, `column`, `replicate` and `block`
    are integer labels.

    Args:
        design_columns: The field book's text for any of "row", "column", "replicate" and "block".
        shapes: Each plot's outline, rotated to align with the axes, or None.
    """
    columns = ["x", "y", "row", "column", "replicate", "block"]
    layout = pd.DataFrame(np.nan, range(len(shapes)), columns).assign(field=0)
    texts = {key: values.str.casefold().to_numpy() for key, values in design_columns.items()}
    if "replicate" in texts:
        layout["replicate"] = _encode_labels(texts["replicate"])
    if "block" in texts:
        # Block numbers often restart in each replicate.
        layout["block"] = _encode_labels(texts["block"], layout["replicate"].fillna(-1))
    if not _assign_positions_from_field_book(
        layout, design_columns, lacks_outlines=shapely.is_missing(shapes).all()
    ):
        _assign_positions_from_outlines(layout, shapes)
    for name in ("row", "column"):
        layout[name] = _encode_labels(layout[name].to_numpy(), layout["field"])
    return layout


def _encode_labels(labels: np.ndarray, parent_labels: pd.Series | int = 0) -> pd.Series:
    pairs = pd.DataFrame({"within": parent_labels, "label": pd.Series(labels).replace("", np.nan)})
    return pairs.groupby(["within", "label"]).ngroup().astype(float)


def _assign_positions_from_field_book(
    layout: pd.DataFrame, design_columns: Mapping[str, pd.Series], lacks_outlines: bool
) -> bool:
    """Set the positions in `layout`, and return whether the field book's are usable.

    With `lacks_outlines`, positions may restart in each replicate or block, which is then a field.
    """
    if not {"row", "column"} <= design_columns.keys():
        return False
    x, y = (parse_numbers(design_columns[key]).to_numpy() for key in ("column", "row"))
    has_position = ~np.isnan(x + y)
    if has_position.mean() < (0.5 if lacks_outlines else 0.95):
        return False
    for key in ("field", "replicate", "block")[: 3 if lacks_outlines else 1]:
        field_labels = layout[key].fillna(-1).to_numpy(int)
        if pd.DataFrame(np.c_[x, y, field_labels][has_position]).duplicated().mean() <= 0.02:
            layout[["x", "y", "column", "row"]] = np.where(has_position, [x, y, x, y], np.nan).T
            layout["field"] = pd.factorize(field_labels, sort=True)[0]
            return True
    return False


def _assign_positions_from_outlines(layout: pd.DataFrame, shapes: np.ndarray) -> None:
    bounds = shapely.bounds(shapes)
    outlined_indices = np.flatnonzero(shapely.area(shapes) > 0)
    if not len(outlined_indices):
        return
    low, high = bounds[outlined_indices, :2], bounds[outlined_indices, 2:]
    centers = (low + high) / 2 / np.median(high - low, axis=0)
    for axis, line_name, coordinates in zip("xy", ("column", "row"), centers.T, strict=True):
        order = np.argsort(coordinates)
        starts_new_line = np.diff(coordinates[order], prepend=-np.inf) > _GRID_LINE_TOLERANCE
        lines = pd.Series(coordinates[order]).groupby(np.cumsum(starts_new_line))
        is_grid = lines.ngroups > 1 and (lines.max() - lines.min()).max() < 1
        step = np.median(np.diff(lines.mean())) if is_grid else 1
        layout.loc[outlined_indices, axis] = (coordinates - coordinates.min()) / step
        if is_grid:
            layout.loc[outlined_indices[order], line_name] = np.cumsum(starts_new_line)
