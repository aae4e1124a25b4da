"""Errors that a user can fix. Each message names the file, the cause and the remedy."""

from typing import cast, overload

from .messages import Message


class PlotSightError(Exception):
    """Base class of the errors that are shown without a traceback.

    It takes either the arguments of `Message`, or one existing message.
    """

    @overload
    def __init__(self, message: Message, /) -> None: ...

    @overload
    def __init__(self, code: str, template: str, /, **parameters: object) -> None: ...

    def __init__(
        self, code_or_message: str, template: str | None = None, /, **parameters: object
    ) -> None:
        self.message = (
            cast(Message, code_or_message)
            if template is None
            else Message(code_or_message, template, **parameters)
        )
        super().__init__(self.message)

    @property
    def code(self) -> str:
        return self.message.code


class StudyError(PlotSightError):
    """The study file is unreadable or inconsistent."""


class RasterError(PlotSightError):
    """A raster is unreadable, or its bands or units cannot be determined."""


class TableError(PlotSightError):
    """A plot layer or a table is unreadable or ambiguous."""


class ModelError(PlotSightError):
    """A model file is damaged, or is incompatible with this release or with the study."""


class DeviceError(PlotSightError):
    """The requested device does not work."""


class DeviceMemoryError(DeviceError):
    """A GPU is out of memory."""


class OutputError(PlotSightError):
    """Output cannot be written, or would overwrite other files."""
