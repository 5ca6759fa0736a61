"""Any table size and house rules, alone or in pairs, and a seed for the deal."""

from random import Random

from hypothesis import strategies as st

from scoring.options import Choice
from scoring.registry import GAMES

seeds = st.integers(0, 2**32).map(Random)


@st.composite
def setups(draw, key=None, in_pairs=False):
    game = GAMES[key or draw(st.sampled_from(list(GAMES)))]
    in_pairs = in_pairs or (bool(game.pair_tables) and draw(st.booleans()))
    players = draw(st.sampled_from(game.pair_tables if in_pairs else game.players))
    rules = {
        option.key: draw(
            st.sampled_from(list(option.values) if isinstance(option, Choice) else option.allowed(players))
        )
        for option in game.options
    }
    return game.setup(players, rules, dealer=draw(st.integers(0, players - 1)), in_pairs=in_pairs)
