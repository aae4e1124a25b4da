"""Map figures with a legend, a scale bar and a north arrow."""

from collections.abc import Mapping
from typing import Any

import matplotlib as mpl
import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import Normalize
from matplotlib.image import AxesImage
from matplotlib.patches import Patch
from matplotlib.path import Path as MatplotlibPath
from matplotlib.transforms import Transform
from mpl_toolkits.axes_grid1.anchored_artists import AnchoredSizeBar

from .figures import GRAY, create_axes, encode_figure_data_uri

NO_DATA_COLOR = "#dcdcdc"
#: Layers with more vertices are rasterized, to limit the size of the page.
_MAX_VECTOR_VERTICES = 5000
_MAX_ID_LABELS, _CHARACTER_SIZE_INCHES = 100, 0.08


class MapFigure:
    """A map of polygons whose coordinates are in metres, with y pointing up."""

    def __init__(self, shapes: np.ndarray, width: float = 4.8, max_height: float = 4.5) -> None:
        """Fit the extent to `shapes`. `width` and `max_height` are in inches."""
        left, bottom, right, top = shapely.total_bounds(shapes)
        height = np.clip(0.95 * width * (top - bottom) / (right - left), 0.6, max_height)
        self.axes: Axes = create_axes(height + 1.0, width)
        margin = 0.01 * max(right - left, top - bottom)
        self.axes.set(xlim=(left - margin, right + margin), ylim=(bottom - margin, top + margin))
        self.axes.set_aspect("equal")
        self.axes.set_axis_off()
        self._meters_per_inch = max((right - left) / width, (top - bottom) / height)
        self._width = width

    def draw_values(
        self,
        shapes: np.ndarray,
        values: np.ndarray,
        label: str,
        colormap_name: str = "viridis",
        limits: tuple[float, float] | None = None,
    ) -> None:
        """Fill `shapes` by `values`. `limits` default to the 2nd and 98th percentiles."""
        finite_values = values[np.isfinite(values)]
        low, high = limits or (
            np.quantile(finite_values, (0.02, 0.98)) if len(finite_values) else (0, 1)
        )
        if low == high:
            low, high = finite_values.min(), max(finite_values.max(), finite_values.min() + 1e-6)
        colormap = mpl.colormaps[colormap_name].with_extremes(bad=NO_DATA_COLOR)
        collection = self._add_shapes(
            shapes, cmap=colormap, norm=Normalize(low, high), array=values
        )
        colorbar_extension = ("neither", "min", "max", "both")[
            (finite_values < low).any() + 2 * (finite_values > high).any()
        ]
        label += "; grey has no value" if len(finite_values) < len(values) else ""
        self.axes.figure.colorbar(
            collection,
            location="bottom",
            label=label,
            extend=colorbar_extension,
            shrink=min(3.8 / self._width, 1),
            aspect=35,
            pad=0.02,
        )

    def draw_classes(
        self, shapes: np.ndarray, labels: np.ndarray, colors: Mapping[str, str]
    ) -> None:
        """Fill each shape with the color of its label, and add a legend of the labels present."""
        self._add_shapes(shapes, facecolors=[colors[label] for label in labels])
        present_labels = set(labels)
        self.draw_legend(
            {label: color for label, color in colors.items() if label in present_labels}
        )

    def draw_image(self, pixels: np.ndarray, pixel_to_map: Transform) -> None:
        """Draw `pixels`. `pixel_to_map` transforms (column, row) to map coordinates."""
        image = AxesImage(self.axes, extent=(0, pixels.shape[1], len(pixels), 0), data=pixels)
        image.set(
            transform=pixel_to_map + self.axes.transData, interpolation="nearest", in_layout=False
        )
        self.axes.add_image(image)

    def draw_outlines(self, shapes: np.ndarray, color: str = GRAY, line_width: float = 0.6) -> None:
        self._add_shapes(shapes, facecolors="none").set(edgecolor=color, linewidth=line_width)

    def draw_labels(self, shapes: np.ndarray, names: list[str]) -> None:
        """Label `shapes`, skipping any label that would overlap an earlier one.

        A label that would hide a small shape is placed above it.
        """
        box_style = {"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 1}
        character_size = _CHARACTER_SIZE_INCHES * self._meters_per_inch
        occupied_area = shapely.Polygon()
        for shape, name in zip(shapes, names, strict=True):
            if not shape:
                continue
            x, y = shape.point_on_surface().coords[0]
            y += 1.7 * character_size * (shape.area < (1.4 * character_size) ** 2)
            half_width = 0.35 * character_size * len(name)
            label_box = shapely.box(
                x - half_width, y - character_size / 2, x + half_width, y + character_size / 2
            )
            if not label_box.intersects(occupied_area):
                occupied_area |= label_box
                self.axes.text(x, y, name, ha="center", va="center", size=7, bbox=box_style)

    def draw_id_labels(self, shapes: np.ndarray, ids: list[str]) -> None:
        """Label `shapes` if there are at most `_MAX_ID_LABELS`, and the median one fits an id."""
        bounds = shapely.bounds(shapes)
        width, height = np.nanmedian(bounds[:, 2:] - bounds[:, :2], axis=0) / self._meters_per_inch
        max_id_length = max(map(len, ids))
        if (
            len(ids) <= _MAX_ID_LABELS
            and width > _CHARACTER_SIZE_INCHES * max_id_length
            and height > 2 * _CHARACTER_SIZE_INCHES
        ):
            self.draw_labels(shapes, ids)

    def draw_legend(self, colors: Mapping[str, str]) -> None:
        patches = [Patch(facecolor=color) for color in colors.values()]
        self.axes.figure.legend(
            patches, list(colors), loc="outside lower center", ncols=int(self._width / 1.6)
        )

    def draw_scale_bar(self, north_degrees: float | None = 0) -> None:
        """Draw a scale bar and a north arrow.

        `north_degrees` is anticlockwise from the top of the map; None omits the arrow.
        """
        max_length = self._meters_per_inch * 1.2
        power_of_ten = 10 ** np.floor(np.log10(max_length))
        length = max(step * power_of_ten for step in (1, 2, 5) if step * power_of_ten <= max_length)
        label = f"{length / 1000:g} km" if length >= 1000 else f"{length:g} m"
        axes = self.axes
        axes.add_artist(
            AnchoredSizeBar(
                axes.transData,
                length,
                label,
                "upper left",
                pad=0.2,
                borderpad=0.1,
                frameon=False,
                size_vertical=self._meters_per_inch * 0.025,
                bbox_to_anchor=(0, 0),
                bbox_transform=axes.transAxes,
            )
        )
        if north_degrees is not None:
            for text, left_offset, font_size, rotation in (
                ("N", 24, 9, 0),
                ("→", 10, 14, north_degrees + 90),
            ):
                annotation = axes.annotate(
                    text, (1, 0), (-left_offset, -12), "axes fraction", "offset points"
                )
                annotation.set(ha="center", va="center", size=font_size, rotation=rotation)

    def to_data_uri(self) -> str:
        return encode_figure_data_uri(self.axes)

    def _add_shapes(self, shapes: np.ndarray, **style: Any) -> PathCollection:
        is_large = shapely.get_num_coordinates(shapes).sum() > _MAX_VECTOR_VERTICES
        edge_style = {"edgecolors": "face" if is_large else "#999999", "linewidths": 0.25}
        collection = PathCollection(
            _convert_polygons_to_paths(shapes), rasterized=is_large, **edge_style, **style
        )
        self.axes.add_collection(collection, autolim=False)
        return collection


def _convert_polygons_to_paths(shapes: np.ndarray) -> list[MatplotlibPath]:
    """Return one path per shape, including its holes and parts."""
    parts, shape_indices = shapely.get_parts(shapely.orient_polygons(shapes), return_index=True)
    rings, part_indices = shapely.get_rings(parts, return_index=True)
    points, ring_indices = shapely.get_coordinates(rings, return_index=True)
    codes = np.where(
        np.diff(ring_indices, prepend=-1), MatplotlibPath.MOVETO, MatplotlibPath.LINETO
    )
    split_indices = np.searchsorted(
        shape_indices[part_indices[ring_indices]], np.arange(1, len(shapes))
    )
    return list(
        map(
            MatplotlibPath,
            np.split(points, split_indices),
            np.split(codes, split_indices),
            strict=True,
        )
    )
