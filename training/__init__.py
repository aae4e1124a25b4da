"""Trains the networks and writes model files."""
