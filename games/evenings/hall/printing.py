"""A championship's result list and diplomas, for A4."""

from collections.abc import Iterator
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from games.access.records import evening_of
from games.evenings.hall.boards import Naming, players_board, score_line, stage_boards, teams_board
from games.evenings.hall.naming import AsAgreed, in_results
from games.evenings.hall.paper_text import honours, turnout_sentence
from games.leagues.championship_results import ChampionshipResults
from games.leagues.explaining import ranking_sentence
from games.models import Championship, Contender

_PLACES_HONOURED = 3


def result_list(request: ClubRequest, championship: Championship) -> HttpResponse:
    results, as_agreed = ChampionshipResults(championship), AsAgreed(request.actor.club)
    name: Naming = str if "every-name" in request.GET else as_agreed
    players, teams = players_board(results, name), teams_board(results, name)
    context = {
        "evening": championship.evening,
        "results": results,
        "turnout": turnout_sentence(results),
        "honours": list(honours(results, players, teams)),
        "stages": list(stage_boards(results, name)),
        "teams": teams,
        "players": players,
        "ranking": ranking_sentence(results.qualifying.competition),
        "decisions": list(_decisions(results, name)),
    }
    withheld = sorted(as_agreed.withheld, key=lambda member: member.sort_key)
    return render(request, "games/hall/result_list.html", {**context, "withheld": withheld})


@for_organisers
def diplomas(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """Each is handed to its owner, so it is named whatever the consent."""
    evening = evening_of(request.actor, public_id)
    if not (championship := Championship.of(evening)):
        messages.warning(request, _("Only a championship has diplomas."))
        return redirect(evening)
    results, is_for_all = ChampionshipResults(championship), "everyone" in request.GET
    players, teams = players_board(results, in_results).lines, teams_board(results, in_results).lines
    context = {
        "evening": evening,
        "results": results,
        "score": score_line(results),
        "is_for_all": is_for_all,
        "players": [line for line in players if is_for_all or (line.place and line.place <= _PLACES_HONOURED)],
        "teams": [line for line in teams if line.place and (is_for_all or line.place == 1)],
    }
    return render(request, "games/hall/diplomas.html", context)


def _decisions(results: ChampionshipResults, name: Naming) -> Iterator[str]:
    """Whatever bears on the places and is not in the figures."""
    for stage in results.stages:
        told = {
            Contender.Fate.TIED: _("A tie was settled (%(stage)s): %(names)s."),
            Contender.Fate.WITHDREW: _("%(stage)s, withdrew: %(names)s."),
            Contender.Fate.KEPT: _("%(stage)s, in by the organiser’s decision: %(names)s."),
        }
        for fate, sentence in told.items():
            if members := stage.with_fate(fate):
                members.sort(key=lambda member: results.places.get(member.pk, 0))
                yield sentence % {"stage": stage.stage, "names": ", ".join(map(name, members))}
