"""One evening, from the first arrival to its summary."""
