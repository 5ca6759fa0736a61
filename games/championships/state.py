"""Where a championship stands, and so what its next step is."""

from collections import Counter
from enum import StrEnum, auto
from functools import cached_property
from statistics import median_low

from clubs.models import Member
from games.championships import stages
from games.championships.selection import DrawnCut, drawn_cuts, usual_sizes
from games.display.summaries import Summary
from games.evenings.progress import Progress, TableState
from games.leagues.championship_results import ChampionshipResults
from games.leagues.stage_results import StageResults
from games.models import Championship, Evening, Sitting, Stage


class Step(StrEnum):
    ENTER = auto()
    DRAW = auto()
    PRINT = auto()  # drawn before its day
    WAIT = auto()
    NEXT_ROUND = auto()
    CUT = auto()
    CROWN = auto()
    CLOSED = auto()


class State:
    def __init__(self, results: ChampionshipResults) -> None:
        self.results, self.championship, self.evening = results, results.championship, results.evening
        self.progress = Progress(self.evening)

    @cached_property
    def step(self) -> Step:
        if self.championship.closed_at:
            return Step.CLOSED
        if not self.evening.round:
            return Step.DRAW if len(self.progress.present) > 1 else Step.ENTER
        if self.evening.status == Evening.Status.PLANNED:
            return Step.PRINT
        if self.waiting:
            return Step.WAIT
        return self.step_after_the_round

    @cached_property
    def step_after_the_round(self) -> Step:
        if not self.results.stages and (self.has_rounds_left or not self.results.places_now):
            return Step.NEXT_ROUND
        is_over = self.championship.is_friendly and not self.results.stages
        return Step.CUT if self.offers and not is_over else Step.CROWN

    @property
    def has_rounds_left(self) -> bool:
        return self.evening.round < self.championship.rounds or self.progress.is_next_round_planned

    @cached_property
    def stage(self) -> StageResults | None:
        """The last that has tables."""
        played = (stage for stage in self.results.stages if stage.stage.round)
        return max(played, key=lambda stage: stage.stage.round or 0, default=None)

    @property
    def round(self) -> int:
        return (self.stage and self.stage.stage.round) or self.evening.round

    @cached_property
    def tables(self) -> list[TableState]:
        if not self.stage:
            return self.progress.current
        sittings = [table.sitting for table in self.stage.tables]
        return [state for state in self.progress.tables if state.sitting in sittings]

    @property
    def waiting(self) -> list[TableState]:
        return [state for state in self.tables if self._owes(state)]

    @cached_property
    def owing(self) -> list[TableState]:
        """The tables so far that count, and have no result that does."""
        return [state for state in self.progress.so_far if self._is_in_its_rounds(state.sitting) and self._owes(state)]

    @property
    def owing_earlier(self) -> list[TableState]:
        if self.step is Step.PRINT:
            return []
        return [state for state in self.owing if self.step is not Step.WAIT or state not in self.tables]

    @property
    def with_extra_games(self) -> list[Sitting]:
        """Qualifying tables that have played more than most of their round, as when a slip is entered twice."""
        extra: list[Sitting] = []
        for number, states in self.progress.rounds:
            tables = [state for state in states if state.counted and (number or 0) in self._qualifying_rounds]
            played = Counter(member for state in tables for _game in state.counted for member in state.sitting.members)
            usual = median_low(played.values()) if played else 0
            over = (state.sitting for state in tables if any(played[one] > usual for one in state.sitting.members))
            extra += list({sitting.table: sitting for sitting in over}.values())
        return extra

    @property
    def rounds_with_results(self) -> list[tuple[int, Stage | None]]:
        staged = {stage.stage.round: stage.stage for stage in self.results.stages}
        numbers = {state.sitting.round or 0 for state in self.progress.tables if state.finished}
        return [(number, staged.get(number)) for number in sorted(numbers)]

    @property
    def not_counted(self) -> list[Summary]:
        """Games of that day that belong to no round of it."""
        return [
            summary
            for summary in self.progress.games
            if summary.game.sitting.game_key != self.championship.game_key
            or not self._is_in_its_rounds(summary.game.sitting)
        ]

    @cached_property
    def offers(self) -> list[tuple[int, bool]]:
        """Sizes for the next knockout, and whether each is a final. After a tie, the one that it was about."""
        sizes, last = usual_sizes(self.results), self.results.stages[-1:]
        if sizes and last and not last[0].stage.is_knockout:
            sizes = [last[0].stage.size] if last[0].stage.size > 1 else []
        one_table = self.results.house.table_sizes
        return [(size, size in one_table) for size in sizes]

    @cached_property
    def cuts(self) -> list[DrawnCut]:
        return drawn_cuts(self.results)

    @property
    def undecided(self) -> list[DrawnCut]:
        return [cut for cut in self.cuts if cut.needs_a_decision]

    @cached_property
    def current_cut(self) -> DrawnCut | None:
        return next((cut for cut in self.cuts if cut.drawn is self.stage and self.step is Step.WAIT), None)

    @property
    def gone(self) -> list[Member]:
        """Unticked, with a seat at a knockout table that has not begun."""
        seated = self.current_cut.may_withdraw if self.current_cut else []
        return [member for member in seated if member not in self.progress.present]

    @cached_property
    def to_take_back(self) -> Stage | None:
        last = max((stage.stage for stage in self.results.stages), key=lambda stage: stage.created_at, default=None)
        return last if last and not self.championship.closed_at and stages.may_take_back(last) else None

    def _is_in_its_rounds(self, sitting: Sitting) -> bool:
        staged = (table.sitting for stage in self.results.stages for table in stage.tables)
        return (sitting.round or 0) in self._qualifying_rounds or sitting in staged

    @cached_property
    def _qualifying_rounds(self) -> range:
        return self.championship.qualifying_rounds()

    @staticmethod
    def _owes(state: TableState) -> bool:
        return state.is_waited_for or any(summary.result and summary.result.is_awaited for summary in state.finished)


def is_questioned(evening: Evening) -> bool:
    """Whether the results no longer agree with a championship's cut, or with the places that it was closed with."""
    if not (championship := Championship.of(evening)) or not (championship.closed_at or championship.stages.exists()):
        return False
    results = ChampionshipResults(championship)
    return bool(results.moved or State(results).undecided)
