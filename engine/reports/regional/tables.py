"""Builds report tables, with headings and number formats, from a region's totals."""

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely

from ...core import is_georeferenced_crs
from ..common.tables import ReportTable, select_number_format
from .region import RegionSummary
from .totals import ALL_DISTRICTS_NAME

#: Labels of the categories that have both a ``NAME_ha`` and a ``share_NAME`` column.
AREA_CATEGORY_LABELS = {
    "observed": "Observed",
    "assessed": "Assessed",
    "vigour_normal": "Normal vigour",
    "vigour_weak": "Weak vigour",
    "vigour_poor": "Poor vigour",
    "lodged": "Lodged",
    "visit": "To visit",
}
_AREA_LABELS = {
    "field": "Fields",
    "not_assessed": "Not assessed",
    "clouded": "Cloud or no data",
    "bare": "Bare",
    "too_small": "Too small",
    "unreliable": "Faulty imagery",
    "no_health": "No health result",
    "classed": "Canopy in classes",
    "lodging_measured": "Lodging measured",
    "lodging_graded": "Graded by your model",
    "graded_lodged": "Graded as lodged",
    "examined": "Examined for visits",
    "compared": "Seen on both dates",
    "yield": "With a yield",
    "index": "With an index",
    "grade": "Area",
}
_COLUMN_HEADINGS = {
    "region": "District",
    "ha": "Area (ha)",
    "plot_id": "Field",
    "visit_fields": "Fields to visit",
    "visit_rank": "Rank",
    "change_from": "From",
    "change_to": "To",
    "health_change": "Change of index",
    "share_ripening_after": "Ripening by then",
    "yield_mean": "Predicted yield",
    "yield_low": "Low",
    "yield_high": "High",
    "yield_unit": "Unit",
}
_COLUMN_FORMATS = {
    **dict.fromkeys(("health_index", "index_before", "index_after"), ".2f"),
    **dict.fromkeys(("health_change", "yield_index"), "+.2f"),
    **dict.fromkeys(("longitude", "latitude"), ".5f"),
    **dict.fromkeys(("fields", "visit_fields"), ",.0f"),
}


class RegionTables:
    def __init__(self, region: RegionSummary) -> None:
        self._region = region
        category_labels = AREA_CATEGORY_LABELS | {
            name: item["label"] for name, item in region.sources.classes.items()
        }
        self._headings = {
            f"{name}_ha": f"{label} (ha)"
            for name, label in (category_labels | _AREA_LABELS).items()
        }
        self._headings |= {
            f"share_{name}": label for name, label in category_labels.items()
        } | _COLUMN_HEADINGS
        self._headings |= {"fields": "Number of fields"}
        areas = region.totals.districts["field_ha"].to_numpy()[:-1]
        #: One format spec for all sums of hectares.
        self.hectare_format = select_number_format(np.append(areas, areas.max() * 0.999))
        self.visits = _build_visit_rows(region)

    def build_table(
        self, title: str, rows: pd.DataFrame, columns: list[str] | None = None, note: str = ""
    ) -> ReportTable:
        """Return `rows` as a table. With `columns`, keep only those of them that have a value."""
        rows = rows[columns].dropna(axis=1, how="all") if columns else rows
        formats = {name: self.hectare_format for name in rows if name.endswith("_ha")}
        formats |= {name: ".1%" for name in rows if name.startswith("share_")} | _COLUMN_FORMATS
        headings = {
            name: self._headings.get(name, name.replace("_", " ").capitalize()) for name in rows
        }
        if "region" in rows:
            rows = rows.assign(region=rows["region"].replace(ALL_DISTRICTS_NAME, "Total"))
        formats = {
            headings[name]: format_spec for name, format_spec in formats.items() if name in rows
        }
        return ReportTable(title, rows.rename(columns=headings), formats, note)

    def build_workbook_tables(self) -> list[ReportTable]:
        totals, total_note = self._region.totals, "The rows called Total sum up the others."
        contents = (
            ("Districts", totals.districts, total_note),
            ("Crops", totals.crops, total_note),
            (
                "Dates",
                totals.dates,
                "Each date on its own; they saw different ground. " + total_note,
            ),
            (
                "Changes",
                totals.changes,
                "Only over fields that both dates saw whole. " + total_note,
            ),
            ("Yield", totals.yields, "Predicted, and weighted by area. " + total_note),
            ("Yield index", totals.yield_indices, "Relative within each trial. " + total_note),
            ("Lodging grades", totals.lodging_grades, total_note),
            ("Visits", self.visits, "Most hectares affected first. Positions are in WGS 84."),
            ("Studies", pd.DataFrame(self._region.sources.studies), ""),
            ("Notes", pd.DataFrame({"note": self._region.warnings}), ""),
        )
        return [
            self.build_table(title, rows, note=note) for title, rows, note in contents if len(rows)
        ]


def _build_visit_rows(region: RegionSummary) -> pd.DataFrame:
    visits = region.fields.dropna(subset="visit_rank").sort_values("visit_rank")
    columns = ["visit_rank", "region", "study", "plot_id", "crop", "ha", "date", "reasons"]
    if not is_georeferenced_crs(region.sources.crs):
        return visits[columns].assign(latitude=float("nan"), longitude=float("nan"))
    interior_points = shapely.point_on_surface(visits["shape"].to_numpy())
    points = gpd.GeoSeries(interior_points, visits.index, region.sources.crs).to_crs(4326)
    return visits[columns].assign(latitude=points.y, longitude=points.x)
