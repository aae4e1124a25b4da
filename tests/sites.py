"""Builds small synthetic sites for the engine's tests."""

import json
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
import shapely
from affine import Affine

from plotsight.engine.pipeline.job import Job

FIELDIMAGER_ROTATED_CRS = "+proj=aeqd +ellps=sphere +lat_0=90 +lon_0=1.35"
ORIGIN_X, ORIGIN_Y = 500_000, 5_000_000
UTM_CRS = "EPSG:32633"
LEAF_REFLECTANCE = {"red": 0.05, "green": 0.10, "blue": 0.04, "red_edge": 0.25, "nir": 0.50}
SOIL_REFLECTANCE = {"red": 0.13, "green": 0.10, "blue": 0.08, "red_edge": 0.15, "nir": 0.17}
BAND_NAMES = list(LEAF_REFLECTANCE)


def build_uniform_image(values, size=40, dtype="float32"):
    return np.tile(np.array(list(values), dtype)[:, None, None], (1, size, size))


@dataclass
class RunOutputs:
    """The tables and the record of one results directory."""

    plots: pd.DataFrame
    traits: pd.DataFrame
    run_record: dict

    @classmethod
    def from_directory(cls, directory):
        def read_table(name):
            text_dtypes = {"plot_id": str, "flags": str}
            frame = pd.read_csv(
                directory / name, dtype=text_dtypes, keep_default_na=False, na_values=""
            )
            return frame.fillna({"flags": ""})

        return cls(
            read_table("plots.csv"),
            read_table("traits.csv"),
            json.loads((directory / "run.json").read_text()),
        )

    @property
    def first_trait_row(self):
        return self.traits.iloc[0]


class SiteBuilder:
    """Writes rasters, plots and a study. Positions are metres right of and below the origin."""

    def __init__(self, directory):
        self.directory, self.output_directory = directory, directory / "out"
        self.write_plots([(0.5, 0.5, 3.5, 3.5)])

    def write_raster(
        self,
        name,
        values,
        pixel_size_m=0.1,
        names=None,
        color_interpretations=None,
        scales=None,
        **options,
    ):
        values = values if values.ndim == 3 else values[None]
        count, height, width = values.shape
        profile = {
            "crs": UTM_CRS,
            "transform": Affine(pixel_size_m, 0, ORIGIN_X, 0, -pixel_size_m, ORIGIN_Y),
        } | options
        with rasterio.open(
            self.directory / name,
            "w",
            count=count,
            height=height,
            width=width,
            dtype=values.dtype,
            **profile,
        ) as dataset:
            if color_interpretations:
                dataset.colorinterp = [
                    rasterio.enums.ColorInterp[color] for color in color_interpretations
                ]
            dataset.write(values)
            if names:
                dataset.descriptions = names
            if scales:
                dataset.scales = scales
        return name

    def write_leaf_raster(self, name="leaves.tif", size=40):
        return self.write_raster(
            name, build_uniform_image(LEAF_REFLECTANCE.values(), size), names=BAND_NAMES
        )

    def write_plots(self, shapes, crs=UTM_CRS, **columns):
        shapes = [shapely.box(*shape) if isinstance(shape, tuple) else shape for shape in shapes]
        projected = shapely.transform(
            np.array(shapes), lambda xy: xy * (1, -1) + (ORIGIN_X, ORIGIN_Y)
        )
        columns.setdefault("id", [str(index + 1) for index in range(len(shapes))])
        (self.directory / "plots.gpkg").unlink(missing_ok=True)
        gpd.GeoDataFrame(columns, geometry=projected, crs=UTM_CRS).to_crs(crs).to_file(
            self.directory / "plots.gpkg"
        )

    def write_study(self, *flights, **study_keys):
        """Write a study of `flights`, which are a week apart unless they have a date."""
        dated_flights = [
            {"date": f"2024-07-{1 + 7 * n:02}"} | flight for n, flight in enumerate(flights)
        ]
        study = {"plots": {"path": "plots.gpkg", "id": "id"}, "flights": dated_flights} | study_keys
        (self.directory / "study.json").write_text(json.dumps(study))
        return self.directory / "study.json"

    def extract_traits(self, *flights, **study_keys):
        """Run the study without networks."""
        Job.from_file(self.write_study(*flights, **study_keys), use_networks=False).run(
            self.output_directory
        )
        return RunOutputs.from_directory(self.output_directory)

    def run_pipeline(self, *flights, **study_keys):
        Job.from_file(self.write_study(*flights, **study_keys)).run(self.output_directory)
        return RunOutputs.from_directory(self.output_directory)
