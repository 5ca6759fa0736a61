"""However a name is typed, and whatever happens meanwhile, a person stays one person."""

import pytest
from django.db import connection

from clubs.members import locking
from clubs.members.duplicates import merge
from clubs.models import Member
from games.models import Game
from tests.doing import enrol, latest_game, record, text_of
from tests.games.evenings.hosting import Host

PICKER = "/c/kerho/record/"


def paste(organiser, *lines):
    host = Host(organiser)
    said = text_of(host.post("entrants/", names="\n".join(lines)))
    return said, {
        (attendance.member.given_name, attendance.member.family_name) for attendance in host.evening.attendances.all()
    }


def test_entrants_are_known_in_either_order_and_guests_are_read_in_the_same(club, members, organiser):
    enrol(club, "Maija Liisa Näyte")
    merge(members[2], enrol(club, "Helmi Entinen"))
    _, here = paste(organiser, "Esimerkki Aino", "NÄYTE MAIJA", "Entinen Helmi", "Vieras Ville")
    assert here == {("Aino", "Esimerkki"), ("Maija Liisa", "Näyte"), ("Helmi", "Mallinen"), ("Ville", "Vieras")}
    assert club.members.count() == 6


def test_pasting_checks_in_nobody_dead_and_tells_of_a_namesake(club, members, organiser):
    enrol(club, "Veikko Demola", status="deceased")
    enrol(club, "Aino Esimerkki")
    said, here = paste(organiser, "Veikko Demola", "Aino Esimerkki")
    assert (here, club.members.count()) == ({("Aino", "Esimerkki")}, 6)
    assert ("Veikko Demola is marked as deceased" in said, "If the entrant is Aino Esimerkki (2)" in said) == (
        True,
        True,
    )


@pytest.mark.parametrize(("address", "field"), [(PICKER, "guest"), ("/c/kerho/members/add/", "names")])
def test_a_name_turned_round_adds_nobody(club, members, organiser, address, field):
    assert organiser.post(address, {field: "Esimerkki Aino"}).status_code == 200
    assert club.members.count() == 4


@pytest.mark.parametrize("way", ["picker", "entrants", "door", "list"])
def test_two_requests_at_once_add_one_person(club, members, organiser, just_before_the_lock, way):
    evening = Host(organiser).address
    address, field = {
        "picker": (PICKER, "guest"),
        "entrants": (f"{evening}entrants/", "names"),
        "door": (f"{evening}guest/", "name"),
        "list": ("/c/kerho/members/add/", "names"),
    }[way]
    first = []
    just_before_the_lock(lambda: first.append(Member.add(club, "Ville Vieras", "guest")))
    organiser.post(address, {field: "Ville Vieras"})
    assert [club.members.get(given_name="Ville")] == first


def test_names_are_compared_outside_the_transaction_and_again_if_the_register_changed(club, just_before_the_lock):
    depths, outside = [], len(connection.atomic_blocks)

    def compute():
        depths.append(len(connection.atomic_blocks))
        return club.members.count()

    just_before_the_lock(lambda: enrol(club, "Aino"))
    with locking.locked_after(club, compute) as count:
        assert (count, depths, len(connection.atomic_blocks)) == (1, [outside] * 2, outside + 1)


def test_a_result_follows_a_player_who_is_merged_as_it_is_saved(club, members, scorer, just_before_the_lock):
    double = Member.add(club, "Aino E.")
    just_before_the_lock(lambda: merge(members[0], Member.objects.get(pk=double.pk)))
    record(scorer, "skip-bo", [members[1], double], [0, 5])
    assert latest_game().sitting.members == [members[1], members[0]]


def test_a_result_for_two_who_have_become_one_is_not_saved(members, scorer):
    merge(members[0], Member.objects.get(pk=members[1].pk))
    assert "no longer on the list" in text_of(record(scorer, "skip-bo", members[:3], [0, 5, 7]))
    assert not Game.objects.exists()
