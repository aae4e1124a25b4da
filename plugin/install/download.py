"""Downloads what uv cannot: uv itself, and the wheel files of an offline copy."""

from __future__ import annotations

import hashlib
import urllib.request
from collections.abc import Collection
from pathlib import Path
from typing import BinaryIO

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from .. import tr
from .failure_messages import FailureCause, get_remedy
from .process_runner import InstallError, ProcessRunner

_TIMEOUT_MS = 60_000
_NetworkError = QNetworkReply.NetworkError
_CAUSES = {
    _NetworkError.ProxyAuthenticationRequiredError: FailureCause.PROXY_LOGIN,
    _NetworkError.SslHandshakeFailedError: FailureCause.CERTIFICATE,
    _NetworkError.AuthenticationRequiredError: FailureCause.INDEX,
    _NetworkError.ContentAccessDenied: FailureCause.INDEX,
    _NetworkError.ContentNotFoundError: FailureCause.INDEX,
}


class Downloader:
    """Uses the proxy that uv gets. QGIS's own manager would accept logins that uv never sees."""

    def __init__(
        self, process_runner: ProcessRunner, index_url: str, proxy_variables: dict[str, str]
    ) -> None:
        self.index_url = QUrl.fromUserInput(index_url.rstrip("/") + "/")
        self._process_runner, self._proxy_variables = process_runner, proxy_variables
        self._manager = QNetworkAccessManager()

    def download_file(self, url: QUrl, path: Path, hashes: Collection[str]) -> None:
        """An existing `path` with one of the SHA-256 `hashes` is reused."""
        if path.is_file() and matches_hash(path, hashes):
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        partial_path = path.with_suffix(".part")
        try:
            with partial_path.open("wb") as stream:
                self.download_stream(url, stream)
            if not matches_hash(partial_path, hashes):
                message = tr("{} does not match its checksum. Fetch it again.")
                raise InstallError(message.format(path.name))
            partial_path.replace(path)
        finally:
            partial_path.unlink(missing_ok=True)

    def download_stream(self, url: QUrl, stream: BinaryIO) -> None:
        url = QUrl(url)
        self._process_runner.log(url.toString(QUrl.UrlFormattingOption.RemoveUserInfo))
        if _get_origin(url) == _get_origin(self.index_url) and not url.userName():
            url.setUserInfo(self.index_url.userInfo(QUrl.ComponentFormattingOption.FullyEncoded))
        request = QNetworkRequest(url)
        request.setTransferTimeout(_TIMEOUT_MS)
        request.setAttribute(
            QNetworkRequest.Attribute.RedirectPolicyAttribute,
            QNetworkRequest.RedirectPolicy.NoLessSafeRedirectPolicy,
        )
        proxy = self._select_proxy(url)
        self._manager.setProxy(proxy)
        reply = self._manager.get(request)

        def drain_reply() -> bool:
            if reply.bytesAvailable():
                stream.write(bytes(reply.readAll()))
            return reply.isFinished()

        try:
            self._process_runner.wait_until(drain_reply)
            if reply.error() != _NetworkError.NoError:
                self._process_runner.log(reply.errorString())
                # Qt reports most failures of an HTTPS tunnel as UnknownNetworkError.
                is_proxied = bool(proxy.hostName())
                cause = _CAUSES.get(
                    reply.error(), FailureCause.PROXY if is_proxied else FailureCause.CONNECTION
                )
                raise InstallError(get_remedy(cause, self._process_runner.directory))
        finally:
            reply.abort()
            reply.deleteLater()

    def _select_proxy(self, url: QUrl) -> QNetworkProxy:
        proxy_url = self._proxy_variables.get("https_proxy")
        if proxy_url:
            exclusions = {"no": self._proxy_variables["no_proxy"]}
            is_excluded = urllib.request.proxy_bypass_environment(url.host(), exclusions)  # type: ignore[attr-defined]
        else:
            proxy_url = urllib.request.getproxies().get(url.scheme())
            is_excluded = proxy_url and urllib.request.proxy_bypass(url.host())
        proxy_types = QNetworkProxy.ProxyType
        if not proxy_url or is_excluded:
            return QNetworkProxy(proxy_types.NoProxy)
        proxy = QUrl.fromUserInput(proxy_url)
        proxy_type = (
            proxy_types.Socks5Proxy if proxy.scheme().startswith("socks") else proxy_types.HttpProxy
        )
        credentials = proxy.userName(), proxy.password()
        return QNetworkProxy(proxy_type, proxy.host(), proxy.port(80), *credentials)


def matches_hash(path: Path, hashes: Collection[str]) -> bool:
    """True for empty `hashes`, since some mirrors publish no SHA-256."""
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(2**20):
            digest.update(chunk)
    return not hashes or digest.hexdigest() in hashes


def _get_origin(url: QUrl) -> tuple[str, str, int]:
    return url.scheme(), url.host(), url.port()
