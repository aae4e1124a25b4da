"""A simulated farming region as Sentinel-2 would see it, with clouds, and its districts."""

import json
from pathlib import Path

import geopandas as gpd
import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.features import rasterize
from scipy import ndimage

DATES = ("2026-06-02", "2026-06-22")
CRS, PIXEL_SIZE_M = "EPSG:32633", 10
#: Each field lies in a cell of this many pixels a side.
CELL_SIZE_PIXELS = 14
_BANDS = ("blue", "green", "red", "red_edge", "nir")
_LEAF_REFLECTANCE = np.array([0.025, 0.06, 0.025, 0.12, 0.48])
_SOIL_REFLECTANCE = np.array([0.09, 0.12, 0.16, 0.18, 0.22])
_SCL_VEGETATION, _SCL_SHADOW, _SCL_CLOUD = 4, 3, 9
#: For each field state: its probability, and its cover at each date.
_FIELD_STATES = {
    "sound": (0.81, 0.7, 0.92),
    "weak": (0.03, 0.35, 0.45),
    "failing": (0.02, 0.75, 0.45),
    "bare": (0.1, 0.0, 0.0),
    "tiny": (0.04, 0.7, 0.92),
}


def write_region(
    directory: Path, count: int, corner: tuple[int, int] = (500_000, 5_400_000), seed: int = 0
) -> Path:
    """Write fields, two scenes and their scene classes, and return the study file."""
    directory.mkdir(parents=True, exist_ok=True)
    rng, column_count = np.random.default_rng(seed), int(np.ceil(np.sqrt(count)))
    side = column_count * CELL_SIZE_PIXELS
    transform = Affine(PIXEL_SIZE_M, 0, corner[0], 0, -PIXEL_SIZE_M, corner[1])
    probabilities, *covers = np.array(list(_FIELD_STATES.values())).T
    states = rng.choice(len(_FIELD_STATES), count, p=probabilities)
    planted = np.array(list(_FIELD_STATES))[states]
    outlines = _generate_outlines(rng, planted == "tiny", column_count, transform)
    crops = rng.choice(["wheat", "maize"], count, p=(0.6, 0.4))
    columns = {"parcel": np.arange(count) + 1, "crop": crops, "planted": planted}
    gpd.GeoDataFrame(columns, geometry=outlines, crs=CRS).to_file(directory / "fields.gpkg")

    numbered = zip(outlines, range(count), strict=True)
    field = rasterize(numbered, (side, side), -1, transform=transform, dtype="int32")
    field_vigor, flights = rng.normal(1, 0.04, count), []
    for date, cover, cloudiness in zip(DATES, covers, (0.08, 0.15), strict=True):
        leaves = np.append(cover[states] * field_vigor, 0.4)[field] * (
            1 + 0.05 * _generate_smooth_noise(rng, side, 3)
        )
        leaves = ndimage.gaussian_filter(leaves.clip(0, 1), 0.5)
        image = _LEAF_REFLECTANCE[:, None, None] * leaves + _SOIL_REFLECTANCE[:, None, None] * (
            1 - leaves
        )
        image *= 1 + 0.02 * rng.standard_normal(image.shape)
        classes = _add_clouds(rng, image, cloudiness)
        if date == DATES[-1]:  # the swath's edge cuts off a corner
            is_outside_swath = np.add.outer(np.arange(side), np.arange(side)) > 1.7 * side
            image[:, is_outside_swath] = classes[is_outside_swath] = 0
        _write_raster(directory / f"scene_{date}.tif", (image * 1e4).astype(np.uint16), transform)
        coarse = classes[None, ::2, ::2]
        _write_raster(directory / f"{date}_SCL.tif", coarse, transform @ Affine.scale(2))
        scene = {"path": f"scene_{date}.tif", "bands": _BANDS, "scale": 1e-4}
        flights.append({"date": date, "multispectral": scene, "cloud_mask": f"{date}_SCL.tif"})
    study = {"plots": {"path": "fields.gpkg", "id": "parcel", "group": "crop"}, "flights": flights}
    (directory / "study.json").write_text(json.dumps(study), encoding="utf-8")
    return directory / "study.json"


def write_districts(path: Path, bounds: np.ndarray, count: int) -> Path:
    """Districts with winding borders, in degrees. They leave out a strip in the west."""
    rng, (left, bottom, right, top) = np.random.default_rng(0), bounds
    width = right - left
    land = shapely.box(left + 0.06 * width, bottom - 0.03 * width, right + 0.2 * width, top + 50)
    seed_points = rng.uniform(land.bounds[:2], land.bounds[2:], (count, 2))
    cells = shapely.get_parts(
        shapely.voronoi_polygons(shapely.multipoints(seed_points), extend_to=land)
    )
    cells = shapely.segmentize(shapely.intersection(cells, land), 20)
    cells = shapely.transform(
        cells, lambda xy: xy + 0.01 * width * np.sin(xy[:, ::-1] / width * 40)
    )
    names = {"name": [f"District {index + 1}" for index in range(count)]}
    gpd.GeoDataFrame(names, geometry=cells, crs=CRS).to_crs(4326).to_file(path)
    return path


def _generate_outlines(
    rng: np.random.Generator, tiny: np.ndarray, column_count: int, transform: Affine
) -> np.ndarray:
    cells = np.column_stack(np.divmod(np.arange(len(tiny)), column_count))[:, None, ::-1]
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    corners = corners * rng.uniform(0.36, 0.49, (len(tiny), 4, 2))
    corners[tiny] *= 0.2
    points = transform @ tuple((CELL_SIZE_PIXELS * (cells + 0.5 + corners)).transpose(2, 0, 1))
    return shapely.polygons(np.stack(points, axis=-1))


def _generate_smooth_noise(rng: np.random.Generator, side: int, scale_pixels: int) -> np.ndarray:
    coarse = ndimage.gaussian_filter(rng.standard_normal((side // scale_pixels + 2,) * 2), 1)
    return ndimage.zoom(coarse / coarse.std(), scale_pixels, order=1)[:side, :side]


def _add_clouds(rng: np.random.Generator, image: np.ndarray, cloud_fraction: float) -> np.ndarray:
    """Clouds thin out towards their edges, and the scene classes miss the thinnest part."""
    thickness = _generate_smooth_noise(rng, image.shape[-1], 25)
    opacity = (5 * (thickness - np.quantile(thickness, 1 - cloud_fraction)) + 0.05).clip(0, 1)
    shade = np.roll(opacity, (12, 9), (0, 1))
    image *= 1 - 0.7 * shade
    image += opacity * (0.6 - image)
    return np.select(
        [opacity > 0.05, shade > 0.05], [_SCL_CLOUD, _SCL_SHADOW], _SCL_VEGETATION
    ).astype("uint8")


def _write_raster(path: Path, values: np.ndarray, transform: Affine) -> None:
    count, height, width = values.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, CRS, transform, values.dtype, 0, tiled=True
    ) as dataset:
        dataset.write(values)
