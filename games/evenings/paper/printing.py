"""Pages made for A4."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render

from clubs.access import ClubRequest, for_organisers
from clubs.names import sort_key
from games.access.records import evening_of
from games.evenings.attendance import regulars_and_others
from games.evenings.hall.naming import InTheHall
from games.evenings.hall.printing import result_list
from games.evenings.paper.columns import columns_of
from games.evenings.progress import Progress
from games.leagues.table import evening_tables
from games.models import Championship, Evening, HouseRules, Stage

_BLANK_SHEETS_A_PAGE = 2
_GAMES_A_SHEET = 4
_GUEST_LINES = 6


@for_organisers
def tick_off_list(request: ClubRequest) -> HttpResponse:
    regulars, others = regulars_and_others(Evening(club=request.actor.club, date=request.actor.club.today()))
    context = {"regulars": regulars, "others": others, "guest_lines": range(_GUEST_LINES)}
    return render(request, "games/paper/tick_off.html", context)


@for_organisers
def blank_sheets(request: ClubRequest, game_key: str) -> HttpResponse:
    if not (house := HouseRules.of(request.actor.club).get(game_key)):
        raise Http404
    rows = [""] * min(house.table_size + 2, house.card_game.players[-1])
    sheets = [(house, columns_of(house, in_pairs=house.plays_in_pairs), None, None, rows)] * _BLANK_SHEETS_A_PAGE
    return render(request, "games/paper/score_sheets.html", {"sheets": sheets, "games": range(_GAMES_A_SHEET)})


@for_organisers
def named_sheets(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """For the round being played and any planned after it."""
    evening, houses = evening_of(request.actor, public_id), HouseRules.of(request.actor.club)
    sittings = [state.sitting for state in Progress(evening).tables if (state.sitting.round or 0) >= evening.round]
    stages = {stage.round: stage for stage in Stage.objects.filter(championship__evening=evening)}
    name = InTheHall(evening)
    sheets = [
        (
            house := houses[sitting.game_key],
            columns_of(house, in_pairs=sitting.sides.in_pairs),
            sitting,
            stages.get(sitting.round),
            sitting.sides.listed(list(map(name, sitting.members))),
        )
        for sitting in sittings
    ]
    context = {"evening": evening, "sheets": sheets, "games": range(_GAMES_A_SHEET)}
    return render(request, "games/paper/score_sheets.html", context)


@for_organisers
def seating(request: ClubRequest, public_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    progress = Progress(evening)
    rounds = [(number, tables) for number, tables in progress.rounds if (number or 0) >= evening.round]
    table_of = [{name: state.sitting.table for state in tables for name in state.sitting.names} for _, tables in rounds]
    players = sorted({name for round_tables in table_of for name in round_tables}, key=sort_key)
    by_player = [(name, [round_tables.get(name) for round_tables in table_of]) for name in players]
    context = {"evening": evening, "progress": progress, "rounds": rounds, "by_player": by_player}
    return render(request, "games/paper/seating.html", context | {"namesakes": InTheHall(evening).namesakes.items()})


@for_organisers
def results(request: ClubRequest, public_id: UUID) -> HttpResponse:
    evening = evening_of(request.actor, public_id)
    if championship := Championship.of(evening):
        return result_list(request, championship)
    games = [summary for summary in Progress(evening).games if summary.result and not summary.result.is_void]
    context = {"evening": evening, "tables": evening_tables(evening), "games": games}
    return render(request, "games/paper/results.html", context)
