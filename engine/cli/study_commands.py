"""The commands ``demo``, ``run``, ``traits``, ``inspect`` and ``suggest``."""

import argparse
from pathlib import Path

from ..core import Message, Progress
from .options import (
    Subparsers,
    add_command,
    add_device_option,
    add_model_option,
    add_progress_options,
)


def add_commands(commands: Subparsers) -> None:
    demo = add_command(
        commands, "demo", _run_demo, "simulate a small trial and run the whole job on it"
    )
    run = add_command(commands, "run", _run_study, "health, lodging and yield for a study")
    traits = add_command(
        commands, "traits", _run_traits, "plot traits and lodging, with no networks"
    )
    for parser in (run, traits):
        parser.add_argument("study", type=Path, metavar="STUDY", help="a TOML or JSON study file")
    for parser in (demo, run, traits):
        parser.add_argument(
            "--out", type=Path, required=True, metavar="DIR", help="directory for the results"
        )
        add_progress_options(parser)
    add_model_option(run, "replaces the bundled model for its task")
    for parser in (demo, run):
        add_device_option(parser)
    _add_inspect_arguments(
        add_command(commands, "inspect", _run_inspect, "show how a file is interpreted, and why")
    )
    _add_suggest_arguments(
        add_command(commands, "suggest", _run_suggest, "list the plots to score next for lodging")
    )


def _add_inspect_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="several are the bands of one image")
    roles = "rgb", "multispectral", "hyperspectral", "thermal", "dsm", "cloud_mask"
    add("--as", dest="role", choices=roles, help="by default, each that could fit a raster")
    add("--bands", type=lambda text: text.split(","), help="as in a study, separated by commas")
    add("--camera", help="as in a study")
    add("--scale", type=float, help="as in a study")
    add("--offset", type=float, help="as in a study")
    add("--unit", help="as in a study")
    add_progress_options(parser)


def _add_suggest_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("study", type=Path, metavar="STUDY", help="a TOML or JSON study file")
    add("--out", type=Path, required=True, metavar="FILE", help="the CSV file to write")
    add("--target", metavar="COLUMN", help="the scores so far; by default the model's column")
    add("--count", type=int, default=20, help="how many plots to list")
    add_model_option(parser, "a lodging model, whose uncertainty is then used")
    add_progress_options(parser)


def _run_study(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..api import execute_study

    execute_study(
        arguments.study, arguments.out, progress, models=arguments.model, device=arguments.device
    )


def _run_traits(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..api import execute_study

    execute_study(arguments.study, arguments.out, progress, use_networks=False)


def _run_demo(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..api import execute_study
    from ..simulation import write_simulated_trial

    progress.update(0, Message("simulating_trial", "Simulating a trial"))
    study_path = write_simulated_trial(arguments.out / "simulated_trial")
    execute_study(study_path, arguments.out, progress, device=arguments.device)


def _run_inspect(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..diagnostics import inspect_files

    layer_options = {
        name: getattr(arguments, name) for name in ("bands", "camera", "scale", "offset", "unit")
    }
    for line in inspect_files(arguments.files, arguments.role, layer_options):
        progress.report(line)


def _run_suggest(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..pipeline import write_next_plots

    write_next_plots(
        arguments.study, arguments.out, arguments.target, arguments.model, arguments.count, progress
    )
    progress.finish(arguments.out)
