"""Adds a run's files to the project as one group of styled layers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas

from .. import tr
from ..core.declarations import get_map_labels, get_trait_label
from ..core.run_record import list_flights_with_maps
from . import styles

#: Marks a run's group and its layers, so that they are not offered as inputs.
RESULTS_PROPERTY = "plotsight/results"
#: The field, title and style function of a plot layer.
_PlotLayerSpec = tuple[str, str, Callable[[QgsVectorLayer], None]]


def add_results(
    run_directory: Path, run: dict[str, Any], name: str, canvas: QgsMapCanvas | None
) -> QgsLayerTreeGroup:
    """Add a group called `name` with the layers of `run`, the directory's ``run.json``.

    Of the filled plot layers, only the first with values is visible. With `canvas`, zoom to it.
    """
    group = QgsProject.instance().layerTreeRoot().insertGroup(0, name)
    group.setCustomProperty(RESULTS_PROPERTY, True)
    plots = _open_plots_layer(run_directory, tr("Plots, with all results"))
    if not plots.isSpatial():
        _add_layer(group, plots, True)
        return group
    styles.style_outlines(plots)
    _add_layer(group, plots, True)
    for _, layer, is_main in _iter_styled_plot_layers(run_directory, run):
        _add_layer(group, layer, is_main).setExpanded(is_main)

    if flights := list_flights_with_maps(run):
        is_calibrated = any(flight["calibrated"] for flight in flights)
        labels = get_map_labels()
        template = tr("{} (calibrated)") if is_calibrated else tr("{} (symptoms only)")
        title = template.format(labels["health_class"])
        _add_date_layers(
            group.addGroup(title), _iter_styled_map_layers(run_directory, flights, "health_class")
        )
        title = tr("{} maps (0–1, from NDVI)").format(labels["health_index"])
        _add_date_layers(
            group.addGroup(title), _iter_styled_map_layers(run_directory, flights, "health_index")
        )
    if canvas is not None:
        zoom_to_layer(canvas, plots)
    return group


def save_styles(run_directory: Path, run: dict[str, Any]) -> None:
    """Save default styles into the GeoPackage, and as a .qml sidecar of each map."""
    plots = _open_plots_layer(run_directory, "")
    if plots.isSpatial() and plots.listStylesInDatabase()[0] <= 0:
        for field, layer, is_main in _iter_styled_plot_layers(run_directory, run):
            layer.saveStyleToDatabase(field, layer.name(), is_main, "")
    for map_name in get_map_labels():
        for layer in _iter_styled_map_layers(run_directory, list_flights_with_maps(run), map_name):
            layer.saveNamedStyle(str(Path(layer.source()).with_suffix(".qml")))


def zoom_to_layer(canvas: QgsMapCanvas, layer: QgsMapLayer) -> None:
    if not QgsProject.instance().crs().isValid():
        QgsProject.instance().setCrs(layer.crs())
    extent = canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
    canvas.setExtent(extent.scaled(1.08))
    canvas.refresh()


def _open_plots_layer(run_directory: Path, title: str) -> QgsVectorLayer:
    layer_options = QgsVectorLayer.LayerOptions(False)
    layer = QgsVectorLayer(
        f"{run_directory / 'plots.gpkg'}|layername=plots", title, "ogr", layer_options
    )
    layer.setDisplayExpression('"plot_id"')
    return layer


def _iter_styled_plot_layers(
    run_directory: Path, run: dict[str, Any]
) -> Iterator[tuple[str, QgsVectorLayer, bool]]:
    """Yield each field, its styled layer, and whether it is the first layer with values."""
    has_main_layer = False
    for field, title, style in _build_plot_layer_specs(run):
        layer = _open_plots_layer(run_directory, title)
        style(layer)
        has_values = next(layer.getFeatures(f'"{field}" IS NOT NULL'), None) is not None
        yield field, layer, has_values and not has_main_layer
        has_main_layer = has_main_layer or has_values


def _build_layer_spec(
    field: str, title_template: str, style: Callable[[QgsVectorLayer], None]
) -> _PlotLayerSpec:
    """`title_template` is formatted with the declared label of `field`."""
    return field, title_template.format(get_trait_label(field)), style


def _build_yield_layer_specs(target: dict[str, Any] | None) -> list[_PlotLayerSpec]:
    if target is None:
        return [
            _build_layer_spec("yield_index", tr("{} (relative, uncalibrated)"), styles.style_yield)
        ]
    title = tr("Yield, {} (predicted, calibrated)").format(target["unit"] or target["column"])
    return [
        ("yield_pred", title, styles.style_predicted_yield),
        _build_layer_spec("yield_index", tr("{} (relative, calibrated)"), styles.style_yield),
    ]


def _build_lodging_layer_spec(model: dict[str, Any] | None) -> _PlotLayerSpec:
    if model is None:
        return _build_layer_spec(
            "lodging_grade", tr("{} (worst, uncalibrated)"), styles.style_lodging
        )
    model_card = model["card"]
    title = tr("Lodging, {} (predicted, calibrated)").format(model_card["target"]["scale"])
    return (
        "lodging_grade",
        title,
        partial(styles.style_grades, grades=model_card["validation"]["grades"]),
    )


def _build_plot_layer_specs(run: dict[str, Any]) -> list[_PlotLayerSpec]:
    lodging = _build_lodging_layer_spec(run["models"].get("lodging"))
    if not run["models"]:  # a run of `plotsight traits`
        return [lodging]
    layers: list[_PlotLayerSpec] = [
        *_build_yield_layer_specs(run["models"]["yield"]["card"].get("target")),
        lodging,
        _build_layer_spec(
            "health_index", tr("{} (0–1, before ripening)"), styles.style_plot_health
        ),
        _build_layer_spec(
            "relative_vigour", tr("{} (against the same group)"), styles.style_vigour
        ),
    ]
    calibration = run["models"]["health"]["card"].get("calibration")
    if calibration and calibration["labels"] == "plots":
        title = tr("{} (predicted, calibrated)").format(calibration["target"])
        style = partial(styles.style_user_classes, classes=calibration["classes"])
        layers.insert(0, ("health_pred", title, style))
    return layers


def _iter_styled_map_layers(
    run_directory: Path, flights: list[dict[str, Any]], map_name: str
) -> Iterator[QgsRasterLayer]:
    for flight in flights:
        title, style = flight["date"], styles.style_health_index
        if map_name == "health_class":
            style = partial(styles.style_health_classes, legend=flight["legend"])
            if not flight["calibrated"] and any(other["calibrated"] for other in flights):
                title = tr("{} (symptoms only)").format(title)
        elif flight["health_index_estimated"]:
            title = tr("{} (estimated, no NIR)").format(title)
        layer = QgsRasterLayer(str(run_directory / flight[map_name]), title, "gdal")
        style(layer)
        yield layer


def _add_date_layers(group: QgsLayerTreeGroup, map_layers: Iterator[QgsRasterLayer]) -> None:
    nodes = [_add_layer(group, layer, False) for layer in map_layers]
    for node in nodes:
        node.setExpanded(node is nodes[-1])
    group.setIsMutuallyExclusive(True, len(nodes) - 1)
    group.setItemVisibilityChecked(False)
    group.setExpanded(False)


def _add_layer(group: QgsLayerTreeGroup, layer: QgsMapLayer, is_visible: bool) -> QgsLayerTreeLayer:
    layer.setCustomProperty(RESULTS_PROPERTY, True)
    QgsProject.instance().addMapLayer(layer, False)
    node = group.addLayer(layer)
    node.setItemVisibilityChecked(is_visible)
    return node
