"""Routes the plugin's JSON requests to their handlers."""

from collections.abc import Callable, Mapping
from typing import Any

type Request = dict[str, Any]
#: By request name, a function that returns the answer as JSON values.
type RequestHandlers = Mapping[str, Callable[[Request], object]]


def dispatch_request(request: Request, name_key: str, handlers: RequestHandlers) -> object:
    """Call the handler that is named by `request[name_key]`, and return its answer."""
    name = request.get(name_key, "")
    if name not in handlers:
        raise ValueError(f"{name_key}={name!r}; expected one of {', '.join(handlers)}")
    return handlers[name](request)
