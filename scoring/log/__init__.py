"""The text format of a game: reading it forgivingly and writing it canonically."""
