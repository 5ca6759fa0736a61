"""The one step from any sheet to a plain table, with an account of what was done and left out."""
