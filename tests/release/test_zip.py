"""The ZIP against the rules and the scanners of the official plugin repository."""

import configparser
import json
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path, PurePosixPath

import pytest

from release.plugin_zip import ZIP_PATH

TOOLS_DIRECTORY = Path(sys.executable).parent
FORBIDDEN_SUFFIXES = {
    ".exe",
    ".dll",
    ".so",
    ".dylib",
    ".pyd",
    ".bat",
    ".sh",
    ".ps1",
    ".cmd",
    ".pyc",
    ".pkl",
}
REQUIRED_METADATA_KEYS = (
    *("name", "description", "version", "qgisMinimumVersion", "author", "email", "about"),
    *("tracker", "repository", "homepage"),
)


@pytest.fixture(scope="module")
def plugin_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("unzipped")
    with zipfile.ZipFile(ZIP_PATH) as archive:
        archive.extractall(directory)
    assert [path.name for path in directory.iterdir()] == ["plotsight"]
    return directory / "plotsight"


def test_size_and_contents(plugin_directory):
    assert ZIP_PATH.stat().st_size <= 25_000_000
    assert all(
        (plugin_directory / name).is_file() for name in ("__init__.py", "metadata.txt", "LICENSE")
    )
    assert not (plugin_directory / "tests").exists()
    for path in (ZIP_PATH, *plugin_directory.rglob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            names = [PurePosixPath(name) for name in archive.namelist()]
        assert [name for name in names if name.suffix in FORBIDDEN_SUFFIXES] == []
        assert not any(
            part in (".git", "..", "__pycache__") for name in names for part in name.parts
        )


def test_uv_is_pinned_with_hashes(plugin_directory):
    tokens = (plugin_directory / "plugin" / "install" / "uv.txt").read_text().split()
    assert tokens[0] == "--index-url"
    assert tokens[2].startswith("uv==")
    assert tokens[2] in (plugin_directory / "constraints.txt").read_text().split()
    assert any(token.startswith("--hash=sha256:") for token in tokens)


def test_metadata(plugin_directory):
    parser = configparser.ConfigParser()
    parser.read(plugin_directory / "metadata.txt", encoding="utf-8")
    metadata = dict(parser["general"])
    assert all(metadata[key.lower()] for key in REQUIRED_METADATA_KEYS)
    assert (plugin_directory / metadata["icon"]).is_file()
    assert metadata["qgismaximumversion"] == "4.99"
    project = tomllib.loads((plugin_directory / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    assert metadata["version"] == project["version"]


@pytest.mark.parametrize("part", [".", "plugin"], ids=["as reviewed", "in QGIS, with every rule"])
def test_bandit_finds_nothing(plugin_directory, part):
    scan = subprocess.run(
        [TOOLS_DIRECTORY / "bandit", "-qr", plugin_directory / part], capture_output=True, text=True
    )
    assert scan.returncode == 0, scan.stdout


def test_detect_secrets_finds_nothing(plugin_directory):
    command = [TOOLS_DIRECTORY / "detect-secrets", "scan", "--all-files", "--no-verify"]
    scan = subprocess.run(command, cwd=plugin_directory, capture_output=True, check=True)
    assert json.loads(scan.stdout)["results"] == {}
