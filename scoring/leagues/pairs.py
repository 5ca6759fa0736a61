"""A table of pairs is ranked as one of players: each pair has a number, and plays its games as one."""

from scoring.leagues.totals import Contest

_BITS = 32


def pair_number(one: int, other: int) -> int:
    """Never a player's, as long as theirs are from 1 and under two thousand million."""
    return min(one, other) << _BITS | max(one, other)


def players_in(number: int) -> tuple[int, ...]:
    """A pair's two, or a player's own."""
    return divmod(number, 1 << _BITS) if number >> _BITS else (number,)


def between_pairs(contest: Contest) -> Contest:
    sides = contest.sides
    return Contest(
        contest.key,
        [pair_number(*pair) for pair in sides.grouped(contest.players)],
        sides.shared(contest.places),
        contest.scores and sides.shared(contest.scores),
        contest.left and sides.sums(contest.left),
    )
