"""Leagues: their tables, the games behind each figure, settings and seasons."""
