"""Rankings that most clubs will find their own among."""

from typing import NamedTuple

from scoring.cardgame import CardGame
from scoring.leagues.metrics import metrics_of
from scoring.leagues.standings import RANKING_WITHOUT_NUMBERS
from scoring.text import Text

_WINS = Text("Most wins", "Eniten voittoja")
_MOST_POINTS = Text("Most points", "Eniten pisteitä")
_AVERAGE = Text("The best average: missing an evening costs nothing", "Paras keskiarvo: poissaolo ei haittaa")
_BEATEN = Text(
    "The share of opponents beaten: fair when tables differ in size",
    "Voitettujen vastustajien osuus: reilu, vaikka pöydät ovat erikokoisia",
)
_PLACE_POINTS = Text("Points for each place, such as 4, 3, 2, 1", "Sijapisteet, esimerkiksi 4, 3, 2, 1")


class Preset(NamedTuple):
    name: Text
    ranking: tuple[str, ...]


def usual_ranking(game: CardGame, *, has_numbers: bool, matches: bool = False) -> tuple[str, ...]:
    known = metrics_of(game, matches=matches)
    return tuple(key for key in game.ranking if key in known) if has_numbers or matches else RANKING_WITHOUT_NUMBERS


def presets(game: CardGame, *, has_numbers: bool) -> list[Preset]:
    """Those that begin otherwise than the usual ranking."""
    offered = [Preset(_WINS, ("wins", "head-to-head", "win-rate"))]
    if has_numbers and not game.low_score_wins:
        offered.append(Preset(_MOST_POINTS, ("points", "wins")))
    if has_numbers:
        offered.append(Preset(_AVERAGE, ("average", "wins")))
    offered += [Preset(_BEATEN, ("beaten", "wins")), Preset(_PLACE_POINTS, ("place-points", "wins", "head-to-head"))]
    return [preset for preset in offered if preset.ranking[0] != usual_ranking(game, has_numbers=has_numbers)[0]]
