"""Renders axis-aligned display images of plots from a run's input imagery."""

import io
import math
from contextlib import ExitStack
from typing import Self

import numpy as np
import shapely
from affine import Affine
from PIL import Image, ImageDraw

from ..core import Grid
from ..extraction import PlotFrames
from ..imagery import IMAGE_ROLES, Layer
from ..results import Results, downsample_layer, load_stored_plots, open_stored_layer

_DISPLAY_ROLES = (*IMAGE_ROLES, "thermal", "dsm")
_COMPOSITE_BANDS = {"colour": ("red", "green", "blue"), "infrared": ("nir", "red", "green")}
#: The display brightness of the flight's median pixel.
_MID_GRAY = 0.48
#: Steeper than a screen's 1 / 2.2, since a canopy has little contrast.
_GAMMA = 0.75
#: Above this level, highlights are compressed instead of clipped.
_HIGHLIGHT_THRESHOLD = 0.7
_MAX_READ_VALUES = 16 * 2**20


class PlotImageRenderer:
    """Use it in a ``with`` block; each flight's files stay open until that ends."""

    def __init__(self, results: Results) -> None:
        self._results, self._stack = results, ExitStack()
        self.plots = load_stored_plots(results)
        self._plot_indices = {name: index for index, name in enumerate(self.plots.ids)}
        self._flights = {
            flight["date"]: flight for flight in results.run_record["inputs"]["flights"]
        }
        self._layer_renderers: dict[str, _LayerRenderer] = {}
        #: The ISO dates that have imagery, in order.
        self.dates = list(self._flights)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._layer_renderers.clear()
        self._stack.close()

    def render_image(
        self,
        plot_id: str,
        date: str,
        length_pixels: int = 320,
        margin_fraction: float = 0,
        horizontal: bool = False,
    ) -> Image.Image | None:
        """Return an RGBA image of the plot, or None if the flight missed it.

        All plots of a flight share one exposure. Pixels without data are transparent.

        Args:
            length_pixels: The size of the image along the plot's long axis.
            margin_fraction: The border on each side, as a fraction of the plot's width. With a
                border, the outline is always drawn.
            horizontal: Make the long axis horizontal instead of vertical.

        Raises:
            RasterError: The imagery is missing or corrupt.
        """
        image = self._get_layer_renderer(date).render_image(
            self._plot_indices[plot_id], length_pixels, margin_fraction
        )
        return image.transpose(Image.Transpose.ROTATE_90) if image and horizontal else image

    def get_image_kind(self, date: str) -> str:
        """The kind of image for `date`: colour, infrared (false colour), grey, thermal or dsm."""
        return self._get_layer_renderer(date).image_kind

    def _get_layer_renderer(self, date: str) -> _LayerRenderer:
        if date not in self._layer_renderers:
            flight = self._flights[date]
            role = next(role for role in _DISPLAY_ROLES if role in flight)
            with ExitStack() as stack:
                layer = open_stored_layer(self._results, flight, role, self.plots, stack)
                self._layer_renderers[date] = _LayerRenderer(layer)
                self._stack.push(stack.pop_all())
        return self._layer_renderers[date]


def encode_png(image: Image.Image) -> bytes:
    content = io.BytesIO()
    image.save(content, "PNG", compress_level=1)
    return content.getvalue()


