"""Encodes figures and images as base64 data URIs. Draw figures inside `use_report_style`."""

import base64
import io
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

BLUE, ORANGE, GRAY = "#4477aa", "#ee7733", "#555555"
#: User-supplied names and units are not parsed as math, and stay text in the SVG.
_MATPLOTLIB_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "plotsight",
    "font.size": 9,
    "font.sans-serif": ["Arial", "Liberation Sans", "Helvetica", "DejaVu Sans"],
    "legend.frameon": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_RASTER_DPI = 200


@dataclass(frozen=True)
class ReportFigure:
    """An encoded figure or image, with its title and caption on the page."""

    data_uri: str
    title: str
    caption: str = ""
    is_wide: bool = False


def use_report_style() -> AbstractContextManager[None]:
    return mpl.rc_context(_MATPLOTLIB_STYLE)


def create_axes(height: float, width: float = 4.8) -> Axes:
    """Return the axes of a new figure, sized in inches. Two of the default width fill a page."""
    return Figure((width, height), layout="constrained").subplots()


def encode_figure_data_uri(axes: Axes) -> str:
    """Encode the figure that contains `axes` as SVG."""
    buffer = io.BytesIO()
    figure = axes.get_figure(root=True)
    assert figure
    figure.savefig(buffer, format="svg", dpi=_RASTER_DPI, metadata={"Date": None})
    return _encode_data_uri("svg+xml", buffer)


def encode_image_data_uri(pixels: np.ndarray, lossless: bool = False) -> str:
    """Encode `pixels`, a uint8 array of shape (rows, columns, 3 or 4), as WebP."""
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "webp", lossless=lossless, quality=85)
    return _encode_data_uri("webp", buffer)


def _encode_data_uri(mime_subtype: str, buffer: io.BytesIO) -> str:
    return f"data:image/{mime_subtype};base64,{base64.b64encode(buffer.getvalue()).decode()}"
