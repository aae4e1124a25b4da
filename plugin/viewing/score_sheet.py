"""Stores lodging scores in a CSV file, with a JSON sidecar that identifies the trial."""

from __future__ import annotations

import csv
import io
import itertools
import json
import unicodedata
from datetime import date
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
)
from qgis.PyQt.QtCore import QIODevice, QSaveFile

from ...plot_ids import map_ids_to_plot_indices
from .. import InputError, tr
from .controls import get_result_plots_layer

SCORE_SHEET_COLUMNS = ("plot_id", "lodging_scored")
_FORMAT_VERSION = 1
#: Flights further apart than this belong to another season on the same plots.
_MAX_SEASON_GAP_DAYS = 60
#: The number of plot locations that the sidecar stores to identify the trial, at most.
_MAX_REFERENCE_PLOTS = 500


def write_text_atomically(path: Path, text: str) -> None:
    """Write `text` to a temporary file, then rename it to `path`."""
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(text.encode())
    if not file.isOpen() or not file.commit():
        message = tr("{}: {}. The score was not saved; close the file in other programs.")
        raise InputError(message.format(path, file.errorString()))


class ScoreSheet:
    """A trial's scores, shared by sibling runs with the same plot ids, locations and season."""

    def __init__(self, run_directory: Path, run: dict[str, Any]) -> None:
        layer = get_result_plots_layer(run_directory)
        self._crs = layer.crs()
        self._geometries = {
            feature["plot_id"]: feature.geometry() for feature in layer.getFeatures()
        }
        self._dates = [flight["date"] for flight in run["flights"]]
        self._record: dict[str, Any] = {"format_version": _FORMAT_VERSION, "scale": "", "plots": {}}
        #: The plots whose outline no longer contains their recorded location.
        self.moved_plot_ids: list[str] = []
        directory = run_directory.resolve().parent / "lodging_scores"
        paths = (
            directory / f"scores_{self._dates[0][:4]}_{number}.csv" for number in itertools.count(1)
        )
        self._unused_paths = (
            path for path in paths if not (path.exists() or path.with_suffix(".json").exists())
        )
        self.path: Path | None = None
        self._find_matching_sheet(directory)

    @property
    def scale(self) -> str:
        return self._record["scale"]

    def _find_matching_sheet(self, directory: Path) -> None:
        best_match_count = 0
        for path in sorted(directory.glob("*.json")):
            try:
                record = json.loads(path.read_text(encoding="utf-8"))
                if record["format_version"] > _FORMAT_VERSION:
                    message = tr("{}: is from a later PlotSight. Upgrade to score these plots.")
                    raise InputError(message.format(path))
                match_count, moved_ids = self._compare_plot_locations(record)
            except (ValueError, KeyError, TypeError, QgsCsException):
                continue  # not a sidecar, or its CRS cannot be transformed to the run's
            if match_count > max(best_match_count, 9 * len(moved_ids)):
                best_match_count = match_count
                self.path = path.with_suffix(".csv")
                self._record = record
                self.moved_plot_ids = moved_ids

    def read_scores(self) -> dict[str, str]:
        """Read the file, and return the score of each scored plot of this run by plot id."""
        _, rows, (id_index, score_index) = self._read_csv()
        return {
            row_plot_id: row[score_index].strip()
            for row_plot_id, row in zip(self._match_plot_ids(rows[1:], id_index), rows[1:])
            if row_plot_id and row[score_index].strip()
        }

    def write_score(self, plot_id: str, value: str, scale: str) -> None:
        """Set a plot's score; an empty `value` removes it. Other rows and columns are kept."""
        if self.path is None:
            self.path = next(self._unused_paths)
        delimiter, rows, (id_index, score_index) = self._read_csv()
        row_plot_ids = self._match_plot_ids(rows[1:], id_index)
        if plot_id not in row_plot_ids:
            row_plot_ids.append(plot_id)
            rows.append([""] * len(rows[0]))
            # A leading space keeps spreadsheets from evaluating the id; the engine strips it.
            rows[-1][id_index] = " " * plot_id.startswith(("=", "+", "-", "@")) + plot_id
        for row_plot_id, row in zip(row_plot_ids, rows[1:]):
            if row_plot_id == plot_id:
                row[score_index] = value
        buffer = io.StringIO()
        nonempty_rows = (
            row for row in rows if any(cell for index, cell in enumerate(row) if index != id_index)
        )
        csv.writer(buffer, delimiter=delimiter, lineterminator="\n").writerows(nonempty_rows)
        self._write_record(self.path, scale)
        write_text_atomically(self.path, "\ufeff" + buffer.getvalue())

    def _write_record(self, path: Path, scale: str) -> None:
        record = {**self._record, "scale": scale}
        record["dates"] = sorted({*record.get("dates", []), *self._dates})
        if not record["plots"]:
            reference_ids = list(self._geometries)[
                :: len(self._geometries) // _MAX_REFERENCE_PLOTS + 1
            ]
            points = {
                plot_id: self._geometries[plot_id].pointOnSurface() for plot_id in reference_ids
            }
            record["plots"] = {
                point_id: list(point.asPoint())
                for point_id, point in points.items()
                if not point.isEmpty()
            }
            record["crs"] = self._crs.toWkt()
        if record != self._record or not path.with_suffix(".json").exists():
            path.parent.mkdir(exist_ok=True)
            write_text_atomically(path.with_suffix(".json"), json.dumps(record))
            self._record = record

    def _compare_plot_locations(self, record: dict[str, Any]) -> tuple[int, list[str]]:
        """Return the count of `record`'s plots that have not moved, and the ids that have."""
        date_pairs = itertools.product(record["dates"], self._dates)
        day_gaps = (
            abs((date.fromisoformat(a) - date.fromisoformat(b)).days) for a, b in date_pairs
        )
        if min(day_gaps) > _MAX_SEASON_GAP_DAYS:
            return 0, []
        crs = QgsCoordinateReferenceSystem.fromWkt(record["crs"])
        transform = QgsCoordinateTransform(crs, self._crs, QgsProject.instance())
        shared_points = {
            plot_id: point
            for plot_id, point in record["plots"].items()
            if plot_id in self._geometries
        }
        moved_ids = [
            plot_id
            for plot_id, point in shared_points.items()
            if not self._geometries[plot_id].intersects(
                QgsGeometry.fromPointXY(transform.transform(QgsPointXY(*point)))
            )
        ]
        return len(shared_points) - len(moved_ids), moved_ids

    def _match_plot_ids(self, rows: list[list[str]], column: int) -> list[str | None]:
        """Return each row's plot id, or None, as the engine matches the rows of a field book."""
        plot_ids = list(self._geometries)
        row_ids = [unicodedata.normalize("NFC", row[column]).strip() for row in rows]
        indices = map_ids_to_plot_indices(plot_ids, row_ids)
        return [plot_ids[indices[row_id]] if indices[row_id] >= 0 else None for row_id in row_ids]

    def _read_csv(self) -> tuple[str, list[list[str]], tuple[int, ...]]:
        """Return the delimiter, all rows, and the column indices of `SCORE_SHEET_COLUMNS`."""
        if self.path is None or not self.path.exists():
            return ",", [list(SCORE_SHEET_COLUMNS)], (0, 1)
        message = tr("{}: save it as UTF-8 CSV, with plot_id and lodging_scored in its first row.")
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            delimiter = max(",;\t", key=text.partition("\n")[0].count)
            rows = list(csv.reader(io.StringIO(text), delimiter=delimiter))
            header = [name.strip().casefold() for name in rows[0]]
            column_indices = tuple(map(header.index, SCORE_SHEET_COLUMNS))
        except (ValueError, IndexError, csv.Error) as error:
            raise InputError(message.format(self.path)) from error
        return delimiter, [row + [""] * (len(header) - len(row)) for row in rows], column_indices
