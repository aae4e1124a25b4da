from .footprint import find_footprint as find_footprint
from .plot_grid import PlotGridSpec as PlotGridSpec, build_plot_grid as build_plot_grid
from .zone_files import write_zones as write_zones
