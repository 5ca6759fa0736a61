"""The project: settings, addresses, the command and the server."""
