"""Fits lodging and yield models on per-plot ground truth."""
