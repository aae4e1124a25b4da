"""Runs one study: extraction for each flight, analysis of the season, and output."""

import json
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

import numpy as np
import rasterio
from threadpoolctl import threadpool_limits

from ..analysis import (
    Trial,
    compute_fine_tuned_mask,
    determine_growth_stages,
    format_study_label,
    predict_lodging,
    predict_yield,
    predict_yield_index,
)
from ..core import Message, ModelError, Progress, Season, SubtaskProgress, serialize_message
from ..extraction import (
    GDAL_CACHE_BYTES,
    FlightCache,
    ProcessedFlight,
    get_map_file_names,
    get_thread_count,
    open_layers,
    process_flight,
)
from ..imagery import Layer
from ..inference import (
    CPU_PROVIDER,
    FineTuningMetadata,
    Segmenter,
    format_fallback_warnings,
)
from ..inputs import Flight, GroundTruthTable, Plots, Study, TraitTable, load_plots, load_study
from ..io import RUN_FILE, stage_output_files
from ..results import RESULTS_FORMAT_VERSION, TABLE_FILES, write_plots, write_traits
from .assessment import SeasonAssessment, assess_model_inputs, assess_reported_health, build_season
from .health_map_export import export_health_maps
from .loaded_models import LoadedModels, load_models

_EXTRACTION_PROGRESS_END, _WRITING_PROGRESS_START = 0.85, 0.9


@contextmanager
def configure_raster_io() -> Iterator[None]:
    """Set GDAL's cache size and the thread counts for reading and writing rasters."""
    with (
        rasterio.Env(
            GDAL_CACHEMAX=GDAL_CACHE_BYTES,
            GDAL_NUM_THREADS=get_thread_count(),
            GDAL_ERROR_ON_LIBJPEG_WARNING=True,
        ),
        # The tile threads use all cores, and idle BLAS threads would busy-wait on them.
        threadpool_limits(1, "blas"),
    ):
        yield


