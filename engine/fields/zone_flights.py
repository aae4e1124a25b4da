"""Selects the flight for each field's zones, and opens its health map."""

from contextlib import ExitStack

import pandas as pd
import rasterio

from ..analysis import FADING_FLAG, FLIGHT_FAULT_FLAGS
from ..core import PlotSightError, format_truncated_list
from ..imagery import SPECTRAL_ROLES, Layer, Raster
from ..inputs import Plots
from ..results import Results, open_stored_layer

#: A flight is clear if its valid fraction is at least this times that of the field's best one.
_MIN_RELATIVE_VALID_FRACTION = 0.8
#: Coarser imagery is assumed to be from a satellite, and may contain clouds.
_SATELLITE_PIXEL_M = 1.0
_PROPAGATED_FLAGS = (
    "health_index_estimated",
    "unknown_scale",
    "harvested",
    FADING_FLAG,
    *FLIGHT_FAULT_FLAGS,
)


def select_zone_flights(results: Results, date: str | None) -> pd.DataFrame:
    """Each plot id's ``date`` and ``flags``; by default, the last clear flight before ripening."""
    mapped_dates = [
        flight["date"] for flight in results.run_record["flights"] if "health_index" in flight
    ]
    if not mapped_dates:
        raise PlotSightError(
            "zones_without_health_maps",
            "{path}: has no health maps. Give the results of plotsight run on colour or spectral "
            "imagery.",
            path=results.directory,
        )
    if date and date not in mapped_dates:
        raise PlotSightError(
            "zones_date_not_mapped",
            "{path}: has no health map of {date}. Give one of {dates}.",
            path=results.directory,
            date=date,
            dates=format_truncated_list(mapped_dates, 30),
        )
    rows = results.traits[
        ["plot_id", "date", "stage", "valid_fraction", "health_index_mean", "flags"]
    ]
    rows = rows[rows["date"].isin([date] if date else mapped_dates)]
    valid_fraction = rows["valid_fraction"].where(rows["health_index_mean"].notna(), 0)
    is_green = (rows["stage"] != "ripening") & (valid_fraction > 0)
    is_green &= ~rows["flags"].str.contains(f"harvested|{FADING_FLAG}")
    is_clear = valid_fraction >= _MIN_RELATIVE_VALID_FRACTION * valid_fraction.groupby(
        [rows["plot_id"], is_green]
    ).transform("max")
    rows = rows.assign(is_green=is_green, has_data=valid_fraction > 0, is_clear=is_clear)
    ranked = rows.sort_values(["is_green", "has_data", "is_clear", "date"])
    selected = ranked.drop_duplicates("plot_id", keep="last").set_index("plot_id")
    flags = [
        [flag for flag in text.split(";") if flag in _PROPAGATED_FLAGS]
        + ["ripening"] * (stage == "ripening")
        for text, stage in zip(selected["flags"], selected["stage"], strict=True)
    ]
    return selected[["date"]].assign(flags=flags)


class FlightHealthMap:
    def __init__(self, results: Results, date: str, plots: Plots, stack: ExitStack) -> None:
        record = next(flight for flight in results.run_record["flights"] if flight["date"] == date)
        raster = Raster([results.directory / record["health_index"]], stack)
        self.grid = raster.grid
        self.dataset: rasterio.DatasetReader = raster.datasets[0]
        layers = record["layers"]
        #: The imagery is from a satellite, and the run had no cloud mask for it.
        self.lacks_cloud_mask = (
            "cloud_mask" not in layers and self.grid.compute_pixel_size_m() > _SATELLITE_PIXEL_M
        )
        #: The imagery in which to detect clouds, if `lacks_cloud_mask`.
        self.unmasked_layer: Layer | None = None
        roles = [
            role for role in SPECTRAL_ROLES if layers.get(role, {}).get("unit") == "reflectance"
        ]
        roles += ["rgb"] * ("rgb" in layers)
        if self.lacks_cloud_mask and roles:
            flight_inputs = next(
                flight
                for flight in results.run_record["inputs"]["flights"]
                if flight["date"] == date
            )
            layer = open_stored_layer(results, flight_inputs, roles[0], plots, stack)
            self.unmasked_layer = layer if "red" in layer.index_band_weights else None
