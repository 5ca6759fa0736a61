"""The club's own page, for newcomers: at its address, or as a file for another site."""
