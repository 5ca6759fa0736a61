"""The page on which a club is brought back from a file, asked about, and the bringing undone."""

from datetime import datetime
from pathlib import Path

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.files.dates import written
from clubs.files.errors import UnreadableFileError
from clubs.forms import posted
from korttikerho.backups import club_file, copies, shared, stick, taking_back
from korttikerho.backups.forms import ClubFileForm, ConflictsForm
from korttikerho.backups.merging import losses, tally
from korttikerho.backups.merging.plan import Plan
from korttikerho.backups.merging.wording import Wording
from korttikerho.backups.undo_files import UndoFiles
from korttikerho.backups.upgrading import opened
from korttikerho.backups.views import only_at_the_laptop

_MOST_TOLD = 5


@for_organisers
def take_back(request: ClubRequest) -> HttpResponse:
    if not copies.may_choose(request):
        return only_at_the_laptop(request)
    club, asked = request.actor.club, request.POST
    is_upload = not asked.keys() & {"undo", "aside", "stick", "copy"}
    form = ClubFileForm(posted(request) if is_upload else None, request.FILES or None)
    try:
        if "undo" in asked:
            return _undo(request)
        if "aside" in asked:
            copies.copy_and_tell(request, sets_aside=True)
            return redirect("backups", club.slug)
        if "stick" in asked:
            return _bring_back(request, copies.fetch(club))
        if name := asked.get("copy") or (request.method == "GET" and request.GET.get("copy")):
            return _bring_back(request, shared.called(club, name))
        if form.is_valid():
            return _bring_back(request, club_file.receive(club, form.cleaned_data["file"]))
    except (UnreadableFileError, stick.CopyFailedError) as error:
        messages.error(request, str(error))
    context = {"form": form, "last": UndoFiles.last(club), "copy": copies.last_copy(club)}
    return render(request, "korttikerho/backups/take_back.html", context)


def _bring_back(request: ClubRequest, path: Path | None) -> HttpResponse:
    if not path:
        raise UnreadableFileError(_("Choose the club’s file."))
    club, carried = request.actor.club, {"copy": path.name}
    was_in_the_way = copies.in_the_way(club)
    with path.open("rb") as file, opened(file, "club") as backup:
        context = {"made_at": backup.made_at, "carried": carried, "is_held": shared.is_held(club, backup)}
        if "anyway" in request.POST:
            plan = taking_back.go_back_to(club, backup)
            _tell_done(request, plan, _("The club is now as it was on %(day)s at %(time)s.") % _when(backup.made_at))
            return redirect(club)
        if "compare" in request.POST:
            context |= {"is_compared": True, "losses": losses.of(taking_back.plan_of_going_back(club, backup))}
            return render(request, "korttikerho/backups/file_found.html", context)
        if context["is_held"] or request.method == "GET":
            return render(request, "korttikerho/backups/file_found.html", context)
        try:
            plan = taking_back.bring_back(club, backup, request.POST)
        except taking_back.UnansweredError as error:
            return _ask(request, error, carried)
    message = _(
        "The file saved on %(day)s at %(time)s is brought in, and what was done only here is kept. "
        "New or changed games: %(games)s. New or changed members: %(people)s."
    )
    _tell_done(request, plan, message % (_when(backup.made_at) | tally.of(plan)))
    _tell_of_removals(request, plan)
    _tell_of_doubles(request, plan)
    if was_in_the_way and not copies.in_the_way(club):  # the copy that could not be made
        copies.copy_and_tell(request)
    return redirect(club)


def _tell_done(request: ClubRequest, plan: Plan, message: str) -> None:
    if plan.changes:
        link = reverse("backups", args=[request.actor.club.slug], fragment="undo"), _("Undo this change")
        message = format_html('{} <a class="link" href="{}">{}</a>', message, *link)
    messages.success(request, message)


def _tell_of_removals(request: ClubRequest, plan: Plan) -> None:
    if tables := tally.removed_games(plan):
        message = _("These games are no longer on this computer, as was chosen here or on the other one: %(games)s.")
        more = "…" * (len(tables) > _MOST_TOLD)
        messages.warning(request, message % {"games": Wording(plan).side(tables[:_MOST_TOLD], ()) + more})


def _tell_of_doubles(request: ClubRequest, plan: Plan) -> None:
    if days := tally.days_with_two_evenings(plan):
        message = _("Both computers had begun an evening on the same day, so the calendar now has two: %(days)s.")
        messages.warning(request, message % {"days": ", ".join(map(written, days))})
    if people := tally.people_added_twice(plan):
        message = _("Added on both computers, and now in the register twice: %(names)s.") % {"names": ", ".join(people)}
        link = reverse("clubs:duplicates", args=[request.actor.club.slug]), _("See what to do")
        messages.warning(request, format_html('{} <a class="link" href="{}">{}</a>', message, *link))


def _undo(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    last = UndoFiles.last(club)
    if not last or last.before.name != request.POST["undo"]:
        messages.info(request, _("That has been undone already, or another file has been brought in since."))
        return redirect("take-back", club.slug)
    try:
        taking_back.undo(club, last, request.POST)
    except taking_back.UnansweredError as error:
        return _ask(request, error, {"undo": last.before.name})
    if last.is_an_undoing:
        messages.success(request, _("The file’s changes are back. What has been entered since is kept."))
    else:
        messages.success(request, _("Undone. What has been entered since is kept."))
    return redirect(club)


def _ask(request: ClubRequest, error: taking_back.UnansweredError, carried: dict[str, str]) -> HttpResponse:
    answers = request.POST if "asked" in request.POST else None
    context = {"form": ConflictsForm(answers, error.plan, is_undoing="undo" in carried), "carried": carried}
    return render(request, "korttikerho/backups/conflicts.html", context | {"has_start": error.plan.has_base})


def _when(moment: datetime) -> dict[str, object]:
    local = timezone.localtime(moment)
    return {"day": written(local), "time": f"{local.hour}.{local:%M}"}
