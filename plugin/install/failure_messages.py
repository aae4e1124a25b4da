"""Turns a failure of the installation into its cause and the remedy."""

from __future__ import annotations

import platform
import re
from enum import Enum
from pathlib import Path

from .. import tr


class FailureCause(Enum):
    """Each value matches uv's output. The first match counts, so the specific ones come first."""

    DISK_FULL = r"No space left|Disk quota|Windows error (39|112)\b"
    LONG_PATH = r"File name too long|WinError 206|Windows error 206\b"
    PROXY_LOGIN = r"proxy authorization required|407 Proxy"
    PROXY = r"tunnel error|socks connect error"
    CERTIFICATE = r"invalid peer certificate"
    INDEX = r"401 Unauthorized|403 Forbidden"
    CONNECTION = r"error sending request|Request failed after|timed out|network timeout"
    PERMISSION = (
        r"failed to start|Permission denied|Read-only file|Windows error (5|32|225|1260|4551)\b"
    )


_MISSING_PATTERNS = (
    r"no version of ([^\s\[{,]+(?:==[^\s,]+)?)",
    r"Because (\S+) (?:was not found|has no (?:usable )?wheels)",
    r"(cpython-3\.\d+)",
)


def explain_failure(output: str, directory: Path, offline_directory: Path | None) -> str:
    """Return the cause and remedy for uv's `output`, whose lines may be wrapped."""
    text = " ".join(output.split())
    if platform.system() == "Windows":  # its messages are localised, so the codes are matched
        text = text.replace("os error", "Windows error")
    for cause in FailureCause:
        if re.search(cause.value, text, re.IGNORECASE):
            return get_remedy(cause, directory)
    for pattern in _MISSING_PATTERNS:
        if match := re.search(pattern, text):
            return explain_missing(match[1], offline_directory)
    # uv prints an "error:" line, its causes, and then any build log and hints.
    lines = (
        re.findall(r"^ *(?:error|cause): (.+)", output, re.MULTILINE) or output.splitlines()[-1:]
    )
    summary = ": ".join(lines).rstrip(".")
    return tr("The installation stopped: {}. See Details, and try again.").format(summary)


def explain_missing(requirement: str, offline_directory: Path | None) -> str:
    if offline_directory:
        return tr(
            "{} lacks {} for this computer. Fill the folder on a connected computer with the same "
            "system, QGIS, PlotSight and choices."
        ).format(offline_directory, requirement)
    return tr(
        "No package {} was found for this computer. Check that the system is 64-bit and up to "
        "date, and that your organisation's package mirror has it."
    ).format(requirement)


def get_remedy(cause: FailureCause, directory: Path) -> str:
    remedies = {
        FailureCause.DISK_FULL: tr(
            "The disk is full. Free some space, or choose another folder than {folder}."
        ),
        FailureCause.LONG_PATH: tr(
            "The path {folder} is too long for Windows. Choose a folder with a shorter path."
        ),
        FailureCause.PERMISSION: tr(
            "Programs cannot be written or started in {folder}. Choose another folder, or ask "
            "for the virus scanner to allow this one."
        ),
        FailureCause.PROXY_LOGIN: tr(
            "The proxy wants a login. Enter it under Settings > Options > Network, or install "
            "from a folder of wheels."
        ),
        FailureCause.PROXY: tr(
            "The proxy could not be used. Check the HTTP proxy under Settings > Options > "
            "Network, or install from a folder of wheels."
        ),
        FailureCause.CERTIFICATE: tr(
            "The server's certificate is not trusted. Add your organisation's certificate to "
            "the system's store, or install from a folder of wheels."
        ),
        FailureCause.INDEX: tr(
            "The server refused the download. Check the address and the login of your package "
            "mirror, or install from a folder of wheels."
        ),
        FailureCause.CONNECTION: tr(
            "The download failed. Check the connection and the proxy under Settings > Options "
            "> Network, and try again. Without a connection, install from a folder of wheels."
        ),
    }
    return remedies[cause].format(folder=directory)
