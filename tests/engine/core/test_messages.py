"""Message codes and parameters, from the source to events, the cache and other processes."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from plotsight.engine.core import (
    JsonProgress,
    Message,
    TableError,
    deserialize_message,
    join_messages,
    serialize_message,
)
from plotsight.engine.extraction.flight_cache import FlightCache
from plotsight.engine.extraction.flight_pass import FlightTraits
from release.messages import extract_templates
from tests.errors import raises_code

CAUSE = Message("shifted", "{count} plots are {ratio:.0%} off", count=np.int64(3), ratio=0.25)
MESSAGE = Message("skipped", "{path}: skipped, as {cause}.", path=Path("{a}.tif"), cause=CAUSE)
RECORD = {
    "message": "{a}.tif: skipped, as 3 plots are 25% off.",
    "code": "skipped",
    "parameters": {
        "path": "{a}.tif",
        "cause": {
            "message": "3 plots are 25% off",
            "code": "shifted",
            "parameters": {"count": 3, "ratio": 0.25},
        },
    },
}


def test_events_carry_nested_codes_and_parameters(capsys):
    JsonProgress().warning(MESSAGE)
    JsonProgress().error("No code.")
    warning, error = map(json.loads, capsys.readouterr().out.splitlines())
    assert warning == {"event": "warning", **RECORD}
    assert error == {"event": "error", "message": "No code.", "code": None, "parameters": {}}
    assert serialize_message(deserialize_message(warning)) == RECORD


def test_a_nan_parameter_is_valid_json():
    record = serialize_message(Message("height", "{height:.1f} m", height=np.float32("nan")))
    assert record == {"message": "nan m", "code": "height", "parameters": {"height": None}}


def test_an_error_keeps_its_message_when_pickled_or_nested():
    error = TableError("skipped", "{path}: skipped, as {cause}.", path="{a}.tif", cause=CAUSE)
    restored = pickle.loads(pickle.dumps(error))
    assert (type(restored), str(restored)) == (TableError, RECORD["message"])
    outer = Message("failed", "{error}", error=restored)
    assert serialize_message(outer)["parameters"] == {"error": RECORD}


def test_joined_messages_keep_their_codes():
    joined = join_messages("\n", [MESSAGE, CAUSE])
    assert joined == f"{MESSAGE}\n{CAUSE}"
    assert [joined.parameters[name].code for name in ("first", "second")] == ["skipped", "shifted"]


def test_warnings_keep_their_codes_in_the_flight_cache():
    cache, key = FlightCache(), "0" * 32
    cache.store(key, lambda _: FlightTraits({}, [MESSAGE], {}))
    assert [serialize_message(warning) for warning in cache.load(key).warnings] == [RECORD]


@pytest.mark.parametrize(("code", "parameters"), [("other", {}), ("skipped", {"path": "b.tif"})])
def test_raises_code_fails_for_another_code_or_parameter(code, parameters):
    with pytest.raises(AssertionError), raises_code(code, **parameters):
        raise TableError(MESSAGE)


def test_each_code_has_one_literal_template():
    templates = extract_templates()
    assert templates["truncated_list"] == "{items} and {omitted_count} more"
    assert "duplicate_observations" in templates


@pytest.mark.parametrize(
    ("source", "expected_reason"),
    [
        ('Message("a", "One."); TableError("a", "Two.")', "another template"),
        ('Message("a", f"{path}.")', "literals"),
        ('TableError(code, "One.")', "literals"),
        ('Message("a", "{path.name}", path=path)', "differ from the parameters"),
    ],
)
def test_extraction_rejects_an_untranslatable_message(tmp_path, source, expected_reason):
    (tmp_path / "module.py").write_text(source)
    with pytest.raises(ValueError, match=expected_reason):
        extract_templates([tmp_path])
