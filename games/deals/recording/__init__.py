"""Entering a result: typed in, or as a log."""
