import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PyQt6.QtCore import QTranslator

from release.messages import extract_templates
from release.translations import LANGUAGES, ROOT, extract_declared_labels, update_translations

SOURCE = """
def title():
    return f"<b>{tr('In a function, 0–1')}</b>"

class Page(QWidget):
    def show(self):
        self.setTitle(self.tr("Own, " "in two parts"))
        return tr("In a class"), str("not for users")

class Derived(Page):
    pass
"""


def strings(file):
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def test_strings_get_their_running_context_and_translations_are_kept(tmp_path):
    (tmp_path / "page.py").write_text(SOURCE, encoding="utf-8")
    update_translations(tmp_path, tmp_path, {"empty_file": "{path}: is empty."})
    spanish = tmp_path / "plotsight_es.ts"
    assert strings(spanish).keys() == {
        ("PlotSight", "In a function, 0–1"),
        ("PlotSight", "In a class"),
        ("Page", "Own, in two parts"),
        ("Engine", "{path}: is empty."),
    }
    unfinished, finished = '<translation type="unfinished" />', "<translation>Sí</translation>"
    spanish.write_text(spanish.read_text("utf-8").replace(unfinished, finished), "utf-8")
    update_translations(tmp_path, tmp_path, {"empty_file": "{path}: is empty."})
    assert set(strings(spanish).values()) == {"Sí"}
    translator = QTranslator()
    assert translator.load(str(spanish.with_suffix(".qm")))
    assert translator.translate("PlotSight", "In a class") == "Sí"
    assert translator.translate("Page", "Own, in two parts") == "Sí"
    assert translator.translate("Derived", "Own, in two parts") == "Sí"
    assert translator.translate("Engine", "empty_file") == "Sí"
    assert len(list(tmp_path.glob("*.qm"))) == len(LANGUAGES)


def placeholders(text):
    """Their names and formats; a language may number unnamed ones, to change their order."""
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None]
    return sorted((name.lstrip("0123456789"), spec) for name, spec in fields)


@pytest.fixture(scope="module")
def refreshed(tmp_path_factory):
    directory = shutil.copytree(ROOT / "i18n", tmp_path_factory.mktemp("copy") / "i18n")
    update_translations(ROOT / "plugin", directory, extract_templates(), extract_declared_labels())
    return directory


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_string_of_the_plugin_is_shipped_translated(refreshed, language):
    shipped = QTranslator()
    assert shipped.load(str(ROOT / "i18n" / f"plotsight_{language}.qm"))
    found = strings(refreshed / f"plotsight_{language}.ts")
    assert len(found) > 500
    for (context, source), translation in found.items():
        assert translation, f"Run make translations, and translate: {source}"
        assert placeholders(translation) == placeholders(source), source
        assert context == "Engine" or shipped.translate(context, source.encode()) == translation
    for code, template in extract_templates().items():
        assert shipped.translate("Engine", code) == found["Engine", template]
