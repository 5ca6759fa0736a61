"""Combining two copies of a club, by what each has changed since they parted."""
