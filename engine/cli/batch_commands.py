"""The command ``batch``."""

import argparse
from pathlib import Path

from ..core import Progress
from .options import (
    Subparsers,
    add_command,
    add_device_option,
    add_model_option,
    add_progress_options,
)


def add_commands(commands: Subparsers) -> None:
    parser = add_command(
        commands, "batch", _run_batch_command, "run many studies, here or on a Dask cluster"
    )
    add = parser.add_argument
    add(
        "studies",
        type=Path,
        nargs="+",
        metavar="STUDY",
        help="a study file, or a directory of them",
    )
    add("--out", type=Path, required=True, metavar="DIR", help="gets a subdirectory per study")
    add_model_option(parser, "replaces the bundled model for its task, in every study")
    add_device_option(parser)
    add("--again", action="store_true", help="run finished studies too")
    executor_group = parser.add_mutually_exclusive_group()
    executor_group.add_argument(
        "--jobs", type=_parse_job_count, default=1, metavar="N", help="studies at a time"
    )
    executor_group.add_argument(
        "--scheduler", metavar="ADDRESS", help="a Dask scheduler's tcp://HOST:PORT"
    )
    add_progress_options(parser)


def _parse_job_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(text)


def _run_batch_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..batch import plan_tasks, run_batch, run_tasks_locally, run_tasks_on_cluster

    output_directory = arguments.out.resolve()
    tasks = plan_tasks(
        arguments.studies, output_directory, arguments.model, arguments.device, arguments.again
    )
    if arguments.scheduler:
        outcomes = run_tasks_on_cluster(tasks, arguments.scheduler, progress)
    else:
        outcomes = run_tasks_locally(tasks, arguments.jobs)
    run_batch(tasks, outcomes, output_directory, progress)
