"""From results to league tables and ratings. A player is any whole number."""
