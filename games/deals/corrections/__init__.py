"""Correcting, voiding and ruling on results, and their history."""
