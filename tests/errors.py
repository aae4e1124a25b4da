"""Asserts on an error's code and parameters, which stay the same when its text is reworded."""

import json
from contextlib import contextmanager

import pytest

from plotsight.engine.core import Message, PlotSightError, deserialize_message


@contextmanager
def raises_code(code, error_type=PlotSightError, /, **expected_parameters):
    """Like `pytest.raises`. Parameters that `expected_parameters` omits are not checked."""
    with pytest.raises(error_type) as raised:
        yield raised
    message = raised.value.message
    assert raised.value.code == code, f"code {raised.value.code}, expected {code}: {message}"
    parameters = {name: message.parameters[name] for name in expected_parameters}
    assert parameters == expected_parameters, f"{parameters}, expected {expected_parameters}"


def collect_codes(message):
    """Return the codes of `message` and of all messages that are nested in its parameters."""
    if not isinstance(message, Message):
        return set()
    return {message.code}.union(*map(collect_codes, message.parameters.values()))


def read_event_messages(capsys, event_type):
    """Return the messages of the `event_type` events that ``--progress json`` has printed."""
    events = map(json.loads, capsys.readouterr().out.splitlines())
    return [deserialize_message(event) for event in events if event["event"] == event_type]
