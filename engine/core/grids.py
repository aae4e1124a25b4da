"""Georeferenced pixel grids, coordinate transforms and resampling.

Coordinates on a grid are (column, row), measured from the outer corner of the first pixel.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numba
import numpy as np
import pyproj
import shapely
from affine import Affine
from rasterio.windows import Window

_WGS84 = pyproj.CRS.from_epsg(4326).to_wkt()
_WGS84_GEOD = pyproj.Geod(ellps="WGS84")
#: The largest scale error that counts as true to scale. UTM and national grids are within it.
_SCALE_TOLERANCE = 0.005


@lru_cache(maxsize=256)
def _get_transformer(source: str, target: str) -> pyproj.Transformer | None:
    if pyproj.CRS(source).equals(target, ignore_axis_order=True):
        return None
    return pyproj.Transformer.from_crs(source, target, always_xy=True)


def normalize_crs(wkt: str | None) -> str | None:
    """Return `wkt`, or None if it is empty or a local metric CRS, as from a survey without GPS."""
    crs = pyproj.CRS(wkt) if wkt else None
    is_local = crs and crs.is_engineering and crs.axis_info[0].unit_conversion_factor in (0, 1)
    return None if is_local else wkt


@lru_cache(maxsize=256)
def is_placeholder_crs(crs: str | pyproj.CRS) -> bool:
    """Detect the North Pole projection with which R's tools, such as FIELDimageR, rotate an image.

    Distances in it are still ground metres, but its position on the globe is meaningless.
    """
    crs = pyproj.CRS(crs)
    projection, ellipsoid = crs.coordinate_operation, crs.ellipsoid
    return bool(
        projection
        and "Azimuthal Equidistant" in projection.method_name
        and next(iter(projection.params)).value == 90
        and ellipsoid
        and ellipsoid.semi_major_metre == ellipsoid.semi_minor_metre
    )


def is_georeferenced_crs(crs: str | pyproj.CRS | None) -> bool:
    """Return whether `crs` determines latitude, longitude and the direction of north."""
    return bool(crs and pyproj.CRS(crs).geodetic_crs and not is_placeholder_crs(crs))


def _apply_affine(transform: Affine, points: np.ndarray) -> np.ndarray:
    a, b, c, d, e, f = transform[:6]
    x, y = points.T
    return np.column_stack([a * x + b * y + c, d * x + e * y + f])


def clip_shapes(shapes: np.ndarray, bounds: tuple[float, float, float, float]) -> np.ndarray:
    """Clip shapes to `bounds`. `shapely.clip_by_rect` can be wrong for shapes touching the edge."""
    box, clipped = shapely.box(*bounds), shapes.copy()
    crossing = ~shapely.covers(box, shapes)
    clipped[crossing] = shapely.intersection(shapely.make_valid(shapes[crossing]), box)
    return clipped


@dataclass(frozen=True)
class Grid:
    """A CRS as WKT (None for local metres), the affine transform from pixels to it, and a size."""

    crs: str | None
    transform: Affine = Affine.identity()  # noqa: RUF009 (immutable)
    width: int = 0
    height: int = 0

    @property
    def outline(self) -> shapely.Polygon:
        box = shapely.box(0, 0, self.width, self.height)
        return shapely.segmentize(box, max(self.width, self.height) / 8)

    def crop_to_window(self, window: Window) -> "Grid":
        shift = Affine.translation(window.col_off, window.row_off)
        return Grid(self.crs, self.transform @ shift, window.width, window.height)

    def downsample(self, factor: int) -> "Grid":
        transform = self.transform @ Affine.scale(factor)
        return Grid(self.crs, transform, self.width // factor, self.height // factor)

    def transform_points(self, target: "Grid", points: np.ndarray) -> np.ndarray:
        """Transform (n, 2) coordinates from this grid to `target`."""
        transformer = _get_transformer(self.crs, target.crs) if self.crs and target.crs else None
        if transformer is None:
            return _apply_affine(~target.transform @ self.transform, points)
        projected = np.column_stack(transformer.transform(*_apply_affine(self.transform, points).T))
        return _apply_affine(
            ~target.transform, np.nan_to_num(projected, nan=1e15, posinf=1e15, neginf=1e15)
        )

    def transform_shapes(self, target: "Grid", shapes: np.ndarray) -> np.ndarray:
        return shapely.transform(shapes, lambda points: self.transform_points(target, points))

    def compute_covering_window(self, target: "Grid") -> Window:
        """Return the window of `target` that contains this grid, with a margin of one pixel."""
        points = self.transform_points(target, shapely.get_coordinates(self.outline))
        start, stop = np.floor(points.min(axis=0)) - 1, np.ceil(points.max(axis=0)) + 1
        return Window(*map(int, start), *map(int, stop - start))

    def compute_affine_to(self, target: "Grid") -> np.ndarray:
        """Return the (2, 3) affine approximation, at this grid's center, of the map to `target`."""
        center = np.array([self.width, self.height]) / 2
        origin, right, down = self.transform_points(
            target, center + np.array([[0, 0], [8, 0], [0, 8]])
        )
        linear = np.column_stack([right - origin, down - origin]) / 8
        return np.column_stack([linear, origin - linear @ center])

    def build_metric_frame(self, location: tuple[float, float] | None = None) -> "Grid":
        """Return a frame in ground metres, accurate near `location` (default: the center)."""
        if self.crs is None:
            return Grid(None)
        crs = pyproj.CRS(self.crs).to_2d()
        center = np.array([location or (self.width / 2, self.height / 2)])
        if not crs.is_geographic:
            native_frame = Grid(self.crs, Affine.scale(1 / crs.axis_info[0].unit_conversion_factor))
            if not is_georeferenced_crs(crs) or _is_true_to_scale(
                native_frame, self.transform_points(native_frame, center)
            ):
                return native_frame
        lon, lat = self.transform_points(Grid(_WGS84), center)[0]
        return Grid(pyproj.CRS(proj="aeqd", lon_0=lon, lat_0=lat, datum="WGS84").to_wkt())

    def compute_pixel_size_m(self) -> float:
        return float(
            np.sqrt(abs(np.linalg.det(self.compute_affine_to(self.build_metric_frame())[:, :2])))
        )


