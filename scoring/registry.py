"""The card games that the engine knows."""

from scoring.cardgame import CardGame
from scoring.ristiseiska.game import Ristiseiska
from scoring.skipbo.game import SkipBo

GAMES: dict[str, CardGame] = {game.key: game for game in (SkipBo(), Ristiseiska())}
