"""A second list, newer or older than the register, doubles nobody and reverses nothing unasked."""

import json
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core import serializers

from clubs.files.dates import PartialDate, written
from clubs.members import duplicates, register
from clubs.models import Details, JournalEntry
from clubs.privacy.erasing import erase
from korttikerho.backups import erasures
from tests.clubs.register.importing import preview, send, undo
from tests.doing import enrol, text_of
from tests.released.freeze import HERE

HEADINGS = "Etunimi;Sukunimi;Jäsennumero;Puhelin;Lähiosoite;Postinumero;Syntymäaika;Tila;Lähiomainen"
AINO = {
    "given": "Aino",
    "family": "Kokeilu",
    "number": "17",
    "phone": "+46701740605",
    "street": "Keksitty tie 1",
    "postcode": "00100",
    "born": "3.5.1948",
    "status": "Jäsen",
    "kin": "",
}


def listed(*rows):
    return "\n".join([HEADINGS, *(";".join((AINO | row).values()) for row in rows or [{}])])


def save_as_shown(client, page, also=(), **answers):
    ticked = [line.proposal.key for line in page.context["lines"] if line.is_taken or line in also]
    return send(client, page, take=ticked, **answers)


@pytest.fixture(params=["page", "command"])
def take(request, organiser, bring):
    """Imports with nothing ticked or answered, and returns what was said."""

    def by_page(text):
        page = preview(organiser, text)
        return text_of(page) + text_of(save_as_shown(organiser, page))

    return by_page if request.param == "page" else bring


@pytest.fixture
def aino(club, bring):
    bring(listed())
    return club.members.get()


def edit(member, **changes):
    member = member.club.members.registered().get(pk=member.pk)
    return register.person_of(register.save(member, replace(register.person_of(member), **changes)))


@pytest.mark.parametrize(
    ("row", "changes"),
    [
        ({"born": "3.5.1949"}, {"born": PartialDate(1949, 5, 3)}),
        ({"family": "Näyte"}, {"family_name": "Näyte"}),
        ({"family": "Näyte", "born": "3.5.1984"}, {"family_name": "Näyte", "born": PartialDate(1984, 5, 3)}),
        ({"phone": "+46701740606"}, {"phones": ("+46701740606",)}),
    ],
)
def test_a_newer_list_updates_and_the_older_one_then_changes_nothing(club, aino, take, row, changes):
    expected = replace(register.person_of(aino), **changes)
    for text in (listed(row), listed(), listed(row)):
        take(text)
        assert register.everyone(club) == [expected]


def test_a_third_list_may_change_a_detail_again(club, aino, take):
    for phone in ("+46701740606", "+46701740607"):
        take(listed({"phone": phone}))
    assert register.everyone(club)[0].phones == ("+46701740607",)


@pytest.mark.parametrize(
    "row",
    [
        {"family": "Näyte", "number": ""},
        {"born": "3.5.1949", "number": ""},
        {"family": "Näyte", "phone": "+46701740606"},
        {"given": "Eino"},
    ],
)
def test_shared_details_short_of_certainty_are_asked_about(club, aino, take, row):
    before, said = register.everyone(club), take(listed(row))
    assert register.everyone(club) == before
    assert "Say who these are" in said or "may be the same as Aino Kokeilu" in said


def test_the_answer_gives_a_new_family_name_but_no_nickname(club, aino, organiser):
    page = preview(organiser, listed({"given": "Ainukka", "family": "Näyte"}))
    save_as_shown(organiser, page, **{"who-2": aino.public_id})
    assert [person.name for person in register.everyone(club)] == ["Aino Näyte"]


def test_a_couple_and_a_care_home_are_not_asked_about(club, aino, take):
    residents = [
        {"family": name, "number": "", "born": "", "phone": ""} for name in ("Yksi", "Kaksi", "Kolme", "Neljä")
    ]
    take(listed({}, {"given": "Eino", "born": "1946"}, *residents))
    assert club.members.count() == 6


