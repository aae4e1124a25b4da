"""Infers the unit of a layer's stored values: reflectance, color, °C or metres."""

from dataclasses import dataclass

import numpy as np
import pyproj

from ..core import MAX_REFLECTANCE, RasterError
from ..inputs import LayerSpec
from .rasters import Raster
from .satellite_products import ProductSpec

REFLECTANCE, UNKNOWN_SCALE = "reflectance", "unknown scale"
_TO_CELSIUS = {"celsius": (1.0, 0.0), "kelvin": (1.0, -273.15), "centikelvin": (0.01, -273.15)}
_TO_METERS = {"m": 1.0, "cm": 0.01, "ft": 0.3048}
_LENGTH_UNIT_ALIASES = {"met": "m", "centim": "cm", "foot": "ft", "feet": "ft", "ft": "ft"}
#: Sentinel-2 has pixels of 10 m and more, and since 2022 adds 1000 to its stored values.
_SATELLITE_PIXEL_M, _SENTINEL_OFFSET_THRESHOLD = 9, 950
_UNBOUNDED_RANGE = (-np.inf, np.inf)


@dataclass(frozen=True)
class UnitConversion:
    """Stored value × scale + offset is in the unit `name`. Outside `valid_range` it is no data."""

    name: str
    scale: np.ndarray
    offset: np.ndarray
    source: str
    valid_range: tuple[float, float] = _UNBOUNDED_RANGE
    zero_is_nodata: bool = False


def infer_units(
    role: str,
    spec: LayerSpec,
    raster: Raster,
    band_indices: list[int],
    sample: np.ndarray,
    has_known_classes: bool,
) -> UnitConversion:
    """Infer the unit from the study, else from the file's tags, else from the values.

    Args:
        band_indices: The bands of `raster` that the layer uses.
        sample: Valid stored values of those bands, as (bands, pixels).
        has_known_classes: Whether a cloud mask's values are those of a known product.
    """
    valid_roles = ("thermal",) if spec.unit in _TO_CELSIUS else ("dsm", "dtm")
    if spec.unit and role not in valid_roles:
        raise RasterError(
            "unit_invalid_for_layer",
            "{path}: {unit} is not a valid unit for a {role} layer. Remove unit.",
            path=raster.name,
            unit=spec.unit,
            role=role,
        )
    scale, offset, scale_source = _get_declared_scale(spec, raster, band_indices)
    values = sample * scale[:, None] + offset[:, None]
    source = f"from {scale_source or 'the values'}"
    if role == "thermal":
        unit = spec.unit or _infer_temperature_unit(raster, values, bool(scale_source))
        factor, shift = _TO_CELSIUS[unit]
        if not -40 < np.median(values) * factor + shift < 90:
            raise RasterError(
                "temperatures_implausible",
                "{path}: read as {unit}, its values are not plausible field temperatures. Check "
                "unit.",
                path=raster.name,
                unit=unit,
            )
        source = f"{unit}, {'from the study' if spec.unit else source}"
        return UnitConversion(
            "°C", scale * factor, offset * factor + shift, source, (-60, 200), True
        )
    if role in ("dsm", "dtm"):
        if raster.dtype == np.uint8 and not scale_source:
            raise RasterError(
                "elevation_is_8_bit",
                "{path}: holds 8-bit values, as an image does, and not elevations. Export the "
                "elevations as 32-bit floats, or give scale.",
                path=raster.name,
            )
        unit = spec.unit or _infer_length_unit(raster, band_indices[0])
        factor = _TO_METERS[unit]
        # Terrain does not step from 20 m to exactly 0, so such zeros are an untagged border.
        zero_is_nodata = bool(abs(np.median(values)) * factor > 20)
        return UnitConversion(
            "m", scale * factor, offset * factor, f"stored in {unit}", (-500, 9000), zero_is_nodata
        )
    if role == "cloud_mask":
        if len(np.unique(sample[sample != 0])) > 1 and not has_known_classes:
            raise RasterError(
                "cloud_mask_not_binary",
                "{path}: a cloud mask must hold 0 for clear and one other value for cloud, but "
                "this has more classes. Reclassify it, or for a Sentinel-2 SCL give bands = "
                '["scl"].',
                path=raster.name,
            )
        return UnitConversion("mask", scale, offset, source)
    if role == "rgb":
        return UnitConversion(
            "colour values",
            scale,
            offset,
            source,
            (-99, np.inf) if raster.dtype.kind != "u" else _UNBOUNDED_RANGE,
        )
    # Products with an offset reserve 0 for no data, also in a single band.
    zero_is_nodata = bool((offset < 0).any()) and raster.dtype.kind == "u"
    reflectance = UnitConversion(REFLECTANCE, scale, offset, source, (-1, 10), zero_is_nodata)
    is_study_scale = bool(spec.scale or spec.offset) and not isinstance(spec, ProductSpec)
    return _infer_spectral_units(raster, values, reflectance, is_study_scale)


