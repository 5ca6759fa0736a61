"""Notes that come when the table has moved on are kept as a copy of the game, for the leader to decide."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID, uuid5

from django.http import Http404
from django.shortcuts import get_object_or_404

from clubs.access import Actor
from games import store
from games.access.records import game_of
from games.deals.late.keeping import awaited, keep
from games.deals.late.seen import Seen
from games.deals.play.notes import Notes
from games.deals.play.rewriting import rewrite
from games.deals.recording.twins import agrees, played_by
from games.models import Game, LateArrival
from scoring.actions import Entry
from scoring.outcome import Outcome
from scoring.verdict import judge


def game_for_notes(actor: Actor, public_id: UUID, seen: Seen | None) -> tuple[Game, str]:
    """The game, locked, and why notes for it are late. A change of players is no reason: moves stay with the seat."""
    why_late = seen.why_late(actor) if seen else ""
    try:
        return game_of(actor, public_id, lock=True), why_late if why_late == LateArrival.Reason.CLOSED else ""
    except Http404:
        if not seen:
            raise
        game = get_object_or_404(Game.objects.of(actor.club), public_id=public_id, sitting__public_id=seen.sitting_id)
        return game, why_late or LateArrival.Reason.CLOSED


def is_entered_elsewhere(game: Game, outcome: Outcome | None) -> bool:
    """Since this drawn table's game began, a slip of other players or the same result has come by another route."""
    sitting, later = game.sitting, {"evening__date": game.evening.date, "pk__gt": game.pk}
    if not (outcome and sitting.round):
        return False
    at_the_table = game.evening.games.filter(sitting__round=sitting.round, sitting__table=sitting.table, **later)
    theirs = played_by(game.evening.club, sitting.game_key, sitting.members, **later)
    return at_the_table.exclude(sitting=sitting).not_voided().exists() or any(
        agrees(summary, sitting.members, outcome) for summary in theirs
    )


def late_copy(token: UUID) -> Game | None:
    return Game.objects.filter(request_token=token).first()


def keep_late(actor: Actor, game: Game, notes: Notes, wanted: Sequence[Entry], reason: str) -> None:
    """One copy for a notepad. If it has more to say after the leader's decision, she is asked again."""
    token = notes.notepad
    while (copy := late_copy(token)) and copy.entries() != wanted and not _is_undecided(copy):
        token = uuid5(token, "after a decision")
    if not copy:
        seen = replace(Seen.of(game.sitting), evening=game.evening)
        copy = keep(seen, reason or LateArrival.Reason.ENTERED, game.setup, rival=game, request_token=token)
    if copy.entries() != wanted and (notes.version_of(copy.events.last()) or 0) < notes.version:
        rewrite(actor, copy, wanted, notes.token)
        store.add_judged_result(copy, judge(copy.log()), **awaited(actor))


def _is_undecided(copy: Game) -> bool:
    result = copy.current_result()
    return LateArrival.objects.filter(game=copy).exists() and not (result and result.is_void)
