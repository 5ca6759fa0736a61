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
from games.leagues.pages.stages import Stage, stages_of
from games.leagues.pages.views import in_competition
from scoring.leagues.tally import Sums


@for_readers
@in_competition
def grid(request: ClubRequest, competition: Competition) -> HttpResponse:
    columns = [Column(metric) for metric in competition.columns]
    column = next((own for own in columns if own.key == request.GET.get("figure")), columns[0])
    stages = stages_of(competition)[::-1]
    context = {
        "competition": competition,
        "columns": columns,
        "column": column,
        "stages": stages,
        "rows": _grid_rows(competition, column, stages),
    }
    return render(request, "games/leagues/grid.html", context)


def _grid_rows(competition: Competition, column: Column, stages: Sequence[Stage]) -> SafeString:
    """Not a template, which takes the grid of ten years past its goal. The stages come newest first."""
    standings, shown = competition.standings(), column.shown
    by_stage = [{player: shown(own) for player, own in Sums(stage.tallies).totals().items()} for stage in stages]
    league = competition.league
    address = reverse("games:league", args=[league.club.slug, league.key])
    query = f"?period={competition.period.key}&amp;figure={column.key}"
    queries = [f"{query}&amp;day={stage.period.last}#{stage.period.last}" for stage in stages]
    # Which stage is which evening is clear only where each is one.
    marks_dropped = competition.settings.best_evenings and len(stages) == len(competition.counted)
    html = []
    for player in standings.ranks:
        member = competition.members[player]
        own = f"{address}players/{member.public_id}/"
        counted = competition.ledger.counted_evenings(player) if marks_dropped else range(len(stages))
        total = shown(standings.totals[player])
        html.append(
            f'<tr><th scope="row">{escape(str(member))}</th><td class="figure ranked-by">'
            f'<a href="{own}{query}">{total}</a></td>'
        )
        for number, figures, at_stage in zip(reversed(range(len(stages))), by_stage, queries, strict=True):
            if (figure := figures.get(player)) is None:
                html.append("<td></td>")
            else:
                figure = figure if number in counted else f"({figure})"
                html.append(f'<td class="figure"><a href="{own}{at_stage}" tabindex="-1">{figure}</a></td>')
        html.append("</tr>")
    return SafeString("".join(html))
