"""Locates the engine's Python, and communicates with the engine's processes."""
