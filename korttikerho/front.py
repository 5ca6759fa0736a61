"""Where the server's front door leads, and signing in and out."""

from django.contrib.auth.views import LogoutView
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from clubs.access import open_to_all
from clubs.access.readers import linked_clubs
from clubs.models import Club, User
from clubs.sign_in import SignInView
from games.access.passes import club_of_pass, live_pass, take_pass
from korttikerho.backups import copies, recovery


@open_to_all
def front(request: HttpRequest) -> HttpResponse:
    """Shows nothing itself."""
    if not isinstance(request.user, User):
        slug = club_of_pass(request)
        if slug and live_pass(request, slug):
            return redirect("games:table", slug)
        return redirect("games:league", linked[-1]) if (linked := linked_clubs(request)) else redirect("sign-in")
    clubs = Club.objects.filter(roles__user=request.user, is_demo=request.user.is_demo, is_removed=False)
    return redirect(clubs[0]) if len(clubs) == 1 else redirect("clubs")


@open_to_all
def sign_in(request: HttpRequest) -> HttpResponseBase:
    """Every bookmark leads here when the database has gone missing, and then no password would do."""
    if request.method == "GET" and copies.may_choose(request) and recovery.offer():
        return redirect("recover")
    return SignInView.as_view()(request)


@open_to_all
def sign_out(request: HttpRequest) -> HttpResponseBase:
    """Of everything that this browser was let into."""
    response = LogoutView.as_view()(request)
    if request.method == "POST":
        take_pass(response)
    return response
