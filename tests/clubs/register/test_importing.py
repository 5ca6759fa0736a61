import json
from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest
from django.core.management import CommandError
from django.utils import timezone

from clubs.files.dates import PartialDate
from clubs.members import register
from clubs.models import Club, Consent, ImportedPerson, JournalEntry, MemberImport
from clubs.privacy.erasing import erase
from tests.clubs.register.importing import IMPORT, preview, send, undo
from tests.doing import agree, by_link, enrol, played, text_of
from tests.korttikerho.running import run

HEADINGS = "Nimi;Puhelin;Sähköposti;Syntymäaika;Kotikunta\n"
LIST = HEADINGS + "Kokeilu Aino;400000101;;3.5.48;Espoo\nÄijälä Väinö;3,58E+11;vaino@example.org;;\n"


def test_the_command_reports_by_row_keeps_the_rest_and_adds_nobody_twice(club, bring, command):
    assert bring(LIST, "--dry-run").endswith("To add: 2. To update: 0.\n")
    assert not club.members.exists()
    assert "Row 3: Phone – The spreadsheet has cut the phone number short" in bring(LIST)
    assert bring(LIST).endswith("Added: 0. Updated: 0.\n")
    keys = ("given_name", "family_name", "phone", "email", "municipality", "city", "birth_year")
    assert [
        [record[key] for key in keys] for record in json.loads(command("export_members", "kerho", "--format", "json"))
    ] == [
        ["Aino", "Kokeilu", "+358400000101", "", "Espoo", "", 1948],
        ["Väinö", "Äijälä", "", "vaino@example.org", "", "", None],
    ]
    assert list(JournalEntry.objects.values_list("kind", "format", "people")) == [("register-exported", "json", 2)]


def test_a_file_with_no_names_is_refused(bring):
    with pytest.raises(CommandError, match="No names were found"):
        bring(HEADINGS + ";400000101;;;\n")


def test_a_blank_or_vaguer_cell_wipes_nothing_and_a_listed_guest_joins(club, bring):
    details = {
        "phones": ("+46701740605",),
        "emails": ("aino@example.org",),
        "born": PartialDate(1948, 5, 3),
        "notes": "Vanha",
    }
    enrol(club, "Aino Kokeilu", status="guest", **details)
    bring("Nimi;Puhelin;Sähköposti;Syntymävuosi;Lisätiedot\nKOKEILU, AINO;400000101;;1948;Uusi\n")
    (person,) = register.everyone(club)
    assert (person.name, person.status, person.emails, person.born) == (
        "Aino Kokeilu",
        "member",
        details["emails"],
        details["born"],
    )
    assert (person.phones, person.notes) == (("+358400000101",), "Vanha\nUusi")


def test_namesakes_and_couples_stay_apart_in_any_order(club, bring):
    rows = [
        "Aino Kokeilu;;;;",
        "Aino Kokeilu;400000101;;1948;",
        "Aino Kokeilu;400000101;;1975;",
        "Eino Kokeilu;400000101;;1948;",
    ]
    bring(HEADINGS + "\n".join(rows))
    before = register.everyone(club)
    assert "The same as row 3" in bring(HEADINGS + "\n".join([*rows[::-1], rows[2]]))
    assert (register.everyone(club), len(before)) == (before, 4)
    assert [str(member) for member in club.members.all()][:3] == [
        "Aino Kokeilu",
        "Aino Kokeilu (2)",
        "Aino Kokeilu (3)",
    ]


def test_a_namesake_with_nothing_else_in_common_is_not_written_over(club, bring):
    enrol(club, "Aino Kokeilu", phones=("+46701740605",), emails=("eka@example.org",))
    assert "is taken as a new person, but looks like Aino Kokeilu" in bring(
        HEADINGS + "Aino Kokeilu;400000101;toka@example.org;;"
    )
    assert [len(person.phones) for person in register.everyone(club)] == [1, 1]


