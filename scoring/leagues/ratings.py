"""Ratings by openskill's Bradley–Terry model, and the runs of wins that depend on the order of play just as they do."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from scoring.leagues.totals import Contest

# Each side is compared with every other at the table, so a shared place is a draw. Cards are mostly luck: `beta`,
# the luck of one game, is six times openskill's usual, which foretells worse. Stored ratings depend on all of this:
# a change needs a migration that deletes them.
_MODEL = BradleyTerryFull(beta=25)
_START, _SCALE = 1000, 24  # a newcomer is shown as 1000 ± 200


class Form(NamedTuple):
    """A player after an evening."""

    mean: float = _MODEL.mu
    deviation: float = _MODEL.sigma
    streak: int = 0  # wins in a row, still going on
    longest_streak: int = 0  # the most that it was this evening
    highest_score: int | None = None  # this evening

    @property
    def rating(self) -> int:
        return round(_START + (self.mean - _MODEL.mu) * _SCALE)

    @property
    def uncertainty(self) -> int:
        return round(self.deviation * _SCALE)


def after_evening(before: Mapping[int, Form], contests: Iterable[Contest]) -> dict[int, Form]:
    """Of those who played. The contests must come in the order played."""
    after: dict[int, Form] = {}
    for contest in contests:
        forms = [after.get(player) or Form(*before.get(player, Form())[:3]) for player in contest.players]
        sides = contest.sides
        teams = [[_MODEL.rating(form.mean, form.deviation) for form in side] for side in sides.grouped(forms)]
        teams = _MODEL.rate(teams, ranks=list(sides.shared(contest.places)))
        for seat, rated in zip(sides.listed(range(sides.players)), chain(*teams), strict=True):
            form = forms[seat]
            streak = form.streak + 1 if contest.places[seat] == 1 else 0
            score = max(contest.scores[seat], form.highest_score or 0) if contest.scores else form.highest_score
            after[contest.players[seat]] = Form(rated.mu, rated.sigma, streak, max(streak, form.longest_streak), score)
    return after