class _LayerRenderer:
    def __init__(self, layer: Layer) -> None:
        self._layer, frames = layer, PlotFrames(layer)
        self._corners = frames.get_corners_in_window(layer.grid, np.arange(len(layer.outlines)))
        self._to_plot = frames.compute_cell_transforms((1, 1))
        self._to_meters = layer.grid.compute_affine_to(layer.grid.build_metric_frame())[:, :2]
        fallback_kind = "grey" if layer.role in IMAGE_ROLES else layer.role
        kinds = (
            kind
            for kind, names in _COMPOSITE_BANDS.items()
            if set(names) <= layer.index_band_weights.keys()
        )
        self.image_kind = next(kinds, fallback_kind)

    def render_image(
        self, plot_index: int, length_pixels: int, margin_fraction: float
    ) -> Image.Image | None:
        outline = self._layer.outlines[plot_index]
        if not outline.intersects(self._layer.grid.outline):
            return None
        view_grid = self._build_view_grid(plot_index, length_pixels, margin_fraction)
        window = view_grid.compute_covering_window(self._layer.grid)
        scale_ratio = math.sqrt(
            abs(np.linalg.det(view_grid.compute_affine_to(self._layer.grid)[:, :2]))
        )
        value_count = window.width * window.height * len(self._layer.raster.band_sources)
        step = max(int(scale_ratio / 1.5), math.ceil(math.sqrt(value_count / _MAX_READ_VALUES)))
        if step > min(self._layer.grid.width, self._layer.grid.height):
            return None  # the whole raster is smaller than one output pixel
        layer = downsample_layer(self._layer, step)
        patch = layer.read(view_grid.compute_covering_window(layer.grid))
        # Supersample, so that crop rows cause no aliasing.
        supersampling = min(math.ceil(scale_ratio / step), 3)
        image = self._apply_tone_mapping(patch.values).transform(
            (view_grid.width * supersampling, view_grid.height * supersampling),
            Image.Transform.AFFINE,
            (view_grid.compute_affine_to(patch.grid) / (supersampling, supersampling, 1))
            .ravel()
            .tolist(),
            Image.Resampling.BICUBIC,
        )
        image = image.reduce(supersampling)
        (shape,) = self._layer.grid.transform_shapes(view_grid, np.array([outline]))
        return _draw_outline(image, shape, margin_fraction > 0)

    def _build_view_grid(self, plot_index: int, length_pixels: int, margin_fraction: float) -> Grid:
        """The output image's grid. Its pixels are square on the ground, whatever the raster's."""
        along, across = sides = np.linalg.inv(self._to_plot[plot_index])
        length, width = np.linalg.norm(sides @ self._to_meters.T, axis=1)
        down, right, border = along / length, across / width, margin_fraction * width
        corner = self._corners[plot_index] - border * (down + right)
        length, width = length + 2 * border, width + 2 * border
        columns = max(round(length_pixels * width / length), 1)
        down, right = down * length / length_pixels, right * width / columns
        to_pixels = Affine(right[0], down[0], corner[0], right[1], down[1], corner[1])
        return Grid(
            self._layer.grid.crs, self._layer.grid.transform @ to_pixels, columns, length_pixels
        )

    def _apply_tone_mapping(self, values: np.ndarray) -> Image.Image:
        layer = self._layer
        channels, medians = (
            self._select_rgb_channels(values),
            self._select_rgb_channels(layer.band_medians[:, None]),
        )
        is_valid = np.isfinite(channels).all(axis=0)
        if self.image_kind == "thermal":
            levels = 0.5 + (channels - medians.mean()) / 16
        elif self.image_kind == "dsm":  # centered per plot, or terrain slope would dominate
            levels = (
                0.5 + (channels - (np.median(channels[0, is_valid]) if is_valid.any() else 0)) / 1.5
            )
        elif layer.role == "rgb":
            gain = _MID_GRAY / max(layer.normalize(medians).max(), _MID_GRAY / 2)
            levels = layer.normalize(channels) * max(gain, 1)
        else:
            levels = _MID_GRAY * (channels.clip(0) / max(medians.mean(), 1e-6)) ** _GAMMA
        levels = np.nan_to_num(levels)
        excess = np.maximum(levels - _HIGHLIGHT_THRESHOLD, 0)
        levels += (1 - _HIGHLIGHT_THRESHOLD) * np.tanh(excess / (1 - _HIGHLIGHT_THRESHOLD)) - excess
        bands = np.concatenate([levels.clip(0, 1), is_valid[None]]) * 255 + 0.5
        return Image.fromarray(np.ascontiguousarray(bands.astype(np.uint8).transpose(1, 2, 0)))

    def _select_rgb_channels(self, values: np.ndarray) -> np.ndarray:
        if self.image_kind not in _COMPOSITE_BANDS:
            return np.stack([values.mean(axis=0)] * 3)
        named_bands = self._layer.extract_named_bands(values)
        return np.stack([named_bands[name] for name in _COMPOSITE_BANDS[self.image_kind]])


def _draw_outline(image: Image.Image, shape: shapely.Geometry, force: bool) -> Image.Image | None:
    """Draw `shape` unless it fills `image`. Return None if it contains no valid pixel."""
    mask = Image.new("1", image.size)
    parts = [part for part in shapely.get_parts(shape) if part.area]
    for part in parts:
        ImageDraw.Draw(mask).polygon(list(part.exterior.coords), 1)
    if not np.asarray(image)[np.asarray(mask), 3].any():
        return None
    if force or shape.area < 0.9 * image.width * image.height:
        for ring in shapely.get_rings(parts):
            ImageDraw.Draw(image).line(list(ring.coords), "white")
    return image
