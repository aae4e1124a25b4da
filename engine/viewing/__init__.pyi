from .plot_images import PlotImageRenderer as PlotImageRenderer
from .run_view import RunView as RunView
