"""Exports the plots' values in long format, with BrAPI's observation field names."""

from collections.abc import Iterator
from importlib.metadata import version

import numpy as np
import pandas as pd

from ..common.run_results import get_model_target
from .charts import select_main_traits
from .studies import StudyResults
from .traits import RankingTrait, get_trait_label

#: Maps each exported result column to the column of its date, or to "" if it has none.
_RESULT_DATE_COLUMNS = {
    "health_index": "health_date",
    "relative_vigour": "health_date",
    "health_score": "health_pred_date",
    "lodging_score": "lodging_date",
    "lodging_grade": "lodging_date",
    "yield_index": "",
    "yield_pred": "",
    "yield_low": "",
    "yield_high": "",
}
#: BrAPI requires a time of day. Noon UTC is on the same date in most time zones.
_NOON_UTC_SUFFIX = "T12:00:00Z"


def select_dated_traits(study: StudyResults, ranked_traits: list[RankingTrait]) -> list[str]:
    """Return the per-date traits to export: the main ones, class fractions and ranked ones."""
    ranked_names = [
        trait.name.partition("@")[0] for trait in ranked_traits if trait.basis != "measured"
    ]
    fraction_names = [name for name in study.trait_names if name.startswith("share_")]
    names = dict.fromkeys([*select_main_traits(study), "ndvi_mean", *fraction_names, *ranked_names])
    available_names = [
        name for name in names if name in study.trait_names and name not in _RESULT_DATE_COLUMNS
    ]
    return [name for name in available_names if study.traits[name].notna().any()]


def build_brapi_observations(
    studies: list[StudyResults], ranked_traits: list[RankingTrait]
) -> pd.DataFrame:
    parts = []
    for study in studies:
        for variable, values, dates in _iterate_variables(study, ranked_traits):
            part = {
                "studyDbId": study.name,
                "studyName": study.name,
                "observationUnitDbId": study.plots.ids,
                "observationUnitName": study.plots.ids,
                "germplasmName": study.genotypes,
                "observationVariableDbId": variable,
                "observationVariableName": variable,
                "observationTimeStamp": dates + _NOON_UTC_SUFFIX if study.is_dated else "",
                "value": values,
                "collector": f"PlotSight {version('plotsight')}",
            }
            parts.append(pd.DataFrame(part)[~np.isnan(values)])
    return pd.concat(parts, ignore_index=True)


def _iterate_variables(
    study: StudyResults, ranked_traits: list[RankingTrait]
) -> Iterator[tuple[str, np.ndarray, np.ndarray | str]]:
    """Yield each variable's name, values and dates. Season results take the last flight's date."""
    for name, date_column in _RESULT_DATE_COLUMNS.items():
        dates = study.get_result_dates(date_column, study.dates[-1])
        yield (_format_variable_name(study, name), study.get_result_column(name), dates)
    for name in select_dated_traits(study, ranked_traits):
        for date, values in zip(study.dates, study.get_trait_matrix(name), strict=True):
            yield name if study.is_dated else f"{name}_{date.replace(' ', '_')}", values, date


def _format_variable_name(study: StudyResults, name: str) -> str:
    """Append the model's scale or unit to `name`, since a BrAPI variable has a single scale."""
    task = name.partition("_")[0]
    target = get_model_target(study.results, task)
    scale = target.get("scale") or target.get("unit")
    return f"{name} ({scale})" if scale and name != "yield_index" else name


def build_season_summary(study: StudyResults, ranked_traits: list[RankingTrait]) -> pd.DataFrame:
    """Return the 10th, 50th and 90th percentiles by site, trait and date."""
    rows = []
    for name in select_dated_traits(study, ranked_traits):
        trait_matrix = study.get_valid_trait_matrix(name)
        for site in study.sites:
            for date, values in zip(study.dates, trait_matrix[:, site.plot_indices], strict=True):
                if len(valid_values := values[~np.isnan(values)]):
                    percentiles = np.quantile(valid_values, (0.1, 0.5, 0.9))
                    rows.append(
                        (site.name, get_trait_label(name), date, len(valid_values), *percentiles)
                    )
    columns = ["Site", "Trait", "Date", "Plots", "10th percentile", "Median", "90th percentile"]
    return pd.DataFrame(rows, columns=columns)
