"""Selects the worst plots by performance, lodging and discoloration, and renders their images."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core import Message, RasterError
from ...inputs import WarningCallback
from ...viewing import PlotImageRenderer
from ..common.figures import ReportFigure, encode_image_data_uri
from ..common.run_results import SYMPTOM_CLASSES, get_lowest_lodging_grade, get_model_card
from ..common.tables import ReportTable, format_number, select_number_format
from .studies import StudyResults
from .traits import find_ranking_trait, select_greenness_trait

_WORST_PLOT_COUNT, _IMAGE_SIZE_PIXELS = 7, 360
_SYMPTOM_COLUMNS = [f"share_{name}" for name in (*SYMPTOM_CLASSES, "unknown")]
#: The minimum excess over the median plot's fraction of the canopy; less is classification noise.
_MIN_EXCESS_SYMPTOM_FRACTION = 0.05
_IMAGE_KIND_LABELS = {"infrared": "false colour", "thermal": "temperature", "dsm": "height"}


@dataclass(frozen=True)
class WorstPlots:
    table: ReportTable
    #: Images of the table's plots and of a median plot; empty without imagery.
    images: list[ReportFigure]


@dataclass(frozen=True)
class _SeverityCriterion:
    title: str
    label: str
    #: Per plot: the displayed value, its severity (NaN if unaffected), and the date of its image.
    values: np.ndarray
    severity: np.ndarray
    dates: np.ndarray
    number_format: str = ".2f"


def find_worst_plots(study: StudyResults, warn: WarningCallback) -> list[WorstPlots]:
    criteria = [
        criterion
        for criterion in (
            _score_poor_performance(study, warn),
            _score_lodging(study),
            _score_discoloration(study),
        )
        if criterion
    ]
    with PlotImageRenderer(study.results) as renderer:
        return [
            _list_worst_plots(study, criterion, renderer, warn)
            for criterion in criteria
            if (criterion.severity > 0).any()
        ]


def is_lodged(study: StudyResults) -> np.ndarray:
    """Return whether each plot's lodging grade is above the lowest of its scale."""
    return study.get_result_column("lodging_grade") > get_lowest_lodging_grade(study.results)


def _score_poor_performance(
    study: StudyResults, warn: WarningCallback
) -> _SeverityCriterion | None:
    names = ("yield_pred", "yield_index", "health_index", select_greenness_trait(study))
    trait = next(
        filter(None, (name and find_ranking_trait(study, name, warn) for name in names)), None
    )
    if not trait:
        return None
    severity = np.full(len(trait.values), np.nan)
    for site in study.sites:
        # Severity is relative to the plot's own group.
        site_values = pd.Series(trait.values[site.plot_indices])
        severity[site.plot_indices] = (site_values.median() - site_values) / site_values.std()
    dates = study.get_result_dates("health_date", _find_last_green_date(study))
    severity[~(severity > 0)] = np.nan
    format_spec = select_number_format(trait.values)
    return _SeverityCriterion(
        "Poorest plots", trait.label, trait.values, severity, dates, format_spec
    )


def _find_last_green_date(study: StudyResults) -> str:
    is_green = (study.get_trait_matrix("stage") != "ripening").any(axis=1)
    return study.dates[np.flatnonzero(is_green)[-1] if is_green.any() else 0]


def _score_lodging(study: StudyResults) -> _SeverityCriterion:
    severity = np.where(is_lodged(study), study.get_result_column("lodging_score"), np.nan)
    # A model stores no lodging date, so the default is the last flight before harvest.
    unharvested_date_indices = np.flatnonzero(
        ~np.isnan(study.get_valid_trait_matrix("valid_fraction")).all(axis=1)
    )
    dates = study.get_result_dates(
        "lodging_date", study.dates[unharvested_date_indices.max(initial=0)]
    )
    label = "Predicted grade" if get_model_card(study.results, "lodging") else "Grade"
    return _SeverityCriterion(
        "Most lodged plots", label, study.get_result_column("lodging_grade"), severity, dates, ".0f"
    )


def _score_discoloration(study: StudyResults) -> _SeverityCriterion:
    # Dates with little cover are ignored: a few misclassified pixels would be a large fraction.
    fractions = np.nan_to_num(
        sum(map(study.get_valid_trait_matrix, _SYMPTOM_COLUMNS))
        * (study.get_valid_trait_matrix("canopy_cover") >= 0.25)
    )
    max_fractions, dates = fractions.max(axis=0), np.array(study.dates)[fractions.argmax(axis=0)]
    severity = np.where(
        max_fractions >= np.median(max_fractions) + _MIN_EXCESS_SYMPTOM_FRACTION,
        max_fractions,
        np.nan,
    )
    label = "Share of the canopy"
    if "stage_unknown" in study.flag_counts:
        label += ", which may be ripening"
    return _SeverityCriterion(
        "Most discoloured plots", label, max_fractions, severity, dates, ".0%"
    )


def _list_worst_plots(
    study: StudyResults,
    criterion: _SeverityCriterion,
    renderer: PlotImageRenderer,
    warn: WarningCallback,
) -> WorstPlots:
    worst_indices = (
        pd.Series(criterion.severity).nlargest(_WORST_PLOT_COUNT).dropna().index.to_numpy()
    )
    ids, genotypes = np.array(study.plots.ids), study.genotypes.to_numpy()
    label = criterion.label
    rows = pd.DataFrame({"Plot": ids, "Genotype": genotypes, label: criterion.values})
    rows = rows.iloc[worst_indices]
    table = ReportTable(
        criterion.title,
        rows if any(genotypes) else rows.drop(columns="Genotype"),
        {label: criterion.number_format},
    )
    if not renderer.dates:
        return WorstPlots(table, [])
    group_indices = next(
        site.plot_indices for site in study.sites if worst_indices[0] in site.plot_indices
    )
    sorted_indices = (
        pd.Series(criterion.values[group_indices], group_indices)
        .dropna()
        .sort_values(kind="stable")
        .index
    )
    median_index = sorted_indices[len(sorted_indices) // 2]
    image_requests = [(index, criterion.dates[index], "Plot") for index in worst_indices]
    if median_index not in worst_indices:
        image_requests.append((median_index, criterion.dates[worst_indices[0]], "Typical plot"))
    images = []
    for index, requested_date, title_prefix in image_requests:
        date = max(
            (date for date in renderer.dates if date <= requested_date), default=renderer.dates[0]
        )
        try:
            image = renderer.render_image(ids[index], date, _IMAGE_SIZE_PIXELS, horizontal=True)
        except RasterError as error:
            warn(
                Message(
                    "report_plot_images_omitted",
                    "{error} The report omits the plot images.",
                    error=error,
                )
            )
            return WorstPlots(table, [])
        value_text = format_number(criterion.values[index], criterion.number_format)
        title = f"{title_prefix} {ids[index]}: {value_text}"
        caption_lines = (
            genotypes[index],
            date,
            _IMAGE_KIND_LABELS.get(renderer.get_image_kind(date)),
        )
        data_uri = encode_image_data_uri(np.asarray(image)) if image else ""
        images.append(ReportFigure(data_uri, title, "\n".join(filter(None, caption_lines))))
    return WorstPlots(table, images)
