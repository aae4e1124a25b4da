"""The long-lived worker that serves the dock's plot inspector and grid preview.

Each request is a JSON line, ``{"ask": NAME, ...}``. Its response is one line too: either
``{"answer": ...}`` or ``{"error": TEXT, "code": ..., "parameters": ...}``.
"""

import base64
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

import rasterio
import shapely
from threadpoolctl import threadpool_limits

from ..core import Message, PlotSightError, read_json_lines, serialize_message, write_json_line
from ..fields import PlotGridSpec, build_plot_grid
from ..io import RUN_FILE
from ..viewing import RunView
from .dispatch import Request, RequestHandlers, dispatch_request

_MAX_PREVIEW_PLOTS = 20_000
_GDAL_CACHE_BYTES = 64 * 2**20
#: By request key, the parameter of `PlotImageRenderer.render_image`.
_IMAGE_OPTIONS = {"longest": "length_pixels", "margin": "margin_fraction", "lying": "horizontal"}


class ViewServer:
    def __init__(self) -> None:
        self._view: RunView | None = None
        self._view_key: object = None
        self._handlers: RequestHandlers = {
            "ready": lambda _: {},
            "grid": _preview_grid,
            "overview": self._get_overview,
            "plot": self._get_plot_details,
            "curve": self._get_trait_curve,
            "picture": self._render_plot_image,
            "suggest": self._suggest_plot_ids,
        }

    def serve_requests(self, lines: Iterable[str | bytes], output_stream: IO[str]) -> None:
        # The matrices are small, and idle BLAS threads would busy-wait beside QGIS.
        with rasterio.Env(GDAL_CACHEMAX=_GDAL_CACHE_BYTES), threadpool_limits(1, "blas"):
            for request in read_json_lines(lines):
                write_json_line(self._build_response(request), output_stream)
            self._close_view()

    def _build_response(self, request: Request) -> dict[str, Any]:
        try:
            return {"answer": dispatch_request(request, "ask", self._handlers)}
        except PlotSightError as error:
            message = error.message
        except Exception as error:  # a bad request must not terminate the worker
            message = Message(
                "view_request_failed",
                "{path}: cannot be shown ({error_type}: {reason}). Run the study again.",
                path=request.get("folder", "plotsight"),
                error_type=type(error).__name__,
                reason=error,
            )
        record = serialize_message(message)
        return {"error": record.pop("message"), **record}

    def _get_overview(self, request: Request) -> object:
        return self._open_view(request).get_overview()

    def _get_plot_details(self, request: Request) -> object:
        return self._open_view(request).get_plot_details(request["plot_id"])

    def _get_trait_curve(self, request: Request) -> object:
        return self._open_view(request).get_trait_curve(request["plot_id"], request["trait"])

    def _render_plot_image(self, request: Request) -> object:
        options = {name: request[key] for key, name in _IMAGE_OPTIONS.items() if key in request}
        view = self._open_view(request)
        return view.render_plot_image(request["plot_id"], request["date"], **options)

    def _suggest_plot_ids(self, request: Request) -> object:
        return self._open_view(request).suggest_plot_ids(request["scored"], request["skipped"])

    def _open_view(self, request: Request) -> RunView:
        """One view is cached, until another directory is requested or its run.json changes."""
        directory = Path(request["folder"])
        run_path = directory / RUN_FILE
        key = directory, run_path.exists() and run_path.stat().st_mtime_ns
        if self._view is None or key != self._view_key:
            self._close_view()
            self._view, self._view_key = RunView(directory), key
        return self._view

    def _close_view(self) -> None:
        if self._view:
            self._view.close()
        self._view = None


def _preview_grid(request: Request) -> dict[str, Any]:
    """The grid's plots, its first plot and the path of its numbering, as base64 WKB."""
    grid = build_plot_grid(PlotGridSpec.from_options(request))
    plots = grid.plots.geometry.to_numpy()[:_MAX_PREVIEW_PLOTS]
    centroids = shapely.get_coordinates(shapely.centroid(plots))
    shapes = {
        "plots": shapely.multipolygons(plots),
        "first": plots[0],
        "path": shapely.linestrings([centroids[0], *centroids]),
    }
    return {
        "count": len(grid.plots),
        "size": grid.plot_size_m,
        "ids": grid.plots["plot_id"].iloc[[0, -1]].tolist(),
        "shapes": {name: base64.b64encode(shape.wkb).decode() for name, shape in shapes.items()},
    }
