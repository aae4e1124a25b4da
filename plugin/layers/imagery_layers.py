"""Adds a study's imagery to the project, directly above the topmost raster layer."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsContrastEnhancement,
    QgsLayerTree,
    QgsMultiBandColorRenderer,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
)

from .. import InputError, tr
from .layer_files import get_layer_path, list_input_layers

_SAMPLE_PIXELS = 40_000


def show_image(path: Path, rgb_bands: list[int]) -> QgsRasterLayer:
    """Show a raster. `rgb_bands` has the numbers of its red, green and blue bands, or is empty."""
    project = QgsProject.instance()
    layer = next(
        (
            candidate
            for candidate in list_input_layers()
            if get_layer_path(candidate) == path.resolve()
        ),
        None,
    )
    if layer is None:
        layer = QgsRasterLayer(str(path), path.stem, "gdal")
        if not layer.isValid():
            message = tr("QGIS cannot show {} as one layer. It is analysed all the same.")
            raise InputError(message.format(path.name))
        if len(rgb_bands) == 3 and max(rgb_bands) <= layer.bandCount():
            layer.setRenderer(_create_true_color_renderer(layer, rgb_bands))
        nodes = project.layerTreeRoot().children()
        is_raster = [
            QgsLayerTree.isLayer(child) and isinstance(child.layer(), QgsRasterLayer)
            for child in nodes
        ]
        project.addMapLayer(layer, False)
        index = is_raster.index(True) if any(is_raster) else -1
        project.layerTreeRoot().insertLayer(index, layer).setExpanded(False)
    if node := project.layerTreeRoot().findLayer(layer):
        node.setItemVisibilityCheckedParentRecursive(True)
    return layer


def _create_true_color_renderer(
    layer: QgsRasterLayer, bands: list[int]
) -> QgsMultiBandColorRenderer:
    """Use one contrast stretch for all bands, since separate stretches turn soil purple."""
    provider = layer.dataProvider()
    band_limits = (
        provider.cumulativeCut(band, 0, 0.99, QgsRectangle(), _SAMPLE_PIXELS) for band in bands
    )
    white_level = max(high for _, high in band_limits)
    renderer = QgsMultiBandColorRenderer(provider, *bands)
    for set_enhancement in (
        renderer.setRedContrastEnhancement,
        renderer.setGreenContrastEnhancement,
        renderer.setBlueContrastEnhancement,
    ):
        stretch = QgsContrastEnhancement(provider.dataType(bands[0]))
        stretch.setMinimumValue(0)
        stretch.setMaximumValue(white_level)
        stretch.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        set_enhancement(stretch)
    return renderer
