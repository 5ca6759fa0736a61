"""Which slips the page of a round holds: blank ones, those that were sent, or those of a draft."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from django.http import QueryDict

from clubs.models import Club
from games.evenings.paper.roster import Roster
from games.evenings.paper.slip import SlipForm
from games.evenings.progress import TableState
from games.models import Evening, HouseRules, Sitting

MOST_SLIPS = 1000
_BLANK_SLIPS = 6
_MORE_SLIPS = 3


class _Slip(NamedTuple):
    house: HouseRules
    sitting: Sitting | None = None
    initial: Mapping[str, Any] = {}


class Layout:
    """The address's `game` is that of the blank slips. With `again` in it, every table gets one for its next game."""

    def __init__(self, club: Club, evening: Evening | None, tables: Sequence[TableState], query: QueryDict) -> None:
        self._tables, self._again = tables, "again" in query
        self._houses = {key: house.on(evening) for key, house in HouseRules.of(club).items()}
        self.played = {key: house for key, house in self._houses.items() if house.is_played}
        usual = self._houses[tables[0].sitting.game_key] if tables else next(iter(self.played.values()))
        self.house = self.played.get(query.get("game", ""), usual)
        self.roster = Roster(club, (member for state in tables for member in state.sitting.members))

    def fresh(self, written: Sequence[SlipForm] = ()) -> list[SlipForm]:
        """Blank slips for the tables that owe a result, or else for any players; and those `written` before."""
        wanted = (state for state in self._tables if state.is_waited_for or (self._again and state.is_done))
        drawn = {state.sitting: self._blank_for(state) for state in wanted}
        blank = [] if drawn else [_Slip(self.house)] * _BLANK_SLIPS
        kept = [_Slip(slip.house, slip.sitting, {field.name: field.data for field in slip}) for slip in written]
        drawn |= {slip.sitting: slip for slip in kept if slip.sitting}
        by_table = [drawn[state.sitting] for state in self._tables if state.sitting in drawn]
        return self._unbound([*by_table, *(slip for slip in kept if not slip.sitting), *blank], first=0)

    def sent(self, data: QueryDict) -> list[SlipForm]:
        """As the page had them, whatever has happened since. A slip whose table is gone keeps its names."""
        sittings = {str(state.sitting.public_id): state.sitting for state in self._tables}
        sent = zip_longest(data.getlist("slip-game"), data.getlist("slip-sitting"), fillvalue="")
        return [
            SlipForm(self._houses.get(game_key, self.house), sittings.get(sitting), self.roster, data, index)
            for index, (game_key, sitting) in enumerate(sent)
        ]

    def with_more(self, slips: Sequence[SlipForm]) -> list[SlipForm]:
        return [*slips, *self._unbound([_Slip(self.house)] * _MORE_SLIPS, first=len(slips))]

    def _blank_for(self, state: TableState) -> _Slip:
        seen = {"games_seen": len(state.games), "finishes": state.open_game and state.open_game.public_id}
        return _Slip(self._houses[state.sitting.game_key], state.sitting, seen)

    def _unbound(self, slips: Sequence[_Slip], first: int) -> list[SlipForm]:
        return [
            SlipForm(slip.house, slip.sitting, self.roster, None, index, slip.initial)
            for index, slip in zip(range(first, MOST_SLIPS), slips, strict=False)
        ]
