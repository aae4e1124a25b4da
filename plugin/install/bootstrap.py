"""Gets the pinned uv from its wheel, since a QGIS plugin may contain no binaries."""

from __future__ import annotations

import io
import platform
import re
import zipfile
from fnmatch import fnmatch
from html.parser import HTMLParser
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from qgis.PyQt.QtCore import QUrl

from .. import tr
from .download import Downloader, matches_hash
from .failure_messages import explain_missing
from .process_runner import InstallError

#: A requirements file with uv's version, hashes and default index, which `make plugin` writes.
_PIN_PATH = Path(__file__).with_name("uv.txt")


class UvPin(NamedTuple):
    version: str
    hashes: list[str]
    default_index_url: str

    def get_wheel_pattern(self) -> str:
        """The tag is fixed on Windows and macOS, where QGIS may run under CPU emulation."""
        tags = {"Windows": "win_amd64", "Darwin": "macosx_*_arm64"}
        tag = tags.get(platform.system(), f"manylinux*_{platform.machine()}")
        return f"uv-{self.version}-py3-none-{tag}.whl"


class _LinkParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.urls: list[QUrl] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.urls += [QUrl(value) for name, value in attrs if name == "href"]


def read_pin() -> UvPin:
    text = _PIN_PATH.read_text(encoding="utf-8") if _PIN_PATH.is_file() else ""
    header = re.search(r"--index-url (\S+)\s+uv==(\S+)", text)
    hashes = re.findall(r"--hash=sha256:(\w+)", text)
    if not (header and hashes):
        message = tr("{} is missing or damaged. Install the plugin again from its ZIP.")
        raise InstallError(message.format(_PIN_PATH))
    return UvPin(header[2], hashes, header[1])


def find_wheel(pin: UvPin, wheel_directory: Path) -> Path | None:
    """Return the uv wheel in `wheel_directory` that has one of the pinned hashes, if any."""
    paths = wheel_directory.glob(pin.get_wheel_pattern())
    return next((path for path in paths if matches_hash(path, pin.hashes)), None)


def download_wheel(pin: UvPin, downloader: Downloader, wheel_directory: Path) -> Path:
    page_name = "uv/index.html" if downloader.index_url.isLocalFile() else "uv/"
    page_url = downloader.index_url.resolved(QUrl(page_name))
    page, parser = io.BytesIO(), _LinkParser()
    downloader.download_stream(page_url, page)
    parser.feed(page.getvalue().decode(errors="replace"))
    for url in parser.urls:
        if fnmatch(url.fileName(), pin.get_wheel_pattern()):
            path = wheel_directory / Path(url.fileName()).name
            downloader.download_file(page_url.resolved(url), path, pin.hashes)
            return path
    raise InstallError(explain_missing(f"uv=={pin.version}", None))


def extract_executable(wheel_path: Path, output_directory: Path) -> Path:
    path = output_directory / ("uv.exe" if platform.system() == "Windows" else "uv")
    output_directory.mkdir(exist_ok=True)
    with zipfile.ZipFile(wheel_path) as wheel:
        member = next(
            name for name in wheel.namelist() if PurePosixPath(name).match(f"scripts/{path.name}")
        )
        path.write_bytes(wheel.read(member))
    path.chmod(0o700)
    return path
