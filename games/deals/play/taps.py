"""Applying one tap to a game exactly once."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django import forms
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.access import Actor
from games import store
from games.access.records import game_of, is_fresh, may_change, signature
from games.deals.play.position import Position
from games.fields import RevisionForm
from games.models import Event, Game, Result
from games.wording import tell
from scoring import IllegalActionError, replay
from scoring.log.model import MAX_ACTIONS
from scoring.verdict import judge

_NOT_UNDERSTOOD = gettext_lazy("That tap could not be understood, and was not saved.")


class TapForm(RevisionForm):
    """Either an action, or how many entries to undo."""

    seat = forms.IntegerField(min_value=0, required=False)
    action = forms.CharField(max_length=300, required=False)
    undo = forms.IntegerField(min_value=1, required=False)


class RefusedError(Exception):
    """The tap was not applied. Its text says why."""


def apply_tap(actor: Actor, public_id: UUID, form: TapForm) -> tuple[Position, str]:
    """The position afterwards, and why the tap was refused if it was."""
    try:
        with transaction.atomic():
            position = Position.resumed(game_of(actor, public_id, lock=True))
            try:
                return _apply(actor, position, form), ""
            except RefusedError as refused:
                return position, str(refused)
    except IntegrityError:  # an earlier tap's token: too rare to look for on every tap
        return Position.of(game_of(actor, public_id)), str(_NOT_UNDERSTOOD)


def may_undo(actor: Actor, position: Position) -> bool:
    """Past the end only while it is that table's latest deal, as the moves left it. After that it is a correction."""
    game, result = position.game, position.result
    if not result:
        return bool(position.entries)
    if not (result.is_from_moves and result.change == Result.Change.RECORDED and is_fresh(result)):
        return False
    later = game.sitting.games.filter(deal_number__gt=game.deal_number).not_voided()
    return may_change(actor, game, result) and not later.exists()


def _apply(actor: Actor, position: Position, form: TapForm) -> Position:
    if not form.is_valid():
        raise RefusedError(_NOT_UNDERSTOOD)
    game, tap = position.game, form.cleaned_data
    if tap["revision"] != game.revision:
        if (earlier := game.events.filter(request_token=tap["token"]).first()) and _is_same_tap(game, earlier, tap):
            return position  # a retry of a tap whose reply was lost
        raise RefusedError(_("The game had moved on elsewhere, so your tap was not saved. This is how it stands now."))
    if tap["undo"]:
        return _undo(actor, position, tap["undo"], tap["token"])
    return _play(actor, position, tap["seat"], tap["action"], tap["token"])


def _is_same_tap(game: Game, earlier: Event, tap: Mapping[str, Any]) -> bool:
    if earlier.revision != tap["revision"] + 1:
        return False
    if tap["undo"]:
        return bool(earlier.undoes >= tap["undo"])  # an undo may take more with it than was asked
    try:
        seat, action = game.setup.game.read_entry(tap["seat"], tap["action"])
    except ValueError:
        return False
    return (seat, str(action)) == (earlier.seat, earlier.action)


def _play(actor: Actor, position: Position, seat: int | None, action: str, token: UUID) -> Position:
    game = position.game
    if position.result or position.fault or len(position.entries) >= MAX_ACTIONS:
        raise RefusedError(_("No more moves can be added to this game."))
    try:
        if seat is not None and seat not in position.table.seats:
            raise ValueError(seat)
        entry = game.setup.game.read_entry(seat, action)
        position.table.play(entry)
    except ValueError as error:
        raise RefusedError(_NOT_UNDERSTOOD) from error
    except IllegalActionError as illegal:
        raise RefusedError(tell(illegal.finding, game.sitting.short_names)) from illegal
    store.add_entries(game, [entry], request_token=token)
    position.entries.append(entry)
    return _scored_if_over(actor, position)


def _undo(actor: Actor, position: Position, count: int, token: UUID) -> Position:
    if not may_undo(actor, position):
        raise RefusedError(_("There is nothing here that you can undo."))
    # In an illegal log, the fault and all after it go together.
    count = min(max(count, len(position.entries) - position.table.steps), len(position.entries))
    game = position.game
    if position.result:
        # An uploaded log may list a hand that was certain anyway; undoing only that would change nothing.
        while replay(game.setup, position.entries[:-count]).table.outcome().places:
            count += 1
        store.add_version(game, is_current=False, change=Result.Change.REOPENED, author=actor.author)
    store.undo(game, count, token)
    # A log whose fault came after the end is whole without it.
    return _scored_if_over(actor, Position.of(game))


def _scored_if_over(actor: Actor, position: Position) -> Position:
    game = position.game
    if position.table.ending:
        store.add_judged_result(game, judge(game.log()), **signature(actor))
        position.result = game.current_result()
    return position
