"""A flight's layer: a raster with named bands in physical units, and NaN for no data."""

from typing import Any

import numpy as np
import shapely
from rasterio.windows import Window

from ..core import (
    Band,
    Grid,
    Message,
    Patch,
    RasterError,
    compute_index_band_weights,
    format_truncated_list,
)
from ..inputs import LayerSpec, Plots
from .band_checks import detect_band_order_error, estimate_band_shift
from .band_mapping import ALPHA_BAND, AUXILIARY_BAND_ROLES, SKIPPED_BAND, map_bands
from .nodata import decode_pixel_values
from .rasters import Raster
from .satellite_products import is_obscured
from .units import REFLECTANCE, UnitConversion, check_undeclared_offset, infer_units
from .window_sampling import build_empty_raster_error, has_data, sample_windows

SPECTRAL_ROLES = ("multispectral", "hyperspectral")
IMAGE_ROLES = ("rgb", *SPECTRAL_ROLES)
TRAIT_ROLES = (*IMAGE_ROLES, "thermal")
_WHITE_LEVELS = (1, 255, 4095, 16383, 65535)
#: For the network, bright pixels of unknown scale are scaled to this, a bright canopy's NIR.
_BRIGHT_CANOPY_REFLECTANCE = 0.45


class Layer:
    """One layer of a flight. Its bands and units are inferred from metadata and sampled pixels."""

    def __init__(self, role: str, spec: LayerSpec, plots: Plots, raster: Raster) -> None:
        self.role, self.spec, self.raster, self.grid = role, spec, raster, raster.grid
        self.outlines = self._project_plots(plots)
        self.pixel_size_m = self.grid.compute_pixel_size_m()

        windows, covered = sample_windows(raster, self.outlines, role == "cloud_mask")
        stored = windows[:, covered]
        mapping, self.band_mapping_source = map_bands(role, spec, raster, stored)
        if role == "hyperspectral":  # some cubes mark a bad band by leaving it empty
            is_empty = ~np.any(has_data(raster, stored), axis=1)
            mapping = [
                SKIPPED_BAND if is_empty[i] and band != ALPHA_BAND else band
                for i, band in enumerate(mapping)
            ]
        self.band_mapping = mapping
        unused_names = {
            ALPHA_BAND.name,
            SKIPPED_BAND.name,
            *(AUXILIARY_BAND_ROLES if role in IMAGE_ROLES else ()),
        }
        self._alpha_indices = [i for i, band in enumerate(mapping) if band == ALPHA_BAND]
        self._used_indices = [i for i, band in enumerate(mapping) if band.name not in unused_names]
        self.bands = [mapping[i] for i in self._used_indices]
        self.index_band_weights = compute_index_band_weights(self.bands)

        sample = self._select_valid_pixels(stored)
        if role in SPECTRAL_ROLES and Band("thermal") in mapping:
            spec = spec.model_copy(update={"unit": None})  # it applies to the thermal band
        self.units = infer_units(
            role, spec, raster, self._used_indices, sample, self.bands[0].name != "cloud"
        )
        self.is_reflectance = self.units.name == REFLECTANCE
        if role in SPECTRAL_ROLES and spec.offset is None and not self.units.offset.any():
            check_undeclared_offset(raster, self.extract_named_bands(sample))
        sample = sample * self.units.scale[:, None] + self.units.offset[:, None]
        self.band_medians = np.median(sample, axis=1)
        #: One value for the whole flight, because a contrast stretch per tile would erase symptoms.
        self.median_value = float(np.median(sample))
        self._bright_value = float(np.percentile(sample, 98, axis=1).max())
        #: Warnings about this layer, keyed by the flag that each sets.
        self.warnings_by_flag: dict[str, Message] = {}
        if role in SPECTRAL_ROLES:
            self._check_spectrum(sample, self._mask_nodata(windows, covered))

    def read(self, window: Window) -> Patch:
        """Read a window in physical units. A cloud mask gives 1 where the ground is obscured."""
        stored, covered = self.raster.read(window, self._used_indices + self._alpha_indices)
        values = self._mask_nodata(stored, covered, self.units)
        if self.role == "cloud_mask":
            name = self.bands[0].name
            classes = np.nan_to_num(values) if name == "cloud" else stored[self._used_indices]
            values = (is_obscured(name, classes) & covered).astype(np.float32)
        return Patch(values, self.grid.crop_to_window(window))

    def extract_named_bands(self, values: np.ndarray) -> dict[str, np.ndarray]:
        """Return those of blue, green, red, red_edge and nir that this layer has, from `values`."""
        named_bands = {}
        for name, weights in self.index_band_weights.items():
            band_indices = np.flatnonzero(weights)
            named_bands[name] = (
                values[band_indices[0]]
                if len(band_indices) == 1
                else values[band_indices].mean(axis=0)
            )
        return named_bands

    def normalize(self, values: np.ndarray) -> np.ndarray:
        """Scale RGB to display values from 0 to 1, or spectral values to reflectance's range."""
        if self.role != "rgb":
            return (
                values
                if self.is_reflectance
                else values * (_BRIGHT_CANOPY_REFLECTANCE / self._bright_value)
            )
        if self.raster.dtype == np.uint8 and self.units.scale[0] == 1:
            return values / 255
        white_level = next(
            (level for level in _WHITE_LEVELS if self._bright_value <= 1.2 * level),
            self._bright_value,
        )
        if self.median_value < 0.15 * white_level:  # linear, as reflectance is
            return np.sqrt(np.maximum(values, 0) * (0.5 / self._bright_value))
        return values / white_level

    def describe(self) -> dict[str, Any]:
        """Return this layer's entry in ``run.json``."""
        return {
            "files": [str(path) for path in self.spec.path],
            "pixel_size_m": round(self.pixel_size_m, 5),
            "bands": [band.name for band in self.band_mapping],
            "bands_from": self.band_mapping_source,
            "unit": self.units.name,
            "unit_from": self.units.source,
            "scale": sorted(set(self.units.scale.tolist())),
            "offset": sorted(set(self.units.offset.tolist())),
        }

    def _project_plots(self, plots: Plots) -> np.ndarray:
        if (self.grid.crs is None) != (plots.frame.crs is None):
            path_without_crs = self.raster.name if self.grid.crs is None else plots.source_path
            raise RasterError(
                "crs_missing_for_overlay",
                "{path}: has no coordinate system, so {raster_path} and the plots cannot be "
                "overlaid. Assign the correct coordinate system.",
                path=path_without_crs,
                raster_path=self.raster.name,
            )
        return plots.frame.transform_shapes(self.grid, plots.outlines)

    def _select_valid_pixels(self, stored: np.ndarray) -> np.ndarray:
        sample = self._mask_nodata(stored, np.ones(stored.shape[1], bool))
        if self.role == "cloud_mask":
            return np.nan_to_num(sample)
        sample = sample[:, np.isfinite(sample).all(axis=0) & (sample.min(axis=0) > -9000)]
        if not sample.any():
            raise build_empty_raster_error(self.raster)
        return sample[:, sample.any(axis=0)].astype(float)

    def _mask_nodata(
        self, stored: np.ndarray, covered: np.ndarray, units: UnitConversion | None = None
    ) -> np.ndarray:
        """Return the used bands with NaN for no data, converted if `units` is given."""
        nodata, fill_values = (
            np.array([self.raster.nodata[i] for i in self._used_indices], float),
            [],
        )
        nodata_values = np.column_stack([nodata, np.full(len(nodata), np.nan)])
        if self.role == "rgb":
            # One saturated channel can equal the nodata value, so all three must equal it.
            fill_values, nodata_values[:, 0] = [nodata[0]], np.nan
        if self.role in IMAGE_ROLES:
            # An integer type's maximum is a fill value, because alpha often misses some of it. So
            # is 0, if there is neither alpha nor a mask.
            fill_values += [np.iinfo(stored.dtype).max] if stored.dtype.kind in "ui" else []
            fill_values += [0] * (not self._alpha_indices and not self.raster.has_mask)
        conversion = np.tile([1, 0, -1e30, 1e30], (len(nodata), 1))
        if units:
            conversion[:, 0], conversion[:, 1] = units.scale, units.offset
            conversion[:, 2:] = np.clip(units.valid_range, -1e30, 1e30)
            nodata_values[:, 1] = 0 if units.zero_is_nodata else np.nan
        with np.errstate(over="ignore"):
            rules = [
                np.array(rule, np.float32) for rule in (fill_values, nodata_values, conversion)
            ]
        bands = np.array(self._used_indices, int), np.array(self._alpha_indices, int)
        pixels = np.ascontiguousarray(stored).reshape(len(stored), -1)
        return decode_pixel_values(pixels, covered.ravel(), *bands, *rules).reshape(
            len(nodata), *covered.shape
        )

    def _check_spectrum(self, sample: np.ndarray, windows: np.ndarray) -> None:
        name, bands = self.raster.name, self.extract_named_bands(windows)
        reason = detect_band_order_error(
            self.extract_named_bands(sample), self.is_reflectance, self.pixel_size_m
        )
        if reason and not self.spec.trust_bands:
            raise RasterError(
                "band_order_implausible",
                "{path}: the band order {bands} is implausible, because {reason}. Correct the "
                "order. If it is correct, set trust_bands = true in a study file.",
                path=name,
                bands=format_truncated_list(band.name for band in self.bands),
                reason=reason,
            )
        if not self.is_reflectance:
            self.warnings_by_flag["unknown_scale"] = Message(
                "reflectance_scale_unknown",
                "{path}: its values are not reflectance, so traits that need reflectance are "
                "skipped. To get them, give scale, and offset if it has one.",
                path=name,
            )
        if {"red", "nir"} <= bands.keys() and (
            shift := estimate_band_shift(bands["red"], bands["nir"])
        ):
            self.warnings_by_flag["bands_misaligned"] = Message(
                "bands_misaligned",
                "{path}: its red and NIR bands are misaligned by about {shift_pixels:.0f} pixels, "
                "which distorts indices and canopy edges. Align the bands in your photogrammetry "
                "software.",
                path=name,
                shift_pixels=shift,
            )


