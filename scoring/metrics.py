"""The figures that a league table can rank by, each with its words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import attrgetter

from scoring.cardgame import CardGame
from scoring.text import Text

Figure = int | Fraction | None


@dataclass(frozen=True)
class Totals:
    """A game that lacks a figure is left out of it, so each sum has its own count of games."""

    games: int
    wins: int
    scored_games: int = 0
    points: int = 0
    counted_games: int = 0
    cards_left: int = 0


@dataclass(frozen=True)
class Metric:
    key: str
    heading: Text
    better: Text  # completes "ranked by …"
    phrase: Text  # the figure in running text
    total: Callable[[Totals], int]
    games: Callable[[Totals], int] = attrgetter("games")  # those that have what it needs
    phrase_for_one: Text | None = None
    less_is_better: bool = False
    is_mean: bool = False
    is_share: bool = False

    def figure(self, totals: Totals) -> Figure:
        if not (games := self.games(totals)):
            return None
        return Fraction(self.total(totals), games) if self.is_mean else self.total(totals)


_GAMES = Metric(
    "games",
    Text("Games", "Pelit"),
    Text("most games", "pelien määrä"),
    Text("{} games", "{} peliä"),
    attrgetter("games"),
    phrase_for_one=Text("{} game", "{} peli"),
)
_WINS = Metric(
    "wins",
    Text("Wins", "Voitot"),
    Text("most wins", "voittojen määrä"),
    Text("{} wins", "{} voittoa"),
    attrgetter("wins"),
    phrase_for_one=Text("{} win", "{} voitto"),
)
_WIN_RATE = Metric(
    "win-rate",
    Text("Win rate", "Voittoja peleistä"),
    Text("the best share of games won", "voittojen osuus peleistä"),
    Text("won {}", "voittoja {}"),
    attrgetter("wins"),
    is_mean=True,
    is_share=True,
)
_POINTS = Metric(
    "points",
    Text("Points", "Pisteet"),
    Text("most points", "pisteiden määrä"),
    Text("{} points", "{} pistettä"),
    attrgetter("points"),
    attrgetter("scored_games"),
)
_AVERAGE = replace(
    _POINTS,
    key="average",
    heading=Text("Average points", "Pisteitä keskimäärin"),
    better=Text("the highest average score", "suurin pistekeskiarvo"),
    phrase=Text("{} on average", "keskiarvo {}"),
    is_mean=True,
)
_PENALTIES = replace(
    _POINTS,
    heading=Text("Penalty points", "Sakkopisteet"),
    better=Text("fewest penalty points", "pienin sakkopisteiden summa"),
    less_is_better=True,
)
_AVERAGE_PENALTY = replace(
    _AVERAGE,
    heading=Text("Average penalty", "Sakkoja keskimäärin"),
    better=Text("the lowest average penalty", "pienin sakkopisteiden keskiarvo"),
    phrase=Text("{} penalty points a game", "{} sakkopistettä/peli"),
    less_is_better=True,
)
_CARDS_LEFT = Metric(
    "cards-left",
    Text("Average cards left", "Kortteja jäi keskimäärin"),
    Text("fewest cards left on average", "pienin jääneiden korttien keskiarvo"),
    Text("{} cards left a game", "jäi {} korttia/peli"),
    attrgetter("cards_left"),
    attrgetter("counted_games"),
    less_is_better=True,
    is_mean=True,
)


def metrics_of(game: CardGame) -> dict[str, Metric]:
    scores = (_PENALTIES, _AVERAGE_PENALTY) if game.low_score_wins else (_POINTS, _AVERAGE)
    return {metric.key: metric for metric in (_GAMES, _WINS, _WIN_RATE, *scores, _CARDS_LEFT)}
