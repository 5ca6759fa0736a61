"""The page on which a club's file is read in as a new club, once the server has an owner."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from clubs.access import SignedInRequest, for_the_owner
from clubs.files.errors import UnreadableFileError
from clubs.forms import posted
from clubs.models import Club
from korttikerho.backups import copies, shared
from korttikerho.backups.club_file import LARGEST_UNPACKED, bring_in, is_of
from korttikerho.backups.forms import ClubFileForm
from korttikerho.backups.upgrading import opened


@for_the_owner
def add_from_file(request: SignedInRequest) -> HttpResponse:
    form = ClubFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        led = Club.led_by(request.user)
        try:
            with opened(form.cleaned_data["file"], "club", LARGEST_UNPACKED) as backup:
                if copies.may_choose(request) and (club := next((one for one in led if is_of(one, backup)), None)):
                    name = shared.keep(club, backup.made_at, backup.source).name  # a deputy's second turn
                    return redirect(reverse("take-back", args=[club.slug], query={"copy": name}))
                with transaction.atomic():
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
