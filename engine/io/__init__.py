"""Writes CSV and vector files, and stages output so that it appears atomically."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
