from .field_book_exports import is_long_format as is_long_format, pivot_by_plot as pivot_by_plot
from .ground_truth import (
    GroundTruthTable as GroundTruthTable,
    WarningCallback as WarningCallback,
    read_numeric_column as read_numeric_column,
    read_yields as read_yields,
    warn_excluded_values as warn_excluded_values,
)
from .plots import (
    MAX_PLOTS as MAX_PLOTS,
    Plots as Plots,
    load_plots as load_plots,
    read_plot_layer as read_plot_layer,
)
from .study import (
    LAYER_ROLES as LAYER_ROLES,
    Flight as Flight,
    LayerSpec as LayerSpec,
    PlotsSpec as PlotsSpec,
    Study as Study,
    load_study as load_study,
    validate_section as validate_section,
)
from .tables import (
    TABLE_SUFFIXES as TABLE_SUFFIXES,
    find_column as find_column,
    has_column as has_column,
    read_table as read_table,
)
from .trait_table import TraitTable as TraitTable, compute_band_traits as compute_band_traits
from .value_parsing import (
    find_invalid_numbers as find_invalid_numbers,
    parse_dates as parse_dates,
    parse_numbers as parse_numbers,
)
from .weather import describe_weather as describe_weather, read_weather as read_weather
