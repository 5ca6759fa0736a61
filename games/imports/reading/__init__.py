"""From a club's own sheet to its games. Nothing here touches the database."""
