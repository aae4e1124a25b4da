"""The installer's options and failures, with the real uv and local mock servers and archives."""

import base64
import http.server
import os
import platform
import re
import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from qgis.core import QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtCore import QLockFile

from plotsight.plugin.client import engine_locator
from plotsight.plugin.install import bootstrap, system_info
from plotsight.plugin.install.build import InstallThread
from plotsight.plugin.install.failure_messages import explain_failure
from plotsight.plugin.install.package_index import get_mirror_url
from plotsight.plugin.install.page import EnginePage
from plotsight.plugin.install.process_runner import InstallError, ProcessRunner
from plotsight.plugin.install.uv import Uv
from tests.plugin.mock_downloads import (
    BASE_PYTHON,
    ROOT,
    UV_WHEEL_NAME,
    mock_standalone_python,
    write_script,
    write_uv_index,
)


@pytest.fixture
def python_archive(tmp_path, monkeypatch):
    return mock_standalone_python(tmp_path / "standalone", monkeypatch)


@pytest.fixture
def page(tmp_path, monkeypatch, python_archive):
    """No test here can reach a real package index."""
    QgsSettings().remove("plotsight")
    for name in set(os.environ) - {"UV_PYTHON_DOWNLOADS_JSON_URL"}:
        if name.lower().endswith("_proxy") or name.startswith(("PIP_", "UV_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    (tmp_path / "path").mkdir()
    (tmp_path / "path" / "python3.14").symlink_to(BASE_PYTHON)
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.setattr(bootstrap, "_PIN_PATH", write_uv_index(tmp_path / "index"))
    page = EnginePage()
    yield page
    page.shut_down()
    QgsSettings().remove("plotsight")


@pytest.fixture(params=["plugin", "uv"])
def http_client(request, page, tmp_path):
    """Which client makes the first request: uv does if its wheel is already downloaded."""
    if request.param == "uv":
        shutil.copytree(tmp_path / "index" / "uv", tmp_path / "plotsight" / "plotsight-uv-1.0")
    return request.param


@pytest.fixture
def install(page, wait_until):
    def click_install():
        page.install_button.click()
        wait_until(lambda: not page.is_busy())
        return page.status_label.text()

    return click_install


@pytest.fixture
def process_runner(tmp_path):
    return ProcessRunner(tmp_path, lambda: False, print)


def list_environments(tmp_path):
    return list((tmp_path / "plotsight").glob("plotsight-env-*"))


@contextmanager
def use_qgis_proxy(port):
    settings = {"Enabled": True, "Type": "HttpProxy", "Host": "127.0.0.1", "Port": port}
    for key, value in (settings | {"User": "ana", "Password": "p@ss:w/rd"}).items():
        QgsSettings().setValue(f"proxy/proxy{key}", value)
    try:
        QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()
        yield
    finally:
        QgsSettings().remove("proxy")
        QgsNetworkAccessManager.instance().setupDefaultProxyAndCache()


@pytest.fixture
def closed_port():
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        yield bound_socket.getsockname()[1]


@contextmanager
def run_http_server(handler, tls=None):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


def test_qgis_proxy_receives_credentials_and_407_is_explained(
    page, install, http_client, monkeypatch
):
    logins = set()

    class Proxy(http.server.BaseHTTPRequestHandler):
        def do_CONNECT(self):
            if header := self.headers["Proxy-Authorization"]:
                logins.add(base64.b64decode(header.split()[1]))
            self.send_response(407)
            self.send_header("Proxy-Authenticate", 'Basic realm="office"')
            self.send_header("Connection", "close")
            self.end_headers()

    with run_http_server(Proxy) as port, use_qgis_proxy(port):
        monkeypatch.setenv("PIP_INDEX_URL", f"https://127.0.0.1:{port}/simple")
        assert "proxy wants a login" in install()
    assert logins == {b"ana:p@ss:w/rd"}
    assert "w%2Frd" not in page.details.toPlainText()
    assert page.install_button.text() == "Try again"


def test_an_unreachable_index_or_system_proxy(install, http_client, closed_port, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"https://127.0.0.1:{closed_port}/simple")
    assert "download failed" in install()
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{closed_port}")
    assert "proxy could not be used" in install()


def test_an_untrusted_certificate_is_refused(install, http_client, tmp_path, monkeypatch):
    key_path, certificate_path = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = [shutil.which("openssl", path=os.defpath), "req", "-x509", "-newkey", "rsa:2048"]
    command += ["-nodes", "-subj", "/CN=127.0.0.1", "-keyout", key_path, "-out", certificate_path]
    subprocess.run(command, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate_path, key_path)
    with run_http_server(http.server.BaseHTTPRequestHandler, tls) as port:
        monkeypatch.setenv("PIP_INDEX_URL", f"https://127.0.0.1:{port}/simple")
        assert "certificate is not trusted" in install()


def test_mirror_from_pip_config_receives_credentials(
    page, install, http_client, tmp_path, monkeypatch
):
    class Mirror(http.server.SimpleHTTPRequestHandler):
        def send_head(self):
            if self.headers["Authorization"] == f"Basic {base64.b64encode(b'ana:s@fe').decode()}":
                return super().send_head()
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="mirror"')
            self.send_header("Content-Length", "0")
            return self.end_headers()

    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    with run_http_server(partial(Mirror, directory=tmp_path)) as port:
        # The mirror has only uv, so an accepted login ends at the first missing package.
        for login, expected in (("ana:wrong", "login of your"), ("ana:s%40fe", "No package")):
            url = f"http://{login}@127.0.0.1:{port}/index"
            (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {url}\n")
            assert expected in install(), page.details.toPlainText()
            assert login not in page.details.toPlainText()


def test_mirror_settings_have_pips_precedence(page, tmp_path, monkeypatch):
    assert get_mirror_url() is None
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "explicit.conf"))
    (tmp_path / "pip").mkdir()
    for name in ("pip/pip.conf", "explicit.conf"):
        (tmp_path / name).write_text(f"[global]\nindex_url = {name}\n")
        assert get_mirror_url() == name
    (tmp_path / "explicit.conf").write_text("no section")
    with pytest.raises(InstallError, match=r"explicit\.conf"):
        get_mirror_url()
    for name in ("PIP_INDEX_URL", "UV_DEFAULT_INDEX"):
        monkeypatch.setenv(name, name)
        assert get_mirror_url() == name


def test_a_uv_with_another_hash_is_not_run(page, install, tmp_path):
    pin_text = bootstrap._PIN_PATH.read_text()
    write_uv_index(tmp_path / "index", f": > {tmp_path}/started").write_text(pin_text)
    assert f"{UV_WHEEL_NAME} does not match its checksum" in install()
    page.options.source_combo.setCurrentIndex(page.options.source_combo.findData("folder"))
    page.options.wheels_widget.setFilePath(str(tmp_path / "index" / "uv"))
    assert "lacks uv==1.0" in install()
    assert not (tmp_path / "started").exists()
    assert [path for path in (tmp_path / "plotsight").rglob("*") if path.is_file()] == []


def test_package_missing_from_offline_copy_is_reported(page, install, tmp_path, python_archive):
    page.options.source_combo.setCurrentIndex(page.options.source_combo.findData("folder"))
    assert install() == "Choose the folder of wheels."
    wheel_directory = shutil.copytree(tmp_path / "index" / "uv", tmp_path / "wheels, José")
    page.options.wheels_widget.setFilePath(str(wheel_directory))
    assert f"{wheel_directory} lacks setuptools" in install(), page.details.toPlainText()
    (tmp_path / "path" / "python3.14").unlink()
    python_archive.unlink()
    assert f"{wheel_directory} lacks cpython-3.14" in install(), page.details.toPlainText()
    assert list_environments(tmp_path) == []


@pytest.mark.parametrize(
    "wheel_name", ["setuptools-1.0-py3-none-any", "setuptools-{}-cp314-cp314-win32"]
)
def test_wheel_of_another_version_or_platform_is_reported(page, install, tmp_path, wheel_name):
    version = re.search(r"setuptools==(\S+)", (ROOT / "constraints.txt").read_text())[1]
    wheel_directory = tmp_path / "index" / "uv"
    (wheel_directory / f"{wheel_name.format(version)}.whl").touch()
    page.options.source_combo.setCurrentIndex(page.options.source_combo.findData("folder"))
    page.options.wheels_widget.setFilePath(str(wheel_directory))
    assert f"lacks setuptools=={version} for" in install(), page.details.toPlainText()


def test_a_copy_without_python_is_reported(page, install, tmp_path, python_archive, monkeypatch):
    monkeypatch.setattr(Uv, "resolve_packages", lambda *_: [])
    monkeypatch.setattr(Uv, "install_sources", lambda *_: None)
    monkeypatch.setattr(InstallThread, "_run_doctor", lambda *_: "No fault was found.")
    page.options.source_combo.setCurrentIndex(page.options.source_combo.findData("copy"))
    page.options.wheels_widget.setFilePath(str(tmp_path / "complete"))
    assert install() == "The engine is ready."
    assert list((tmp_path / "complete").glob("*.tar.gz"))
    python_archive.unlink()
    page.options.wheels_widget.setFilePath(str(tmp_path / "incomplete"))
    assert install().endswith("the other computer needs Python 3.14.")


def test_an_installed_python_without_sqlite_is_replaced(page, install, tmp_path, monkeypatch):
    install()
    standalone_directory = tmp_path / "plotsight" / "plotsight-python"
    assert list(standalone_directory.glob("cpython-*")) == []
    monkeypatch.setattr("plotsight.plugin.install.uv._PROBE_SCRIPT", "import missing_sqlite3")
    assert "No package" in install(), page.details.toPlainText()
    assert list(standalone_directory.glob("cpython-3.14.0-*"))


def test_invalid_or_locked_directory_is_reported(page, install, tmp_path):
    (tmp_path / "file").touch()
    page.options.directory_widget.setFilePath(str(tmp_path / "file" / "engine"))
    assert "Choose another folder" in install()
    page.options.directory_widget.setFilePath(str(tmp_path))
    other_environment = tmp_path / "plotsight-env-of-another"
    other_environment.mkdir()
    lock = QLockFile(str(tmp_path / "plotsight-engine.lock"))
    assert lock.tryLock(0)
    assert "Another QGIS" in install()
    assert other_environment.is_dir()


def test_unloading_ends_a_build(page, tmp_path, wait_until):
    pid_path = tmp_path / "pid"
    write_uv_index(tmp_path / "index", f"echo $$ > {pid_path}; exec /bin/sleep 99")
    page.install()
    wait_until(lambda: pid_path.exists() and pid_path.read_text())
    page.shut_down()
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid_path.read_text()), 0)
    assert list_environments(tmp_path) == []


