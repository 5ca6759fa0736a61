"""Moving and swapping players in one round. A table that has recorded a game stays as it is."""

from itertools import count
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.models import Member
from games import store
from games.access.records import evening_of
from games.evenings.check_in import members_by_id
from games.evenings.progress import Progress, TableState
from games.evenings.seating.wishes import unmet_wishes
from games.models import Attendance, Evening, HouseRules
from scoring.cardgame import CardGame
from scoring.registry import GAMES


class CannotSeatError(Exception):
    """Its text says why."""


class Round:
    def __init__(self, progress: Progress, number: int) -> None:
        self._evening, self._number = progress.evening, number
        self.tables = progress.round(number)
        self.bench = progress.unseated(number)

    def table_of(self, member: Member) -> TableState | None:
        return next((state for state in reversed(self.tables) if member in state.sitting.members), None)

    def swap(self, one: Member, other: Member) -> None:
        for state in {table.sitting: table for table in map(self.table_of, (one, other)) if table}.values():
            self._reseat(state, [{one: other, other: one}.get(member, member) for member in state.sitting.members])

    def move(self, member: Member, table: str) -> None:
        """To the sitting with this public id."""
        target = next((state for state in self.tables if str(state.sitting.public_id) == table), None)
        if not target or not target.has_room:
            raise CannotSeatError(_("That table is full, or has begun to play."))
        if member not in target.sitting.members:
            self.stand_up(member)
            self._reseat(target, target.sitting.members_with(member))

    def open_table(self, member: Member, card_game: CardGame) -> None:
        self.stand_up(member)
        used = set(self._evening.sittings.filter(round=self._number).values_list("table", flat=True))
        number = next(number for number in count(1) if number not in used)
        in_pairs = HouseRules.of(self._evening.club)[card_game.key].on(self._evening).plays_in_pairs
        store.add_sitting(self._evening, card_game, [member], round=self._number, table=number, in_pairs=in_pairs)

    def stand_up(self, member: Member) -> None:
        if state := self.table_of(member):
            self._reseat(state, state.sitting.members_without(member))

    def _reseat(self, state: TableState, members: list[Member]) -> None:
        if state.games:
            raise CannotSeatError(_("Table %(number)s has begun to play.") % {"number": state.sitting.table})
        store.reseat(state.sitting, members)
        if not members:
            state.sitting.delete()


@for_organisers
def seating(request: ClubRequest, public_id: UUID, number: int) -> HttpResponse:
    """The first tap chooses a player; the second names another player, or a table."""
    evening = evening_of(request.actor, public_id)
    if not evening.may_have_round(number):
        raise Http404
    refusal = ""
    if request.method == "POST":
        try:
            _rearrange(request, evening, number)
            return redirect(evening if "back" in request.POST else request.path)
        except CannotSeatError as error:
            refusal = str(error)
    progress = Progress(evening)
    round_ = Round(progress, number)
    chosen = next(iter(members_by_id(request.actor.club, request.GET.getlist("chosen"))), None)
    context = {
        "evening": evening,
        "progress": progress,
        "number": number,
        "round": round_,
        "refusal": refusal,
        "unmet": unmet_wishes(evening, number),
        "chosen": chosen,
        "chosen_at": chosen and round_.table_of(chosen),
        "houses": HouseRules.played_by(request.actor.club),
    }
    return render(request, "games/seating/by_hand.html", context)


@transaction.atomic
def _rearrange(request: ClubRequest, evening: Evening, number: int) -> None:
    request.actor.club.lock()
    round_, data = Round(Progress(evening), number), request.POST
    player: Member | None = next(iter(members_by_id(request.actor.club, data.getlist("player"))), None)
    at = round_.table_of(player) if player else None
    if not player:
        return
    # After a first press the player is no longer where this page saw them, so a second does not swap them back.
    if data.get("at", "") != (str(at.sitting.public_id) if at else ""):
        raise CannotSeatError(_("%(name)s had been moved already. This is how the tables stand.") % {"name": player})
    if others := members_by_id(request.actor.club, data.getlist("swap")):
        round_.swap(player, others[0])
    elif "table" in data:
        round_.move(player, data["table"])
    elif data.get("new-table") in GAMES:
        round_.open_table(player, GAMES[data["new-table"]])
    else:
        round_.stand_up(player)
        if "sits-out" in data:
            evening.attendances.filter(member=player).update(plays=Attendance.SITS_OUT)
        elif "left-early" in data:
            evening.attendances.filter(member=player, has_left=True).update(left_early=True)
