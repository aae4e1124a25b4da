"""Writes dist/plotsight.zip. qgis-plugin-ci cannot pack a repository's root, so it packs a copy."""

import configparser
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
ZIP_PATH = ROOT / "dist" / "plotsight.zip"
_FILES = (
    *("__init__.py", "__main__.py", "metadata.txt", "pyproject.toml", "constraints.txt"),
    *("plot_ids.py", "LICENSE", "README.md", ".bandit"),
)
_DIRECTORIES = "engine", "i18n", "plugin", "resources", "training"


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary_directory:
        staging_directory = Path(temporary_directory) / "stage"
        _copy_plugin(staging_directory / "plotsight")
        _write_uv_pin(staging_directory / "plotsight" / "plugin" / "install" / "uv.txt")
        shutil.copy(ROOT / "CHANGELOG.md", staging_directory)
        (staging_directory / ".qgis-plugin-ci").write_text("plugin_path: plotsight\n")
        git_command = [
            "git",
            "-c",
            "user.name=PlotSight",
            "-c",
            "user.email=",
            "-c",
            "commit.gpgsign=no",
        ]
        for arguments in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "-m", "Stage"]):
            subprocess.run([*git_command, *arguments], cwd=staging_directory, check=True)
        metadata = configparser.ConfigParser()
        metadata.read(ROOT / "metadata.txt", encoding="utf-8")
        version = metadata["general"]["version"]
        packager_path = Path(sys.executable).with_name("qgis-plugin-ci")
        subprocess.run([packager_path, "package", version], cwd=staging_directory, check=True)
        ZIP_PATH.parent.mkdir(exist_ok=True)
        shutil.move(staging_directory / f"plotsight.{version}.zip", ZIP_PATH)


def _copy_plugin(output_directory: Path) -> None:
    for name in _DIRECTORIES:
        ignored = shutil.ignore_patterns("__pycache__", ".*", "*.ts")
        shutil.copytree(ROOT / name, output_directory / name, ignore=ignored)
    for name in _FILES:
        shutil.copy(ROOT / name, output_directory)


def _write_uv_pin(output_path: Path) -> None:
    """Writes uv's pin from constraints.txt with its hashes, which the installer verifies.

    The UV_* variables are dropped, so that the file names uv's default index and never a mirror.
    """
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--constraints=constraints.txt"]
    command += ["--no-config", "--system-certs", "--quiet", "--no-header", "--no-annotate"]
    command += ["--generate-hashes", "--emit-index-url", "--output-file", str(output_path)]
    variables = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
    subprocess.run(command, input=b"uv", cwd=ROOT, env=variables, check=True)


if __name__ == "__main__":
    main()
