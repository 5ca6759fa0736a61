from games.models.amendments import Amendment
from games.models.club_settings import ClubSettings
from games.models.evenings import Attendance, Evening, Seat, Sitting
from games.models.games import Event, Game
from games.models.house_rules import HouseRules, Way
from games.models.results import Placing, Result
from games.models.table_cards import TableCard, WrongCode
from games.models.wishes import FixedTable, Pairing

__all__ = [
    "Amendment",
    "Attendance",
    "ClubSettings",
    "Evening",
    "Event",
    "FixedTable",
    "Game",
    "HouseRules",
    "Pairing",
    "Placing",
    "Result",
    "Seat",
    "Sitting",
    "TableCard",
    "Way",
    "WrongCode",
]
