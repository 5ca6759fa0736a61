"""A real server on loopback under a full room, under `kill -9`, and on a full disk."""
