"""Builds a new environment beside the one in use, which stays until the new one works."""

from __future__ import annotations

import os
import secrets
import shutil
from pathlib import Path
from typing import Any, NamedTuple

from qgis.PyQt.QtCore import QLockFile, QThread, QUrl, pyqtSignal

from ..client import built_engine
from ..client.engine_locator import build_environment_command
from ..client.engine_process import EngineProcess
from ..client.environment import get_proxy_variables
from . import bootstrap, system_info
from .download import Downloader
from .failure_messages import explain_missing
from .package_index import get_mirror_url
from .process_runner import CancelledError, InstallError, ProcessRunner
from .uv import PYTHON_DIRECTORY_NAME, Uv

_ENVIRONMENT_PREFIX, _UV_PREFIX = "plotsight-env-", "plotsight-uv-"


class InstallConfig(NamedTuple):
    directory: Path
    device: str = "auto"
    training: bool = False
    #: With `offline`, the only source of packages; otherwise a directory to copy them to.
    wheel_directory: Path | None = None
    offline: bool = False


class _CandidateProcess(EngineProcess):
    """Starts an environment that is not in use yet, exactly as the plugin will start it."""

    def __init__(self, environment: Path) -> None:
        super().__init__()
        self._environment = environment

    def get_command(self) -> list[str]:
        return build_environment_command(self._environment)


