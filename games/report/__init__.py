"""The yearly report: a calendar year in figures and in words."""
