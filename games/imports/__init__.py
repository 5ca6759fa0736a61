"""Bringing a club's history in: past results from a file, and opening balances."""
