from unittest.mock import Mock

from clubs.models import Club, Member
from games.club_removal import remove_club
from games.models import Evening, Seat
from tests.doing import played


def test_a_club_goes_whole_without_its_seats_being_loaded_and_another_stays(club, members, monkeypatch):
    other = Club.objects.create(slug="other")
    played(other, [Member.add(other, name) for name in ("Aino", "Eino")], [0, 1])
    for day in range(1, 26):
        played(club, members[:2], [0, 1], f"2025-09-{day:02}")
    monkeypatch.setattr(Seat, "from_db", Mock(side_effect=AssertionError))
    remove_club(club)
    assert [model.objects.count() for model in (Club, Evening, Member, Seat)] == [1, 1, 2, 2]
