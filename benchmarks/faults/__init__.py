"""A real server on loopback under a full room, beside slow work, under `kill -9`, and on a full disk."""
