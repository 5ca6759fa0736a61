"""Who may open a view. Every view wears one of these decorators, and a test holds it to that."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django_htmx.middleware import HtmxDetails

from clubs.models import Club, Role, User

View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)


class SignedInRequest(HttpRequest):
    user: User
    htmx: HtmxDetails


class ClubRequest(SignedInRequest):
    club: Club
    role: Role


def open_to_all(view: AnyView) -> AnyView:
    return _stating("anyone", view)


def signed_in(view: View) -> View:
    @wraps(view)
    def checked(request: SignedInRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _ask_to_sign_in(request)
        response = view(request, **kwargs)
        # Back must show today's figures, and nothing of the club after signing out.
        patch_cache_control(response, no_store=True)
        return response

    return _stating("signed-in", checked)


def for_scorers(view: View) -> View:
    """For anyone with a role in the club in the address."""
    return _stating("scorer", _in_club(view, organisers_only=False))


def for_organisers(view: View) -> View:
    return _stating("organiser", _in_club(view, organisers_only=True))


def club_context(request: HttpRequest) -> dict[str, object]:
    return {"club": getattr(request, "club", None), "role": getattr(request, "role", None)}


def _in_club(view: View, *, organisers_only: bool) -> View:
    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        # To an outsider, a club looks the same as one that does not exist.
        request.role = get_object_or_404(Role.objects.select_related("club"), club__slug=slug, user=request.user)
        request.club = request.role.club
        if organisers_only and not request.role.is_organiser:
            raise PermissionDenied
        with timezone.override(ZoneInfo(request.club.time_zone)):
            return view(request, **kwargs)

    return signed_in(checked)


def _ask_to_sign_in(request: SignedInRequest) -> HttpResponse:
    if not request.htmx:
        return redirect_to_login(request.get_full_path())
    # A redirect would put the sign-in page inside the page that asked.
    return HttpResponse(
        status=401, headers={"HX-Redirect": redirect_to_login(request.htmx.current_url_abs_path or "/").url}
    )


def _stating(rule: str, view: AnyView) -> AnyView:
    cast(Any, view).access = rule
    return view
