"""Merges the plots of several runs into disjoint fields, each with one assessment."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

from ...analysis import MAX_LOOKBACK_DAYS, MIN_GROUP_PLOT_COUNT, MIN_MEDIAN_HEALTH_INDEX
from ...core import Message, format_truncated_list
from ..common.run_results import MIN_OBSERVED_FRACTION
from .overlay import M2_PER_HA, format_area, group_duplicate_fields, is_sliver, remove_overlaps
from .sources import RegionSources

STATUS_ASSESSED, STATUS_CLOUDED, STATUS_BARE = "assessed", "clouded", "bare"
STATUS_TOO_SMALL, STATUS_UNRELIABLE, STATUS_NO_HEALTH = "too_small", "unreliable", "no_health"
NOT_ASSESSED_STATUSES = (
    STATUS_CLOUDED,
    STATUS_BARE,
    STATUS_TOO_SMALL,
    STATUS_UNRELIABLE,
    STATUS_NO_HEALTH,
)
#: Two dates are compared only if each observed at least this fraction of the field.
MIN_COMPARABLE_FRACTION = 0.95
MIN_CANOPY_COVER, MIN_FIELD_PIXELS = 0.2, 9
MAX_SEASON_DAYS = 240
_YIELD_COLUMNS = ["yield_pred", "yield_low", "yield_high", "yield_unit", "production_unit"]


@dataclass(frozen=True)
class RegionFields:
    #: One row per field, with the columns of the observation by which it is assessed.
    table: pd.DataFrame
    #: One row per `field` and date, sorted by date.
    observations: pd.DataFrame


def merge_plots_into_fields(sources: RegionSources) -> RegionFields:
    """Deduplicate the plots of `sources`, and append any warnings to `sources.warnings`."""
    records, warnings = sources.records, sources.warnings
    if (has_no_outline := shapely.is_empty(records["shape"].to_numpy())).any():
        warnings.append(
            Message(
                "region_plots_without_outline",
                "These plots have no outline, and are omitted: {plots}.",
                plots=_format_record_names(records[has_no_outline]),
            )
        )
    records = records[~has_no_outline].copy()
    observations = sources.observations[sources.observations["record"].isin(records.index)].copy()
    observations["status"] = _classify_observations(observations, records["shape"])
    observations["is_assessable"] = observations["status"].isin([STATUS_ASSESSED, STATUS_BARE])
    _assign_crops_and_seasons(records, observations, warnings)
    observations = observations.join(records[["trial", "crop"]], on="record")
    observations["vigour"] = _compute_relative_vigor(observations)

    assessments = _select_assessment_observations(records, observations)
    records = records.join(assessments[["is_assessable", "ripening", "date", "seen"]])
    records["field"] = group_duplicate_fields(records["shape"].to_numpy())
    sort_order = {
        "season": True,
        "is_assessable": False,
        "ripening": True,
        "date": False,
        "seen": False,
    }
    records = records.sort_values([*sort_order, "study"], ascending=[*sort_order.values(), True])
    table = _resolve_field_overlaps(records.drop_duplicates("field"), warnings)
    if duplicate_count := records["field"].duplicated().sum():
        warnings.append(
            Message(
                "region_plots_duplicated",
                "{count} plots have the same outline as another. Each field counts once, with "
                "the values of the latest result that could assess it.",
                count=duplicate_count,
            )
        )
    records = _filter_current_crop_records(records, table)
    observations = _deduplicate_observations(
        observations.drop(columns="crop").join(records["field"], on="record", how="inner")
    )
    observations = _add_health_changes(observations.join(table["crop"], on="field"))

    table = table[["study", "plot_id", "crop", "shape", "date"]].join(
        observations.set_index(["field", "date"]).drop(
            columns=["crop", "trial", "lodged_fraction"]
        ),
        on=["field", "date"],
    )
    table = table.join(_collect_yield_and_lodging(records, observations))
    table["ha"] = shapely.area(table["shape"].to_numpy()) / M2_PER_HA
    observations["field"] = table.index.get_indexer(observations["field"])
    return RegionFields(table.reset_index(drop=True), observations)


def _format_record_names(records: pd.DataFrame) -> str:
    return format_truncated_list(records["plot_id"] + " (" + records["study"] + ")", 5)


def _classify_observations(observations: pd.DataFrame, shapes: pd.Series) -> np.ndarray:
    """Return each observation's status: the first condition that holds, or `STATUS_ASSESSED`."""
    outlines, pixel_size = shapes.loc[observations["record"]].to_numpy(), observations["pixel_m"]
    # The expected area of the pixels that lie entirely inside a rectangle.
    interior_area = (
        shapely.area(outlines) - pixel_size * shapely.length(outlines) / 2 + pixel_size**2
    )
    conditions = {
        STATUS_CLOUDED: observations["seen"] < MIN_OBSERVED_FRACTION,
        STATUS_TOO_SMALL: (interior_area < MIN_FIELD_PIXELS * pixel_size**2)
        | (shapely.area(outlines) < pixel_size**2),
        STATUS_UNRELIABLE: observations["unreliable"],
        STATUS_NO_HEALTH: observations["health_index"].isna(),
        STATUS_BARE: (observations["cover"] < MIN_CANOPY_COVER) | observations["harvested"],
    }
    return np.select(list(conditions.values()), list(conditions), STATUS_ASSESSED)


