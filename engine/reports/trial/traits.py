"""Resolves a trait name to per-plot values: a user's column, a result or an imagery trait."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ...analysis import (
    FADING_FLAG,
    GREENNESS_RANGES,
    compute_season_mean,
    compute_season_peak,
    compute_senescence_delay,
)
from ...core import (
    COLOR_INDICES,
    VEGETATION_INDICES,
    Message,
    TableError,
    TraitDeclaration,
    format_truncated_list,
    get_trait,
    qualify_stored_column,
)
from ...inputs import (
    GroundTruthTable,
    WarningCallback,
    find_column,
    has_column,
    parse_dates,
    read_numeric_column,
    read_yields,
    warn_excluded_values,
)
from ..common.run_results import get_model_target
from .studies import StudyResults

TraitBasis = Literal["measured", "predicted", "from imagery"]
LATENESS_TRAIT = "lateness"
#: Patterns of the field book columns that are used by default, by role.
_COLUMN_NAME_PATTERNS = {
    "yield": r"yield|(?<![a-z])yld",
    "lodging": r"lodg|^ldg",
    "maturity": r"matur|^mat(?![a-z])|^r8$",
}
#: The columns of plots.csv that genotypes can be ranked on.
_RANKABLE_RESULTS = (
    "yield_pred",
    "yield_index",
    "lodging_score",
    "lodging_grade",
    "health_index",
    "relative_vigour",
    "health_score",
)
#: A user's own traits and classes have no declared direction or scale, so their names decide.
_LOWER_IS_BETTER_PREFIXES = (
    "lodg",
    "share_mild",
    "share_severe",
    "share_nutrient",
    "share_unknown",
)
_CAMERA_INDEPENDENT_PREFIXES = (
    "height_",
    "temperature_",
    "share_",
    "lodg",
    "health_index_",
    "canopy_",
    "green_cover",
)


@dataclass(frozen=True)
class RankingTrait:
    #: The name that ``--trait`` accepts.
    name: str
    label: str
    #: One value per plot of the study.
    values: np.ndarray
    basis: TraitBasis
    #: Only sites with the same scale are pooled. It is "" for a user's column of unknown unit, and
    #: None for a trait that is relative to its site.
    scale: str | None
    is_yield: bool = False
    lowest_first: bool = False


def find_ranking_trait(
    study: StudyResults, name: str, warn: WarningCallback
) -> RankingTrait | None:
    """Return the trait `name`, or None if the study lacks it or has no values of it.

    A per-date trait may be followed by ``@max`` or ``@DATE``; the default is its season mean.
    """
    base_name, _, time_selector = name.partition("@")
    trait = None
    if has_column(study.user_columns, name):
        trait = _build_measured_trait(
            study, find_column(study.user_columns, name, study.name), warn
        )
    elif name.casefold() == LATENESS_TRAIT:
        trait = _build_lateness_trait(study)
    elif name.casefold() in _RANKABLE_RESULTS:
        trait = _build_result_trait(study, name.casefold())
    elif names := [
        candidate
        for candidate in (base_name, f"{base_name}_mean")
        if has_column(study.trait_names, candidate)
    ]:
        trait = _build_seasonal_trait(
            study, find_column(study.trait_names, names[0], study.name), time_selector
        )
    return trait if trait and not np.isnan(trait.values).all() else None


def find_default_trait(
    study: StudyResults, role: str, warn: WarningCallback
) -> RankingTrait | None:
    """Return the user's column for `role`: "yield", "lodging" or "maturity".

    It is None unless exactly one column matches, and has values for half the plots of some site.
    """
    target_column = get_model_target(study.results, role).get("column", "")
    names = [
        name
        for name in study.user_columns
        if re.search(_COLUMN_NAME_PATTERNS[role], name.casefold())
    ]
    names = [name for name in names if not name.endswith(("_layer", "_user"))]
    # Field Book exports repeated scores as extra columns with a date suffix.
    names = [
        name
        for name in names
        if not any(name.startswith(f"{other_name}_2") for other_name in names)
    ]
    if target_column and has_column(study.user_columns, target_column):
        names = [target_column]
    if len(names) > 1:
        warn(
            Message(
                "default_trait_ambiguous",
                "{study}: any of the columns {columns} could be the default for {option}. Name one "
                "with {option}.",
                study=study.name,
                columns=format_truncated_list(names),
                option="--trait" if role == "yield" else f"--{role}",
            )
        )
    try:
        trait = find_ranking_trait(study, names[0], warn) if len(names) == 1 else None
    except TableError as error:
        warn(error.message)
        return None
    has_enough_values = trait and any(
        np.isnan(trait.values[site.plot_indices]).mean() <= 0.5 for site in study.sites
    )
    return trait if has_enough_values else None


def select_greenness_trait(study: StudyResults) -> str | None:
    """Prefer NDRE, which saturates later than NDVI and so separates dense canopies better."""
    return next(
        (name for name in ("ndre_mean", *GREENNESS_RANGES) if name in study.trait_names), None
    )


def get_trait_label(name: str) -> str:
    """Return the label and unit of the column `name` of traits.csv."""
    return _get_stored_trait(name).label_with_unit


def _get_stored_trait(name: str) -> TraitDeclaration:
    """Return the declaration of a traits.csv column; a user's own is inferred from `name`."""
    trait = get_trait(qualify_stored_column(name))
    if not trait.is_user_defined:
        return trait
    return replace(
        trait,
        label=name,
        unit=None,
        is_camera_independent=name.startswith(_CAMERA_INDEPENDENT_PREFIXES),
        lower_is_better=name.startswith(_LOWER_IS_BETTER_PREFIXES),
    )


