"""Finds the translation for QGIS's language."""

from __future__ import annotations

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QLocale, QTranslator

from .. import ROOT

TRANSLATIONS_DIRECTORY = ROOT / "i18n"


def load_translator() -> QTranslator | None:
    # QGIS stores the language in use at each start, be it the system's, chosen, or from --lang.
    locale = QLocale(QgsSettings().value("locale/userLocale", "en").replace("-", "_"))
    for path in sorted(TRANSLATIONS_DIRECTORY.glob("plotsight_*.qm")):
        file_locale, translator = QLocale(path.stem.partition("_")[2]), QTranslator()
        matches_locale = (file_locale.language(), file_locale.script()) == (
            locale.language(),
            locale.script(),
        )
        if matches_locale and translator.load(str(path)):
            return translator
    return None
