"""Giving a match its target, ending it, and sharing how it ended. Each post says what is to be, so two are as one."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_readers, for_scorers
from clubs.editing import edits
from clubs.files.dates import written
from games.access.records import sitting_of
from games.deals.sittings.sheet import ScoreSheet
from games.wording import say


@for_scorers
@require_POST
@edits
def set_target(request: ClubRequest, public_id: UUID) -> HttpResponse:
    sheet = ScoreSheet(sitting_of(request.actor, public_id))
    wanted = request.POST.get("target")
    if target := next((target for target in sheet.other_targets if str(target) == wanted), None):
        sheet.sitting.update(target=target)
    elif wanted != str(sheet.sitting.target):
        messages.warning(request, _("The sheet has changed, and that target no longer suits it."))
    return redirect(sheet.sitting)


@for_scorers
@require_POST
@edits
def cut_short(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """The totals so far decide the match."""
    sheet = ScoreSheet(sitting_of(request.actor, public_id))
    if "resume" in request.POST:
        sheet.sitting.update(is_cut_short=False)
    elif sheet.may_be_cut_short and request.POST.get("deals_made") == str(sheet.deals_made):
        sheet.sitting.update(is_cut_short=True)
    elif not sheet.final:
        messages.warning(request, _("The sheet has changed, so the match was not ended. Please check it."))
    return redirect(sheet.sitting)


@for_scorers
@require_POST
def abandon(request: ClubRequest, public_id: UUID) -> HttpResponse:
    """Nobody wins. The deals played stay games."""
    found = sitting_of(request.actor, public_id)
    if found.target:
        found.update(is_abandoned="resume" not in request.POST)
    return redirect(found)


@for_readers
def share(request: ClubRequest, public_id: UUID) -> HttpResponse:
    sheet = ScoreSheet(sitting_of(request.actor, public_id))
    found, lines, day = sheet.sitting, sheet.standing, sheet.last_day or sheet.sitting.evening.date
    subtitle = f"{request.actor.club} · {written(day)}"
    rows = [[f"{line.figures.place}.", line.name, str(line.figures.score)] for line in lines.by_place]
    note = _("Deals played: %(count)s.") % {"count": len(sheet.match.running)}
    note = f"{lines.who_won}. {note}" if sheet.final else f"{_('The match is not over.')} {note}"
    headings = [_("Place"), _("Player"), say(found.card_game.score_name)]
    context = {
        "sitting": found,
        "picture": {"title": found.title, "subtitle": subtitle, "headings": headings, "rows": rows, "note": note},
        "text": "\n".join([found.title, subtitle, "", *("{} {}: {}".format(*row) for row in rows), "", note]),
        "file_name": slugify(f"{found.card_game.name} {day}"),
    }
    return render(request, "games/sittings/share.html", context)
