"""Locates a user's labels (plots, polygons or a mask) on a flight's grid.

A unit is the smallest item that cross-validation holds out: a plot, a polygon, or one cell of a
mask. Cells are the cores of the engine's smallest tiles, indexed as (column, row).
"""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from rasterio.enums import ColorInterp
from rasterio.features import rasterize
from rasterio.windows import Window, subdivide

from ...engine.core import Grid, RasterError, TableError, clip_shapes, format_cell
from ...engine.extraction import compute_tile_origin
from ...engine.imagery import Raster
from ...engine.inference import ATTENTION_WINDOW_SIZE, MAX_USER_CLASSES
from ...engine.inputs import Plots

_SCAN_WINDOW_SIZE, _SCAN_POINTS_PER_CELL = 2048, 16


@dataclass(frozen=True)
class LabelCells:
    """Labels on one grid, with one row for each pair of a unit and a cell that it intersects."""

    units: np.ndarray
    cells: np.ndarray
    #: Each row's index into the labels' `texts`.
    text_indices: np.ndarray


class PolygonLabels:
    """Polygons with a class or a score in a column."""

    def __init__(self, shapes: Plots, target_column: str, source_path: Path) -> None:
        self.shapes, self.source = shapes, source_path
        self.texts = shapes.get_text_column(target_column, source_path)

    def locate_cells(self, grid: Grid, is_scored: np.ndarray) -> LabelCells:
        """Find the cells of `grid` that the shapes selected by `is_scored` intersect."""
        if (grid.crs is None) != (self.shapes.frame.crs is None):
            raise TableError(
                "label_polygons_crs_missing",
                "{path}: either this layer or the imagery has no coordinate system. Assign "
                "the missing one.",
                path=self.source,
            )
        outlines = self.shapes.frame.transform_shapes(grid, self.shapes.outlines)
        self._outlines = clip_shapes(outlines, grid.outline.bounds)
        self._outlines[~is_scored] = shapely.Polygon()
        self._tree, self._grid = shapely.STRtree(self._outlines), grid
        origin, units, cells = np.array(compute_tile_origin(grid)), [], [np.empty((0, 2), int)]
        for unit in np.flatnonzero(shapely.area(self._outlines) > 0):
            shape = self._outlines[unit]
            (left, top), (right, bottom) = (
                np.reshape(shape.bounds, (2, 2)) - origin
            ) // ATTENTION_WINDOW_SIZE
            candidate_cells = (
                np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1).T.astype(int)
            )
            corners = candidate_cells * ATTENTION_WINDOW_SIZE + origin
            shapely.prepare(shape)
            boxes = shapely.box(*(corners + 0.5).T, *(corners + ATTENTION_WINDOW_SIZE - 0.5).T)
            cells.append(candidate_cells[shapely.intersects(shape, boxes)])
            units += [unit] * len(cells[-1])
        return LabelCells(np.array(units, int), np.vstack(cells), np.array(units, int))

    def rasterize_window(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """Return each pixel's unit and text index, or -1, on the grid of `locate_cells`."""
        (top, bottom), (left, right) = window.toranges()
        shape_indices = self._tree.query(shapely.box(left, top, right, bottom))
        # A small polygon inside a large one is the more specific label, so it is drawn last.
        shape_indices = shape_indices[np.argsort(-shapely.area(self._outlines[shape_indices]))]
        units = np.full((window.height, window.width), -1, np.int32)
        shapes = zip(self._outlines[shape_indices], shape_indices.tolist(), strict=True)
        rasterize(shapes, out=units, transform=Affine.translation(left, top))
        return units, units


class MaskLabels:
    """A raster of class numbers, whose nodata pixels are unlabelled."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.source, self.raster = path, Raster([path], stack)
        full_window = Window(0, 0, self.raster.grid.width, self.raster.grid.height)
        self._windows = subdivide(full_window, _SCAN_WINDOW_SIZE, _SCAN_WINDOW_SIZE)
        self._values = np.empty(0)
        for window in self._windows:
            values, labeled_mask = self._read_window(window)
            self._values = np.union1d(self._values, pd.unique(values[labeled_mask]))
            if len(self._values) > MAX_USER_CLASSES:
                raise RasterError(
                    "mask_too_many_values",
                    "{path}: has more than {max_count} distinct values, so it is not a class "
                    "mask. Save the mask without smoothing, and not as JPEG.",
                    path=path,
                    max_count=MAX_USER_CLASSES,
                )
        self.texts = pd.Series([format_cell(float(value)) for value in self._values], dtype=str)
        tags = self.raster.datasets[0].tags()
        #: Class names from the raster's tags, which an edited copy of a health map has.
        self.class_names = {
            text: tags[f"class_{text}"] for text in self.texts if f"class_{text}" in tags
        }

    def locate_cells(self, grid: Grid, is_scored: np.ndarray) -> LabelCells:
        """Find the cells of `grid` that contain each value selected by `is_scored`."""
        mask_grid = self.raster.grid
        # A mask that was painted in an image editor has lost its georeferencing.
        if mask_grid.transform.is_identity and (mask_grid.width, mask_grid.height) == (
            grid.width,
            grid.height,
        ):
            mask_grid = grid
        elif (mask_grid.crs is None) != (grid.crs is None):
            raise RasterError(
                "mask_crs_missing",
                "{path}: either this mask or the imagery has no coordinate system, and their "
                "sizes differ. Georeference the mask, or save it at the image's size.",
                path=self.source,
            )
        self._mask_grid, self._grid, self._origin = (
            mask_grid,
            grid,
            np.array(compute_tile_origin(grid)),
        )
        self._column_count = (grid.width - self._origin[0]) // ATTENTION_WINDOW_SIZE + 1
        step = max(
            1,
            int(
                ATTENTION_WINDOW_SIZE
                / _SCAN_POINTS_PER_CELL
                * grid.compute_pixel_size_m()
                / mask_grid.compute_pixel_size_m()
            ),
        )
        unit_text_keys = []
        for window in self._windows:
            values, labeled_mask = (part[::step, ::step] for part in self._read_window(window))
            centers = (
                np.argwhere(labeled_mask)[:, ::-1] * step + 0.5 + (window.col_off, window.row_off)
            )
            text_indices = np.searchsorted(self._values, values[labeled_mask])
            points = mask_grid.transform_points(grid, centers)
            is_kept = is_scored[text_indices] & (
                (points >= 0) & (points < (grid.width, grid.height))
            ).all(axis=1)
            unit_text_keys.append(
                pd.unique(
                    self._get_unit_indices(*points[is_kept].T) * MAX_USER_CLASSES
                    + text_indices[is_kept]
                )
            )
        units, text_indices = np.divmod(np.unique(np.concatenate(unit_text_keys)), MAX_USER_CLASSES)
        return LabelCells(
            units, np.column_stack(np.divmod(units, self._column_count)[::-1]), text_indices
        )

    def rasterize_window(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """See `PolygonLabels.rasterize_window`."""
        (top, bottom), (left, right) = window.toranges()
        rows, columns = np.mgrid[top:bottom, left:right] + 0.5
        mask_window = self._grid.crop_to_window(window).compute_covering_window(self._mask_grid)
        centers = np.column_stack([columns.ravel(), rows.ravel()])
        x, y = (
            self._grid.transform_points(self._mask_grid.crop_to_window(mask_window), centers)
            .astype(int)
            .T
        )
        values, labeled_mask = (
            part[y, x].reshape(rows.shape) for part in self._read_window(mask_window)
        )
        labeled_mask &= (columns > 0) & (columns < self._grid.width) & (rows > 0)
        text_indices = np.where(labeled_mask, np.searchsorted(self._values, values), -1)
        return np.where(labeled_mask, self._get_unit_indices(columns, rows), -1).astype(
            np.int32
        ), text_indices

    def _get_unit_indices(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        left, top = self._origin
        return (
            (rows - top) // ATTENTION_WINDOW_SIZE * self._column_count
            + (columns - left) // ATTENTION_WINDOW_SIZE
        ).astype(int)

    def _read_window(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        stored, labeled_mask = self.raster.read(window)
        is_alpha = np.array(self.raster.color_interpretations) == ColorInterp.alpha
        labeled_mask &= stored[is_alpha].all(axis=0) & np.isfinite(stored[0])
        if (stored[~is_alpha] != stored[0])[:, labeled_mask].any():
            raise RasterError(
                "mask_is_color",
                "{path}: is a colour image. Save the mask as one band of class numbers.",
                path=self.source,
            )
        return stored[0], labeled_mask & (stored[0] != self.raster.nodata[0])


Labels = PolygonLabels | MaskLabels