def _assign_crops_and_seasons(
    records: pd.DataFrame, observations: pd.DataFrame, warnings: list[Message]
) -> None:
    """Add `has_crop`, `last_date` and `season` to `records`, and qualify its `crop`, in place.

    An unstated crop is unique to its trial, and each season's crop is a separate one.
    """
    records["has_crop"] = has_crop = records["crop"] != ""
    records["crop"] = records["crop"].where(has_crop, "crop of " + records["trial"])
    if records.loc[~has_crop, "crop"].nunique() > 1:
        warnings.append(
            Message(
                "region_crop_not_stated",
                "No crop is stated in {studies}, so each study and group is totalled separately. "
                "Set crop in the study, or add a column crop to its plots.",
                studies=format_truncated_list(records.loc[~has_crop, "study"].unique(), 5),
            )
        )
    records["last_date"] = observations.groupby("record")["date"].max()
    season_end_by_date: dict[pd.Timestamp, pd.Timestamp] = {}
    season_end = records["last_date"].max()
    for date in sorted(records["last_date"].unique(), reverse=True):
        season_end_by_date[date] = season_end = (
            season_end if (season_end - date).days <= MAX_SEASON_DAYS else date
        )
    season_ends = records["last_date"].map(season_end_by_date)
    records["season"] = season_ends.rank(method="dense", ascending=False)
    if season_ends.nunique() > 1:
        records["crop"] += season_ends.dt.strftime(", season to %Y-%m-%d")
        warnings.append(
            Message(
                "region_several_seasons",
                "The results cover several seasons, which are shown as separate crops. An area "
                "that is in several seasons counts only for the latest. Write one report for each "
                "season.",
            )
        )


def _compute_relative_vigor(observations: pd.DataFrame) -> pd.Series:
    """Divide the health index by the peers' median. Unlike the run, exclude bare fields from it."""
    health_index = observations["health_index"].where(
        (observations["status"] == STATUS_ASSESSED) & ~observations["ripening"]
    )
    median = compute_peer_median(health_index, observations, ["trial", "crop", "date"])
    return health_index / median.where(median >= MIN_MEDIAN_HEALTH_INDEX)


def compute_peer_median(values: pd.Series, table: pd.DataFrame, keys: list[str]) -> pd.Series:
    """Return the median of `values` in each row's group by `keys`; NaN in a small group."""
    peers = values.groupby([table[key] for key in keys])
    return peers.transform("median").where(peers.transform("count") >= MIN_GROUP_PLOT_COUNT)


def _select_assessment_observations(
    records: pd.DataFrame, observations: pd.DataFrame
) -> pd.DataFrame:
    """Select each record's observation on its trial's `health_date`.

    If that one is not assessable, prefer the latest assessable one within `MAX_LOOKBACK_DAYS`.
    """
    health_dates = (
        records.groupby("trial")["health_date"].transform("max").fillna(records["last_date"])
    )
    age_days = (observations["record"].map(health_dates) - observations["date"]).dt.days
    candidates = observations[
        (age_days == 0) | (observations["is_assessable"] & age_days.between(0, MAX_LOOKBACK_DAYS))
    ]
    selected = candidates.sort_values(["is_assessable", "date"]).drop_duplicates(
        "record", keep="last"
    )
    return selected.set_index("record")


