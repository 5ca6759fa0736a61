"""What a table's card lets a phone do: record that table's games, on the one evening it was used."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import OuterRef, Subquery
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render

from clubs.access import ClubRequest, for_readers, for_scorers
from clubs.access.actor import Actor, View, enter, stating
from clubs.access.readers import as_reader
from clubs.access.roles import by_role
from clubs.models import Club
from games.access.quiet_phones import hear
from games.models import Evening, Sitting, TableCard

_COOKIE = "korttikerho_table"  # not in a session, which every tap would have to fetch


class _PassCookie(NamedTuple):
    club: str = ""
    secret: str = ""
    evening: str = ""


@dataclass(frozen=True, kw_only=True)
class TablePass(Actor):
    evening: Evening
    number: int
    is_live: bool = True  # once its evening is over, it only delivers what its phone still holds

    def reaches(self, sitting: Sitting) -> bool:
        """Its own table's, but not yet one that is planned for a later round."""
        is_begun = sitting.round is not None and sitting.round <= self.evening.round
        return self.is_live and is_begun and (sitting.evening_id, sitting.table) == (self.evening.pk, self.number)


def evening_open_to_phones(club: Club) -> Evening | None:
    evening = Evening.objects.open_in(club).select_related("club").first()
    return evening if evening and _is_recent(evening) and not club.is_removed else None


def give_pass(response: HttpResponseBase, card: TableCard, evening: Evening) -> None:
    cookie = _PassCookie(card.club.slug, card.secret, evening.public_id.hex)
    response.set_signed_cookie(
        _COOKIE,
        ".".join(cookie),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def take_pass(response: HttpResponseBase) -> None:
    response.delete_cookie(_COOKIE, samesite="Lax")


def club_of_pass(request: HttpRequest) -> str:
    return _cookie_of(request).club


def live_pass(request: HttpRequest, slug: str) -> TablePass | None:
    cookie = _cookie_of(request)
    # In one query, since every tap makes it.
    card = TableCard.objects.filter(secret=cookie.secret, club=OuterRef("club")).order_by()
    evenings = Evening.objects.filter(club__slug=slug, club__is_removed=False, status=Evening.Status.OPEN)
    evening = evenings.select_related("club").annotate(table=Subquery(card.values("number"))).first()
    if evening and evening.table and evening.public_id.hex == cookie.evening and _is_recent(evening):
        return TablePass(evening.club, evening=evening, number=evening.table)
    return None


def pass_of(actor: Actor) -> TablePass | None:
    return actor if isinstance(actor, TablePass) else None


def for_tables(view: View) -> View:
    """For anyone with a role in the club, and for a phone with a pass. `records` keeps that to its table."""
    with_role = for_scorers(view)

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if not _comes_by_pass(request, slug):
            return with_role(request, slug=slug, **kwargs)
        if not (table := live_pass(request, slug)):
            response = render(request, "games/phones/pass_ended.html", status=403)
            response["HX-Refresh"] = "true"
            return response
        if request.htmx and request.method == "GET":
            hear(table.evening, table.number)
        return enter(request, table, lambda: view(request, **kwargs))

    return stating("table", checked)


def for_late_tables(view: View) -> View:
    """Also for a phone whose evening is over, as long as its card has not been replaced. That reaches no record."""
    in_time = for_tables(view)

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if _comes_by_pass(request, slug) and not live_pass(request, slug) and (ended := _ended_pass(request, slug)):
            return enter(request, ended, lambda: view(request, **kwargs))
        return in_time(request, slug=slug, **kwargs)

    return stating("table", checked)


def for_tables_and_readers(view: View) -> View:
    """A phone that may also read the club's results does so wherever its pass does not reach."""
    by_pass, by_reading = for_tables(view), for_readers(view)

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if _comes_by_pass(request, slug):
            if not as_reader(request, slug):
                return by_pass(request, slug=slug, **kwargs)
            with suppress(Http404):
                if live_pass(request, slug):
                    return by_pass(request, slug=slug, **kwargs)
        return by_reading(request, slug=slug, **kwargs)

    return stating("table-or-reader", checked)


def _ended_pass(request: HttpRequest, slug: str) -> TablePass | None:
    cookie = _cookie_of(request)
    card = TableCard.objects.filter(secret=cookie.secret, club__slug=slug).first()
    evening = card and Evening.objects.filter(club=card.club_id, public_id=cookie.evening).first()
    return TablePass(card.club, evening=evening, number=card.number, is_live=False) if card and evening else None


def _cookie_of(request: HttpRequest) -> _PassCookie:
    return _PassCookie(*(request.get_signed_cookie(_COOKIE, None) or "").split("."))


def _comes_by_pass(request: ClubRequest, slug: str) -> bool:
    return club_of_pass(request) == slug and not by_role(request, slug)


def _is_recent(evening: Evening) -> bool:
    """One that nobody remembered to close stops letting phones in after a day."""
    return evening.date >= evening.club.today() - timedelta(days=1)
