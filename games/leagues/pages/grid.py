"""Every player's figure on every evening."""

from collections.abc import Sequence
from html import escape

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString

from clubs.access import ClubRequest, for_readers
from games.leagues.competition import Competition
from games.leagues.figures import Column
from games.leagues.pages.spans import Span, spans_of
from games.leagues.pages.views import in_competition
from scoring.leagues.tally import Sums


@for_readers
@in_competition
def grid(request: ClubRequest, competition: Competition) -> HttpResponse:
    columns = [Column(metric) for metric in competition.columns]
    column = next((column for column in columns if column.key == request.GET.get("figure")), columns[0])
    spans = spans_of(competition)[::-1]
    context = {
        "competition": competition,
        "columns": columns,
        "column": column,
        "spans": spans,
        "rows": _grid_rows(competition, column, spans),
    }
    return render(request, "games/leagues/grid.html", context)


def _grid_rows(competition: Competition, column: Column, spans: Sequence[Span]) -> SafeString:
    """Not a template, which takes the grid of ten years past its goal. The spans come newest first."""
    standings, shown = competition.standings(), column.shown
    by_span = [{player: shown(totals) for player, totals in Sums(span.tallies).totals().items()} for span in spans]
    league = competition.league
    address = reverse("games:league", args=[league.club.slug, league.key])
    query = f"?period={competition.period.key}&amp;figure={column.key}"
    queries = [f"{query}&amp;day={span.period.last}#{span.period.last}" for span in spans]
    # Which span is which evening is clear only where each is one.
    marks_dropped = competition.settings.best_evenings and len(spans) == len(competition.counted)
    html = []
    for player in standings.ranks:
        member = competition.members[player]
        player_address = f"{address}players/{member.public_id}/"
        counted = competition.ledger.counted_evenings(player) if marks_dropped else range(len(spans))
        total = shown(standings.totals[player])
        html.append(
            f'<tr><th scope="row">{escape(str(member))}</th><td class="figure ranked-by">'
            f'<a href="{player_address}{query}">{total}</a></td>'
        )
        for number, figures, at_span in zip(reversed(range(len(spans))), by_span, queries, strict=True):
            if (figure := figures.get(player)) is None:
                html.append("<td></td>")
            else:
                figure = figure if number in counted else f"({figure})"
                html.append(f'<td class="figure"><a href="{player_address}{at_span}" tabindex="-1">{figure}</a></td>')
        html.append("</tr>")
    return SafeString("".join(html))
