"""Letting tables score for themselves: their cards, and joining by one."""
