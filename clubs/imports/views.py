from uuid import UUID

from django.contrib import messages
from django.db.models import Count, Prefetch, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from clubs.access import ClubRequest, for_organisers
from clubs.editing import edits
from clubs.files.errors import UnreadableFileError
from clubs.files.forms import SourceForm
from clubs.forms import posted
from clubs.imports import saving
from clubs.imports.preview import Preview
from clubs.lists.reading import MemberList, open_list
from clubs.models import ImportedPerson, MemberImport

_PEOPLE_NAMED = 20


@for_organisers
def import_members(request: ClubRequest) -> HttpResponse:
    form, today = SourceForm(posted(request), request.FILES or None), request.actor.club.calendar_date()
    if form.is_valid():
        packed = form.cleaned_data["packed"]
        try:
            member_list = MemberList.unpacked(packed, today) if packed else open_list(form.source(), today)
        except UnreadableFileError as error:
            form.add_error(None, str(error))
        else:
            return _preview(request, Preview(request.actor.club, member_list, request.POST if packed else None))
    saving.forget_old()
    first_people = ImportedPerson.objects.select_related("member").order_by("pk")[:_PEOPLE_NAMED]
    named = Prefetch("people", first_people, to_attr="first_people")
    earlier = MemberImport.objects.filter(club=request.actor.club).annotate(
        added=Count("people", filter=Q(people__changes__isnull=True)),
        changed=Count("people", filter=Q(people__changes__isnull=False)),
    )
    return render(
        request,
        "clubs/imports/choose.html",
        {"form": form, "earlier": earlier.order_by("-pk").prefetch_related(named)},
    )


@for_organisers
@require_POST
@edits
def undo(request: ClubRequest, public_id: UUID) -> HttpResponse:
    saving.forget_old()
    kept = saving.undo(get_object_or_404(MemberImport, club=request.actor.club, public_id=public_id))
    messages.success(request, _("The import is undone."))
    if kept:
        message = ngettext(
            "One person stays, having been edited or taken part since.",
            "%(count)s people stay, having been edited or taken part since.",
            kept,
        )
        messages.info(request, message % {"count": kept})
    return redirect("clubs:import-members", request.actor.club.slug)


def _preview(request: ClubRequest, preview: Preview) -> HttpResponse:
    is_saving = "save" in request.POST
    is_reread = is_saving and request.POST.get("shown") != preview.choices.key
    if is_saving and not is_reread and (saved := preview.save(request.actor.author)):
        counts = {"added": saved.added, "changed": saved.changed}
        messages.success(request, _("Added: %(added)s. Updated: %(changed)s.") % counts)
        return redirect("clubs:members", request.actor.club.slug)
    context = {
        "preview": preview,
        "lines": preview.lines,
        "packed": preview.list.packed(),
        "choices": preview.choices,
        "is_reread": is_reread,
        "is_refused": is_saving and not is_reread,
    }
    return render(request, "clubs/imports/preview.html", context)
