"""A club as one file, backups of the whole server, and bringing either back."""
