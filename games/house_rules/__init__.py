"""Which games a club plays, what it writes down, and its house rules."""
