"""The uv commands that build an environment."""

from __future__ import annotations

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import ROOT
from ..client import built_engine
from ..client.environment import build_engine_environment
from . import system_info
from .failure_messages import explain_failure
from .process_runner import InstallError, ProcessRunner

PYTHON_DIRECTORY_NAME = "plotsight-python"
_RUNTIMES = {
    "cpu": ["onnxruntime"],
    "cuda": ["onnxruntime-gpu[cuda,cudnn]"],
    "webgpu": ["onnxruntime", "onnxruntime-ep-webgpu"],
}
#: The engine needs these optional modules, and its pins have no free-threaded wheels.
_PROBE_SCRIPT = (
    "import ctypes, sqlite3, ssl, sysconfig; print(not sysconfig.get_config_var('Py_GIL_DISABLED'))"
)
#: QGIS's Python may be too old for tomllib, so the new one converts the lock file.
_CONVERT_SCRIPT = (
    "import json, pathlib, sys, tomllib; source, target = map(pathlib.Path, sys.argv[1:]); "
    "target.write_text(json.dumps(tomllib.loads(source.read_text('utf-8')), default=str))"
)


class Uv:
    """With an `offline_directory`, Python and all packages come from there."""

    def __init__(
        self,
        executable: Path,
        process_runner: ProcessRunner,
        variables: dict[str, str],
        environment: Path,
        offline_directory: Path | None,
    ) -> None:
        self._executable, self._process_runner = executable, process_runner
        self._environment, self._offline_directory = environment, offline_directory
        self._python = built_engine.get_python_path(environment)
        self.scratch_directory = environment / "scratch"
        self._variables = {
            "UV_PYTHON_INSTALL_DIR": str(environment.parent / PYTHON_DIRECTORY_NAME),
            "UV_NO_CONFIG": "1",
            "UV_SYSTEM_CERTS": "1",
            "NO_COLOR": "1",
            **variables,
        }
        if offline_directory:
            self._variables |= {"UV_OFFLINE": "1", "UV_PYTHON_CACHE_DIR": str(offline_directory)}

    def create_environment(self) -> None:
        """Use an installed Python that passes `_PROBE_SCRIPT`, else download a standalone one."""
        request = system_info.get_python_request()
        arguments = "venv", "--no-project", "--no-python-downloads", "--python", request
        with suppress(InstallError):
            self._run_uv(*arguments, self._environment)
        if self._process_runner.capture_output(self._python, "-I", "-c", _PROBE_SCRIPT) != "True":
            # A separate command, because offline only this one reads UV_PYTHON_CACHE_DIR.
            self._install_python()
            shutil.rmtree(self._environment, ignore_errors=True)
            self._run_uv(*arguments, "--managed-python", self._environment)

    def copy_sources(self) -> None:
        """setuptools builds in place, and the plugin's directory may be read-only."""
        for path in [*built_engine.list_source_files(), ROOT / "README.md", ROOT / "LICENSE"]:
            target_path = self.scratch_directory / path.relative_to(ROOT)
            target_path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target_path)

    def resolve_packages(self, device: str, training: bool) -> list[dict[str, Any]]:
        """Returns the `packages` of a pylock.toml: each with its `name`, `version` and `wheels`."""
        scratch_directory, runtimes = self.scratch_directory, _RUNTIMES[device]
        (scratch_directory / "additions.in").write_text(
            "\n".join(["setuptools", *runtimes]), "utf-8"
        )
        # onnxruntime and onnxruntime-gpu install the same files, so they exclude each other.
        excluded_name = "onnxruntime-gpu" if "onnxruntime" in runtimes else "onnxruntime"
        (scratch_directory / "excludes.in").write_text(excluded_name, "utf-8")
        # The paths are relative, because uv splits these options' values at spaces.
        arguments = ["--directory", scratch_directory, "pyproject.toml", "additions.in"]
        arguments += ["--constraints", "constraints.txt", "--excludes", "excludes.in"]
        arguments += ["--extra", "training"] if training else []
        arguments += ["--only-binary", ":all:", "--quiet", "--output-file", "pylock.toml"]
        self._run_pip("compile", self._offline_directory, *arguments)
        json_path = scratch_directory / "pylock.json"
        self._run_command(
            [
                self._python,
                "-I",
                "-c",
                _CONVERT_SCRIPT,
                scratch_directory / "pylock.toml",
                json_path,
            ]
        )
        return json.loads(json_path.read_bytes())["packages"]

    def install_package(self, package: dict[str, Any], wheel_directory: Path | None) -> None:
        requirement = f"{package['name']}=={package['version']}"
        options = "--no-deps", "--only-binary", ":all:", "--quiet"
        self._run_pip("install", wheel_directory, *options, requirement)
        self._process_runner.log(requirement)

    def install_sources(self) -> None:
        scratch_directory = self.scratch_directory
        self._run_pip(
            "install",
            scratch_directory,
            "--no-deps",
            "--no-build-isolation",
            "--directory",
            scratch_directory,
            ".",
        )

    def download_python(self, output_directory: Path) -> None:
        """uv keeps the archive only when it installs it, so it installs a temporary copy."""
        self._install_python(
            UV_PYTHON_CACHE_DIR=str(output_directory),
            UV_PYTHON_INSTALL_DIR=str(self.scratch_directory / "python"),
        )

    def _install_python(self, **variables: str) -> None:
        """uv verifies the archive against a checksum that it embeds."""
        request = system_info.get_python_request()
        self._run_uv("python", "install", "--no-bin", "--no-registry", request, **variables)

    def _run_pip(self, command: str, wheel_directory: Path | None, *arguments: object) -> None:
        """With a `wheel_directory`, uv uses no index, and a cache that is deleted afterwards.

        Local files need no cache, and on Windows uv retries for 10 s for each wheel that its cache
        already has from another source.
        """
        if wheel_directory:
            # A URI, because uv splits a path at commas.
            arguments += "--no-index", "--find-links", wheel_directory.as_uri()
            arguments += "--cache-dir", self.scratch_directory / "cache"
        self._run_uv("pip", command, "--python", self._python, *arguments)

    def _run_uv(self, *arguments: object, **variables: str) -> None:
        self._run_command([self._executable, *arguments], **variables)

    def _run_command(self, command: list[object], **variables: str) -> None:
        environment = build_engine_environment()
        for name, value in (self._variables | variables).items():
            environment.insert(name, value)
        result = self._process_runner.run(command, environment)
        if not result.succeeded:
            directory = self._process_runner.directory
            raise InstallError(explain_failure(result.output, directory, self._offline_directory))
