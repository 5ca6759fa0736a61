"""Players' own pages, their ratings, and the club's records. Every recorded game counts here, on any evening."""
