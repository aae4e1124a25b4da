"""A regional report's layers and atlas, from the real engine."""

import re
import subprocess

import pytest
from qgis.core import (
    QgsFeedback,
    QgsLayoutItemLabel,
    QgsLayoutItemMap,
    QgsProject,
    QgsRuleBasedRenderer,
    QgsVectorLayer,
)

from plotsight.plugin import ROOT, InputError
from plotsight.plugin.regions import add_districts, export_atlas

MARKUP_NAME = "O'Neil [% 1+1 %] <b>"
_REPORT_SCRIPT = f"""
import sys
from pathlib import Path
from plotsight.__main__ import main
from tests.regional_results import JULY, RegionBuilder, build_hectare_boxes
from tests.regional_results import build_yield_model_record

land = RegionBuilder(Path(sys.argv[1]))
districts = {{{MARKUP_NAME!r}: (0, 0, 20, 9), "Clouded": (20, 0, 30, 9), "Far": (0, 9, 9, 19)}}
land.write_districts(4326, **districts)
severe = [0.06 + 0.01 * number for number in range(15)] + [0] * 7
traits = {{"valid_fraction": [1] * 20 + [0] * 2, "share_severe": severe}}
models = build_yield_model_record("t/ha")
land.write_results(build_hectare_boxes(22), {{JULY: traits}}, {{"yield_pred": 5.0}}, models=models)
options = "--regions", land.districts_path, "--region-name", "name"
options += "--out", land.directory / "my report.html"
sys.exit(main(["report", *map(str, (*land.result_directories, *options))]))
"""


@pytest.fixture(scope="module")
def report_path(tmp_path_factory):
    directory = tmp_path_factory.mktemp("region")
    subprocess.run(
        [ROOT / ".venv/bin/python", "-c", _REPORT_SCRIPT, directory], check=True, cwd=ROOT
    )
    return directory / "my report.html"


def read_atlas_page(layout, name):
    """Render the atlas page of district `name`, and return its labels and table rows."""
    atlas = layout.atlas()
    atlas.beginRender()
    atlas.seekTo([atlas.nameForPage(index) for index in range(atlas.count())].index(name))
    labels = [item.currentText() for item in layout.items() if isinstance(item, QgsLayoutItemLabel)]
    return labels, [table.contents() for table in layout.multiFrames()]


def test_each_page_shows_its_own_district(report_path, qgis_iface, qgis_new_project):
    layout = add_districts(report_path, qgis_iface)
    labels, (crops, visits) = read_atlas_page(layout, MARKUP_NAME)
    assert {MARKUP_NAME, "20.0 ha  (100.0%)", "1.95 ha  (9.8%)", "15 / 20"} <= set(labels)
    assert [(row[0], *row[-2:]) for row in crops] == [("wheat", "5.00 t/ha", "100 t")]
    assert [row[0] for row in visits] == [f"p{number}" for number in range(14, 2, -1)]
    (map_item,) = [item for item in layout.items() if isinstance(item, QgsLayoutItemMap)]
    assert 2000 < map_item.extent().width() < 2500

    labels, (crops, visits) = read_atlas_page(layout, "Clouded")
    assert {"No field was seen", "0 ha  (0.0%)", "–"} <= set(labels)
    assert (crops[0][-1], visits) == ("–", [])


def test_atlas_pdf_is_written_atomically(report_path, qgis_new_project, tmp_path):
    layout, pdf_path, feedback = add_districts(report_path), tmp_path / "atlas.pdf", QgsFeedback()
    assert export_atlas(layout, pdf_path)
    pdf_bytes = pdf_path.read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf_bytes)) == 2
    feedback.cancel()
    assert not export_atlas(layout, pdf_path, feedback)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [pdf_bytes]
    with pytest.raises(InputError, match="could not be written"):
        export_atlas(layout, tmp_path / "nowhere" / "atlas.pdf")


def test_adding_again_replaces_the_layers_which_reopen_styled(
    report_path, qgis_new_project, tmp_path
):
    project = QgsProject.instance()
    add_districts(report_path)
    project.write(str(tmp_path / "saved.qgs"))
    project.read(str(tmp_path / "saved.qgs"))
    add_districts(report_path)
    assert len(project.mapLayers()) == 4
    assert len(project.layerTreeRoot().children()) == 1
    assert len(project.layoutManager().layouts()) == 1
    reopened = QgsVectorLayer(f"{report_path.parent}/my report_layers.gpkg|layername=districts")
    assert isinstance(reopened.renderer(), QgsRuleBasedRenderer)
    with pytest.raises(InputError, match="missing or damaged"):
        add_districts(tmp_path / "other.html")
