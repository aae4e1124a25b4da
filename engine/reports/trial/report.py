"""Writes a trial report: the HTML page, the workbook and the BrAPI observations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

import pandas as pd
from threadpoolctl import threadpool_limits

from ...core import Message, Progress, SubtaskProgress
from ...inputs import WarningCallback
from ...io import write_csv
from ..common.figures import ReportFigure, use_report_style
from ..common.page import get_sidecar_path, render_template, stage_report_files
from ..common.tables import ReportTable
from ..common.workbook import WORKBOOK_SUFFIX, write_workbook
from . import model_summary, overview, ranking_notes
from .charts import TOP_GENOTYPE_COUNT, render_ranking_charts, render_season_curves
from .maps import render_study_maps, render_trend_map
from .observations import build_brapi_observations, build_season_summary
from .options import TrialReportOptions
from .ranking_tables import build_ranking_table, build_reliability_table
from .rankings import GenotypeRanker, GenotypeRanking
from .studies import StudyResults, load_study_results
from .worst_plots import WorstPlots, find_worst_plots

OBSERVATIONS_SUFFIX = "_brapi.csv"
#: Limits for the page only; the workbook has every ranking.
_MAX_RANKINGS, _MAX_TREND_MAPS = 12, 6
#: The directory of a leading "PATH: ", in a warning that PlotSight 0.2.0 stored without parameters.
_DIRECTORY_PREFIX_PATTERN = re.compile(r"^(?:[A-Za-z]:)?[\\/][^:]*[\\/](?=[^\\/]+: )")


@dataclass(frozen=True)
class _RankingSection:
    table: ReportTable
    summary: str
    explanations: list[str]
    warnings: list[str]
    charts: list[ReportFigure]


@dataclass(frozen=True)
class _StudySection:
    name: str
    maps: list[ReportFigure]
    curves: list[ReportFigure]
    season_table: ReportTable
    worst_plots: list[WorstPlots]


def write_trial_report(
    result_directories: list[Path],
    output_path: Path,
    options: TrialReportOptions,
    progress: Progress,
) -> None:
    """Write the page to `output_path`, and the workbook and the observations beside it.

    `result_directories` are the output directories of runs, one per study.
    """
    progress.update(0, Message("reading_trial_results", "Reading the results"))
    studies = load_study_results(result_directories, options.genotype_column)
    ranking_progress = SubtaskProgress(progress, 0.05, 0.55)
    # The models' matrices are small, so extra BLAS threads would only busy-wait.
    with (
        stage_report_files(output_path, (WORKBOOK_SUFFIX, OBSERVATIONS_SUFFIX)) as page_path,
        use_report_style(),
        threadpool_limits(1, "blas"),
    ):
        rankings = GenotypeRanker(
            studies, options, ranking_progress.warning, ranking_progress
        ).compute_rankings()
        ranked_traits = [ranking.analysis.trait for ranking in rankings]
        sections = []
        for index, study in enumerate(studies):
            progress.update(
                0.6 + 0.25 * index / len(studies), Message("drawing_report_maps", "Drawing maps")
            )
            sections.append(
                _build_study_section(
                    study, build_season_summary(study, ranked_traits), ranking_progress.warning
                )
            )
        warnings = _collect_warnings(studies, ranking_progress.warnings)
        page_path.write_text(
            _render_page(studies, options, rankings, sections, warnings, output_path), "utf-8"
        )
        progress.update(0.9, Message("writing_report_tables", "Writing tables"))
        write_workbook(
            _build_workbook_tables(studies, rankings, sections, warnings),
            get_sidecar_path(page_path, WORKBOOK_SUFFIX),
        )
        write_csv(
            build_brapi_observations(studies, ranked_traits),
            get_sidecar_path(page_path, OBSERVATIONS_SUFFIX),
        )


def _build_study_section(
    study: StudyResults, season_summary: pd.DataFrame, warn: WarningCallback
) -> _StudySection:
    maps, worst_plots = render_study_maps(study, warn), find_worst_plots(study, warn)
    return _StudySection(
        study.name,
        maps,
        render_season_curves(study),
        ReportTable("Season", season_summary),
        worst_plots,
    )


def _collect_warnings(studies: list[StudyResults], report_warnings: list[Message]) -> list[str]:
    """Return the report's warnings, followed by those of each study's run."""
    run_warnings = [
        f"{study.name}: " * (len(studies) > 1) + _strip_directories(warning)
        for study in studies
        for warning in study.results.warnings
    ]
    return [*map(_strip_directories, report_warnings), *run_warnings]


def _strip_directories(warning: str) -> str:
    """Shorten absolute paths to file names, since reports are read on other computers."""
    if not isinstance(warning, Message):
        return _DIRECTORY_PREFIX_PATTERN.sub("", warning)
    text = str(warning)
    for value in warning.parameters.values():
        if isinstance(value, Message):
            text = text.replace(value, _strip_directories(value))
        # PureWindowsPath accepts both separators.
        elif isinstance(value, str) and (path := PureWindowsPath(value)).root and path.name:
            text = text.replace(value, path.name)
    return text


def _render_page(
    studies: list[StudyResults],
    options: TrialReportOptions,
    rankings: list[GenotypeRanking],
    sections: list[_StudySection],
    warnings: list[str],
    output_path: Path,
) -> str:
    first_trait_analyses = [
        ranking.analysis
        for ranking in rankings
        if ranking.analysis.trait.name == rankings[0].analysis.trait.name
    ]
    fitted_sites = [site for analysis in first_trait_analyses for site in analysis.sites]
    return render_template(
        "trial.html",
        title=options.title or overview.build_default_title(studies),
        period=overview.format_study_period(studies),
        cards=overview.build_summary_cards(studies),
        sites=overview.build_sites_table(studies),
        has_genotypes=any((study.genotypes != "").any() for study in studies),
        rankings=[
            _RankingSection(
                build_ranking_table(ranking),
                ranking_notes.summarize_ranking(ranking),
                ranking_notes.explain_ranking(ranking, rankings),
                ranking_notes.list_ranking_warnings(ranking),
                render_ranking_charts(ranking),
            )
            for ranking in rankings[:_MAX_RANKINGS]
        ],
        omitted_ranking_count=len(rankings[_MAX_RANKINGS:]),
        top_genotype_count=TOP_GENOTYPE_COUNT,
        reliability=build_reliability_table(rankings),
        trends=list(filter(None, map(render_trend_map, fitted_sites[:_MAX_TREND_MAPS]))),
        studies=sections,
        models=model_summary.summarize_models(studies),
        flags=model_summary.build_flags_table(studies),
        warnings=warnings,
        workbook=get_sidecar_path(output_path, WORKBOOK_SUFFIX).name,
    )


def _build_workbook_tables(
    studies: list[StudyResults],
    rankings: list[GenotypeRanking],
    sections: list[_StudySection],
    warnings: list[str],
) -> Iterator[ReportTable]:
    for ranking in rankings:
        notes = ranking_notes.list_ranking_warnings(ranking) + ranking_notes.explain_ranking(
            ranking, rankings
        )
        table = build_ranking_table(ranking, include_sites=True)
        # Sheets are copied without their notes, so the heading states whether values are predicted.
        headings = {
            name: f"{name} ({ranking.analysis.trait.basis})"
            for name in ("Estimate", "Corrected value")
        }
        formats = {
            headings.get(name, name): format_spec for name, format_spec in table.formats.items()
        }
        yield replace(
            table, rows=table.rows.rename(columns=headings), formats=formats, note=" ".join(notes)
        )
    if rankings:
        yield build_reliability_table(rankings)
    yield overview.build_sites_table(studies)
    for study in studies:
        rows = pd.DataFrame(study.plot_table).drop(columns="geometry", errors="ignore")
        title = f"Plots {study.name}" if len(studies) > 1 else "Plots"
        yield ReportTable(
            title, rows.dropna(axis=1, how="all"), dict.fromkeys(study.user_columns, "g")
        )
    yield ReportTable("Season", pd.concat(section.season_table.rows for section in sections))
    worst_plot_rows = [
        (section.name, plot_list.table.title, row[0], plot_list.table.rows.columns[-1], row[-1])
        for section in sections
        for plot_list in section.worst_plots
        for row in plot_list.table.rows.to_numpy().tolist()
    ]
    yield ReportTable(
        "Worst plots",
        pd.DataFrame(worst_plot_rows, columns=["Study", "List", "Plot", "Measure", "Value"]),
    )
    yield model_summary.build_models_table(model_summary.summarize_models(studies))
    yield model_summary.build_flags_table(studies)
    yield ReportTable("Warnings", pd.DataFrame({"Warning": warnings}, dtype=str))
