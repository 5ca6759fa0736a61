import json
from dataclasses import replace
from datetime import date
from pathlib import Path
from time import sleep
from uuid import uuid4

import pytest
from django.db import connection

from clubs import names
from clubs.members import register
from clubs.models import Club, Member, MemberImport, Role, User
from clubs.privacy.redaction import redactor
from games.models import Adjustment, Evening, Game, League
from tests.clubs.register.importing import IMPORT, send
from tests.conftest import signed_in
from tests.doing import agree, by_link, by_seat, change, enrol, played, table_of, text_of

TRACES = (
    "Zelmiira",
    "Zelmiir",
    "Qvistlinen",
    "Qvistlise",
    "Zelppu",
    "Xylander",
    "1740605",
    "174 06 05",
    "zq@example",
    "Salakuja",
    "Yxkulla",
)


def stored_bytes():
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    with connection.cursor() as cursor:
        cursor.execute("CHECKPOINT")
        cursor.execute(
            "SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class "
            "WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')"
        )
        return b"".join(bytes(content) for (content,) in cursor.fetchall())


def traces():
    content = stored_bytes().lower()
    spellings = [*TRACES, names.sort_key("Zelppu Qvistlinen")]
    return [
        spelling
        for spelling in spellings
        if spelling.lower().encode() in content or json.dumps(spelling.lower())[1:-1].encode() in content
    ]


def erase(client, member, **more):
    return client.post(f"{member.get_absolute_url()}erase/", {"sure": "on", **more}, follow=True)


@pytest.mark.django_db(transaction=True)
def test_no_trace_is_left_in_the_databases_files_and_the_others_results_stand(club, members, organiser, monkeypatch):
    monkeypatch.setattr("clubs.privacy.scrubbing._LONGEST_WAIT", 900)  # for the tests that run beside this one
    gone = enrol(club, "Zelmiira Xylander", phones=("+46701740605",), street="Salakuja 1", municipality="Yxkulla")
    relative = "Nimi;Lähiomainen\nAino Esimerkki;{}\n"
    for pasted in (
        "Nimi;Sähköposti\nZelmiira Xylander;zq@example.org",
        relative.format("Zelmiira +46 70 174 06 05"),
        relative.format("Eino"),
        'Nimi;Lisätiedot\nHelmi Mallinen;"Kyyti:\nZelmiira"',
    ):
        send(organiser, organiser.post(IMPORT, {"text": pasted}))
    assert MemberImport.objects.count() == 4
    gone = Member.objects.get(pk=gone.pk)
    register.save(gone, replace(register.person_of(gone), family_name="Qvistlinen", table_name="Zelppu"))
    register.save(
        members[1], replace(register.person_of(members[1]), notes="Tulee Qvistlisen kyydillä, zq@example.org")
    )
    own, other = played(club, [gone, *members[:2]], [0, 1, 2]), played(club, members[:2], [0, 1])
    change(organiser, own, "result/", [0, 2, 1], reason="Zelmiiran mukaan näin")
    change(
        organiser,
        other,
        "amend/",
        date="9.9.2025",
        reason="xylander, zelmiira muisti",
        **by_seat(member.public_id for member in members[:2]),
    )
    Game.objects.update(note="Zelppu kirjasi")
    Evening.objects.update(place="Salakuja 1, Zelmiiralla")
    Club.objects.update(privacy_notice="Kysy: Zelmiira Qvistlinen")
    league = League.objects.create(club=club, game_key="skip-bo", name="Zelpun cup")
    Adjustment.objects.create(
        league=league, member=gone, date=date(2025, 9, 2), points=5, reason="Yxkulla", request_token=uuid4()
    )
    organiser.post("/c/kerho/league/skip-bo/close/")
    organiser.get("/c/kerho/players/")
    agree(gone, "name")
    phone, login = by_link(gone), signed_in("zelmiira", club, Role.Kind.SCORER)
    before = [(row.rank, row.member.pk, row.totals) for row in table_of(club, "skip-bo").rows]
    assert len(traces()) == len(TRACES) + 1

    assert "The login “zelmiira” is theirs" in text_of(organiser.get(f"{gone.get_absolute_url()}erase/"))
    assert "The person is erased" in text_of(erase(organiser, gone, login=login.user.public_id))

    assert traces() == []
    assert [(row.rank, row.member.pk, row.totals) for row in table_of(club, "skip-bo").rows] == before
    assert "Champion: Player " in text_of(organiser.get("/c/kerho/league/skip-bo/"))
    assert (Member.objects.get(pk=members[1].pk).details.notes, League.objects.get(pk=league.pk).name) == (
        "Tulee … kyydillä, …",
        "… cup",
    )
    assert [
        response.status_code for response in (phone.get("/c/kerho/me/"), organiser.get(gone.get_absolute_url()))
    ] == [
        404,
        404,
    ]
    assert login.get("/c/kerho/").url.startswith("/sign-in/")


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one writer at a time.")
@pytest.mark.django_db(transaction=True)
def test_a_write_that_began_before_the_erasure_keeps_no_trace_alive(club, organiser, monkeypatch):
    gone, other = enrol(club, "Zelmiira Xylander"), connection.copy()
    other.cursor().execute("BEGIN; SELECT pg_current_xact_id()")
    monkeypatch.setattr("clubs.privacy.scrubbing._LONGEST_WAIT", 900)
    monkeypatch.setattr("clubs.privacy.scrubbing.sleep", lambda seconds: (other.close(), sleep(seconds)))
    erase(organiser, gone)
    other.close()
    assert traces() == []


