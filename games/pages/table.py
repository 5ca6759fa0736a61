"""A table's own page: who sits there now, and the next thing to record."""

from urllib.parse import urlencode

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest
from clubs.editing import edits, opened_on_input, sent_opened_on
from games import store
from games.access.passes import TablePass, for_tables, live_pass, pass_of
from games.access.watching import is_unchanged, nothing_new
from games.deals.approvals import to_approve
from games.deals.recording.players import PlayersForm, picks_as_query
from games.evenings.progress import Progress


@for_tables
def table(request: ClubRequest) -> HttpResponse:
    if not (here := _pass_of(request)):
        return redirect("table-code")
    if is_unchanged(request, here.evening):
        return nothing_new()
    tables = Progress(here.evening, here.number).so_far
    current = tables.pop() if tables and tables[-1].sitting.round == here.evening.round else None
    context = {
        "evening": here.evening,
        "number": here.number,
        "current": current,
        "unfinished": [state for state in tables if state.is_waited_for],
        "to_approve": to_approve(
            request.actor, [game for state in (*tables, current) if state for game in state.games]
        ),
    }
    return render(request, "games/phones/table.html#live" if request.htmx else "games/phones/table.html", context)


@for_tables
@edits
def own_players(request: ClubRequest) -> HttpResponse:
    """For a table that formed itself, or goes on to another game. It picks among those who are here and free."""
    if not (here := _pass_of(request)):
        return redirect("table-code")
    here.evening.refresh_from_db(fields=["round"])  # the pass was read before the lock
    progress = Progress(here.evening)
    current = next((state for state in reversed(progress.current) if state.sitting.table == here.number), None)
    busy = {
        member for state in progress.waiting if state.sitting.table != here.number for member in state.sitting.members
    }
    free = [member for member in progress.present if member not in busy]
    seated = [str(member.public_id) for member in current.sitting.members] if current else []
    picks = picks_as_query(request.POST) if request.method == "POST" else urlencode({"player": seated}, doseq=True)
    form = PlayersForm(request.actor.club, QueryDict(picks), bound=request.method == "POST", among=free)
    now = {"table": [str(here.number), *seated]}
    if form.is_valid() and sent_opened_on(request.POST) not in (None, now) and form.picked != seated:
        form.add_error(None, _("The players at this table have changed. Check the names, and save again."))
    if not form.is_valid():
        context = {"form": form, "number": here.number, "opened_on": opened_on_input(now)}
        return render(request, "games/phones/own_players.html", context)
    here.evening.update(round=here.evening.round or 1)
    if current and not current.games:  # the same sitting, so that a slip being typed for it is still noticed
        if current.sitting.game_key != form.house.game_key:
            current.sitting.update(game_key=form.house.game_key, in_pairs=form.house.plays_in_pairs, rules={})
        store.reseat(current.sitting, form.members)
    else:
        place = {"round": here.evening.round, "table": here.number}
        in_pairs = form.house.plays_in_pairs
        store.add_sitting(here.evening, form.house.card_game, form.members, in_pairs=in_pairs, **place)
    return redirect("games:table", request.actor.club.slug)


def _pass_of(request: ClubRequest) -> TablePass | None:
    """Someone with a role is let in by that, but may have scanned a card too."""
    return pass_of(request.actor) or live_pass(request, request.actor.club.slug)