def _is_true_to_scale(frame: Grid, point: np.ndarray) -> bool:
    """Check the scale at `point`. It passes if the point has no position on the globe."""
    steps = np.array([(0, 0), (100, 0), (0, 100), (60, 80)])
    lon, lat = frame.transform_points(Grid(_WGS84), point + steps).T
    lengths = _WGS84_GEOD.inv(lon[[0] * 3], lat[[0] * 3], lon[1:], lat[1:])[2]
    return not (abs(lengths / 100 - 1) > _SCALE_TOLERANCE).any()


@dataclass(frozen=True)
class Patch:
    """Float32 values as (bands, rows, columns) on a grid, with NaN for no data."""

    values: np.ndarray
    grid: Grid

    def with_values(self, values: np.ndarray) -> "Patch":
        return replace(self, values=values)

    def resample(self, target: Grid) -> np.ndarray:
        """Resample to `target`: by averaging if it is coarser, otherwise bilinearly."""
        if target == self.grid:
            return self.values
        matrix = target.compute_affine_to(self.grid)
        tap_count = max(1, round(np.hypot(matrix[0, :2], matrix[1, :2]).max()))
        result = np.empty((len(self.values), target.height, target.width), np.float32)
        for band, out in zip(self.values, result, strict=True):
            if tap_count == 1:
                _resample_bilinear(band, matrix, out)
            elif abs(matrix[0, 1]) + abs(matrix[1, 0]) < 1e-9:
                _resample_average_axis_aligned(band, matrix, tap_count, out)
            else:
                _resample_average(band, matrix, tap_count, out)
        return result

    def sample_points(self, points: np.ndarray, frame: Grid) -> np.ndarray:
        """Return the first band's values at `points`, which are in `frame` and inside the patch."""
        columns, rows = np.floor(frame.transform_points(self.grid, points)).astype(int).T
        return self.values[0, rows, columns]


