"""What a large room sees and takes home: the round's clock, the big screen, result lists and diplomas."""
