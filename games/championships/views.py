from functools import partial
from itertools import groupby
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render

from clubs import names
from clubs.access import ClubRequest, for_organisers, for_readers
from clubs.models import Member
from games.access.records import evening_of
from games.access.watching import nothing_new
from games.championships.access import of_championship
from games.championships.fingerprint import fingerprint
from games.championships.state import State, Step
from games.evenings.check_in import ticks_at_the_door
from games.evenings.hall.paper_text import paper_text
from games.evenings.live import Live, whole_page
from games.evenings.phones.cards import outdated_cards
from games.evenings.views import evening_page
from games.fees.tin import Tin
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Evening


@for_organisers
def evening(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """A championship's page stands at its evening's address, to which draws and slips lead back."""
    live = Live(request, found := evening_of(request.actor, public_id))
    if live.is_unchanged:
        return nothing_new()
    championship = Championship.of(found)
    if not championship or found.status == Evening.Status.CANCELLED:
        return evening_page(request, live)
    state = State(results := ChampionshipResults(championship))
    context = live.context(state.progress) | {"championship": championship, "results": results, "state": state}
    context["fingerprint"] = partial(fingerprint, results)  # worked out only for a page with a decision on it
    if state.step is Step.CLOSED:
        context |= {"summary": paper_text(results), "tin": Tin.of(found)}
        return whole_page(render(request, "games/championships/closed.html", context))
    if request.htmx:
        return render(request, "games/championships/live.html", context)
    listed = list({*results.members.values(), *(attendance.member for attendance in state.progress.attendances)})
    context |= ticks_at_the_door(state.progress, listed)
    context |= {"by_team": _by_team(results, listed), "outdated": outdated_cards(request)}
    return render(request, "games/championships/championship.html", context)


@for_readers
@of_championship
def results_page(request: ClubRequest, championship: Championship) -> HttpResponse:
    context = {"evening": championship.evening, "results": ChampionshipResults(championship)}
    return render(request, "games/championships/results_page.html", context)


def _by_team(results: ChampionshipResults, everyone: list[Member]) -> list[tuple[str, list[Member]]]:
    """Those with no team last."""

    def team(member: Member) -> str:
        return results.team_of(member.pk)

    ordered = sorted(
        everyone, key=lambda member: (not team(member), names.sort_key(team(member)), member.sort_key, member.pk)
    )
    return [(name, list(members)) for name, members in groupby(ordered, key=team)]
