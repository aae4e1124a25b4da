"""Reads the runs of a regional report: one record per plot, and one observation per date."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import shapely

from ...analysis import FADING_FLAG, FLIGHT_FAULT_FLAGS
from ...core import (
    HEALTH_LEGEND,
    HealthClass,
    Message,
    Progress,
    TableError,
    format_cell,
    format_truncated_list,
    is_placeholder_crs,
)
from ...imagery import IMAGE_ROLES
from ...inputs import find_column, has_column
from ...results import Results
from ..common.run_results import (
    SYMPTOM_CLASSES,
    disambiguate_study_names,
    get_lowest_lodging_grade,
    get_model_card,
    get_model_target,
    list_low_confidence_flags,
    translate_read_errors,
)
from .districts import validate_georeferencing
from .overlay import build_equal_area_crs, reproject_polygons
from .yield_units import YieldUnit

#: Maps a health class's name in column names to its label and colour.
ClassLegend = dict[str, dict[str, Any]]
BUILT_IN_CLASSES: ClassLegend = {
    member.name.lower(): HEALTH_LEGEND[member] for member in list(HealthClass)[1:]
}
_LOW_CONFIDENCE_FLAG_PATTERN = "|".join(list_low_confidence_flags("lodging", "yield"))
_MAX_AREA_DISTORTION = 0.02


@dataclass
class RegionSources:
    #: One row per plot of each run. Its `shape` is in `crs`.
    records: pd.DataFrame = field(default_factory=pd.DataFrame)
    #: One row per `record` and date.
    observations: pd.DataFrame = field(default_factory=pd.DataFrame)
    crs: pyproj.CRS | None = None
    classes: ClassLegend = field(default_factory=lambda: dict(BUILT_IN_CLASSES))
    studies: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def read_region_sources(result_directories: list[Path], progress: Progress) -> RegionSources:
    sources, records, observations, record_count = RegionSources(), [], [], 0
    names = disambiguate_study_names(
        [directory.name for directory in result_directories], result_directories
    )
    for index, (directory, name) in enumerate(zip(result_directories, names, strict=True)):
        progress.update(
            index / len(result_directories),
            Message(
                "reading_region_results",
                "Reading results {number} of {count}",
                number=index + 1,
                count=len(result_directories),
            ),
        )
        results = Results(directory)
        with translate_read_errors(directory):
            study_records = _build_plot_records(results, name, sources)
            study_observations = _build_observations(results, sources.classes)
            record_indices = pd.Index(study_records["plot_id"]).get_indexer(
                results.traits["plot_id"]
            )
            if len(set(record_indices[record_indices >= 0])) < len(study_records):
                raise KeyError("a plot has no traits")
        study_observations = study_observations.assign(record=record_count + record_indices)[
            record_indices >= 0
        ]
        records.append(study_records)
        observations.append(study_observations)
        record_count += len(study_records)
        first_date, last_date = (
            str(day.date()) for day in study_observations["date"].agg(["min", "max"])
        )
        summary = {"fields": len(study_records), "first_date": first_date, "last_date": last_date}
        if results.traits["flags"].str.contains(FADING_FLAG).any():
            sources.warnings.append(
                Message(
                    "region_crop_fading",
                    "{study}: the whole crop loses greenness for an unknown reason, so it is "
                    "assessed at its latest date. If it is ripening, give the study a sowing_date "
                    "or a harvest_date.",
                    study=name,
                )
            )
        sources.studies.append({"study": name, **summary, "warnings": len(results.warnings)})
    sources.records = pd.concat(records, ignore_index=True)
    sources.observations = pd.concat(observations, ignore_index=True)
    if (
        low_confidence_studies := sources.records.loc[
            sources.records["has_low_confidence"], "study"
        ]
        .unique()
        .tolist()
    ):
        sources.warnings.append(
            Message(
                "region_model_low_confidence",
                "In {studies}, yield or lodging comes from a model that is weak, or not validated "
                "for these fields. See the flags of those results.",
                studies=format_truncated_list(low_confidence_studies),
            )
        )
    return sources


def _build_plot_records(results: Results, study_name: str, sources: RegionSources) -> pd.DataFrame:
    plots, run_record = results.plots, results.run_record
    if not isinstance(plots, gpd.GeoDataFrame):
        raise TableError(
            "region_results_without_outlines",
            "{directory}: its plots have no outlines, so they cannot be assigned to districts. Add "
            "[plots] to the study and run it again, or omit these results.",
            directory=results.directory,
        )
    validate_georeferencing(plots.geometry, results.directory / "plots.gpkg")
    sources.crs = sources.crs or _select_equal_area_crs(plots.geometry)
    if is_placeholder_crs(plots.crs) != is_placeholder_crs(sources.crs):
        raise TableError(
            "region_results_crs_incompatible",
            "{directory}: either these plots or those of the preceding results were rotated in R, "
            "and are no longer georeferenced. Write separate reports.",
            directory=results.directory,
        )

    def get_casefolded_column(column: str | None) -> pd.Series:
        if not column or not has_column(plots, column):
            return pd.Series("", plots.index, str)
        values = plots[find_column(plots, column, results.directory)]
        return values.astype(object).map(format_cell).astype(str).str.casefold()

    group = get_casefolded_column(run_record["inputs"]["plots"].get("group"))
    trial = (study_name + ", " + group).where(group != "", study_name)
    crop = get_casefolded_column("crop").replace(
        "", format_cell(run_record["inputs"].get("crop")).casefold()
    )
    unit, lodging_card = _get_yield_unit(results, study_name), get_model_card(results, "lodging")
    lodging_scale = (
        "{column} ({scale})".format(**lodging_card["target"])
        if lodging_card
        else "from heights (1/3/5/7)"
    )
    numeric_columns = ("yield_index", "yield_pred", "yield_low", "yield_high", "lodging_grade")
    columns = {
        "study": study_name,
        "plot_id": plots["plot_id"],
        "trial": trial,
        "crop": crop,
        "shape": reproject_polygons(plots.geometry, sources.crs),
        "health_date": pd.to_datetime(plots["health_date"].replace("", None), format="%Y-%m-%d"),
        **{column: plots[column].astype(float) for column in numeric_columns},
        "yield_unit": unit.name,
        "production_unit": unit.production_unit,
        "production_factor": unit.production_factor,
        "lodging_scale": lodging_scale,
        "graded_lodging": _normalize_lodging_grades(results) if lodging_card else np.nan,
        "has_low_confidence": plots["flags"]
        .fillna("")
        .astype(str)
        .str.contains(_LOW_CONFIDENCE_FLAG_PATTERN),
    }
    if plots.crs.is_projected:
        projected_area = plots.area.sum() * plots.crs.axis_info[0].unit_conversion_factor ** 2
        if (
            abs((ratio := shapely.area(columns["shape"]).sum() / projected_area) - 1)
            > _MAX_AREA_DISTORTION
        ):
            sources.warnings.append(
                Message(
                    "region_area_distorted",
                    "{study}: the true area of its fields, which the report uses, is {ratio:.0%} "
                    "of their area in their projection. If that is unexpected, check their "
                    "coordinate system.",
                    study=study_name,
                    ratio=ratio,
                )
            )
    return pd.DataFrame(columns)


def _select_equal_area_crs(shapes: gpd.GeoSeries) -> pyproj.CRS:
    if is_placeholder_crs(shapes.crs):
        return shapes.crs
    center = gpd.GeoSeries([shapely.box(*shapes.total_bounds).centroid], crs=shapes.crs)
    return build_equal_area_crs(*center.to_crs(4326).total_bounds[:2])


def _normalize_lodging_grades(results: Results) -> pd.Series:
    """Rescale the grades to 0 for the model's lowest grade and 1 for the top of its scale."""
    min_grade = get_lowest_lodging_grade(results)
    scale = get_model_target(results, "lodging")["scale"]
    max_grade = 100 if scale == "percent" else int(re.findall(r"\d+", scale)[-1])
    return (results.plots["lodging_grade"].astype(float) - min_grade) / (max_grade - min_grade)


