"""Who is acting in a club. A view's decorator makes this once, when it has checked their right to be there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django_htmx.middleware import HtmxDetails

from clubs.models import Club, Member, User

View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)


@dataclass(frozen=True)
class Actor:
    club: Club
    author: User | None = None  # who a change is put down to; None for anyone without a role
    is_organiser: bool = False
    member: Member | None = None  # whose personal link they came by
    is_reader: bool = False  # may only look: a member or the public
    is_public: bool = False  # sees only the names of those who have agreed


class SignedInRequest(HttpRequest):
    user: User
    htmx: HtmxDetails


class ClubRequest(SignedInRequest):
    actor: Actor


def enter(request: ClubRequest, actor: Actor, view: Callable[[], HttpResponseBase]) -> HttpResponseBase:
    if actor.club.is_removed:
        if not actor.is_organiser or request.htmx:
            raise Http404
        return redirect("removed-club", actor.club.slug)
    request.actor = actor
    with timezone.override(ZoneInfo(actor.club.time_zone)):
        return not_kept(view())


def actor_context(request: HttpRequest) -> dict[str, object]:
    actor = getattr(request, "actor", None)
    return {"actor": actor, "club": actor and actor.club}


def not_kept(response: HttpResponseBase) -> HttpResponseBase:
    """Back must show today's figures, and nothing of the club after signing out."""
    patch_cache_control(response, no_store=True)
    return response


def stating(rule: str, view: AnyView) -> AnyView:
    cast(Any, view).access = rule
    return view