class InstallThread(QThread):
    """Builds the engine. Sets `report` on success, `error` on failure, neither if cancelled."""

    progressed = pyqtSignal(float, str)
    logged = pyqtSignal(str)

    def __init__(self, config: InstallConfig) -> None:
        super().__init__()
        self.config = config
        self.report = self.error = self.warning = ""
        self._proxy_variables = get_proxy_variables()
        self._previous_record = built_engine.read_record(built_engine.get_engine_directory())
        self._process_runner = ProcessRunner(
            config.directory, self.isInterruptionRequested, self.logged.emit
        )

    def run(self) -> None:
        directory = self.config.directory
        lock = QLockFile(str(directory / "plotsight-engine.lock"))
        lock.setStaleLockTime(0)
        try:
            directory.mkdir(parents=True, exist_ok=True)
            if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
                message = self.tr("Another QGIS is installing into {}. Wait for it, and try again.")
                raise InstallError(message.format(directory))
            try:
                # Not mkdtemp, whose directory has an owner-only ACL on Windows.
                self._build_environment(directory / f"{_ENVIRONMENT_PREFIX}{secrets.token_hex(4)}")
            finally:
                self._remove_unused_environments()
        except CancelledError:
            return
        except InstallError as error:
            self.error = str(error)
        except OSError as error:
            message = self.tr("{}: {}. Choose another folder, and try again.")
            self.error = message.format(error.filename or directory, error.strerror or error)
        finally:
            lock.unlock()

    def _build_environment(self, environment: Path) -> None:
        config = self.config
        self.progressed.emit(0, self.tr("Looking at this computer"))
        system_info.check_system(self._process_runner)
        device = config.device
        if device == "auto":
            device = system_info.choose_device(self._process_runner)

        self.progressed.emit(0.01, self.tr("Fetching {}").format("uv"))
        pin = bootstrap.read_pin()
        index_url = get_mirror_url() or pin.default_index_url
        downloader = Downloader(self._process_runner, index_url, self._proxy_variables)
        uv_directory = config.directory / f"{_UV_PREFIX}{pin.version}"
        executable = self._install_uv(pin, downloader, uv_directory)
        # On the environment's file system, the cache shares its files with it by hard links.
        cache_directory = os.environ.get("UV_CACHE_DIR") or str(uv_directory / "cache")
        variables = {"UV_DEFAULT_INDEX": index_url, "UV_CACHE_DIR": cache_directory}
        variables |= self._proxy_variables
        offline_directory = config.wheel_directory if config.offline else None
        uv = Uv(executable, self._process_runner, variables, environment, offline_directory)

        self.progressed.emit(0.04, self.tr("Setting up Python"))
        uv.create_environment()
        uv.copy_sources()
        self._install_packages(uv, downloader, device)
        shutil.rmtree(uv.scratch_directory, ignore_errors=True)

        self.progressed.emit(0.9, self.tr("Testing the engine"))
        report = self._run_doctor(environment)
        built_engine.write_record(
            built_engine.InstallRecord(
                environment, built_engine.compute_source_digest(), config.training
            )
        )
        self.report = report
        self._remove_outdated_tools(uv_directory)

    def _install_uv(self, pin: bootstrap.UvPin, downloader: Downloader, directory: Path) -> Path:
        wheel_directory = self.config.wheel_directory or directory
        wheel_path = bootstrap.find_wheel(pin, wheel_directory)
        if wheel_path is None and self.config.offline:
            raise InstallError(explain_missing(f"uv=={pin.version}", wheel_directory))
        wheel_path = wheel_path or bootstrap.download_wheel(pin, downloader, wheel_directory)
        return bootstrap.extract_executable(wheel_path, directory)

    def _install_packages(self, uv: Uv, downloader: Downloader, device: str) -> None:
        """One uv call per package, since uv reports progress only to a terminal."""
        self.progressed.emit(0.08, self.tr("Fetching packages"))
        packages = uv.resolve_packages(device, self.config.training)
        copy_directory = None if self.config.offline else self.config.wheel_directory
        for index, package in enumerate(packages):
            message = self.tr("Installing {} ({} of {})")
            message = message.format(package["name"], index + 1, len(packages))
            self.progressed.emit(0.1 + 0.75 * index / len(packages), message)
            if copy_directory:
                _download_wheels(downloader, package, uv.scratch_directory, copy_directory)
            uv.install_package(package, self.config.wheel_directory)
        if copy_directory:
            self.progressed.emit(0.85, self.tr("Fetching {}").format("Python"))
            try:
                uv.download_python(copy_directory)
            except InstallError:
                self.warning = self.tr(
                    "Python could not be added to the copy, so the other computer needs Python {}."
                ).format(system_info.PYTHON_VERSION)
        self.progressed.emit(0.87, self.tr("Building the engine"))
        uv.install_sources()

    def _run_doctor(self, environment: Path) -> str:
        lines: list[str] = []
        errors: list[str] = []
        process = _CandidateProcess(environment)
        for signal in (process.reported, process.warned):
            signal.connect(lines.append)
        process.failed.connect(errors.append)
        try:
            process.start(["doctor"], Path.home())
            self._process_runner.wait_until(lambda: not process.is_running())
        finally:
            process.shut_down()
        report = "\n".join(lines)
        self.logged.emit(report)
        if errors:
            raise InstallError(self.tr("The new engine failed its test. {}").format(errors[0]))
        return report

    def _remove_unused_environments(self) -> None:
        """Files that Windows has locked are removed by the next installation."""
        unused = set(self.config.directory.glob(f"{_ENVIRONMENT_PREFIX}*"))
        if self.report and self._previous_record:
            unused.add(self._previous_record.environment_directory)
        record = built_engine.read_record(self.config.directory)
        for environment in unused - {record.environment_directory if record else None}:
            if environment.name.startswith(_ENVIRONMENT_PREFIX):
                shutil.rmtree(environment, ignore_errors=True)

    def _remove_outdated_tools(self, uv_directory: Path) -> None:
        """Remove other versions of uv and Python, and those in a previous engine directory."""
        directory, python_pattern = self.config.directory, f"{PYTHON_DIRECTORY_NAME}/cpython-"
        patterns = f"{_UV_PREFIX}*", f"{python_pattern}*"
        outdated = {path for pattern in patterns for path in directory.glob(pattern)}
        outdated -= {
            uv_directory,
            *directory.glob(f"{python_pattern}{system_info.PYTHON_VERSION}*"),
        }
        previous_directory = (
            self._previous_record.environment_directory.parent
            if self._previous_record
            else directory
        )
        if previous_directory.is_dir() and not previous_directory.samefile(directory):
            outdated |= {*previous_directory.glob(f"{_UV_PREFIX}*")}
            outdated.add(previous_directory / PYTHON_DIRECTORY_NAME)
        for path in outdated:
            if path.is_symlink():  # uv links each minor version to its latest patch
                path.unlink()
            shutil.rmtree(path, ignore_errors=True)


def _download_wheels(
    downloader: Downloader, package: dict[str, Any], lock_directory: Path, output_directory: Path
) -> None:
    """A wheel of a local index has a `path`, relative to `lock_directory`, and no `url`."""
    for wheel in package["wheels"]:
        url = QUrl(wheel.get("url") or (lock_directory / wheel["path"]).as_uri())
        sha256 = wheel.get("hashes", {}).get("sha256")
        path = output_directory / Path(url.fileName()).name
        downloader.download_file(url, path, [sha256] if sha256 else [])
