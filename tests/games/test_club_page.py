"""The club's own page, its file, the table as HTML, and the contact on the rules."""

import html
import re
from datetime import time, timedelta

import pytest
from django.utils import timezone

from clubs.models import Club, Consent, Member
from clubs.privacy.erasing import erase
from games.models import Championship, Evening
from tests.doing import agree, by_link, enrol, played, text_of
from tests.tabs import Tab

SETTINGS, FILE = "/c/kerho/settings/page/", "/c/kerho/about/page.html"
NUMBER = "+46 70 174 06 05"


@pytest.fixture(autouse=True)
def _hosted(settings):
    settings.PUBLIC_URL = "https://kerho.example.org"


@pytest.fixture
def contact(club):
    member = enrol(club, "Sirkka Vetäjä", phones=("+46701740605", "+46701740606"), emails=("sirkka@example.org",))
    agree(member, "contact-person")
    return member


def turn_on(organiser, **fields):
    return Tab(organiser, SETTINGS).send("has_page", has_page="on", **fields)


def test_the_clubs_address_is_its_page_only_to_strangers_and_only_while_it_is_on(members, organiser, stranger):
    assert stranger.get("/c/kerho/").url.startswith("/sign-in/")
    assert "own page" not in text_of(organiser.get("/c/kerho/"))
    assert "https://kerho.example.org/c/kerho/" in text_of(
        turn_on(organiser, introduction="Tiistaisin <b>kello</b> 13")
    )
    assert "Tiistaisin &lt;b&gt;kello" in stranger.get("/c/kerho/").text
    assert stranger.get("/c/kerho/league/").url.startswith("/sign-in/")
    assert "Start the evening" in text_of(organiser.get("/c/kerho/"))
    assert by_link(members[0]).get("/c/kerho/").url == "/c/kerho/league/"
    assert "Only the club’s own page is public" in text_of(organiser.get("/c/kerho/settings/privacy/"))
    organiser.post(SETTINGS, {"introduction": "Tiistaisin"})
    assert stranger.get("/c/kerho/").url.startswith("/sign-in/")
    Club.objects.update(has_page=True, is_removed=True)
    assert stranger.get("/c/kerho/about/").url.startswith("/sign-in/")


def test_a_laptop_is_offered_the_file_and_no_switch(organiser, settings):
    settings.PUBLIC_URL = ""
    page = text_of(organiser.post(SETTINGS, {"introduction": "Tiistaisin", "has_page": "on"}, follow=True))
    assert ("Save the page as a file" in page, "Show the page" in page) == (True, False)
    assert not Club.objects.get().has_page
    assert "Tiistaisin" in organiser.get(FILE).text


def test_the_next_dates_say_which_are_cancelled_and_leave_out_the_removed(club, organiser):
    def plan(days, place, **fields):
        fields = {"status": "planned", "starts_at": time(13), **fields}
        Evening.objects.create(club=club, date=club.today() + timedelta(days=days), place=place, **fields)

    plan(-1, "Eilen")
    plan(1, "Kylätalo")
    plan(2, "Koulu", status="cancelled")
    plan(3, "Poistettu", status="cancelled", is_removed=True)
    plan(4, "Halli", kind="tournament", name="Piirinmestaruus")
    page = re.sub(r"\w+ \d+\.\d+\.\d{4}", "DAY", text_of(organiser.get("/c/kerho/about/")))
    assert "evenings DAY at 13.00, Kylätalo Cancelled: DAY at 13.00, Koulu Piirinmestaruus: DAY at 13.00, Halli" in page


def test_page_file_and_html_name_only_those_who_agreed_whoever_asks(club, members, organiser, stranger):
    played(club, members, [3, 0, 5, 9], "2025-09-02")
    played(club, members[:2], [4, 0], "2025-09-09")
    agree(members[1], "name")
    turn_on(organiser)
    shared = organiser.get("/c/kerho/league/skip-bo/share/?public=1").text
    copied = html.unescape(re.search(r'<textarea id="html"[^>]*>(.+?)</textarea>', shared, re.DOTALL)[1])
    pages = [stranger.get("/c/kerho/"), organiser.get("/c/kerho/about/"), organiser.get(FILE)]
    for text in (copied, *(page.text for page in pages)):
        assert "<tr><td>1.</td><td>Eino Kokeilu</td><td>2</td><td>155</td>" in text
        assert (len(re.findall(r"<td>Player \d+<", text)), re.findall("Aino|Helmi|Toivo", text)) == (3, [])
    assert "Club evening 9.9.2025 Skip-Bo 1. Eino Kokeilu 1 win 2. Player" in text_of(pages[0])
    assert 'id="html"' not in organiser.get("/c/kerho/league/skip-bo/share/").text


