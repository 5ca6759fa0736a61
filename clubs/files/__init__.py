"""Reading and writing the files that people have, with no database."""
