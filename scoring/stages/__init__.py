"""What follows a championship's qualifying rounds: the cut, finals, the last order and the teams."""
