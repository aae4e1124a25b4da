"""The dock widget, and its pages for results, calibration and settings."""
