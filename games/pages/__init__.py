"""A club's front page, its list of games, and each game's page."""
