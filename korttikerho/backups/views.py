"""An organiser's pages: saving the club's file, and choosing where it is copied."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import ClubRequest, for_organisers
from clubs.forms import posted
from games.evenings.views import evening_closed
from korttikerho.backups import ageing, automatic, club_file, copies, places, stick
from korttikerho.backups.forms import FolderForm
from korttikerho.backups.undo_files import UndoFiles
from korttikerho.data_folder import warning_about_folder

# Here and not at start-up, so that commands need not load the evening's pages.
evening_closed.connect(copies.on_evening_closed)
evening_closed.connect(automatic.daily.on_evening_closed)


@for_organisers
def backups(request: ClubRequest) -> HttpResponse:
    club = request.actor.club
    if "download" in request.POST:
        return club_file.as_download(club, request.actor.author)
    context = {
        "is_laptop": copies.may_choose(request),
        "folder": copies.folder_of(club),
        "copy": copies.last_copy(club),
        "last": UndoFiles.last(club),
        "days": ageing.KEPT_FOR.days,
        "warning": warning_about_folder(),
    }
    return render(request, "korttikerho/backups/backups.html", context)


@for_organisers
def copy_folder(request: ClubRequest) -> HttpResponse:
    back = redirect("backups", request.actor.club.slug)
    if not copies.may_choose(request):
        return only_at_the_laptop(request)
    if "stop" in request.POST:
        copies.choose(request.actor.club, None)
        messages.success(request, _("Copies are no longer made."))
        return back
    form = FolderForm(posted(request), initial={"folder": copies.folder_of(request.actor.club)})
    if form.is_valid():
        try:
            copies.copy_to(form.cleaned_data["folder"], request)  # at once, which shows that it can be done
        except stick.InTheWayError:
            copies.choose(request.actor.club, form.cleaned_data["folder"])
            messages.error(request, _("No copy was saved yet."))
            return redirect("take-back", request.actor.club.slug)
        except stick.CopyFailedError as error:
            form.add_error(None, str(error))
        else:
            copies.choose(request.actor.club, form.cleaned_data["folder"])
            return back
    context = {"form": form, "sticks": places.sticks(), "synced": places.synced_folders()}
    return render(request, "korttikerho/backups/folder.html", context)


def only_at_the_laptop(request: ClubRequest) -> HttpResponse:
    messages.error(request, _("This can be chosen only at the laptop that Korttikerho runs on."))
    return redirect("backups", request.actor.club.slug)
