"""Scoring at the table, move by move."""
