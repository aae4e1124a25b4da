"""Measurements on real data; run them as ``python -m benchmarks.NAME``."""
