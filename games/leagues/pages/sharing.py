"""A table for a chat group or a spreadsheet."""

from collections.abc import Sequence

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
from games.leagues.seasons import championship
from games.leagues.table import LeagueTable
from scoring.leagues.metrics import HEAD_TO_HEAD


@for_readers
@in_competition
def share(request: ClubRequest, competition: Competition) -> HttpResponse:
    table, ranking = LeagueTable(competition), explaining.ranking_sentence(competition)
    as_of = ""
    if (closed := championship(table)) and closed.champions:
        champions = ", ".join(map(str, closed.champions))
        title = ngettext("Champion: %(names)s", "Champions: %(names)s", len(closed.champions)) % {"names": champions}
        as_of = f"{_('Final results')}. {title}"
    elif competition.counted and not competition.period.evening:
        as_of = _("After %(day)s") % {"day": written(competition.counted[-1].evening.date)}
    heading = filter(None, [str(request.actor.club), str(competition), as_of])
    picture = {
        "title": str(competition),
        "subtitle": " · ".join(filter(None, [str(request.actor.club), as_of])),
        "headings": [_("Place"), table.who, *(column.heading for column in table.columns)],
        "rows": [[f"{row.rank}.", str(row.member), *row.shown] for row in table.ranked],
        "note": ranking,
    }
    context = {
        "competition": competition,
        "text": "\n".join([*heading, "", *map(table.line, table.ranked), "", ranking]),
        "picture": picture,
        "file_name": _file_name(competition),
    }
    return render(request, "games/leagues/share.html", context)


@for_readers
@in_competition
def export(request: ClubRequest, competition: Competition, suffix: str) -> HttpResponse:
    if suffix not in ("csv", "xlsx"):
        raise Http404
    table = LeagueTable(competition)
    others = [own for own in competition.metrics.values() if own not in competition.columns and own is not HEAD_TO_HEAD]
    columns = [*table.columns, *map(Column, others)]
    headings = [_("Place"), table.who, *(own.heading + (" %" if own.metric.is_share else "") for own in columns)]
    rows: list[Sequence[Value]] = [
        headings,
        *([row.rank, str(row.member), *(own.number(row.totals) for own in columns)] for row in table.rows),
    ]
    content = as_csv(rows) if suffix == "csv" else as_xlsx(rows, str(competition))
    return download(f"{_file_name(competition)}.{suffix}", content)


def _file_name(competition: Competition) -> str:
    return slugify(f"{competition.league} {competition.period}".replace(".", "-").replace("–", "-"))
