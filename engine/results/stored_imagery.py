"""Reopens the plots and the imagery of a finished run, optionally at a lower resolution."""

import copy
from collections.abc import Collection
from contextlib import ExitStack
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
from rasterio.errors import RasterioError
from rasterio.windows import Window, intersect, intersection

from ..core import RasterError, TableError
from ..imagery import SPECTRAL_ROLES, Layer, Raster, apply_product_metadata
from ..inputs import LayerSpec, Plots, validate_section
from .stored_results import Results


def load_stored_plots(results: Results) -> Plots:
    """Return the run's plots and groups, with all columns of ``plots.gpkg``."""
    table = results.plots
    geometry = table.geometry if isinstance(table, gpd.GeoDataFrame) else None
    plots = Plots(results.directory / "plots.gpkg", table["plot_id"].tolist(), table, geometry)
    labels = pd.Series("", table.index)
    if group := results.run_record["inputs"].get("plots", {}).get("group"):
        try:
            labels = plots.get_text_column(f"{group}_user", plots.source_path).str.casefold()
        except TableError:  # the suffix is added only on a name collision
            labels = plots.get_text_column(group, plots.source_path).str.casefold()
    plots.groups = list(labels.groupby(labels).indices.values())
    return plots


def open_stored_layer(
    results: Results, flight: dict[str, Any], role: str, plots: Plots, stack: ExitStack
) -> Layer:
    """Open the layer `role` of `flight`, an item of ``inputs.flights`` in ``run.json``."""
    for name in flight[role]["path"]:
        if not (results.directory / name).exists():
            raise RasterError(
                "stored_imagery_missing",
                "{path}: has been moved or deleted. Restore it, or run the study again.",
                path=name,
            )
    spec = validate_section(LayerSpec, flight[role], results.directory, results.directory)
    spec = apply_product_metadata(spec) if role in SPECTRAL_ROLES else spec
    return Layer(role, spec, plots, Raster(spec.path, stack))


class DownsampledRaster(Raster):
    """A raster decimated by `step` on both axes, read from its overviews if it has any."""

    def __init__(self, raster: Raster, step: int) -> None:
        vars(self).update(vars(raster))
        self.grid, self._step = raster.grid.downsample(step), step

    def read(
        self, window: Window, band_indices: Collection[int] = ()
    ) -> tuple[np.ndarray, np.ndarray]:
        stored = np.zeros((len(self.band_sources), window.height, window.width), self.dtype)
        covered = np.zeros(stored.shape[1:], bool)
        full_window = Window(0, 0, self.grid.width, self.grid.height)
        if not intersect(window, full_window):
            return stored, covered
        left, top, width, height = intersection(window, full_window).flatten()
        rows, columns = Window(
            left - window.col_off, top - window.row_off, width, height
        ).toslices()
        source_window = Window(*(self._step * length for length in (left, top, width, height)))
        options = {"window": source_window, "out_shape": (height, width)}
        try:
            stored[:, rows, columns] = np.concatenate(
                [reader.read(**options) for reader in self._readers]
            )
            covered[rows, columns] = (
                self.datasets[0].read_masks(1, **options) if self.has_mask else 1
            )
        except RasterioError as error:
            raise RasterError(
                "stored_imagery_unreadable",
                "{name}: is damaged or truncated. Copy it again.",
                name=self.name,
            ) from error
        return stored, covered


def downsample_layer(layer: Layer, step: int) -> Layer:
    """Return a view of `layer` whose pixels are `step` times as wide."""
    if step == 1:
        return layer
    downsampled = copy.copy(layer)
    downsampled.raster = DownsampledRaster(layer.raster, step)
    downsampled.grid = downsampled.raster.grid
    return downsampled