def test_a_championship_is_the_latest_result_once_it_is_closed(club, members, organiser):
    agree(members[2], "name")
    played(club, members, [3, 0, 5, 9], "2025-09-02")
    evening = played(club, members, [3, 2, 0, 9], "2025-09-09", round=1, table=1).evening
    evening.update(name="Piirinmestaruus", kind="tournament")
    championship = Championship.objects.create(evening=evening, game_key="skip-bo")
    assert "Latest results Club evening 2.9.2025" in text_of(organiser.get(FILE))
    for place, member in enumerate(members[2:], start=1):
        championship.entrants.create(member=member, final_place=place)
    Championship.objects.update(closed_at=timezone.now())
    assert "Piirinmestaruus 9.9.2025 Skip-Bo 1. Helmi Mallinen 2. Player" in text_of(organiser.get(FILE))


def test_the_file_needs_nothing_of_the_server(club, members, contact, organiser):
    played(club, members, [3, 0, 5, 9])
    Club.objects.update(is_published=True)
    file = organiser.get(FILE)
    assert file["Content-Disposition"] == 'attachment; filename="kerho.html"'
    assert re.findall(r'(?:href|src|action)="([^"]*)|url\(|@import|<script|csrf', file.text) == ["tel:+46701740605"]


@pytest.mark.parametrize("address", ["/c/kerho/", "/c/kerho/rules/"])
@pytest.mark.parametrize("ending", ["withdraws", "leaves", "is erased"])
def test_a_contact_is_shown_with_one_number_for_as_long_as_they_agree(contact, members, stranger, address, ending):
    Club.objects.update(has_page=True, is_published=True)
    page = text_of(stranger.get(address))
    assert (f"Sirkka Vetäjä {NUMBER}" in page, "06 06" in page, "sirkka@" in page) == (True, False, False)
    if ending == "withdraws":
        by_link(contact).post("/c/kerho/me/", {"name": "on"})
    elif ending == "leaves":
        Member.objects.filter(pk=contact.pk).update(status="deceased")
    else:
        Club.objects.update(introduction=f"Soita Sirkalle, {NUMBER}")
        erase(contact, None)
    assert re.findall("Sirk|174", text_of(stranger.get(address))) == []


def test_being_the_contact_is_recorded_like_any_consent_and_asked_of_nobody_else(members, organiser):
    aino, said = members[0], "as the club’s contact person"
    own = by_link(aino)
    own.post("/c/kerho/me/", {"contact-person": "on"})
    pages = [(own, "/c/kerho/me/"), (organiser, aino.get_absolute_url()), (organiser, "/c/kerho/settings/privacy/")]
    assert [said in text_of(client.get(address)) for client, address in pages] == [False] * 3
    tab = Tab(organiser, "/c/kerho/settings/privacy/consents/contact-person/")
    page = text_of(tab.send("ticked", ticked=f"contact-person-{aino.public_id}", how="spoken"))
    assert "Whom to call Aino Esimerkki, No phone number" in page
    assert Consent.objects.get().recorded_by == organiser.user
    assert [said in text_of(client.get(address)) for client, address in pages] == [True] * 3


@pytest.mark.parametrize(
    ("then", "reached"),
    [
        ("contact", "settings/privacy/consents/contact-person/"),
        ("names", "settings/privacy/consents/name/"),
        ("see", "about/"),
        ("table skip-bo", "league/skip-bo/share/?public=1"),
        ("file", "settings/page/?file="),
    ],
)
def test_going_on_to_the_next_step_keeps_what_was_typed(then, reached, club, members, organiser):
    played(club, members, [0, 1, 2, 3])
    (tab := Tab(organiser, SETTINGS)).send("introduction", introduction="Tiistaisin", then=then)
    assert (tab.address, Club.objects.get().introduction) == (f"/c/kerho/{reached}", "Tiistaisin")


def test_the_file_has_the_words_that_were_on_the_screen(organiser):
    tab = Tab(organiser, SETTINGS)
    assert tab.send("introduction", introduction="Tiistaisin", then="file")["Refresh"] == f"0; url={FILE}"
    assert "<p>Tiistaisin</p>" in tab.send("introduction", then="file").text
    assert tab.address == FILE


def test_only_the_clubs_own_people_are_offered_as_its_contact(club, organiser):
    for name, status in (("Aino Näyte", "member"), ("Eino Näyte", "visitor"), ("Helmi Näyte", "left")):
        enrol(club, name, status=status)
    page = text_of(organiser.get("/c/kerho/settings/privacy/consents/contact-person/"))
    assert [name for name in ("Aino", "Eino", "Helmi") if name in page] == ["Aino"]
