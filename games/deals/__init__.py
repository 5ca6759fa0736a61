"""One game, from its first move or its typed result to its corrections, and the sitting it belongs to."""
