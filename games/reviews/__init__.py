"""After a logged game: its story, luck and skill, and a player's sums of those. None of it is public."""
