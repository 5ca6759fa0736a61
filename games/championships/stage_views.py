"""The cut, its ties, withdrawals, and what a correction does to it."""

from random import Random

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.access import ClubRequest, for_organisers
from games.championships import stages
from games.championships.access import decision, of_championship
from games.championships.fingerprint import fingerprint
from games.championships.selection import TITLE, DrawnCut, drawn_cuts, next_cut, possible_sizes
from games.championships.state import State
from games.fields import SmallNumberField
from games.leagues.championship_results import ChampionshipResults
from games.models import Championship, Stage


@for_organisers
@of_championship
def cut(request: ClubRequest, championship: Championship) -> HttpResponse:
    """Shows who would go on. Nothing is saved before the next tap."""
    results = ChampionshipResults(championship)
    selection, sizes = next_cut(results, request.GET.get("size", "")), possible_sizes(results)
    if not (selection.cut.tied if selection and selection.size == TITLE else sizes):
        return redirect(championship)
    form = forms.Form(request.GET if "size" in request.GET and not selection else None)
    if sizes:
        form.fields["size"] = SmallNumberField(_("How many go on?"), sizes, initial=selection and selection.size)
    last, state = stages.last_round_begun(championship), State(results)
    later = championship.evening.sittings.filter(round__gt=last).order_by("round")
    context = {
        "evening": championship.evening,
        "results": results,
        "selection": selection,
        "is_for_the_title": selection and selection.size == TITLE,
        "fingerprint": fingerprint(results, selection),
        "form": form,
        "owing": [table for table in state.owing if (table.sitting.round or 0) <= last],
        "extra": [] if results.knockouts else state.with_extra_games,
        "dropped": list(later.values_list("round", flat=True).distinct()),
    }
    return render(request, "games/championships/cut.html", context)


@decision
def begin(request: ClubRequest, results: ChampionshipResults) -> None:
    if (
        (selection := next_cut(results, request.POST.get("size", "")))
        and selection.size != TITLE
        and not selection.cut.tied
    ):
        stages.draw_knockout(selection, request.actor.author)


@decision
def settle_tie(request: ClubRequest, results: ChampionshipResults) -> HttpResponse | None:
    selection = _drawn_cut(results, request.POST) or next_cut(results, request.POST.get("size", ""))
    if not selection or not selection.cut.tied:
        return None
    way, tied, room = request.POST.get("way"), selection.cut.tied, selection.cut.room
    chosen = [row.member.pk for row in selection.tied if str(row.member.public_id) in request.POST.getlist("chosen")]
    if way == Stage.Kind.PLAY_OFF and selection.may_play_off:
        stages.settle_tie(selection, Stage.Kind.PLAY_OFF, {}, request.actor.author)
        return None
    if way == Stage.Kind.LOT:
        lots = Random().sample(tied, len(tied))
        stages.settle_tie(
            selection, Stage.Kind.LOT, {player: at for at, player in enumerate(lots, 1)}, request.actor.author
        )
        names = ", ".join(str(results.members[player]) for player in lots[:room])
        messages.success(request, _("The lot fell on: %(names)s.") % {"names": names})
    elif len(chosen) == room:
        places = {player: 1 if player in chosen else 2 for player in tied}
        stages.settle_tie(selection, Stage.Kind.CHOICE, places, request.actor.author)
    else:
        message = ngettext("Tick exactly %(count)s player.", "Tick exactly %(count)s players.", room)
        messages.error(request, message % {"count": room})
    if selection.drawn:
        return None
    address = reverse("games:cut", args=[request.actor.club.slug, results.evening.public_id])
    return redirect(f"{address}?size={selection.size}")


@decision
def withdraw(request: ClubRequest, results: ChampionshipResults) -> None:
    if not (drawn := _drawn_cut(results, request.POST)):
        return
    for member in drawn.may_withdraw:
        if str(member.public_id) == request.POST.get("player"):
            reserve = stages.withdraw(drawn, member)
            message = (
                _("%(name)s has withdrawn, and %(next)s takes the seat.") if reserve else _("%(name)s has withdrawn.")
            )
            messages.success(request, message % {"name": member, "next": reserve})


@decision
def decide_seats(request: ClubRequest, results: ChampionshipResults) -> None:
    if drawn := _drawn_cut(results, request.POST):
        if "keep" in request.POST:
            stages.keep_the_seats(drawn)
        elif drawn.may_be_changed and not drawn.cut.tied:
            stages.follow_the_order(drawn)


@decision
def take_back(request: ClubRequest, results: ChampionshipResults) -> None:
    if stage := State(results).to_take_back:
        stages.take_back(stage)
        messages.success(request, _("Taken back: %(stage)s.") % {"stage": stage})


def _drawn_cut(results: ChampionshipResults, data: QueryDict) -> DrawnCut | None:
    return next((drawn for drawn in drawn_cuts(results) if str(drawn.stage.public_id) == data.get("stage")), None)
