"""Checks that the installed packages satisfy PlotSight's requirements and can be imported."""

import platform
from collections.abc import Iterator
from importlib import import_module, metadata

from packaging.requirements import Requirement

from ..core import Message, join_messages

REINSTALL_MESSAGE = Message("reinstall_engine", "Install the engine again, in a new environment.")
_ONNX_RUNTIME_PACKAGES = "onnxruntime", "onnxruntime-gpu"
#: These contain native extensions, which can be installed and still fail to load.
_COMPILED_MODULES = (
    *("numpy", "scipy.linalg", "pandas", "shapely", "pyproj", "rasterio", "pyogrio", "numba"),
    *("onnxruntime", "pydantic", "PIL.Image", "matplotlib.ft2font"),
)
COMPILED_TRAINING_MODULES = "torch", "sklearn"


def get_installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def find_unmet_requirements(extra: str = "") -> Iterator[Message]:
    """Describe each unmet requirement of the engine or, if `extra` is given, of that extra only."""
    for requirement in map(Requirement, metadata.requires("plotsight") or ()):
        marker, name = requirement.marker, requirement.name
        if marker.evaluate({"extra": extra}) if marker else not extra:
            providers = _ONNX_RUNTIME_PACKAGES if name in _ONNX_RUNTIME_PACKAGES else (name,)
            version = next(filter(None, map(get_installed_version, providers)), None)
            if version is None:
                yield Message("package_missing", "{package} is missing.", package=name)
            elif not requirement.specifier.contains(version, prereleases=True):
                yield Message(
                    "package_version_mismatch",
                    "{package} is {version}, not {specifier}.",
                    package=name,
                    version=version,
                    specifier=requirement.specifier,
                )


def find_package_errors() -> Iterator[Message]:
    """Describe unmet requirements, conflicting packages and the first import that fails."""
    if unmet_requirements := list(find_unmet_requirements()):
        yield join_messages(" ", [*unmet_requirements, REINSTALL_MESSAGE])
    if all(map(get_installed_version, _ONNX_RUNTIME_PACKAGES)):
        yield Message(
            "onnx_runtime_packages_conflict",
            "onnxruntime and onnxruntime-gpu are both installed, and overwrite each other. "
            "Uninstall both, then install one.",
        )
    for module in _COMPILED_MODULES:
        try:
            import_module(module)
        except Exception as error:  # an incompatible native library can raise any type
            yield Message(
                "module_import_failed",
                "{module} does not load: {reason}. {remedy}",
                module=module,
                reason=str(error).strip().rstrip("."),
                remedy=_suggest_import_fix(error),
            )
            return


def _suggest_import_fix(error: Exception) -> Message:
    """The system's loader has no error codes, so its text is the only evidence."""
    if platform.system() == "Windows" and "dll" in str(error).lower():
        return Message(
            "install_visual_cpp_runtime",
            "Install Microsoft's latest Visual C++ Redistributable (x64), and try again.",
        )
    if "incompatible architecture" in str(error):
        return Message(
            "package_architecture_mismatch",
            "This Python and the package are for different processors. {remedy}",
            remedy=REINSTALL_MESSAGE,
        )
    return REINSTALL_MESSAGE
