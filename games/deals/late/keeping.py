"""Keeping a late game where it counts for nothing."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from clubs.access import Actor
from games import store
from games.deals.late.seen import Seen
from games.models import Game, LateArrival, Result
from scoring.cardgame import Setup

WAITS = _("The table had moved on, so this waits for the leader’s decision. It is safe: do not enter it again.")


def keep(seen: Seen, reason: str, setup: Setup, rival: Game | None = None, **fields: Any) -> Game:
    game = store.add_game(store.add_sitting(seen.evening, setup.game, seen.members), seen.evening, setup, **fields)
    place = {"meant_for": seen.sitting_id, "round": seen.round, "table": seen.table}
    LateArrival.objects.create(game=game, reason=reason, rival=rival.public_id if rival else None, **place)
    return game


def awaited(actor: Actor) -> dict[str, Any]:
    """For its result, in place of the actor's signature."""
    return {"author": actor.author, "approval": Result.Approval.AWAITED}
