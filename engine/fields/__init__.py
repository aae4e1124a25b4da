"""Plot grids, footprints and zones within fields."""
