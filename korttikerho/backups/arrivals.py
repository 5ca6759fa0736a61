"""The pages on which a club's file is read in, once the server has an owner."""

from typing import IO

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.forms import CheckboxInput
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, SignedInRequest, for_organisers, signed_in
from clubs.files.dates import written
from clubs.files.errors import UnreadableFileError
from clubs.forms import posted
from clubs.models import Club
from games.display.summaries import summaries
from games.models import Game
from korttikerho.backups import copies, kept, taking_back
from korttikerho.backups.club_file import LARGEST_UNPACKED, bring_in
from korttikerho.backups.forms import ClubFileForm, TakeBackForm
from korttikerho.backups.upgrading import opened
from korttikerho.backups.views import only_at_the_laptop

_MOST_LISTED = 30


@signed_in
def add_from_file(request: SignedInRequest) -> HttpResponse:
    if not request.user.is_owner:
        raise PermissionDenied
    form = ClubFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            with opened(form.cleaned_data["file"], "club", LARGEST_UNPACKED) as backup, transaction.atomic():
                club = bring_in(backup)
                club.add_organiser(request.user)
        except UnreadableFileError as error:
            form.add_error(None, str(error))
        else:
            return arrived(request, club)
    return render(request, "korttikerho/backups/continue.html", {"file_form": form})


def arrived(request: HttpRequest, club: Club) -> HttpResponse:
    """On a laptop the stick is asked for at once, or a deputy's evenings would never reach it."""
    messages.success(request, _("The club is here. Its scorers need new invitations, and its tables new cards."))
    return redirect("copy-folder", club.slug) if copies.may_choose(request) else redirect(club)


@for_organisers
def take_back(request: ClubRequest) -> HttpResponse:
    if not copies.may_choose(request):
        return only_at_the_laptop(request)
    replaced = kept.last_replaced(request.actor.club)
    is_undoing = replaced is not None and request.POST.get("undo") == replaced.name
    form = TakeBackForm(None if "undo" in request.POST else posted(request), request.FILES or None)
    context: dict[str, object] = {"form": form, "replaced": replaced}
    try:
        if replaced and is_undoing:
            with replaced.open("rb") as file:
                return _replace(request, file, may_lose=True)  # which is kept in its turn
        if form.is_valid():
            return _replace(request, form.cleaned_data["file"], may_lose=form.cleaned_data["anyway"])
    except taking_back.WouldLoseError as error:
        form.add_error(None, str(error))
        form.fields["anyway"].widget = CheckboxInput()
        games = Game.objects.of(request.actor.club).filter(public_id__in=error.lost.games).newest_first()
        context |= {
            "lost": error.lost,
            "games": summaries(games[:_MOST_LISTED]),
            "people": request.actor.club.members.filter(public_id__in=error.lost.people)[:_MOST_LISTED],
        }
    except UnreadableFileError as error:
        messages.error(request, str(error))
    return render(request, "korttikerho/backups/take_back.html", context)


def _replace(request: ClubRequest, file: IO[bytes], *, may_lose: bool) -> HttpResponse:
    with opened(file, "club", LARGEST_UNPACKED) as backup:
        club, gained = taking_back.take_back(request.actor.club, backup, may_lose=may_lose)
    saved = timezone.localtime(backup.made_at)
    message = _("The club is now as it was on %(day)s at %(time)s. New or changed games: %(games)s.")
    messages.success(
        request, message % {"day": written(saved), "time": f"{saved.hour}.{saved:%M}", "games": len(gained.games)}
    )
    return redirect(club)
