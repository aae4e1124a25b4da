"""Workarounds for Wine 8, which wine.mk installs into the Windows interpreter."""

import _winapi
import sys

# Wine lacks the APIs behind these two; the standard library has a fallback for each.
del _winapi.CopyFile2
sys.modules["_wmi"] = None

if "pytest" in sys.orig_argv:
    import ctypes

    # Wine starts its desktop process on first use. Started by a test's subprocess, it would
    # inherit that subprocess's pipes and keep them open.
    ctypes.windll.user32.GetDesktopWindow()
