"""The card games that the engine knows."""

from scoring.cardgame import CardGame
from scoring.ristiseiska.game import Ristiseiska
from scoring.skipbo.game import SkipBo

GAMES: dict[str, CardGame] = {game.key: game for game in (SkipBo(), Ristiseiska())}


def game_called(name: str) -> CardGame | None:
    return next((game for game in GAMES.values() if name.casefold() in (game.key, *game.other_names)), None)
