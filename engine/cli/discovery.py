"""Answers the dock's queries about input files, in one process per query.

The request is a JSON file, ``{"about": NAME, ...}``. The answer is JSON text in the ``message`` of
a ``report`` event. User-facing text within an answer is a `serialize_message` record.
"""

import argparse
import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ..core import PlotSightError, Progress, serialize_message
from .dispatch import Request, RequestHandlers, dispatch_request
from .execution import execute_command
from .options import add_command, add_progress_options

_MAX_DISTINCT_VALUES = 200


def query_images(request: Request) -> dict[str, Any]:
    """The images under ``paths``, each with its inferred role and date."""
    from ..diagnostics import find_images

    return find_images([Path(path) for path in request["paths"]], request["titles"])


def query_bands(request: Request) -> list[dict[str, Any]]:
    """How a run would interpret each of ``layers``, from pixels sampled across the raster."""
    return [_describe_layer(role, options) for role, options in request["layers"]]


def _describe_layer(role: str, options: dict[str, Any]) -> dict[str, Any]:
    from ..diagnostics import build_sampling_plots
    from ..extraction import open_layers
    from ..imagery import Raster, apply_product_metadata
    from ..inputs import Flight, LayerSpec, validate_section
    from ..pipeline import configure_raster_io

    try:
        spec = validate_section(LayerSpec, options, Path(options["path"][0]), Path())
        with configure_raster_io(), ExitStack() as stack:
            plots = build_sampling_plots(
                spec.path[0], Raster(apply_product_metadata(spec).path, stack).grid
            )
            layer = open_layers(Flight.model_construct(None, **{role: spec}), plots, stack)[role]
            weights = layer.index_band_weights
            rgb_band_numbers = [
                layer.band_mapping.index(layer.bands[int(weights[color].argmax())]) + 1
                for color in ("red", "green", "blue")
                if color in weights
            ]
            return layer.describe() | {
                "warnings": list(map(serialize_message, layer.warnings_by_flag.values())),
                "colour": rgb_band_numbers,
            }
    except PlotSightError as error:
        return {"error": serialize_message(error.message)}


def query_table(request: Request) -> dict[str, list[str]]:
    """The columns of a field book, each with its first distinct values."""
    from ..inputs import find_column, is_long_format, pivot_by_plot, read_table

    path, id_column = Path(request["path"]), request.get("id")
    table = read_table(path, id_column, request.get("sheet"))
    if id_column and is_long_format(table.columns):
        table, _ = pivot_by_plot(table, find_column(table, id_column, path), path)
    return {
        str(name): cells[cells != ""].unique()[:_MAX_DISTINCT_VALUES].tolist()
        for name, cells in table.items()
    }


def query_study(request: Request) -> dict[str, Any]:
    """The keys of a study file, validated and with absolute paths."""
    from ..inputs import load_study

    study = load_study(request["path"])
    return study.model_dump(mode="json", exclude_unset=True, exclude_none=True)


_HANDLERS: RequestHandlers = {
    "images": query_images,
    "bands": query_bands,
    "table": query_table,
    "study": query_study,
}


def _run_query(arguments: argparse.Namespace, progress: Progress) -> None:
    request = json.loads(arguments.files[0].read_bytes())
    progress.report(json.dumps(dispatch_request(request, "about", _HANDLERS)))


def main() -> int:
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers(required=True)
    ask = add_command(commands, "ask", _run_query, "answer a query of the QGIS plugin")
    ask.add_argument("files", type=Path, nargs=1, metavar="FILE", help="the request, as JSON")
    add_progress_options(ask)
    return execute_command(parser.parse_args())


if __name__ == "__main__":
    sys.exit(main())
