"""The command ``doctor``."""

import argparse

from ..core import Progress
from .options import Subparsers, add_command, add_progress_options


def add_commands(commands: Subparsers) -> None:
    summary = "test the installation, and name each fault and its fix"
    add_progress_options(add_command(commands, "doctor", _run_doctor_command, summary))


def _run_doctor_command(arguments: argparse.Namespace, progress: Progress) -> None:
    from ..diagnostics import run_diagnostics

    run_diagnostics(progress)
