"""What a draw could not do: part a championship's club-mates, share a friendly's tables, or move a ladder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.evenings.progress import Progress
from games.evenings.seating.ranks import Method
from games.models import Championship, Evening, Sitting
from scoring.seating.clubs import Clubs, is_shared_evenly, mates_at


def shortfalls(evening: Evening, first_round: int, method: Method) -> Iterator[str]:
    championship = Championship.of(evening)
    if not championship and method is not Method.LADDER:
        return
    progress = Progress(evening)
    if method is Method.LADDER:
        before = (state for state in progress.round(first_round - 1) if not state.is_replaced)
        if missing := [state.sitting for state in before if not state.counted]:
            yield f"{_('Nobody moved up from a table that has no result.')} {_listed(missing)}"
    drawn = [state.sitting for state in progress.tables if (state.sitting.round or 0) >= first_round]
    if championship and drawn:
        yield from _of_clubs(championship, drawn, method)


def _of_clubs(championship: Championship, drawn: Sequence[Sitting], method: Method) -> Iterator[str]:
    players = {sitting: [member.pk for member in sitting.members] for sitting in drawn}
    seated = {player for table_players in players.values() for player in table_players}
    clubs = {player: team for player, team in championship.team_of().items() if player in seated}
    sizes, tables = Counter(clubs.values()).most_common(), len({sitting.table for sitting in drawn})
    if championship.is_friendly:
        if uneven := [sitting for sitting in drawn if not is_shared_evenly(players[sitting], clubs)]:
            counts = ", ".join(f"{club} {size}" for club, size in sizes)
            told = _("Some tables are not shared evenly between the clubs. Players: %(counts)s.") % {"counts": counts}
            yield f"{told} {_listed(uneven)}"
    elif shared := [sitting for sitting in drawn if _has_opposed_mates(sitting, clubs)]:
        too_large = ", ".join(f"{club} {size}" for club, size in sizes if size > tables)
        causes = [_("More players than there are tables: %(clubs)s.") % {"clubs": too_large}] if too_large else []
        if method is Method.LADDER and drawn[0].round != 1:
            causes = [_("The ladder decides who meets.")]
        yield " ".join([_("Club-mates could not be kept apart everywhere."), *causes, _listed(shared)])


def _has_opposed_mates(sitting: Sitting, clubs: Clubs) -> bool:
    """A pair may well have entered together from one club."""
    players = [member.pk for member in sitting.members]
    return mates_at(players, clubs) > sum(mates_at(side, clubs) for side in sitting.sides.grouped(players))


def _listed(sittings: Sequence[Sitting]) -> str:
    by_round = (
        (number, [sitting.table for sitting in own_round])
        for number, own_round in groupby(sittings, lambda sitting: sitting.round)
    )
    return " ".join(
        ngettext("Round %(round)s: table %(tables)s.", "Round %(round)s: tables %(tables)s.", len(tables))
        % {"round": number, "tables": ", ".join(map(str, tables))}
        for number, tables in by_round
    )
