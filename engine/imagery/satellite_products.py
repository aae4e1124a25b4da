"""Reads the files, bands, scale and cloud masks of Sentinel-2 and PlanetScope products."""

import re
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from ..core import SENTINEL_2_BANDS, RasterError, parse_sentinel_band
from ..inputs import LayerSpec

_SENTINEL_METADATA_FILE = "MTD_MSIL2A.xml"
#: The visible and near-infrared bands at their native resolution, and the scene classification.
_SENTINEL_BAND_SUFFIXES = (
    *("B02_10m", "B03_10m", "B04_10m", "B05_20m", "B06_20m", "B07_20m", "B08_10m", "SCL_20m"),
)
#: No data, defective, dark or in shadow, cloud's shadow, cloud, cirrus and snow.
_OBSCURED_SCENE_CLASSES = (0, 1, 2, 3, 8, 9, 10, 11)
_PLANET_SCENE_PATTERN = re.compile(r"(.*)_AnalyticMS(_SR)?", re.IGNORECASE)


class ProductSpec(LayerSpec):
    """A study's layer, completed from its product's metadata."""

    product: str
    #: The product's own mask of usable pixels.
    mask_path: Path | None = None
    #: The scale of the delivered integers. A floating-point copy has been scaled already.
    integer_scale: float | None = None

    @property
    def origin(self) -> str:
        return self.product


def apply_product_metadata(spec: LayerSpec) -> LayerSpec:
    """Complete `spec` from its product's metadata, if any. The study's values take precedence."""
    first_path = spec.path[0]
    if (
        first_path.is_dir()
        or first_path.suffix.lower() == ".zip"
        or first_path.name.startswith("MTD_MSIL")
    ):
        product_fields = _read_sentinel_product(
            first_path if first_path.suffix != ".xml" else first_path.parent
        )
    elif all(parse_sentinel_band(path.stem) for path in spec.path):
        metadata = [directory / _SENTINEL_METADATA_FILE for directory in first_path.parents[:5]]
        product_fields = next(
            (_read_sentinel_scale(path) for path in metadata if path.exists()), {}
        )
    else:
        product_fields = _read_planet_scene(first_path) if len(spec.path) == 1 else {}
    if not product_fields:
        return spec
    declared_fields = {key: value for key, value in spec if value is not None and key != "path"}
    if declared_fields:
        product_fields["product"] += " and the study"
    return ProductSpec.model_construct(**dict(spec) | product_fields | declared_fields)


def is_obscured(band: str, stored: np.ndarray) -> np.ndarray:
    """Return where a mask marks the ground as obscured. `band` is scl, clear or cloud."""
    if band == "scl":
        return np.isin(stored, _OBSCURED_SCENE_CLASSES)
    return stored == 0 if band == "clear" else stored != 0


def _read_sentinel_product(path: Path) -> dict[str, Any]:
    try:
        if path.is_dir():
            names = [str(file) for file in path.rglob("*") if file.suffix in (".jp2", ".xml")]
        else:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
    except zipfile.BadZipFile as error:
        raise RasterError(
            "satellite_archive_damaged",
            "{path}: is damaged or truncated. Download it again.",
            path=path,
        ) from error
    if any(name.endswith("MTD_MSIL1C.xml") for name in names):
        raise RasterError(
            "sentinel_level_1c",
            "{path}: is a Level-1C product, without atmospheric correction. Download the Level-2A "
            "product.",
            path=path,
        )
    if not any(name.endswith(_SENTINEL_METADATA_FILE) for name in names):
        return {}
    files = []
    for suffix in (_SENTINEL_METADATA_FILE, *(f"_{band}.jp2" for band in _SENTINEL_BAND_SUFFIXES)):
        matches = [name for name in names if name.endswith(suffix)]
        if len(matches) != 1:
            raise RasterError(
                "sentinel_product_incomplete",
                "{path}: has {file_count} files that end in {suffix}; expected 1. Give one "
                "complete product.",
                path=path,
                file_count=len(matches),
                suffix=suffix,
            )
        files += matches
    metadata, *images = files
    bands = [SENTINEL_2_BANDS[band.partition("_")[0]] for band in _SENTINEL_BAND_SUFFIXES]
    if path.is_dir():
        return _read_sentinel_scale(Path(metadata)) | {"path": images, "bands": bands}
    images = [f"/vsizip/{{{path}}}/{name}" for name in images]
    return _read_sentinel_scale(zipfile.Path(path, metadata)) | {"path": images, "bands": bands}


def _read_sentinel_scale(metadata: Path | zipfile.Path) -> dict[str, Any]:
    """The offset cannot be inferred from the date, since reprocessed old scenes have it too."""
    try:
        tree = ElementTree.fromstring(metadata.read_bytes())
        (quantification,) = (
            float(node.text or "") for node in tree.iterfind(".//{*}BOA_QUANTIFICATION_VALUE")
        )
        (offset,) = {float(node.text or "") for node in tree.iterfind(".//{*}BOA_ADD_OFFSET")} or {
            0
        }
        return {
            "scale": 1 / quantification,
            "offset": offset / quantification,
            "product": "Sentinel-2's metadata",
        }
    except (ElementTree.ParseError, ValueError, ZeroDivisionError) as error:
        raise RasterError(
            "sentinel_metadata_invalid",
            "{path}: does not state exactly one scale and offset. Download the product again.",
            path=metadata,
        ) from error


def _read_planet_scene(path: Path) -> dict[str, Any]:
    if not (match := _PLANET_SCENE_PATTERN.match(path.stem)):
        return {}
    masks = sorted(p for p in path.parent.glob("*.tif") if p.name.startswith(f"{match[1]}_udm2"))
    return {
        "product": "PlanetScope's file name",
        "mask_path": masks[0] if masks else None,
        "integer_scale": 1e-4 if match[2] else None,  # without SR, it is radiance
    }