def test_the_fitting_namesake_is_updated_and_a_row_that_fits_two_is_not_guessed(club, bring):
    for town in ("Espoo", "Vantaa"):
        enrol(club, "Matti Näyte", municipality=town)
    bring(HEADINGS + "Matti Näyte;400000101;;;Vantaa")
    assert [(person.municipality, len(person.phones)) for person in register.everyone(club)] == [
        ("Espoo", 0),
        ("Vantaa", 1),
    ]
    assert "is taken as a new person" in bring(HEADINGS + "Matti Näyte;;matti@example.org;;")


@pytest.mark.parametrize("seed", range(30))
def test_any_list_of_namesakes_changes_nobody_the_second_time(club, bring, seed):
    random = Random(seed)
    cells = [
        ("Aino Näyte", "Eino Näyte"),
        ("", "400000101", "400000102"),
        ("", "a@example.org"),
        ("", "1948", "1975"),
        ("", "Espoo", "Vantaa"),
    ]
    earlier, later = (HEADINGS + "\n".join(";".join(map(random.choice, cells)) for _ in range(6)) for _ in range(2))
    bring(earlier)
    bring(later)
    assert bring(later).endswith("Added: 0. Updated: 0.\n")


def test_a_table_name_or_a_merged_slip_does_not_replace_the_name(club, organiser, bring):
    kept, slip = enrol(club, "Matti Juhani Kokeilu", table_name="Masa"), enrol(club, "Matti Kokielu")
    old_export = organiser.post("/c/kerho/members/export/", {"format": "csv"}).content
    organiser.post(f"{kept.get_absolute_url()}merge/{slip.public_id}/")
    for content in (HEADINGS + "Masa Kokeilu;;;;", HEADINGS + "Matti Kokielu;;;;", old_export):
        assert bring(content).endswith("Added: 0. Updated: 0.\n")
    erase(club.members.get(), None)
    bring(old_export)
    assert not club.members.exists()


def test_a_known_day_of_leaving_does_not_undo_a_rejoining(club, bring):
    enrol(club, "Aino Kokeilu", left=PartialDate(2020, 5, 3))
    bring("Nimi;Eronnut\nAino Kokeilu;2020\nEino Kokeilu;29.2.\n")
    assert [person.status for person in register.everyone(club)] == ["member", "left"]


def test_a_resignation_makes_a_former_member_but_a_list_revives_nobody(club, bring):
    enrol(club, "Eino Kokeilu", status="deceased")
    bring("Nimi;Eronnut\nAino Kokeilu;2020\nEino Kokeilu;\n")
    assert [person.status for person in register.everyone(club)] == ["deceased", "left"]


@pytest.mark.parametrize("format", ["csv", "xlsx", "vcf"])
def test_an_export_comes_back_unchanged_and_grants_no_consent(club, organiser, bring, format):
    full = {"table_name": "=Maikku", "phones": ("+358400000101", "+46701740605"), "postcode": "00100", "number": "007"}
    agree(enrol(club, "Maija Liisa Kokeilu", born=PartialDate(None, 2, 29), notes="+a;\nb", **full), "name")
    for status in ("guest", "left", "left"):
        enrol(club, "Aino", status=status, joined=PartialDate(2015))
    content = organiser.post("/c/kerho/members/export/", {"format": format}).content
    assert bring(content).endswith("Added: 0. Updated: 0.\n")
    other = Club.objects.create(slug="uusi")
    bring(content, slug="uusi")
    assert bring(content, slug="uusi").endswith("Added: 0. Updated: 0.\n")
    here, there = ([replace(person, public_id=None) for person in register.everyone(one)] for one in (club, other))
    assert (there, Consent.objects.count()) == (here, 1)
    assert f"The register was exported ({format}, 4 people)" in text_of(organiser.get("/c/kerho/members/export/"))


