"""Totals by district. Areas are summed across crops; means and yields only within one crop."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from .fields import (
    NOT_ASSESSED_STATUSES,
    STATUS_ASSESSED,
    STATUS_BARE,
    STATUS_CLOUDED,
    RegionFields,
)
from .overlay import OUTSIDE_DISTRICT_INDEX
from .sources import ClassLegend
from .visits import POOR_VIGOR_THRESHOLD, WEAK_VIGOR_THRESHOLD

OUTSIDE_DISTRICT_NAME, ALL_DISTRICTS_NAME = "(outside all districts)", "(all)"
_ZERO_FILLED_COLUMNS = ["fields", "field_ha", "observed_ha", "assessed_ha", "not_assessed_ha"]


@dataclass(frozen=True)
class RegionTotals:
    """Tables whose first column is `region`. Rows named `ALL_DISTRICTS_NAME` are grand totals."""

    districts: pd.DataFrame
    crops: pd.DataFrame
    dates: pd.DataFrame
    changes: pd.DataFrame
    yields: pd.DataFrame
    yield_indices: pd.DataFrame
    lodging_grades: pd.DataFrame


class _DistrictAggregator:
    """Sums per-field values by district, weighted by the area of each intersection."""

    def __init__(self, intersections: pd.DataFrame, district_names: list[str]) -> None:
        self._intersections = intersections
        self._names = np.array([*district_names, OUTSIDE_DISTRICT_NAME, ALL_DISTRICTS_NAME], object)

    def sum_by_district(
        self, field_indices: pd.Series, keys: pd.DataFrame, per_hectare: pd.DataFrame
    ) -> pd.DataFrame:
        """Sum `per_hectare` by district and `keys`. A sum over no values is NaN.

        Row i of `keys` and `per_hectare` belongs to the field `field_indices[i]`. Columns whose
        names end in "fields" are counts, and are not weighted.
        """
        rows = pd.DataFrame({"field": field_indices.to_numpy(), "row": range(len(field_indices))})
        intersections = rows.merge(self._intersections)
        weighted_values = (
            per_hectare.astype(float).iloc[intersections["row"]].reset_index(drop=True)
        )
        # A field is counted only in the district of its largest part, so that counts are additive.
        count_columns = [name for name in weighted_values if name.endswith("fields")]
        weighted_values = weighted_values.mul(intersections["ha"], axis=0).assign(
            **{name: weighted_values[name] * intersections["is_main"] for name in count_columns}
        )
        labels = keys.iloc[intersections["row"]].reset_index(drop=True)
        district_indices = (
            intersections["district"]
            .replace(OUTSIDE_DISTRICT_INDEX, len(self._names) - 2)
            .rename("region")
        )
        sums = [
            weighted_values.groupby([region, *(labels[key] for key in labels)]).sum(min_count=1)
            for region in (
                district_indices,
                pd.Series(len(self._names) - 1, district_indices.index, name="region"),
            )
        ]
        table = pd.concat(sums).reset_index().astype(dict.fromkeys(count_columns, "Int64"))
        return table.assign(region=pd.Series(self._names[table["region"].to_numpy(int)], dtype=str))


def compute_region_totals(
    fields: RegionFields,
    intersections: pd.DataFrame,
    district_names: list[str],
    classes: ClassLegend,
) -> RegionTotals:
    aggregator = _DistrictAggregator(intersections, district_names)
    table = fields.table
    observations = fields.observations
    field_indices = table.index.to_series()
    areas = pd.concat(
        [_compute_health_areas(table, classes), _compute_lodging_and_visit_areas(table)], axis=1
    )
    districts = _add_area_fractions(
        aggregator.sum_by_district(field_indices, table[[]], areas), classes
    )
    crops = aggregator.sum_by_district(
        field_indices, table[["crop"]], areas.join(_compute_health_index_sums(table))
    )
    crops = _add_mean_health_index(_add_area_fractions(crops, classes))
    dates = aggregator.sum_by_district(
        observations["field"],
        observations[["crop", "date"]],
        _compute_health_areas(observations, classes).join(_compute_health_index_sums(observations)),
    )
    changes = _aggregate_health_changes(aggregator, observations)
    yields = _aggregate_yields(aggregator, table)
    yield_indices = _aggregate_yield_indices(aggregator, table)
    grades = aggregator.sum_by_district(
        field_indices,
        table[["crop", "lodging_scale", "lodging_grade"]],
        pd.DataFrame({"fields": 1, "grade_ha": 1}, table.index),
    )
    districts = _add_date_ranges(districts, table, intersections, district_names)
    crops = crops.merge(_select_latest_changes(changes, table), how="left")
    crops = crops.merge(yields.drop_duplicates(["region", "crop"], keep=False), how="left")
    districts = _add_empty_districts(districts, district_names)
    districts = _add_single_crop_means(districts, crops, yield_indices)
    dates = _add_mean_health_index(_add_area_fractions(dates, classes))
    return RegionTotals(districts, crops, dates, changes, yields, yield_indices, grades)


def _compute_health_areas(observations: pd.DataFrame, classes: ClassLegend) -> pd.DataFrame:
    """Return, for each observation, the fraction of its field that each area column receives."""
    status, observed = observations["status"], observations["seen"]
    assessed = observed.where(status == STATUS_ASSESSED)
    areas = {
        "fields": 1,
        "field_ha": 1,
        "observed_ha": observed,
        "assessed_ha": assessed.fillna(0),
        "not_assessed_ha": 1 - assessed.fillna(0),
        **{f"{name}_ha": observed * (status == name) for name in NOT_ASSESSED_STATUSES},
    }
    areas[f"{STATUS_CLOUDED}_ha"] += 1 - observed
    areas[f"{STATUS_BARE}_ha"] = areas[f"{STATUS_BARE}_ha"].where(observations["is_assessable"])
    class_fractions = {name: observations[f"share_{name}"] for name in classes}
    is_classified = pd.concat(class_fractions, axis=1).notna().any(axis=1)
    areas["classed_ha"] = canopy = (assessed * observations["cover"]).where(is_classified)
    areas |= {f"{name}_ha": canopy * fraction for name, fraction in class_fractions.items()}
    vigor = observations["vigour"]
    compared = assessed.where(vigor.notna())
    areas["vigour_poor_ha"] = compared * (vigor < POOR_VIGOR_THRESHOLD)
    areas["vigour_weak_ha"] = compared * vigor.between(
        POOR_VIGOR_THRESHOLD, WEAK_VIGOR_THRESHOLD, "left"
    )
    areas["vigour_normal_ha"] = compared * (vigor >= WEAK_VIGOR_THRESHOLD)
    return pd.DataFrame(areas)


def _compute_lodging_and_visit_areas(table: pd.DataFrame) -> pd.DataFrame:
    lodged, graded = table["lodged_fraction"], table["graded_lodging"]
    needs_visit = table["visit_rank"].notna()
    is_examined = (
        needs_visit | (table["status"] == STATUS_ASSESSED) | lodged.notna() | graded.notna()
    )
    areas = {
        "lodging_measured_ha": lodged * 0 + 1,
        "lodged_ha": lodged,
        "lodging_graded_ha": graded * 0 + 1,
        "graded_lodged_ha": np.sign(graded),
        "examined_ha": is_examined.astype(float).where(is_examined),
        "visit_fields": needs_visit.astype(float).where(is_examined),
        "visit_ha": needs_visit.astype(float).where(is_examined),
    }
    return pd.DataFrame(areas)


def _compute_health_index_sums(observations: pd.DataFrame) -> pd.DataFrame:
    sums: dict[str, pd.Series] = {}
    for basis, has_basis in (
        ("measured", ~observations["estimated"]),
        ("estimated", observations["estimated"]),
    ):
        weight = observations["seen"].where((observations["status"] == STATUS_ASSESSED) & has_basis)
        sums |= {f"{basis}_weight": weight, f"{basis}_sum": weight * observations["health_index"]}
    return pd.DataFrame(sums)


def _add_mean_health_index(sums: pd.DataFrame) -> pd.DataFrame:
    """Add the mean health index. The one estimated without NIR is used only if none is measured."""
    measured, estimated = (
        sums.pop(f"{kind}_sum") / sums.pop(f"{kind}_weight") for kind in ("measured", "estimated")
    )
    basis = np.select([measured.notna(), estimated.notna()], ["measured", "estimated"], "")
    return sums.assign(health_index=measured.fillna(estimated), health_index_basis=basis)


def _add_area_fractions(sums: pd.DataFrame, classes: ClassLegend) -> pd.DataFrame:
    compared = sums.filter(regex="^vigour_.*_ha$").sum(axis=1, min_count=1)
    denominators = {
        **dict.fromkeys(("observed", "assessed"), sums["field_ha"]),
        **dict.fromkeys(classes, sums["classed_ha"]),
        **dict.fromkeys(("vigour_poor", "vigour_weak", "vigour_normal"), compared),
        "lodged": sums.get("lodging_measured_ha"),
        "visit": sums.get("examined_ha"),
    }
    fractions = {
        f"share_{name}": sums[f"{name}_ha"] / denominator
        for name, denominator in denominators.items()
        if denominator is not None
    }
    return sums.assign(**fractions)


def _aggregate_health_changes(
    aggregator: _DistrictAggregator, observations: pd.DataFrame
) -> pd.DataFrame:
    observations = observations.dropna(subset="health_change")
    # A lower bound of the fraction that both dates observed, which assumes disjoint gaps.
    common_fraction = observations["seen"] + observations["seen_before"] - 1
    sums = {
        "compared_ha": common_fraction,
        "index_before": common_fraction * observations["health_index_before"],
        "index_after": common_fraction * observations["health_index"],
        "share_ripening_after": common_fraction * observations["ripening"],
    }
    keys = {
        "crop": observations["crop"],
        "change_from": observations["date_before"],
        "change_to": observations["date"],
    }
    table = aggregator.sum_by_district(
        observations["field"], pd.DataFrame(keys), pd.DataFrame(sums)
    )
    mean_columns = list(sums)[1:]
    table[mean_columns] = table[mean_columns].div(table["compared_ha"], axis=0)
    return table.assign(health_change=table["index_after"] - table["index_before"])


def _select_latest_changes(changes: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
    """Keep one pair of dates per crop: the pair by which the largest area is assessed."""
    keys = {"crop": "crop", "date_before": "change_from", "date": "change_to"}
    areas = table.dropna(subset="health_change").groupby(list(keys))["ha"].sum()
    date_pairs = areas.sort_values().reset_index().drop_duplicates("crop", keep="last")
    selected = changes.merge(date_pairs[list(keys)].rename(columns=keys))
    return selected[["region", *keys.values(), "compared_ha", "health_change"]]


def _aggregate_yields(aggregator: _DistrictAggregator, table: pd.DataFrame) -> pd.DataFrame:
    mean_columns = {
        "yield_pred": "yield_mean",
        "yield_low": "yield_low",
        "yield_high": "yield_high",
    }
    table = table.dropna(subset="yield_pred")
    # Negative yields are deviations from a trial's mean, and do not sum to a production.
    min_yields = table.groupby("yield_unit")["yield_pred"].transform("min")
    production = (table["yield_pred"] * table["production_factor"]).where(min_yields >= 0)
    sums = (
        table[list(mean_columns)]
        .rename(columns=mean_columns)
        .assign(yield_ha=1, production=production)
    )
    yields = aggregator.sum_by_district(
        table.index.to_series(), table[["crop", "yield_unit", "production_unit"]], sums
    )
    yields[list(mean_columns.values())] = yields[list(mean_columns.values())].div(
        yields["yield_ha"], axis=0
    )
    return yields[
        [
            "region",
            "crop",
            "yield_ha",
            *mean_columns.values(),
            "yield_unit",
            "production",
            "production_unit",
        ]
    ]


def _aggregate_yield_indices(aggregator: _DistrictAggregator, table: pd.DataFrame) -> pd.DataFrame:
    table = table.dropna(subset="yield_index")
    # Recentre the index, since the run centred it on all plots, including bare ones.
    trials = table.assign(weighted=table["yield_index"] * table["ha"]).groupby("trial")
    trial_means = trials["weighted"].transform("sum") / trials["ha"].transform("sum")
    sums = table[[]].assign(index_ha=1, yield_index=table["yield_index"] - trial_means)
    indices = aggregator.sum_by_district(table.index.to_series(), table[["crop", "trial"]], sums)
    return indices.assign(yield_index=indices["yield_index"] / indices["index_ha"])


def _add_date_ranges(
    districts: pd.DataFrame,
    table: pd.DataFrame,
    intersections: pd.DataFrame,
    district_names: list[str],
) -> pd.DataFrame:
    dates = intersections["field"].map(table["date"].where(table["seen"] > 0))
    regions = np.array([*district_names, OUTSIDE_DISTRICT_NAME], object)[intersections["district"]]
    date_ranges = dates.groupby(regions).agg(first_date="min", last_date="max")
    date_ranges.loc[ALL_DISTRICTS_NAME] = [dates.min(), dates.max()]
    return districts.join(date_ranges, on="region")


def _add_empty_districts(districts: pd.DataFrame, district_names: list[str]) -> pd.DataFrame:
    rows = [*district_names, *districts["region"][~districts["region"].isin(district_names)]]
    districts = districts.set_index("region").reindex(rows).reset_index()
    return districts.fillna(dict.fromkeys(_ZERO_FILLED_COLUMNS, 0))


def _add_single_crop_means(
    districts: pd.DataFrame, crops: pd.DataFrame, indices: pd.DataFrame
) -> pd.DataFrame:
    """Add the crop's means to the row of each district that has one crop in one yield unit."""
    single_crop_rows = crops.drop_duplicates("region", keep=False)
    mean_columns = single_crop_rows.columns.difference(districts.columns, sort=False)
    districts = districts.merge(single_crop_rows[["region", *mean_columns]], how="left")
    # Yield indices of different trials are not comparable, so they never share a column.
    comparable_indices = indices if indices["trial"].nunique() == 1 else indices[:0]
    return districts.merge(comparable_indices[["region", "crop", "yield_index"]], how="left")
