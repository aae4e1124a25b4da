from .job import Job as Job, configure_raster_io as configure_raster_io
from .suggested_plots import write_next_plots as write_next_plots
