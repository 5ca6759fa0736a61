"""Who sits at which table. Players are numbers from 0; nothing here knows a club or a card game."""
