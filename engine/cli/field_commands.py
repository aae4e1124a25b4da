"""The commands ``grid``, ``footprint`` and ``zones``."""

import argparse
from contextlib import ExitStack
from itertools import batched
from pathlib import Path

from ..core import Message, Progress
from .options import Subparsers, add_command, add_progress_options


def add_commands(commands: Subparsers) -> None:
    _add_grid_options(
        add_command(commands, "grid", _run_grid_command, "lay out a trial's plots from its corners")
    )
    footprint = add_command(
        commands, "footprint", _run_footprint_command, "outline where an image has data"
    )
    footprint.add_argument("image", type=Path, metavar="IMAGE", help="an orthomosaic")
    _add_output_layer_options(footprint)
    _add_zones_options(
        add_command(
            commands, "zones", _run_zones_command, "zones within fields, and points to scout"
        )
    )


def _add_output_layer_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="the GeoPackage to write"
    )
    add_progress_options(parser)


def _add_zones_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("results", type=Path, metavar="RESULTS", help="a directory that plotsight run wrote")
    add("--out", type=Path, metavar="DIR", help="by default, RESULTS/zones")
    add("--date", metavar="YYYY-MM-DD", help="by default, the last clear flight before ripening")
    add("--most", type=int, choices=range(2, 6), default=3, help="the most zones in a field")
    add_progress_options(parser)


def _add_grid_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--corners",
        type=float,
        nargs=8,
        required=True,
        metavar=("X1", "Y1", "X2", "Y2", "X3", "Y3", "X4", "Y4"),
        help="around the trial: at the first plot, at the other end of the first range, and on",
    )
    crs_group = parser.add_mutually_exclusive_group(required=True)
    crs_group.add_argument("--crs", help='of the corners: a code, WKT, or "" for local metres')
    crs_group.add_argument("--crs-of", type=Path, metavar="RASTER", help="take it from this image")
    add("--rows", type=int, required=True, help="plots in each range, from corner 1 to corner 2")
    add("--ranges", type=int, required=True, help="ranges, from corner 1 to corner 4")
    for name, description in (
        ("row-alley", "between neighbours in a range"),
        ("range-alley", "between ranges"),
        ("buffer", "cut from every side of each plot"),
    ):
        add(f"--{name}", type=float, default=0, metavar="M", help=f"metres {description}")
    add("--serpentine", action="store_true", help="number back and forth")
    add("--along", choices=("ranges", "rows"), default="ranges", help="what the numbers follow")
    add("--first", type=int, default=1, metavar="NUMBER", help="of the first plot")
    add("--hundreds", action="store_true", help="number 101, 102, then 201, 202")
    _add_output_layer_options(parser)


def _run_grid_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..fields import PlotGridSpec, build_plot_grid
    from ..imagery import Raster
    from ..io import write_vector_layer

    options = dict(vars(arguments))
    options["corners"] = list(batched(arguments.corners, 2, strict=True))
    if arguments.crs_of:
        with ExitStack() as stack:
            options["crs"] = Raster([arguments.crs_of], stack).grid.crs or ""
    grid = build_plot_grid(PlotGridSpec.from_options(options))
    write_vector_layer(grid.plots, arguments.out, "grid")
    progress.report(
        Message(
            "plot_grid_summary",
            "{plot_count} plots of {width_m:.2f} by {length_m:.2f} m",
            plot_count=len(grid.plots),
            width_m=grid.plot_size_m[0],
            length_m=grid.plot_size_m[1],
        )
    )
    progress.finish(arguments.out.resolve())


def _run_footprint_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..fields import find_footprint
    from ..io import write_vector_layer

    write_vector_layer(find_footprint(arguments.image, progress), arguments.out, "footprint")
    progress.finish(arguments.out.resolve())


def _run_zones_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..fields import write_zones

    output_directory = arguments.out or arguments.results / "zones"
    write_zones(arguments.results, output_directory, arguments.date, arguments.most, progress)
    progress.finish(output_directory.resolve())
