"""The engine's command line. It imports nothing, so `runpy.run_path` loads it without QGIS."""

#: The engine reports JSON events on stdout, and cancels when its stdin is closed.
PROTOCOL_OPTIONS = "--progress", "json", "--stop-on-eof"


def build_command(python: object, module: str = "plotsight") -> list[str]:
    """Start `python` directly, since corporate policies often block console-script launchers.

    `-I` ignores PYTHONIOENCODING and PYTHONUTF8, so the encoding is set with `-X utf8`.
    """
    return [str(python), "-I", "-X", "utf8", "-m", module]
