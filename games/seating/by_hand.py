"""Moving and swapping players in one round. A table that has recorded a game stays as it is."""

from itertools import count

from django.utils.translation import gettext as _

from clubs.models import Member
from games import store
from games.evenings.progress import Progress, TableState
from scoring.cardgame import CardGame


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
        for state in {own.sitting: own for own in map(self.table_of, (one, other)) if own}.values():
            self._reseat(state, [{one: other, other: one}.get(own, own) for own in state.sitting.members])

    def move(self, member: Member, table: str) -> None:
        """To the sitting with this public id."""
        target = next((state for state in self.tables if str(state.sitting.public_id) == table), None)
        if not target or not target.has_room:
            raise CannotSeatError(_("That table is full, or has begun to play."))
        if member not in target.sitting.members:
            self.stand_up(member)
            self._reseat(target, [*target.sitting.members, member])

    def open_table(self, member: Member, card_game: CardGame) -> None:
        self.stand_up(member)
        used = set(self._evening.sittings.filter(round=self._number).values_list("table", flat=True))
        number = next(number for number in count(1) if number not in used)
        store.add_sitting(self._evening, card_game, [member], round=self._number, table=number)
        self._evening.touch()

    def stand_up(self, member: Member) -> None:
        if state := self.table_of(member):
            self._reseat(state, [own for own in state.sitting.members if own != member])

    def _reseat(self, state: TableState, members: list[Member]) -> None:
        if state.games:
            raise CannotSeatError(_("Table %(number)s has begun to play.") % {"number": state.sitting.table})
        store.reseat(state.sitting, members)
        if not members:
            state.sitting.delete()
