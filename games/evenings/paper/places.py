"""Where checked slips belong: their round, their drawn table if any, and who has a result there already."""

from collections.abc import Callable, Sequence

from games.deals.recording import drawn_tables
from games.evenings.paper.slip import SlipForm
from games.evenings.progress import Progress, TableState
from games.models import Evening, Sitting


class Places:
    """With 0 for the round's `number`, it is told from the players."""

    def __init__(self, evening: Evening, number: int, slips: Sequence[SlipForm]) -> None:
        self.evening, self.slips, self.progress = evening, slips, Progress(evening)
        self.tables = {slip: slip.sitting for slip in slips if slip.sitting}
        waiting = [sitting for sitting in drawn_tables.owing_a_result(evening) if sitting not in self.tables.values()]
        if number:
            waiting = [sitting for sitting in waiting if (sitting.round or 0) <= max(number, evening.round)]
        rounds = {sitting.round for sitting in self._find_among(waiting, drawn_tables.table_of).values()}
        rounds = rounds or set([sitting.round for sitting in waiting if (sitting.round or 0) >= evening.round][:1])
        likely = [] if number else [sitting for sitting in waiting if sitting.round in rounds]
        self.with_one_differing = self._find_among(likely, drawn_tables.table_but_for_one)
        drawn = (sitting.round or 0 for sitting in self.tables.values())
        self.round = number or max([self.progress.round_for_loose_slips, *drawn])

    def played_already(self, slip: SlipForm) -> list[TableState]:
        """The other tables of its round at which one of its players has a result."""
        sitting = self.tables.get(slip)
        return [
            state
            for state in self.progress.round(sitting.round or 0 if sitting else self.round)
            if state.finished and not (sitting and sitting.table == state.sitting.table)
            if not set(slip.players).isdisjoint(state.sitting.members)
        ]

    def table_for(self, slip: SlipForm) -> Sitting | None:
        """Another game of the same players is at their own table, so that nobody sits twice in the round."""
        earlier = (state.sitting for state in self.played_already(slip) if state.is_done and slip.is_another_game)
        return self.tables.get(slip) or drawn_tables.table_of(slip.house.game_key, slip.players, earlier)

    def _find_among(self, waiting: list[Sitting], find: Callable[..., Sitting | None]) -> dict[SlipForm, Sitting]:
        """A slip typed from scratch may still be a drawn table's."""
        found = {}
        for slip in self.slips:
            if slip not in self.tables and (table := find(slip.house.game_key, slip.players, waiting)):
                waiting.remove(table)
                found[slip] = table
        self.tables |= found
        return found
