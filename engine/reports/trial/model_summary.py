"""Tables of the models behind the results, their validation metrics, and the flags."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from ...core import format_truncated_list, list_flags
from ..common.run_results import get_model_card
from ..common.tables import ReportTable, format_number
from .studies import StudyResults

#: Maps a key of a card's `validation` to its label and format spec.
_VALIDATION_METRICS = {
    "plots": ("Plots with notes", ",d"),
    "folds": ("Folds of neighbouring plots", "d"),
    "r2": ("R²", ".2f"),
    "rmse": ("Root mean square error", ".3g"),
    "interval_half_width": ("Half-width of the 90% intervals", ".3g"),
    "interval_coverage": ("Yields inside their interval", ".0%"),
    "accuracy": ("Right class or grade", ".0%"),
    "accuracy_of_commonest_grade": ("Right by always giving the commonest", ".0%"),
    "within_one_grade": ("Within one grade", ".0%"),
    "auc": ("AUC for lodged plots (guessing gives 0.5)", ".2f"),
    "macro_f1": ("Macro F1", ".2f"),
    "macro_f1_by_chance": ("Macro F1 by guessing", ".2f"),
    "mean_iou": ("Mean IoU", ".2f"),
    "score_r": ("Correlation with the scores", ".2f"),
}
_HEIGHT_LODGING_DESCRIPTION = (
    "Graded from the height that the crop lost or, with one surface model, from contrast within "
    "the plot. It misses slight lodging of a whole trial."
)


@dataclass(frozen=True)
class ModelSummary:
    title: str
    claim: str
    #: Metrics on held-out plots; None for a model that was not fitted on the user's data.
    validation_table: ReportTable | None = None


def summarize_models(studies: list[StudyResults]) -> list[ModelSummary]:
    """Return one summary per distinct model, however many studies used it."""
    studies_by_model: dict[tuple[str, str], list[StudyResults]] = {}
    for study in studies:
        identities = {
            task: model["identity"] for task, model in study.results.run_record["models"].items()
        }
        if study.has_result("lodging_score"):
            identities.setdefault("lodging", "")
        for task, identity in sorted(identities.items()):
            studies_by_model.setdefault((task, identity), []).append(study)
    return [
        _summarize_model(
            task,
            get_model_card(model_studies[0].results, task),
            model_studies if len(model_studies) < len(studies) else [],
        )
        for (task, _), model_studies in studies_by_model.items()
    ]


def _summarize_model(
    task: str, card: dict[str, Any], named_studies: list[StudyResults]
) -> ModelSummary:
    """`named_studies` are listed in the title; it is empty if every study used the model."""
    title_suffix = (
        f", for {format_truncated_list(study.name for study in named_studies)}"
        if named_studies
        else ""
    )
    if not card:
        return ModelSummary(f"Lodging: from heights{title_suffix}", _HEIGHT_LODGING_DESCRIPTION)
    if "validation" not in card:
        claim = f"{card['claim']} It was not validated on this trial."
        return ModelSummary(f"{task.capitalize()}: the built-in model{title_suffix}", claim)
    target, metrics = card.get("target", {}), card["validation"]
    unit = f" ({target['unit']})" if target.get("unit") else ""
    column = target.get("column", "your classes")
    title = f"{task.capitalize()}: a model of {column}{unit}{title_suffix}"
    training_studies = [study["name"] for study in card.get("studies", [])]
    claim = card["claim"]
    if training_studies:
        claim += f" Fitted on {format_truncated_list(training_studies)}."
    rows = [
        (label, format_number(metrics[key], format_spec))
        for key, (label, format_spec) in _VALIDATION_METRICS.items()
        if key in metrics
    ]
    return ModelSummary(
        title, claim, ReportTable(title, pd.DataFrame(rows, columns=["Held out", "Value"]))
    )


def build_models_table(summaries: list[ModelSummary]) -> ReportTable:
    rows: list[tuple[str, ...]] = []
    for summary in summaries:
        rows.append((summary.title, "Claim", summary.claim))
        rows += (
            [(summary.title, *cells) for cells in summary.validation_table.format_rows()]
            if summary.validation_table
            else []
        )
    return ReportTable("Models", pd.DataFrame(rows, columns=["Model", "Figure", "Value"]))


def build_flags_table(studies: list[StudyResults]) -> ReportTable:
    meanings = {flag.name: flag.label for flag in list_flags()}
    rows = [
        (study.name, flag, count, meanings.get(flag, ""))
        for study in studies
        for flag, count in study.flag_counts.most_common()
    ]
    table = pd.DataFrame(rows, columns=["Study", "Flag", "Plots", "Meaning"])
    return ReportTable("Flags", table if len(studies) > 1 else table.drop(columns="Study"))
