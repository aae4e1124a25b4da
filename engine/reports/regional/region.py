"""Overlays a region's fields with its districts, and computes the totals."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ...core import Message, Progress, SubtaskProgress, TableError
from .districts import Districts, read_districts
from .fields import STATUS_ASSESSED, merge_plots_into_fields
from .overlay import OUTSIDE_DISTRICT_INDEX, split_fields_by_district
from .sources import RegionSources, read_region_sources
from .totals import ALL_DISTRICTS_NAME, OUTSIDE_DISTRICT_NAME, RegionTotals, compute_region_totals
from .visits import WEAK_VIGOR_THRESHOLD, rank_field_visits

STATE_VISIT, STATE_WEAK = "visit", "weak"


@dataclass(frozen=True)
class RegionSummary:
    sources: RegionSources
    districts: Districts
    #: The districts' outlines in `sources.crs`, without overlaps.
    borders: np.ndarray
    fields: pd.DataFrame
    totals: RegionTotals
    warnings: list[Message]


def summarize_region(
    result_directories: list[Path], districts_path: Path, name_column: str, progress: Progress
) -> RegionSummary:
    districts = read_districts(districts_path, name_column)
    names = districts.outlines.index.tolist()
    if reserved_names := {ALL_DISTRICTS_NAME, OUTSIDE_DISTRICT_NAME}.intersection(names):
        raise TableError(
            "district_name_reserved",
            "{path}: the district name {name} is reserved by the report. Rename that district.",
            path=districts.path,
            name=min(reserved_names),
        )
    sources = read_region_sources(result_directories, SubtaskProgress(progress, 0, 0.6))
    progress.update(0.6, Message("overlaying_districts", "Overlaying fields and districts"))
    fields = merge_plots_into_fields(sources)
    table, shapes = fields.table, fields.table["shape"].to_numpy()
    assert sources.crs
    borders = districts.reproject_without_overlaps(sources.crs, shapes)
    intersections = split_fields_by_district(shapes, borders)
    if (intersections["district"] == OUTSIDE_DISTRICT_INDEX).all():
        raise TableError(
            "no_field_in_districts",
            "{path}: no field lies in any of its districts. Check that the layer covers this "
            "region, and that its coordinate system is correct.",
            path=districts.path,
        )

    main_districts = (
        intersections[intersections["is_main"]].set_index("field")["district"].sort_index()
    )
    table["region"] = np.array([*names, OUTSIDE_DISTRICT_NAME], object)[main_districts]
    table[["reasons", "visit_rank"]] = rank_field_visits(table)
    table["district_rank"] = table.groupby("region")["visit_rank"].rank()
    is_weak = (table["status"] == STATUS_ASSESSED) & (table["vigour"] < WEAK_VIGOR_THRESHOLD)
    table["state"] = np.select(
        [table["reasons"] != "", is_weak], [STATE_VISIT, STATE_WEAK], table["status"]
    )
    totals = compute_region_totals(fields, intersections, names, sources.classes)
    return RegionSummary(
        sources, districts, borders, table, totals, districts.warnings + sources.warnings
    )
