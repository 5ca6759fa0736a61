"""How well ratings foretell the next game on simulated seasons, against openskill's default Plackett–Luce."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random
from statistics import fmean, stdev

from openskill.models import PlackettLuce

from benchmarks.measuring import Figure
from scoring.leagues.ratings import Form, after_evening
from scoring.leagues.totals import Contest

_SEASONS, _EVENINGS, _ROUNDS, _MEMBERS = 100, 16, 3, 24
_LUCK = {"much luck": 3, "little luck": 1}  # its spread in one game, where that of the players' skill is 1

Noting = Callable[[list[float]], Sequence[float]]  # what a club writes down of how well each did
_NOTED: dict[str, Noting] = {
    "The whole order": lambda did: did,
    "Shared places": lambda did: [(showing - max(did)) // 0.7 for showing in did],
    "Only the winner": lambda did: [showing == max(did) for showing in did],
}


def run() -> Iterator[Figure]:
    for way, noted in _NOTED.items():
        for name, luck in _LUCK.items():
            seasons = [list(_season(Random(seed), luck, noted)) for seed in range(_SEASONS)]
            ours, theirs = ([_foretold(season, rate(season)) for season in seasons] for rate in (_ours, _plackett_luce))
            error = stdev(one - other for one, other in zip(ours, theirs, strict=True)) / _SEASONS**0.5
            detail = f"the goal is Plackett–Luce's; the difference has a standard error of {error:.2f}"
            yield Figure(f"{way}, {name}: pairs foretold", fmean(ours), detail, least=round(fmean(theirs), 2), unit="%")


def _season(random: Random, luck: float, noted: Noting) -> Iterator[Contest]:
    skills = [random.gauss(0, 1) for _ in range(_MEMBERS)]
    for _ in range(_EVENINGS):
        here = random.sample(range(_MEMBERS), random.randint(15, 21))
        tables = round(len(here) / 4)
        for _ in range(_ROUNDS):
            random.shuffle(here)
            for players in (here[table::tables] for table in range(tables)):
                did = noted([random.gauss(skills[player] / luck, 1) for player in players])
                yield Contest(0, players, [1 + sum(other > showing for other in did) for showing in did])


def _ours(season: list[Contest]) -> Iterator[list[float]]:
    """The players' ratings before each game."""
    forms = dict.fromkeys(range(_MEMBERS), Form())
    for game in season:
        yield [forms[player].mean for player in game.players]
        forms |= after_evening(forms, [game])


def _plackett_luce(season: list[Contest]) -> Iterator[list[float]]:
    model = PlackettLuce()
    teams = {player: [model.rating()] for player in range(_MEMBERS)}
    for game in season:
        yield [teams[player][0].mu for player in game.players]
        teams |= zip(
            game.players, model.rate([teams[player] for player in game.players], list(game.places)), strict=True
        )


def _foretold(season: list[Contest], ratings: Iterator[list[float]]) -> float:
    """Of the pairs at a table who did not tie, the per cent in which the higher rated placed above."""
    return 100 * fmean(
        0.5 if rating == other_rating else (rating > other_rating) == (place < other_place)
        for game, before in zip(season, ratings, strict=True)
        for (place, rating), (other_place, other_rating) in combinations(zip(game.places, before, strict=True), 2)
        if place != other_place
    )
