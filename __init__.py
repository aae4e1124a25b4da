"""PlotSight: crop health, lodging and yield for field plots."""


def classFactory(iface: object) -> object:
    """Entry point that QGIS calls; nothing is imported before it does."""
    from .plugin.entry import PlotSightPlugin

    return PlotSightPlugin(iface)
