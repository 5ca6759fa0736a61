"""After a deal: its story, and each hand and choice judged by playing out the deals that it could have been."""
