"""Renders the regional report's HTML page."""

from typing import Any

import pandas as pd

from ...core import format_cell
from ..common.figures import use_report_style
from ..common.page import render_template
from ..common.tables import ReportTable, format_number
from . import fields, visits
from .maps import DistrictMapRenderer, render_field_map
from .region import RegionSummary
from .tables import RegionTables
from .totals import ALL_DISTRICTS_NAME, OUTSIDE_DISTRICT_NAME

_MAX_CROPS = 6
_VIGOR_CLASSES = ("vigour_normal", "vigour_weak", "vigour_poor")


def render_regional_page(region: RegionSummary, tables: RegionTables, file_stem: str) -> str:
    """Return the HTML. `file_stem` is that of the report's files, which the page mentions."""
    totals, maps = region.totals, DistrictMapRenderer(region)
    total_row, district_rows = totals.districts.iloc[-1], _select_district_rows(totals.districts)
    crops = totals.crops[totals.crops["region"] == ALL_DISTRICTS_NAME].sort_values(
        "field_ha", ascending=False
    )
    not_assessed_columns = [
        f"{status}_ha" for status in fields.NOT_ASSESSED_STATUSES if total_row[f"{status}_ha"] > 0
    ]
    coverage_columns = [
        "region",
        "fields",
        "field_ha",
        "observed_ha",
        "share_observed",
        "assessed_ha",
    ]
    overview_columns = [
        "crop",
        "fields",
        "field_ha",
        "share_observed",
        "assessed_ha",
        "visit_fields",
    ]
    visit_rows = tables.visits.drop(columns=["study"] * (len(region.sources.studies) == 1))
    with use_report_style():
        figures = [
            (
                maps.render_choropleth(
                    100 * district_rows[column].round(9), label, colormap_name, limits
                ),
                title,
            )
            for column, title, label, colormap_name, limits in (
                ("share_observed", "Observed", "% of the fields' area", "Blues", (0, 100)),
                (
                    "share_visit",
                    "To visit",
                    "% of the examined area",
                    "Reds",
                    _compute_visit_color_limits(district_rows),
                ),
            )
            if district_rows[column].notna().any()
        ]
        return render_template(
            "regional.html",
            region=region,
            stem=file_stem,
            dates=_format_date_range(total_row, "first_date", "last_date"),
            cards=_build_summary_cards(total_row, tables.hectare_format),
            field_map=render_field_map(region),
            figures=figures,
            coverage=tables.build_table(
                "", totals.districts, [*coverage_columns, *not_assessed_columns, "visit_fields"]
            ),
            overview=tables.build_table("", crops, overview_columns),
            crops=[
                _build_crop_section(name, region, tables, maps)
                for name in crops["crop"][:_MAX_CROPS]
            ],
            visits=tables.build_table(
                "", visit_rows, note="The most hectares affected come first."
            ),
            examined=pd.notna(total_row["visit_fields"]),
            studies=tables.build_table("", pd.DataFrame(region.sources.studies)),
            # The page quotes these modules' thresholds by name.
            rules={**vars(fields), **vars(visits)},
        )


def _compute_visit_color_limits(districts: pd.DataFrame) -> tuple[float, float]:
    return 0, max(100 * districts["share_visit"].fillna(0).max(), 10)


def _format_date_range(row: pd.Series, *columns: str) -> str:
    return " to ".join(dict.fromkeys(format_cell(row[name]) for name in columns))


def _select_district_rows(rows: pd.DataFrame) -> pd.DataFrame:
    """Return `rows` by district name, without the total and the area outside all districts."""
    return rows[~rows["region"].isin([ALL_DISTRICTS_NAME, OUTSIDE_DISTRICT_NAME])].set_index(
        "region"
    )


def _build_summary_cards(total_row: pd.Series, hectare_format: str) -> list[tuple[str, str]]:
    def format_hectares(name: str) -> str:
        return f"{format_number(total_row[f'{name}_ha'], hectare_format)} ha"

    cards = [
        (format_hectares("field"), f"in {total_row['fields']:,} fields"),
        (
            format_number(total_row["share_observed"], ".0%"),
            f"observed, {format_hectares('observed')}",
        ),
        (
            format_number(total_row["share_assessed"], ".0%"),
            f"assessed, {format_hectares('assessed')}",
        ),
    ]
    if pd.notna(total_row["lodged_ha"]):
        cards.append(
            (
                format_hectares("lodged"),
                f"lodged, of {format_hectares('lodging_measured')} measured",
            )
        )
    if pd.notna(total_row["visit_fields"]):
        cards.append(
            (f"{total_row['visit_fields']:,}", f"fields to visit, {format_hectares('visit')}")
        )
    return cards


