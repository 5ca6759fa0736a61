from collections.abc import Sequence
from functools import wraps
from pathlib import Path

from django import forms
from django.contrib import messages
from django.contrib.staticfiles import finders
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from clubs.access import ClubRequest, for_organisers, for_visitors
from clubs.access.actor import View
from clubs.access.readers import is_visitor
from clubs.editing import EditForm, edits
from clubs.files.downloads import download
from clubs.forms import posted
from clubs.members.contact_people import contact_people
from clubs.models import Club
from clubs.origin import lasting_origin
from games.club_page.contents import contents
from games.leagues.seasons import contested
from games.leagues.table import LeagueTable, current_tables

_PAGE = "games/club_page/page.html"


class PageForm(EditForm):
    introduction = forms.CharField(
        label=_("When and where do you meet?"),
        help_text=_("Add a word of welcome for newcomers. The next dates come from the calendar."),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 5, "class": "prose"}),
    )
    has_page = forms.BooleanField(label=_("Show the page to anyone at the club’s address"), required=False)

    def clean_introduction(self) -> str:
        return "\n".join(self.cleaned_data["introduction"].splitlines())


@for_visitors
def page(request: ClubRequest) -> HttpResponse:
    return render(request, _PAGE, contents(request.actor.club))


def or_club_page(home: View) -> View:
    """The club's address is its page to a visitor."""

    @wraps(home)
    def chosen(request: ClubRequest, slug: str) -> HttpResponseBase:
        return (page if is_visitor(request, slug) else home)(request, slug=slug)

    return chosen


@for_organisers
def page_file(request: ClubRequest) -> HttpResponse:
    """It loads nothing and links to no page, so it works wherever it is put."""
    club = request.actor.club
    styles = Path(str(finders.find("korttikerho/css/club-page.css"))).read_text("utf-8")
    html = render_to_string(_PAGE, {**contents(club), "styles": styles}, request)
    return download(f"{club.slug}.html", html.encode())


@for_organisers
@edits
def set_up(request: ClubRequest) -> HttpResponse:
    club, origin = request.actor.club, lasting_origin(request)
    form = PageForm(posted(request), initial={"introduction": club.introduction, "has_page": club.has_page})
    if not origin and not club.has_page:
        del form.fields["has_page"]
    tables, then = current_tables(club), request.POST.get("then", "")
    if form.is_valid():
        Club.objects.filter(pk=club.pk).update(**form.cleaned_data)
        # A download would leave this page open, with a form that does not know of its own saving.
        is_file_after = then == "file" and form.has_changed()
        if not is_file_after and (onwards := _next_step(club, then, tables)):
            return redirect(onwards)
        messages.success(request, gettext("The changes are saved."))
        return redirect(request.path + "?file" * is_file_after)
    context = {
        "form": form,
        "origin": origin,
        "contacts": contact_people(club),
        "tables": tables,
        "contested": contested(club),
    }
    response = render(request, "games/club_page/set_up.html", context)
    if request.method == "GET" and "file" in request.GET:
        response["Refresh"] = f"0; url={_next_step(club, 'file', tables)}"
    return response


def _next_step(club: Club, name: str, tables: Sequence[LeagueTable]) -> str | None:
    """These are reached by the form's own buttons, so that what was typed is not left behind."""
    shared = ((table.league.key, reverse("games:share-league", args=[club.slug, table.league.key])) for table in tables)
    return {
        **{f"table {key}": f"{address}?public=1#html" for key, address in shared},
        "file": reverse("games:club-page-file", args=[club.slug]),
        "contact": reverse("clubs:consents", args=[club.slug, "contact-person"]),
        "names": reverse("clubs:consents", args=[club.slug, "name"]),
        "see": reverse("games:club-page", args=[club.slug]),
    }.get(name)
