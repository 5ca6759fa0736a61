"""What the club's page tells. It is all text by the time it leaves here, named as the public may see it."""

from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef

from clubs.access.readers import consenting
from clubs.members.contact_people import contact_people
from clubs.models import Club
from clubs.models.hiding import naming_only
from games.leagues.championship_results import ChampionshipResults
from games.leagues.pages.sharing import plain_table
from games.leagues.table import PODIUM, LeagueTable, current_tables, evening_tables
from games.models import Championship, Evening, HouseRules, Result

_DATES_SHOWN = 6


class Podium(NamedTuple):
    game: str
    lines: list[tuple[str, str]]  # the place and name, and what ranks them
    more: int = 0  # who share the last place shown


def contents(club: Club) -> dict[str, Any]:
    coming = Evening.objects.in_calendar(club).filter(date__gte=club.today()).exclude(status=Evening.Status.CLOSED)
    latest = _latest_evening(club)
    with naming_only(consenting(club)):
        return {
            "games": [str(house) for house in HouseRules.played_by(club)],
            "coming": list(coming.order_by("date", "starts_at")[:_DATES_SHOWN]),
            "contacts": contact_people(club),
            "tables": [plain_table(table) for table in current_tables(club)],
            "latest": latest,
            "podiums": _podiums(latest) if latest else [],
        }


def _latest_evening(club: Club) -> Evening | None:
    """A championship has no results to tell until it is closed."""
    results = Result.objects.filter(game__evening=OuterRef("pk"), is_current=True, is_void=False)
    undecided = Championship.objects.filter(evening=OuterRef("pk"), closed_at=None)
    return Evening.objects.filter(Exists(results), ~Exists(undecided), club=club).last()


def _podiums(evening: Evening) -> list[Podium]:
    if championship := Championship.of(evening):
        results = ChampionshipResults(championship)
        lines = [(f"{row.place}. {row.member}", "") for row in results.rows if row.place <= PODIUM]
        return [Podium(str(results.qualifying.league), lines)]
    return [_podium(table) for table in evening_tables(evening) if table.ranked]


def _podium(table: LeagueTable) -> Podium:
    rows, more = table.podium
    return Podium(str(table.league), [(f"{row.rank}. {row.member}", figure) for row, figure in rows], more)
