from games.models.amendments import Amendment
from games.models.evenings import Evening, Seat, Sitting
from games.models.games import Event, Game
from games.models.house_rules import HouseRules, Way
from games.models.results import Placing, Result

__all__ = ["Amendment", "Evening", "Event", "Game", "HouseRules", "Placing", "Result", "Seat", "Sitting", "Way"]
