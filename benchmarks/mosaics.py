"""Arranges separate images as one georeferenced study, so that the whole engine runs on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import rasterio
import shapely
from affine import Affine

_CRS = "EPSG:32632"


@dataclass(frozen=True)
class Mosaic:
    """Images of `shapes` (rows, columns) on a square grid, with no data between them."""

    shapes: Sequence[tuple[int, ...]]
    pixel_size: float
    gap_pixels: int

    @property
    def windows(self) -> list[tuple[slice, slice]]:
        pitch = np.max(self.shapes, axis=0) + self.gap_pixels
        column_count = int(len(self.shapes) ** 0.5) + 1
        corners = np.column_stack(np.divmod(np.arange(len(self.shapes)), column_count)) * pitch
        return [
            (slice(top, top + rows), slice(left, left + columns))
            for (top, left), (rows, columns) in zip(corners, self.shapes, strict=True)
        ]

    @property
    def transform(self) -> Affine:
        return Affine(self.pixel_size, 0, 500_000, 0, -self.pixel_size, 5_000_000)

    def write_raster(self, path: Path, images: Sequence[np.ndarray], nodata: int = 0) -> Path:
        """Write `images`, each (rows, columns) or (rows, columns, bands), as one GeoTIFF."""
        height, width = np.max([[axis.stop for axis in window] for window in self.windows], axis=0)
        bands = np.atleast_3d(images[0]).shape[2]
        values = np.full((height, width, bands), nodata, images[0].dtype)
        for window, image in zip(self.windows, images, strict=True):
            values[window] = np.atleast_3d(image)
        profile = {"count": bands, "height": height, "width": width, "dtype": values.dtype}
        with rasterio.open(
            path, "w", crs=_CRS, transform=self.transform, nodata=nodata, tiled=True, **profile
        ) as dataset:
            dataset.write(values.transpose(2, 0, 1))
        return path

    def build_study(
        self, directory: Path, layers: dict[str, Any], **columns: Any
    ) -> dict[str, Any]:
        """Return a study of one flight of a green crop, with a plot over each image."""
        outlines = [
            shapely.box(*self.transform @ (x.start, y.stop), *self.transform @ (x.stop, y.start))
            for y, x in self.windows
        ]
        gpd.GeoDataFrame(columns, geometry=outlines, crs=_CRS).to_file(directory / "plots.gpkg")
        flight = {"date": "2020-01-01", "stage": "green"} | layers
        return {"plots": {"path": directory / "plots.gpkg"}, "flights": [flight]}

    def read_windows(self, path: Path) -> list[np.ndarray]:
        """Read each image's window of the map at `path`."""
        with rasterio.open(path) as dataset:
            values = dataset.read(1)
        return [values[window] for window in self.windows]