class Job:
    """One run of one study. The constructor does no I/O; models and tables load on first use.

    Args:
        study: A validated study, with absolute paths.
        study_path: The file that `study` was read from, if any. It is named in messages and in
            ``run.json``, and is protected from being overwritten.
        use_networks: If false, the run gives only traits and height-based lodging.
        model_paths: Model files that replace or supplement the bundled models.
        device: The device for the networks, or ``auto``.
        progress: Receives progress updates and warnings.
    """

    def __init__(
        self,
        study: Study,
        study_path: Path | None = None,
        *,
        use_networks: bool = True,
        model_paths: Sequence[Path] = (),
        device: str = "auto",
        progress: Progress | None = None,
    ) -> None:
        self.study, self.study_path = study, study_path
        self.progress = progress or Progress()
        self._use_networks, self._model_paths = use_networks, model_paths
        self._requested_device = device
        self._warnings: list[Message] = []
        self._timings: dict[str, float] = {}

    @classmethod
    def from_file(cls, study_path: Path, **options: Any) -> Self:
        """Read the study at `study_path`. `options` are the constructor's keyword arguments."""
        return cls(load_study(study_path), study_path.resolve(), **options)

    @cached_property
    def models(self) -> LoadedModels:
        if not self._use_networks:
            return LoadedModels()
        study_label = format_study_label(self.study_path)
        return load_models(self._model_paths, self._requested_device, self.study, study_label)

    @cached_property
    def trait_table(self) -> TraitTable | None:
        return TraitTable.read(self.study.trait_table) if self.study.trait_table else None

    @cached_property
    def plots(self) -> Plots:
        return load_plots(self.study, self.trait_table.ids if self.trait_table else [])

    @cached_property
    def ground_truth(self) -> GroundTruthTable:
        source_path = self.study.field_book.path or self.plots.source_path
        return GroundTruthTable(source_path, self.plots, self.trait_table)

    def load_inputs(self) -> None:
        """Load the models and tables now, so that their errors precede any other work."""
        _ = self.models, self.ground_truth

    def run(self, output_directory: Path) -> None:
        """Write all results to `output_directory`, or leave it unchanged on failure."""
        start_time = time.perf_counter()
        self.progress.update(0, Message("reading_study", "Reading the study"))
        self.load_inputs()
        output_directory, cache = output_directory.resolve(), FlightCache()
        map_names = [name for flight in self.study.flights for name in get_map_file_names(flight)]
        input_paths = [*filter(None, [self.study_path]), *self.study.input_paths]
        with (
            configure_raster_io(),
            stage_output_files(
                output_directory, [*TABLE_FILES, *map_names], input_paths
            ) as staging,
        ):
            self._write_results(staging, self.assess(cache), start_time)
        cache.evict_old_entries()
        self.progress.finish(output_directory)

    def assess(self, cache: FlightCache) -> SeasonAssessment:
        """Compute all results in memory. Call it within `configure_raster_io`."""
        assessment, trials = self._assess_through_lodging(cache)
        ensemble = self.models.ensembles.get("yield")
        with self._time_step("yield"):
            if ensemble:
                trial = trials[ensemble.model.health_model_identity]
                assessment = assessment.merge(predict_yield(ensemble, trial))
            elif network := self.models.networks.get("yield"):
                result = predict_yield_index(network, assessment.season, self.plots)
                assessment = assessment.merge(result)
        with self._time_step("health"):
            if health_model := self.models.by_task.get("health"):
                assessment = assess_reported_health(assessment, self.plots, health_model)
        uses_weather = ensemble and ensemble.fit_metadata.feature_config.weather_statistics
        if self.study.weather and not uses_weather:
            warning = Message(
                "weather_not_used",
                "{path}: is not used. Only a yield model that was fitted on several seasons uses "
                "weather.",
                path=self.study.weather.path,
            )
            self._emit_warnings([warning])
        self._emit_warnings(assessment.warnings)
        return assessment

    def build_trial(self, cache: FlightCache) -> Trial:
        """Return the inputs for fitting a model. Call it within `configure_raster_io`."""
        assessment, trials = self._assess_through_lodging(cache)
        self._emit_warnings(assessment.warnings)
        return trials[None]

    def _assess_through_lodging(
        self, cache: FlightCache
    ) -> tuple[SeasonAssessment, dict[str | None, Trial]]:
        """Return the assessment before yield and health, and the inputs of fitted models.

        The trials are keyed by the identity of a pinned health model, and by None for the run's.
        """
        study, plots, models = self.study, self.plots, self.models
        table_columns, has_dates = (
            self.trait_table.group_by_day(study, plots) if self.trait_table else ({}, True)
        )
        join_flights = partial(
            build_season,
            table_columns_by_day=table_columns,
            plot_count=len(plots.ids),
            has_dates=has_dates,
        )
        self._emit_warnings([*format_fallback_warnings(models.device_errors), *plots.warnings])
        with self._time_step("flights"):
            flights = self._process_flights(cache, study.flights, models.segmenter)
            if models.fine_tuning and models.fine_tuning.has_soil_class:
                flights = self._revert_soil_class(
                    cache, flights, join_flights(flights), models.fine_tuning
                )
            passes = {None: (flights, models.by_task.get("health"))} | {
                identity: (self._process_flights(cache, study.flights, segmenter), segmenter.model)
                for identity, segmenter in models.pinned_segmenters.items()
            }
        message = Message("assessing_season", "Lodging and yield")
        self.progress.update(_EXTRACTION_PROGRESS_END, message)
        with self._time_step("season"):
            assessments = {
                identity: assess_model_inputs(study, plots, flights, join_flights(flights), model)
                for identity, (flights, model) in passes.items()
            }
            assessment = assessments[None]
            if ensemble := models.ensembles.get("lodging"):
                source = assessments[ensemble.model.health_model_identity]
                trial = self._create_trial(source, assessment.plot_columns)
                result = predict_lodging(ensemble, trial, models.device)
                assessment = assessment.replace_lodging(result)
        return assessment, {
            identity: self._create_trial(source, assessment.plot_columns)
            for identity, source in assessments.items()
        }

    def _create_trial(
        self, source: SeasonAssessment, plot_columns: Mapping[str, np.ndarray]
    ) -> Trial:
        return Trial(
            self.study_path,
            self.study,
            self.plots,
            source.season,
            self.ground_truth,
            {flight.day: flight.chip_paths for flight in source.flights},
            plot_columns,
        )

    def _revert_soil_class(
        self,
        cache: FlightCache,
        flights: list[ProcessedFlight],
        season: Season,
        fine_tuning: FineTuningMetadata,
    ) -> list[ProcessedFlight]:
        """Return `flights` with the built-in plant mask on those at an untrained growth stage.

        This needs a second extraction pass, because stages are inferred from the whole `season`.
        """
        stages = determine_growth_stages(self.study, season, self.plots).apparent
        is_applicable = compute_fine_tuned_mask(fine_tuning, season, stages, flights).any(axis=1)
        days = season.days[~is_applicable]
        affected = [f.flight for f in flights if f.has_user_classes and f.day in days]
        reverted = self._process_flights(
            cache, affected, self.models.segmenter, use_soil_class=False
        )
        reverted_by_day = {flight.day: flight for flight in reverted}
        return [reverted_by_day.get(flight.day, flight) for flight in flights]

    def _process_flights(
        self,
        cache: FlightCache,
        flights: list[Flight],
        segmenter: Segmenter,
        use_soil_class: bool = True,
    ) -> list[ProcessedFlight]:
        """`use_soil_class` lets a fine-tuned model's soil class change the plant mask."""
        segmenters = [self.models.segmenter, *self.models.pinned_segmenters.values()]
        pass_fraction = _EXTRACTION_PROGRESS_END / len(segmenters)
        pass_start = pass_fraction * segmenters.index(segmenter)
        progress = SubtaskProgress(self.progress, pass_start, pass_fraction)

        def report_progress(index: int, fraction: float) -> None:
            message = Message(
                "processing_flight",
                "Flight {number} of {flight_count}, {date}",
                number=index + 1,
                flight_count=len(flights),
                date=flights[index].date,
            )
            progress.update((index + fraction) / len(flights), message)

        processed = []
        with ExitStack() as outer_stack:
            # All layers are opened first, so that an invalid one fails before any extraction.
            stacks = [outer_stack.enter_context(ExitStack()) for _ in flights]
            layers = [
                open_layers(flight, self.plots, stack)
                for flight, stack in zip(flights, stacks, strict=True)
            ]
            if use_soil_class:
                self._check_model_compatibility(layers)
            for index, flight in enumerate(flights):
                on_progress = partial(report_progress, index)
                on_progress(0)
                with stacks[index]:
                    result = process_flight(
                        flight, layers[index], segmenter, cache, on_progress, use_soil_class
                    )
                self._emit_warnings(result.warnings)
                processed.append(result)
        return processed

    def _check_model_compatibility(self, flight_layers: list[dict[str, Layer]]) -> None:
        if not (fine_tuning := self.models.fine_tuning):
            return
        reasons = [fine_tuning.describe_incompatibility(layers) for layers in flight_layers]
        if all(reasons):
            no_imagery = Message("model_needs_any_imagery", "it needs imagery")
            raise ModelError(
                "health_model_fits_no_flight",
                "{model}: is compatible with no flight of {study}, because {reason}. Train a model "
                "on this imagery, or omit the model.",
                model=self.models.by_task["health"].path,
                study=format_study_label(self.study_path),
                reason=max(filter(None, reasons), key=len, default=no_imagery),
            )

    def _write_results(
        self, directory: Path, assessment: SeasonAssessment, start_time: float
    ) -> None:
        self.progress.update(_WRITING_PROGRESS_START, Message("writing_results", "Writing results"))
        progress = SubtaskProgress(
            self.progress, _WRITING_PROGRESS_START, 1 - _WRITING_PROGRESS_START
        )
        with self._time_step("writing"):
            plot_flags = assessment.collect_plot_flags()
            write_plots(directory, self.plots, dict(assessment.plot_columns), plot_flags)
            write_traits(directory, self.plots, assessment.season, assessment.stages.reported)
            map_records = export_health_maps(
                directory, assessment, self.models.fine_tuning, progress
            )
        flight_records = [f.run_record | map_records.get(f.day, {}) for f in assessment.flights]
        file_names = sorted(path.name for path in directory.iterdir())
        record = self._build_run_record(flight_records, file_names, start_time)
        (directory / RUN_FILE).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")

    def _build_run_record(
        self, flight_records: list[dict[str, Any]], file_names: list[str], start_time: float
    ) -> dict[str, Any]:
        return {
            "format_version": RESULTS_FORMAT_VERSION,
            "plotsight": version("plotsight"),
            "study": str(self.study_path) if self.study_path else None,
            "inputs": self.study.model_dump(mode="json", exclude_none=True),
            "plots": len(self.plots.ids),
            "flights": flight_records,
            "models": {
                task: {
                    "file": str(model.path),
                    "identity": model.identity,
                    "provider": self.models.networks[task].provider
                    if task in self.models.networks
                    else CPU_PROVIDER,
                    "card": model.model_card,
                }
                for task, model in self.models.by_task.items()
            },
            "device": self.models.device,
            "device_requested": self._requested_device,
            "devices_passed_over": {
                name: str(error) for name, error in self.models.device_errors.items()
            },
            "timings": self._timings | {"total": round(time.perf_counter() - start_time, 3)},
            "warnings": self._warnings,
            "warning_details": list(map(serialize_message, self._warnings)),
            "files": [*file_names, RUN_FILE],
        }

    def _emit_warnings(self, messages: Iterable[Message]) -> None:
        """Report each distinct warning once, and keep it for ``run.json``."""
        for message in messages:
            if message not in self._warnings:
                self._warnings.append(message)
                self.progress.warning(message)

    @contextmanager
    def _time_step(self, step: str) -> Iterator[None]:
        start_time = time.perf_counter()
        yield
        self._timings[step] = round(time.perf_counter() - start_time, 3)
