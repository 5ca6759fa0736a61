"""The ways in which people lay out a sheet, each with what undoes it."""
