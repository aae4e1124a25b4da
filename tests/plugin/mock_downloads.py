"""Local replacements for what the installer downloads."""

import hashlib
import json
import platform
import shutil
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
BASE_PYTHON = (ROOT / ".venv" / "bin" / "python").resolve()
UV_WHEEL_NAME = f"uv-1.0-py3-none-manylinux_2_17_{platform.machine()}.whl"


def write_script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o700)
    return path


def write_uv_index(index_directory, script=f'exec "{ROOT}/.venv-uv/bin/uv" "$@"'):
    """An index with one wheel, whose uv runs `script`. Returns the path of its pin file."""
    wheel_path = index_directory / "uv" / UV_WHEEL_NAME
    wheel_path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel_path, "w") as wheel:
        wheel.writestr("uv-1.0.data/scripts/uv", f"#!/bin/sh\n{script}\n")
    names = "uv-1.0-py3-none-win_amd64.whl", UV_WHEEL_NAME
    wheel_path.with_name("index.html").write_text(
        "".join(f'<a href="{name}">{name}</a>' for name in names)
    )
    sha256 = hashlib.sha256(wheel_path.read_bytes()).hexdigest()
    pin_path = index_directory / "uv.txt"
    pin_path.write_text(f"--index-url {index_directory.as_uri()}\nuv==1.0 --hash=sha256:{sha256}")
    return pin_path


def mock_standalone_python(directory, monkeypatch):
    """Points uv to an archive whose Python starts BASE_PYTHON, and returns the archive's path."""
    executable = directory / "python" / "bin" / "python3.14"
    write_script(executable, f'exec "{BASE_PYTHON}" "$@"')
    sysconfig_path = directory / "python" / "lib" / "python3.14" / "_sysconfigdata__linux.py"
    sysconfig_path.parent.mkdir(parents=True)
    sysconfig_path.write_text(
        "# system configuration generated and used by the sysconfig module\nbuild_time_vars = {}\n"
    )
    archive = Path(shutil.make_archive(directory / "standalone", "gztar", directory, "python"))
    entry = {"name": "cpython", "major": 3, "minor": 14, "patch": 0, "os": "linux", "libc": "gnu"}
    entry |= {"arch": {"family": platform.machine()}, "url": archive.as_uri()}
    entry["sha256"] = hashlib.sha256(archive.read_bytes()).hexdigest()
    (directory / "downloads.json").write_text(json.dumps({"standalone": entry}))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS_JSON_URL", str(directory / "downloads.json"))
    return archive
