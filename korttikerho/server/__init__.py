"""Serving: the web server, and what every request passes through."""
