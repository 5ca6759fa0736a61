"""What a table's card lets a phone do: record that table's games, on the one evening it was used."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render

from clubs.access import ClubRequest, View, enter, for_scorers, stating
from clubs.models import Club, Role
from clubs.readers import for_readers, may_read
from games.models import Evening, TableCard

_SESSION_KEY = "table_pass"


@dataclass(frozen=True)
class TablePass:
    evening: Evening
    number: int


def evening_open_to_phones(club: Club) -> Evening | None:
    """One that nobody remembered to close stops letting phones in after a day."""
    evenings = Evening.objects.filter(club=club, status=Evening.Status.OPEN).select_related("club")
    return evenings.filter(date__gte=club.today() - timedelta(days=1)).first()


def give_pass(request: HttpRequest, card: TableCard, evening: Evening) -> None:
    request.session[_SESSION_KEY] = {"club": card.club.slug, "secret": card.secret, "evening": str(evening.public_id)}


def club_of_pass(request: HttpRequest) -> str | None:
    slug: str | None = request.session.get(_SESSION_KEY, {}).get("club")
    return slug


def live_pass(request: HttpRequest, slug: str) -> TablePass | None:
    held = request.session.get(_SESSION_KEY, {})
    card = TableCard.objects.filter(club__slug=slug, secret=held.get("secret")).select_related("club").first()
    evening = evening_open_to_phones(card.club) if card else None
    return TablePass(evening, card.number) if card and evening and str(evening.public_id) == held["evening"] else None


def pass_of(request: HttpRequest) -> TablePass | None:
    """The pass that this request was let in by; None for someone with a role."""
    return getattr(request, "table_pass", None)


def for_tables(view: View) -> View:
    """For anyone with a role in the club, and for a phone with a pass. `games.access` keeps that to its table."""
    by_role = for_scorers(view)

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if not _comes_by_pass(request, slug):
            return by_role(request, slug=slug, **kwargs)
        if not (table := live_pass(request, slug)):
            response = render(request, "games/phones/pass_ended.html", status=403)
            response["HX-Refresh"] = "true"
            return response
        request.table_pass = table  # type: ignore[attr-defined]
        return enter(request, table.evening.club, None, lambda: view(request, **kwargs))

    return stating("table", checked)


def for_tables_and_readers(view: View) -> View:
    """A phone that may also read the club's results does so wherever its pass does not reach."""
    by_pass, as_reader = for_tables(view), for_readers(view)

    @wraps(view)
    def checked(request: ClubRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        if _comes_by_pass(request, slug):
            if not may_read(request, slug):
                return by_pass(request, slug=slug, **kwargs)
            with suppress(Http404):
                if live_pass(request, slug):
                    return by_pass(request, slug=slug, **kwargs)
            request.table_pass = None  # type: ignore[attr-defined]
        return as_reader(request, slug=slug, **kwargs)

    return stating("table-or-reader", checked)


def _comes_by_pass(request: ClubRequest, slug: str) -> bool:
    return club_of_pass(request) == slug and not Role.objects.filter(club__slug=slug, user=request.user.pk).exists()
