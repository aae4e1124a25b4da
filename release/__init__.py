"""Builds the release artifacts: the plugin's ZIP and its translations."""
