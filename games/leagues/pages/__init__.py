"""A league's pages: its table, the games behind each figure, charts, settings and closing a season."""
