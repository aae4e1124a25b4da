"""Progress reporting: a terminal bar, or events for the plugin and the Python API."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from .json_lines import write_json_line
from .messages import Message, serialize_message

#: One event of ``--progress json``: its ``event`` key determines the other keys.
type ProgressEvent = dict[str, Any]


class Progress:
    """The interface for progress reporting. This base class discards everything."""

    def update(self, fraction: float, message: Message) -> None:
        pass

    def warning(self, message: Message) -> None:
        pass

    def report(self, message: str) -> None:
        pass

    def error(self, message: Message) -> None:
        pass

    def finish(self, output_directory: Path) -> None:
        pass


class SubtaskProgress(Progress):
    """Maps a subtask's fraction to the range from `start` to `start + weight` of `parent`.

    Each distinct warning is forwarded once, and kept in `warnings`.
    """

    def __init__(self, parent: Progress, start: float, weight: float) -> None:
        self._parent, self._start, self._weight = parent, start, weight
        self.warnings: list[Message] = []

    def update(self, fraction: float, message: Message) -> None:
        self._parent.update(self._start + self._weight * fraction, message)

    def warning(self, message: Message) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
            self._parent.warning(message)


class BarProgress(Progress):
    def __init__(self) -> None:
        bar_format = "{desc:<32} {percentage:3.0f}%|{bar}| {elapsed}"
        self._bar = tqdm(total=1.0, bar_format=bar_format, leave=False, disable=None)

    def update(self, fraction: float, message: Message) -> None:
        self._bar.set_description_str(message, refresh=False)
        self._bar.update(fraction - self._bar.n)

    def warning(self, message: Message) -> None:
        tqdm.write(f"Warning: {message}", sys.stderr)

    def report(self, message: str) -> None:
        tqdm.write(message)

    def error(self, message: Message) -> None:
        self._bar.close()
        print(f"Error: {message}", file=sys.stderr)

    def finish(self, output_directory: Path) -> None:
        self._bar.close()
        print(f"Results are in {output_directory}")


class EventProgress(Progress):
    """Passes each notification to `on_event` as a dictionary of JSON values."""

    def __init__(self, on_event: Callable[[ProgressEvent], object]) -> None:
        self._on_event = on_event

    def update(self, fraction: float, message: Message) -> None:
        self._emit(event="progress", fraction=round(fraction, 4), **serialize_message(message))

    def warning(self, message: Message) -> None:
        self._emit(event="warning", **serialize_message(message))

    def report(self, message: str) -> None:
        self._emit(event="report", **serialize_message(message))

    def error(self, message: Message) -> None:
        self._emit(event="error", **serialize_message(message))

    def finish(self, output_directory: Path) -> None:
        self._emit(event="done", folder=str(output_directory))

    def _emit(self, **event: object) -> None:
        self._on_event(event)


class JsonProgress(EventProgress):
    """Writes each event to standard output as a JSON line."""

    def __init__(self) -> None:
        super().__init__(lambda event: write_json_line(event, sys.stdout))