def _get_yield_unit(results: Results, study: str) -> YieldUnit:
    """Return the yield model's unit, or one unique to `study` if that is unknown or suspect."""
    target = get_model_target(results, "yield")
    if target.get("unit") and not any(map(_is_unit_mismatch_warning, results.warnings)):
        return YieldUnit.from_text(target["unit"])
    return YieldUnit(f"unit of {target.get('column')} in {study}")


def _is_unit_mismatch_warning(warning: str) -> bool:
    if isinstance(warning, Message):
        return warning.code == "local_yield_unit_mismatch"
    return "in another unit" in warning  # PlotSight 0.2.0 stored its warnings without codes.


def _build_observations(results: Results, classes: ClassLegend) -> pd.DataFrame:
    traits = results.traits
    if traits["date"].isna().any():
        raise TableError(
            "region_results_without_dates",
            "{directory}: has day numbers and no dates. Give the study a sowing_date.",
            directory=results.directory,
        )

    def has_flag(pattern: str) -> pd.Series:
        return traits["flags"].str.contains(pattern)

    # Without RGB or NIR, use the valid fraction of the other layers. A trait table has none, so any
    # value counts as fully observed.
    observed_fractions = traits["valid_fraction"].fillna(
        traits.filter(regex="_valid_fraction$").max(axis=1)
    )
    observed_fractions = observed_fractions.fillna(
        traits.filter(regex="_mean$").notna().any(axis=1).astype(float)
    )
    pixel_sizes = {
        flight["date"]: min(
            (
                layer["pixel_size_m"]
                for role, layer in flight["layers"].items()
                if role in IMAGE_ROLES
            ),
            default=0,
        )
        for flight in results.run_record["flights"]
    }
    columns = {
        "date": pd.to_datetime(traits["date"], format="%Y-%m-%d"),
        "seen": observed_fractions,
        "pixel_m": traits["date"].map(pixel_sizes).astype(float),
        "cover": traits["canopy_cover"],
        "health_index": traits.get("health_index_mean", np.nan),
        "ripening": traits["stage"] == "ripening",
        "estimated": has_flag("health_index_estimated"),
        "coarse": has_flag("too_coarse_for_symptoms"),
        "unreliable": has_flag("|".join(FLIGHT_FAULT_FLAGS)),
        "harvested": has_flag("harvested"),
        "lodging_score": traits["lodging_score"],
        "lodged_fraction": traits["lodged_fraction"],
    }
    class_fractions = _extract_class_fractions(results, classes).mask(columns["coarse"], axis=0)
    return pd.concat([pd.DataFrame(columns), class_fractions], axis=1)


