"""The command ``report``."""

import argparse
from dataclasses import astuple, fields
from pathlib import Path

from ..core import PlotSightError, Progress
from ..reports import TrialReportOptions
from .options import Subparsers, add_command, add_progress_options


def add_commands(commands: Subparsers) -> None:
    parser = add_command(
        commands, "report", _run_report_command, "a page and a workbook from results"
    )
    add = parser.add_argument
    add("results", type=Path, nargs="+", metavar="RESULTS", help="one results directory per study")
    add("--out", type=Path, required=True, metavar="FILE.html", help="its tables go beside it")
    for option, parse_trait, help_text in (
        (
            "--trait",
            lambda name: (name, False),
            "rank genotypes on this column or trait, not yield; may be repeated",
        ),
        ("--low-trait", lambda name: (name, True), "as --trait, with the lowest first"),
    ):
        add(
            option,
            dest="traits",
            type=parse_trait,
            action="append",
            default=[],
            metavar="TRAIT",
            help=help_text,
        )
    add(
        "--genotype",
        dest="genotype_column",
        metavar="COLUMN",
        help="by default, the one that the study names",
    )
    add(
        "--lodging",
        dest="lodging_trait",
        metavar="TRAIT",
        help="the lodging to show beside each ranking",
    )
    add(
        "--maturity",
        dest="maturity_trait",
        metavar="TRAIT",
        help="the maturity to show, and to adjust for",
    )
    add("--title", help="the heading of a trial report")
    add("--regions", type=Path, metavar="LAYER", help="districts, for a regional report")
    add("--region-name", metavar="COLUMN", help="the column of the districts' names")
    add_progress_options(parser)


def _run_report_command(arguments: argparse.Namespace, progress: Progress) -> None:
    output_path, regions_path = arguments.out, arguments.regions
    if output_path.suffix.lower() not in (".html", ".htm"):
        raise PlotSightError(
            "report_suffix_not_html",
            "{path}: a report is a web page. End its name in .html.",
            path=output_path,
        )
    if bool(regions_path) != bool(arguments.region_name):
        raise PlotSightError(
            "region_options_incomplete",
            "{path}: --regions and --region-name go together. Give both.",
            path=output_path,
        )
    options = TrialReportOptions(
        *(getattr(arguments, field.name) for field in fields(TrialReportOptions))
    )
    if regions_path and any(astuple(options)):
        raise PlotSightError(
            "trial_options_in_regional_report",
            "{path}: a regional report takes no title, traits or genotypes. Omit either those "
            "options or --regions.",
            path=output_path,
        )
    directories = list(dict.fromkeys(directory.resolve() for directory in arguments.results))
    if regions_path:
        from ..reports import write_regional_report

        write_regional_report(
            directories, output_path, regions_path, arguments.region_name, progress
        )
    else:
        from ..reports import write_trial_report

        write_trial_report(directories, output_path, options, progress)
    progress.finish(output_path)
