"""Adds imagery and results to the QGIS project, and styles them."""
