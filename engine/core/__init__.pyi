from .array_math import (
    compare_measurements as compare_measurements,
    compute_nan_quantile as compute_nan_quantile,
    compute_row_quantiles as compute_row_quantiles,
    divide_or_nan as divide_or_nan,
)
from .bands import (
    CAMERA_BANDS as CAMERA_BANDS,
    INDEX_BAND_RANGES_NM as INDEX_BAND_RANGES_NM,
    MAX_REFLECTANCE as MAX_REFLECTANCE,
    NETWORK_WAVELENGTHS_NM as NETWORK_WAVELENGTHS_NM,
    NOMINAL_WAVELENGTHS_NM as NOMINAL_WAVELENGTHS_NM,
    SENTINEL_2_BANDS as SENTINEL_2_BANDS,
    Band as Band,
    compute_index_band_weights as compute_index_band_weights,
    compute_network_band_weights as compute_network_band_weights,
    parse_band as parse_band,
    parse_sentinel_band as parse_sentinel_band,
)
from .cache_paths import (
    configure_numba_cache as configure_numba_cache,
    get_cache_directory as get_cache_directory,
    hash_sources as hash_sources,
    use_numba_cache as use_numba_cache,
)
from .declarations import (
    FlagDeclaration as FlagDeclaration,
    Level as Level,
    MapDeclaration as MapDeclaration,
    TraitDeclaration as TraitDeclaration,
    UndeclaredNameError as UndeclaredNameError,
    find_trait as find_trait,
    get_flag as get_flag,
    get_trait as get_trait,
    list_flags as list_flags,
    list_maps as list_maps,
    list_required_columns as list_required_columns,
    list_traits as list_traits,
    qualify_stored_column as qualify_stored_column,
)
from .errors import (
    DeviceError as DeviceError,
    DeviceMemoryError as DeviceMemoryError,
    ModelError as ModelError,
    OutputError as OutputError,
    PlotSightError as PlotSightError,
    RasterError as RasterError,
    StudyError as StudyError,
    TableError as TableError,
)
from .grids import (
    Grid as Grid,
    Patch as Patch,
    clip_shapes as clip_shapes,
    is_georeferenced_crs as is_georeferenced_crs,
    is_placeholder_crs as is_placeholder_crs,
    normalize_crs as normalize_crs,
)
from .health_classes import (
    HEALTH_LEGEND as HEALTH_LEGEND,
    NO_DATA as NO_DATA,
    HealthClass as HealthClass,
    Symptom as Symptom,
    build_class_lookup as build_class_lookup,
    is_plant as is_plant,
)
from .json_lines import read_json_lines as read_json_lines, write_json_line as write_json_line
from .messages import (
    Message as Message,
    deserialize_message as deserialize_message,
    join_messages as join_messages,
    serialize_message as serialize_message,
)
from .progress import (
    BarProgress as BarProgress,
    EventProgress as EventProgress,
    JsonProgress as JsonProgress,
    Progress as Progress,
    ProgressEvent as ProgressEvent,
    SubtaskProgress as SubtaskProgress,
)
from .season import Columns as Columns, Season as Season, freeze_columns as freeze_columns
from .system_errors import convert_file_system_errors as convert_file_system_errors
from .text_formatting import (
    format_cell as format_cell,
    format_truncated_list as format_truncated_list,
)
from .vegetation_indices import (
    COLOR_INDICES as COLOR_INDICES,
    HEALTH_NDVI_FLOOR as HEALTH_NDVI_FLOOR,
    HEALTH_NDVI_SPAN as HEALTH_NDVI_SPAN,
    VEGETATION_INDICES as VEGETATION_INDICES,
    compute_health_index as compute_health_index,
    compute_spectral_derivatives as compute_spectral_derivatives,
    get_available_indices as get_available_indices,
    jitable as jitable,
)
