"""Adds a regional report's layers and atlas to the open project."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsLayerTreeGroup, QgsPrintLayout, QgsProject
from qgis.gui import QgisInterface

from .. import tr
from .atlas import build_atlas
from .layers import get_layers_path, load_layers, save_styles

#: The custom property of a group or layout that holds its report's path.
_SOURCE_PROPERTY = "plotsight/regional_report"


def add_districts(report_html: Path, iface: QgisInterface | None = None) -> QgsPrintLayout:
    """Add the report's layers and atlas, replacing earlier ones. With `iface`, zoom to them."""
    remove_districts(report_html)  # first, or GDAL would go on reading the file that was replaced
    save_styles(report_html)
    project, layers = QgsProject.instance(), load_layers(report_html)
    manager = project.layoutManager()
    name = base_name = tr("Regional report: {}").format(report_html.stem)
    number = 1
    while manager.layoutByName(name):
        number += 1
        name = f"{base_name} ({number})"

    group = project.layerTreeRoot().insertGroup(0, name)
    for layer in (layers.borders, layers.fields, layers.districts, layers.crops):
        project.addMapLayer(layer, False)
        node = group.addLayer(layer)
        node.setItemVisibilityChecked(layer is not layers.fields)
        node.setExpanded(layer is not layers.borders)
    layout = build_atlas(project, layers)
    layout.setName(name)
    for item in (group, layout):
        item.setCustomProperty(_SOURCE_PROPERTY, _get_report_key(report_html))
    manager.addLayout(layout)
    if iface:
        canvas, districts = iface.mapCanvas(), layers.districts
        extent = canvas.mapSettings().layerExtentToOutputExtent(districts, districts.extent())
        canvas.setExtent(extent.scaled(1.05))
        canvas.refresh()
    return layout


def remove_districts(report_html: Path) -> None:
    """Remove the report's layers and atlas, since Windows cannot replace files that are open."""
    project, key = QgsProject.instance(), _get_report_key(report_html)
    for layout in project.layoutManager().printLayouts():
        if layout.customProperty(_SOURCE_PROPERTY) == key:
            project.layoutManager().removeLayout(layout)
    layers_path = get_layers_path(report_html).resolve()
    for group in _find_report_groups(project.layerTreeRoot(), key):
        layers = [node.layer() for node in group.findLayers() if node.layer()]
        report_layers = [
            layer for layer in layers if Path(layer.source().split("|")[0]).resolve() == layers_path
        ]
        for layer in report_layers:
            node = group.findLayer(layer)
            node.parent().removeChildNode(node)
        project.removeMapLayers([layer.id() for layer in report_layers])
        if not group.children():  # the user may have put layers of their own there
            group.parent().removeChildNode(group)


def _find_report_groups(parent: QgsLayerTreeGroup, key: str) -> list[QgsLayerTreeGroup]:
    nested_groups = [
        match for group in parent.findGroups() for match in _find_report_groups(group, key)
    ]
    return nested_groups + [parent] * (parent.customProperty(_SOURCE_PROPERTY) == key)


def _get_report_key(report_html: Path) -> str:
    return str(report_html.resolve())
