"""Fingerprints a study's inputs and models, so that a batch can skip up-to-date results."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import rasterio
from rasterio.errors import RasterioError

from ..core import PlotSightError
from ..extraction import iter_source_files
from ..imagery import SPECTRAL_ROLES, ProductSpec, apply_product_metadata
from ..inference import BUNDLED_MODELS_DIRECTORY
from ..inputs import load_study
from ..io import RUN_FILE
from ..results import Results
from .tasks import BatchTask

FINGERPRINT_FILE = ".batch.json"
_FORMAT_VERSION = 1


def compute_task_fingerprint(task: BatchTask) -> str:
    """Hash models by content, and other inputs, which can be large, by size and timestamps."""
    study = load_study(Path(task.study_path))
    digest = hashlib.sha256((task.version + study.model_dump_json()).encode())
    model_paths = [*map(Path, task.model_paths), *BUNDLED_MODELS_DIRECTORY.glob("*.zip")]
    digest.update(
        b"".join(sorted(hashlib.sha256(path.read_bytes()).digest() for path in model_paths))
    )
    files = {file for path in study.input_paths for file in (path, *path.rglob("*"))}
    if study.plots:  # such as a shapefile's .dbf and .prj, or a GeoPackage's -wal
        plots_path = study.plots.path
        sidecars = (
            sibling
            for sibling in plots_path.parent.iterdir()
            if sibling.stem == plots_path.stem and sibling.is_file()
        )
        files |= {path for path in sidecars if not path.name.endswith("-shm")}
    for flight in study.flights:
        for role, declared_spec in flight.layers.items():
            spec = (
                apply_product_metadata(declared_spec) if role in SPECTRAL_ROLES else declared_spec
            )
            digest.update(repr(spec).encode())
            masks = [spec.mask_path] if isinstance(spec, ProductSpec) and spec.mask_path else []
            files.update(file for path in (*spec.path, *masks) for file in _list_raster_files(path))
    for path in sorted(filter(Path.is_file, files)):
        stat = path.stat()
        digest.update(repr((str(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)).encode())
    return digest.hexdigest()


def _list_raster_files(path: Path) -> Iterator[Path]:
    with suppress(RasterioError), rasterio.open(path) as dataset:  # the run reports the error
        yield from iter_source_files(dataset)


def find_completed_batch_id(directory: Path, fingerprint: str) -> str | None:
    """The id of the batch that wrote `directory`, if its results are intact and up to date."""
    with suppress(OSError, ValueError, KeyError, TypeError, PlotSightError):
        record = json.loads((directory / FINGERPRINT_FILE).read_bytes())
        if record == _build_fingerprint_record(directory, fingerprint, record["batch"]):
            return record["batch"]
    return None


def write_fingerprint_file(directory: Path, fingerprint: str, batch_id: str) -> None:
    (directory / FINGERPRINT_FILE).write_text(
        json.dumps(_build_fingerprint_record(directory, fingerprint, batch_id)), encoding="utf-8"
    )


def _build_fingerprint_record(
    directory: Path, fingerprint: str, batch_id: str
) -> dict[str, object]:
    file_names = Results(directory).run_record["files"]
    return {
        "format_version": _FORMAT_VERSION,
        "batch": batch_id,
        "inputs": fingerprint,
        "run": hashlib.sha256((directory / RUN_FILE).read_bytes()).hexdigest(),
        "files": [name for name in file_names if (directory / name).is_file()],
    }
