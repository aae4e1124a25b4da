import pathlib

from .api import load_results as load_results, run_study as run_study
from .core import (
    DeviceError as DeviceError,
    DeviceMemoryError as DeviceMemoryError,
    Message as Message,
    ModelError as ModelError,
    OutputError as OutputError,
    PlotSightError as PlotSightError,
    ProgressEvent as ProgressEvent,
    RasterError as RasterError,
    StudyError as StudyError,
    TableError as TableError,
)
from .inputs import Study as Study, load_study as load_study
from .results import Results as Results

RESOURCES_DIRECTORY: pathlib.Path
