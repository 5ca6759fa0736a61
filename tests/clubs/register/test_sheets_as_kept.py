import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from clubs.members import register
from clubs.models import JournalEntry, Member, SheetLayout
from clubs.privacy.redaction import redactor
from tests.clubs.lists.test_as_kept import sheets
from tests.clubs.register.importing import IMPORT, preview, send
from tests.doing import text_of

SAMPLES = Path(__file__).parents[2] / "samples" / "members"
ANSWERS = [
    pytest.param(SAMPLES / sample["file"], sample["members"], id=sample["file"])
    for sample in map(json.loads, (SAMPLES / "expected.jsonl").read_text("utf-8").splitlines())
]
LIST = "Kerho 2026\nNimi;Puhelin;Mistä\nZitting Zaida;040 0000101;Espoo\nMasa\nYrttiaho Ylermi;040 0000102;Oulu\n"


@pytest.mark.parametrize(("file", "members"), ANSWERS)
def test_a_sample_gives_its_answer_twice_imported(club, command, file, members):
    command("import_members", "kerho", file)
    assert command("import_members", "kerho", file).endswith("Added: 0. Updated: 0.\n")
    found = json.loads(command("export_members", "kerho", "--format", "json"))
    assert len(found) == len(members)
    for member in members:
        assert member in [{key: record[key] for key in member} for record in found]


def test_the_page_and_the_command_name_what_was_left_out(club, organiser, command, tmp_path):
    (file := tmp_path / "list.csv").write_text(LIST, "utf-8")
    for told in (text_of(preview(organiser, LIST)), command("import_members", "kerho", file, "--dry-run")):
        assert "Row 1 is above the headings, and was left out: “Kerho 2026”" in told
        assert "Row 4 was taken for a title: “Masa”" in told
        assert "The column “Mistä” was not read." in told


def test_her_choices_are_remembered_for_that_layout(club, organiser, command, tmp_path):
    page = send(organiser, preview(organiser, LIST), order="family", row="4", **{"column-2": "municipality"})
    assert not club.members.exists()  # she sees it read again first
    assert not SheetLayout.objects.exists()
    send(organiser, page, row="4")
    assert [member.given_name for member in club.members.all()] == ["Masa", "Ylermi", "Zaida"]
    (file := tmp_path / "list.csv").write_text("Mistä;Nimi;Puhelin\nPori;Quist Quentin;040 0000103", "utf-8")
    assert "as you chose for this layout" in command("import_members", "kerho", file)
    assert register.person_of(club.members.get(given_name="Quentin")).municipality == "Pori"
    file.write_text("Mistä;Nimi\nPori;Xerxes Xu", "utf-8")
    assert "“Mistä” was not read" in command("import_members", "kerho", file)


def test_rows_of_one_number_on_two_sheets_are_ticked_apart(club, organiser):
    book = SimpleUploadedFile("list.xlsx", sheets(A="Nimi\nAino Näyte", B="Nimi\nEino Kokeilu"))
    page = organiser.post(IMPORT, {"file": book})
    send(organiser, page, take=[page.context["lines"][1].proposal.key])
    assert [member.name for member in club.members.all()] == ["Eino Kokeilu"]


def test_a_sheet_can_be_unticked(club, organiser):
    book = SimpleUploadedFile("list.xlsx", sheets(A="Nimi\nAino Näyte", B="Nimi\nEino Kokeilu"))
    page = send(organiser, organiser.post(IMPORT, {"file": book}), sheets="", sheet="0")
    assert "These sheets were not read: B." in text_of(page)
    send(organiser, page, sheets="", sheet="0")
    assert [member.name for member in club.members.all()] == ["Aino Näyte"]


def test_an_export_goes_to_a_file(club, command, tmp_path):
    Member.add(club, "Aino Näyte")
    file = tmp_path / "jäsenet.xlsx"
    with pytest.raises(CommandError, match="Could not write"):
        command("export_members", "kerho", "--format", "csv", "--output", tmp_path / "none" / "a.csv")
    assert not JournalEntry.objects.exists()
    assert command("export_members", "kerho", "--format", "vcf", "--output", file).startswith("Wrote")
    assert command("export_members", "kerho", "--format", "xlsx", "--output", file).startswith("Replaced")
    assert file.read_bytes().startswith(b"PK")
    assert command("import_members", "kerho", file).endswith("Added: 0. Updated: 0.\n")


@pytest.mark.parametrize(("stored", "typed"), ["’'", "'’"])
def test_two_apostrophes_are_one(club, organiser, command, tmp_path, stored, typed):
    member = Member.add(club, f"Aino O{stored}Koe")
    (file := tmp_path / "list.csv").write_text(f"Nimi\nAino O{typed}Koe", "utf-8")
    assert command("import_members", "kerho", file) == "Added: 0. Updated: 0.\n"
    assert str(member.public_id) in organiser.get("/c/kerho/members/", {"q": f"o{typed}koe"}).text
    assert redactor([member.name], [], [])(f"Aino O{typed}Koe jakoi") == "… jakoi"


def test_a_search_text_stored_with_a_curly_apostrophe_is_straightened(club):
    Member.objects.filter(pk=Member.add(club, "Aino O’Koe").pk).update(search_text="aino o’koe")
    import_module("clubs.migrations.0006_one_apostrophe").straighten(apps, None)
    assert Member.objects.get().search_text == "aino o'koe"
