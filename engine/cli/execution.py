"""Configures the process for a command, and turns its failure into a message and an exit status."""

import argparse
import io
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from functools import partial

from ..core import (
    BarProgress,
    JsonProgress,
    Message,
    PlotSightError,
    Progress,
    configure_numba_cache,
    convert_file_system_errors,
)
from .standard_input import detach_stdin

EXIT_FAILED, EXIT_CANCELLED = 1, 130


def execute_command(arguments: argparse.Namespace) -> int:
    """Run the handler of a parsed command, and return the exit status."""
    progress = JsonProgress() if arguments.progress == "json" else BarProgress()
    configure_process()
    if arguments.stop_on_eof:
        threading.Thread(target=_cancel_on_eof, args=[detach_stdin()], daemon=True).start()
    options = vars(arguments)
    output_path = options.get("out") or options.get("files", ["plotsight"])[0]
    action = partial(arguments.action, arguments, progress)
    return execute_action(action, progress, options.get("study", output_path), output_path)


def configure_process() -> None:
    """Set the process-wide state that a command needs, and that the Python API leaves alone."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may not cover a path or a plot id
        sys.stdout.reconfigure(errors="backslashreplace")
    configure_numba_cache()
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def execute_action(
    action: Callable[[], None], progress: Progress, input_path: object, output_path: object
) -> int:
    """Call `action`, report its failure to `progress`, and return the exit status.

    Args:
        input_path: Named in the message of an unexpected exception.
        output_path: Named in the message of an `OSError` that has no file name.
    """
    is_debugging = bool(os.environ.get("PLOTSIGHT_DEBUG"))
    try:
        # Libraries' warnings are for developers. Those for users go through `progress`.
        with (
            warnings.catch_warnings(action=None if is_debugging else "ignore"),
            convert_file_system_errors(output_path),
        ):
            action()
    except KeyboardInterrupt:
        progress.error(Message("cancelled", "Cancelled. Earlier results are unchanged."))
        return EXIT_CANCELLED
    except PlotSightError as error:
        progress.error(error.message)
        return EXIT_FAILED
    except Exception as error:
        if is_debugging:
            raise
        progress.error(
            Message(
                "unexpected_exception",
                "{path}: unexpected {error_type}: {reason}. Run again with PLOTSIGHT_DEBUG=1 and "
                "report the traceback.",
                path=input_path,
                error_type=type(error).__name__,
                reason=error,
            )
        )
        return EXIT_FAILED
    return 0


def _cancel_on_eof(stdin: io.FileIO) -> None:
    """Windows has no signal for a graceful stop, but closing a pipe works on every system."""
    while stdin.read(1024):
        pass
    signal.raise_signal(signal.SIGTERM)
