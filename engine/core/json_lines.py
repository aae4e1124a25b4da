"""JSON Lines: the framing of progress events and of every worker's requests and responses."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any


def write_json_line(record: Mapping[str, object], stream: IO[str]) -> None:
    """Write `record` as one line of ASCII, which is valid in any encoding, and flush it."""
    stream.write(json.dumps(record) + "\n")
    stream.flush()


def read_json_lines(lines: Iterable[str | bytes]) -> Iterator[dict[str, Any]]:
    """Yield one record per line; an empty one for any other text, such as a library's log."""
    for line in lines:
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        yield record if isinstance(record, dict) else {}
