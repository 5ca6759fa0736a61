"""Bringing a member list into the register."""