def check_undeclared_offset(raster: Raster, stored: dict[str, np.ndarray]) -> None:
    """Raise if satellite values seem to include an offset, which would look like poor health.

    Leaves are nearly black in red or blue, so their darkest band reveals an offset.
    """
    is_satellite = raster.grid.compute_pixel_size_m() >= _SATELLITE_PIXEL_M
    if not (is_satellite and raster.dtype.kind in "ui" and {"red", "nir"} <= stored.keys()):
        return
    is_leaf = stored["nir"] > 2 * stored["red"]
    darkest = np.min(list(stored.values()), axis=0)[is_leaf]
    if len(darkest) and np.percentile(darkest, 5) >= _SENTINEL_OFFSET_THRESHOLD:
        raise RasterError(
            "reflectance_offset_undeclared",
            "{path}: its plant pixels are near 1000 or above in every band, so the values seem to "
            "include an offset. For Sentinel-2 L2A since 2022, give scale = 0.0001 and offset = "
            "-0.1. If there is no offset, give offset = 0.",
            path=raster.name,
        )


def _get_declared_scale(
    spec: LayerSpec, raster: Raster, band_indices: list[int]
) -> tuple[np.ndarray, np.ndarray, str]:
    """Return each band's scale and offset, and their source, which is empty if there is none."""
    if spec.scale or spec.offset:
        ones = np.ones(len(band_indices))
        return ones * (spec.scale or 1), ones * (spec.offset or 0), spec.origin
    if isinstance(spec, ProductSpec) and spec.integer_scale and raster.dtype.kind == "u":
        return (
            np.full(len(band_indices), spec.integer_scale),
            np.zeros(len(band_indices)),
            spec.origin,
        )
    sources = [raster.band_sources[band] for band in band_indices]
    scale = np.array([dataset.scales[band - 1] for dataset, band in sources])
    offset = np.array([dataset.offsets[band - 1] for dataset, band in sources])
    divisor = raster.datasets[0].tags(ns="ENVI").get("reflectance_scale_factor", "1")
    if (scale == 1).all() and float(divisor) > 0:
        scale = scale / float(divisor)
    return scale, offset, "the file's tags" if (scale != 1).any() or offset.any() else ""


def _infer_spectral_units(
    raster: Raster, values: np.ndarray, reflectance: UnitConversion, is_study_scale: bool
) -> UnitConversion:
    bright_value = np.percentile(values, 95, axis=1).max()
    if 0.01 < bright_value <= MAX_REFLECTANCE:
        if (reflectance.offset < 0).any() and np.percentile(values, 25, axis=1).min() < -0.03:
            raise RasterError(
                "reflectance_offset_applied_twice",
                "{path}: with its offset, much of its reflectance is negative, so the offset "
                "seems to have been applied already. Give scale, and offset = 0.",
                path=raster.name,
            )
        return reflectance
    if is_study_scale:
        raise RasterError(
            "reflectance_scale_implausible",
            "{path}: with the study's scale, bright pixels have a reflectance of "
            "{reflectance:.3g}. Set scale so that stored value × scale ranges from 0 to 1.",
            path=raster.name,
            reflectance=bright_value,
        )
    scale, offset = reflectance.scale, reflectance.offset
    return UnitConversion(
        UNKNOWN_SCALE, scale, offset, reflectance.source, (-abs(bright_value), np.inf)
    )


def _infer_temperature_unit(raster: Raster, values: np.ndarray, has_declared_scale: bool) -> str:
    low, high = np.percentile(values, (2, 98))
    # Integers near 30 or 300 could be grey levels or tenths of a degree.
    has_known_precision = has_declared_scale or raster.dtype.kind == "f"
    for unit, (factor, shift) in _TO_CELSIUS.items():
        # Fahrenheit fails the upper limits, and thousandths of a degree fail the limit on the
        # range.
        is_plausible = low * factor + shift > -25 and high * factor + shift < 80
        is_plausible &= np.median(values) * factor + shift < 60
        is_plausible &= not 0 <= low <= high <= MAX_REFLECTANCE  # scaled like reflectance
        is_plausible &= unit != "centikelvin" or (high - low) * factor < 45
        if is_plausible and (has_known_precision or unit == "centikelvin"):
            return unit
    raise RasterError(
        "temperature_unit_unknown",
        "{path}: the temperature unit cannot be inferred from its values, {low:.6g} to "
        "{high:.6g}. Set unit to celsius, kelvin or centikelvin, or set scale and offset so that "
        "they give °C.",
        path=raster.name,
        low=low,
        high=high,
    )


def _infer_length_unit(raster: Raster, band_index: int) -> str:
    dataset, band = raster.band_sources[band_index]
    axes = pyproj.CRS(raster.grid.crs).axis_info if raster.grid.crs else []
    declared_unit = (dataset.units[band - 1] or "".join(a.unit_name for a in axes[2:])).lower()
    for alias, unit in reversed(_LENGTH_UNIT_ALIASES.items()):
        if alias in declared_unit or declared_unit == unit:
            return unit
    if axes and "foot" in axes[0].unit_name.lower():
        raise RasterError(
            "height_unit_unknown",
            "{path}: its coordinate system is in feet, and it does not state the unit of its "
            'heights. Set unit to "ft" or "m".',
            path=raster.name,
        )
    return "m"
