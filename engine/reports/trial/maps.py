"""Renders the maps of one study."""

from typing import Any

import matplotlib as mpl
import numpy as np
import rasterio
import shapely
from affine import Affine
from matplotlib.colors import to_hex, to_rgba_array
from matplotlib.transforms import Affine2D
from rasterio.errors import RasterioError

from ...core import Grid, Message, is_georeferenced_crs, normalize_crs
from ...inputs import WarningCallback
from ..common.figures import ReportFigure
from ..common.map_figures import NO_DATA_COLOR, MapFigure
from ..common.run_results import get_model_card
from .charts import select_main_traits
from .pooling import FittedSite
from .studies import StudyResults
from .traits import find_ranking_trait

#: A map whose width exceeds its height by this factor spans the whole page.
_WIDE_ASPECT_RATIO = 2.5
_MAX_SIDE_PIXELS = 1400
_COLORMAPS = {"yield_pred": "BrBG", "yield_index": "BrBG", "lodging_score": "YlOrBr"}
_CAPTIONS = {
    "yield_pred": "Predicted from imagery, not harvested.",
    "yield_index": "Relative to each group's mean, in standard deviations.",
    "health_index": "At the last sound flight before ripening or harvest.",
    "lodging_score": "Higher is worse.",
}
_LODGING_GRADE_LABELS = {1: "1 Upright", 3: "3 Slight", 5: "5 Moderate", 7: "7 Severe"}


def render_study_maps(study: StudyResults, warn: WarningCallback) -> list[ReportFigure]:
    if not (shapely.area(study.shapes) > 0).any():
        return []
    maps = [_render_health_class_map(study, warn), _render_lodging_grade_map(study)]
    names = ["yield_pred" if study.has_result("yield_pred") else "yield_index", "health_index"]
    if not study.has_result("health_index"):
        names += select_main_traits(study)[:2]
    for name in names:
        if trait := find_ranking_trait(study, name, warn):
            figure = _create_map_figure(study)
            color_limit = float(np.nanquantile(abs(trait.values), 0.98))
            limits = (-color_limit, color_limit) if name == "yield_index" else None
            figure.draw_values(
                study.shapes, trait.values, trait.label, _COLORMAPS.get(name, "YlGn"), limits
            )
            figure.draw_id_labels(study.shapes, study.plots.ids)
            caption = _CAPTIONS.get(name, "")
            if name == "health_index" and "health_index_estimated" in study.flag_counts:
                caption += " An estimate, since there was no near infrared."
            maps.append(_build_report_figure(study, figure, trait.label, caption))
    return list(filter(None, maps))


def render_trend_map(fitted_site: FittedSite) -> ReportFigure | None:
    study, plots = fitted_site.site.study, fitted_site.fit.plots
    shapes, trend = study.shapes[plots.index], plots["trend"].to_numpy()
    if "slope" not in fitted_site.fit.terms:
        return None
    # The color scale spans at least the trait's standard deviation, so a weak trend looks weak.
    color_limit = max(abs(trend).max(), plots["value"].std())
    figure = _create_map_figure(study, shapes)
    figure.draw_values(shapes, trend, fitted_site.trait.label, "BrBG", (-color_limit, color_limit))
    caption = "What each place gave or took, whichever genotype stood there."
    return _build_report_figure(
        study, figure, f"Field trend: {fitted_site.site.name}", caption, shapes
    )


def _render_lodging_grade_map(study: StudyResults) -> ReportFigure | None:
    if not study.has_result("lodging_grade"):
        return None
    card = get_model_card(study.results, "lodging")
    grade_labels = (
        {grade: str(grade) for grade in card["validation"]["grades"]}
        if card
        else _LODGING_GRADE_LABELS
    )
    grade_colors = mpl.colormaps["YlOrBr"](np.linspace(0.12, 0.95, len(grade_labels)))
    colors = dict(zip(grade_labels.values(), map(to_hex, grade_colors), strict=True)) | {
        "Not graded": NO_DATA_COLOR
    }
    labels = [
        grade_labels.get(grade, "Not graded") for grade in study.get_result_column("lodging_grade")
    ]
    figure = _create_map_figure(study)
    figure.draw_classes(study.shapes, np.array(labels), colors)
    figure.draw_id_labels(study.shapes, study.plots.ids)
    caption = (
        f"Predicted by a model of {card['target']['column']}, on its scale."
        if card
        else "From the crop's heights, at its worst before harvest."
    )
    return _build_report_figure(study, figure, "Lodging grade", caption)


def _render_health_class_map(study: StudyResults, warn: WarningCallback) -> ReportFigure | None:
    flights = {
        record["date"]: record
        for record in study.results.run_record["flights"]
        if record.get("health_class")
    }
    if not flights:
        return None
    most_common_dates = [date for date in study.plot_table["health_date"].mode() if date in flights]
    flight: dict[str, Any] = flights[most_common_dates[0] if most_common_dates else max(flights)]
    path = study.results.directory / flight["health_class"]
    try:
        with rasterio.open(path) as raster:
            decimation = max(max(raster.shape) / _MAX_SIDE_PIXELS, 1)
            height, width = (max(round(side / decimation), 1) for side in raster.shape)
            classes = raster.read(1, out_shape=(height, width))
            transform = raster.transform @ Affine.scale(
                raster.width / width, raster.height / height
            )
            grid = Grid(normalize_crs(raster.crs and raster.crs.to_wkt()), transform, width, height)
    except RasterioError:
        warn(
            Message(
                "report_health_map_unreadable",
                "{path}: is missing or damaged, so the report has no map of health classes.",
                path=path,
            )
        )
        return None
    legend, palette = flight["legend"], np.zeros((256, 4), np.uint8)
    palette[[item["value"] for item in legend]] = 255 * to_rgba_array(
        [item["colour"] for item in legend]
    )
    pixel_to_map = Affine2D(
        np.vstack([grid.compute_affine_to(study.plots.metric_frame), (0, 0, 1)])
    ).rotate(study.rotation_angle)
    figure, present_values = _create_map_figure(study), set(np.unique(classes))
    figure.draw_image(palette[classes], pixel_to_map)
    figure.draw_legend(
        {item["label"]: item["colour"] for item in legend if item["value"] in present_values}
    )
    caption = "Your own classes." if flight.get("calibrated") else "Symptoms, not a diagnosis."
    return _build_report_figure(study, figure, f"Health classes, {flight['date']}", caption)


def _is_wide(shapes: np.ndarray) -> bool:
    left, bottom, right, top = shapely.total_bounds(shapes)
    return right - left > _WIDE_ASPECT_RATIO * (top - bottom)


def _create_map_figure(study: StudyResults, shapes: np.ndarray | None = None) -> MapFigure:
    shapes = study.shapes if shapes is None else shapes
    return MapFigure(shapes, 10 if _is_wide(shapes) else 4.8, max_height=3.2)


def _build_report_figure(
    study: StudyResults,
    figure: MapFigure,
    title: str,
    caption: str,
    shapes: np.ndarray | None = None,
) -> ReportFigure:
    if study.has_geometry:
        figure.draw_scale_bar(
            np.degrees(study.rotation_angle)
            if is_georeferenced_crs(study.plots.frame.crs)
            else None
        )
    else:
        caption += " By row and column, not to scale."
    is_wide = _is_wide(study.shapes if shapes is None else shapes)
    return ReportFigure(figure.to_data_uri(), title, caption.strip(), is_wide)
