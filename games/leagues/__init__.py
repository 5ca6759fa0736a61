"""What counts in a league, and how it stands over any period."""
