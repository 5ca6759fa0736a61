"""Ristiseiska, the Finnish Sevens."""
