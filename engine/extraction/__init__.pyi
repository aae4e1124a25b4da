from .alleys import PROFILES_COLUMN as PROFILES_COLUMN
from .canopy_height import PROFILE_QUANTILES as PROFILE_QUANTILES
from .chips import MAX_CHIP_SHAPES as MAX_CHIP_SHAPES, read_chips as read_chips
from .crop_area import exclude_alleys as exclude_alleys
from .flight_cache import FlightCache as FlightCache, iter_source_files as iter_source_files
from .flights import (
    ProcessedFlight as ProcessedFlight,
    get_map_file_names as get_map_file_names,
    open_layers as open_layers,
    process_flight as process_flight,
)
from .health_maps import (
    FINE_TUNED_STAGE as FINE_TUNED_STAGE,
    HEALTH_INDEX_SCALE as HEALTH_INDEX_SCALE,
)
from .plot_frames import PlotFrames as PlotFrames
from .registration import estimate_flight_offsets as estimate_flight_offsets
from .tiles import (
    GDAL_CACHE_BYTES as GDAL_CACHE_BYTES,
    HALO_PIXELS as HALO_PIXELS,
    Tile as Tile,
    compute_tile_origin as compute_tile_origin,
    get_thread_count as get_thread_count,
    map_in_order as map_in_order,
)
