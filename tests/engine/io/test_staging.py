import os

import pytest

from plotsight.engine.io.staging import stage_file
from plotsight.engine.reports.common.page import stage_report_files


def test_a_failed_write_keeps_the_destination_and_leaves_no_directory(tmp_path):
    (destination := tmp_path / "model.zip").write_text("earlier")
    with pytest.raises(ZeroDivisionError), stage_file(destination) as staged_path:
        staged_path.write_text("partial") / 0
    assert list(tmp_path.iterdir()) == [destination]
    assert destination.read_text() == "earlier"


def test_no_output_is_staged_in_an_owner_only_directory(site, monkeypatch):
    """On Windows, mode 0o700 sets an ACL that the directory's files keep after a rename."""
    modes, mkdir = {}, os.mkdir

    def record_mode(path, mode=0o777):
        modes[str(path)] = mode
        mkdir(path, mode)

    monkeypatch.setattr(os, "mkdir", record_mode)
    site.extract_traits({"multispectral": site.write_leaf_raster()})
    with stage_report_files(site.output_directory / "report.html", []) as page:
        page.touch()
    with stage_file(site.output_directory / "model.zip") as staged_path:
        staged_path.touch()
    assert sum(".plotsight-" in path for path in modes) >= 3
    assert set(modes.values()) == {0o777}
