"""Builds results with given values, on geometries whose areas can be computed by hand."""

import json
from functools import partial

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely

from plotsight.engine.core.progress import Progress
from plotsight.engine.io.csv_files import write_csv
from plotsight.engine.io.vector_files import write_geopackage
from plotsight.engine.reports.regional.region import summarize_region
from plotsight.engine.reports.regional.totals import ALL_DISTRICTS_NAME
from plotsight.engine.results.result_tables import PLOT_COLUMNS

#: Europe's equal-area projection, at its centre.
EQUAL_AREA_CRS, PROJECTION_CENTER = "EPSG:3035", (4_321_000, 3_210_000)
approx = partial(pytest.approx, rel=1e-4)
JUNE, JULY = "2024-06-10", "2024-07-10"
_HEALTH_CLASS_NAMES = ("healthy", "mild", "severe", "nutrient", "ripening", "unknown")
_HEALTHY_TRAITS = {
    "stage": "green",
    "valid_fraction": 1.0,
    "canopy_cover": 1.0,
    **{f"share_{name}": float(name == "healthy") for name in _HEALTH_CLASS_NAMES},
    "health_index_mean": 0.8,
    "lodging_score": np.nan,
    "lodged_fraction": np.nan,
    "flags": "",
}


def build_geometries(shapes, crs=EQUAL_AREA_CRS):
    """Project boxes or shapes in units of 100 m, so that an area of 1 is a hectare."""
    shapes = [shapely.box(*shape) if isinstance(shape, tuple) else shape for shape in shapes]
    projected = shapely.transform(np.array(shapes), lambda xy: 100 * xy + PROJECTION_CENTER)
    return gpd.GeoSeries(projected, crs=EQUAL_AREA_CRS).to_crs(crs)


def build_hectare_boxes(count, row=0):
    return [(x, row, x + 1, row + 1) for x in range(count)]


def build_yield_model_record(unit):
    return {"yield": {"card": {"target": {"column": "YIELD", "unit": unit}}}}


class RegionBuilder:
    def __init__(self, directory):
        self.directory, self.result_directories = directory, []
        self.write_districts(West=(0, 0, 10, 10), East=(10, 0, 20, 10))

    def write_districts(self, crs=EQUAL_AREA_CRS, **shapes):
        self.districts_path = self.directory / "districts.gpkg"
        table = gpd.GeoDataFrame(
            {"Name": list(shapes)}, geometry=build_geometries(shapes.values(), crs)
        )
        write_geopackage(table, self.districts_path)

    def write_results(
        self, shapes, dates=None, plots=None, crs=EQUAL_AREA_CRS, pixel_size_m=0.1, **run_keys
    ):
        """Write one study's results, and return their directory.

        `dates` maps each date to the traits that differ from a healthy crop's. The last one is the
        health date.
        """
        directory, dates = (
            self.directory / f"study {len(self.result_directories) + 1}",
            dates or {JULY: {}},
        )
        directory.mkdir()
        ids = [f"p{index}" for index in range(len(shapes))]
        table = dict.fromkeys(PLOT_COLUMNS, np.nan) | {"health_date": list(dates)[-1], "flags": ""}
        table = gpd.GeoDataFrame(
            {"plot_id": ids} | table | (plots or {}), geometry=build_geometries(shapes, crs)
        )
        write_geopackage(table, directory / "plots.gpkg")
        rows = [
            pd.DataFrame({"plot_id": ids, "date": d} | _HEALTHY_TRAITS | v)
            for d, v in dates.items()
        ]
        write_csv(pd.concat(rows), directory / "traits.csv")
        inputs = {
            "crop": run_keys.pop("crop", "wheat"),
            "plots": {"group": run_keys.pop("group", None)},
        }
        flights = [
            {"date": date, "layers": {"rgb": {"pixel_size_m": pixel_size_m}}} for date in dates
        ]
        record = {"format_version": 1, "inputs": inputs, "flights": flights, "models": {}}
        (directory / "run.json").write_text(json.dumps(record | {"warnings": []} | run_keys))
        self.result_directories.append(directory)
        return directory

    def aggregate_districts(self):
        """Return the districts' rows by name, after asserting that each table sums to its total."""
        self.region = summarize_region(
            self.result_directories, self.districts_path, "name", Progress()
        )
        self.totals = self.region.totals
        self.warnings = {warning.code: warning.parameters for warning in self.region.warnings}
        for table in vars(self.totals).values():
            sums = table.filter(regex="_ha$|fields$").astype(float)
            is_total = table.region == ALL_DISTRICTS_NAME
            assert np.allclose(sums[is_total].sum(), sums[~is_total].sum())
        rows = self.totals.districts.set_index("region")
        reasons = rows[["clouded_ha", "bare_ha", "too_small_ha", "unreliable_ha", "no_health_ha"]]
        assert np.allclose(reasons.sum(axis=1), rows.not_assessed_ha)
        assert np.allclose(rows.assessed_ha + rows.not_assessed_ha, rows.field_ha)
        return rows
