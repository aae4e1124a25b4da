"""The overview of a trial report: its title, summary cards and table of sites."""

import numpy as np
import pandas as pd

from ...core import format_truncated_list
from ..common.run_results import get_model_card, get_model_target
from ..common.tables import ReportTable, format_number
from .studies import Site, StudyResults
from .worst_plots import is_lodged


def build_default_title(studies: list[StudyResults]) -> str:
    crops = {study.crop for study in studies}
    subject = f"{min(crops).capitalize()} trial" if len(crops) == 1 and min(crops) else "Trial"
    return f"{subject} report: {format_truncated_list((study.name for study in studies), 3)}"


def format_study_period(studies: list[StudyResults]) -> str:
    """Return the range of the imagery's dates; empty if the studies have only day numbers."""
    dates = sorted({date for study in studies if study.is_dated for date in study.dates})
    return f"{dates[0]} to {dates[-1]}" if len(dates) > 1 else "".join(dates)


def build_summary_cards(studies: list[StudyResults]) -> list[tuple[str, str]]:
    genotypes = {(study.crop, name) for study in studies for name in study.genotypes if name}
    counts = {
        "sites": len(studies) * (len(studies) > 1),
        "plots": sum(len(study.plot_table) for study in studies),
        "genotypes": len(genotypes),
        "dates of imagery": sum(len(study.dates) for study in studies),
    }
    cards = [
        (f"{count:,}", label.replace("s", "", 1) if count == 1 else label)
        for label, count in counts.items()
        if count
    ]
    if len(sites := [site for study in studies for site in study.sites]) == 1:
        row = _build_site_row(sites[0])
        if not np.isnan(row["Lodged"]):
            cards.append((f"{row['Lodged']:.0%}", f"of graded plots lodged, {row['Lodging']}"))
        if not np.isnan(row["Predicted yield"]):
            value = f"{format_number(row['Predicted yield'], '.4g')} {row['Unit']}"
            cards.append((value.strip(), "mean predicted yield"))
    return cards


def build_sites_table(studies: list[StudyResults]) -> ReportTable:
    rows = pd.DataFrame([_build_site_row(site) for study in studies for site in study.sites])
    rows = rows.replace("", np.nan).dropna(axis=1, how="all")
    return ReportTable("Sites", rows, {"Lodged": ".0%", "Predicted yield": ".4g"})


def _build_site_row(site: Site) -> dict:
    study, plot_indices = site.study, site.plot_indices
    is_graded = ~np.isnan(study.get_result_column("lodging_grade")[plot_indices])
    genotypes = set(study.genotypes.iloc[plot_indices]) - {""}
    basis = "predicted" if get_model_card(study.results, "lodging") else "from heights"
    unit = get_model_target(study.results, "yield").get("unit")
    return {
        "Site": site.name,
        "Crop": study.crop,
        "Plots": len(plot_indices),
        "Genotypes": len(genotypes) or np.nan,
        "Dates": len(study.dates),
        "Period": format_study_period([study]),
        "Lodged": is_lodged(study)[plot_indices][is_graded].mean() if is_graded.any() else np.nan,
        "Lodging": basis if is_graded.any() else "",
        "Predicted yield": pd.Series(study.get_result_column("yield_pred")[plot_indices]).mean(),
        "Unit": unit if unit and study.has_result("yield_pred") else "",
    }
