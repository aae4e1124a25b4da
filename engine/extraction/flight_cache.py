"""An on-disk cache of processed flights, keyed by their inputs and the engine's source."""

import hashlib
import json
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import rasterio
import shapely
from filelock import FileLock
from rasterio.errors import RasterioError

from ..core import deserialize_message, get_cache_directory, hash_sources, serialize_message
from ..imagery import Layer
from ..io import open_staging_directory
from .chips import MAX_CHIP_SHAPES, get_chip_path
from .flight_pass import FlightTraits

_MAX_CACHE_BYTES = 5 * 2**30
#: Younger entries are never evicted, as another run may still be reading them.
_MIN_EVICTION_AGE_SECONDS = 6 * 3600


@cache
def _compute_engine_digest() -> str:
    """Hash the sources once. The digest is in every key, as a code change may change results."""
    return hash_sources()


def iter_source_files(dataset: rasterio.DatasetReader) -> Iterator[Path]:
    """Yield the files of `dataset`. It recurses into nested VRTs, whose sources GDAL omits."""
    for name in dataset.files:
        archive = re.match(r"/vsizip/\{(.*)\}/", name)
        yield Path(archive[1] if archive else name)
        if dataset.driver == "VRT" and name != dataset.name and Path(name).is_file():
            with suppress(RasterioError), rasterio.open(name) as source:
                yield from iter_source_files(source)


def compute_flight_cache_key(layers: dict[str, Layer], segmenter_identity: str) -> str:
    digest = hashlib.sha256((_compute_engine_digest() + segmenter_identity).encode())
    for role, layer in layers.items():
        files = [path for dataset in layer.raster.datasets for path in iter_source_files(dataset)]
        stats = [(path, path.stat()) for path in files if path.exists()]
        fingerprints = [
            (str(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path, stat in stats
        ]
        digest.update(json.dumps([role, repr(layer.spec), layer.describe(), fingerprints]).encode())
        digest.update(b"".join(wkb or b"-" for wkb in shapely.to_wkb(layer.outlines)))
    return digest.hexdigest()[:32]


def _get_file_sizes(entry: Path) -> dict[str, int]:
    return {path.name: path.stat().st_size for path in entry.iterdir()}


class FlightCache:
    def __init__(self) -> None:
        self._directory = get_cache_directory() / "flights"
        self._directory.mkdir(parents=True, exist_ok=True)
        #: Runs share the cache. This serializes validating, adding and deleting its entries.
        self._lock = FileLock(self._directory.with_suffix(".lock"))

    def get_map_path(self, key: str) -> Path:
        return self._directory / key / "symptoms.tif"

    def get_chip_paths(self, key: str) -> dict[str, Path]:
        paths = {sensor: get_chip_path(self._directory / key, sensor) for sensor in MAX_CHIP_SHAPES}
        return {sensor: path for sensor, path in paths.items() if path.exists()}

    def load(self, key: str) -> FlightTraits | None:
        with self._lock:
            return self._load_or_delete(self._directory / key)

    def _load_or_delete(self, entry: Path) -> FlightTraits | None:
        try:
            with np.load(entry / "traits.npz") as stored:
                columns = dict(stored)
        except Exception:  # a missing or corrupt entry is a cache miss
            shutil.rmtree(entry, ignore_errors=True)
            return None
        warnings = list(map(deserialize_message, json.loads(columns.pop("warnings").item())))
        file_sizes = json.loads(columns.pop("files").item())
        gate_weights = json.loads(columns.pop("gate").item())
        if not file_sizes.items() <= _get_file_sizes(entry).items():
            shutil.rmtree(entry, ignore_errors=True)
            return None
        os.utime(entry)
        return FlightTraits(columns, warnings, gate_weights)

    def store(self, key: str, compute_traits: Callable[[Path], FlightTraits]) -> FlightTraits:
        """Call `compute_traits` with the path for the symptom map, and add the entry atomically."""
        with open_staging_directory(self._directory, f"{key}-") as staging_directory:
            entry = staging_directory / key
            entry.mkdir()
            map_path = entry / self.get_map_path(key).name
            traits = compute_traits(map_path)
            np.savez(
                entry / "traits.npz",
                allow_pickle=False,
                warnings=json.dumps(list(map(serialize_message, traits.warnings))),
                gate=json.dumps(traits.gate_weights),
                files=json.dumps(_get_file_sizes(entry)),
                **traits.columns,
            )
            with self._lock:
                if not (self._directory / key).exists():
                    entry.rename(self._directory / key)
        return traits

    def evict_old_entries(self) -> None:
        """Delete the least recently used entries that exceed `_MAX_CACHE_BYTES`."""
        with self._lock:
            usages = []
            for entry in self._directory.iterdir():
                if re.match(r"[0-9a-f]{32}", entry.name):
                    # Another run fills and removes its staging directory without the lock.
                    with suppress(FileNotFoundError):
                        size = sum(path.stat().st_size for path in entry.rglob("*"))
                        usages.append((entry.stat().st_mtime, size, entry))
            total_size = 0
            for last_used, size, entry in sorted(usages, reverse=True):
                total_size += size
                age_seconds = time.time() - last_used
                if total_size > _MAX_CACHE_BYTES and age_seconds > _MIN_EVICTION_AGE_SECONDS:
                    shutil.rmtree(entry, ignore_errors=True)
