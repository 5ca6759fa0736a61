"""Finding a club's game or sitting, and deciding who may still change it."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from clubs.access import Actor
from games.access.passes import pass_of
from games.models import ClubSettings, Evening, Game, LateArrival, Result, Sitting
from scoring import Verdict

_TABLE_MAY_MEND_FOR = timedelta(hours=12)


def evening_of(actor: Actor, public_id: UUID) -> Evening:
    evening = get_object_or_404(Evening, club=actor.club, public_id=public_id)
    evening.club = actor.club  # known already, and every tap and watching page would load it again
    return evening


def sitting_of(actor: Actor, public_id: UUID) -> Sitting:
    sittings = Sitting.objects.filter(evening__club=actor.club).select_related("evening__club")
    sitting, table = get_object_or_404(sittings, public_id=public_id), pass_of(actor)
    if table and not table.reaches(sitting):
        raise Http404
    return sitting


def game_of(actor: Actor, public_id: UUID, *, lock: bool = False) -> Game:
    games = Game.objects.filter(evening__club=actor.club).select_related("evening", "sitting")
    game = get_object_or_404(games.select_for_update(of=["self"]) if lock else games, public_id=public_id)
    game.evening.club = actor.club
    if (table := pass_of(actor)) and not (game.evening == table.evening and table.reaches(game.sitting)):
        raise Http404
    return game


def signature(actor: Actor) -> dict[str, Any]:
    """Who a new result is from, and whether it must be approved before it counts."""
    is_trusted = actor.is_organiser or not ClubSettings.of(actor.club).approver
    return {"author": actor.author, "approval": Result.Approval.NOT_NEEDED if is_trusted else Result.Approval.AWAITED}


def may_change(actor: Actor, game: Game, result: Result | None) -> bool:
    """An organiser always. Others while the game is open, and that evening if nobody else has had a say in it."""
    if actor.is_reader or _awaits_decision(game, result):
        return False
    if actor.is_organiser or not result:
        return True
    is_own = result.author_id == (actor.author.pk if actor.author else None)
    return is_own and result.approval != Result.Approval.GIVEN and is_fresh(_versions(game)[0])


def is_fresh(result: Result) -> bool:
    return timezone.now() - result.created_at < _TABLE_MAY_MEND_FOR


def may_rule(actor: Actor, game: Game, result: Result | None) -> bool:
    """Like `may_change`, but a dispute is an organiser's alone to settle, also after undoing the end of the game."""
    if actor.is_organiser:
        return may_change(actor, game, result)
    verdicts = [version.verdict for version in _versions(game) if version.verdict]
    return may_change(actor, game, result) and verdicts[-1:] != [Verdict.DISPUTED]


def may_rule_every_deal(actor: Actor, sitting: Sitting) -> bool:
    return actor.is_organiser or all(
        may_rule(actor, game, next((version for version in _versions(game) if version.is_current), None))
        for game in sitting.games.prefetch_related("results")
    )


def _awaits_decision(game: Game, result: Result | None) -> bool:
    """A correction would make a late game count, perhaps beside the slip that it repeats."""
    return result is not None and result.is_awaited and LateArrival.objects.filter(game=game).exists()


def _versions(game: Game) -> list[Result]:
    """Sorted here, so that results fetched beforehand will do."""
    return sorted(game.results.all(), key=lambda result: result.version)
