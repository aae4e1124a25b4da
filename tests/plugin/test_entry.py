import subprocess
import sys

import pytest
from qgis.core import QgsApplication, QgsSettings
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtCore import QCoreApplication, QEvent
from qgis.PyQt.QtWidgets import QAction, QApplication

from plotsight.plugin import tr
from plotsight.plugin.core import translation
from plotsight.plugin.install.options import InstallOptions

TS_TEMPLATE = """<TS version="2.1" language="{0}">
<context><name>PlotSight</name>
<message><source>Plot grid</source><translation>{0} grid</translation></message></context>
<context><name>InstallOptions</name>
<message><source>Installation options</source><translation>{0} options</translation></message>
</context></TS>"""


@pytest.fixture
def start_plugin(qgis_iface, tmp_path, monkeypatch):
    for language in ("es", "pt_BR", "zh_CN"):
        (tmp_path / f"plotsight_{language}.ts").write_text(TS_TEMPLATE.format(language))
    subprocess.run(["lrelease", *tmp_path.iterdir()], check=True)
    monkeypatch.setattr(translation, "TRANSLATIONS_DIRECTORY", tmp_path)

    def start_in_locale(locale):
        QgsSettings().setValue("locale/userLocale", locale)
        plugin = sys.modules["plotsight"].classFactory(qgis_iface)
        plugin.initGui()
        return plugin

    yield start_in_locale
    QgsSettings().remove("locale")


@pytest.mark.parametrize(
    ("locale", "title"),
    [
        *(("es", "es grid"), ("es_MX", "es grid"), ("pt_BR", "pt_BR grid")),
        *(("zh-Hans", "zh_CN grid"), ("zh_CN", "zh_CN grid")),
        *(("zh-Hant", "Plot grid"), ("de", "Plot grid"), ("en_US", "Plot grid")),
    ],
)
def test_qgis_locale_is_used_until_unloading(start_plugin, locale, title):
    plugin = start_plugin(locale)
    name = QgsApplication.processingRegistry().algorithmById("plotsight:grid").displayName()
    plugin.unload()
    assert name == title
    assert tr("Plot grid") == "Plot grid"


def test_a_widget_is_translated_in_the_context_of_its_class(start_plugin):
    plugin = start_plugin("es")
    title = InstallOptions().title()
    plugin.unload()
    assert title == "es options"


def test_unloading_leaves_no_provider_action_or_widget(start_plugin, qgis_iface):
    def find_plugin_objects():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        actions = qgis_iface.mainWindow().findChildren(QAction)
        widgets = QApplication.allWidgets()
        return {action for action in actions if action.text() == "PlotSight"} | {
            widget for widget in widgets if type(widget).__module__.startswith("plotsight")
        }

    initial_objects = find_plugin_objects()
    plugin = start_plugin("en")
    plugin.action.trigger()
    assert any(isinstance(item, QgsDockWidget) for item in find_plugin_objects() - initial_objects)
    plugin.unload()
    assert find_plugin_objects() <= initial_objects
    assert QgsApplication.processingRegistry().providerById("plotsight") is None
