"""Publishing, the privacy notice, and one person's data."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from clubs import hooks
from clubs.access import ClubRequest, for_organisers, for_readers
from clubs.editing import EditForm, edits
from clubs.forms import posted
from clubs.lists.describing import describe
from clubs.members.personal_data import data_file, note_export
from clubs.members.register import person_of
from clubs.members.views import member_of
from clubs.models import Club, Consent
from clubs.origin import lasting_origin
from clubs.privacy import erasing
from clubs.privacy.notice import usual_notice


class NoticeForm(EditForm):
    text = forms.CharField(
        label=_("Privacy notice"),
        help_text=_("Add how the club can be reached. Empty the box to get the usual text back."),
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 18, "class": "prose"}),
    )


@for_organisers
def privacy(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    if "publish" in request.POST:
        Club.objects.filter(pk=club.pk).update(is_published=request.POST["publish"] == "yes")
        return redirect(request.path)
    agreed = dict(
        Consent.objects.filter(member__club=club, withdrawn_at=None).values_list("kind").annotate(Count("pk"))
    )
    context = {
        "origin": lasting_origin(request),
        "consents": [(kind, agreed.get(kind, 0)) for kind in Consent.Kind if kind in (*Consent.ASKED_OF_ALL, *agreed)],
        "people": club.members.registered().count(),
    }
    return render(request, "clubs/privacy/privacy.html", context)


@for_readers
def notice(request: ClubRequest) -> HttpResponse:
    return render(
        request,
        "clubs/privacy/notice.html",
        {"text": request.actor.club.privacy_notice or usual_notice(request.actor.club)},
    )


@for_organisers
@edits
def edit_notice(request: ClubRequest) -> HttpResponse:
    club, usual = request.actor.club, usual_notice(request.actor.club)
    form = NoticeForm(posted(request), initial={"text": club.privacy_notice or usual})
    if not form.is_valid():
        return render(request, "clubs/privacy/edit_notice.html", {"form": form})
    text = form.cleaned_data["text"].replace("\r\n", "\n")
    Club.objects.filter(pk=club.pk).update(privacy_notice="" if text == usual else text)
    return redirect("clubs:notice", club.slug)


@for_organisers
@require_POST
def export_person(request: ClubRequest, public_id: UUID) -> HttpResponse:
    member = member_of(request.actor, public_id)
    if "file" in request.POST:
        return data_file(member, request.actor.author)
    note_export(member, "page", request.actor.author)
    facts = describe(person_of(member), separator="\n").items()
    context = {"member": member, "facts": facts, "play": hooks.play.data_of(member)}
    return render(request, "clubs/privacy/personal_data.html", context)


@for_organisers
def erase(request: ClubRequest, public_id: UUID) -> HttpResponse:
    member = member_of(request.actor, public_id)
    logins = erasing.likely_logins(member, request.actor.author)
    if "sure" in request.POST:
        chosen = [role for role in logins if str(role.user.public_id) in request.POST.getlist("login")]
        erasing.erase(member, request.actor.author, chosen)
        messages.success(request, gettext("The person is erased."))
        return redirect("clubs:members", request.actor.club.slug)
    context = {
        "member": member,
        "games": hooks.play.games_of(member),
        "logins": logins,
        "is_unsure": request.method == "POST",
    }
    return render(request, "clubs/privacy/erase.html", context)
