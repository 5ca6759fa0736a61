"""Member lists in files, read and written with no database."""