@numba.njit(cache=True, nogil=True)
def _resample_average(
    image: np.ndarray, matrix: np.ndarray, tap_count: int, out: np.ndarray
) -> None:
    """Average the non-NaN pixels at `tap_count` × `tap_count` sample points in each output cell."""
    height, width = image.shape
    total, count = np.empty((2, out.shape[1]), np.float32)
    step_x, step_y = matrix[0, 0], matrix[1, 0]
    for row in range(len(out)):
        total[:] = count[:] = 0
        for tap in range(tap_count * tap_count):
            u, v = (tap % tap_count + 0.5) / tap_count, row + (tap // tap_count + 0.5) / tap_count
            first_x = step_x * u + matrix[0, 1] * v + matrix[0, 2]
            first_y = step_y * u + matrix[1, 1] * v + matrix[1, 2]
            for column in range(len(total)):
                x, y = first_x + step_x * column, first_y + step_y * column
                if 0 <= x < width and 0 <= y < height:
                    value = image[np.uint32(y), np.uint32(x)]
                    if not np.isnan(value):
                        total[column] += value
                        count[column] += 1
        for column in range(len(total)):
            out[row, column] = total[column] / count[column] if count[column] else np.nan


@numba.njit(cache=True, nogil=True)
def _resample_average_axis_aligned(
    image: np.ndarray, matrix: np.ndarray, tap_count: int, out: np.ndarray
) -> None:
    """`_resample_average` for grids without rotation. Summing whole rows first vectorizes."""
    height, width = image.shape
    source_columns = np.floor(
        matrix[0, 0] * (np.arange(out.shape[1] * tap_count) + 0.5) / tap_count + matrix[0, 2]
    )
    # Columns outside the image point to an extra accumulator, which stays zero.
    columns = np.where(
        (source_columns >= 0) & (source_columns < width), source_columns, width
    ).astype(np.uint32)
    total, count = np.empty((2, width + 1), np.float32)
    for row in range(len(out)):
        total[:] = count[:] = 0
        for tap in range(tap_count):
            y = matrix[1, 1] * (row + (tap + 0.5) / tap_count) + matrix[1, 2]
            if 0 <= y < height:
                source_row = image[int(y)]
                for x in range(width):
                    is_valid = not np.isnan(source_row[x])
                    total[x] += source_row[x] if is_valid else np.float32(0)
                    count[x] += np.float32(is_valid)
        for column in range(out.shape[1]):
            cell_total = cell_count = np.float32(0)
            for tap in range(column * tap_count, (column + 1) * tap_count):
                cell_total += total[columns[tap]]
                cell_count += count[columns[tap]]
            out[row, column] = cell_total / cell_count if cell_count else np.nan


@numba.njit(cache=True, nogil=True)
def _resample_bilinear(image: np.ndarray, matrix: np.ndarray, out: np.ndarray) -> None:
    """Interpolate bilinearly. Edges and gaps use the nearest pixel, so that they do not grow."""
    height, width = image.shape
    for row in range(len(out)):
        for column in range(out.shape[1]):
            x = matrix[0, 0] * (column + 0.5) + matrix[0, 1] * (row + 0.5) + matrix[0, 2]
            y = matrix[1, 0] * (column + 0.5) + matrix[1, 1] * (row + 0.5) + matrix[1, 2]
            value = np.nan
            if 0.5 <= x < width - 0.5 and 0.5 <= y < height - 0.5:
                left, top = int(x - 0.5), int(y - 0.5)
                x_weight, y_weight = x - 0.5 - left, y - 0.5 - top
                upper = image[top, left] * (1 - x_weight) + image[top, left + 1] * x_weight
                lower = image[top + 1, left] * (1 - x_weight) + image[top + 1, left + 1] * x_weight
                value = upper * (1 - y_weight) + lower * y_weight
            if np.isnan(value) and 0 <= x < width and 0 <= y < height:
                value = image[int(y), int(x)]
            out[row, column] = value