def test_an_old_export_does_not_bring_back_an_erased_person(club, members, organiser, bring):
    content = organiser.post("/c/kerho/members/export/", {"format": "csv"}).content
    erase(members[0], None)
    assert "Row 2: This person has been erased" in bring(content)
    assert club.members.count() == 3


def test_xlsx_goes_to_standard_output_as_bytes(empty_data):
    run(empty_data, "create_club", "kerho", "Kerho")
    assert run(empty_data, "export_members", "kerho", "--format", "xlsx", encoding=None).stdout[:2] == b"PK"


def test_the_leader_mends_the_guess_sees_it_read_again_and_ticks_who_is_taken(club, organiser):
    page = send(organiser, preview(organiser, LIST), order="given", **{"column-4": "city"})
    assert ("The list was read again" in text_of(page), club.members.count()) == (True, 0)
    for _ in range(2):
        send(organiser, page, take=[2])
    assert [(person.given_name, person.city, person.municipality) for person in register.everyone(club)] == [
        ("Kokeilu", "Espoo", "")
    ]


def test_a_look_alike_must_be_answered_and_its_old_name_is_remembered(club, organiser, bring):
    known = enrol(club, "Aino")
    page = preview(organiser, LIST)
    assert "Say who these are: Aino Kokeilu" in text_of(send(organiser, page))
    send(organiser, page, **{"who-2": known.public_id})
    assert (
        [person.name for person in register.everyone(club)],
        club.members.get(pk=known.pk).details.former_names,
    ) == (
        ["Aino Kokeilu", "Väinö Äijälä"],
        ["Aino"],
    )


def test_a_couple_and_a_row_older_than_the_members_own_edit_are_left_unticked(club, organiser):
    by_link(enrol(club, "Åke Näyte")).post(
        "/c/kerho/me/edit/", {"given_name": "Åke", "family_name": "Näyte", "phones": "040 0000102"}
    )
    rows = ["Åke Näyte;400000101", "Aino ja Eino Kokeilu;", "Veikko Demola †;", "Anna Luonnos;040 0000116 (tytär)"]
    page = preview(organiser, "\n".join(["Nimi;Puhelin", *rows]))
    assert [line.is_taken for line in page.context["lines"]] == [False, False, True, True]
    assert ("Demola new Deceased" in text_of(page), "(tytär)” was kept. Is it their own?" in text_of(page)) == (
        True,
        True,
    )


def test_an_identity_number_never_reaches_the_page(organiser):
    page = preview(organiser, "Nimi;Henkilötunnus\nAino Kokeilu;010150-999X\n")
    assert ("left out unread" in text_of(page), "010150" in page.text) == (True, False)


def test_undo_restores_what_was_not_edited_since_and_keeps_who_is_needed(club, members, organiser):
    before = register.everyone(club)
    rows = [
        "Aino Esimerkki;400000101;;1948;Espoo",
        *(f"{name};;;;" for name in ("Uusi Pelannut", "Muokattu Henkilö", "Turha Tulokas")),
    ]
    send(organiser, preview(organiser, HEADINGS + "\n".join(rows)), order="given")
    aino, edited = (club.members.get(given_name=name) for name in ("Aino", "Muokattu"))
    for member in (aino, edited):
        register.save(member, replace(register.person_of(member), municipality="Vantaa"))
    played(club, [aino, club.members.get(given_name="Uusi")], [0, 1])
    assert "2 people stay" in text_of(undo(organiser))
    after = register.everyone(club)
    assert after[:4] == [replace(before[0], municipality="Vantaa"), *before[1:]]
    assert [person.given_name for person in after[4:]] == ["Uusi", "Muokattu"]


def test_what_an_import_keeps_for_undoing_goes_after_a_month(organiser):
    send(organiser, preview(organiser, LIST))
    MemberImport.objects.update(created_at=timezone.now() - timedelta(days=31))
    assert ("Undo" in text_of(organiser.get(IMPORT)), ImportedPerson.objects.count()) == (False, 0)