def _build_measured_trait(study: StudyResults, column: str, warn: WarningCallback) -> RankingTrait:
    ground_truth = GroundTruthTable(study.source_path, study.plots, None)
    texts = ground_truth.get_text_column(column)
    target = get_model_target(study.results, "yield")
    is_target = has_column([column], target.get("column", ""))
    is_yield = is_target or bool(re.search(_COLUMN_NAME_PATTERNS["yield"], column.casefold()))
    if texts.str.fullmatch(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|").all() and (texts != "").any():
        dates = parse_dates(texts[texts != ""], ground_truth.source_path)
        values, new_year = np.full(len(texts), np.nan), min(dates).replace(month=1, day=1)
        values[texts != ""] = [(date - new_year).days + 1 for date in dates]
        return RankingTrait(column, f"{column} (day of the year)", values, "measured", "")
    values = (read_yields if is_yield else read_numeric_column)(ground_truth, column, warn)
    is_missing_code = np.isin(values, (-9, -99, -999, -9999))
    if not (values[~is_missing_code] < 0).any():
        warn_excluded_values(
            ground_truth,
            column,
            is_missing_code,
            values,
            Message("values_are_missing_codes", "are codes for a missing value"),
            warn,
        )
        values[is_missing_code] = np.nan
    unit = f" ({target['unit']})" if is_target and target.get("unit") else ""
    return RankingTrait(column, column + unit, values, "measured", unit.casefold(), is_yield)


def _build_result_trait(study: StudyResults, name: str) -> RankingTrait:
    label = get_trait(name).label_with_unit
    values = study.get_result_column(name)
    task = name.partition("_")[0]
    target = get_model_target(study.results, task)
    identity = study.results.run_record["models"].get(task, {}).get("identity")
    if name == "yield_pred":
        unit = target.get("unit")
        label += f" ({unit})" if unit else ""
        return RankingTrait(
            name, label, values, "predicted", unit.casefold() if unit else identity, True
        )
    if task == "lodging":
        basis: TraitBasis = "predicted" if target else "from imagery"
        label += f" ({target['scale']})" if target else " (from heights)"
        return RankingTrait(name, label, values, basis, label, lowest_first=True)
    if name == "health_index":
        is_estimated = any(
            flight.get("health_index_estimated") for flight in study.results.run_record["flights"]
        )
        return RankingTrait(name, label, values, "from imagery", f"estimated: {is_estimated}")
    if name == "health_score":
        return RankingTrait(name, label, values, "predicted", identity)
    is_yield = name == "yield_index"
    return RankingTrait(
        name, label, values, "predicted" if is_yield else "from imagery", None, is_yield
    )


def _build_lateness_trait(study: StudyResults) -> RankingTrait | None:
    if not (name := select_greenness_trait(study)):
        return None
    has_faded = study.get_trait_matrix("stage") == "ripening"
    has_faded |= np.char.find(study.get_trait_matrix("flags").astype(str), FADING_FLAG) >= 0
    greenness = np.where(
        has_faded.any(axis=0),
        study.get_valid_trait_matrix(name) - GREENNESS_RANGES[name][0],
        np.nan,
    )
    return RankingTrait(
        LATENESS_TRAIT,
        "Lateness (days)",
        _reduce_by_site(study, compute_senescence_delay, greenness),
        "from imagery",
        "days",
    )


def _build_seasonal_trait(
    study: StudyResults, name: str, time_selector: str
) -> RankingTrait | None:
    values = study.get_valid_trait_matrix(name)
    label = get_trait_label(name)
    time_selector = time_selector.strip().casefold()
    if dates := [date for date in (time_selector, f"day {time_selector}") if date in study.dates]:
        label, values = f"{label}, {dates[0]}", values[study.dates.index(dates[0])]
    elif time_selector in ("", "max"):
        values = _reduce_by_site(
            study, compute_season_peak if time_selector else compute_season_mean, values
        )
        label += (", season's peak" if time_selector else ", season's mean") * (len(study.days) > 1)
    else:
        return None
    scale = None
    declaration = _get_stored_trait(name)
    if declaration.is_camera_independent:
        scale = "physical"
    elif name.rpartition("_")[0] in VEGETATION_INDICES:
        # RGB cameras and multispectral cameras give different values of a color index.
        scale = f"rgb: {any('rgb' in flight for flight in study.inputs['flights'])}"
        scale = scale if name.rpartition("_")[0] in COLOR_INDICES else "index"
    elif not study.inputs["flights"]:
        scale = ""
    full_name = f"{name}@{time_selector}" if time_selector else name
    return RankingTrait(
        full_name,
        label,
        values,
        "from imagery",
        scale,
        False,
        declaration.lower_is_better,
    )


def _reduce_by_site(
    study: StudyResults, reducer: Callable[[np.ndarray, np.ndarray], np.ndarray], values: np.ndarray
) -> np.ndarray:
    reduced = np.empty(values.shape[1])
    for site in study.sites:
        reduced[site.plot_indices] = reducer(values[:, site.plot_indices], study.days)
    return reduced
