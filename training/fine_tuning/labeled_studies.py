"""Opens a study with its labels and the flights that the labels describe."""

import datetime
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...engine.analysis import choose_summary_dates
from ...engine.core import Message, Progress, Season, StudyError, TableError
from ...engine.extraction import FlightCache, open_layers
from ...engine.imagery import IMAGE_ROLES, Layer
from ...engine.inference import select_network_sources
from ...engine.inputs import PlotsSpec, read_plot_layer
from ...engine.io import list_vector_layers
from ...engine.pipeline import Job
from .labels import Labels, MaskLabels, PolygonLabels


@dataclass(frozen=True)
class LabeledFlight:
    date: datetime.date
    stages: set[str]
    layers: dict[str, Layer]


@dataclass(frozen=True)
class LabeledSite:
    labels: Labels
    flights: list[LabeledFlight]
    plot_ids: list[str]
    #: The study's traits; present at least if the labels are plot scores.
    season: Season | None


def open_labels(
    path: Path, layer: str | None, target_column: str | None, stack: ExitStack
) -> Labels:
    """Open `path` as polygons if it holds a vector layer, or else as a mask.

    Args:
        path: the labels' file.
        layer: the polygons' layer, in a file that has several.
        target_column: the polygons' class column.
        stack: keeps a mask open.
    """
    if not path.exists():
        raise TableError(
            "labels_file_not_found",
            "{path}: does not exist. Give a polygon layer or a mask.",
            path=path,
        )
    if list_vector_layers(path) is None:
        return MaskLabels(path, stack)
    if target_column is None:
        raise TableError(
            "labels_target_missing",
            "{path}: no class column was given. Name it with --target.",
            path=path,
        )
    return PolygonLabels(read_plot_layer(PlotsSpec(path=path, layer=layer)), target_column, path)


def open_site(
    path: Path,
    labels: Labels | str,
    dates: Collection[datetime.date],
    device: str,
    stack: ExitStack,
    progress: Progress,
) -> LabeledSite:
    """Open a study's labelled flights.

    Args:
        path: the study file.
        labels: drawn labels, or the column that holds the plots' scores.
        dates: the flights to train on; by default, the last before senescence.
        device: runs the health network, if the season is needed for the stage.
        stack: keeps the rasters open.
        progress: receives warnings.

    Raises:
        StudyError: if no such flight has imagery that the network can use.
    """
    job = Job.from_file(path, device=device, progress=progress)
    study, plots = job.study, job.plots
    season, has_plot_scores = None, isinstance(labels, str)
    if isinstance(labels, str):
        labels = PolygonLabels(plots, labels, study.field_book.path or plots.source_path)
    flights = {f.date: f for f in study.flights if f.layers.keys() & set(IMAGE_ROLES)}
    selected_dates = [date for date in flights if date in dates or not dates]
    stages = {date: {str(flight.stage or "unknown")} for date, flight in flights.items()}
    if selected_dates and len(flights) > 1:
        assessment = job.assess(FlightCache())
        season, apparent_stages = assessment.season, assessment.stages.apparent
        for date in selected_dates:
            stages[date] = set(apparent_stages[season.days == date.toordinal()].flat)
        date_indices = choose_summary_dates(season, apparent_stages, plots.groups)
        is_observed = ~np.isnan(
            season["health_index_mean"][date_indices, np.arange(len(date_indices))]
        )
        if not dates and is_observed.any():
            selected_dates = [
                datetime.date.fromordinal(
                    season.days[np.bincount(date_indices[is_observed]).argmax()]
                )
            ]
            progress.warning(
                Message(
                    "training_date_selected",
                    "{path}: training on {date}, the last flight before senescence. If the labels"
                    " describe another flight, give it with --date.",
                    path=path,
                    date=selected_dates[0],
                )
            )
    else:
        for message in plots.warnings:
            progress.warning(message)
    labeled_flights = [
        LabeledFlight(
            flight_date, stages[flight_date], open_layers(flights[flight_date], plots, stack)
        )
        for flight_date in selected_dates
    ]
    if not labeled_flights or not all(
        select_network_sources(flight.layers) for flight in labeled_flights
    ):
        if dates:
            raise StudyError(
                "training_imagery_missing_on_dates",
                "{path}: has neither colour imagery nor red and NIR bands on {dates}. Give a "
                "flight that has either with --date.",
                path=path,
                dates=", ".join(map(str, selected_dates or dates)),
            )
        raise StudyError(
            "training_imagery_missing",
            "{path}: has neither colour imagery nor red and NIR bands. Add a flight that "
            "has either.",
            path=path,
        )
    if has_plot_scores and season is None:
        season = Job.from_file(path, use_networks=False).build_trial(FlightCache()).season
    return LabeledSite(labels, labeled_flights, plots.ids, season)
