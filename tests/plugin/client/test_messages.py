import pytest
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from plotsight.plugin import ROOT
from plotsight.plugin.client.engine_locator import set_configured_executable
from plotsight.plugin.client.engine_process import EngineProcess
from plotsight.plugin.client.messages import (
    strip_directory_prefix,
    strip_path,
    translate_message,
    translate_run_warnings,
)

RECORD = {
    "message": "/data/a b/x.tif: is 0.5 m off, as it is empty.",
    "code": "offset",
    "parameters": {
        "path": "/data/a b/x.tif",
        "offset_m": 0.54,
        "cause": {"message": "it is empty", "code": "empty", "parameters": {}},
    },
}
TEMPLATES = {"offset": "{path}: {cause}, a {offset_m:.1f} m.", "empty": "está vacío"}


@pytest.fixture
def templates(monkeypatch):
    monkeypatch.setattr(QCoreApplication, "translate", lambda _, code: TEMPLATES.get(code, code))


def test_nested_messages_are_translated(templates):
    message = translate_message(RECORD)
    assert message == "/data/a b/x.tif: está vacío, a 0.5 m."
    assert strip_directory_prefix(message) == "x.tif: está vacío, a 0.5 m."
    assert strip_path(message) == "está vacío, a 0.5 m."


@pytest.mark.parametrize("change", [{"code": "unknown"}, {"code": None}, {"parameters": {}}])
def test_a_message_without_a_matching_template_stays_english(templates, change):
    assert translate_message({**RECORD, **change}) == RECORD["message"]


def test_warnings_without_codes_are_shown_as_stored(templates):
    assert translate_run_warnings({"warnings": ["Old text."]}) == ["Old text."]
    run = {"warnings": [RECORD["message"]], "warning_details": [RECORD]}
    assert translate_run_warnings(run) == [translate_message(RECORD)]


def test_an_error_of_the_engine_arrives_in_the_users_language(wait_until, tmp_path):
    set_configured_executable(str(ROOT / ".venv" / "bin" / "plotsight"))
    translator, process, errors = QTranslator(), EngineProcess(), []
    assert translator.load(str(ROOT / "i18n" / "plotsight_zh_CN.qm"))
    QCoreApplication.installTranslator(translator)
    try:
        process.failed.connect(errors.append)
        process.start(["run", str(tmp_path / "missing.toml"), "--out", "results"], tmp_path)
        wait_until(lambda: errors)
    finally:
        QCoreApplication.removeTranslator(translator)
    assert strip_directory_prefix(errors[0]).startswith("missing.toml")
    assert any("\u4e00" <= character <= "\u9fff" for character in errors[0])
