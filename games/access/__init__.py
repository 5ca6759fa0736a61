"""Who may see or change a game: finding it in the club, a table's pass, and pages that watch it."""
