"""Qt controls that the pages share."""
