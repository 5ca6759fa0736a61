"""Who is due a seat at a knockout: one that is about to be drawn, or one that has been."""

from collections.abc import Collection, Iterable

from clubs.models import Member
from games.leagues.championship_results import ChampionshipResults, PlayerRow
from games.leagues.stage_results import StageResults
from games.models import Attendance, Championship, Contender, Entrant, Seat, Stage
from scoring.seating.sizes import table_sizes
from scoring.stages.cut import change, cut, seeded
from scoring.stages.order import places_in

TITLE = 1  # the size of the cut that leaves only the champion


def absent_from(results: ChampionshipResults) -> set[int]:
    here = results.evening.attendances.filter(has_left=False).exclude(plays=Attendance.SITS_OUT)
    return results.members.keys() - set(here.values_list("member", flat=True))


def not_coming(championship: Championship) -> list[Entrant]:
    """Unticked, and with no seat."""
    evening = championship.evening
    entrants = championship.entrants.exclude(member__in=evening.attendances.filter(has_left=False).values("member"))
    seated = Seat.objects.filter(sitting__evening=evening).values("member")
    named = Contender.objects.filter(stage__championship=championship).values("member")
    return list(entrants.exclude(member__in=seated).exclude(member__in=named).select_related("member"))


class Selection:
    """The best `size` of the order, less those who are `out`."""

    def __init__(
        self, results: ChampionshipResults, size: int, out: Collection[int], drawn: StageResults | None = None
    ) -> None:
        self.results, self.size, self.drawn = results, size, drawn
        self.level = drawn.stage.level if drawn else len(results.knockouts)
        self.order = results.order(before=drawn)
        self.cut = cut(self.order, size, out)

    def rows(self, players: Iterable[int]) -> list[PlayerRow]:
        """With their places as they stood before this stage."""
        places = places_in(self.order)
        return [self.results.row(player, places.get(player, len(places) + 1)) for player in players]

    @property
    def tied(self) -> list[PlayerRow]:
        return self.rows(self.cut.tied)

    @property
    def level_with_the_tied(self) -> list[int]:
        """Also those of them who are out."""
        return next(group for group in self.order if self.cut.tied[0] in group)

    @property
    def may_play_off(self) -> bool:
        """At one table, and not in the midst of the stage that it is about."""
        return not self.drawn and len(self.cut.tied) in self.results.house.table_sizes


class NextCut(Selection):
    """Those who have left are skipped, but a title needs nobody to be here."""

    def __init__(self, results: ChampionshipResults, size: int) -> None:
        super().__init__(results, size, () if size == TITLE else absent_from(results))

    @property
    def kind(self) -> Stage.Kind:
        return Stage.Kind.FINAL if self.size in self.results.house.table_sizes else Stage.Kind.SEMI_FINALS

    @property
    def through(self) -> list[PlayerRow]:
        return self.rows(self.cut.through)

    @property
    def skipped(self) -> list[PlayerRow]:
        return self.rows(self.cut.skipped)

    @property
    def tables(self) -> list[list[PlayerRow]]:
        house, players = self.results.house, self.cut.through
        sizes = table_sizes(len(players), house.table_sizes, house.table_size)
        count = 1 if self.kind == Stage.Kind.FINAL else max(len(sizes), 2)
        return [self.rows(table) for table in seeded(players, count)]


def possible_sizes(results: ChampionshipResults) -> range:
    """Of the next knockout. Every semi-final's winner must fit in the final."""
    house, held = results.house, results.knockouts
    one_table, here = house.table_sizes, len(results.places_now.keys() - absent_from(results))
    if results.championship.closed_at or (held and held[-1].stage.kind == Stage.Kind.FINAL):
        return range(0)
    most = one_table[-1] if held else one_table[-1] * min(house.table_size, one_table[-1])
    return range(one_table[0], min(most, here) + 1)


def next_cut(results: ChampionshipResults, asked_size: str) -> NextCut | None:
    sizes = () if results.championship.closed_at else (TITLE, *possible_sizes(results))
    size = {str(size): size for size in sizes}.get(asked_size.strip())
    return NextCut(results, size) if size else None


def usual_sizes(results: ChampionshipResults) -> list[int]:
    """A final of one table; before any stage also semi-finals of two tables and of four, if they leave someone out."""
    possible, table = possible_sizes(results), results.house.table_size
    if not possible:
        return []
    if results.knockouts:
        return [min(max(table, results.knockouts[-1].stage.tables), possible[-1])]
    semi_finals = [size for size in (2 * table, 4 * table) if size in possible and size < len(results.places_now)]
    return [min(table, possible[-1]), *semi_finals]


class DrawnCut(Selection):
    """A knockout's seats beside the order as it now is. They differ after a correction, or a change by hand."""

    def __init__(self, results: ChampionshipResults, drawn: StageResults) -> None:
        kept = [member.pk for member in drawn.with_fate(Contender.Fate.KEPT) if member in drawn.players]
        out = {member.pk for member in drawn.with_fate(Contender.Fate.WITHDREW, Contender.Fate.PASSED_OVER)}
        super().__init__(results, drawn.stage.size - len(kept), {*out, *kept}, drawn)
        self.stage, self.tables = drawn.stage, drawn.tables
        self.seated = [member.pk for member in drawn.players]
        self.change = change(self.cut, [player for player in self.seated if player not in kept])

    @property
    def leaving(self) -> list[PlayerRow]:
        return self.rows(self.change.leaving)

    @property
    def coming(self) -> list[PlayerRow]:
        return self.rows(self.change.coming)

    @property
    def needs_a_decision(self) -> bool:
        return any(self.change)

    @property
    def may_withdraw(self) -> list[Member]:
        return [member for table in self.tables if not table.has_begun for member in table.sitting.members]

    @property
    def may_be_changed(self) -> bool:
        free = {member.pk for member in self.may_withdraw}
        return bool(free) and free >= set(self.change.leaving)


def drawn_cuts(results: ChampionshipResults) -> list[DrawnCut]:
    return [DrawnCut(results, drawn) for drawn in results.knockouts]
