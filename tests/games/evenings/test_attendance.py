"""Who counts as having come: the same in the yearly file, the summary and a player's page."""

import csv
import io
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from clubs.models import Member
from games.evenings.attendance import check_in
from games.leagues.players.career import attendance
from games.models import Evening
from tests.doing import change, played
from tests.games.evenings.hosting import Host


def counted(client, club):
    """Each one's times in the file, which must be those on their own page."""
    file = client.get("/c/kerho/evenings/attendance.csv?from=2000-01-01&to=2999-01-01").content.decode("utf-8-sig")
    times = {row[0]: int(row[2]) for row in list(csv.reader(io.StringIO(file), delimiter=";"))[1:-1]}
    on_pages = {str(member): sum(came for _, came, _ in attendance(member)) for member in club.members.all()}
    assert times == {name: came for name, came in on_pages.items() if came}
    return times


@pytest.mark.parametrize(
    ("status", "days"), [("planned", 7), ("planned", 0), ("planned", -1), ("cancelled", -1), ("closed", 7)]
)
def test_entrants_of_an_evening_that_was_not_held_did_not_come(club, members, organiser, status, days):
    played(club, members[:2], [0, 1], club.today().isoformat())
    check_in(
        Evening.objects.create(club=club, date=club.today() + timedelta(days), kind="tournament", status=status),
        members,
    )
    assert counted(organiser, club) == {"Aino Esimerkki": 1, "Eino Kokeilu": 1}
    assert [(came, held) for _, came, held in attendance(members[0])] == [(1, 1)]


def test_a_voided_game_is_no_attendance(club, members, organiser):
    change(organiser, played(club, members[:2], [0, 1]), "void/", reason="Väärä päivä")
    assert counted(organiser, club) == {}


def test_unticked_after_the_draw_is_absent_unless_they_played_or_left_early(club, host):
    host.draw()
    (had_played, *_), (absent, unanswered, *_), (left_early, *_) = host.tables().values()
    for member in (had_played, absent, unanswered, left_early):
        host.leave(member)
    assert "Did not come Left early" in host.page()
    host.slips(1, [0, 1, 2, 3])
    _, second, third = host.sittings()
    host.post("rounds/1/", player=absent.public_id, at=second.public_id)
    host.post("rounds/1/", player=left_early.public_id, at=third.public_id, **{"left-early": ""})
    host.leave(left_early)  # sent twice
    assert set(map(str, club.members.all())) - counted(host.client, club).keys() == {str(absent), str(unanswered)}
    assert "10 took part" in host.post("close/").context["summary"]


def test_ticking_a_crowd_takes_no_more_queries_than_ticking_two(club, host):
    host.draw(rounds=3)

    def queries(count):
        arriving = [Member.add(club, f"Tulija {count}{letter}") for letter in "abcdef"[:count]]
        evening = host.evening
        with CaptureQueriesContext(connection) as made:
            check_in(evening, arriving)
        assert all(
            set(arriving) <= {member for table in host.tables(number).values() for member in table} for number in (2, 3)
        )
        return len(made)

    assert queries(2) == queries(4)


def test_someone_unticked_in_favour_of_their_double_still_came_once_the_two_are_merged(club, members, organiser):
    host, double = Host(organiser), Member.add(club, "Aino E.")
    host.arrive(*members)
    host.draw()
    host.leave(members[0])
    host.arrive(double)
    organiser.post(f"{members[0].get_absolute_url()}merge/{double.public_id}/")
    assert counted(organiser, club) == {member.name: 1 for member in members}
