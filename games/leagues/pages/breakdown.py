"""The games behind one player's figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_readers
from clubs.long_lists import among
from games.leagues import explaining
from games.leagues.competition import Competition
from games.leagues.competitors import Competitor, members_of
from games.leagues.figures import UNKNOWN, Column
from games.leagues.pages.views import in_competition
from games.leagues.stored_totals import Counted
from games.leagues.table import LeagueTable
from games.models import Game, Sitting, side_name
from scoring.leagues.totals import Contest, Totals

_EVENINGS_A_PAGE = 30


@dataclass(frozen=True)
class Line:
    address: str
    place: int
    players: int
    partner: str
    opponents: str
    adds: str  # what it gives to the figure
    counts: bool


@dataclass(frozen=True)
class EveningLines:
    date: date
    lines: Sequence[Line]
    figure: str
    counts: bool


@for_readers
@in_competition
def breakdown(request: ClubRequest, competition: Competition, member_id: UUID) -> HttpResponse:
    table = LeagueTable(competition)
    if not (row := next((row for row in table.rows if row.member.public_id == member_id), None)):
        get_object_or_404(request.actor.club.members, public_id=member_id)
        return redirect("games:player", request.actor.club.slug, member_id)
    member = row.member
    column = next((column for column in table.columns if column.key == request.GET.get("figure")), table.columns[0])
    played = [
        (number, counted) for number, counted in enumerate(competition.counted) if member.pk in counted.tally.players
    ]
    later = sum(counted.evening.date.isoformat() > request.GET.get("day", "~") for _, counted in played)
    page = Paginator(played[::-1], _EVENINGS_A_PAGE).get_page(request.GET.get("page") or later // _EVENINGS_A_PAGE + 1)
    adjustments = [
        (adjustment, explaining.figures_of(adjustment, competition), _share_in(column, adjustment.totals))
        for adjustment in competition.adjustments
        if adjustment.member_id == member.pk
    ]
    context = {
        "competition": competition,
        "row": row,
        "members": members_of(member),
        "column": column,
        "figures": zip(table.columns, row.shown, strict=True),
        "sum": _how_it_adds_up(column, row.totals),
        "minimum": explaining.minimum_sentence(table),
        "ties": explaining.tie_sentences(table, (tie for tie in table.standings.ties if member.pk in tie.players)),
        "adjustments": adjustments,
        "evenings": list(_evenings(competition, member, column, list(page))),
        "page": page,
    }
    return render(request, "games/leagues/breakdown.html", context)


def _how_it_adds_up(column: Column, totals: Totals) -> str:
    metric, shown = column.metric, column.shown(totals)
    if shown == UNKNOWN:
        return _("None of these games has this figure.")
    if at_its_limit := explaining.limit_sentence(column, totals):
        return at_its_limit
    values = {"figure": shown, "total": getattr(totals, metric.total), "games": metric.games_of(totals)}
    if metric.key == "beaten":
        return _("%(figure)s is the average of the shares below. An opponent on the same place counts half.") % values
    if metric.is_mean:
        return _("%(figure)s is their sum, %(total)s, divided by their number, %(games)s.") % values
    return _("%(figure)s in all, made up as below.") % values


def _evenings(
    competition: Competition, member: Competitor, column: Column, played: Sequence[tuple[int, Counted]]
) -> Iterator[EveningLines]:
    totals_settings, club = competition.totals_settings, competition.league.club
    # Which games were a player's first can depend on the whole evening's order.
    loaded = totals_settings.contests(
        [counted.evening.pk for _, counted in played], None if totals_settings.first_games else members_of(member)[0]
    )
    contests = {
        evening: [contest for contest in every if member.pk in contest.players] for evening, every in loaded.items()
    }
    model, name = (Sitting, "games:sitting") if totals_settings.counts_matches else (Game, "games:game")
    keys = [contest.key for evening_contests in contests.values() for contest in evening_contests]
    public_ids = dict(model.objects.filter(pk__in=among(keys)).values_list("pk", "public_id"))
    counted = competition.ledger.counted_evenings(member.pk)

    def line(contest: Contest, *, counts: bool) -> Line:
        seat = contest.players.index(member.pk)
        totals = contest.totals_of(seat, totals_settings.place_points or {})
        sides = contest.sides
        names = [str(competition.everyone.get(player, "?")) for player in contest.players]
        opponents = (
            side_name(side_names) for side, side_names in enumerate(sides.grouped(names)) if side != sides.of_seat(seat)
        )
        partner = "" if (at := sides.partner_of(seat)) is None else names[at]
        address = reverse(name, args=[club.slug, public_ids[contest.key]])
        adds = _share_in(column, totals)
        return Line(address, contest.places[seat], sides.number, partner, ", ".join(opponents), adds, counts)

    for number, (evening, tally) in played:
        evening_contests = contests.get(evening.pk, [])
        lines = [
            line(contest, counts=contest in evening_contests[: totals_settings.first_games])
            for contest in evening_contests
            if contest.key in public_ids
        ]
        totals = tally.totals_of(member.pk)
        yield EveningLines(evening.date, lines, column.phrase(column.shown(totals)), number in counted)


def _share_in(column: Column, totals: Totals) -> str:
    metric = column.metric
    if metric.whole > 1 or not (metric.games_of(totals) or getattr(totals, metric.total)):
        return column.shown(totals)
    return str(getattr(totals, metric.total))