def test_cancel_ends_a_stalled_download(page, monkeypatch, wait_until):
    with socket.create_server(("127.0.0.1", 0)) as server:
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.getsockname()[1]}")
        page.install()
        with server.accept()[0]:
            page.cancel_button.click()
            wait_until(lambda: not page.is_busy())
    assert page.status_label.text().startswith("Cancelled")


def test_the_final_check_starts_the_engine_as_the_plugin_does(
    page, install, tmp_path, monkeypatch, wait_until
):
    # The mock engine logs its arguments, its variables and whether stdin is still open.
    log_path = tmp_path / "starts.log"
    report = """echo '{"event": "report", "message": "No fault was found."}'"""
    script = f'/usr/bin/timeout 0.2 /bin/cat; echo "$? $0 $* $(export -p)" >> {log_path}; {report}'
    mock_python = write_script(tmp_path / "python", script)

    def install_mock_python(uv, *_):
        python_path = uv.scratch_directory.parent / "bin" / "python"
        python_path.unlink()
        shutil.copy(mock_python, python_path)

    monkeypatch.setattr(InstallThread, "_install_packages", staticmethod(install_mock_python))
    assert install() == "The engine is ready."
    installer_start = log_path.read_text()
    assert installer_start.startswith("124 ")
    assert "-I -X utf8 -m plotsight doctor --progress json --stop-on-eof" in installer_start
    page.check_engine()
    wait_until(lambda: not page.is_busy())
    assert log_path.read_text() == installer_start * 2

    working_command = engine_locator.get_engine_command()
    write_script(mock_python, """echo '{"event": "error", "message": "No GDAL."}'; exit 1""")
    assert install() == "The new engine failed its test. No GDAL."
    assert engine_locator.get_engine_command() == working_command
    assert len(list_environments(tmp_path)) == 1


