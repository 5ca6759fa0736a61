"""Reviewing a log of any card game: advice in the middle, and the story, luck and skill after the end."""
