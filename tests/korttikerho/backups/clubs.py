"""A club with a row in every table, and ways to look into its file and to spoil it."""

import io
import json
from datetime import date, time
from uuid import uuid4
from zipfile import ZipFile

from clubs import invitations
from clubs.models import Club, ImportedPerson, JournalEntry, MemberImport, MemberLink, SheetLayout
from games import models
from games.evenings.phones.room import ENVIRON_KEY
from korttikerho.backups.writing import write
from tests.doing import agree, enrol, played, played_log, stored_game

DAY = date(2025, 9, 2)
AT_THE_LAPTOP = {"HTTP_HOST": "127.0.0.1", ENVIRON_KEY: object()}


def fill(club, author, family_name="Esimerkki"):
    members = [
        enrol(club, f"{name} {family_name}", emails=(f"{name.lower()}@example.org",), notes="Kaksi\nriviä ♣\u2028")
        for name in ("Aino", "Eino", "Helmi", "Toivo")
    ]
    first, second = members[:2]
    agree(first, "name", "contact-person")
    Club.objects.filter(pk=club.pk).update(has_page=True, introduction="Tiistaisin kylätalolla")
    game = stored_game(club, members, played_log("ristiseiska"), author)
    played(club, members, [0, 3, 5, 9]).evening.update(starts_at=time(13, 30), series=uuid4())
    JournalEntry.objects.create(club=club, kind="register-exported", author=author)
    ImportedPerson.objects.create(of=MemberImport.objects.create(club=club, author=author), member=first)
    SheetLayout.objects.create(club=club, digest="0", choices={"order": "family"})
    MemberLink.objects.create(member=first)
    invitations.new_link(club)
    models.ClubSettings.objects.update_or_create(club=club, defaults={"shows_reviews": False})
    models.TableCard.up_to(club, 1)
    models.HouseRules.objects.get_or_create(club=club, game_key="skip-bo")
    models.FixedTable.objects.create(member=first, table=1)
    models.Pairing.objects.create(one=first, other=second, together=True)
    models.Partnership.objects.create(one=first, other=second)
    models.Attendance.objects.create(evening=game.evening, member=first)
    models.LateArrival.objects.create(game=game, reason="closed", meant_for=game.sitting.public_id, round=1, table=1)
    models.Amendment.objects.create(sitting=game.sitting, old_member=first, new_member=second, author=author)
    imported = models.ResultImport.objects.create(club=club, game_key="skip-bo")
    imported.new_members.add(second)
    imported.new_evenings.add(game.evening)
    league = models.League.of(club)["skip-bo"].stored()
    league.seasons.create(first=date(2024, 1, 1), last=date(2024, 7, 31)).finishes.create(member=first)
    league.adjustments.create(member=second, date=DAY, points=5, author=author)
    league.adjustments.create(member=first, date=DAY, games=4, imported_by=imported, fingerprint="f")
    held = models.Evening.objects.create(club=club, date=DAY, name="Piirinmestaruus", kind="tournament")
    championship = models.Championship.objects.create(evening=held, game_key="skip-bo")
    championship.entrants.create(member=first, team="Kuopio")
    lot = championship.stages.create(kind="lot", size=4, author=author)
    lot.contenders.create(member=first, fate="tied", place=1)
    yearly = models.YearlyFee.objects.create(club=club, year=2025, cents=1550, due_on=DAY)
    yearly.payments.create(member=first, cents=1550, day=DAY, author=author)
    models.EveningFee.objects.create(evening=game.evening, cents=250)
    mistake = game.evening.payments.create(member=second, cents=250, day=DAY, author=author)
    models.Reversal.objects.create(payment=mistake, author=author)
    return members


def file_of(club=None):
    write(file := io.BytesIO(), club_pk=club and club.pk)
    return file.getvalue()


def entries_of(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def tables_of(content):
    return {name: text for name, text in entries_of(content).items() if name != "manifest.json"}


def rewritten(content, name, change):
    entries = entries_of(content)
    entries[name] = change(entries[name])
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for entry_name, text in entries.items():
            archive.writestr(entry_name, text)
    return file.getvalue()


def with_manifest(content, **changes):
    return rewritten(content, "manifest.json", lambda text: json.dumps(json.loads(text) | changes))


def with_value(content, table, column, value):
    """In the table's first row."""
    index = json.loads(entries_of(content)["manifest.json"])["tables"][table]["columns"].index(column)

    def change(text):
        first, rest = text.split("\n", 1)
        row = json.loads(first)
        row[index] = value
        return f"{json.dumps(row)}\n{rest}"

    return rewritten(content, f"{table}.jsonl", change)


def _with_a_changed_byte(content):
    stored = rewritten(content, "manifest.json", str)
    return stored.replace(b"Helmi", b"Hilma")


SPOILED = {
    "empty": (lambda content: b"", "not a file saved by Korttikerho"),
    "cut short": (lambda content: content[:-200], "cut short"),
    "a changed byte": (_with_a_changed_byte, "damaged (clubs.member)"),
    "rows missing": (lambda content: rewritten(content, "games.seat.jsonl", lambda text: ""), "damaged (games.seat)"),
    "no tables": (lambda content: with_manifest(content, tables={}), "damaged (manifest.json)"),
    "no schema": (lambda content: with_manifest(content, schema={}), "damaged (manifest.json)"),
    "newer format": (lambda content: with_manifest(content, version=2), "from a newer Korttikerho"),
    "newer schema": (lambda content: with_manifest(content, schema={"games": "0999_later"}), "from a newer"),
    "no such row": (lambda content: with_value(content, "games.seat", "member", 0), "damaged (games.seat:1)"),
    "no such day": (lambda content: with_value(content, "games.evening", "date", "2025-02-30"), "games.evening:1"),
    "a seat twice": (lambda content: with_value(content, "games.seat", "number", 1), "damaged (games.seat: "),
}
