"""What the dock shows of one plot."""
