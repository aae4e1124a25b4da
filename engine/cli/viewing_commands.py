"""The command ``serve``."""

import argparse
import sys

from ..core import Progress
from .options import Subparsers, add_command


def add_commands(commands: Subparsers) -> None:
    serve = add_command(
        commands, "serve", _run_serve_command, "answer the plugin's requests on standard input"
    )
    serve.set_defaults(progress="json", stop_on_eof=False)


def _run_serve_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from .viewing_worker import ViewServer

    ViewServer().serve_requests(sys.stdin.buffer, sys.stdout)
