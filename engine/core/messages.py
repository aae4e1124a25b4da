"""User-facing text with a stable code and parameters, which programs match and translate by."""

import math
from collections.abc import Iterable, Mapping
from functools import reduce
from numbers import Integral, Real
from typing import Any, Self

type Parameter = Message | str | bool | int | float | None


class Message(str):
    """English text that carries the code and the parameters that it was formatted from.

    String operations return a plain `str`, so compose messages by passing one as a parameter of
    another. `code` and `template` must be literals, which release/messages.py extracts.

    Args:
        code: A stable snake_case identifier. Each code has exactly one template.
        template: An English `str.format` template with named fields.
        parameters: The fields' values. Any that is not a `Parameter`, such as a path, becomes text.
    """

    code: str
    parameters: dict[str, Parameter]

    def __new__(cls, code: str, template: str, /, **parameters: object) -> Self:
        values = {name: _normalize_parameter(value) for name, value in parameters.items()}
        return cls._from_text(template.format_map(values), code, values)

    @classmethod
    def _from_text(cls, text: str, code: str, parameters: dict[str, Parameter]) -> Self:
        message = str.__new__(cls, text)
        message.code, message.parameters = code, parameters
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_text, (str(self), self.code, self.parameters)


def _normalize_parameter(value: object) -> Parameter:
    match value:
        case Message() | bool() | None:
            return value
        case Exception(args=(Message() as message,)):
            return message
        case Integral():
            return int(value)
        case Real():
            return float(value)
    return str(value)


def join_messages[Text: str](separator: str, messages: Iterable[Text]) -> Text | Message:
    """Like `str.join` for one or more `messages`, but keeps their codes as nested parameters."""
    texts: Iterable[Text | Message] = messages
    return reduce(
        lambda first, second: Message(
            "joined", "{first}{separator}{second}", first=first, separator=separator, second=second
        ),
        texts,
    )


def serialize_message(message: str) -> dict[str, Any]:
    """Return ``message``, ``code`` and ``parameters`` as JSON; plain text has no code."""
    if not isinstance(message, Message):
        return {"message": message, "code": None, "parameters": {}}
    parameters = {name: _serialize_parameter(value) for name, value in message.parameters.items()}
    return {"message": str(message), "code": message.code, "parameters": parameters}


def _serialize_parameter(value: Parameter) -> object:
    if isinstance(value, Message):
        return serialize_message(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def deserialize_message(record: Mapping[str, Any]) -> Message:
    """Rebuild a serialized `Message`. Other keys of `record`, such as an event's, are ignored."""
    parameters = {
        name: deserialize_message(value) if isinstance(value, dict) else value
        for name, value in record["parameters"].items()
    }
    return Message._from_text(record["message"], record["code"], parameters)
