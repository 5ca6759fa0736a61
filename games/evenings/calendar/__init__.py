"""A club's calendar, and its feed."""
