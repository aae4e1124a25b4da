"""Panels that inspect and score the plots of a run."""
