"""Those who sign in, and their roles in a club."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django_htmx.middleware import HtmxDetails

from clubs.models import Club, Member, Role, User

View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)


class SignedInRequest(HttpRequest):
    user: User
    htmx: HtmxDetails


class ClubRequest(SignedInRequest):
    club: Club
    is_organiser: bool
    author: User | None  # who a change is put down to; None for a phone with no account
    member: Member | None  # whose personal link it came by
    is_reader: bool  # may only look: a member or the public
    is_public: bool  # sees only the names of those who have agreed


def open_to_all(view: AnyView) -> AnyView:
    return stating("anyone", view)


def signed_in(view: View) -> View:
    @wraps(view)
    def checked(request: SignedInRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return _ask_to_sign_in(request)
        return _not_kept(view(request, **kwargs))

    return stating("signed-in", checked)


def for_scorers(view: View) -> View:
    """For anyone with a role in the club in the address."""
    return stating("scorer", _in_club(view, organisers_only=False))


def for_organisers(view: View) -> View:
    return stating("organiser", _in_club(view, organisers_only=True))


def role_in(request: HttpRequest, slug: str) -> Role | None:
    if not request.user.pk:
        return None
    return Role.objects.filter(club__slug=slug, user=request.user.pk).select_related("club").first()


def enter(
    request: ClubRequest, club: Club, role: Role | None, view: Callable[[], HttpResponseBase]
) -> HttpResponseBase:
    """Run a view inside a club, once the request's right to be there has been checked."""
    request.club, request.is_organiser = club, bool(role and role.is_organiser)
    request.author = request.user if role else None
    for name, usual in (("member", None), ("is_reader", False), ("is_public", False)):
        vars(request).setdefault(name, usual)
    with timezone.override(ZoneInfo(club.time_zone)):
        return _not_kept(view())


def club_context(request: HttpRequest) -> dict[str, object]:
    return {
        "club": getattr(request, "club", None),
        "has_role": getattr(request, "author", None) is not None,
        "is_organiser": getattr(request, "is_organiser", False),
        "is_reader": getattr(request, "is_reader", False),
        "is_public": getattr(request, "is_public", False),
        "is_member": getattr(request, "member", None) is not None,
    }


def _not_kept(response: HttpResponseBase) -> HttpResponseBase:
    """Back must show today's figures, and nothing of the club after signing out."""
    patch_cache_control(response, no_store=True)
    return response


def _in_club(view: View, *, organisers_only: bool) -> View:
    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        # To an outsider, a club looks the same as one that does not exist.
        if not (role := role_in(request, slug)):
            raise Http404
        if organisers_only and not role.is_organiser:
            raise PermissionDenied
        return enter(request, role.club, role, lambda: view(request, **kwargs))

    return signed_in(checked)


def _ask_to_sign_in(request: SignedInRequest) -> HttpResponse:
    if not request.htmx:
        return redirect_to_login(request.get_full_path())
    # A redirect would put the sign-in page inside the page that asked.
    return HttpResponse(
        status=401, headers={"HX-Redirect": redirect_to_login(request.htmx.current_url_abs_path or "/").url}
    )


def stating(rule: str, view: AnyView) -> AnyView:
    cast(Any, view).access = rule
    return view
