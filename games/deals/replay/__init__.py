"""Stepping through a logged game."""
