"""Which cards wait behind which."""

from functools import cache

from scoring.ristiseiska.cards import ACE, RANKS, Card, CardSet, card_of, set_of
from scoring.ristiseiska.layout import ranks_before


@cache
def cards_behind(card: Card, opening: str, ace_follows: int | None) -> CardSet:
    """The cards of its suit that cannot be played before this one."""

    def waits(rank: int) -> bool:
        ways = [before == card.rank or waits(before) for before in ranks_before(rank, opening, ace_follows)]
        # An undecided ace may yet go to either end.
        return all(ways) if rank == ACE else any(ways)

    return set_of(card_of(card.suit, rank) for rank in RANKS if waits(rank))
