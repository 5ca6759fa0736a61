import html
import re
from datetime import date, timedelta

import pytest

from clubs.files.dates import PartialDate
from clubs.members.cards import cards_of
from clubs.members.printing import coming_birthdays
from tests.doing import agree, enrol, played, text_of

HOME = {"street": "Koetie 1", "postcode": "00100", "city": "Helsinki"}


@pytest.fixture
def people(club):
    gone = {"phones": ("+46701740699",), "emails": ("poissa@example.org",), "born": PartialDate(1940, 1, 1), **HOME}
    people = [
        enrol(
            club, "Aino Kokeilu", phones=("+46701740605",), emails=("koti@example.org",), next_of_kin="Poika", **HOME
        ),
        enrol(club, "Eino Kokeilu", phones=("+46701740605",), emails=("koti@example.org",), **HOME),
        enrol(club, "Helmi Äijälä", phones=("+46701740606",)),
        enrol(club, "Toivo Testilä", emails=("a&cc=b@example.org",), status="on-break"),
        enrol(club, "Irja Näyte"),
        enrol(club, "Vieras", emails=("vieras@example.org",), status="guest"),
        enrol(club, "Poissa Lähtenyt", status="left", **gone),
        enrol(club, "Poissa Kuollut", status="deceased", **gone),
    ]
    played(club, people[2:4], [0, 1], str(club.today() - timedelta(days=40)))
    played(club, [people[0], *people[5:]], [0, 1, 2, 3], str(club.today()))
    return people


def reach(client, **query):
    return client.get("/c/kerho/members/reach/", query)


def test_one_mail_goes_to_all_as_blind_copies_and_the_rest_are_listed_to_phone(people, organiser):
    page = reach(organiser)
    assert re.findall(r'href="(mailto:[^"]*)"', html.unescape(page.text)) == [
        "mailto:?bcc=koti@example.org,a%26cc%3Db@example.org"
    ]
    assert re.search("Phone these instead Helmi Äijälä .* no phone number either Irja Näyte", text_of(page))
    assert reach(organiser, by="text").context["copied"] == "+46701740605, +46701740606"


def test_the_groups(people, organiser):
    groups = {
        group.key: [member.given_name for member in group.members] for group in reach(organiser).context["groups"]
    }
    assert (groups["latest"], groups["missed"]) == (["Aino", "Vieras"], ["Eino", "Helmi", "Irja", "Toivo"])


def test_a_long_list_of_addresses_is_split_so_that_every_link_opens(club, organiser):
    for number in range(120):
        enrol(club, f"Jäsen {number}", emails=(f"jasen.numero.{number}@example.org",))
    links = reach(organiser).context["mail_links"]
    assert (len(links), max(map(len, links)) <= 1800, sum(link.count("@") for link in links)) == (2, True, 120)


@pytest.mark.parametrize(
    "page",
    ["reach/", "reach/?group=latest", "reach/?group=missed&by=text", "phones/", "labels/", "birthdays/?year", "links/"],
)
def test_nobody_who_has_left_or_died_is_on_any_list(people, organiser, page):
    assert not re.search("(?i)poissa|0699", organiser.get(f"/c/kerho/members/{page}").text)


def test_the_phone_list_to_hand_out_has_only_those_who_agreed(people, organiser):
    agree(people[0], "contacts")
    own, shared = (text_of(organiser.get(f"/c/kerho/members/phones/{query}")) for query in ("", "?shared"))
    assert re.search("Kokeilu Aino .* Poika .*Näyte Irja – Testilä Toivo – Äijälä Helmi", own)
    assert ("Kokeilu Aino" in shared, "Eino" in shared, "Poika" in shared) == (True, False, False)


def test_a_couple_gets_one_label(people, organiser):
    page = organiser.get("/c/kerho/members/labels/")
    assert page.context["sheets"] == [[["Aino and Eino Kokeilu", "Koetie 1", "00100 Helsinki"]]]
    assert "No address: Irja Näyte, Toivo Testilä, Helmi Äijälä" in text_of(page)


def test_birthdays_come_in_order_over_the_new_year_and_a_leap_day(club):
    born = [PartialDate(1948, 2, 29), PartialDate(None, 12, 25), PartialDate(1950), PartialDate(1952, 12, 24)]
    cards = cards_of(enrol(club, "Jäsen", born=day) for day in born)
    assert [
        (str(birthday.day), birthday.age, birthday.is_round) for birthday in coming_birthdays(cards, date(2026, 12, 25))
    ] == [
        ("2026-12-25", None, False),
        ("2027-02-28", 79, False),
        ("2027-12-24", 75, True),
    ]


def test_a_label_has_the_names_that_the_post_knows(club, organiser):
    for name, table_name, street in (
        ("Matti Näyte", "Masa", "1"),
        ("Maija Näyte", "Maikku", "1"),
        ("Eino Malli", "Eikka", "2"),
    ):
        enrol(club, name, table_name=table_name, street=f"Koetie {street}", postcode="00100")
    (sheet,) = organiser.get("/c/kerho/members/labels/").context["sheets"]
    assert [label[0] for label in sheet] == ["Eino Malli", "Maija and Matti Näyte"]


def test_outlook_gets_semicolons_in_the_link_and_in_what_is_copied(people, organiser):
    assert "outlook=1" in reach(organiser).text
    shown = reach(organiser, outlook=1).context
    assert shown["mail_links"] == ["mailto:?bcc=koti@example.org;a%26cc%3Db@example.org"]
    assert shown["copied"] == "koti@example.org; a&cc=b@example.org"


def test_a_text_with_a_members_link_has_both_marks_that_phones_look_for(club, organiser, settings):
    settings.PUBLIC_URL = "https://kerho.example.org"
    member = enrol(club, "Aino Näyte", phones=("+46701740605",))
    page = organiser.post(f"{member.get_absolute_url()}link/", follow=True)
    assert 'href="sms:+46701740605?&body=Hello' in html.unescape(page.text)
