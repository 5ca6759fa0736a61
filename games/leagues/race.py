"""A period evening by evening: the leaders' race, and everyone's grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from html import escape
from itertools import accumulate, groupby

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString

from clubs.access import ClubRequest
from clubs.readers import for_readers
from games import charts
from games.leagues.competition import Competition
from games.leagues.figures import UNKNOWN, Column
from games.leagues.periods import Period
from games.leagues.views import in_competition
from games.models import Term
from scoring.leagues.tally import Sums, Tally

_MOST_DAYS = 60
_RACERS = 5
_LOWEST_DRAWN = 10  # one bad first evening would otherwise squeeze the race into a strip


@dataclass(frozen=True)
class Stage:
    """A day, or in a long period a year."""

    period: Period
    tallies: Sequence[Tally]

    def __str__(self) -> str:
        day = self.period.first
        return f"{day.day}.{day.month}." if day == self.period.last else str(day.year)


def stages_of(competition: Competition) -> list[Stage]:
    def span(day: date) -> tuple[date, date]:
        if len(competition.counted) <= _MOST_DAYS:
            return day, day
        first, last = Term.YEAR.around(day)
        return max(first, competition.period.first), min(last, competition.period.last)

    grouped = groupby(competition.counted, key=lambda own: span(own.evening.date))
    return [Stage(Period(*dates), [own.tally for own in counted]) for dates, counted in grouped]


@for_readers
@in_competition
def race(request: ClubRequest, competition: Competition) -> HttpResponse:
    stages = stages_of(competition)
    progress = competition.progress(set(accumulate(len(stage.tallies) for stage in stages)))
    racers = [player for player, rank in progress[-1].ranks.items() if rank][:_RACERS] if stages else []
    ranks = [[standings.ranks.get(player) for standings in progress] for player in racers]
    scale = range(1, min(max([2, *(rank for own in ranks for rank in own if rank)]), _LOWEST_DRAWN) + 1)
    named = [(competition.members[player], own) for player, own in zip(racers, ranks, strict=True)]
    context = {
        "competition": competition,
        "stages": stages,
        "scale": scale,
        "is_cut": any(rank and rank > scale[-1] for own in ranks for rank in own),
        "lines": [
            (member, " ".join(charts.points([rank and min(rank, scale[-1]) for rank in own], 1, scale[-1])))
            for member, own in named
        ],
        "figures": [(member, [f"{rank}." if rank else UNKNOWN for rank in own]) for member, own in named],
    }
    return render(request, "games/leagues/race.html", context)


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
    """Not a template: a season has over a thousand cells. The stages come newest first."""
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