def test_one_person_on_two_rows_is_asked_about_and_can_be_joined(club, organiser, take):
    text = listed({"born": ""}, {"family": "Kokielu", "number": ""})
    said = take(text)
    assert "Say who these are: Aino Kokielu" in said or "may be the same as row 2" in said
    for _ in range(2):
        save_as_shown(organiser, preview(organiser, text), **{"who-3": "2"})
    assert [(person.name, person.number, person.born) for person in register.everyone(club)] == [
        ("Aino Kokeilu", "17", PartialDate(1948, 5, 3))
    ]


def test_an_old_list_does_not_part_two_who_were_merged(club, take):
    blank = dict.fromkeys(("number", "phone", "street", "born"), "")
    kept, other = enrol(club, "Aino Kokeilu"), enrol(club, "Ainukka Näyte")
    duplicates.merge(kept, other)
    take(listed({}, blank | {"given": "Ainukka", "family": "Näyte"}))
    assert club.members.count() == 1


def test_the_duplicates_page_finds_by_details(club, organiser):
    same = {"number": "17", "phones": ("+46701740605",)}
    enrol(club, "Aino Kokeilu", born=PartialDate(1948), **same)
    enrol(club, "Aino Näyte", born=PartialDate(1949), **same)
    for name, year in (("Eino Kokeilu", 1946), ("Eino Kokeilu", 1975)):
        enrol(club, name, born=PartialDate(year), phones=same["phones"])
    assert [{person.name for person in pair} for pair in duplicates.likely_pairs(club)] == [
        {"Aino Kokeilu", "Aino Näyte"}
    ]


EDITS = [
    {"status": "deceased"},
    {"status": "left"},
    {"status": "on-break"},
    {"status": "guest"},
    {"postcode": "00200"},
    {"born": PartialDate(1949, 5, 3)},
    {"family_name": "Näyte"},
    {"phones": ("+46701740606",), "street": "Uusi tie 2", "number": "18", "born": PartialDate(1984, 1, 1)},
]


@pytest.mark.parametrize("changes", [*EDITS, {"phones": ()}])
def test_the_old_list_reverses_no_edit(club, aino, take, changes):
    edited = edit(aino, **changes)
    take(listed())
    assert register.everyone(club) == [edited]


@pytest.mark.parametrize("changes", EDITS[:-1])
def test_with_no_record_of_edits_a_list_only_fills_in(club, aino, take, changes):
    edited = edit(aino, **changes)
    Details.objects.update(edited=None, replaced=[])
    take(listed({"kin": "Tytär"}))
    assert register.everyone(club) == [replace(edited, next_of_kin="Tytär")]


