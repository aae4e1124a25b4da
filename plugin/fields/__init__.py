"""Tools that create plots and fields on the map, and zones within fields."""
