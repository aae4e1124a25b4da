"""Turns Processing's layers into files that the engine reads."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsRasterLayer,
    QgsVectorFileWriter,
)

from .. import InputError, tr
from ..layers.layer_files import get_layer_path, has_crs_override


def copy_features(
    source: QgsProcessingFeatureSource, path: Path, context: QgsProcessingContext
) -> None:
    """Write `source` to a GeoPackage. Invalid geometries are kept; the engine repairs them."""
    if source.hasFeatures() == QgsFeatureSource.FeatureAvailability.NoFeaturesAvailable:
        message = tr("{} has no features. Check its filter and its selection.")
        raise InputError(message.format(source.sourceName()))
    options = QgsVectorFileWriter.SaveVectorOptions()
    # A user's "fid" column may have duplicates, so it must not become the primary key.
    options.driverName, options.layerOptions = "GPKG", ["FID=plotsight_row"]
    schema = source.fields(), source.wkbType(), source.sourceCrs()
    writer = QgsVectorFileWriter.create(str(path), *schema, context.transformContext(), options)
    skip_validation = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    features = source.getFeatures(QgsFeatureRequest(), skip_validation)
    has_failed = writer.hasError() != QgsVectorFileWriter.WriterError.NoError
    if has_failed or not all(map(writer.addFeature, features)):
        message = tr("{} could not be copied: {}")
        raise InputError(message.format(source.sourceName(), writer.errorMessage()))


def get_raster_path(layer: QgsRasterLayer) -> str:
    path = get_layer_path(layer)
    if path is None or has_crs_override(layer):
        message = tr("{} is not a file, or has another CRS than its file. Export it as a GeoTIFF.")
        raise InputError(message.format(layer.name()))
    return str(path)
