"""A print layout with a page for each district that has fields."""

from __future__ import annotations

import shutil
from pathlib import Path

from qgis.core import (
    QgsFeedback,
    QgsLayoutExporter,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsLegendRenderer,
    QgsLegendStyle,
    QgsPrintLayout,
    QgsProject,
    QgsScaleBarSettings,
    QgsUnitTypes,
)

from .. import InputError, tr
from ..core.staging import create_unique_directory
from .atlas_items import (
    add_label,
    add_layout_item,
    add_table,
    create_text_format,
    quote_expression_string,
)
from .atlas_texts import build_crop_columns, build_statistic_rows, build_visit_columns
from .layers import PRIORITY_VISITS_FILTER, RegionLayers

_CURRENT_DISTRICT_FILTER = "\"region\" = attribute(@atlas_feature, 'region')"
_MAX_CROP_ROWS, _MAX_VISIT_ROWS = 5, 12
#: The scale bar is in meters for districts narrower than this.
_KILOMETER_SCALE_THRESHOLD_METERS = 5000


def build_atlas(project: QgsProject, layers: RegionLayers) -> QgsPrintLayout:
    """Build the layout on A4 landscape. `layers` must already be in `project`."""
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    atlas = layout.atlas()
    atlas.setCoverageLayer(layers.districts)
    atlas.setFilterFeatures(True)
    atlas.setFilterExpression('"field_ha" > 0')
    atlas.setPageNameExpression('"region"')
    atlas.setEnabled(True)

    add_label(layout, '"region"', (12, 9, 273, 10), 18, bold=True)
    date_range = (
        'if("first_date" = "last_date", "last_date", "first_date" || \' – \' || "last_date")'
    )
    subtitle = (
        f"replace({quote_expression_string(tr('Crop report, as seen {}'))}, '{{}}', {date_range})"
    )
    add_label(
        layout,
        f"coalesce({subtitle}, {quote_expression_string(tr('No field was seen'))})",
        (12, 19, 273, 6),
        10,
    )
    _add_map(layout, layers)

    rows = build_statistic_rows(layers.districts, layers.user_classes)
    row_height = min(62 / len(rows), 7)
    font_size = min(2.2 * row_height, 10)
    for row_index, (name, value) in enumerate(rows):
        add_label(
            layout,
            quote_expression_string(name),
            (162, 28 + row_index * row_height, 74, row_height),
            font_size,
        )
        add_label(layout, value, (236, 28 + row_index * row_height, 49, row_height), font_size)
    add_label(
        layout, quote_expression_string(tr("Largest crops")), (162, 92, 123, 6), 10, bold=True
    )
    crop_columns = build_crop_columns(layers.crops)
    add_table(
        layout,
        layers.crops,
        crop_columns,
        _CURRENT_DISTRICT_FILTER,
        '-"field_ha"',
        _MAX_CROP_ROWS,
        (162, 98, 123, 31),
    )
    add_label(
        layout,
        quote_expression_string(tr("First fields to visit")),
        (162, 131, 123, 6),
        10,
        bold=True,
    )
    visit_filter = f"{_CURRENT_DISTRICT_FILTER} AND {PRIORITY_VISITS_FILTER}"
    rect = (162, 137, 123, 58)
    add_table(
        layout,
        layers.fields,
        build_visit_columns(),
        visit_filter,
        '"visit_rank"',
        _MAX_VISIT_ROWS,
        rect,
    )

    disclaimer = tr(
        "Symptoms are no diagnosis, vigour is against the median field of the same crop, and yield "
        "is predicted. A dash means no evidence. The report's workbook has all crops and fields."
    )
    add_label(layout, quote_expression_string(disclaimer), (12, 197, 255, 8), 7)
    add_label(layout, "@atlas_featurenumber || ' / ' || @atlas_totalfeatures", (272, 197, 15, 5), 7)
    return layout


def _add_map(layout: QgsPrintLayout, layers: RegionLayers) -> None:
    map_item = add_layout_item(QgsLayoutItemMap(layout), (12, 28, 144, 144))
    map_item.setCrs(layers.map_crs)
    map_item.setLayers([layers.borders, layers.fields])
    map_item.setKeepLayerSet(True)
    map_item.setFrameEnabled(True)
    map_item.setAtlasDriven(True)
    map_item.setAtlasScalingMode(QgsLayoutItemMap.AtlasScalingMode.Auto)
    map_item.setAtlasMargin(0.06)
    extent = map_item.mapSettings(map_item.extent(), map_item.rect().size(), 96, False)
    extent = extent.layerExtentToOutputExtent(layers.districts, layers.districts.extent())
    map_item.zoomToExtent(extent)

    legend = QgsLayoutItemLegend(layout)
    legend.setAutoUpdateModel(False)
    root = legend.model().rootGroup()
    root.clear()
    QgsLegendRenderer.setNodeLegendStyle(root.addLayer(layers.fields), QgsLegendStyle.Style.Hidden)
    legend.setColumnCount(3)
    legend.setSplitLayer(True)
    legend.setBoxSpace(0)
    legend.setSymbolHeight(3)
    legend.setSymbolWidth(5)
    legend.setStyleFont(QgsLegendStyle.Style.SymbolLabel, create_text_format(8).toQFont())
    add_layout_item(legend, (12, 180, 144, 14))

    scale_bar = QgsLayoutItemScaleBar(layout)
    scale_bar.setLinkedMap(map_item)
    scale_bar.setStyle("Line Ticks Up")
    is_large = (
        extent.width() / layers.districts.featureCount() ** 0.5 >= _KILOMETER_SCALE_THRESHOLD_METERS
    )
    units = QgsUnitTypes.DistanceUnit
    scale_bar.setUnits(units.DistanceKilometers if is_large else units.DistanceMeters)
    scale_bar.setUnitLabel("km" if is_large else "m")
    scale_bar.setSegmentSizeMode(QgsScaleBarSettings.SegmentSizeMode.SegmentSizeFitWidth)
    scale_bar.setMinimumBarWidth(25)
    scale_bar.setMaximumBarWidth(60)
    scale_bar.setNumberOfSegments(2)
    scale_bar.setNumberOfSegmentsLeft(0)
    scale_bar.setHeight(1.2)
    scale_bar.setLabelBarSpace(1)
    scale_bar.setTextFormat(create_text_format(8))
    add_layout_item(scale_bar, (12, 173, 70, 8))
    add_label(layout, quote_expression_string(tr("N ↑")), (148, 174, 10, 6), 10)


def export_atlas(
    layout: QgsPrintLayout, pdf_path: Path, feedback: QgsFeedback | None = None
) -> bool:
    """Export the atlas to `pdf_path` atomically. Return False if it was cancelled.

    QGIS renders layouts only on the main thread; `feedback` gets progress for each page.
    """
    settings = QgsLayoutExporter.PdfExportSettings()
    result_codes = QgsLayoutExporter.ExportResult
    try:
        staging_directory = create_unique_directory(pdf_path.parent, ".plotsight-")
        try:
            staged_path = staging_directory / "atlas.pdf"
            result, cause = QgsLayoutExporter.exportToPdf(
                layout.atlas(), str(staged_path), settings, feedback
            )
            if result not in (result_codes.Success, result_codes.Canceled):
                raise OSError(cause)
            if result == result_codes.Success:
                staged_path.replace(pdf_path)
        finally:
            shutil.rmtree(staging_directory, ignore_errors=True)
    except OSError as error:
        text = tr("{} could not be written: {}. Close it, or choose another folder.")
        raise InputError(text.format(pdf_path, error.strerror or error)) from error
    return result == result_codes.Success
