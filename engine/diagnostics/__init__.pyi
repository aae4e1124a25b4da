from .image_search import find_images as find_images
from .inspection import build_sampling_plots as build_sampling_plots, inspect_files as inspect_files
from .installation_checks import run_diagnostics as run_diagnostics
