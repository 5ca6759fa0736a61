"""Running a championship: its entrants, the cut, its finals and closing. Its rounds are its evening's."""
