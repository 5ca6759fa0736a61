"""The figures that a league table can rank by, each with its words."""

from dataclasses import dataclass, replace
from fractions import Fraction

from scoring.cardgame import CardGame
from scoring.leagues.totals import WHOLE_TABLE, Totals
from scoring.text import Text

Figure = int | Fraction | None


@dataclass(frozen=True, eq=False)
class Metric:
    key: str
    heading: Text
    better: Text  # completes "ranked by …"
    phrase: Text  # the figure in running text
    total: str  # the field of `Totals` that it is made of
    games: str  # the one that counts the games which have it
    phrase_for_one: Text | None = None
    less_is_better: bool = False
    is_mean: bool = False
    is_share: bool = False
    may_be_negative: bool = False  # a penalty can leave a player owing points
    whole: int = 1  # how much of `total` is one

    def games_of(self, totals: Totals) -> int:
        games: int = getattr(totals, self.games)
        return games

    def total_of(self, totals: Totals) -> int:
        """No bonus or penalty takes it under nought, or a share over the whole."""
        total: int = getattr(totals, self.total)
        if total < 0:
            return total if self.may_be_negative else 0
        return min(total, self.games_of(totals) * self.whole) if self.is_share else total

    def figure(self, totals: Totals) -> Figure:
        total = self.total_of(totals)
        games: int = getattr(totals, self.games)
        if self.is_mean:
            return Fraction(total, games * self.whole) if games else None
        return total if games or total else None  # a bonus or an opening balance may come without games


_GAMES = Metric(
    "games",
    Text("Games", "Pelit"),
    Text("most games", "pelien määrä"),
    Text("{} games", "{} peliä"),
    "games",
    "games",
    phrase_for_one=Text("{} game", "{} peli"),
)
_MATCHES = replace(
    _GAMES,
    heading=Text("Matches", "Ottelut"),
    better=Text("most matches", "otteluiden määrä"),
    phrase=Text("{} matches", "{} ottelua"),
    phrase_for_one=Text("{} match", "{} ottelu"),
)
_WINS = Metric(
    "wins",
    Text("Wins", "Voitot"),
    Text("most wins", "voittojen määrä"),
    Text("{} wins", "{} voittoa"),
    "wins",
    "games_with_wins",
    phrase_for_one=Text("{} win", "{} voitto"),
)
_WIN_RATE = Metric(
    "win-rate",
    Text("Win rate", "Voittojen osuus"),
    Text("the best win rate", "voittojen osuus"),
    Text("won {}", "voittoja {}"),
    "wins",
    "games_with_wins",
    is_mean=True,
    is_share=True,
)
_POINTS = Metric(
    "points",
    Text("Points", "Pisteet"),
    Text("most points", "pisteiden määrä"),
    Text("{} points", "{} pistettä"),
    "points",
    "games_with_points",
    may_be_negative=True,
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
    may_be_negative=False,
)
_AVERAGE_PENALTY = replace(
    _AVERAGE,
    heading=Text("Average penalty", "Sakkoja keskimäärin"),
    better=Text("the lowest average penalty", "pienin sakkopisteiden keskiarvo"),
    phrase=Text("average penalty {}", "sakkokeskiarvo {}"),
    less_is_better=True,
    may_be_negative=False,
)
_CARDS_LEFT = Metric(
    "cards-left",
    Text("Average cards left", "Kortteja jäi keskimäärin"),
    Text("fewest cards left on average", "pienin jääneiden korttien keskiarvo"),
    Text("{} cards left a game", "jäi {} korttia/peli"),
    "cards_left",
    "games_with_cards",
    less_is_better=True,
    is_mean=True,
)
_BEATEN = Metric(
    "beaten",
    Text("Opponents beaten", "Vastustajista voitettu"),
    Text("the share of opponents beaten", "voitettujen vastustajien osuus"),
    Text("beat {}", "päihitti {}"),
    "beaten",
    "games_with_places",
    is_mean=True,
    is_share=True,
    whole=WHOLE_TABLE,
)
_PLACE_POINTS = Metric(
    "place-points",
    Text("Place points", "Sijapisteet"),
    Text("most place points", "sijapisteiden määrä"),
    Text("{} place points", "{} sijapistettä"),
    "place_points",
    "games_with_places",
    phrase_for_one=Text("{} place point", "{} sijapiste"),
    may_be_negative=True,
)
# Not a figure of one player's: it compares the two who are still tied.
HEAD_TO_HEAD = Metric(
    "head-to-head",
    Text("Head to head", "Keskinäiset pelit"),
    Text("head-to-head results", "keskinäinen paremmuus"),
    Text("{}", "{}"),
    "games",
    "games",
)


def metrics_of(game: CardGame, *, matches: bool = False) -> dict[str, Metric]:
    scores = (_PENALTIES, _AVERAGE_PENALTY) if game.low_score_wins else (_POINTS, _AVERAGE)
    cards = [_CARDS_LEFT] if game.counts_cards_left and not matches else []
    metrics = (_WINS, _WIN_RATE, *scores, *cards, _BEATEN, _PLACE_POINTS, HEAD_TO_HEAD, _MATCHES if matches else _GAMES)
    return {metric.key: metric for metric in metrics}
