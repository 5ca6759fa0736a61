"""Where an evening stands: who is here, who sits where, and what is still missing."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from clubs.models import Member
from games.display.summaries import Summary, summaries
from games.models import Attendance, Evening, Game, Sitting


@dataclass(frozen=True)
class TableState:
    sitting: Sitting
    games: list[Summary]  # voided ones too
    is_replaced: bool = False  # all its games are voided, and another of the round's sittings stands for it

    @property
    def finished(self) -> list[Summary]:
        return [summary for summary in self.games if summary.result and not summary.result.is_void]

    @property
    def counted(self) -> list[Summary]:
        return [summary for summary in self.finished if summary.result and not summary.result.is_awaited]

    @property
    def open_game(self) -> Game | None:
        return next((summary.game for summary in self.games if not summary.result), None)

    @property
    def is_done(self) -> bool:
        return bool(self.finished) and not self.open_game

    @property
    def is_voided(self) -> bool:
        return bool(self.games) and not self.finished and not self.open_game

    @property
    def is_waited_for(self) -> bool:
        return not (self.is_done or self.is_short or self.is_replaced)

    @property
    def has_room(self) -> bool:
        return not self.games and len(self.sitting.members) < self.sitting.card_game.players[-1]

    @property
    def is_short(self) -> bool:
        return len(self.sitting.members) < self.sitting.card_game.players[0]


def _is_replaced(voided: TableState, states: list[TableState]) -> bool:
    """The table went on with other players, or its slip was a second copy of another table's."""
    sitting = voided.sitting
    others = [state for state in states if state.sitting.round == sitting.round and state is not voided]
    went_on = any(state.sitting.table == sitting.table and state.sitting.pk > sitting.pk for state in others)
    return went_on or set(sitting.members) <= {
        one for state in others if state.finished for one in state.sitting.members
    }


class Progress:
    """With `table` or `round_`, of the games and sittings of that one alone."""

    def __init__(self, evening: Evening, table: int | None = None, *, round_: int | None = None) -> None:
        self.evening = evening
        self._only = {field: number for field, number in (("table", table), ("round", round_)) if number}

    @cached_property
    def games(self) -> list[Summary]:
        games = self.evening.games.select_related("sitting").order_by("order")
        chosen = list(games.filter(**{f"sitting__{field}": number for field, number in self._only.items()}))
        for game in chosen:  # so that a table's players are loaded once
            game.sitting = self._sittings.get(game.sitting_id, game.sitting)
        return summaries(chosen)

    @cached_property
    def tables(self) -> list[TableState]:
        """Those of every round, planned ones too. A table that went on to other players or another game has several."""
        states = [
            TableState(sitting, [summary for summary in self.games if summary.game.sitting_id == sitting.pk])
            for sitting in self._sittings.values()
        ]
        return [
            replace(state, is_replaced=_is_replaced(state, states)) if state.is_voided else state for state in states
        ]

    @cached_property
    def _sittings(self) -> dict[int, Sitting]:
        sittings = self.evening.sittings.filter(round__isnull=False, **self._only).order_by("round", "table", "pk")
        return {sitting.pk: sitting for sitting in sittings.prefetch_related("seats")}

    def round(self, number: int) -> list[TableState]:
        return [state for state in self.tables if state.sitting.round == number]

    @property
    def rounds(self) -> list[tuple[int | None, list[TableState]]]:
        return [
            (number, list(tables)) for number, tables in groupby(self.tables, key=lambda state: state.sitting.round)
        ]

    @property
    def current(self) -> list[TableState]:
        return self.round(self.evening.round)

    @property
    def so_far(self) -> list[TableState]:
        return [state for state in self.tables if (state.sitting.round or 0) <= self.evening.round]

    @property
    def has_round_begun(self) -> bool:
        return any(state.games for state in self.current)

    @property
    def next_round(self) -> int:
        return self.evening.round + 1

    @property
    def is_next_round_planned(self) -> bool:
        return bool(self.round(self.next_round))

    @property
    def round_for_loose_slips(self) -> int:
        """The next, unless this one is still being played or the next is planned."""
        is_under_way = self.evening.status == Evening.Status.OPEN and self.waiting
        return self.evening.round if is_under_way or self.is_next_round_planned else self.next_round

    @cached_property
    def attendances(self) -> list[Attendance]:
        return list(self.evening.attendances.select_related("member").order_by("member__sort_key", "member"))

    @property
    def present(self) -> list[Member]:
        return [attendance.member for attendance in self.attendances if not attendance.has_left]

    @property
    def wanting_to_play(self) -> list[Attendance]:
        return [
            attendance
            for attendance in self.attendances
            if not attendance.has_left and attendance.plays != Attendance.SITS_OUT
        ]

    def unseated(self, number: int | None = None) -> list[Member]:
        """Here and wanting to play, with no table in that round."""
        seated = {member for state in self.round(number or self.evening.round) for member in state.sitting.members}
        return [attendance.member for attendance in self.wanting_to_play if attendance.member not in seated]

    @property
    def sitting_out(self) -> list[Member]:
        return [
            attendance.member
            for attendance in self.attendances
            if not attendance.has_left and attendance.plays == Attendance.SITS_OUT
        ]

    @property
    def empty_chairs(self) -> list[tuple[Member, TableState]]:
        """Those who have gone from a table that has recorded nothing yet. They may still have played."""
        gone = {
            attendance.member
            for attendance in self.attendances
            if attendance.has_left or attendance.plays == Attendance.SITS_OUT
        }
        waiting = (state for state in self.current if not state.games)
        return [(member, state) for state in waiting for member in state.sitting.members if member in gone]

    @property
    def table_with_most_room(self) -> TableState | None:
        free = (state for state in self.current if state.has_room and not state.sitting.sides.in_pairs)
        return min(free, key=lambda state: len(state.sitting.members), default=None)

    @property
    def waiting(self) -> list[TableState]:
        return [state for state in self.current if state.is_waited_for]

    @property
    def left_behind(self) -> list[TableState]:
        """Tables without a result, or with only a voided one, after the evening has moved on or closed."""
        moved_on = self.so_far if self._is_over else [state for state in self.so_far if state not in self.current]
        return [state for state in moved_on if state.is_waited_for and not state.open_game]

    @property
    def unplayed_rounds(self) -> list[int | None]:
        """Drawn ahead, and still without results when the evening closed."""
        later = self.rounds if self._is_over else []
        return [
            number for number, tables in later if tables[0] not in self.so_far and not all(one.games for one in tables)
        ]

    @property
    def results_missing(self) -> int:
        return len(self.left_behind) + len(self.games_left_open)

    @property
    def games_left_open(self) -> list[Summary]:
        playing = [] if self._is_over else [state.open_game for state in self.current]
        unfinished = (summary for summary in self.games if not summary.result and not summary.game.sitting.is_abandoned)
        return [summary for summary in unfinished if summary.game not in playing]

    @property
    def _is_over(self) -> bool:
        return self.evening.status == Evening.Status.CLOSED

    @property
    def latest_results(self) -> list[Summary]:
        """Of this round, and only those that count."""
        results = [
            (summary.result.pk, summary)
            for summary in self.games
            if summary.result and not (summary.result.is_void or summary.result.is_awaited)
            if summary.game.sitting.round in (None, self.evening.round)
        ]
        return [summary for _, summary in sorted(results, key=lambda pair: pair[0], reverse=True)]
