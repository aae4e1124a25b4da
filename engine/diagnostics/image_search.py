"""Searches directories for images, and infers each one's date and role."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import rasterio
from rasterio.enums import ColorInterp
from rasterio.errors import RasterioError

from ..core import RasterError, parse_band, parse_sentinel_band
from ..io import RUN_FILE
from .filename_dates import DateCandidates, parse_name_dates

MAX_IMAGE_FILES = 3000
_RASTER_SUFFIXES = (".tif", ".tiff", ".jp2", ".vrt", ".img", ".bil", ".bip", ".bsq", ".asc")
_SENTINEL_PRODUCT_PATTERN = re.compile(r"S2[A-D]_MSIL.*\.(safe|zip)", re.IGNORECASE)
_RESULT_MAP_PATTERN = re.compile(r"health_(class|index)_")
_MIN_HYPERSPECTRAL_BANDS = 16
_SINGLE_BAND_KEYWORDS = {
    "cloud_mask": {"cloud", "clouds", "cloudmask", "scl"},
    "thermal": {"thermal", "lwir", "tir", "temp", "temperature"},
    "dtm": {"dtm", "terrain"},
    "dsm": {"dsm", "dem"},
}
_SPECTRAL_KEYWORDS = {"ms", "msi", "multi", "multispec", "multispectral", "cir", "nir"}
#: TIFFTAG_DATETIME is excluded, because it is usually the time of export.
_ACQUISITION_DATE_TAGS = (
    "acquisitiondatetime",
    "acquisition_time",
    "acquisition_date",
    "datetimeoriginal",
)
_MAX_PARENT_DEPTH = 4


@dataclass
class _ImageFile:
    path: Path
    #: The user's title for it, if any, and its file stem.
    names: list[str]
    role: str | None = None
    #: If each band has its own file: the band's name, and the stem without it.
    band: tuple[str, str] | None = None
    date_tags: list[str] = field(default_factory=list)

    @property
    def date_sources(self) -> list[tuple[str, str]]:
        """Each text that may contain the date, with its source, most reliable first."""
        directory_names = [directory.name for directory in self.path.parents[:_MAX_PARENT_DEPTH]]
        texts_by_source = {
            "name": self.names,
            "metadata": self.date_tags,
            "folder": directory_names,
        }
        return [(source, text) for source, texts in texts_by_source.items() for text in texts]


def find_images(paths: Sequence[Path], titles: Mapping[str, str]) -> dict[str, Any]:
    """Return the ``images`` found, and the files ``skipped`` as unreadable or not georeferenced.

    Args:
        paths: Image files, or directories to search recursively.
        titles: By path, the name that the user gave to a file, such as its QGIS layer name.
    """
    explicit_paths = [
        path
        for path in paths
        if not path.is_dir() or _SENTINEL_PRODUCT_PATTERN.fullmatch(path.name)
    ]
    discovered_paths = (
        file for path in paths if path not in explicit_paths for file in _iter_candidate_paths(path)
    )
    candidates = list(
        dict.fromkeys([*explicit_paths, *islice(discovered_paths, MAX_IMAGE_FILES + 1)])
    )
    if len(candidates) > MAX_IMAGE_FILES:
        raise RasterError(
            "too_many_image_files",
            "{path}: contains over {max_count} images. Choose the directory of the finished "
            "mosaics, without the single photographs.",
            path=paths[0],
            max_count=MAX_IMAGE_FILES,
        )
    file_by_path = {path: _inspect_image_file(path, titles.get(str(path))) for path in candidates}
    files = [file for file in file_by_path.values() if file]
    dates_by_text = parse_name_dates(text for file in files for _, text in file.date_sources)
    return {
        "images": [
            {"role": _infer_group_role(group), "path": [str(file.path) for file in group]}
            | _infer_date(group[0], dates_by_text)
            for group in _group_band_files(files)
        ],
        "skipped": [str(path) for path, file in file_by_path.items() if not file],
    }


def _iter_candidate_paths(search_directory: Path) -> Iterator[Path]:
    for root, subdirectories, file_names in os.walk(search_directory):
        directory = Path(root)
        yield from (
            directory / name
            for name in sorted(subdirectories + file_names)
            if _SENTINEL_PRODUCT_PATTERN.fullmatch(name)
        )
        subdirectories[:] = sorted(
            name
            for name in subdirectories
            if name[0] != "." and not _SENTINEL_PRODUCT_PATTERN.fullmatch(name)
        )
        envi_stems = {name[:-4] for name in file_names if name.lower().endswith(".hdr")}
        for name in sorted(file_names):
            path = directory / name
            is_envi_data = name in envi_stems or (
                path.stem in envi_stems and path.suffix in (".dat", ".raw")
            )
            is_result_map = RUN_FILE in file_names and _RESULT_MAP_PATTERN.match(name)
            if (
                (path.suffix.lower() in _RASTER_SUFFIXES or is_envi_data)
                and name[0] != "."
                and not is_result_map
            ):
                yield path


def _inspect_image_file(path: Path, title: str | None) -> _ImageFile | None:
    file = _ImageFile(path, [title, path.stem] if title else [path.stem])
    if _SENTINEL_PRODUCT_PATTERN.fullmatch(path.name):
        file.role = "multispectral"
        return file
    try:
        with rasterio.open(path) as dataset:
            if dataset.transform.is_identity:
                return None
            tags = dataset.tags() | dataset.tags(ns="IMAGERY") | dataset.tags(ns="ENVI")
            file.role = _infer_role(file, dataset)
            file.band = _parse_band_suffix(path.stem) if dataset.count <= 2 else None
    except RasterioError:
        return None
    file.date_tags = [
        text.replace(":", "-")
        for key, text in tags.items()
        if key.lower().endswith(_ACQUISITION_DATE_TAGS)
    ]
    return file


def _split_words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))


def _infer_role(file: _ImageFile, dataset: rasterio.DatasetReader) -> str | None:
    if "udm2" in file.path.stem.lower():
        return "cloud_mask"
    if dataset.count <= 2:
        for words in map(_split_words, [*file.names, file.path.parent.name]):
            for role, keywords in _SINGLE_BAND_KEYWORDS.items():
                if words & keywords:
                    return role
        return None
    if dataset.count >= _MIN_HYPERSPECTRAL_BANDS:
        return "hyperspectral"
    words = _split_words(" ".join([*file.names, *(text or "" for text in dataset.descriptions)]))
    if dataset.count > 4 or words & _SPECTRAL_KEYWORDS:
        return "multispectral"
    if any(words & keywords for keywords in _SINGLE_BAND_KEYWORDS.values()) and "rgb" not in words:
        return None  # a color rendering of heights or temperatures
    has_three_color_bands = dataset.count == 3 or dataset.colorinterp[-1] == ColorInterp.alpha
    return "rgb" if has_three_color_bands or dataset.dtypes[0] == "uint8" else "multispectral"


def _parse_band_suffix(stem: str) -> tuple[str, str] | None:
    if band := parse_sentinel_band(stem):
        return band.name, re.split(r"(?i)(?:^|_)(?:B\d|SCL)", stem)[0]
    words = re.split(r"[\s_.-]+", stem)
    for word_count in (2, 1):
        suffix = "".join(words[-word_count:])
        if suffix[:1].isalpha() and (band := parse_band(suffix)) and band.wavelength:
            return band.name, "_".join(words[:-word_count])
    return None


def _group_band_files(files: list[_ImageFile]) -> list[list[_ImageFile]]:
    """Group the single-band files of each image, also if each band has its own directory."""
    groups: dict[object, list[_ImageFile]] = defaultdict(list)
    for file in files:
        directory = file.path.parent
        image_directory = directory.parent if parse_band(directory.name) else directory
        groups[(image_directory, file.band[1]) if file.band else file.path].append(file)
    return list(groups.values())


def _infer_group_role(files: list[_ImageFile]) -> str | None:
    if len(files) == 1:
        return files[0].role
    bands = {file.band[0] for file in files if file.band}
    return "rgb" if bands == {"red", "green", "blue"} else "multispectral"


def _infer_date(file: _ImageFile, dates_by_text: Mapping[str, DateCandidates]) -> dict[str, Any]:
    """A less reliable source may disambiguate a more reliable one, but not contradict it."""
    choices: tuple[Any, ...] = ()
    for source, text in file.date_sources:
        candidates = dates_by_text[text]
        if candidates.is_unambiguous and (not choices or candidates.dates[0] in choices):
            return {"date": candidates.dates[0].isoformat(), "date_from": source}
        choices = choices or candidates.dates
    return {"date_choices": [date.isoformat() for date in choices]}