def test_check_shows_the_doctor_report_or_error(page, tmp_path, monkeypatch, wait_until):
    page.options.executable_widget.setFilePath(str(ROOT / ".venv" / "bin" / "plotsight"))
    assert engine_locator.has_training_packages()
    (tmp_path / "file").touch()
    for cache, expected in (("cache", "The engine works."), ("file", "Set PLOTSIGHT_CACHE")):
        monkeypatch.setenv("PLOTSIGHT_CACHE", str(tmp_path / cache))
        page.check_button.click()
        wait_until(lambda: not page.is_busy())
        assert expected in page.status_label.text()
        assert "Device: " in page.details.toPlainText()


def test_an_existing_engine_of_another_version_is_not_used(page, tmp_path):
    record = tmp_path / "lib/python3.12/site-packages/plotsight-0.0.1.dist-info/METADATA"
    record.parent.mkdir(parents=True)
    record.write_text("Name: plotsight\nVersion: 0.0.1\n")
    page.options.executable_widget.setFilePath(
        str(write_script(tmp_path / "bin" / "plotsight", ""))
    )
    assert engine_locator.get_engine_command() == []
    assert "is version 0.0.1" in page.status_label.text()


def test_qgis_variables_are_removed_from_the_engine_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("OSGEO4W_ROOT", "/QGIS 3.22")
    monkeypatch.setenv("PATH", os.pathsep.join(["/QGIS 3.22/bin", "/QGIS 3.22 tools", "/bin"]))
    monkeypatch.setenv("CURL_CA_BUNDLE", "/QGIS 3.22/bin/bundle.crt")
    monkeypatch.setenv("https_proxy", "http://127.0.0.1:3128")
    names = "PYTHONHOME", "PYTHONEXECUTABLE", "PYTHONPATH", "PROJ_LIB", "GDAL_DRIVER_PATH"
    for name in names:
        monkeypatch.setenv(name, "/elsewhere")
    environment = engine_locator.build_engine_environment()
    assert environment.value("PATH").split(os.pathsep) == ["/QGIS 3.22 tools", "/bin"]
    assert environment.value("https_proxy") == "http://127.0.0.1:3128"
    assert not any(map(environment.contains, [*names, "CURL_CA_BUNDLE"]))