def test_it_takes_a_tick_and_someone_who_never_played_leaves_no_row(club, members, organiser):
    assert "Nothing was erased" in text_of(organiser.post(f"{members[0].get_absolute_url()}erase/"))
    erase(organiser, members[0])
    assert list(club.members.all()) == members[1:]


def test_a_name_that_another_member_shares_is_erased_only_where_it_means_this_one(club, members, organiser):
    wife = enrol(club, "Aino Kokeilu", phones=("+46701740605",))
    husband = register.save(members[1], replace(register.person_of(members[1]), phones=("+46701740605",)))
    games = [played(club, [wife, husband], [0, 1]), played(club, members[::2], [0, 1])]
    for game in games:
        change(organiser, game, "void/", reason="Aino Kokeilu ja Aino erehtyivät")
    register.save(members[2], replace(register.person_of(members[2]), next_of_kin="Eino +46 70 174 06 05"))
    User.objects.bulk_create(User(username=username) for username in ("aino.virtanen", "aino.kokeilu"))
    erase(organiser, wife)
    assert [game.current_result().reason for game in games] == ["… ja … erehtyivät", "… ja Aino erehtyivät"]
    assert register.details_of(Member.objects.get(pk=members[2].pk)).next_of_kin == "Eino +46 70 174 06 05"
    assert sorted(User.objects.exclude(username__startswith="–").values_list("username", flat=True)) == [
        "aino.virtanen",
        "leader",
    ]


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        (
            "Aino",
            "Ainon ainoa virhe, kysy AINO tai aino; Ainolle, Ainoa, Ainokin",
            "… ainoa virhe, kysy … tai …; …, …, …",
        ),
        ("Helmi", "Helmille Helsingissä helmikuussa", "… Helsingissä helmikuussa"),
        ("Esimerkki", "Esimerkin ja Esimerkkiä", "… ja …"),
        ("Mallinen", "Mallisen, Mallista, Malliselle, malli", "…, …, …, malli"),
        ("Lahti", "Lahden kanssa", "… kanssa"),
        ("Öhman", "Öhmanilta", "…"),
        ("Åke O'Testi", "O'Testi, Åke sekä åke o'testin", "… sekä …"),
    ],
)
def test_a_name_is_found_in_its_finnish_cases(name, text, left):
    assert redactor([name], [], [])(text) == left


def test_a_phone_is_found_however_it_is_written():
    redact = redactor([], ["+358400000101"], [])
    assert redact("040-000 0101, +358 (0)40 0000101, (040) 0000101, 040 0000102") == "…, …, …, 040 0000102"


def test_a_longer_address_is_someone_elses():
    assert (
        redactor([], [], ["koti@example.org"])("pekka.koti@example.org, koti@example.org")
        == "pekka.koti@example.org, …"
    )
