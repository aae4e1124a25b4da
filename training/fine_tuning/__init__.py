"""Fine-tunes the health network on a user's own classes: ``plotsight train health``."""
