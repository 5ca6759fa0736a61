"""What the register asks about play: the other end of `clubs.hooks`."""