def _build_crop_section(
    crop: str, region: RegionSummary, tables: RegionTables, maps: DistrictMapRenderer
) -> dict[str, Any]:
    def select_crop_rows(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["crop"] == crop]

    totals = region.totals
    rows = select_crop_rows(totals.crops)
    yields = select_crop_rows(totals.yields)
    yield_indices = select_crop_rows(totals.yield_indices)
    district_rows, figures = _select_district_rows(rows), []
    if (
        district_rows["health_index"].notna().any()
        and district_rows["health_index_basis"].replace("", None).nunique() == 1
    ):
        low, high = district_rows["health_index"].agg(["min", "max"])
        limits = (low - 0.05, min(high + 0.05, 1))
        index_map = maps.render_choropleth(
            district_rows["health_index"], "Mean by area", "YlGn", limits
        )
        figures.append((index_map, "Health index"))
    if (change := district_rows["health_change"].dropna()).size:
        dates = _format_date_range(district_rows.loc[change.index[0]], "change_from", "change_to")
        color_limit = max(1.5 * abs(change).max(), 0.15)
        figures.append(
            (
                maps.render_choropleth(change, dates, "BrBG", (-color_limit, color_limit)),
                "Change of index",
            )
        )
    for unit, unit_rows in yields.groupby("yield_unit"):
        if len(means := _select_district_rows(unit_rows)["yield_mean"]):
            # Without a margin, the smallest difference would span the whole colormap.
            margin = 0.05 * abs(means).max()
            limits = means.min() - margin, means.max() + margin
            figures.append(
                (maps.render_choropleth(means, str(unit), "YlGn", limits), "Predicted yield")
            )
    section_tables = [
        *_build_health_tables(rows, region, tables),
        *_build_season_tables(select_crop_rows(totals.changes), rows, tables),
        *_build_yield_tables(yields, yield_indices, tables),
    ]
    return {"name": crop, "figures": figures, "tables": section_tables}


def _build_health_tables(
    rows: pd.DataFrame, region: RegionSummary, tables: RegionTables
) -> list[ReportTable]:
    section_tables, classes = [], region.sources.classes
    if rows["classed_ha"].notna().any():
        classified_rows = rows.dropna(subset="classed_ha")
        area_columns = [f"{name}_ha" for name in classes]
        fraction_columns = [f"share_{name}" for name in classes]
        section_tables += [
            tables.build_table(
                "Health classes", classified_rows, ["region", "classed_ha", *area_columns]
            ),
            tables.build_table(
                "Health classes, as shares of that canopy",
                classified_rows,
                ["region", *fraction_columns],
            ),
        ]
    if rows["health_index"].notna().any():
        vigor_columns = [
            column for name in _VIGOR_CLASSES for column in (f"{name}_ha", f"share_{name}")
        ]
        basis_columns = ["health_index_basis"] * int(
            rows["health_index_basis"].eq("estimated").any()
        )
        columns = [
            "region",
            "field_ha",
            "assessed_ha",
            "health_index",
            *basis_columns,
            *vigor_columns,
        ]
        section_tables.append(tables.build_table("Health index and vigour", rows, columns))
    return section_tables


def _build_season_tables(
    changes: pd.DataFrame, rows: pd.DataFrame, tables: RegionTables
) -> list[ReportTable]:
    section_tables = []
    if rows["health_change"].notna().any():
        latest_changes = changes.merge(rows[["region", "change_from", "change_to"]])
        columns = ["region", "compared_ha", "index_before", "index_after"]
        note = "Only fields that both dates saw whole. The workbook has every date and change."
        ripening_columns = ["share_ripening_after"] * int(
            latest_changes["share_ripening_after"].any()
        )
        title = (
            f"Change from {_format_date_range(latest_changes.iloc[0], 'change_from', 'change_to')}"
        )
        section_tables.append(
            tables.build_table(
                title, latest_changes, [*columns, "health_change", *ripening_columns], note
            )
        )
    lodging_columns = ["lodging_measured_ha", "lodged_ha", "share_lodged"]
    lodging_columns += ["lodging_graded_ha", "graded_lodged_ha"]
    if len(lodging_rows := rows.dropna(subset=lodging_columns, how="all")):
        note = "Each field at its worst before harvest. The workbook has the area in each grade."
        section_tables.append(
            tables.build_table("Lodging", lodging_rows, ["region", *lodging_columns], note)
        )
    return section_tables


def _build_yield_tables(
    yields: pd.DataFrame, yield_indices: pd.DataFrame, tables: RegionTables
) -> list[ReportTable]:
    columns = ["region", "yield_ha", "yield_mean", "yield_low", "yield_high", "production"]
    note = (
        "Predicted, not harvested, and only for the hectares with a yield. Low and high are the "
        "means of the fields' 90% limits, as if all fields erred alike."
    )
    section_tables = [
        tables.build_table(
            f"Yield in {unit}" + f", and production in {production_unit}" * bool(production_unit),
            unit_rows,
            columns,
            note,
        )
        for (unit, production_unit), unit_rows in yields.groupby(["yield_unit", "production_unit"])
    ]
    # A trial within one district has a yield index of 0 there by definition, so it is omitted.
    multi_district_rows = yield_indices[
        yield_indices.groupby("trial")["region"].transform("size") > 2
    ]
    if len(multi_district_rows) and not section_tables:
        note = "Above or below the trial's own mean. It is no yield, and trials cannot be compared."
        rows = multi_district_rows[multi_district_rows["region"] != ALL_DISTRICTS_NAME].sort_values(
            "trial", kind="stable"
        )
        columns = ["trial", "region", "index_ha", "yield_index"]
        section_tables.append(tables.build_table("Yield index", rows, columns, note))
    return section_tables
