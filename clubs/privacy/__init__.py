"""Consent, what the public sees, and exporting or erasing one person."""
