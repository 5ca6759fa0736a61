"""A championship's stage with its tables and their results, as a step for the engine."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from clubs.models import Member
from games.leagues.competition import Competition
from games.leagues.table_standings import contests_by_sitting, table_standings
from games.models import Contender, Sitting, Stage
from scoring.leagues.standings import Standings
from scoring.stages.order import Knockout, Step, Tiebreak, order_of, places_in


@dataclass(frozen=True)
class StageTable:
    sitting: Sitting
    standings: Standings  # empty until it has a result

    @cached_property
    def has_begun(self) -> bool:
        return self.sitting.games.exists()

    @property
    def has_a_tie(self) -> bool:
        return len(set(self.standings.ranks.values())) < len(self.standings.ranks)

    @property
    def finishers(self) -> list[tuple[int | None, Member]]:
        """With no places before it has a result."""
        placed = [(self.standings.ranks.get(member.pk), member) for member in self.sitting.members]
        return sorted(placed, key=lambda finisher: finisher[0] or 0)


class StageResults:
    def __init__(self, stage: Stage, qualifying: Competition) -> None:
        self.stage, self._qualifying = stage, qualifying
        self._evening = stage.championship.evening

    @cached_property
    def tables(self) -> list[StageTable]:
        """Others may play for fun meanwhile, or at the same table afterwards. Their games are no part of it."""
        if not (number := self.stage.round):
            return []
        contests = contests_by_sitting(self._qualifying, self._evening, number)
        at_table: dict[int | None, Sitting] = {}
        sittings = self._evening.sittings.filter(round=number, table__lte=self.stage.tables).order_by("table", "pk")
        for sitting in sittings.prefetch_related("seats"):
            if sitting.table not in at_table or not contests[at_table[sitting.table].pk]:
                at_table[sitting.table] = sitting
        return [
            StageTable(sitting, table_standings(self._qualifying, contests[sitting.pk]))
            for sitting in at_table.values()
        ]

    @property
    def players(self) -> list[Member]:
        return [member for table in self.tables for member in table.sitting.members]

    @property
    def is_played(self) -> bool:
        return all(table.standings.ranks for table in self.tables)

    @cached_property
    def contenders(self) -> list[Contender]:
        """Sorted here, so that where a nameless player stands gives no hint of the name."""
        contenders = self.stage.contenders.select_related("member")
        return sorted(
            contenders, key=lambda contender: (not contender.place, contender.place, contender.member.sort_key)
        )

    def with_fate(self, *fates: Contender.Fate) -> list[Member]:
        return [contender.member for contender in self.contenders if contender.fate in fates]

    @property
    def parted(self) -> list[Contender]:
        """By a lot or a choice."""
        return [contender for contender in self.contenders if contender.place]

    @property
    def decisions(self) -> list[tuple[str, list[Member]]]:
        labels = {
            Contender.Fate.WITHDREW: _("Withdrew"),
            Contender.Fate.KEPT: _("Played by the organiser’s decision"),
            Contender.Fate.PASSED_OVER: _("Left out by the organiser’s decision"),
        }
        return [(label, members) for fate, label in labels.items() if (members := self.with_fate(fate))]

    @cached_property
    def step(self) -> Step:
        places = [places_in(order_of(table.standings.ranks)) for table in self.tables]
        if self.stage.is_knockout:
            return Knockout([member.pk for member in self.players], places)
        given = {contender.member_id: contender.place for contender in self.contenders if contender.place}
        return Tiebreak({contender.member_id for contender in self.contenders}, places[0] if places else given)
