"""Computes each plot's traits in one pass over a flight's pixels, and caches them."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
