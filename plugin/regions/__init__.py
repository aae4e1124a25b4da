"""A regional report's districts in QGIS: styled layers, and an atlas with a page for each."""

from .atlas import export_atlas
from .project import add_districts, remove_districts

__all__ = ["add_districts", "export_atlas", "remove_districts"]
