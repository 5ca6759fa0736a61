"""Those who may look but not record: a member by a personal link, and anyone once a club has published its results."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseNotAllowed
from django.http.response import HttpResponseBase
from django.shortcuts import render

from clubs.access.actor import Actor, ClubRequest, View, enter, stating
from clubs.access.roles import by_role, for_scorers
from clubs.models import Club, Consent, Member, MemberLink
from clubs.models.hiding import naming_only

_SESSION_KEY = "member_links"  # by club, the secret of the link opened last
_EVERY_LINK_KEY = "member_links_opened"  # by member, since a couple may each have a tab open on one phone


def live_link(**lookup: object) -> MemberLink | None:
    """A link stops working when it is revoked, and while its member has left or the club is removed."""
    link = MemberLink.objects.filter(**lookup).select_related("member__club").first()
    return link if link and link.member.is_current and not link.member.club.is_removed else None


def let_in(request: HttpRequest, link: MemberLink) -> None:
    request.session.cycle_key()
    request.session[_SESSION_KEY] = {**request.session.get(_SESSION_KEY, {}), link.member.club.slug: link.secret}
    opened = request.session.get(_EVERY_LINK_KEY, {})
    request.session[_EVERY_LINK_KEY] = {**opened, str(link.member.public_id): link.secret}


def linked_member(request: HttpRequest, slug: str) -> Member | None:
    """Whose link was opened last."""
    return _member_by(request.session.get(_SESSION_KEY, {}).get(slug), slug)


def linked_clubs(request: HttpRequest) -> list[str]:
    return [slug for slug in request.session.get(_SESSION_KEY, {}) if linked_member(request, slug)]


def as_reader(request: HttpRequest, slug: str) -> Actor | None:
    if member := linked_member(request, slug):
        return Actor(member.club, member=member, is_reader=True)
    published = Club.objects.filter(slug=slug, is_published=True, is_removed=False).first()
    return Actor(published, is_reader=True, is_public=True) if published else None


def for_readers(view: View) -> View:
    """For anyone with a role, a member with a link, and the public of a published club.

    With `public` in the address, anyone sees the page as the public would.
    """

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if not (actor := by_role(request, slug) or as_reader(request, slug)):
            return _turned_away(request, slug) or for_scorers(view)(request, slug=slug, **kwargs)
        if actor.is_reader and request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        if "public" in request.GET:
            actor = replace(actor, is_public=True)
        with naming_only(consenting(actor.club)) if actor.is_public else nullcontext():
            response = enter(request, actor, lambda: view(request, **kwargs))
        response["X-Robots-Tag"] = "noindex"
        return response

    return stating("reader", checked)


def is_visitor(request: HttpRequest, slug: str) -> bool:
    """A stranger at a club that has its own page."""
    return bool(_with_page(slug)) and not by_role(request, slug) and not linked_member(request, slug)


def for_visitors(view: View) -> View:
    """For anyone once the club has turned its page on, and until then only for those with a role."""

    @wraps(view)
    def checked(request: ClubRequest, slug: str) -> HttpResponseBase:
        if not (club := _with_page(slug)) or by_role(request, slug):
            return for_scorers(view)(request, slug=slug)
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        actor = Actor(club, member=linked_member(request, slug), is_reader=True, is_public=True)
        response = enter(request, actor, lambda: view(request))
        response["X-Robots-Tag"] = "noindex"
        return response

    return stating("visitor", checked)


def for_members(view: View) -> View:
    """Only by a personal link, whose member the view is handed. The address's `member` says which of several."""

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        member, named = linked_member(request, slug), request.GET.get("member")
        if named and not (member and named == str(member.public_id)):
            member = _member_by(request.session.get(_EVERY_LINK_KEY, {}).get(named), slug)
        if not member:
            return link_ended(request)
        actor = Actor(member.club, member=member, is_reader=True)
        return enter(request, actor, lambda: view(request, member, **kwargs))

    return stating("member", checked)


def link_ended(request: HttpRequest) -> HttpResponseBase:
    response = render(request, "clubs/own/link_ended.html", status=404)
    response["HX-Refresh"] = "true"
    return response


def _with_page(slug: str) -> Club | None:
    return Club.objects.filter(slug=slug, has_page=True, is_removed=False).first()


def _member_by(secret: str | None, slug: str) -> Member | None:
    link = live_link(secret=secret, member__club__slug=slug) if secret else None
    return link.member if link else None


def _turned_away(request: HttpRequest, slug: str) -> HttpResponseBase | None:
    """A member has no password, so the sign-in page would only puzzle them. Said once: an organiser may be next."""
    links = request.session.get(_SESSION_KEY, {})
    if slug not in links:
        return None
    request.session[_SESSION_KEY] = {club: secret for club, secret in links.items() if club != slug}
    return link_ended(request)


def consenting(club: Club) -> Iterable[int]:
    return club.members.agreeing_to(Consent.Kind.NAME).order_by().values_list("pk", flat=True)
