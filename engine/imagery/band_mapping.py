"""Identifies a raster's bands from the study or from file metadata. It never guesses the order."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rasterio.enums import ColorInterp

from ..core import (
    CAMERA_BANDS,
    MAX_REFLECTANCE,
    NOMINAL_WAVELENGTHS_NM,
    Band,
    RasterError,
    compute_index_band_weights,
    format_truncated_list,
    parse_band,
    parse_sentinel_band,
)
from ..inputs import LayerSpec
from .band_checks import detect_band_order_error
from .rasters import Raster

ALPHA_BAND, SKIPPED_BAND = Band("alpha"), Band("skip")
#: Bands of a spectral stack that become a separate layer, with that layer's role.
AUXILIARY_BAND_ROLES = {"thermal": "thermal", "scl": "cloud_mask"}
#: Names such as B4 are read as Sentinel-2's only at its pixel sizes; Landsat's differ.
_SENTINEL_PIXEL_RANGE_M = (5, 25)
_RGB_BAND_NAMES = ("red", "green", "blue")
_SINGLE_BAND_NAMES = {
    "thermal": "temperature",
    "dsm": "elevation",
    "dtm": "elevation",
    "cloud_mask": "cloud",
}


def map_bands(
    role: str, spec: LayerSpec, raster: Raster, sample: np.ndarray
) -> tuple[list[Band], str]:
    """Return a `Band` for each band of `raster`, and a description of the mapping's source.

    `sample` has stored values as (bands, pixels).
    """
    alpha_indices = _find_alpha_bands(role, raster, sample)
    if role in _SINGLE_BAND_NAMES:
        return _map_single_band(role, spec, raster, alpha_indices)
    if spec.bands or spec.camera:
        bands, source = _map_bands_from_study(spec, raster, alpha_indices), spec.origin
    elif metadata_bands := _map_bands_from_metadata(raster, alpha_indices):
        bands, source = metadata_bands, "the files' metadata or names"
    elif role == "rgb":
        bands, source = _map_rgb_bands(raster, alpha_indices), "the colour tags"
    else:
        raise _build_unnamed_bands_error(raster, np.delete(sample, alpha_indices, axis=0))
    names = [band.name for band in bands if band.wavelength]
    if not names or len(set(names)) < len(names):
        raise RasterError(
            "band_names_invalid",
            "{path}: its bands are read as {bands}. Under bands, name each spectral band once, or "
            'give wavelengths; "skip" excludes a band.',
            path=raster.name,
            bands=format_truncated_list(band.name for band in bands),
        )
    if role == "rgb" and sorted(names) != sorted(_RGB_BAND_NAMES):
        raise RasterError(
            "rgb_bands_invalid",
            "{path}: an rgb layer needs exactly red, green and blue, but this has {bands}. Give "
            "it as multispectral.",
            path=raster.name,
            bands=format_truncated_list(names),
        )
    return bands, source


def _build_unnamed_bands_error(raster: Raster, sample: np.ndarray) -> RasterError:
    if cameras := _describe_plausible_band_orders(sample, raster):
        return RasterError(
            "bands_unnamed_with_candidates",
            "{path}: no metadata identifies its {band_count} bands, and the order differs between "
            "cameras. Give the band order (bands, in a study file) as names such as blue, green, "
            "red, red_edge, nir, or as wavelengths in nm, or name the camera. These cameras are "
            "consistent with its pixels: {cameras}.",
            path=raster.name,
            band_count=len(sample),
            cameras=cameras,
        )
    return RasterError(
        "bands_unnamed",
        "{path}: no metadata identifies its {band_count} bands, and the order differs between "
        "cameras. Give the band order (bands, in a study file) as names such as blue, green, red, "
        "red_edge, nir, or as wavelengths in nm.",
        path=raster.name,
        band_count=len(sample),
    )


def _describe_plausible_band_orders(sample: np.ndarray, raster: Raster) -> str:
    """List the cameras whose band count and band order fit `sample`, grouped by that order."""
    sample = sample[:, (sample > 0).all(axis=0) & (sample < 1e30).all(axis=0)].astype(float)
    cameras: dict[str, list[str]] = {}
    for camera, band_names in CAMERA_BANDS.items():
        if len(band_names) == len(sample):
            bands = [parse_band(text) or SKIPPED_BAND for text in band_names]
            band_indices = {
                name: int(weights.argmax())
                for name, weights in compute_index_band_weights(bands).items()
            }
            named_bands = {name: sample[band_index] for name, band_index in band_indices.items()}
            is_reflectance = (named_bands["red"] <= MAX_REFLECTANCE).all()
            if not detect_band_order_error(
                named_bands, bool(is_reflectance), raster.grid.compute_pixel_size_m()
            ):
                labels = {band_index: name for name, band_index in band_indices.items()}
                order = " ".join(
                    labels.get(band_index, str(text)) for band_index, text in enumerate(band_names)
                )
                cameras.setdefault(order, []).append(camera)
    return "; ".join(f"{', '.join(names)} ({order})" for order, names in cameras.items())


def _find_alpha_bands(role: str, raster: Raster, sample: np.ndarray) -> list[int]:
    """Find bands that are tagged as alpha or last in their file, and are nearly binary.

    Tags alone are unreliable: GDAL tags any fourth byte band as alpha, and some tools tag nothing.
    """
    alpha_indices = []
    for index, (dataset, band) in enumerate(raster.band_sources):
        is_tagged = raster.color_interpretations[index] == ColorInterp.alpha
        if is_tagged and role == "rgb":
            alpha_indices.append(index)
        elif is_tagged or (band == dataset.count and band not in (1, 3)):
            is_binary = np.isin(sample[index], (0, 1, 255, 65535, dataset.nodata or 0))
            if is_binary.size == 0 or is_binary.mean() > (0.5 if is_tagged else 0.99):
                alpha_indices.append(index)
    return alpha_indices


def _insert_alpha_bands(
    raster: Raster, alpha_indices: list[int], bands: Sequence[Band]
) -> list[Band]:
    remaining = iter(bands)
    return [
        ALPHA_BAND if i in alpha_indices else next(remaining)
        for i in range(len(raster.band_sources))
    ]


def _map_single_band(
    role: str, spec: LayerSpec, raster: Raster, alpha_indices: list[int]
) -> tuple[list[Band], str]:
    band_count, stem = len(raster.band_sources) - len(alpha_indices), Path(raster.name).stem.lower()
    if role == "cloud_mask" and "udm2" in stem:
        return [
            Band("clear"),
            *[SKIPPED_BAND] * (len(raster.band_sources) - 1),
        ], "PlanetScope's file name"
    is_declared = bool(spec.bands or spec.camera)
    named_bands = (
        _map_bands_from_study(spec, raster, alpha_indices)
        if is_declared
        else _map_bands_from_metadata(raster, alpha_indices) or []
    )
    if (
        role == "cloud_mask"
        and band_count == 1
        and not is_declared
        and "scl" in re.split(r"[\W_]", stem)
    ):
        named_bands = [Band("scl")]
    role_bands = [band for band in named_bands if AUXILIARY_BAND_ROLES.get(band.name) == role]
    if len(role_bands) == 1:
        role_band = role_bands[0] if role == "cloud_mask" else Band(_SINGLE_BAND_NAMES[role])
        bands = [
            role_band if band in role_bands else ALPHA_BAND if band == ALPHA_BAND else SKIPPED_BAND
            for band in named_bands
        ]
        return bands, spec.origin if is_declared else "the files' metadata or names"
    if band_count != 1 or (
        ColorInterp.palette in raster.color_interpretations and role != "cloud_mask"
    ):
        if role == "thermal" and band_count > 4:
            raise RasterError(
                "thermal_band_unidentified",
                "{path}: has {band_count} bands, and none is identified as thermal. Export the "
                'temperatures as a single band, or list the bands with one as "thermal".',
                path=raster.name,
                band_count=band_count,
            )
        raise RasterError(
            "single_band_expected",
            "{path}: a {role} layer must be a single band of values, but this is a colour image "
            "or a stack of bands. Export the values alone, without a palette.",
            path=raster.name,
            role=role,
        )
    return _insert_alpha_bands(
        raster, alpha_indices, [Band(_SINGLE_BAND_NAMES[role])]
    ), "its only band"


def _map_bands_from_study(spec: LayerSpec, raster: Raster, alpha_indices: list[int]) -> list[Band]:
    bands = []
    for text in spec.bands or CAMERA_BANDS[spec.camera or ""]:
        band = parse_band(text)
        if band is None:
            raise RasterError(
                "unknown_band_name",
                "{path}: {band} is not a band name. Use {band_names}, thermal, alpha, skip, or a "
                "wavelength in nm.",
                path=raster.name,
                band=text,
                band_names=", ".join(NOMINAL_WAVELENGTHS_NM),
            )
        bands.append(band)
    if len(bands) == len(raster.band_sources) - len(alpha_indices):
        return _insert_alpha_bands(raster, alpha_indices, bands)
    if len(bands) == len(raster.band_sources) and not any(
        bands[i].wavelength for i in alpha_indices
    ):
        return bands
    raise RasterError(
        "band_count_mismatch",
        "{path}: has {band_count} bands besides alpha, but the study lists {listed_count}. List "
        'every band in file order; "skip" excludes a band.',
        path=raster.name,
        band_count=len(raster.band_sources) - len(alpha_indices),
        listed_count=len(bands),
    )


def _map_bands_from_metadata(raster: Raster, alpha_indices: list[int]) -> list[Band] | None:
    bands: list[Band] = []
    is_sentinel = (
        _SENTINEL_PIXEL_RANGE_M[0] < raster.grid.compute_pixel_size_m() < _SENTINEL_PIXEL_RANGE_M[1]
    )
    for index, (dataset, band_number) in enumerate(raster.band_sources):
        if index in alpha_indices:
            continue
        band = _parse_wavelength_tags(
            dataset.tags(band_number), dataset.tags(band_number, ns="IMAGERY")
        )
        description, stem = dataset.descriptions[band_number - 1] or "", Path(dataset.name).stem
        band = (
            band
            or parse_band(description)
            or (parse_sentinel_band(description) if is_sentinel else None)
        )
        if band is None and len(raster.datasets) > 1:
            band = _parse_band_from_file_name(stem) or (
                parse_sentinel_band(stem) if is_sentinel else None
            )
        if band is None:
            return None
        bad_band_list = re.findall(r"[\d.]+", dataset.tags(ns="ENVI").get("bbl", ""))
        is_bad = len(bad_band_list) == dataset.count and not float(bad_band_list[band_number - 1])
        # The spectrometers of one instrument overlap, so a wavelength can occur twice.
        is_duplicate = band == Band.from_wavelength(band.wavelength) and band.name in (
            b.name for b in bands
        )
        bands.append(SKIPPED_BAND if is_bad or is_duplicate else band)
    return _insert_alpha_bands(raster, alpha_indices, bands)


def _parse_wavelength_tags(tags: dict[str, str], imagery_tags: dict[str, str]) -> Band | None:
    lowercase_tags = {key.lower(): value for key, value in (imagery_tags | tags).items()}
    text = lowercase_tags.get("wavelength") or lowercase_tags.get("central_wavelength_um", "")
    number = re.match(r"\s*\d+\.?\d*(e[+-]?\d+)?", text, re.IGNORECASE)
    if number is None:
        return None
    value = float(number[0])
    return parse_band(round(value * 1000 if value < 30 else value, 3))


def _parse_band_from_file_name(stem: str) -> Band | None:
    words = re.split(r"[\s_.-]+", stem)
    return parse_band("".join(words[-2:])) or (
        parse_band(words[-1]) if words[-1].isalpha() else None
    )


def _map_rgb_bands(raster: Raster, alpha_indices: list[int]) -> list[Band]:
    tags = [
        color.name for i, color in enumerate(raster.color_interpretations) if i not in alpha_indices
    ]
    if len(tags) != len(_RGB_BAND_NAMES):
        raise RasterError(
            "rgb_band_count_mismatch",
            "{path}: an rgb layer needs three bands besides alpha, but this has {band_count}. "
            "Give it as multispectral, or list its bands.",
            path=raster.name,
            band_count=len(tags),
        )
    names = tags if sorted(tags) == sorted(_RGB_BAND_NAMES) else _RGB_BAND_NAMES
    return _insert_alpha_bands(
        raster, alpha_indices, [Band(name, NOMINAL_WAVELENGTHS_NM[name]) for name in names]
    )