@pytest.mark.parametrize(
    ("system", "nvidia_smi_output", "device"),
    [
        ("Linux", "580.95.05, 9.0", "cuda"),
        ("Windows", "581.29, 6.1\n581.29, 8.6", "cuda"),
        ("Linux", "550.54.14, 8.6", "webgpu"),
        ("Windows", "581.29, 6.1", "webgpu"),
        ("Windows", "", "webgpu"),
        ("Darwin", "", "webgpu"),
    ],
)
def test_the_gpu_determines_the_device(
    process_runner, tmp_path, monkeypatch, system, nvidia_smi_output, device
):
    write_script(tmp_path / "nvidia-smi", f"echo '{nvidia_smi_output}'")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(platform, "system", lambda: system)
    assert system_info.choose_device(process_runner) == device


def test_the_python_version_is_the_projects():
    assert (ROOT / ".python-version").read_text().strip() == system_info.PYTHON_VERSION


def test_intel_mac_and_macos_14_are_rejected(process_runner, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "release", lambda: "24.1.0")
    monkeypatch.setattr(process_runner, "capture_output", lambda *_: "1")
    system_info.check_system(process_runner)
    for kernel_release, arm64_flag in (("24.1.0", ""), ("23.6.0", "1")):
        monkeypatch.setattr(platform, "release", partial(str, kernel_release))
        monkeypatch.setattr(process_runner, "capture_output", lambda *_, flag=arm64_flag: flag)
        with pytest.raises(InstallError, match="Apple silicon and macOS 15"):
            system_info.check_system(process_runner)


@pytest.mark.parametrize(
    ("system", "output", "remedy"),
    [
        ("Linux", "cause: No space left on\n  device (os error 28)", "disk is full"),
        ("Linux", "cause: Permission denied (os error 13)", "virus scanner"),
        ("Linux", "cause: Input/output error (os error 5)", "stopped: Input/output"),
        ("Linux", "error: Build\n  cause: Crash\n\nhint: Retry", "stopped: Build: Crash. See"),
        ("Windows", "cause: Acceso denegado. (os error 5)", "virus scanner"),
        ("Windows", "cause: Espacio en disco insuficiente. (os error 112)", "disk is full"),
        ("Windows", "error: [WinError 206] The filename or extension is too long", "shorter path"),
        ("Linux", "first\nsomething {new}", "stopped: something {new}"),
    ],
)
def test_uv_output_maps_to_a_remedy(monkeypatch, system, output, remedy):
    monkeypatch.setattr(platform, "system", lambda: system)
    assert remedy in explain_failure(output, Path("directory"), None)
