"""What a phone sends when its table has moved on: kept, and left for the leader to decide."""
