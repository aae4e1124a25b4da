"""The command line."""

import argparse
import atexit
import gc
import sys
from collections.abc import Sequence

from .engine.cli import (
    batch_commands,
    doctor_commands,
    field_commands,
    report_commands,
    study_commands,
    viewing_commands,
)
from .engine.cli.execution import execute_command
from .training import commands as training_commands


def main(argv: Sequence[str] | None = None) -> int:
    # Garbage collection of the libraries' objects, at import and at exit, would cost 0.3 s.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    parser = argparse.ArgumentParser(
        prog="plotsight", description="Crop health, lodging and yield for field plots."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (
        study_commands,
        training_commands,
        report_commands,
        field_commands,
        batch_commands,
        doctor_commands,
        viewing_commands,
    ):
        module.add_commands(commands)
    return execute_command(parser.parse_args(argv))


if __name__ == "__main__":
    sys.exit(main())
