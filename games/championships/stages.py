"""Writing stages, and what is decided about their players. Each function expects the club's lock."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import Max

from clubs.models import Member, User
from games import store
from games.championships.selection import DrawnCut, NextCut, Selection, absent_from
from games.evenings.attendance import check_out
from games.models import Championship, Contender, Game, Stage
from scoring.stages.cut import cut


def last_round_begun(championship: Championship) -> int:
    """Any after it are only drawn, and make way for a stage."""
    played = championship.evening.sittings.filter(games__isnull=False).aggregate(last=Max("round"))["last"]
    return max(played or 0, championship.stages.aggregate(last=Max("round"))["last"] or 0)


def draw_knockout(selection: NextCut, author: User | None) -> None:
    stage = _add(selection, selection.kind, author)
    _note(stage, selection.cut.skipped, Contender.Fate.WITHDREW)
    _seat(stage, [[row.member for row in table] for table in selection.tables])


def settle_tie(selection: Selection, kind: Stage.Kind, places: Mapping[int, int], author: User | None) -> None:
    """A play-off has no `places` yet."""
    stage = _add(selection, kind, author)
    Contender.objects.bulk_create(
        Contender(stage=stage, member_id=player, fate=Contender.Fate.TIED, place=places.get(player))
        for player in selection.level_with_the_tied
    )
    if kind == Stage.Kind.PLAY_OFF:
        _seat(stage, [[row.member for row in selection.tied]])


def withdraw(drawn: DrawnCut, member: Member) -> Member | None:
    """The next who is here takes the seat. None if there is nobody, or several who are level."""
    results = drawn.results
    gone = drawn.stage.contenders.filter(fate=Contender.Fate.WITHDREW).values_list("member", flat=True)
    reserve = cut(drawn.order, 1, {*drawn.seated, *gone, *absent_from(results)})
    _note(
        drawn.stage,
        [member.pk, *(player for player in reserve.skipped if player not in drawn.seated)],
        Contender.Fate.WITHDREW,
    )
    drawn.stage.contenders.filter(member__in=[*reserve.through, *reserve.tied]).delete()
    _exchange(drawn, [member.pk], reserve.through)
    check_out(results.evening, member)
    return results.members[reserve.through[0]] if reserve.through else None


def follow_the_order(drawn: DrawnCut) -> None:
    _exchange(drawn, drawn.change.leaving, drawn.change.coming)


def keep_the_seats(drawn: DrawnCut) -> None:
    leaving, coming, tied = drawn.change
    _note(drawn.stage, [*leaving, *(player for player in tied if player in drawn.seated)], Contender.Fate.KEPT)
    _note(
        drawn.stage, [*coming, *(player for player in tied if player not in drawn.seated)], Contender.Fate.PASSED_OVER
    )
    drawn.stage.update(size=len(drawn.seated))


def may_take_back(stage: Stage) -> bool:
    """Only if nothing that counts has been played at it."""
    games = Game.objects.filter(sitting__evening=stage.championship.evening, sitting__table__lte=stage.tables)
    return not (stage.round and games.filter(sitting__round=stage.round).not_voided().exists())


def take_back(stage: Stage) -> None:
    """The games of its round, voided or played for fun, stay as games outside the rounds."""
    championship, evening = stage.championship, stage.championship.evening
    stage.delete()
    if stage.round:
        evening.sittings.filter(round__gte=stage.round, games=None).delete()
        evening.sittings.filter(round__gte=stage.round).update(round=None, table=None)
        evening.update(round=last_round_begun(championship))


def _add(selection: Selection, kind: Stage.Kind, author: User | None) -> Stage:
    stages = selection.results.championship.stages
    return stages.create(kind=kind, level=selection.level, size=selection.size, author=author)


def _seat(stage: Stage, tables: Sequence[Sequence[Member]]) -> None:
    championship = stage.championship
    evening = championship.evening
    number = last_round_begun(championship) + 1
    evening.sittings.filter(round__gte=number).delete()
    for table, members in enumerate(tables, start=1):
        store.add_sitting(evening, championship.card_game, members, round=number, table=table)
    stage.update(round=number, tables=len(tables))
    evening.update(round=number)


def _exchange(drawn: DrawnCut, leaving: Sequence[int], coming: Sequence[int]) -> None:
    """A newcomer takes a leaver's seat, so that nobody else has to move; or else one at the smallest table."""
    members, waiting = drawn.results.members, list(coming)
    tables = {table.sitting: list[int]() for table in drawn.tables if not table.has_begun}
    for sitting, seats in tables.items():
        for member in sitting.members:
            if member.pk not in leaving:
                seats.append(member.pk)
            elif waiting:
                seats.append(waiting.pop(0))
    for player in waiting:
        min(tables.values(), key=len).append(player)
    for sitting, seats in tables.items():
        store.reseat(sitting, [members[player] for player in seats])


def _note(stage: Stage, players: Iterable[int], fate: Contender.Fate) -> None:
    for player in players:
        stage.contenders.update_or_create(member_id=player, defaults={"fate": fate})
