"""Writes training inputs from the scores and examples that were entered in QGIS."""

from __future__ import annotations

import csv
from pathlib import Path

from qgis.core import (
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from .. import InputError, tr
from ..core.run_record import read_run
from ..core.study_files import write_study
from ..layers import styles
from ..viewing.controls import get_result_plots_layer
from ..viewing.score_sheet import SCORE_SHEET_COLUMNS, ScoreSheet

SCORES_COLUMN, CLASS_COLUMN = SCORE_SHEET_COLUMNS[1], "class"


def write_scored_study(run_directory: Path, study_path: Path) -> None:
    """Write the run's study to `study_path`, with the current scores as its field book."""
    run, plots = read_run(run_directory), get_result_plots_layer(run_directory)
    scores = ScoreSheet(run_directory, run).read_scores()
    field_book_path = study_path.with_name("scores.csv")
    with field_book_path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        writer.writerow(SCORE_SHEET_COLUMNS)
        for plot_id in sorted(plots.uniqueValues(plots.fields().indexOf("plot_id"))):
            writer.writerow([plot_id, scores.get(plot_id, "")])
    config = run["inputs"]
    plots_config = {"path": str(run_directory / "plots.gpkg"), "layer": "plots", "id": "plot_id"}
    config["plots"] = plots_config | {"group": config["plots"].get("group")}
    config["field_book"] = {"path": str(field_book_path), "id": "plot_id"}
    write_study(config, study_path)


def create_example_layer(directory: Path) -> QgsVectorLayer:
    """Create an empty polygon layer for examples of health classes, and add it to the project."""
    project, path = QgsProject.instance(), directory / "health_examples.gpkg"
    template_layer = QgsVectorLayer(f"Polygon?field={CLASS_COLUMN}:string", "", "memory")
    template_layer.setCrs(project.crs())
    options = QgsVectorFileWriter.SaveVectorOptions()
    error, cause, *_ = QgsVectorFileWriter.writeAsVectorFormatV3(
        template_layer, str(path), project.transformContext(), options
    )
    if error != QgsVectorFileWriter.WriterError.NoError:
        raise InputError(tr("{}: {}. Choose another results folder.").format(path, cause))
    layer = QgsVectorLayer(str(path), tr("Health examples"), "ogr")
    layer.setEditorWidgetSetup(0, QgsEditorWidgetSetup("Hidden", {}))
    layer.setEditorWidgetSetup(1, QgsEditorWidgetSetup("UniqueValues", {"Editable": True}))
    layer.setDefaultValueDefinition(1, QgsDefaultValue("''"))  # or the form starts with NULL
    styles.style_input_outlines(layer, CLASS_COLUMN)
    project.addMapLayer(layer, False)
    project.layerTreeRoot().insertLayer(0, layer)
    return layer
