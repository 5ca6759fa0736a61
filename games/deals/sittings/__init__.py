"""Several deals at one table: the score sheet, matches, and dealing again."""
