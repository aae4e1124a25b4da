from .result_tables import (
    PLOT_COLUMNS as PLOT_COLUMNS,
    TABLE_FILES as TABLE_FILES,
    write_plots as write_plots,
    write_traits as write_traits,
)
from .stored_imagery import (
    DownsampledRaster as DownsampledRaster,
    downsample_layer as downsample_layer,
    load_stored_plots as load_stored_plots,
    open_stored_layer as open_stored_layer,
)
from .stored_results import (
    RESULTS_FORMAT_VERSION as RESULTS_FORMAT_VERSION,
    Results as Results,
)
