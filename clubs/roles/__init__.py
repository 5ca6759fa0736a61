"""Organisers and scorers: inviting them, removing them, and their passwords."""
