"""A club's front page, its list of games, each game's page, and a table's own page."""
