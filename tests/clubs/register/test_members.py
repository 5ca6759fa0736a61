import re

import pytest

from clubs.members.register import person_of
from clubs.models import Member
from tests.doing import enrol, record, standings, text_of

MEMBERS = "/c/kerho/members/"
ADDRESS = f"{MEMBERS}add/"


def names(club):
    return [member.name for member in club.members.all()]


def test_names_are_added_one_a_line_and_listed_in_finnish_order(club, organiser):
    organiser.post(ADDRESS, {"names": "Öhman\r\n\r\n Åke Näyte,\nZorro\n"})
    assert names(club) == ["Zorro", "Åke Näyte", "Öhman"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" ,\n", "Write at least one name"),
        ("Ville\nAino, Eino", "without commas"),
        ("x" * 81, "too long for a name"),
        ("\n".join(map(str, range(301))), "at most 300 names"),
        ("Ville\nville", "ville would be on the list twice"),
    ],
    ids=range(5),
)
def test_a_bad_list_adds_nobody_and_keeps_what_was_typed(club, organiser, typed, reason):
    response = organiser.post(ADDRESS, {"names": typed})
    assert reason in text_of(response)
    assert (names(club), response.context["form"]["names"].value()) == ([], typed)


def test_two_people_may_share_a_name_once_that_is_confirmed(club, members, organiser):
    assert "on the list twice" in text_of(organiser.post(ADDRESS, {"names": "Aino Esimerkki"}))
    organiser.post(ADDRESS, {"names": "Aino Esimerkki", "namesakes": "on"})
    assert names(club).count("Aino Esimerkki") == 2
    assert "Aino Esimerkki Aino Esimerkki (2) Eino" in text_of(organiser.get("/c/kerho/record/"))


def test_a_name_stays_text(members, organiser):
    response = organiser.post(ADDRESS, {"names": "<b>Ville</b>"}, follow=True)
    assert "<b>Ville" not in response.text
    assert "&lt;b&gt;Ville" in response.text


def test_leaving_keeps_the_results_but_takes_one_off_the_picker(club, members, organiser):
    record(organiser, "skip-bo", members[:2], [0, 3])
    organiser.post(f"{MEMBERS}{members[0].public_id}/edit/", {"given_name": "Ainikki", "status": "left"}, follow=True)
    assert standings(club, "skip-bo")[0][:2] == (1, "Ainikki")
    assert "Ainikki" not in text_of(organiser.get("/c/kerho/record/"))


def test_a_look_alike_is_warned_of(members, organiser):
    assert "Aino Esimerki looks like Aino Esimerkki" in text_of(
        organiser.post(ADDRESS, {"names": "Aino Esimerki"}, follow=True)
    )
    one = {"given_name": "Helmi", "family_name": "Mallinen", "status": "member"}
    assert "on the list already? Helmi Mallinen" in text_of(organiser.post(f"{MEMBERS}new/", one))
    for _ in range(2):
        organiser.post(f"{MEMBERS}new/", {**one, "alike_seen": 1})
    assert Member.objects.filter(given_name="Helmi").count() == 2


def test_every_detail_is_kept_and_saving_the_form_unchanged_changes_nothing(club, organiser):
    typed = {
        "given_name": "Maija Liisa",
        "family_name": "Kokeilu",
        "table_name": "Maikku",
        "phones": "040 0000101\r\n+46 70 174 06 05",
        "emails": "Maija@Example.org",
        "street": "Koetie 1",
        "postcode": "02760",
        "city": "Espoo",
        "municipality": "Kauniainen",
        "born": "3.5.48",
        "joined": "2015",
        "number": "007",
        "next_of_kin": "Eino",
        "notes": "Kuulee\r\nhuonosti",
        "status": "on-break",
    }
    page = organiser.post(f"{MEMBERS}new/", typed, follow=True)
    member = club.members.get()
    person = person_of(member)
    assert (str(member), member.full_name, person.phones) == (
        "Maikku Kokeilu",
        "Maija Liisa Kokeilu",
        ("+358400000101", "+46701740605"),
    )
    for shown in (
        "Koetie 1 02760 Espoo",
        "Home municipality Kauniainen",
        "3.5.1948",
        "Joined on 2015",
        "007",
        "On a break",
    ):
        assert shown in text_of(page)
    for link in ("tel:+358400000101", "sms:+46701740605", "mailto:maija@example.org"):
        assert f'href="{link}"' in page.text
    assert person.notes == "Kuulee\nhuonosti"
    edit = f"{member.get_absolute_url()}edit/"
    organiser.post(edit, {field.name: field.value() for field in organiser.get(edit).context["form"]})
    assert person_of(club.members.get()) == person


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"given_name": ""}, "Write the name"),
        ({"phones": "ei ole"}, "is not a phone number"),
        ({"emails": "aino@"}, "is not an e-mail address"),
        ({"postcode": "7010"}, "is not a postcode"),
        ({"born": "31.2.1950"}, "is not a date"),
        ({"notes": "hetu 010150-999X"}, "looks like an identity number"),
    ],
)
def test_a_bad_detail_is_named_and_nothing_typed_is_lost(club, organiser, typed, reason):
    page = organiser.post(f"{MEMBERS}new/", {"given_name": "Aino", "city": "Espoo", "status": "member", **typed})
    assert (reason in text_of(page), 'value="Espoo"' in page.text, club.members.count()) == (True, True, 0)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("äij", "Väinö"),
        ("ÄIJÄ väi", "Väinö"),
        ("aij", "Maikku"),
        ("maikku", "Maikku"),
        ("040 000", "Väinö"),
        ("+358 40-0000101", "Väinö"),
        ("0101", "Väinö"),
        ("2019-77", "Maikku"),
        ("%", ""),
    ],
)
def test_search_by_part_of_a_name_or_number(club, organiser, typed, found):
    enrol(club, "Väinö Äijälä", phones=("+358400000101",))
    enrol(club, "Maija Kokeilu", table_name="Maikku", number="2019-77", status="left")
    page = organiser.get(MEMBERS, {"q": typed}, headers={"HX-Request": "true"})
    assert ("<html" in page.text, re.findall(r'/">(\w+)', page.text)) == (False, found.split())
