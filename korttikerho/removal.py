"""Removing a club only shuts it, with everything kept. Deleting it for good is a second step."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, SignedInRequest, for_organisers, signed_in
from clubs.models import Club
from games.club_removal import delete_removed_club
from games.models import Game
from korttikerho.backups import club_file


class DeleteForm(forms.Form):
    understood = forms.BooleanField(
        label=_("I have saved the club’s file, or nobody needs it"),
        error_messages={"required": _("Nothing was deleted. Save the file first, and then tick this.")},
    )


@for_organisers
@require_POST
def remove(request: ClubRequest) -> HttpResponse:
    Club.objects.filter(pk=request.actor.club.pk).update(is_removed=True)
    return redirect("removed-club", request.actor.club.slug)


@signed_in
def removed(request: SignedInRequest, slug: str) -> HttpResponse:
    club = get_object_or_404(Club.led_by(request.user), slug=slug)
    if not club.is_removed:
        return redirect(club)
    if "restore" in request.POST:
        Club.objects.filter(pk=club.pk).update(is_removed=False)
        messages.success(request, _("The club is back, just as it was."))
        return redirect(club)
    if "download" in request.POST:
        return club_file.as_download(club, request.user)
    form = DeleteForm(request.POST if "delete" in request.POST else None)
    if form.is_valid():
        if not delete_removed_club(club):
            return redirect(club)
        messages.success(request, _("%(club)s has been deleted.") % {"club": club})
        return redirect("clubs")
    counts = {"people": club.members.registered().count(), "games": Game.objects.of(club).count()}
    return render(request, "korttikerho/removed_club.html", {"removed": club, "form": form, **counts})
