"""Environment variables for subprocesses, which must not load QGIS's libraries."""

from __future__ import annotations

import os
from pathlib import Path
from urllib.parse import quote, urlsplit

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QCoreApplication, QProcessEnvironment
from qgis.PyQt.QtNetwork import QNetworkProxy

#: QGIS points these at its own Python, GDAL and PROJ, which would break the engine's.
_QGIS_VARIABLE_PREFIXES = (
    *("PYTHON", "__PYVENV_LAUNCHER__", "VIRTUAL_ENV"),
    *("GDAL_", "PROJ_", "GEOTIFF_", "QGIS_", "QT_"),
)


def build_engine_environment() -> QProcessEnvironment:
    environment = QProcessEnvironment.systemEnvironment()
    bundle_directory = _find_qgis_bundle()
    for name in environment.keys():  # noqa: SIM118 (not a dict)
        entries = environment.value(name).split(os.pathsep)
        external_entries = [
            entry
            for entry in entries
            if not (bundle_directory and Path(entry).is_relative_to(bundle_directory))
        ]
        if name.upper().startswith(_QGIS_VARIABLE_PREFIXES) or not external_entries:
            environment.remove(name)
        elif external_entries != entries:
            environment.insert(name, os.pathsep.join(external_entries))
    return environment


def get_proxy_variables() -> dict[str, str]:
    """Return QGIS's proxy as environment variables. If empty, the system's proxy applies."""
    network_manager = QgsNetworkAccessManager.instance()
    proxy = network_manager.fallbackProxy()
    if not proxy.hostName():
        return {}
    scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
    credentials = (
        f"{quote(proxy.user(), '')}:{quote(proxy.password(), '')}@" if proxy.user() else ""
    )
    proxy_url = f"{scheme}://{credentials}{proxy.hostName()}:{proxy.port()}"
    excluded_hosts = ",".join(
        urlsplit(url).hostname or url for url in network_manager.noProxyList() if url
    )
    variables = {"http_proxy": proxy_url, "https_proxy": proxy_url, "no_proxy": excluded_hosts}
    return variables | {name.upper(): value for name, value in variables.items()}


def _find_qgis_bundle() -> Path | None:
    """Return QGIS's installation directory on Windows and macOS.

    It holds QGIS's own libraries and certificates, and comes first on PATH.
    """
    if os.environ.get("OSGEO4W_ROOT"):
        return Path(os.environ["OSGEO4W_ROOT"])
    directories = Path(QCoreApplication.applicationDirPath()).parents
    return next((directory for directory in directories if directory.suffix == ".app"), None)