def _extract_class_fractions(results: Results, classes: ClassLegend) -> pd.DataFrame:
    """Return the class fractions, and add the user-defined classes to `classes`.

    A class that is undetectable at the growth stage is NaN here, though the run stores 0.
    """
    traits = results.traits
    calibration = get_model_card(results, "health").get("calibration") or {}
    uses_built_in_classes = traits["flags"].str.contains("health_not_calibrated") | (
        not calibration
    )
    fractions = traits[[f"share_{name}" for name in BUILT_IN_CLASSES]].copy()
    fractions.loc[
        uses_built_in_classes & (traits["stage"] != "green"),
        [f"share_{name}" for name in SYMPTOM_CLASSES],
    ] = np.nan
    fractions.loc[uses_built_in_classes & (traits["stage"] == "unknown"), "share_ripening"] = np.nan
    for user_class in calibration.get("classes", ()):
        if user_class["value"] >= len(HealthClass) and user_class["column"] in traits:
            # Prefix the target, since score 3 of rust and score 3 of blight are different classes.
            target = re.sub(r"\W+", "_", calibration["target"].casefold())
            name = f"{target}_{user_class['column'].removeprefix('share_')}"
            label = f"{calibration['target']}: {user_class['label']}"
            classes[name] = {"label": label, "colour": user_class["colour"]}
            fractions[f"share_{name}"] = traits[user_class["column"]]
    return fractions
