"""A table for a chat group, a web page or a spreadsheet."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.access import ClubRequest, for_readers
from clubs.files.dates import written
from clubs.files.downloads import download
from clubs.files.writing import Value, as_csv, as_xlsx
from games.leagues import explaining
from games.leagues.competition import Competition
from games.leagues.figures import Column
from games.leagues.pages.views import in_competition
from games.leagues.seasons import season_title
from games.leagues.table import LeagueTable
from scoring.leagues.metrics import HEAD_TO_HEAD


def plain_table(table: LeagueTable) -> dict[str, Any]:
    """Only texts, for a picture or a web page."""
    competition, as_of = table.competition, ""
    if (closed := season_title(table)) and closed.champions:
        champions = ", ".join(map(str, closed.champions))
        title = ngettext("Champion: %(names)s", "Champions: %(names)s", len(closed.champions)) % {"names": champions}
        as_of = f"{_('Final results')}. {title}"
    elif competition.counted and not competition.period.evening:
        as_of = _("After %(day)s") % {"day": written(competition.counted[-1].evening.date)}
    return {
        "title": str(competition),
        "as_of": as_of,
        "headings": [_("Place"), table.who, *(column.heading for column in table.columns)],
        "rows": [[f"{row.rank}.", str(row.member), *row.shown] for row in table.ranked],
        "note": explaining.ranking_sentence(competition),
    }


@for_readers
@in_competition
def share(request: ClubRequest, competition: Competition) -> HttpResponse:
    table, club = LeagueTable(competition), str(request.actor.club)
    plain = plain_table(table)
    heading = filter(None, [club, plain["title"], plain["as_of"]])
    context = {
        "competition": competition,
        "text": "\n".join([*heading, "", *map(table.line, table.ranked), "", plain["note"]]),
        "picture": plain | {"subtitle": " · ".join(filter(None, [club, plain["as_of"]]))},
        "file_name": _file_name(competition),
    }
    return render(request, "games/leagues/share.html", context)


@for_readers
@in_competition
def export(request: ClubRequest, competition: Competition, suffix: str) -> HttpResponse:
    if suffix not in ("csv", "xlsx"):
        raise Http404
    table = LeagueTable(competition)
    others = [
        metric
        for metric in competition.metrics.values()
        if metric not in competition.columns and metric is not HEAD_TO_HEAD
    ]
    columns = [*table.columns, *map(Column, others)]
    headings = [
        _("Place"),
        table.who,
        *(column.heading + (" %" if column.metric.is_share else "") for column in columns),
    ]
    rows: list[Sequence[Value]] = [
        headings,
        *([row.rank, str(row.member), *(column.number(row.totals) for column in columns)] for row in table.rows),
    ]
    content = as_csv(rows) if suffix == "csv" else as_xlsx(rows, str(competition))
    return download(f"{_file_name(competition)}.{suffix}", content)


def _file_name(competition: Competition) -> str:
    return slugify(f"{competition.league} {competition.period}".replace(".", "-").replace("–", "-"))