def read_layers(layers: dict[str, Layer], reference: Grid, window: Window) -> dict[str, Patch]:
    """Read each layer under a `window` of the `reference` grid, with clouds as no data."""
    tile_grid = reference.crop_to_window(window)
    patches = {
        role: layer.read(
            window if layer.grid == reference else tile_grid.compute_covering_window(layer.grid)
        )
        for role, layer in layers.items()
    }
    if clouds := patches.pop("cloud_mask", None):
        for role in patches.keys() & TRAIT_ROLES:
            is_cloudy = abs(clouds.resample(patches[role].grid)) > 1e-3
            np.copyto(patches[role].values, np.nan, where=is_cloudy)
    return patches


def select_finest_layer(layers: list[Layer]) -> Layer:
    return min(layers, key=lambda layer: round(layer.pixel_size_m, 6))


def select_reference_layer(layers: dict[str, Layer]) -> Layer:
    """Return the layer whose grid is used for the tiles and the health maps."""
    images = [layer for role, layer in layers.items() if role in IMAGE_ROLES]
    return select_finest_layer(images) if images else next(iter(layers.values()))


def compute_layer_footprint(layer: Layer, grid: Grid) -> shapely.Polygon:
    return layer.grid.transform_shapes(grid, np.array([layer.grid.outline]))[0]
