"""Installs the engine into its own Python environment."""
