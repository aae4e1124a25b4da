"""Training examples, simulated and real."""
