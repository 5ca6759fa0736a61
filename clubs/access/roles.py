"""Those who sign in, and their roles in a club."""

from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from clubs.access.actor import Actor, AnyView, ClubRequest, SignedInRequest, View, enter, not_kept, stating
from clubs.models import Role, User


def open_to_all(view: AnyView) -> AnyView:
    return stating("anyone", view)


def signed_in(view: View) -> View:
    @wraps(view)
    def checked(request: SignedInRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _ask_to_sign_in(request)
        return not_kept(view(request, **kwargs))

    return stating("signed-in", checked)


def for_the_owner(view: View) -> View:
    @wraps(view)
    def checked(request: SignedInRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_owner:
            raise PermissionDenied
        return view(request, **kwargs)

    return signed_in(checked)


def for_scorers(view: View) -> View:
    """For anyone with a role in the club in the address."""
    return stating("scorer", _in_club(view, organisers_only=False))


def for_organisers(view: View) -> View:
    return stating("organiser", _in_club(view, organisers_only=True))


def by_role(request: HttpRequest, slug: str) -> Actor | None:
    if not isinstance(user := request.user, User):
        return None
    role = Role.objects.filter(club__slug=slug, user=user).select_related("club").first()
    return Actor(role.club, user, role.is_organiser) if role else None


def _in_club(view: View, *, organisers_only: bool) -> View:
    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        # To an outsider, a club looks the same as one that does not exist.
        if not (actor := by_role(request, slug)):
            raise Http404
        if organisers_only and not actor.is_organiser:
            raise PermissionDenied
        return enter(request, actor, lambda: view(request, **kwargs))

    return signed_in(checked)


def _ask_to_sign_in(request: SignedInRequest) -> HttpResponse:
    if not request.htmx:
        return redirect_to_login(request.get_full_path())
    # A redirect would put the sign-in page inside the page that asked.
    return HttpResponse(
        status=401, headers={"HX-Redirect": redirect_to_login(request.htmx.current_url_abs_path or "/").url}
    )
