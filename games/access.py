"""Finding a club's game, and deciding who may still change it."""

from datetime import timedelta
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone

from clubs.access import ClubRequest
from games.models import Game, Result

_TABLE_MAY_MEND_FOR = timedelta(hours=12)


def game_of(request: ClubRequest, public_id: UUID, *, lock: bool = False) -> Game:
    games = Game.objects.of(request.club)
    return get_object_or_404(games.select_for_update(of=["self"]) if lock else games, public_id=public_id)


def may_change(request: ClubRequest, game: Game, result: Result | None) -> bool:
    """An organiser always. A scorer while the game is open, and that evening if nobody else has a say in it."""
    if request.role.is_organiser or not result:
        return True
    return result.author_id == request.user.pk and is_fresh(game.results.earliest("version"))


def is_fresh(result: Result) -> bool:
    return timezone.now() - result.created_at < _TABLE_MAY_MEND_FOR


def may_rule(request: ClubRequest, game: Game, result: Result | None) -> bool:
    """Like `may_change`, but a dispute is an organiser's alone to settle."""
    return request.role.is_organiser or (may_change(request, game, result) and not (result and result.is_disputed))
