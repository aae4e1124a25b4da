"""Runs the lodging and yield models that were fitted on ground truth."""
