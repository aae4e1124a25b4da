"""Recomputes the health columns over the crop area: each outline minus its alleys."""

import numpy as np
import shapely
from affine import Affine
from rasterio.windows import Window

from ..core import (
    NO_DATA,
    Grid,
    Season,
    Symptom,
    clip_shapes,
    compute_nan_quantile,
    divide_or_nan,
    is_plant,
)
from .alleys import PROFILES_COLUMN, find_alleys
from .coverage_weights import CoverageWeights
from .flights import ProcessedFlight
from .health_maps import HEALTH_INDEX_SCALE, SymptomMap
from .tiles import get_thread_count, map_in_order
from .zonal_statistics import compute_plot_means, compute_zonal_sums

#: Alleys may be cut during the season, so they are sought in the last flight that has this
#: fraction of the group's peak health index.
_MIN_PEAK_FRACTION = 0.9
_MIN_VALID_FRACTION = 0.95


def exclude_alleys(
    season: Season, flights: list[ProcessedFlight], groups: list[np.ndarray]
) -> tuple[dict[str, np.ndarray], dict[int, np.ndarray]]:
    """Measure symptoms and the health index again, without the alleys inside plot outlines.

    Returns:
        The columns that replace those of `season`; and by day, the outlines without their alleys
        in that flight's pixels, with None for the plots that have no alley.
    """
    maps = [
        (int(np.searchsorted(season.days, flight.day)), flight, flight.symptom_map)
        for flight in flights
        if flight.symptom_map and PROFILES_COLUMN in flight.traits.columns
    ]
    if not maps:
        return {}, {}
    frame, alleys = maps[0][2].reference_grid, np.full(season.plot_count, None, object)
    flight_indices = _select_alley_flights(season, [date_index for date_index, *_ in maps], groups)
    for index in np.unique(flight_indices):
        date_index, flight, symptom_map = maps[index]
        is_complete = season["valid_fraction"][date_index, :, None, None] >= _MIN_VALID_FRACTION
        profiles = np.where(is_complete, flight.traits.columns[PROFILES_COLUMN], np.nan)
        strips = find_alleys(symptom_map.reference_grid, flight.outlines, profiles)[
            flight_indices == index
        ]
        alleys[flight_indices == index] = symptom_map.reference_grid.transform_shapes(frame, strips)

    names = "symptoms", "health_index_mean", "health_index_canopy"
    columns = {name: season[name].copy() for name in names}
    columns["alley_fraction"] = np.full(season.shape, np.nan)
    crop_outlines = {}
    for date_index, flight, symptom_map in maps:
        strips = frame.transform_shapes(symptom_map.reference_grid, alleys)
        outlines = crop_outlines[flight.day] = shapely.difference(flight.outlines, strips)
        crop_fraction = divide_or_nan(shapely.area(outlines), shapely.area(flight.outlines))
        columns["alley_fraction"][date_index] = np.nan_to_num(1 - crop_fraction)
        if (has_alleys := ~shapely.is_missing(outlines)).any():
            for name, values in zip(names, _measure_health(symptom_map, outlines), strict=True):
                columns[name][date_index, has_alleys] = values[has_alleys]
    return columns, crop_outlines


def _select_alley_flights(
    season: Season, date_indices: list[int], groups: list[np.ndarray]
) -> np.ndarray:
    """Return, for each plot, the index in `date_indices` of the flight to detect alleys in."""
    is_usable = season["valid_fraction"] >= _MIN_VALID_FRACTION
    is_usable &= ~season.get_flag("shifted_against_plots")
    health_index = np.where(is_usable, season["health_index_mean"], np.nan)[date_indices]
    flight_indices = np.zeros(season.plot_count, int)
    for group in groups:
        observed_counts = (~np.isnan(health_index[:, group])).sum(axis=1)
        medians = np.nan_to_num(compute_nan_quantile(health_index[:, group]))
        medians[observed_counts < observed_counts.max() / 2] = 0
        flight_indices[group] = np.flatnonzero(medians >= _MIN_PEAK_FRACTION * medians.max())[-1]
    return flight_indices


def _measure_health(symptom_map: SymptomMap, outlines: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return each outline's symptom shares, and its mean health index overall and on canopy."""

    def sum_window(window_data: tuple[Window, np.ndarray, np.ndarray]) -> tuple[np.ndarray, ...]:
        window, plot_indices, (symptoms, stored_index) = window_data
        offset = window.col_off, window.row_off
        shapes = shapely.transform(outlines[plot_indices], lambda points: points - offset)
        grid = Grid(None, Affine.identity(), window.width, window.height)
        coverage = CoverageWeights.from_shapes(
            clip_shapes(shapes, (0, 0, grid.width, grid.height)), grid
        )
        index = np.where(
            stored_index == NO_DATA, np.nan, stored_index * np.float32(HEALTH_INDEX_SCALE)
        )
        (sums,) = compute_zonal_sums(coverage, index[None], is_plant(symptoms).astype(np.float32))
        return plot_indices, coverage.compute_histogram(symptoms, len(Symptom)), sums

    areas, index_sums = np.zeros((len(outlines), len(Symptom))), np.zeros((len(outlines), 4))
    windows = symptom_map.read_windows(outlines, [1, 2])
    for plot_indices, histogram, sums in map_in_order(sum_window, windows, get_thread_count()):
        areas[plot_indices] += histogram
        index_sums[plot_indices] += sums
    means = compute_plot_means(index_sums)
    return divide_or_nan(areas, areas.sum(axis=1, keepdims=True)), means["mean"], means["canopy"]