def _resolve_field_overlaps(primary_records: pd.DataFrame, warnings: list[Message]) -> pd.DataFrame:
    """Assign each overlap to the latest season, then an assessable field, then the smaller."""
    primary_records = primary_records.assign(
        area=shapely.area(primary_records["shape"].to_numpy())
    ).sort_values(["season", "is_assessable", "area"], ascending=[True, False, True], kind="stable")
    shapes = remove_overlaps(primary_records["shape"].to_numpy())
    areas = primary_records["area"].to_numpy()
    removed_areas = areas - shapely.area(shapes)
    if (is_trimmed := ~is_sliver(removed_areas, areas)).any():
        warnings.append(
            Message(
                "region_fields_overlap",
                "Fields overlap on {area}, which is counted once. That area is subtracted from "
                "{plots}.",
                area=format_area(removed_areas.sum()),
                plots=_format_record_names(primary_records[is_trimmed]),
            )
        )
    return (
        primary_records.assign(shape=shapes)[~shapely.is_empty(shapes)]
        .sort_index()
        .set_index("field")
    )


def _filter_current_crop_records(
    records: pd.DataFrame, primary_records: pd.DataFrame
) -> pd.DataFrame:
    """Keep the records whose season and crop match those of their field's primary record."""
    primary = primary_records.reindex(records["field"]).set_axis(records.index)
    is_crop_unknown = ~records["has_crop"] | primary["has_crop"].eq(False)
    return records[
        (records["season"] == primary["season"])
        & ((records["crop"] == primary["crop"]) | is_crop_unknown)
    ]


def _deduplicate_observations(observations: pd.DataFrame) -> pd.DataFrame:
    """Keep the most complete observation per field and date, as where adjacent scenes overlap."""
    observations = observations.sort_values(
        ["date", "is_assessable", "seen", "trial"], ascending=[True, False, False, True]
    )
    return observations.drop_duplicates(["field", "date"], ignore_index=True)


def _add_health_changes(observations: pd.DataFrame) -> pd.DataFrame:
    """Compare each complete observation with the field's previous one of the same imagery type."""
    complete = observations[
        observations["is_assessable"] & (observations["seen"] >= MIN_COMPARABLE_FRACTION)
    ]
    previous = complete.groupby(["field", "estimated", "coarse"])[
        ["date", "health_index", "status", "cover", "seen"]
    ].shift()
    observations = observations.join(previous.add_suffix("_before"))
    are_both_assessed = (observations["status"] == STATUS_ASSESSED) & (
        observations["status_before"] == STATUS_ASSESSED
    )
    observations["health_change"] = (
        observations["health_index"] - observations["health_index_before"]
    ).where(are_both_assessed)
    return observations


def _collect_yield_and_lodging(records: pd.DataFrame, observations: pd.DataFrame) -> pd.DataFrame:
    """Return the yield and lodging of each field in which a crop was observed on any date."""
    statuses, field_indices = observations["status"], observations["field"]
    is_assessed = statuses.eq(STATUS_ASSESSED).groupby(field_indices).any()
    # A field may have only heights or a trait table, and so no health index.
    lacks_health = statuses.eq(STATUS_NO_HEALTH).groupby(field_indices).any()
    is_excluded = statuses.isin([STATUS_BARE, STATUS_TOO_SMALL]).groupby(field_indices).any()
    has_canopy = is_assessed | (lacks_health & ~is_excluded)
    records = records[records["field"].map(has_canopy)].sort_values(
        "last_date", ascending=False, kind="stable"
    )

    def select_first_valid(table: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
        return table.dropna(subset=columns[0]).drop_duplicates("field").set_index("field")[columns]

    by_lodging_score = observations[observations["field"].map(has_canopy)].sort_values(
        "lodging_score", ascending=False
    )
    parts = [
        select_first_valid(records, [*_YIELD_COLUMNS, "production_factor"]),
        select_first_valid(records, ["yield_index", "trial"]),
        select_first_valid(records, ["lodging_grade", "lodging_scale", "graded_lodging"]),
        select_first_valid(by_lodging_score, ["lodged_fraction"]),
    ]
    return pd.concat(parts, axis=1)
