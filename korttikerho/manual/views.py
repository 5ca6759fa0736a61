from django.http import HttpResponse
from django.shortcuts import render

from clubs.access import ClubRequest, for_organisers, for_scorers
from clubs.models import Role
from clubs.origin import lasting_origin
from games.models import Evening, HouseRules
from korttikerho.backups import copies
from korttikerho.manual.pages import GUIDE, HANDOVER, page_of


@for_scorers
def guide(request: ClubRequest) -> HttpResponse:
    context = {"page": page_of(GUIDE), "houses": HouseRules.played_by(request.actor.club)}
    return render(request, "korttikerho/manual/guide.html", context)


@for_organisers
def handover(request: ClubRequest) -> HttpResponse:
    """To print and hand over, with what a deputy must know of this very club."""
    club = request.actor.club
    planned = Evening.objects.filter(club=club, status=Evening.Status.PLANNED, date__gte=club.today())
    context = {
        "page": page_of(HANDOVER),
        "organisers": [role.user for role in club.roles.filter(kind=Role.Kind.ORGANISER).select_related("user")],
        "houses": HouseRules.played_by(club),
        "evening": planned.first(),
        "origin": lasting_origin(request),
        "folder": copies.folder_of(club),
    }
    return render(request, "korttikerho/manual/handover.html", context)
