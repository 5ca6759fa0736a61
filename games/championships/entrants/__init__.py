"""From a pasted list or a file to entrants."""
