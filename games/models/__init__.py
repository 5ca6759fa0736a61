from games.models.adjustments import Adjustment
from games.models.amendments import Amendment
from games.models.championships import Championship, Contender, Entrant, Stage
from games.models.clocks import RoundClock
from games.models.club_settings import ClubSettings
from games.models.derived import EveningTotals, GameReview, RatedEvening, Rating
from games.models.evenings import Attendance, Evening
from games.models.fees import EveningFee, Payment, Reversal, YearlyFee
from games.models.games import Event, Game
from games.models.house_rules import HouseRules, Way
from games.models.imports import ResultImport
from games.models.late_arrivals import LateArrival
from games.models.leagues import Finish, League, LeagueSettings, PairGames, Season, Term
from games.models.partners import Partners, Partnership, side_name
from games.models.phone_signals import PhoneSignal
from games.models.receipts import Receipt
from games.models.results import LONGEST_REASON, Placing, Result
from games.models.sittings import Seat, Sitting, knows_pairs, short_names_of
from games.models.table_cards import TableCard
from games.models.wishes import FixedTable, Pairing

__all__ = [
    "LONGEST_REASON",
    "Adjustment",
    "Amendment",
    "Attendance",
    "Championship",
    "ClubSettings",
    "Contender",
    "Entrant",
    "Evening",
    "EveningFee",
    "EveningTotals",
    "Event",
    "Finish",
    "FixedTable",
    "Game",
    "GameReview",
    "HouseRules",
    "LateArrival",
    "League",
    "LeagueSettings",
    "PairGames",
    "Pairing",
    "Partners",
    "Partnership",
    "Payment",
    "PhoneSignal",
    "Placing",
    "RatedEvening",
    "Rating",
    "Receipt",
    "Result",
    "ResultImport",
    "Reversal",
    "RoundClock",
    "Season",
    "Seat",
    "Sitting",
    "Stage",
    "TableCard",
    "Term",
    "Way",
    "YearlyFee",
    "knows_pairs",
    "short_names_of",
    "side_name",
]
