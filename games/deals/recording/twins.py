"""Games that may be one game entered twice, by the same route or by two: typed, from a slip, as a log."""

from collections.abc import Collection, Sequence
from typing import Any

from django.contrib import messages
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.models import Club, Member
from games import store
from games.display.summaries import Summary, summaries
from games.models import Game
from scoring import Log
from scoring.outcome import Outcome


def played_by(club: Club, game_key: str, members: Collection[Member], **when: Any) -> list[Summary]:
    """Games of exactly these players, in any order, that have not been voided."""
    games = Game.objects.of(club).not_voided().filter(sitting__game_key=game_key, **when)
    with_one = summaries(games.filter(sitting__seats__member=next(iter(members))).newest_first())
    return [summary for summary in with_one if set(summary.game.sitting.members) == set(members)]


def agrees(stored: Summary, members: Sequence[Member], outcome: Outcome) -> bool:
    """In every figure that both have. `members` are the outcome's seats."""
    lines = dict(zip(stored.game.sitting.members, stored.lines.by_seat, strict=True))
    pairs = (zip(lines[member].figures, outcome.of_seat(seat), strict=True) for seat, member in enumerate(members))
    known = [(one, other) for figures in pairs for one, other in figures if None not in (one, other)]
    winners = {members[seat] for seat in outcome.winners or ()}
    return bool(known) and all(one == other for one, other in known) and winners == _winners_of(stored)


def with_the_same_moves(club: Club, log: Log) -> list[Game]:
    """Whichever player either log lists first."""
    fingerprints = [store.fingerprint(log, turned_by) for turned_by in range(log.setup.players)]
    return list(Game.objects.of(club).filter(fingerprint__in=fingerprints).not_voided())


def twins_of(summary: Summary) -> list[Summary]:
    """Other games that count, with the same moves, or with the same players and result on the same day."""
    game, club = summary.game, summary.game.evening.club
    that_day = played_by(club, game.sitting.game_key, game.sitting.members, evening__date=game.evening.date)
    alike = [other for other in that_day if agrees(other, game.sitting.members, summary.lines.outcome)]
    logged = with_the_same_moves(club, log) if (log := game.log()).entries else []
    found = {twin.game: twin for twin in (*summaries(logged), *alike)}
    return [twin for twin in found.values() if twin.game != game]


def warn_of_twins(request: ClubRequest, saved: Sequence[Game]) -> None:
    """Of one evening. Without numbers, two real games look alike too often to say."""
    games = Game.objects.of(request.actor.club).not_voided().filter(evening__date=saved[0].evening.date)
    theirs = games.filter(sitting__seats__member__in=[game.sitting.members[0] for game in saved]).distinct()
    scored = [summary for summary in summaries(theirs) if summary.lines.has_scores]
    for new in (summary for summary in scored if summary.game in saved):
        members = new.game.sitting.members
        others = (
            summary for summary in scored if summary is not new and set(summary.game.sitting.members) == set(members)
        )
        if any(agrees(other, members, new.lines.outcome) for other in others):
            message = _(
                "%(names)s already have exactly this result that day. If it is the same game, void one of them."
            )
            messages.warning(request, message % {"names": ", ".join(new.game.sitting.names)})


def _winners_of(stored: Summary) -> set[Member]:
    return {stored.game.sitting.members[seat] for seat in stored.lines.outcome.winners or ()}
