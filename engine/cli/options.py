"""The argparse definitions that commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from ..core import Progress

type Subparsers = argparse._SubParsersAction[argparse.ArgumentParser]
type CommandHandler = Callable[[argparse.Namespace, Progress], None]


def add_command(
    commands: Subparsers, name: str, handler: CommandHandler, summary: str
) -> argparse.ArgumentParser:
    """Add a subcommand. `handler` imports its libraries itself, so that ``--help`` loads none."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(action=handler)
    return parser


def add_device_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", choices=("auto", "cpu", "cuda", "webgpu"), default="auto")


def add_model_option(parser: argparse.ArgumentParser, help_text: str) -> None:
    parser.add_argument(
        "--model", type=Path, action="append", default=[], metavar="FILE", help=help_text
    )


def add_progress_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--progress", choices=("bar", "json"), default="bar", help="json prints one event per line"
    )
    parser.add_argument(
        "--stop-on-eof", action="store_true", help="cancel when standard input is closed"
    )