def test_members_stored_by_the_first_release_have_no_record_of_edits(command, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    command("restore", "--club", HERE / "format-1" / "club.zip")
    assert {details.edited for details in Details.objects.all()} == {None}


def test_what_is_new_is_taken_and_an_address_is_kept_whole(club, aino, take):
    edited = edit(aino, postcode="00200")
    said = take(listed({"phone": "+46701740606", "street": "Uusi tie 2"}))
    assert register.everyone(club) == [replace(edited, phones=("+46701740606",))]
    assert ("may be newer" in said, "00200 → 00100" in said) == (True, True)


def test_each_part_can_be_ticked_by_itself_and_undone(club, aino, organiser):
    edited = edit(aino, postcode="00200", status="deceased")
    page = preview(organiser, listed())
    save_as_shown(organiser, page, also=page.context["preview"].groups["older"])
    assert register.everyone(club) == [replace(edited, postcode="00100")]
    undo(organiser)
    save_as_shown(organiser, preview(organiser, listed()))
    assert register.everyone(club) == [edited]


def test_an_undone_list_can_be_brought_in_again(club, aino, organiser, take):
    take(listed({"postcode": "00200"}))
    undo(organiser)
    take(listed({"postcode": "00200"}))
    assert register.everyone(club)[0].postcode == "00200"


def test_an_edit_made_while_the_page_was_open_is_asked_about(club, aino, organiser):
    edit(aino, postcode="00200")
    page = preview(organiser, listed())
    edited = edit(aino, postcode="00300")
    assert "more to decide" in text_of(send(organiser, page))
    assert register.everyone(club) == [edited]


def test_the_command_overwrites_when_told_but_revives_nobody(club, aino, bring):
    edited = edit(aino, postcode="00200", status="deceased")
    bring(listed(), "--overwrite")
    assert register.everyone(club) == [replace(edited, postcode="00100")]


def test_an_erased_person_stays_out_of_the_register_and_of_a_spouses_details(club, take):
    text = listed({}, {"given": "Eino", "number": "18", "born": "1946", "kin": "Aino Kokeilu"})
    take(text)
    erase(club.members.get(given_name="Aino"), None)
    before = register.everyone(club)
    assert "seems to have been erased" in take(text)
    assert (register.everyone(club), "Aino" in before[0].next_of_kin) == (before, False)


def test_an_erased_person_is_still_known_after_restoring_an_earlier_backup(club, aino, take, tmp_path, monkeypatch):
    monkeypatch.setenv("KORTTIKERHO_DATA", str(tmp_path))
    erase(aino, None)
    JournalEntry.objects.all().delete()  # as in a backup from before she was added
    erasures.apply_again(erasures.remembered())
    take(listed())
    assert not club.members.exists()


def test_an_erased_persons_details_do_not_go_to_a_namesake(club, aino, take):
    erase(aino, None)
    enrol(club, "Aino Kokeilu")
    take(listed())
    assert [person.phones for person in register.everyone(club)] == [()]


def test_someone_erased_can_join_again_and_is_then_like_anyone(club, aino, organiser, take):
    stale = preview(organiser, listed({"postcode": "00200"}))
    erase(aino, None)
    page = send(organiser, stale)
    assert not club.members.exists()
    send(organiser, page)
    take(listed({"postcode": "00300"}))
    assert register.everyone(club)[0].postcode == "00300"


def test_what_is_kept_of_an_erased_person_depends_on_no_detail_and_fits_other_names(club, aino):
    erase(aino, None)
    erase(enrol(club, "Aino Kokeilu"), None)
    first, second = json.loads(serializers.serialize("json", JournalEntry.objects.all()))
    assert first["fields"]["name_stamps"] == second["fields"]["name_stamps"]
    assert [len(stamp) for stamp in first["fields"]["name_stamps"]] == [4]


def test_an_erasure_that_left_no_stamp_is_warned_of(club, aino, take):
    erase(aino, None)
    yesterday = club.calendar_date() - timedelta(days=1)
    past_midnight = datetime.combine(yesterday, time(0, 30), ZoneInfo(club.time_zone))
    JournalEntry.objects.update(name_stamps=[], created_at=past_midnight)
    assert f"erased on {written(yesterday)}, and cannot be recognised" in take(listed())


def test_an_old_list_claims_no_change_and_marks_the_dead(club, organiser):
    member = enrol(club, "Aino Kokeilu", phones=("+46701740605",))
    register.save(member, replace(register.person_of(member), phones=("+46701740606",), status="deceased"))
    page = preview(organiser, "Nimi;Puhelin\nAino Kokeilu;+46701740605")
    assert "Aino Kokeilu Deceased Phone: +46 70 174 06 06 → +46 70 174 06 05" in text_of(page)
    assert ("New or changed" in text_of(page), "One person’s details are taken" in text_of(page)) == (False, True)
    assert "+46 70 174 06 05".replace(" ", "\N{NO-BREAK SPACE}") in page.text


def test_a_detail_that_was_missing_is_told_without_an_arrow(organiser, aino):
    [line] = preview(organiser, listed({"kin": "Eino Kokeilu", "postcode": "00200"})).context["lines"]
    assert [part.partition(": ")[2] for part in line.told.split(" · ")] == ["00100 → 00200", "Eino Kokeilu"]
